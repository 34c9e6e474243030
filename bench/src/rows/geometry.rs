//! The rows for the shapes of paths, free movement, sight and the questions for game AI.

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridway::{
    AnyAngleQuery, CheapestQuery, DistancesQuery, FieldQuery, Goal, GoalSet, Grid, PathQuery, Pos,
    ProfileId, Searcher, Ties, ViewQuery,
};

use super::{Maps, Measure, Row, usual};
use crate::board::{Board, Rules, WALL};
use crate::generate::open_ground;
use crate::run::Run;
use crate::table::{Line, Unit};
use crate::timing::{Times, timed};
use crate::workload::Workload;

// One row a line reads as the table that it makes.
#[rustfmt::skip]
pub fn rows() -> Vec<Row> {
    use Maps::{All, Generated, MovingAi};
    let row = |name, work, maps, target, measure: Measure| Row { name, work, maps, target, measure };
    vec![
        row("angle", "`any_angle`, against `polyanya`", MovingAi, "1×", any_angle(Upkeep::None)),
        row("angle-edits", "`any_angle` after an edit, against `polyanya` with none", MovingAi, "", any_angle(Upkeep::Edited)),
        row("angle-prepared", "`any_angle`, prepared, against `polyanya`", MovingAi, "5×", any_angle(Upkeep::Prepared)),
        row("ties-line", "`ties: line`, against the default", All, "at most 2×", Box::new(|run, board| ties(run, board, Ties::Line))),
        row("ties-bends", "`ties: bends`, against the default", All, "at most 10×", Box::new(|run, board| ties(run, board, Ties::Bends))),
        row("ties-small", "`ties: bends` on scattered 30 × 30 maps, against the default", Generated, "at most 10×", Box::new(small_maps)),
        row("view", "Fog for 500 units at radius 10, against a line of sight for each cell", MovingAi, "", Box::new(fog)),
        row("heading", "A field's heading on open ground, from a new cell", Generated, "3° off", Box::new(heading)),
        row("distances", "30 starts and 30 goals, against 30 fields", All, "at most 1×", Box::new(distances)),
        row("connected", "`connected`, against the path", All, "constant time", Box::new(connected)),
        row("assign", "`assign` for 500 units, against their distances", All, "", Box::new(assign)),
        row("goal-set", "The cheapest of a set of 5,000 goals, against a path to their list", All, "", Box::new(goal_set)),
    ]
}

/// What happens to the grid before the questions.
#[derive(Clone, Copy, PartialEq)]
enum Upkeep {
    None,
    Edited,
    Prepared,
}

pub fn centre(at: Pos) -> (f64, f64) {
    (f64::from(at.x) + 0.5, f64::from(at.y) + 0.5)
}

/// The times and answers of a workload's timed questions.
pub fn ask<A>(
    work: &Workload,
    mut answer: impl FnMut(Pos, Pos) -> Result<A>,
) -> Result<(Times, Vec<A>)> {
    let mut times = Times::default();
    let answers =
        work.questions().map(|question| times.time(|| answer(question.from, question.to)));
    let answers = answers.collect::<Result<Vec<_>>>()?.split_off(work.warm_up.len());
    Ok((times.without_first(work.warm_up.len()), answers))
}

fn any_angle(upkeep: Upkeep) -> Measure {
    Box::new(move |run, board| {
        let (work, mut searcher) =
            (Workload::plain(board, Rules::EIGHT, run.queries), Searcher::new());
        let mut grid = match upkeep {
            Upkeep::Prepared => run.prepared(board, Rules::EIGHT)?.grid.clone(),
            _ => board.grid(Rules::EIGHT)?,
        };
        let (times, lengths) = ask(&work, |from, to| {
            if upkeep == Upkeep::Edited {
                let ground = grid.terrain(from)?.clone();
                grid.set(from, '#')?;
                grid.set(from, ground)?;
            }
            Ok(searcher.any_angle(&grid, AnyAngleQuery::new(centre(from), centre(to)))?.length())
        })?;
        for (question, length) in work.timed.iter().zip(&lengths) {
            let steps = grid.path(question.from, question.to)?.cost().map(f64::from);
            ensure!(
                length.zip(steps).is_some_and(|(length, steps)| length <= steps + 1e-5),
                "a line is longer than the path of cells"
            );
        }
        #[cfg(feature = "polyanya")]
        if !run.alone {
            return super::meshes::beside_polyanya(Line::timed(&times), board, &work, &lengths);
        }
        Ok(Line::timed(&times))
    })
}

