//! Seeded random cases against the reference, with each fast engine on and off.
//!
//! `GRIDWAY_SEEDS=20` tries twenty times as many cases; `GRIDWAY_SEEDS=500..600` tries those seeds.

use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::cases::{self, Case, Dice, shrink};
use super::checks::check;
use super::reference::World;
use crate::Searcher;
use crate::accel::Engine;

/// Which engines each searcher goes without: none, each in turn, and all.
fn switched_off() -> Vec<Vec<Engine>> {
    let mut sets = vec![Vec::new()];
    sets.extend(Engine::ALL.map(|engine| vec![engine]));
    sets.push(Engine::ALL.to_vec());
    sets
}

fn searchers() -> Vec<Searcher> {
    let searcher = |off: Vec<Engine>| {
        let mut searcher = Searcher::new();
        off.into_iter().for_each(|engine| searcher.disable(engine));
        searcher
    };
    switched_off().into_iter().map(searcher).collect()
}

pub(crate) fn seeds(usual: u64) -> Range<u64> {
    let Ok(setting) = std::env::var("GRIDWAY_SEEDS") else {
        return 0..usual;
    };
    let number =
        |text: &str| text.parse::<u64>().expect("GRIDWAY_SEEDS is a factor, or FIRST..END");
    match setting.split_once("..") {
        Some((first, end)) => number(first)..number(end),
        None => 0..usual * number(&setting),
    }
}

fn failure(case: &Case, searchers: &mut [Searcher]) -> Option<String> {
    match catch_unwind(AssertUnwindSafe(|| check(case, searchers))) {
        Ok(checked) => checked.err().map(|error| error.to_string()),
        Err(_) => Some("the panic above".into()),
    }
}

/// Checks a family of cases, and that the engines meant for it answered some of its questions.
fn run(family: fn(&mut Dice) -> Case, usual: u64, meant: &[Engine]) {
    // The searchers live on from case to case, so each meets maps of every size in turn.
    let mut used = searchers();
    let seeds = seeds(usual);
    for seed in seeds.clone() {
        let case = family(&mut Dice::new(seed, &[]));
        if let Some(first) = failure(&case, &mut used) {
            let small = shrink(case, |case| failure(case, &mut searchers()).is_some());
            let why =
                failure(&small, &mut searchers()).unwrap_or(first + " (only after earlier seeds)");
            let script: Vec<String> = small.script.iter().map(|op| format!("{op:?}")).collect();
            panic!(
                "seed {seed}: {why}\n{}\n{:?}\n{:?}\n{:?}\n{}\nsearchers go without {:?}",
                small.world.rows.join("\n"),
                World { rows: Vec::new(), ..small.world.clone() },
                small.units[0],
                small.units[1],
                script.join("\n"),
                switched_off(),
            );
        }
    }
    for (searcher, off) in used.iter().zip(switched_off()) {
        for engine in off {
            assert_eq!(searcher.ran(engine), 0, "{engine:?} ran while switched off");
        }
    }
    // A few seeds picked to look into a failure need not reach every engine.
    if seeds.end - seeds.start >= usual {
        for &engine in meant {
            assert!(
                used[0].ran(engine) >= 10,
                "{engine:?} settled {} questions",
                used[0].ran(engine)
            );
        }
    }
}

#[test]
fn every_rule_mixed() {
    run(cases::worldly, 1000, &[Engine::Regions, Engine::Buckets]);
}

#[test]
fn the_rules_of_flat_ground_mixed() {
    run(cases::mixed, 600, &[Engine::Regions, Engine::Buckets, Engine::Panes]);
}

#[test]
fn walls_and_one_price() {
    run(cases::plain, 150, &[Engine::Regions, Engine::Jump, Engine::Hubs]);
}

#[test]
fn varied_prices() {
    run(cases::priced, 80, &[Engine::Regions, Engine::Buckets, Engine::Panes, Engine::Landmarks]);
}

#[test]
fn every_rule_on_larger_maps() {
    run(cases::sprawling, 100, &[Engine::Panes, Engine::Landmarks]);
}
