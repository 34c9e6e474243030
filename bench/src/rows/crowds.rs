//! Crowds: a live crowd's tick beside one `pathfinding` A*, a stockpile's flow, and whole plans.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridway::{Crowd, CrowdQuery, Grid, PlanStatus, Pos, Unit as Walker, UnitStatus};

use super::{Maps, Measure};
use crate::baseline::Baseline;
use crate::board::{Board, Rules, WALL};
use crate::table::{Figure, Line, Unit};
use crate::timing::{Times, timed};

const TICKS: usize = 500;

pub static MAPS: [&str; 7] = [
    "random-32-32-20",
    "room-64-64-8",
    "maze-128-128-10",
    "warehouse-10-20-10-2-2",
    "ost003d",
    "Berlin_1_256",
    "warehouse-20-40-10-2-2",
];
pub const BERLIN: Maps = Maps::Crowds(&["Berlin_1_256"]);

/// The cells that can be reached from one.
fn mainland(baseline: &Baseline, from: Pos) -> Vec<Pos> {
    let (mut cells, mut seen, mut next) = (vec![from], HashSet::from([from]), 0);
    while let Some(&cell) = cells.get(next) {
        cells.extend(baseline.neighbors(cell).filter(|&cell| seen.insert(cell)));
        next += 1;
    }
    cells
}

/// Each unit takes a legal step or waits, and no two share a cell, swap or cross.
fn check(baseline: &Baseline, moves: impl Iterator<Item = (Pos, Pos)>) -> Result<()> {
    let (mut cells, mut middles) = (HashSet::new(), HashSet::new());
    for (from, to) in moves {
        ensure!(
            from == to || baseline.neighbors(from).any(|cell| cell == to),
            "no step joins {from} to {to}"
        );
        // Two steps that swap or cross have the same middle.
        ensure!(
            cells.insert(to) && middles.insert((from.x + to.x, from.y + to.y)),
            "two units collide at {to}"
        );
    }
    Ok(())
}

/// Units that are each given a new goal on arrival. With `edits`, a wall off their way comes and goes
/// at every tick, which puts all their distances out of date.
pub fn tick(rules: Rules, units: usize, edits: bool) -> Measure {
    Box::new(move |run, board| {
        let (baseline, mut grid) = (Baseline::new(board, rules), board.grid(rules)?);
        let (mut cells, mut rng) = (mainland(&baseline, board.scenario[0].from), Rng::with_seed(1));
        rng.shuffle(&mut cells);
        let on_mainland: HashSet<_> = cells.iter().copied().collect();
        let aside = board.cells().find(|&at| {
            baseline.neighbors(at).all(|cell| !on_mainland.contains(&cell))
                && board.price(at) == WALL
        });
        let mut anywhere = || cells[rng.usize(..cells.len())];
        let mut crowd = Crowd::new();
        for &from in &cells[..units] {
            crowd.add(&grid, Walker::new(from).goal(anywhere()))?;
        }
        let (mut seconds, mut times) = (Vec::new(), Times::default());
        let (mut arrivals, mut memory) = (0, 0);
        for tick in 0..TICKS {
            if let Some(at) = aside.filter(|_| edits) {
                grid.set(at, if tick % 2 == 0 { '.' } else { '#' })?;
            }
            let (done, taken) = times.time(|| timed(|| advance(&grid, &mut crowd, |_| anywhere())));
            arrivals += done?;
            seconds.push(taken);
            memory = memory.max(crowd.memory());
            if tick % 16 == 0 {
                check(&baseline, crowd.units().map(|unit| (unit.from, unit.at)))?;
            }
        }
        let mut searches = Times::default();
        for _ in 0..if run.alone { 0 } else { run.queries } {
            let (from, to) = (anywhere(), anywhere());
            searches.time(|| baseline.path(from, to));
        }
        seconds.sort_by(f64::total_cmp);
        let line = if run.alone {
            Line::timed(&times)
        } else {
            Line::timed(&times).grown_from(searches.mean())
        };
        Ok(line
            .note(
                seconds[TICKS - 1] / seconds[TICKS / 2],
                Unit::Ratio,
                "the median in the worst tick",
            )
            .note(arrivals as f64 / (TICKS * units) as f64, Unit::Share, "arrive in a tick")
            .note(memory as f64, Unit::Bytes, "of distances"))
    })
}

