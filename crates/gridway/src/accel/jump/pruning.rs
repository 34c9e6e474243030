//! Which steps are worth taking from an irregular position, for each way of entering it (after
//! Carlson, Moghadam, Harabor, Stuckey and Ebrahimi, 2023).
//!
//! A step is *plain* if it is legal just where walls alone would allow it, and costs the base price
//! times its length. A position is *irregular* if some step among the nine round it is not, if its own
//! price is another, or if stairs or a link that may be needed leave it.
//!
//! The step from a position is pruned where the position before has another way to the same place
//! that is cheaper, or as cheap and ends straight where this one ends on a slant. Take the cheapest
//! path to any position that ends straight if one does: its last step is never pruned, however its
//! last position but one was reached. So every position is reached at its least cost.

use crate::cells::shape::SQUARE_DIRS;
use crate::profile::board::Board;
use crate::types::cost::STRAIGHT;
use crate::types::pos::Pos;

/// All that the search needs to know of an irregular position. Each mask has a bit for a direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Class {
    /// The steps to take, by the direction in which the position was entered.
    pub successors: [u8; 8],
    /// The directions in which a jump must stop here.
    pub stops: u8,
    /// The directions in which the step that enters is plain, and so is its reverse.
    pub plain: u8,
    /// Whether a link or stairs leave it.
    pub leaps: bool,
    /// What every step that enters it pays for each unit of length, unless some have tolls.
    pub price: Option<u32>,
}

impl Class {
    /// A position that is not irregular. No jump stops for it, so its successors are never read.
    pub const PLAIN: Self =
        Self { successors: [0; 8], stops: 0, plain: u8::MAX, leaps: false, price: None };
    /// Right for any position, though it saves nothing.
    pub const UNPRUNED: Self =
        Self { successors: [u8::MAX; 8], stops: u8::MAX, plain: 0, leaps: true, price: None };

    pub fn with_leaps(self) -> Self {
        Self { stops: u8::MAX, leaps: true, ..self }
    }
}

/// The nine positions are numbered by rows.
const CENTRE: usize = 4;
/// The cost of an illegal step. Three of them can be added, and ranked.
const BARRED: u64 = 1 << 56;

/// The position one step from another, if it is among the nine.
#[inline(always)]
fn beside(slot: usize, dir: usize) -> Option<usize> {
    let (x, y) = (slot as i32 % 3 + SQUARE_DIRS[dir].0, slot as i32 / 3 + SQUARE_DIRS[dir].1);
    ((0..3).contains(&x) && (0..3).contains(&y)).then_some((3 * y + x) as usize)
}

/// The exits that walls alone would allow, given whether each neighbour, by its offset, is open.
#[inline(always)]
pub(super) fn exits_by_walls(dirs: usize, open: impl Fn(i32, i32) -> bool) -> u8 {
    let mut exits = 0;
    for (dir, (dx, dy)) in SQUARE_DIRS.into_iter().enumerate() {
        let corners = dir < 4 || open(dx, 0) & open(0, dy);
        exits |= u8::from(open(dx, dy) & corners) << dir;
    }
    exits & (u8::MAX >> (8 - dirs))
}

/// The steps among the nine positions round an open one.
pub(super) struct Neighbourhood {
    dirs: usize,
    /// What decides between equally cheap paths where a diagonal is one or two straight steps.
    tie: i64,
    costs: [[u64; 8]; 9],
    /// For each position, a bit for each direction whose step is not plain.
    odd: [u8; 9],
    /// The centre's exits by walls alone.
    natural: u8,
    price: Option<u32>,
}

