//! The part of a board that is like open ground. A step is *plain* if it joins two neighbours and
//! costs its length times the commonest price, both ways. Every other step is *irregular*.
//!
//! Of the cheapest ways over plain steps, one is *canonical* (Sturtevant and Rabin, 2016): it is
//! made of legs, slant first, and turns in any other way only where nothing as cheap could replace
//! the turn. Nothing here knows why a step is missing, so walls, fences, cliffs and mud are all alike.

use crate::accel::prepared::legs::{Legs, Stop, Way};
use crate::accel::prepared::pace::Pace;
use crate::cells::shape::{Cell, SQUARE_DIRS, Shape};
use crate::profile::board::{Board, LINK};
use crate::types::cost::{PRICE_ONE, STRAIGHT};
use crate::types::pos::Pos;

/// A direction in which a slant runs, and the two straight directions that branch off it. Each
/// straight direction is the second branch of exactly one slant.
#[derive(Clone, Copy)]
pub(super) struct Slant {
    pub dir: usize,
    pub branches: [usize; 2],
}

#[derive(Clone)]
pub(super) struct Plain {
    pub shape: Shape,
    pub price: u64,
    pub legs: Legs,
    pub strides: [i32; 8],
    /// For each position, a bit for each direction in which a plain step leaves it.
    pub exits: Vec<u8>,
}

impl Plain {
    pub fn from_exits(board: &Board, price: u64, exits: Vec<u8>) -> Self {
        let legs = Legs::new(board, price, 1);
        Self { shape: board.shape, price, legs, strides: board.strides[0], exits }
    }

    /// Also gives the open positions that an irregular step leaves.
    pub async fn survey(board: &Board, pace: &Pace) -> (Self, Vec<Cell>) {
        let (steps, count) = (board.steps(), board.words.len());
        let mut plain = Self::from_exits(board, commonest_price(board, pace).await, vec![0; count]);
        // The steps that have the plain cost one way, and above them a bit for having any other.
        let mut one_way = vec![0u16; count];
        pace.pass(count, 15, |cells| {
            for cell in cells.filter(|&cell| board.words[cell as usize].is_open()) {
                let mut bits = 0;
                steps.each(cell, |to, cost, dir| {
                    let fits = dir < LINK
                        && cost == plain.legs.step_cost(dir)
                        && to == plain.beside(cell, dir);
                    bits |= 1 << if fits { dir } else { LINK };
                });
                one_way[cell as usize] = bits;
            }
        })
        .await;
        let mut irregular = Vec::new();
        pace.pass(count, 8, |cells| {
            for cell in cells {
                let bits = one_way[cell as usize];
                let returns = |dir: usize| {
                    let back = one_way.get(plain.beside(cell, dir) as usize).unwrap_or(&0);
                    (back >> (dir ^ 1) & 1) << dir
                };
                let both = if bits == 0 { 0 } else { bits & (0..8).map(returns).sum::<u16>() };
                plain.exits[cell as usize] = both as u8;
                if both != bits {
                    irregular.push(cell);
                }
            }
        })
        .await;
        (plain, irregular)
    }