/// One tick, after which each unit that arrived is sent on. Gives their number.
fn advance(
    grid: &Grid,
    crowd: &mut Crowd,
    mut next_goal: impl FnMut(usize) -> Pos,
) -> Result<usize> {
    crowd.tick(grid)?;
    let arrivals = crowd.arrivals().to_vec();
    for &id in &arrivals {
        crowd.send(grid, id, next_goal(id.index() as usize))?;
    }
    Ok(arrivals.len())
}

/// 150 haulers go in and out of a walled square of 9 × 9 with two doors, for 1,500 ticks.
pub fn stockpile() -> Measure {
    Box::new(|_, _| {
        let ring = |at: Pos| (at.x - 30).abs().max((at.y - 30).abs());
        let price = |at: Pos| if ring(at) == 4 && at.y != 30 { WALL } else { 1 };
        let board = Board::from_fn("stockpile".into(), 60, 60, price);
        let (baseline, grid) = (Baseline::new(&board, Rules::FOUR), board.grid(Rules::FOUR)?);
        let (inside, mut outside): (Vec<_>, Vec<_>) =
            board.cells().filter(|&at| ring(at) != 4).partition(|&at| ring(at) < 4);
        let (mut rng, mut crowd) = (Rng::with_seed(1), Crowd::new());
        rng.shuffle(&mut outside);
        for &from in &outside[..150] {
            crowd.add(&grid, Walker::new(from).goal(inside[rng.usize(..inside.len())]))?;
        }
        let (mut times, mut visits, mut late) = (Times::default(), [0; 150], 0);
        for tick in 0..1500 {
            let next_goal = |unit: usize| {
                visits[unit] += 1;
                let goals = if visits[unit] % 2 == 1 { &outside } else { &inside };
                goals[rng.usize(..goals.len())]
            };
            let arrivals = times.time(|| advance(&grid, &mut crowd, next_goal))?;
            late += if tick >= 1200 { arrivals } else { 0 };
            check(&baseline, crowd.units().map(|unit| (unit.from, unit.at)))?;
        }
        let stuck = crowd.units().any(|unit| matches!(unit.status, UnitStatus::Stuck(_)));
        ensure!(!stuck && visits.iter().all(|&visits| visits >= 2), "some haulers were not served");
        Ok(Line::timed(&times).note(
            late as f64 / 300.0,
            Unit::Ratio,
            "as many goals as ticks in the last 300",
        ))
    })
}

/// A plan for all of a scenario's units, with 4 moves.
pub fn plan(effort: u32) -> Measure {
    Box::new(move |_, board| {
        let (baseline, grid) = (Baseline::new(board, Rules::FOUR), board.grid(Rules::FOUR)?);
        let units = board.scenario.iter().map(|trip| Walker::new(trip.from).goal(trip.to));
        let query = CrowdQuery::new(units).effort(effort);
        let (before, mut most) = (crate::HEAP.allocated(), 0);
        let watch = |_| {
            most = most.max(crate::HEAP.allocated());
            std::ops::ControlFlow::Continue(())
        };
        let (plan, seconds) = timed(|| grid.crowd_plan_with(&query, watch));
        let plan = plan?;
        ensure!(plan.status() == PlanStatus::Found, "the plan's status is {}", plan.status());
        let at = |path: &[Pos], tick: usize| path[tick.min(path.len() - 1)];
        let mut ends = plan.paths().iter().zip(&board.scenario);
        ensure!(
            ends.all(|(path, trip)| (path[0], at(path, usize::MAX)) == (trip.from, trip.to)),
            "a path has the wrong ends"
        );
        for tick in 0..plan.paths().iter().map(Vec::len).max().unwrap_or(0) {
            check(&baseline, plan.paths().iter().map(|path| (at(path, tick), at(path, tick + 1))))?;
        }
        let alone: f64 = board.scenario.iter().map(|trip| trip.length).sum();
        Ok(Line::new(Figure(seconds, Unit::Seconds))
            .note(plan.cost() as f64 / alone, Unit::Ratio, "the cost of going alone")
            .note(most.saturating_sub(before) as f64, Unit::Bytes, "while searching"))
    })
}
