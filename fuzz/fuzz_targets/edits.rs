//! Scripts of edits and questions, played on the engine and on the tests' naive reference. The
//! input's bytes make the choices that a seed makes in the tests.
#![no_main]

// Laid out as in the engine's tests, whose modules name each other through `super`.
#[path = "../../crates/gridway/src/tests/cases/mod.rs"]
mod cases;
#[path = "../../crates/gridway/src/tests/checks/mod.rs"]
mod checks;
#[path = "../../crates/gridway/src/tests/reference/mod.rs"]
mod reference;

// Those modules name the engine's types through `crate`.
use gridway::*;

use cases::{Case, Dice};

fn check(case: &Case) -> checks::Checked {
    checks::check(case, &mut [Searcher::new()])
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut dice = Dice::new(0, bytes);
    // The larger maps take far longer, so they get a small share.
    let case = match dice.roll(0, 31) {
        0 => cases::plain(&mut dice),
        1 => cases::priced(&mut dice),
        2 => cases::sprawling(&mut dice),
        3..16 => cases::mixed(&mut dice),
        _ => cases::worldly(&mut dice),
    };
    if check(&case).is_err() {
        let case = cases::shrink(case, |case| check(case).is_err());
        panic!("{:?}\n{case:?}", check(&case));
    }
});
