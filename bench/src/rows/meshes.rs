//! The `polyanya` crate on a merged navigation mesh of a map, which is built before the clock starts.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};
use glam::Vec2;
use gridway::Pos;
use polyanya::{Mesh, Triangulation};

use super::geometry::{ask, centre};
use crate::board::{Board, Rules, WALL};
use crate::table::{Line, Unit};
use crate::timing::timed;
use crate::workload::Workload;

/// How far an outline keeps from a point where two walls touch, so that no line passes between them.
const GAP: f32 = 1.0 / 512.0;

/// What the crate did on one map.
#[derive(Clone)]
struct Record {
    lengths: Vec<Option<f32>>,
    mean: f64,
    building: f64,
}

thread_local! {
    /// By the map's name, so that several rows share one mesh's figures.
    static RECORDS: RefCell<BTreeMap<String, Record>> = RefCell::default();
}

/// The outlines of the area round a cell, the outer one first.
fn outlines(board: &Board, inside: Pos) -> Result<Vec<Vec<Vec2>>> {
    let field = board.grid(Rules::FOUR)?.field(inside)?;
    let open =
        |(x, y): (i32, i32)| field.cost((x, y)).is_some() && board.price(Pos::new(x, y)) != WALL;
    let (mut outlines, mut traced) = (Vec::new(), BTreeSet::new());
    // An outline runs along a cell's side with the wall on its left, and starts along a top side.
    for start in
        board.cells().map(|at| (at.x, at.y)).filter(|&(x, y)| open((x, y)) && !open((x, y - 1)))
    {
        let (mut at, mut way, mut outline) = (start, (1, 0), Vec::new());
        while traced.insert((at, way)) {
            let (ahead, left) = ((at.0 + way.0, at.1 + way.1), (way.1, -way.0));
            let (beyond, middle) =
                ((ahead.0 + left.0, ahead.1 + left.1), Vec2::new(at.0 as f32, at.1 as f32) + 0.5);
            let outward = Vec2::new((way.0 + left.0) as f32, (way.1 + left.1) as f32);
            if !open(ahead) {
                outline.push(middle + outward * if open(beyond) { 0.5 - GAP } else { 0.5 });
                way = (-left.0, -left.1);
            } else if open(beyond) {
                outline.push(middle + outward * 0.5);
                (at, way) = (beyond, left);
            } else {
                at = ahead;
            }
        }
        outlines.extend((!outline.is_empty()).then_some(outline));
    }
    Ok(outlines)
}

fn mesh(mut outlines: Vec<Vec<Vec2>>) -> Mesh {
    let mut triangulation = Triangulation::from_outer_edges(&outlines.remove(0));
    triangulation.add_obstacles(outlines);
    let mut mesh = triangulation.as_navmesh();
    while mesh.merge_polygons() {}
    mesh.bake();
    mesh
}

fn record(board: &Board, work: &Workload) -> Result<Record> {
    let outlines = outlines(board, work.timed[work.timed.len() - 1].from)?;
    let (mesh, building) = timed(|| mesh(outlines));
    let point = |at: Pos| Vec2::new(centre(at).0 as f32, centre(at).1 as f32);
    let (times, lengths) =
        ask(work, |from, to| Ok(mesh.path(point(from), point(to)).map(|path| path.length)))?;
    Ok(Record { lengths, mean: times.mean(), building })
}

/// Sets a line against the crate's times. Its lengths are in single precision, and may be longer than
/// `lengths`, but never shorter. It has no answer outside the area that the mesh covers.
pub fn beside_polyanya(
    line: Line,
    board: &Board,
    work: &Workload,
    lengths: &[Option<f64>],
) -> Result<Line> {
    let known = RECORDS.with_borrow(|records| records.get(&board.name).cloned());
    let theirs = known.map_or_else(|| record(board, work), Ok)?;
    RECORDS.with_borrow_mut(|records| records.insert(board.name.clone(), theirs.clone()));
    let pairs = lengths
        .iter()
        .zip(&theirs.lengths)
        .filter_map(|(&ours, &theirs)| Some(f64::from(theirs?) - ours?));
    let excesses = Vec::from_iter(pairs);
    ensure!(excesses.iter().all(|&excess| excess > -0.01), "`polyanya` found a shorter line");
    let equal =
        excesses.iter().filter(|&&excess| excess < 0.01).count() as f64 / lengths.len() as f64;
    Ok((line.faster_than(theirs.mean)).note(equal, Unit::Share, "as short").note(
        theirs.building,
        Unit::Seconds,
        "to build its mesh",
    ))
}
