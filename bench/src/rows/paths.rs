//! The rows that time single paths beside `pathfinding`'s A*.

use anyhow::{Result, ensure};

use super::{Measure, usual};
use crate::board::{Board, Rules};
use crate::furnish;
use crate::run::{Run, Side};
use crate::table::{Line, Unit};
use crate::workload::Twist;

fn line(run: &mut Run, board: &Board, rules: Rules, twist: Twist, side: Side) -> Result<Line> {
    let line = Line::timed(&run.answers(board, rules, twist, side)?.times);
    if run.alone {
        return Ok(line);
    }
    let baseline = run.answers(board, rules, twist, Side::Pathfinding)?;
    Ok(line.beside_pathfinding(Some(&baseline.times)))
}

pub fn live(rules: Rules, twist: Twist) -> Measure {
    Box::new(move |run, board| line(run, board, rules, twist, Side::Live))
}

/// Another row's measurement, on a changed copy of each map.
pub fn on(change: fn(&Board) -> Board, measure: Measure) -> Measure {
    Box::new(move |run, board| measure(run, &change(board)))
}

pub fn prepared(rules: Rules) -> Measure {
    Box::new(move |run, board| {
        let prepared = run.prepared(board, rules)?;
        Ok(line(run, board, rules, Twist::None, Side::Prepared)?
            .note(prepared.seconds, Unit::Seconds, "to prepare")
            .note(prepared.bytes as f64, Unit::Bytes, "added"))
    })
}

/// How much of the prepared speed survives a change.
pub fn kept(twist: Twist) -> Measure {
    Box::new(move |run, board| {
        let rules = usual(board);
        run.forget_gridway(board);
        let mut mean =
            |twist, side| anyhow::Ok(run.answers(board, rules, twist, side)?.times.mean());
        // The unprepared questions go between, so that the index is not in the cache twice running.
        let changed = mean(twist, Side::Prepared)?;
        let unprepared = mean(twist, Side::Live)?;
        let unchanged = mean(Twist::None, Side::Prepared)?;
        Ok(line(run, board, rules, twist, Side::Prepared)?
            .note(unchanged / changed, Unit::Share, "of the prepared speed")
            .note(unprepared / changed, Unit::Ratio, "the unprepared speed"))
    })
}

pub fn links(run: &mut Run, board: &Board) -> Result<Line> {
    let without = run.answers(board, Rules::FOUR, Twist::None, Side::Live)?;
    let line = line(run, &furnish::portals(board), Rules::FOUR, Twist::None, Side::Live)?;
    Ok(line.note(without.times.mean(), Unit::Seconds, "without links"))
}

pub fn walled_in(run: &mut Run, board: &Board) -> Result<Line> {
    let answers = run.answers(board, usual(board), Twist::WalledIn, Side::Live)?;
    ensure!(answers.costs.iter().all(Option::is_none), "a path leads through the walls");
    line(run, board, usual(board), Twist::WalledIn, Side::Live)
}