fn ties(run: &mut Run, board: &Board, ties: Ties) -> Result<Line> {
    let (grid, work) =
        (board.grid(usual(board))?, Workload::plain(board, usual(board), run.queries));
    let mut searcher = Searcher::new();
    let mut with = |ties| {
        ask(&work, |from, to| Ok(searcher.path(&grid, PathQuery::new(from, to).ties(ties))?.cost()))
    };
    let (usual, shaped) = (with(Ties::Runs)?, with(ties)?);
    ensure!(usual.1 == shaped.1, "`ties` changed a cost");
    Ok(Line::timed(&shaped.0).grown_from(usual.0.mean()))
}

fn small_maps(_: &mut Run, _: &Board) -> Result<Line> {
    const PATHS: u32 = 2000;
    let (mut rng, mut searcher) = (Rng::with_seed(1), Searcher::new());
    let (mut times, mut legs, mut fewest) = ([(); 3].map(|()| Times::default()), [0; 3], 0);
    for _ in 0..PATHS {
        let walls = Vec::from_iter((0..900).map(|_| rng.u8(..100) < 20));
        let board = Board::from_fn(String::new(), 30, 30, |at| {
            u8::from(!walls[(30 * at.y + at.x) as usize])
        });
        let (grid, ends) = (board.grid(Rules::FOUR)?, open_cells(&board, 2, &mut rng));
        let counts = [0, 1, 2].map(|index| {
            let query =
                PathQuery::new(ends[0], ends[1]).ties([Ties::Runs, Ties::Bends, Ties::Line][index]);
            drop(searcher.path(&grid, &query));
            let path = times[index].time(|| searcher.path(&grid, &query));
            path.map_or(0, |path| path.turning_points().len().saturating_sub(2))
        });
        fewest += u32::from(counts[0] == counts[1]);
        legs = [0, 1, 2].map(|index| legs[index] + counts[index]);
    }
    Ok((Line::timed(&times[1]).grown_from(times[0].mean()))
        .note(times[2].mean() / times[0].mean(), Unit::Ratio, "for `line`")
        .note(
            f64::from(fewest) / f64::from(PATHS),
            Unit::Share,
            "of default paths have the fewest bends",
        )
        .note(legs[0] as f64 / legs[1] as f64, Unit::Ratio, "as many in all"))
}

fn open_cells(board: &Board, count: usize, rng: &mut Rng) -> Vec<Pos> {
    let anywhere = || Pos::new(rng.i32(0..board.width), rng.i32(0..board.height));
    std::iter::repeat_with(anywhere).filter(|&at| board.price(at) != WALL).take(count).collect()
}

fn fog(_: &mut Run, board: &Board) -> Result<Line> {
    let (grid, units) = (board.grid(Rules::EIGHT)?, open_cells(board, 500, &mut Rng::with_seed(1)));
    let (mut mask, mut times, query) =
        (vec![0; board.prices.len()], Times::default(), ViewQuery::any(&units, 10));
    for _ in 0..5 {
        times.time(|| Searcher::new().view_into(&grid, &query, &mut mask))?;
    }
    let (mut lines, disc) =
        (vec![0; mask.len()], (-10..=10).flat_map(|y| (-10..=10).map(move |x| (x, y))));
    let ((), seconds) = timed(|| {
        for unit in &units {
            for (x, y) in disc.clone().filter(|(x, y)| x * x + y * y <= 100) {
                let at = Pos::new(unit.x + x, unit.y + y);
                if grid.contains(at) && grid.line_of_sight(unit, at, ProfileId::DEFAULT) == Ok(true)
                {
                    lines[(at.y * board.width + at.x) as usize] = 1;
                }
            }
        }
    });
    ensure!(
        (0..mask.len()).all(|at| board.prices[at] == WALL || mask[at] == lines[at]),
        "a view differs from the lines of sight"
    );
    Ok(Line::timed(&times).faster_than(seconds))
}

