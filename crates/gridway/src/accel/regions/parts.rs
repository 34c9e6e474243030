//! Cuts a tile into the *parts* that steps inside it join, and finds what joins those to others.

use crate::cells::area::Area;
use crate::cells::shape::Cell;
use crate::cells::tiling::Tiling;
use crate::profile::board::{Board, Word};
use crate::types::pos::Pos;

const SIDE: usize = Tiling::SIDE as usize;

/// Whether a step in either direction joins a position to an open one that way.
#[inline(always)]
pub(super) fn joins(here: Word, dir: usize, there: Word) -> bool {
    there.is_open() & (here.has_exit(dir) | there.has_exit(dir ^ 1))
}

/// A step from the positions of one parity, or from all where parity makes no difference.
#[derive(Clone, Copy)]
struct Offset {
    dir: usize,
    parity: Option<usize>,
    dx: i32,
    dy: i32,
}

/// The steps that decide what is connected.
#[derive(Clone, Default)]
pub(super) struct Offsets(Vec<Offset>);

/// One row of a tile, with a byte for each position.
#[derive(Clone, Copy, Default)]
struct Row {
    exits: [u8; SIDE],
    /// Whether it is open, then whether its parity is odd.
    flags: [u8; SIDE],
}

/// One bit of each byte, the first lowest.
#[inline(always)]
fn bits(bytes: &[u8; SIDE], bit: usize) -> u32 {
    let both = u128::from_le_bytes(*bytes) >> bit;
    let gather =
        |eight: u64| (eight & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    (gather(both as u64) | gather((both >> 64) as u64) << 8) as u32
}

/// The positions of a row's set bits.
fn each_bit(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        bit
    })
}

fn root(parents: &[u8; Tiling::CELLS], mut slot: u8) -> u8 {
    while parents[usize::from(slot)] != slot {
        slot = parents[usize::from(slot)];
    }
    slot
}

impl Offsets {
    pub fn new(board: &Board) -> Self {
        let offsets = |dir| {
            let [even, odd] = [0, 1].map(|at| {
                let to = board.shape.beside(Pos::new(at, at), dir);
                Offset { dir, parity: Some(at as usize), dx: to.x - at, dy: to.y - at }
            });
            match (even.dx, even.dy) == (odd.dx, odd.dy) {
                true => vec![Offset { parity: None, ..even }],
                false => vec![even, odd],
            }
        };
        Self((0..board.joining_dirs).flat_map(offsets).collect())
    }