impl Neighbourhood {
    pub fn new(board: &Board, centre: Pos, base: u64) -> Self {
        let (steps, shape) = (board.steps(), &board.shape);
        let cells: [_; 9] = std::array::from_fn(|slot| {
            let pos = Pos {
                x: centre.x + slot as i32 % 3 - 1,
                y: centre.y + slot as i32 / 3 - 1,
                ..centre
            };
            shape.contains(pos).then(|| shape.cell(pos)).filter(|&cell| steps.word(cell).is_open())
        });
        let (dirs, tie) = (board.dirs, tie(board));
        let mut around =
            Self { dirs, tie, costs: [[BARRED; 8]; 9], odd: [0; 9], natural: 0, price: None };
        for (slot, cell) in cells.into_iter().enumerate() {
            let Some(cell) = cell else { continue };
            let by_walls = exits_by_walls(dirs, |dx, dy| {
                let (x, y) = (slot as i32 % 3 + dx, slot as i32 / 3 + dy);
                (0..3).contains(&x) && (0..3).contains(&y) && cells[(3 * y + x) as usize].is_some()
            });
            for dir in (0..dirs).filter(|&dir| beside(slot, dir).is_some()) {
                let cost = steps.step(cell, dir).map_or(BARRED, |(_, cost)| cost);
                let plain =
                    if by_walls >> dir & 1 == 1 { base * board.lengths[dir] } else { BARRED };
                around.costs[slot][dir] = cost;
                around.odd[slot] |= u8::from(cost != plain) << dir;
            }
            if slot == CENTRE {
                around.natural = by_walls;
            }
        }
        let price = steps.word(shape.cell(centre)).worth();
        let is_untolled = |dir: usize| {
            let costs = beside(CENTRE, dir ^ 1).map(|from| around.costs[from][dir]);
            costs.is_none_or(|cost| cost == BARRED || cost == price * board.lengths[dir])
        };
        around.price = (0..dirs).all(is_untolled).then_some(price as u32);
        around
    }

    pub fn is_plain(&self) -> bool {
        self.odd == [0; 9]
    }

    pub fn class(&self) -> Class {
        let mut class = Class { plain: 0, price: self.price, ..Class::PLAIN };
        for dir in 0..self.dirs {
            let Some(parent) = beside(CENTRE, dir ^ 1) else { continue };
            let plain = (self.odd[parent] >> dir | self.odd[CENTRE] >> (dir ^ 1)) & 1 == 0;
            class.successors[dir] = self.successors(parent, dir);
            let forks = class.successors[dir] & !self.onward(dir) != 0;
            class.plain |= u8::from(plain) << dir;
            class.stops |= u8::from(forks || !plain) << dir;
        }
        class
    }

    /// The steps that a jump in this direction takes without stopping.
    fn onward(&self, dir: usize) -> u8 {
        let (dx, dy) = SQUARE_DIRS[dir];
        let sideways = match dir {
            _ if !self.is_slant(dir) => 0,
            2 | 3 => 0b11,
            _ => 1 << u8::from(dx < 0) | 4 << u8::from(dy < 0),
        };
        (1 << dir | sideways) & self.natural
    }

    fn is_slant(&self, dir: usize) -> bool {
        dir >= self.dirs / 2
    }

    /// A step's cost, refined so that sums of two compare as the search compares them. The lowest
    /// bit is left for the last step's being a slant.
    fn weight(&self, slot: usize, dir: usize) -> u64 {
        (16 * self.costs[slot][dir]).saturating_add_signed(if dir < 4 { 0 } else { 2 * self.tie })
    }

    fn successors(&self, parent: usize, entry: usize) -> u8 {
        if self.costs[parent][entry] == BARRED {
            return 0;
        }
        // A free step takes no part in pruning, or two paths could each give way to the other.
        let paid = |slot: usize| {
            let step = move |dir| Some((beside(slot, dir)?, dir));
            let is_paid =
                move |&(_, dir): &(usize, usize)| (1..BARRED).contains(&self.costs[slot][dir]);
            (0..self.dirs).filter_map(step).filter(is_paid)
        };
        let last = |slot: usize, dir: usize| self.weight(slot, dir) + u64::from(self.is_slant(dir));
        let mut others = [u64::MAX; 9];
        others[parent] = 0;
        for (middle, first) in paid(parent).filter(|&(middle, _)| middle != CENTRE) {
            others[middle] = others[middle].min(last(parent, first));
            for (end, second) in paid(middle) {
                others[end] = others[end].min(self.weight(parent, first) + last(middle, second));
            }
        }
        let kept = |dir: usize| match (self.costs[CENTRE][dir], beside(CENTRE, dir)) {
            (BARRED, _) | (_, None) => false,
            (0, _) => true,
            (_, Some(end)) => self.weight(parent, entry) + last(CENTRE, dir) <= others[end],
        };
        (0..self.dirs).fold(0, |bits, dir| bits | u8::from(kept(dir)) << dir)
    }
}

/// Taking the slant first is sound only where a diagonal is strictly between one and two straight
/// steps. At either end it counts this much more, in a unit too small to add up to a real difference.
pub(super) fn tie(board: &Board) -> i64 {
    let diagonal = (board.dirs == 8).then_some(board.lengths[7]);
    i64::from(diagonal == Some(STRAIGHT)) - i64::from(diagonal == Some(2 * STRAIGHT))
}
