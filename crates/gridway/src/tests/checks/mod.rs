//! Plays a case on a grid and on the reference together, and compares every answer. It uses the
//! public API alone, so that a fuzzer outside the crate can include it.

/// Fails the check with a message unless a condition holds.
macro_rules! require {
    ($condition:expr, $($message:tt)+) => {
        if !$condition {
            return Err(format!($($message)+).into());
        }
    };
}

/// Fails the check unless the engine's value is the reference's.
macro_rules! require_eq {
    ($what:expr, $found:expr, $expected:expr) => {
        match (&$found, &$expected) {
            (found, expected) => {
                require!(found == expected, "{}: {found:?}, expected {expected:?}", $what)
            }
        }
    };
}

mod chase;
mod convert;
mod edits;
mod fields;
mod paths;
mod turns;

use std::error::Error;

use super::cases::{Case, Op, Question};
use super::reference::{Ask, Mover, Unit, World};
use crate::{Grid, Preparation, ProfileId, Search, Searcher};
use chase::Chase;

pub type Checked<T = ()> = Result<T, Box<dyn Error>>;

/// One question with all that is needed to check its answer.
struct Scene<'a> {
    grid: &'a Grid,
    /// A copy that has had the same edits and was never asked anything.
    untouched: &'a Grid,
    profile: ProfileId,
    ask: &'a Ask,
    mover: &'a Mover<'a>,
}

struct Trial {
    world: World,
    units: [Unit; 2],
    /// The grid that is asked, and the copy that is not.
    grids: [Grid; 2],
    profiles: [ProfileId; 2],
    begun: Vec<Preparation>,
    chase: Option<Chase>,
    /// A sliced search that was left unfinished, to go on after the edits that follow.
    paused: Option<(Search, Ask)>,
}

/// Checks a case. Every searcher is asked each question; the first has no engine switched off.
pub fn check(case: &Case, searchers: &mut [Searcher]) -> Checked {
    let build = || {
        let mut grid = convert::grid(&case.world, &case.units[0])?;
        let second = grid.add_profile(convert::profile(&case.world, &case.units[1]))?;
        Checked::Ok((grid, second))
    };
    let ((asked, second), (untouched, _)) = (build()?, build()?);
    let mut trial = Trial {
        world: case.world.clone(),
        units: case.units.clone(),
        grids: [asked, untouched],
        profiles: [ProfileId::DEFAULT, second],
        begun: Vec::new(),
        chase: None,
        paused: None,
    };
    for (i, op) in case.script.iter().enumerate() {
        let played = match op {
            Op::Ask(question, ask) => trial.ask(*question, ask, searchers),
            _ => trial.edit(op),
        };
        played.map_err(|error| format!("step {i} of the script: {error}"))?;
    }
    Ok(())
}

impl Trial {
    fn ask(&mut self, question: Question, ask: &Ask, searchers: &mut [Searcher]) -> Checked {
        if let Some((search, ask)) = self.paused.take() {
            let ask = &self.adapted(&ask);
            let mover = Mover::new(&self.world, &self.units[ask.unit], &ask.crowd, Some(ask.from));
            self.scene(ask, &mover).resumed(search).map_err(|error| format!("resumed: {error}"))?;
        }
        let mut ask = self.adapted(ask);
        if question == Question::Tick {
            self.chase.get_or_insert_with(|| Chase::new(ask.from, false)).carry_on(&mut ask);
            ask = self.adapted(&ask);
        }
        if question == Question::Field {
            ask.crowd.facing = None;
        }
        let (ask, mut chase) = (&ask, self.chase.take());
        let start = (question != Question::Field).then_some(ask.from);
        let mover = Mover::new(&self.world, &self.units[ask.unit], &ask.crowd, start);
        let scene = self.scene(ask, &mover);
        let paused = (question == Question::Path).then(|| scene.paused()).transpose()?;
        let checked = match question {
            Question::Path => scene.path(searchers),
            Question::Paths => scene.paths(searchers),
            Question::Range => searchers.iter_mut().try_for_each(scene.range()),
            Question::Route => searchers.iter_mut().try_for_each(scene.route()),
            Question::Field => scene.field(searchers),
            Question::Look => scene.look(),
            Question::Tick => chase.as_mut().ok_or("no chaser")?.tick(&scene),
        };
        (self.chase, self.paused) = (chase, paused.map(|search| (search, ask.clone())));
        checked
    }

    /// The question less any facing that its unit, which a script may replace, cannot take.
    fn adapted(&self, ask: &Ask) -> Ask {
        let facings = Mover::new(&self.world, &self.units[ask.unit], &ask.crowd, None).facings();
        let mut ask = ask.clone();
        for facing in [&mut ask.crowd.facing, &mut ask.crowd.arrive_facing] {
            facing.take_if(|facing| !facings.contains(facing));
        }
        ask
    }

    fn scene<'a>(&'a self, ask: &'a Ask, mover: &'a Mover) -> Scene<'a> {
        Scene {
            grid: &self.grids[0],
            untouched: &self.grids[1],
            profile: self.profiles[ask.unit],
            ask,
            mover,
        }
    }
}
