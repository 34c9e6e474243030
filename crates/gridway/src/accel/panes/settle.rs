//! Settles one pane: raises each position's level to the best that steps inside the pane allow.
//!
//! This is fast sweeping (Zhao, 2005) on vectors. A *line* is a row or a column of eight levels.
//! Levels flow against the steps: a position takes from those that it can step to.
//!
//! 1. For each axis, [`StepCosts`] prices every step from a line into the next or the one before.
//!    An illegal step gets a cost that no level survives, so that nothing later has to branch.
//! 2. A sweep carries levels from line to line, forward and back, eight positions at once. That
//!    follows every path which keeps going one way along the axis, however it veers.
//! 3. The pane is transposed, and swept along the other axis. A path that doubles back needs more
//!    sweeps, so they alternate until one changes nothing.

use super::lanes::{Lanes, Square};
use super::scale::FULL;
use crate::cells::shape::Shape;
use crate::profile::board::Word;
use crate::types::pos::Pos;

/// One kind of step from a line into a neighbouring one.
#[derive(Clone, Copy, Default)]
struct Exit {
    /// For each lane, its bit in a word; 0 where there is no such step.
    bits: [i32; 8],
    /// Its direction, from an even lane and from an odd one.
    dirs: [usize; 2],
}

/// The steps into the line before and into the line after: each into the same lane, the lane before
/// and the lane after.
type Exits = [[Exit; 3]; 2];

/// The exits of a layout's rows and of its columns, by the parity of the first lane and of the line.
#[derive(Clone, Default)]
pub(super) struct ExitTable(Box<[[[Exits; 2]; 2]; 2]>);

impl ExitTable {
    pub fn new(shape: &Shape) -> Self {
        let mut table = Self::default();
        for case in 0..8 {
            let (axis, first, line) = (case >> 2, case >> 1 & 1, case & 1);
            let turn = |a: i32, b: i32| if axis == 0 { (a, b) } else { (b, a) };
            for (lane, dir) in (0..8 * shape.dirs().len()).map(|pair| (pair % 8, pair / 8)) {
                let from = Pos::from(turn((first + lane) as i32, line as i32));
                let to = shape.beside(from, dir);
                let (aside, along) = turn(to.x - from.x, to.y - from.y);
                if along != 0 && (0..8).contains(&(lane as i32 + aside)) {
                    let exits = &mut table.0[axis][first][line][usize::from(along > 0)];
                    let exit = &mut exits[[1, 0, 2][(aside + 1) as usize]];
                    (exit.bits[lane], exit.dirs[lane % 2]) = (1 << dir, dir);
                }
            }
        }
        table
    }
}

/// All that decides the steps inside one pane.
pub(super) struct PaneSteps<'a, L> {
    pub table: &'a ExitTable,
    pub corner: Pos,
    /// By rows.
    pub words: Square<L>,
    /// What turns a price into the units of a straight step, and of a diagonal one.
    pub factors: [f32; 2],
    /// By rows, each position's tolls in units, with a direction in each lane.
    pub tolls: Option<&'a [Square<L>; 8]>,
}

/// What it costs to carry a level over each of the seven gaps between lines, along one axis: forward
/// and back; straight, from the lane before and from the lane after. [`FULL`] or more bars the way.
struct StepCosts<L>([[[L; 3]; 2]; 7]);