    /// How many parts a tile has and, if several, the part of each open position by its slot. This
    /// is union-find over the *runs* of positions that are joined along a row.
    pub fn parts(&self, board: &Board, area: Area) -> (usize, [u8; Tiling::CELLS]) {
        let mut rows = [Row::default(); SIDE];
        for (y, row) in (0..area.height).zip(&mut rows) {
            let words = &board.words[board.shape.cell(area.corner().moved(0, y)) as usize..];
            let mut padded = [Word(0); SIDE];
            padded[..area.width as usize].copy_from_slice(&words[..area.width as usize]);
            for (x, word) in padded.into_iter().enumerate() {
                row.exits[x] = word.exits();
                row.flags[x] = u8::from(word.is_open()) | (word.parity() as u8) << 1;
            }
        }
        let open = rows.map(|row| bits(&row.flags, 0));
        let joined = |y: usize, Offset { dir, parity, dx, dy }| {
            let Some(other) = y.checked_add_signed(dy as isize) else { return 0 };
            let back = |bits: u32| (bits << 2) >> (2 + dx);
            let having = parity.map_or(u32::MAX, |parity| {
                bits(&rows[y].flags, 1) ^ (parity as u32).wrapping_sub(1)
            });
            let steps = bits(&rows[y].exits, dir) | back(bits(&rows[other].exits, dir ^ 1));
            open[y] & back(open[other]) & having & steps
        };
        let is_along = |offset: &&Offset| (offset.dy, offset.dx) == (0, -1);
        let (mut parents, mut starts) = ([0; Tiling::CELLS], [0; SIDE]);
        let mut count = 0;
        for y in 0..area.height as usize {
            starts[y] = self
                .0
                .iter()
                .filter(is_along)
                .fold(open[y], |starts, &offset| starts & !joined(y, offset));
            for slot in each_bit(starts[y]).map(|x| y * SIDE + x) {
                (parents[slot], count) = (slot as u8, count + 1);
            }
            let run =
                |y: usize, x: usize| (y * SIDE) as u8 + (starts[y] & ((2 << x) - 1)).ilog2() as u8;
            for &offset in
                self.0.iter().filter(|offset| (offset.dy, offset.dx) < (0, 0) && !is_along(offset))
            {
                let Some(other) = y.checked_add_signed(offset.dy as isize) else { continue };
                // Between the same two runs, the first join is enough.
                let (joined, new_run) =
                    (joined(y, offset), starts[y] | (starts[other] << 2) >> (2 + offset.dx));
                for x in each_bit(joined & (new_run | !(joined << 1))) {
                    let a = root(&parents, run(y, x));
                    let b = root(&parents, run(other, x.wrapping_add_signed(offset.dx as isize)));
                    parents[usize::from(a.max(b))] = a.min(b);
                    count -= usize::from(a != b);
                }
            }
        }
        // A parent always comes before its child, so one pass turns parents into numbers.
        let mut next = 0u8;
        for (y, starts) in starts.into_iter().enumerate().filter(|_| count > 1) {
            let mut number = 0;
            for slot in y * SIDE..(y + 1) * SIDE {
                if starts >> (slot % SIDE) & 1 == 1 {
                    let parent = usize::from(parents[slot]);
                    number = if parent == slot { next } else { parents[parent] };
                    next = next.wrapping_add((parent == slot).into());
                }
                parents[slot] = number;
            }
        }
        (count, parents)
    }

    /// Calls `visit(here, there)` for the joins that may leave a part of this tile: steps in either
    /// direction, stairs, and links that lead both ways.
    #[inline(always)]
    pub fn each_bridge(&self, board: &Board, area: Area, mut visit: impl FnMut(Pos, Pos)) {
        let (shape, word) = (&board.shape, |cell: Cell| board.words[cell as usize]);
        for &Offset { dir, parity, dx, dy } in &self.0 {
            for y in 0..area.height {
                let leaving = match dx {
                    _ if !(0..area.height).contains(&(y + dy)) => 0..area.width,
                    ..0 => 0..(-dx).min(area.width),
                    _ => (area.width - dx).max(0)..area.width,
                };
                for here in leaving.map(|x| area.corner().moved(x, y)) {
                    let (own, there) = (word(shape.cell(here)), here.moved(dx, dy));
                    if own.is_open()
                        && parity.is_none_or(|parity| parity == own.parity())
                        && let Some(next) = shape.resolve(there)
                        && joins(own, dir, word(next))
                    {
                        visit(here, if shape.contains(there) { there } else { shape.pos(next) });
                    }
                }
            }
        }
        if !(board.links.is_empty() && board.stairs.is_empty()) {
            each_leap(board, area, &mut visit);
        }
    }
}

#[inline(never)]
fn each_leap(board: &Board, area: Area, visit: &mut dyn FnMut(Pos, Pos)) {
    let shape = &board.shape;
    for y in 0..area.height {
        let first = shape.cell(area.corner().moved(0, y));
        for (cell, word) in (first..).zip(&board.words[first as usize..][..area.width as usize]) {
            if word.is_irregular() && word.is_open() {
                let returns = |&far: &Cell| board.links_to(cell).any(|back| back.far == far);
                let linked = board.links_from(cell).map(|link| link.far).filter(returns);
                for far in linked.chain(board.stairs.far_ends(shape, cell)) {
                    if board.words[far as usize].is_open() {
                        visit(shape.pos(cell), shape.pos(far));
                    }
                }
            }
        }
    }
}
