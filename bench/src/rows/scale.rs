//! The rows that set Gridway against itself: edits, threads, loading, memory and larger maps.

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridway::{Grid, PathQuery, Pos, Searcher};
use rayon::ThreadPoolBuilder;

use super::usual;
use crate::HEAP;
use crate::baseline::{Baseline, ticks};
use crate::board::{Board, Rules, WALL, symbol};
use crate::run::{Run, Side};
use crate::table::{Figure, Line, Unit};
use crate::timing::{Times, timed};
use crate::workload::{Question, Twist, Workload};

fn queries<'a>(questions: impl IntoIterator<Item = &'a Question>) -> Vec<PathQuery> {
    questions.into_iter().map(|question| PathQuery::new(question.from, question.to)).collect()
}

pub fn edit(run: &mut Run, board: &Board) -> Result<Line> {
    let rules = usual(board);
    let work = Workload::new(board, rules, Twist::Edits, run.queries)?;
    let edit = |mut grid: Grid| {
        // A question first, so that anything built on demand is there for the edits to keep up.
        grid.path(work.timed[0].from, work.timed[0].to)?;
        let mut times = Times::default();
        for (at, price) in work.questions().filter_map(|question| question.edit) {
            times.time(|| grid.set(at, symbol(price)))?;
        }
        anyhow::Ok(times)
    };
    let prepared = edit(run.prepared(board, rules)?.grid.clone())?;
    let unprepared = edit(rules.grid(&board.text())?)?;
    Ok(Line::timed(&prepared).note(unprepared.mean(), Unit::Seconds, "unprepared"))
}

pub fn threads(run: &mut Run, board: &Board) -> Result<Line> {
    let work = Workload::plain(board, usual(board), run.queries * 2);
    let grid = usual(board).grid(&board.text())?;
    let (warm_up, batch) = (queries(&work.warm_up), queries(&work.timed));
    let on = |threads| {
        let pool = ThreadPoolBuilder::new().num_threads(threads).build()?;
        pool.install(|| grid.paths(&warm_up));
        let (paths, seconds) = timed(|| pool.install(|| grid.paths(&batch)));
        let cells = paths.into_iter().map(|path| Ok(path?.into_cells()));
        anyhow::Ok((cells.collect::<Result<Vec<_>>>()?, seconds / batch.len() as f64))
    };
    let (one, two) = (on(1)?, on(2)?);
    ensure!(one.0 == two.0, "two threads gave other cells than one");
    Ok(Line::new(Figure(two.1, Unit::Seconds)).faster_than(one.1))
}

/// From text in memory to the first answer, so that nothing built on demand is left out.
fn load_times(board: &Board, rules: Rules) -> Result<Times> {
    let text = board.text();
    let open = |at: Pos| board.price(at) != WALL;
    let from = board.cells().find(|&at| open(at) && open(Pos::new(at.x + 1, at.y)));
    let from = from.unwrap_or(Pos::new(0, 0));
    let mut times = Times::default();
    for _ in 0..5 {
        let (_grid, path) = times.time(|| {
            let grid = rules.grid(&text)?;
            let path = grid.path(from, (from.x + 1, from.y))?;
            anyhow::Ok((grid, path))
        })?;
        ensure!(path.cells().len() == 2, "no step from {from} to the cell beside it");
    }
    Ok(times)
}

pub fn load(_: &mut Run, board: &Board) -> Result<Line> {
    Ok(Line::timed(&load_times(board, usual(board))?))
}

/// From a prepared grid's bytes to its first answer, against preparing it.
pub fn load_saved(run: &mut Run, board: &Board) -> Result<Line> {
    let prepared = run.prepared(board, usual(board))?;
    let work = Workload::plain(board, usual(board), 1);
    let (bytes, mut times) = (prepared.grid.to_bytes()?, Times::default());
    let Question { from, to, .. } = work.timed[0];
    for _ in 0..5 {
        let (_grid, path) = times.time(|| {
            let grid = Grid::from_bytes(&bytes)?;
            grid.path(from, to).map(|path| (grid, path))
        })?;
        ensure!(path == prepared.grid.path(from, to)?, "the copy gives another path");
    }
    let line = Line::timed(&times).faster_than(prepared.seconds);
    Ok(line.note(bytes.len() as f64, Unit::Bytes, "saved"))
}

