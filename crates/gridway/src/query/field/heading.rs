//! A field's smooth heading: straight at the furthest cell of the way ahead that a unit can glide to.

use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::Field;
use crate::cells::line::Offset;
use crate::cells::shape::Cell;
use crate::profile::board::LINK;
use crate::search::smooth::Glider;
use crate::types::cost::STRAIGHT;
use crate::types::point::{Point, norm};

/// What a unit in each cell aims at, for the cells that have been asked about.
#[derive(Default)]
pub(super) struct Aims(Mutex<FxHashMap<Cell, Offset>>);

impl Clone for Aims {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// A point in axial coordinates, from the centre of the cell that holds it.
type Within = (f64, f64);

impl Field {
    /// The way that a unit which moves freely should go from any point, as a unit vector. Both are in
    /// world space, where `cell` is the size of one cell as in [`Layout::center`](crate::Layout::center).
    ///
    /// On open ground it points straight at the goal. Following it never leads into a closed cell or a
    /// fence, and always arrives. It is none where [`Self::next`] is none, and where that is at the far
    /// end of a link or a stair, which the game must then take.
    ///
    /// ```
    /// let field = gridway::Grid::from_text(".....\n.....\n.....\n.....")?.field((4, 3))?;
    /// assert_eq!(field.heading((8.0, 8.0), (16.0, 16.0)), Some((0.8, 0.6)));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn heading(&self, point: impl Into<Point>, cell: (f64, f64)) -> Option<(f64, f64)> {
        self.heading_at(point.into(), cell)
    }

    fn heading_at(&self, Point { x, y, z }: Point, size: (f64, f64)) -> Option<(f64, f64)> {
        let shape = &self.ground.board.shape;
        if !(x.is_finite() && y.is_finite() && size.0.is_normal() && size.1.is_normal()) {
            return None;
        }
        let layout = shape.dimensions().layout;
        let pos = layout.cell_at((x, y), size);
        let cell = shape.locate(pos.on_floor(z))?;
        let (centre, axial) = (layout.center(pos, size), layout.to_axial(pos));
        let [q, r] = [(1, 0), (0, 1)].map(|(q, r)| {
            let beside = layout.center(layout.from_axial((axial.0 + q, axial.1 + r)), size);
            (beside.0 - centre.0, beside.1 - centre.1)
        });
        let (dx, dy, area) = (x - centre.0, y - centre.1, q.0 * r.1 - q.1 * r.0);
        let within = ((dx * r.1 - dy * r.0) / area, (dy * q.0 - dx * q.1) / area);
        let to = self.target(cell, within)?;
        let way = (to.0 * q.0 + to.1 * r.0 - dx, to.0 * q.1 + to.1 * r.1 - dy);
        Some((way.0 / norm(way), way.1 / norm(way)))
            .filter(|way| way.0.is_finite() && way.1.is_finite())
    }

    /// The point to go toward. Each cell that a unit enters by it is nearer the goal than the last, or
    /// is as near and has the same aim, so it cannot go round in a circle.
    fn target(&self, cell: Cell, within: Within) -> Option<Within> {
        let (steps, shape, aim) = (self.ground.steps(), &self.ground.board.shape, self.aim(cell)?);
        let point = |way: Offset, share: f64| (f64::from(way.q) * share, f64::from(way.r) * share);
        let exit = self.exit(within, point(aim, 1.0));
        let gains = |(next, _)| {
            let (here, there) = (self.value(cell, self.stance), self.value(next, self.stance));
            let same_aim = || self.aim(next).map(|far| far.plus(shape.dirs()[exit])) == Some(aim);
            there.is_some_and(|there| here.is_none_or(|here| there < here))
                || there.is_some() && there == here && !steps.board.has_free_steps() && same_aim()
        };
        if steps.step(cell, exit).is_some_and(gains) {
            return Some(point(aim, 1.0));
        }
        let (_, dir, _) = self.walk(cell)?;
        let step = Offset::new(shape.dirs()[dir]);
        if dir < shape.sides() {
            return Some(point(step, 1.0));
        }
        // A diagonal goes through the very corner, and not along a side, since what is beside it may be closed.
        let corner = point(step, 0.5);
        let (a, b) = ((corner.0 - within.0).abs(), (corner.1 - within.1).abs());
        Some(if 8.0 * a.min(b) > a.max(b) { corner } else { (0.0, 0.0) })
    }

