//! Reads the slots that walls, fences and a question's closed cells block, a word at a time.

use crate::cells::Cells;
use crate::cells::area::Size;
use crate::cells::shape::Cell;
use crate::profile::board::Word;
use crate::profile::view::View;
use crate::types::pos::Pos;

/// What blocks a body.
#[derive(Clone, Copy)]
pub(crate) struct Obstacles<'a> {
    pub cells: &'a Cells,
    pub view: &'a View,
    /// The cells that the question closes, sorted.
    pub closed: &'a [Cell],
}

impl Obstacles<'_> {
    /// The slots that one row's own obstacles block for a narrow body. An odd row is also blocked
    /// wherever one beside it is.
    pub(super) fn word(&self, row: i32, index: i32) -> u64 {
        let (line, pitch) = (row >> 1, self.cells.shape.height + 1);
        let first = Pos::new(32 * index - 1, line % pitch - 1).on_floor(line / pitch);
        match row & 1 {
            _ if first.y < 0 => u64::MAX,
            0 => self.along(first),
            _ => self.below(first),
        }
    }

    /// The slots through 32 cells from `first`, and between each and the next.
    fn along(&self, first: Pos) -> u64 {
        let (start, cells) = self.stretch(first);
        let mut open = match self.view.size() {
            Size::ONE => {
                open_bits(&self.view.board.words[cells.start as usize..cells.end as usize])
            }
            _ => {
                let open = |cell| u64::from(self.view.ground(self.cells, cell).price != 0);
                cells.clone().rfold(0, |bits, cell| bits << 1 | open(cell))
            }
        } << cells.start.wrapping_sub(start);
        let closed = &self.closed[self.closed.partition_point(|&cell| cell < cells.start)..];
        for &cell in closed.iter().take_while(|&&cell| cell < cells.end) {
            open &= !(1 << cell.wrapping_sub(start));
        }
        let passable = open & open >> 1 & !self.fences(first, 1, 0);
        !(interleave(open) | interleave(passable) << 1)
    }

    /// The slots that the fences under those cells block, with their ends.
    fn below(&self, first: Pos) -> u64 {
        let fenced = self.fences(first, 0, 1);
        interleave(fenced) | interleave(fenced | fenced >> 1) << 1
    }

    /// A bit for each of 33 cells that is fenced, either way, from the cell at this offset from it.
    fn fences(&self, first: Pos, dx: i32, dy: i32) -> u64 {
        let (shape, mut bits) = (&self.cells.shape, 0);
        if self.cells.fences.is_empty() || first.y + dy >= shape.height {
            return 0;
        }
        let offset = (dx + dy * shape.width) as Cell;
        let (start, cells) = self.stretch(first);
        let nearby = |by: Cell| self.cells.fences.range((cells.start + by, 0)..(cells.end + by, 0));
        for (&(from, to), fence) in nearby(0).chain(nearby(offset)) {
            let near = from.min(to);
            if from.abs_diff(to) == offset
                && cells.contains(&near)
                && self.view.profile.heeds(&fence.kind)
            {
                bits |= 1 << near.wrapping_sub(start);
            }
        }
        bits
    }

    /// The index that `first` would have, and those of the 33 cells from it that are on the map.
    fn stretch(&self, first: Pos) -> (Cell, std::ops::Range<Cell>) {
        let shape = &self.cells.shape;
        let row = shape.cell(first.moved(-first.x, 0));
        let column = |x: i32| row + x.clamp(0, shape.width) as Cell;
        (row.wrapping_add_signed(first.x), column(first.x)..column(first.x + 33))
    }
}

/// The low 32 bits, moved to the even places.
fn interleave(bits: u64) -> u64 {
    let spread = |bits: u64, by: u32, mask: u64| (bits | bits << by) & mask;
    let bits = spread(bits & 0xFFFF_FFFF, 16, 0x0000_FFFF_0000_FFFF);
    let bits = spread(spread(bits, 8, 0x00FF_00FF_00FF_00FF), 4, 0x0F0F_0F0F_0F0F_0F0F);
    spread(spread(bits, 2, 0x3333_3333_3333_3333), 1, 0x5555_5555_5555_5555)
}

/// A bit for each of up to 40 open positions, by steps that the compiler turns into vector instructions.
fn open_bits(words: &[Word]) -> u64 {
    let mut bytes = [0u8; 40];
    bytes.iter_mut().zip(words).for_each(|(byte, word)| *byte = word.is_open().into());
    // The product gathers the low bit of each of eight bytes into the highest.
    let gather =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    bytes.as_chunks().0.iter().rfold(0, |bits, eight| bits << 8 | gather(eight))
}