fn heading(_: &mut Run, _: &Board) -> Result<Line> {
    let (field, mut rng) =
        (open_ground(256).grid(Rules::EIGHT)?.field((128, 128))?, Rng::with_seed(1));
    let (mut first, mut again, mut worst) = (Times::default(), Times::default(), 0.0f64);
    for _ in 0..2000 {
        let at = (rng.f64() * 256.0, rng.f64() * 256.0);
        let way = first.time(|| field.heading(at, (1.0, 1.0)));
        again.time(|| field.heading(at, (1.0, 1.0)));
        let (dx, dy) = (128.5 - at.0, 128.5 - at.1);
        worst =
            way.map_or(worst, |(x, y)| worst.max((x * dy - y * dx).atan2(x * dx + y * dy).abs()));
    }
    ensure!(worst.to_degrees() < 0.01, "a heading is {}° off", worst.to_degrees());
    Ok(Line::timed(&first).note(again.mean(), Unit::Seconds, "from a known one"))
}

fn distances(_: &mut Run, board: &Board) -> Result<Line> {
    let (grid, mut rng, mut searcher) =
        (board.grid(usual(board))?, Rng::with_seed(1), Searcher::new());
    let [starts, goals] = [(); 2].map(|()| open_cells(board, 30, &mut rng));
    let (mut ours, mut fields) = (Times::default(), Times::default());
    for _ in 0..3 {
        let table =
            ours.time(|| searcher.distances(&grid, DistancesQuery::new(&starts, &goals)))?;
        let column = |&goal: &Pos| {
            let field = searcher.field(&grid, FieldQuery::new(goal))?;
            Ok(Vec::from_iter(starts.iter().map(|start| field.cost(start))))
        };
        let columns: Vec<_> = fields.time(|| goals.iter().map(column).collect::<Result<_>>())?;
        ensure!(
            (0..900).all(|at| table[at / 30][at % 30] == columns[at % 30][at / 30]),
            "a distance differs from its field's"
        );
    }
    Ok(Line::timed(&ours.without_first(1)).grown_from(fields.without_first(1).mean()))
}

fn connected(run: &mut Run, board: &Board) -> Result<Line> {
    let (grid, work) =
        (board.grid(usual(board))?, Workload::plain(board, usual(board), run.queries));
    let ours = ask(&work, |from, to| Ok(grid.connected(from, to)?))?;
    let paths = ask(&work, |from, to| Ok(grid.path(from, to)?.is_found()))?;
    ensure!(ours.1 == paths.1, "`connected` differs from the path");
    Ok(Line::timed(&ours.0).faster_than(paths.0.mean()))
}

fn assign(_: &mut Run, board: &Board) -> Result<Line> {
    let (grid, mut rng, mut times) =
        (board.grid(usual(board))?, Rng::with_seed(1), Times::default());
    let [starts, goals] = [(); 2].map(|()| open_cells(board, 500, &mut rng));
    let (table, seconds) = timed(|| grid.distances(&starts, &goals));
    let (table, assignment) = (table?, times.time(|| grid.assign(&starts, &goals))?);
    let costs = table.iter().zip(assignment.goals()).filter_map(|(row, &goal)| row[goal?]);
    ensure!(
        costs.map(|cost| cost.units()).sum::<u64>() == assignment.cost().units(),
        "an assignment's cost is not its sum"
    );
    Ok(Line::timed(&times).grown_from(seconds))
}

fn goal_set(run: &mut Run, board: &Board) -> Result<Line> {
    let (grid, mut searcher): (Grid, _) = (board.grid(usual(board))?, Searcher::new());
    let goals = open_cells(board, 5000, &mut Rng::with_seed(1));
    let (set, work) =
        (GoalSet::from_iter(&goals), Workload::plain(board, usual(board), run.queries));
    let ours = ask(&work, |from, _| {
        Ok(searcher
            .cheapest(&grid, &set, CheapestQuery::new(from, 1))?
            .first()
            .and_then(|found| found.1.cost()))
    })?;
    let listed = ask(&work, |from, _| Ok(grid.path(from, Goal::any(&goals))?.cost()))?;
    ensure!(ours.1 == listed.1, "the cheapest goal differs from the path's");
    Ok(Line::timed(&ours.0).faster_than(listed.0.mean()))
}