    /// The side by which a straight line from a point leaves its cell.
    fn exit(&self, from: Within, to: Within) -> usize {
        let shape = &self.ground.board.shape;
        let slant = if shape.layout.is_hex() { 0.5 } else { 0.0 };
        let mut first = (f64::INFINITY, 0);
        for (dir, &(q, r)) in shape.dirs()[..shape.sides()].iter().enumerate() {
            let (q, r) = (f64::from(q), f64::from(r));
            let along = |at: Within| at.0 * (q + slant * r) + at.1 * (r + slant * q);
            let share = (0.5 - along(from)) / (along(to) - along(from));
            if along(to) > along(from) && share < first.0 {
                first = (share, dir);
            }
        }
        first.1
    }

    /// Where the next step leads, its direction, and its cost at the length of a straight one, if it
    /// is a walk.
    fn walk(&self, cell: Cell) -> Option<(Cell, usize, u64)> {
        let board = &self.ground.board;
        let next = board.shape.index(self.step(cell, self.stance)?);
        let (cost, dir) = self.ground.steps().cheapest(cell, next).filter(|step| step.1 < LINK)?;
        Some((next, dir, cost * STRAIGHT / board.lengths[dir]))
    }

    fn aim(&self, cell: Cell) -> Option<Offset> {
        let known = || self.aims.0.lock().unwrap_or_else(PoisonError::into_inner);
        let aim = known().get(&cell).copied();
        aim.or_else(|| self.look_ahead(cell).inspect(|&aim| _ = known().insert(cell, aim)))
    }

    /// A far cell of the way ahead, to whose centre a unit can glide from anywhere in this one, with
    /// room to spare. Failing that, the next cell.
    fn look_ahead(&self, cell: Cell) -> Option<Offset> {
        let (shape, glider) = (
            &self.ground.board.shape,
            Glider { steps: self.ground.steps(), radius: 0.5, taper: 0.3 },
        );
        // Each cell of the way, with the cheapest step up to it.
        let (mut way, mut at) = (vec![(Offset::default(), u64::MAX)], cell);
        let clear = |&(offset, cheapest): &(Offset, u64)| {
            offset != Offset::default() && glider.can_glide(cell, offset, cheapest)
        };
        let mut extend = |way: &mut Vec<(Offset, u64)>| {
            let ((next, dir, cost), (offset, cheapest)) = (self.walk(at)?, way[way.len() - 1]);
            way.push((offset.plus(shape.dirs()[dir]), cheapest.min(cost)));
            at = next;
            Some(way[way.len() - 1].0)
        };
        // As long as the way makes no detour its end may be in the clear, even if its middle hugs a wall.
        let sides = |offset: Offset| offset.legs(shape.sides()).counts.iter().sum::<i32>() as usize;
        while extend(&mut way).is_some_and(|offset| way.len() - 1 <= sides(offset)) {}
        let mut good = if clear(&way[way.len() - 1]) { (way.len() - 1).max(1) } else { 1 };
        let mut bad = loop {
            while way.len() <= 4 * good && extend(&mut way).is_some() {}
            let last = (way.len() - 1).min(4 * good);
            if last <= good || last > shape.len() || !clear(&way[last]) {
                break last;
            }
            good = last;
        };
        while good + 1 < bad {
            let middle = good.midpoint(bad);
            *(if clear(&way[middle]) { &mut good } else { &mut bad }) = middle;
        }
        way.get(good).map(|far| far.0)
    }
}
