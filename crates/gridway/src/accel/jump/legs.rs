//! The nodes of a jump search, and the path that a chain of them stands for.

use crate::cells::shape::{Cell, SQUARE_DIRS};
use crate::profile::board::{LINK, Steps};
use crate::profile::view::View;
use crate::search::heuristic::Heuristic;
use crate::search::target::Target;
use crate::search::trail::{Footprint, Tally, Trail};
use crate::types::cost::STRAIGHT;
use crate::types::pos::Pos;

/// How a node is reached from its parent.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Entry {
    /// By a leg of plain steps: a slant, then a straight run.
    Plain,
    /// By such a leg, whose last step has a cost of its own.
    Priced,
    /// By a link or stairs.
    Leap,
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub g: u64,
    /// An index among the nodes, of which the first is the start.
    pub parent: u32,
    /// The node under it in its bucket of the open list.
    pub below: u32,
    pub cell: Cell,
    pub at: [u16; 3],
    /// A bit for each direction in which to go on.
    pub ways: u8,
    pub entry: Entry,
    /// Whether a link or stairs leave it.
    pub leaps: bool,
}

impl Node {
    #[inline(always)]
    pub fn pos(&self) -> Pos {
        Pos { x: self.at[0].into(), y: self.at[1].into(), z: self.at[2].into() }
    }
}

/// Some steps in one direction.
#[derive(Clone, Copy)]
struct Stretch {
    dx: i32,
    dy: i32,
    count: i32,
}

/// The slant of a leg, and its straight run.
#[inline]
fn stretches(from: Pos, to: Pos, eight: bool) -> [Stretch; 2] {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let count = if eight { dx.abs().min(dy.abs()) } else { dy.abs() };
    let slant = Stretch { dx: i32::from(eight) * dx.signum(), dy: dy.signum(), count };
    let (dx, dy) = (dx - count * slant.dx, dy - count * slant.dy);
    [slant, Stretch { dx: dx.signum(), dy: dy.signum(), count: (dx + dy).abs() }]
}

/// The direction of each step of a leg.
pub(super) fn dirs_of_leg(from: Pos, to: Pos, eight: bool) -> impl Iterator<Item = usize> {
    stretches(from, to, eight).into_iter().flat_map(|Stretch { dx, dy, count }| {
        let dir = SQUARE_DIRS.iter().position(|&offsets| offsets == (dx, dy));
        std::iter::repeat_n(dir.unwrap_or(0), count as usize)
    })
}

/// The one leg from start to goal, if all its steps have one price and the heuristic shows that nothing
/// is cheaper. A search would come to the same cost, but only after every link along the way.
pub(crate) fn straight_shot(view: &View, start: Cell, goal: Cell) -> Option<Trail> {
    let (board, steps) = (&view.board, view.board.steps());
    let ([from, to], price) =
        ([start, goal].map(|cell| board.shape.pos(cell)), steps.word(goal).worth());
    let (mut at, word) = (start, steps.word(goal));
    for Stretch { dx, dy, count } in stretches(from, to, board.dirs == 8) {
        let dir = SQUARE_DIRS.iter().position(|&offsets| offsets == (dx, dy)).unwrap_or(0);
        for _ in 0..count {
            let next = at.wrapping_add_signed(dy * board.shape.width + dx);
            let is_plain = board.words[at as usize].has_exit(dir)
                && board.words[next as usize].price() == word.price()
                && board.tolls.of(at)[dir] == 0;
            at = is_plain.then_some(next)?;
        }
    }
    (at == goal).then_some(())?;
    let trail = plain_trail(steps, [from, to].into_iter(), price);
    (trail.cost <= Heuristic::new(view, &Target::Only(goal), start).at(from)).then_some(trail)
}

/// The path through some positions, by legs that are all plain at this price.
#[inline]
pub(super) fn plain_trail(
    steps: Steps,
    ends: impl Iterator<Item = Pos> + Clone,
    price: u64,
) -> Trail {
    let eight = steps.board.dirs == 8;
    let legs =
        || ends.clone().zip(ends.clone().skip(1)).map(|(from, to)| stretches(from, to, eight));
    let (slants, runs) =
        legs().fold((0, 0), |sum, leg| (sum.0 + leg[0].count, sum.1 + leg[1].count));
    let mut at = ends.clone().next().unwrap_or_default();
    let mut cells = Vec::with_capacity((slants + runs + 1) as usize);
    cells.push(at);
    for Stretch { dx, dy, count } in legs().flatten() {
        let on = move |n: i32| Pos { x: at.x + n * dx, y: at.y + n * dy, ..at };
        cells.extend((1..count + 1).map(on));
        at = on(count);
    }
    let (straight, diagonal) = (price * STRAIGHT, price * steps.board.lengths[7]);
    let cost = runs as u64 * straight + slants as u64 * diagonal;
    Trail { cells, cost, tally: Tally::Even { straight, diagonal } }
}

/// The path along any chain of nodes, step by step.
pub(super) fn walk(steps: Steps, chain: &[Node], prints: &mut Vec<Footprint>) {
    let shape = &steps.board.shape;
    let mut print = Footprint { cell: shape.cell(chain[0].pos()), dir: LINK as u8, cost: 0 };
    prints.clear();
    prints.push(print);
    let mut take = |dir: Option<usize>, end: Pos| {
        let (mut step, end) = (None, shape.cell(end));
        match dir {
            Some(dir) => step = steps.step(print.cell, dir).map(|(to, cost)| (cost, dir, to)),
            None => steps.each(print.cell, |to, cost, dir| {
                if to == end && dir >= LINK && step.is_none_or(|(least, ..)| cost < least) {
                    step = Some((cost, dir, to));
                }
            }),
        }
        let Some((cost, dir, cell)) = step else { unreachable!("the search took this step") };
        print = Footprint { cell, dir: dir as u8, cost: print.cost + cost };
        prints.push(print);
    };
    for pair in chain.windows(2) {
        let (from, to) = (pair[0].pos(), pair[1].pos());
        if pair[1].entry == Entry::Leap {
            take(None, to);
            continue;
        }
        dirs_of_leg(from, to, steps.board.dirs == 8).for_each(|dir| take(Some(dir), to));
    }
}