/// What the heap holds for a grid and a searcher once they have answered a workload.
pub fn memory(run: &mut Run, board: &Board) -> Result<Line> {
    let batch = queries(&Workload::plain(board, usual(board), run.queries).timed);
    let text = board.text();
    let before = HEAP.allocated();
    let per_cell = || HEAP.allocated().saturating_sub(before) as f64 / board.prices.len() as f64;
    let grid = usual(board).grid(&text)?;
    let mut searcher = Searcher::new();
    for query in &batch {
        searcher.path(&grid, query)?;
    }
    let both = per_cell();
    drop(searcher);
    let alone = per_cell();
    Ok(Line::new(Figure(alone, Unit::BytesPerCell)).note(
        both - alone,
        Unit::BytesPerCell,
        "for a searcher",
    ))
}

pub fn short_open(run: &mut Run, _: &Board) -> Result<Line> {
    short(run, Rules::EIGHT, |_| 1)
}

pub fn short_terrain(run: &mut Run, board: &Board) -> Result<Line> {
    short(run, Rules::FOUR, |at| board.price(Pos::new(at.x % 16 + 16, at.y % 16)))
}

/// The same three-step questions on a 16 × 16 map and on 256 × 256 copies of it: first all in the
/// middle copy, then each in a random one, where they also pay for memory that is not in the cache.
fn short(run: &Run, rules: Rules, price: impl Fn(Pos) -> u8) -> Result<Line> {
    let small = Board::from_fn(String::new(), 16, 16, &price);
    let large = Board::from_fn(String::new(), 4096, 4096, &price);
    let judge = Baseline::new(&small, rules);
    // Away from the edges, so that the copies around offer no shorter way.
    let inner = |at: &Pos| (2..14).contains(&at.x) && (2..14).contains(&at.y) && judge.is_open(*at);
    let ends = || small.cells().filter(inner);
    let mut questions: Vec<(Pos, Pos, u32)> = ends()
        .flat_map(|from| ends().map(move |to| (from, to)))
        .filter(|(from, to)| from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) <= 3)
        .filter_map(|(from, to)| {
            let (cells, cost) = judge.path(from, to)?;
            (cells.len() == 4).then_some((from, to, cost))
        })
        .collect();
    let mut rng = Rng::with_seed(4);
    rng.shuffle(&mut questions);
    questions.truncate(run.queries * 6);
    let ask = |grid: &Grid, copy: &mut dyn FnMut() -> i32| {
        let mut searcher = Searcher::new();
        let mut times = Times::default();
        for &(from, to, cost) in &questions {
            let (x, y) = (copy() * 16, copy() * 16);
            let query = PathQuery::new((from.x + x, from.y + y), (to.x + x, to.y + y));
            let path = times.time(|| searcher.path(grid, query))?;
            ensure!(path.cost().map(ticks) == Some(cost), "{from} to {to}: a wrong cost");
        }
        Ok(times.without_first(questions.len() / 6))
    };
    let (small, large) = (rules.grid(&small.text())?, rules.grid(&large.text())?);
    let on_small = ask(&small, &mut || 0)?;
    let in_one_copy = ask(&large, &mut || 128)?;
    let scattered = ask(&large, &mut || rng.i32(0..256))?;
    Ok(Line::timed(&in_one_copy).grown_from(on_small.mean()).note(
        scattered.mean(),
        Unit::Seconds,
        "when scattered over the map",
    ))
}

/// The map against ten joined copies of it, both with random pairs.
pub fn growth(run: &mut Run, board: &Board) -> Result<Line> {
    let rules = usual(board);
    let measure = |board: Board| {
        // A run of its own, so that the large index is freed at the end.
        let mut run = Run::new(run.queries.div_ceil(4), true);
        let prepared = run.prepared(&board, rules)?;
        anyhow::Ok([
            prepared.seconds,
            prepared.bytes as f64,
            load_times(&board, rules)?.mean(),
            run.answers(&board, rules, Twist::None, Side::Live)?.times.mean(),
            run.answers(&board, rules, Twist::None, Side::Prepared)?.times.mean(),
        ])
    };
    let (one, ten) = (measure(board.tiled(1, 1))?, measure(board.tiled(5, 2))?);
    Ok(Line::new(Figure(ten[0], Unit::Seconds))
        .grown_from(one[0])
        .note(ten[1] / one[1], Unit::Ratio, "the bytes")
        .note(ten[2] / one[2], Unit::Ratio, "the load time")
        .note(ten[3] / one[3], Unit::Ratio, "a question's time")
        .note(ten[4] / one[4], Unit::Ratio, "a prepared one's"))
}
