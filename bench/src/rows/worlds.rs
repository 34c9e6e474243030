//! The rows for floors, elevation, facing and alternating diagonals, and for edits of elevation,
//! of the map's size, and of many cells at once.

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridway::{Edit, Grid, PathQuery, Pos, ProfileId, Searcher};

use super::Measure;
use crate::baseline::ticks;
use crate::board::{Board, Rules};
use crate::landscape::{Landscape, Rule};
use crate::run::Run;
use crate::table::{Line, Unit};
use crate::timing::{Times, timed};
use crate::workload::{Question, Workload};

const WARM_UP: usize = 2;

fn line(run: &Run, landscape: &Landscape, grid: &Grid, questions: &[Question]) -> Result<Line> {
    let (mut searcher, mut times, mut costs) = (Searcher::new(), Times::default(), Vec::new());
    for &Question { from, to, .. } in questions {
        let path = times.time(|| searcher.path(grid, PathQuery::new(from, to)))?;
        let (cells, cost) = (path.cells(), path.cost().map(ticks));
        ensure!(cells.starts_with(&[from]) && cells.ends_with(&[to]), "{from} to {to}: other ends");
        ensure!(landscape.walk(cells) == cost, "{from} to {to}: the steps do not make {cost:?}");
        costs.push(cost);
    }
    let line = Line::timed(&times.without_first(WARM_UP));
    if run.alone {
        return Ok(line);
    }
    let mut times = Times::default();
    for (&Question { from, to, .. }, cost) in questions.iter().zip(costs) {
        let least = times.time(|| landscape.path(from, to)).map(|path| path.1);
        ensure!(cost == least, "{from} to {to}: the sides disagree, {cost:?} against {least:?}");
    }
    Ok(line.beside_pathfinding(Some(&times.without_first(WARM_UP))))
}

/// Seeded random pairs that have a path.
fn pairs(landscape: &Landscape, grid: &Grid, count: usize) -> Result<Vec<Question>> {
    let (mut rng, mut questions) = (Rng::with_seed(1), Vec::new());
    while questions.len() < count {
        let [from, to] = [(); 2].map(|()| {
            let at = Pos::new(rng.i32(0..landscape.width), rng.i32(0..landscape.height));
            at.on_floor(rng.i32(0..landscape.floors))
        });
        if landscape.is_open(from) && grid.path(from, to)?.is_found() {
            questions.push(Question::new(from, to));
        }
    }
    Ok(questions)
}

pub fn generated(make: fn() -> Landscape, prepare: bool) -> Measure {
    Box::new(move |run, _| {
        let landscape = make();
        let mut grid = landscape.grid()?;
        let questions = pairs(&landscape, &grid, WARM_UP + run.queries)?;
        if !prepare {
            return line(run, &landscape, &grid, &questions);
        }
        let (bytes, seconds) = timed(|| grid.prepare(ProfileId::DEFAULT));
        Ok(line(run, &landscape, &grid, &questions)?
            .note(seconds, Unit::Seconds, "to prepare")
            .note(bytes? as f64, Unit::Bytes, "added"))
    })
}

/// The baseline has several states for each cell, so these ask a tenth of the questions.
pub fn with_state(rule: Rule) -> Measure {
    Box::new(move |run, board| {
        let landscape = Landscape::new(rule, std::slice::from_ref(board));
        let work = Workload::plain(board, Rules::EIGHT, run.queries.div_ceil(10));
        let questions = [&work.warm_up[..WARM_UP], &work.timed].concat();
        line(run, &landscape, &landscape.grid()?, &questions)
    })
}

pub fn elevation_edit(run: &mut Run, _: &Board) -> Result<Line> {
    let (mut grid, mut rng, mut times) =
        (Landscape::hills().grid()?, Rng::with_seed(2), Times::default());
    for _ in 0..5 * run.queries {
        let at = Pos::new(rng.i32(0..512), rng.i32(0..512));
        let raised = grid.elevation(at)? + rng.i32(1..6);
        times.time(|| grid.set_elevation(at, raised))?;
    }
    Ok(Line::timed(&times))
}

/// The map slides by 16 cells, so that it keeps its size.
pub fn resize(_: &mut Run, board: &Board) -> Result<Line> {
    let (text, mut loads, mut times) = (board.text(), Times::default(), Times::default());
    for _ in 0..5 {
        let mut grid = loads.time(|| Rules::EIGHT.grid(&text))?;
        times.time(|| grid.resize((-16, 0), grid.width(), grid.height(), '#'))?;
    }
    Ok(Line::timed(&times).grown_from(loads.mean()))
}

/// A square of 64 × 64 turns to mud.
pub fn bulk_edit(_: &mut Run, board: &Board) -> Result<Line> {
    let (mut together, mut singly) = (Times::default(), Times::default());
    let cells = || (0..64 * 64).map(|i| (40 + i % 64, 40 + i / 64));
    for _ in 0..3 {
        let (mut one, mut other) = (board.grid(Rules::EIGHT)?, board.grid(Rules::EIGHT)?);
        together.time(|| one.edit(cells().map(|at| Edit::terrain(at, '3'))))?;
        singly.time(|| cells().try_for_each(|at| other.set(at, '3')))?;
        let cost = |grid: &Grid| grid.path((40, 40), (120, 120)).map(|path| path.cost());
        ensure!(cost(&one)? == cost(&other)?, "the two grids differ");
    }
    Ok(Line::timed(&together).faster_than(singly.mean()))
}
