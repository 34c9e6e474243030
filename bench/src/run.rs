//! Asks a workload's path questions of one side, in a loop of its own, and checks the answers.
//! Rows that need the same timing or the same prepared grid share it.

use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Result, ensure};
use gridway::{Cost, Grid, PathQuery, Pos, ProfileId, Searcher};

use crate::baseline::{Baseline, ticks};
use crate::board::{Board, Rules, WALL, symbol};
use crate::timing::{Times, timed};
use crate::workload::{Twist, Workload};

/// Who answers.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    Pathfinding,
    Live,
    Prepared,
}

/// One side's answers to a workload's timed questions.
pub struct Answers {
    pub times: Times,
    pub costs: Vec<Option<u32>>,
}

pub struct Prepared {
    pub grid: Grid,
    pub seconds: f64,
    pub bytes: usize,
}

pub struct Run {
    pub queries: usize,
    /// Leave out `pathfinding`.
    pub alone: bool,
    answers: HashMap<(String, Rules, Twist, Side), Rc<Answers>>,
    prepared: HashMap<(String, Rules), Rc<Prepared>>,
}

impl Run {
    pub fn new(queries: usize, alone: bool) -> Run {
        Run { queries, alone, answers: HashMap::new(), prepared: HashMap::new() }
    }

    pub fn prepared(&mut self, board: &Board, rules: Rules) -> Result<Rc<Prepared>> {
        let key = (board.name.clone(), rules);
        if let Some(known) = self.prepared.get(&key) {
            return Ok(known.clone());
        }
        let mut grid = board.grid(rules)?;
        let (bytes, seconds) = timed(|| grid.prepare(ProfileId::DEFAULT));
        let prepared = Rc::new(Prepared { grid, seconds, bytes: bytes? });
        self.prepared.insert(key, prepared.clone());
        Ok(prepared)
    }

    /// Has Gridway answer afresh, so that times which are compared are taken close together.
    pub fn forget_gridway(&mut self, board: &Board) {
        self.answers
            .retain(|(name, .., side), _| *name != board.name || *side == Side::Pathfinding);
    }

    pub fn answers(
        &mut self,
        board: &Board,
        rules: Rules,
        twist: Twist,
        side: Side,
    ) -> Result<Rc<Answers>> {
        let key = (board.name.clone(), rules, twist, side);
        if let Some(known) = self.answers.get(&key) {
            return Ok(known.clone());
        }
        let work = Workload::new(board, rules, twist, self.queries)?;
        let mut baseline = Baseline::new(board, rules);
        for &(at, price) in &work.edits {
            baseline.set(at, price);
        }
        let answers = Rc::new(match side {
            Side::Pathfinding => ask_pathfinding(baseline, &work),
            Side::Live => ask_gridway(board.grid(rules)?, baseline, &work)?,
            Side::Prepared => {
                ask_gridway(self.prepared(board, rules)?.grid.clone(), baseline, &work)?
            }
        });
        for other in [Side::Pathfinding, Side::Live, Side::Prepared] {
            if let Some(other) = self.answers.get(&(board.name.clone(), rules, twist, other)) {
                agree(&work, &answers, other)?;
            }
        }
        self.answers.insert(key, answers.clone());
        Ok(answers)
    }
}

fn agree(work: &Workload, one: &Answers, other: &Answers) -> Result<()> {
    for (question, (one, other)) in work.timed.iter().zip(one.costs.iter().zip(&other.costs)) {
        let (from, to) = (question.from, question.to);
        ensure!(one == other, "{from} to {to}: the sides disagree, {one:?} against {other:?}");
    }
    Ok(())
}

/// Runs a call with some cells closed: the cheapest way to give `pathfinding` blocked cells.
fn with_blocked<T>(
    baseline: &mut Baseline,
    blocked: &[Pos],
    call: impl FnOnce(&Baseline) -> T,
) -> T {
    let prices: Vec<u8> = blocked.iter().map(|&at| baseline.set(at, WALL)).collect();
    let result = call(baseline);
    for (&at, &price) in blocked.iter().zip(&prices).rev() {
        baseline.set(at, price);
    }
    result
}

fn ask_pathfinding(mut baseline: Baseline, work: &Workload) -> Answers {
    let mut times = Times::default();
    let mut costs = Vec::new();
    for question in work.questions() {
        let path = times.time(|| {
            if let Some((at, price)) = question.edit {
                baseline.set(at, price);
            }
            with_blocked(&mut baseline, &question.blocked, |baseline| {
                baseline.path(question.from, question.to)
            })
        });
        costs.push(path.map(|(_, cost)| cost));
    }
    Answers {
        times: times.without_first(work.warm_up.len()),
        costs: costs.split_off(work.warm_up.len()),
    }
}

fn ask_gridway(mut grid: Grid, judge: Baseline, work: &Workload) -> Result<Answers> {
    for &(at, price) in &work.edits {
        grid.set(at, symbol(price))?;
    }
    let mut searcher = Searcher::new();
    let mut times = Times::default();
    let mut costs = Vec::new();
    // Paths are copied out and dropped, as in a game: keeping each would time fresh pages of memory.
    let mut cells = Vec::with_capacity(1 << 22);
    let mut spans = Vec::new();
    for question in work.questions() {
        let path = times.time(|| {
            if let Some((at, price)) = question.edit {
                grid.set(at, symbol(price))?;
            }
            let query = PathQuery::new(question.from, question.to).blocked(&question.blocked);
            searcher.path(&grid, query)
        })?;
        costs.push(path.cost());
        spans.push(cells.len()..cells.len() + path.cells().len());
        cells.extend_from_slice(path.cells());
    }
    check(judge, work, &costs, spans.into_iter().map(|span| &cells[span]))?;
    Ok(Answers {
        times: times.without_first(work.warm_up.len()),
        costs: costs[work.warm_up.len()..].iter().map(|cost| cost.map(ticks)).collect(),
    })
}

/// Each path joins its ends by legal steps that add up to its cost, and has any published length.
fn check<'a>(
    mut judge: Baseline,
    work: &Workload,
    costs: &[Option<Cost>],
    paths: impl Iterator<Item = &'a [Pos]>,
) -> Result<()> {
    for ((question, &exact), cells) in work.questions().zip(costs).zip(paths) {
        let (from, to, cost) = (question.from, question.to, exact.map(ticks));
        if let Some((at, price)) = question.edit {
            judge.set(at, price);
        }
        if cost.is_some() {
            let ends = (cells.first(), cells.last());
            ensure!(ends == (Some(&from), Some(&to)), "{from} to {to}: the path joins {ends:?}");
            let walked = with_blocked(&mut judge, &question.blocked, |judge| judge.walk(cells));
            ensure!(
                walked == cost,
                "{from} to {to}: the cost is {cost:?}, the steps make {walked:?}"
            );
        }
        if let Some(published) = &question.published {
            let length = published.length;
            ensure!(published.matches(exact), "{from} to {to}: {exact:?}, published as {length}");
        }
    }
    Ok(())
}