    pub fn slants(&self) -> &'static [Slant] {
        const fn slant(dir: usize, branches: [usize; 2]) -> Slant {
            Slant { dir, branches }
        }
        const EIGHT: [Slant; 4] =
            [slant(4, [2, 0]), slant(6, [1, 2]), slant(5, [3, 1]), slant(7, [0, 3])];
        const FOUR: [Slant; 2] = [slant(2, [1, 0]), slant(3, [0, 1])];
        if self.legs.eight { &EIGHT } else { &FOUR }
    }

    /// Whether the step in this direction is plain. A link or stairs never is.
    #[inline(always)]
    pub fn has(&self, cell: Cell, dir: usize) -> bool {
        u32::from(self.exits[cell as usize]) >> dir & 1 == 1
    }

    #[inline(always)]
    pub fn beside(&self, cell: Cell, dir: usize) -> Cell {
        cell.wrapping_add_signed(self.strides[dir])
    }

    /// Where the plain step in this direction leads, if there is one.
    #[inline(always)]
    pub fn step(&self, cell: Cell, dir: usize) -> Option<Cell> {
        self.has(cell, dir).then(|| self.beside(cell, dir))
    }

    /// Whether one leg of plain steps, slant first, leads from one position to another.
    #[inline]
    pub fn is_leg(&self, from: Pos, to: Pos) -> bool {
        let mut cell = self.shape.cell(from);
        from.z == to.z
            && self.legs.runs(from, Stop { pos: to, way: Way::SlantFirst }).iter().all(|run| {
                (0..run.steps).all(|_| self.step(cell, run.dir).map(|next| cell = next).is_some())
            })
    }

    /// A bit for each direction of arrival after which a canonical way may have to begin a new leg
    /// at this position: it is then a jump point (Harabor and Grastien, 2011).
    pub fn forced_turns(&self, cell: Cell) -> u8 {
        let (dirs, exits) = (if self.legs.eight { 8 } else { 4 }, self.exits[cell as usize]);
        let all = u8::MAX >> (8 - dirs);
        let is_whole = |dir| self.exits[self.beside(cell, dir) as usize] == all;
        if exits == 0 || exits == all && (0..4).all(is_whole) && (4..dirs).all(is_whole) {
            return 0;
        }
        let forced = |arrival: usize| {
            let Some(before) = self.step(cell, arrival ^ 1) else { return false };
            let turns = REPLACEMENTS[usize::from(self.legs.eight)][arrival].iter().enumerate();
            turns.filter(|&(onward, _)| self.has(cell, onward)).any(|(_, replacement)| {
                replacement
                    .iter()
                    .flatten()
                    .try_fold(before, |at, &dir| self.step(at, dir.into()))
                    .is_none()
            })
        };
        (0..dirs).map(|arrival| u8::from(forced(arrival)) << arrival).sum()
    }

    /// The Euler number of the plain ground is its pieces less the holes in them. It is a
    /// sum over positions, so this gives one position's term.
    pub fn euler_term(&self, cell: Cell) -> i64 {
        let square = self.step(cell, 0).is_some_and(|right| self.has(right, 2))
            && self.step(cell, 2).is_some_and(|below| self.has(below, 0));
        let [here, right, below] =
            [self.exits[cell as usize] != 0, self.has(cell, 0), self.has(cell, 2)];
        i64::from(here) - i64::from(right) - i64::from(below) + i64::from(square)
    }
}

/// The steps that are as cheap as a pair of steps and more canonical; none if the pair needs none.
type Replacement = [Option<u8>; 2];

/// For four moves and for eight, by the first direction and the second.
const REPLACEMENTS: [[[Replacement; 8]; 8]; 2] = {
    let mut table = [[[[None; 2]; 8]; 8]; 2];
    let mut case = 0;
    while case < 128 {
        let (eight, first, second) = (case / 64, case / 8 % 8, case % 8);
        table[eight][first][second] = replacement(eight == 1, first, second);
        case += 1;
    }
    table
};

const fn replacement(eight: bool, first: usize, second: usize) -> Replacement {
    let (a, b) = (SQUARE_DIRS[first], SQUARE_DIRS[second]);
    let (dx, dy) = (a.0 + b.0, a.1 + b.1);
    let swapped = [Some(second as u8), Some(first as u8)];
    if first / 2 == second / 2 {
        return [None; 2];
    }
    if !eight {
        return if first < 2 { swapped } else { [None; 2] };
    }
    let mut dir = 0;
    while dir < 8 {
        let (x, y) = SQUARE_DIRS[dir as usize];
        if dx == x && dy == y {
            return [Some(dir), None];
        }
        if dx == 2 * x && dy == 2 * y {
            return [Some(dir); 2];
        }
        dir += 1;
    }
    if first < 4 { swapped } else { [None; 2] }
}

/// The price that most straight steps cost, by Boyer and Moore's vote. Where none has a majority
/// it is some other, which is just as exact.
async fn commonest_price(board: &Board, pace: &Pace) -> u64 {
    let (mut leader, mut lead) = (u64::from(PRICE_ONE) * STRAIGHT, 0u32);
    pace.pass(board.words.len(), 4, |cells| {
        for cell in cells.filter(|&cell| board.words[cell as usize].is_open()) {
            match board.steps().step(cell, 0).or_else(|| board.steps().step(cell, 2)) {
                Some((_, cost)) if cost == leader => lead += 1,
                Some(_) if lead > 0 => lead -= 1,
                Some((_, cost)) if cost > 0 && cost.is_multiple_of(STRAIGHT) => leader = cost,
                _ => {}
            }
        }
    })
    .await;
    leader / STRAIGHT
}
