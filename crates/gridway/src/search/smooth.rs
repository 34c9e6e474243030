//! Fewer waypoints for a unit that moves freely: the path pulled taut, like a string.

use super::straighten::furthest;
use crate::cells::line::{self, Crossing, Graze, Offset};
use crate::cells::shape::Cell;
use crate::profile::board::{LINK, Steps};
use crate::types::cost::STRAIGHT;

/// A cell's corners in axial coordinates, in halves of a cell or, on hexagons, in thirds. Each comes
/// with the straight steps that go once round it.
const SQUARE_CORNERS: [((i32, i32), &[usize]); 4] = [
    ((1, 1), &[0, 2, 1, 3]),
    ((-1, 1), &[1, 2, 0, 3]),
    ((1, -1), &[0, 3, 1, 2]),
    ((-1, -1), &[1, 3, 0, 2]),
];
const HEX_CORNERS: [((i32, i32), &[usize]); 6] = [
    ((1, 1), &[0, 4, 3]),
    ((-1, 2), &[2, 1, 5]),
    ((-2, 1), &[4, 3, 0]),
    ((-1, -1), &[1, 5, 2]),
    ((1, -2), &[3, 0, 4]),
    ((2, -1), &[5, 2, 1]),
];

/// A unit that moves in straight lines between centres.
#[derive(Clone, Copy)]
pub(crate) struct Glider<'a> {
    pub steps: Steps<'a>,
    /// From 0 to 0.5. Its body is an upright square that reaches this far, and on hexagons a disc.
    pub radius: f64,
    /// By how much the body has shrunk at the end of each line.
    pub taper: f64,
}

impl Glider<'_> {
    /// Whether every side that the line crosses could be crossed by a step that costs no more than
    /// `dearest`, on both sides of any corner that it touches, and the body passes every obstacle.
    pub fn can_glide(&self, from: Cell, way: Offset, dearest: u64) -> bool {
        let shape = &self.steps.board.shape;
        line::follow(shape, shape.pos(from), way, Graze::BothSides, |crossing| {
            self.steps.step(crossing.from, crossing.dir).is_some_and(|(_, cost)| cost <= dearest)
                && (self.radius == 0.0 || self.clears_corners(way, crossing))
        })
    }

    /// A line between centres comes within half a cell of an obstacle only near one of its corners,
    /// which is then also a corner of a cell that the line enters.
    fn clears_corners(&self, way: Offset, Crossing { to, offset, .. }: Crossing) -> bool {
        let hex = self.steps.board.shape.layout.is_hex();
        let (parts, corners) = if hex { (3, &HEX_CORNERS[..]) } else { (2, &SQUARE_CORNERS[..]) };
        let length = way.dot(way, hex);
        // How far the body reaches across the line, in the units of a cross product.
        let width = match hex {
            true => (length as f64 * 2.0 / 3.0).sqrt(),
            false => f64::from(way.q.abs() + way.r.abs()),
        };
        corners.iter().all(|&(by, round)| {
            let corner = Offset::new((parts * offset.q, parts * offset.r)).plus(by);
            let share = corner.dot(way, hex) as f64 / (i64::from(parts) * length) as f64;
            let reach = (self.radius - self.taper * share) * width * f64::from(parts);
            way.cross(corner).abs() as f64 >= reach
                || !(0.0..=1.0).contains(&share)
                || self.is_free(to, round)
        })
    }

    /// Whether the unit can step round a corner both ways, so that no obstacle ends there.
    fn is_free(&self, cell: Cell, round: &[usize]) -> bool {
        let both_ways = |cell: Cell, &dir: &usize| {
            let (next, _) = self.steps.step(cell, dir)?;
            self.steps.word(next).has_exit(dir ^ 1).then_some(next)
        };
        round.iter().try_fold(cell, both_ways).is_some()
    }

    /// The indices of waypoints among `cells`, which make a path.
    ///
    /// A straight line may replace a stretch of the path if the unit can glide along it over ground no
    /// dearer than the cheapest of that stretch. Both ends of a link, a stair or a step across a seam stay.
    pub fn waypoints(&self, cells: &[Cell]) -> Vec<usize> {
        let (board, mut waypoints) = (self.steps.board, Vec::from_iter((0..cells.len()).take(1)));
        // Each step on foot in a row: its direction, and what it would cost at the length of a straight one.
        let mut stretch: Vec<(usize, u64)> = Vec::new();
        let mut first = 0;
        for index in 1..=cells.len() {
            let step = cells.get(index).and_then(|&to| self.on_foot(cells[index - 1], to));
            match step {
                Some((dir, cost)) if dir < board.shape.sides() => stretch.push((dir, cost)),
                Some((dir, cost)) => stretch.push((dir, cost * STRAIGHT / board.lengths[dir])),
                None => {
                    self.pull(&cells[first..index], &stretch, |at| waypoints.push(first + at));
                    waypoints.extend((index < cells.len()).then_some(index));
                    stretch.clear();
                    first = index;
                }
            }
        }
        waypoints
    }

    /// The direction and cost of a step, unless it is a jump.
    #[inline]
    fn on_foot(&self, from: Cell, to: Cell) -> Option<(usize, u64)> {
        let (shape, (cost, dir)) = (&self.steps.board.shape, self.steps.cheapest(from, to)?);
        let walks = !self.steps.word(from).is_irregular()
            || dir < LINK && shape.beside(shape.pos(from), dir) == shape.pos(to);
        walks.then_some((dir, cost))
    }

    /// Gives the waypoints after the first of cells that are joined by these steps on foot.
    fn pull(&self, cells: &[Cell], steps: &[(usize, u64)], mut keep: impl FnMut(usize)) {
        let (shape, last) = (&self.steps.board.shape, steps.len());
        let way = |from: usize, to: usize| {
            Offset::between(shape, shape.pos(cells[from]), shape.pos(cells[to]))
        };
        let clear = |from: usize, to: usize| {
            let cheapest = steps[from..to].iter().map(|step| step.1).min().unwrap_or(0);
            self.can_glide(cells[from], way(from, to), cheapest)
        };
        let mut at = 0;
        while at < last {
            // The path's own straight run needs no check.
            let run = at + steps[at..].iter().take_while(|step| step.0 == steps[at].0).count();
            // Only the first line tries for the end outright: for each to do so would take quadratic time.
            at = match at == 0 && run < last && clear(0, last) {
                true => last,
                false => furthest(run + 1, last, |to| clear(at, to)).unwrap_or(run),
            };
            keep(at);
        }
    }
}