impl<L: Lanes> StepCosts<L> {
    /// `words` are by the lines of this axis: by rows for 0, and by columns for 1.
    #[inline(always)]
    fn new<const SLANT: bool>(pane: &PaneSteps<L>, axis: usize, words: &Square<L>) -> Self {
        let PaneSteps { table, corner, factors, .. } = *pane;
        let (first_lane, first_line) = [(corner.x, corner.y), (corner.y, corner.x)][axis];
        let exits = &table.0[axis][first_lane as usize & 1];
        let exits = |line: usize| &exits[if SLANT { (first_line as usize + line) & 1 } else { 0 }];
        let (zero, full, kinds) = (L::splat(0), L::splat(FULL), if SLANT { 3 } else { 1 });
        let mut costs = [[[zero; 3]; 2]; 7];
        for (gap, costs) in costs.iter_mut().enumerate() {
            for (way, (entered, left)) in [(gap, gap + 1), (gap + 1, gap)].into_iter().enumerate() {
                let price = words[entered].shift_right(Word::PRICE_SHIFT);
                costs[way][0] = price.scaled(factors[0]);
                if SLANT {
                    let diagonal = price.scaled(factors[1]);
                    (costs[way][1], costs[way][2]) = (diagonal.to_next(), diagonal.to_previous());
                }
                for (cost, exit) in costs[way].iter_mut().zip(&exits(left)[way]).take(kinds) {
                    *cost = cost.or(words[left].and(L::load(&exit.bits)).equal(zero).and(full));
                }
            }
        }
        let Some(tolls) = pane.tolls else { return Self(costs) };
        let even = L::load(&[-1, 0, -1, 0, -1, 0, -1, 0]);
        for left in 0..8 {
            let mut by_lane = tolls[left];
            if axis == 1 {
                by_lane.iter_mut().zip(tolls).for_each(|(lane, row)| *lane = row[left]);
            }
            let by_dir = L::transpose(by_lane);
            for (way, gap) in [left.wrapping_sub(1), left].into_iter().enumerate() {
                let Some(costs) = costs.get_mut(gap) else { continue };
                for (cost, exit) in costs[way].iter_mut().zip(&exits(left)[way]).take(kinds) {
                    let (a, b) = (by_dir[exit.dirs[0] % 8], by_dir[exit.dirs[1] % 8]);
                    // A toll may be negative, and must not open a way that is barred.
                    *cost = cost.add(a.xor(b).and(even).xor(b)).max(cost.and(full));
                }
            }
        }
        Self(costs)
    }

    /// Returns whether any level rose. Afterwards no straight step along this axis raises any.
    #[inline(always)]
    fn sweep<const SLANT: bool>(&self, lines: &mut Square<L>) -> bool {
        let before = *lines;
        // The two ways go side by side, since neither waits for the other until they cross.
        for gap in 0..7 {
            self.carry::<SLANT>(lines, gap, 0);
            self.carry::<SLANT>(lines, 6 - gap, 1);
        }
        // A diagonal may have raised a level behind the way that runs straight back over it.
        if SLANT {
            for gap in 0..7 {
                self.carry::<false>(lines, gap, 0);
                self.carry::<false>(lines, 6 - gap, 1);
            }
        }
        let mut changes = L::splat(0);
        for line in 0..8 {
            changes = changes.or(lines[line].xor(before[line]));
        }
        !changes.is_zero()
    }

    /// Carries levels over one gap: forward for `way` 0, and back for 1.
    #[inline(always)]
    fn carry<const SLANT: bool>(&self, lines: &mut Square<L>, gap: usize, way: usize) {
        let (from, [straight, next, previous]) = (lines[gap + way], self.0[gap][way]);
        let to = &mut lines[gap + 1 - way];
        *to = to.max(from.sub(straight));
        if SLANT {
            *to = to.max(from.to_next().sub(next).max(from.to_previous().sub(previous)));
        }
    }
}

/// The levels along a pane's top, bottom, left and right side, before it was settled and after.
pub(super) struct Rim<L> {
    pub before: [L; 4],
    pub after: [L; 4],
}

/// `SLANT` allows for steps that change both x and y.
#[inline(always)]
pub(super) fn settle<L: Lanes, const SLANT: bool>(
    rows: &mut Square<L>,
    pane: &PaneSteps<L>,
) -> Rim<L> {
    let down = StepCosts::new::<SLANT>(pane, 0, &pane.words);
    let across = StepCosts::new::<SLANT>(pane, 1, &L::transpose(pane.words));
    let mut columns = L::transpose(*rows);
    let before = [rows[0], rows[7], columns[0], columns[7]];
    across.sweep::<SLANT>(&mut columns);
    loop {
        *rows = L::transpose(columns);
        if !down.sweep::<SLANT>(rows) {
            break;
        }
        columns = L::transpose(*rows);
        if !across.sweep::<SLANT>(&mut columns) {
            break;
        }
    }
    Rim { before, after: [rows[0], rows[7], columns[0], columns[7]] }
}
