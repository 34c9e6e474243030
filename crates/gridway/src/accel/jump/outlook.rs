//! A byte for each position that says what a jump finds there, so that most steps of a slant read
//! nothing else. It gives much of the speed of JPS+ (Harabor and Grastien, 2014), and an edit mends
//! it in microseconds.
//!
//! Each direction has a bit. A straight one's is set if a scan that way may find a jump point. A
//! slant's is set if a slant that comes here must stop, or can go no further.

use super::irregular::Irregulars;
use crate::cells::shape::{Cell, SQUARE_DIRS};
use crate::profile::board::Board;

/// A scan that crosses a multiple of this may always find something, which bounds an edit's work.
const SEGMENT: usize = 512;

#[derive(Clone)]
pub(super) struct Outlook(pub Vec<u8>);

/// What decides a straight direction's bit, for one position and the next that way.
#[derive(Clone, Copy)]
struct Ahead {
    exits: u8,
    next_exits: u8,
    /// The next position's outlook together with its stops.
    beyond: u8,
}

impl Ahead {
    /// The next position is a jump point if it has an exit to one side and this one has not.
    #[inline(always)]
    fn bit(self, dir: usize) -> u8 {
        let sides = if dir < 2 { 0b1100 } else { 0b0011 };
        let forks = self.next_exits & !self.exits & sides != 0;
        self.exits & (self.beyond | u8::from(forks) << dir) & 1 << dir
    }
}

/// The bits of the slants: the diagonals with eight moves, and the columns with four.
fn slants(board: &Board) -> u8 {
    if board.dirs == 8 { 0b1111_0000 } else { 0b1100 }
}

impl Outlook {
    pub fn new(board: &Board, irregulars: &Irregulars) -> Self {
        let (width, height) = (board.shape.width as usize, board.shape.height as usize);
        let exits: Vec<u8> = board.words.iter().map(|word| word.exits()).collect();
        let mut stops: Vec<u8> = irregulars.all_stops().collect();
        stops.resize(exits.len(), 0);
        let halts = exits.iter().zip(&stops).map(|(exits, stops)| (!exits | stops) & slants(board));
        let mut bytes: Vec<u8> = halts.collect();
        let cut = |along: usize| if along.is_multiple_of(SEGMENT) { u8::MAX } else { 0 };
        for ((bytes, exits), stops) in
            bytes.chunks_mut(width).zip(exits.chunks(width)).zip(stops.chunks(width))
        {
            let (mut east, mut west) = (0, 0);
            for (x, back) in (1..width).zip((1..width).rev()) {
                let beyond = west | stops[x - 1] | cut(x);
                west = Ahead { exits: exits[x], next_exits: exits[x - 1], beyond }.bit(1);
                let beyond = east | stops[back] | cut(back);
                east = Ahead { exits: exits[back - 1], next_exits: exits[back], beyond }.bit(0);
                bytes[x] |= west;
                bytes[back - 1] |= east;
            }
        }
        let rows = if board.dirs == 8 { bytes.len() / width } else { 0 };
        let mut beyond = vec![0; width];
        for (dir, count) in
            [2, 3].into_iter().flat_map(|dir| (1..rows).map(move |count| (dir, count)))
        {
            let (row, next) =
                if dir == 3 { (count, count - 1) } else { (rows - count - 1, rows - count) };
            let ([row, next], cut) = (
                [row, next].map(|row| row * width..(row + 1) * width),
                cut(row.max(next) % height),
            );
            for ((beyond, byte), stops) in
                beyond.iter_mut().zip(&bytes[next.clone()]).zip(&stops[next.clone()])
            {
                *beyond = byte | stops | cut;
            }
            let pairs = exits[row.clone()].iter().zip(&exits[next]);
            for ((byte, (&exits, &next_exits)), &beyond) in
                bytes[row].iter_mut().zip(pairs).zip(&beyond)
            {
                *byte |= Ahead { exits, next_exits, beyond }.bit(dir);
            }
        }
        Self(bytes)
    }

    /// Follows a change to a position's exits or stops, back along each line for as far as it tells.
    pub fn mend(&mut self, board: &Board, irregulars: &Irregulars, cell: Cell) {
        let (shape, bytes) = (&board.shape, &mut self.0[..]);
        let exits = |at: usize| board.words[at].exits();
        let halts = (!exits(cell as usize) | irregulars.class(cell).stops) & slants(board);
        bytes[cell as usize] = bytes[cell as usize] & !slants(board) | halts;
        let pos = shape.pos(cell);
        for (dir, (dx, dy)) in SQUARE_DIRS.into_iter().enumerate().take(board.dirs / 2) {
            let (first, length) =
                if dir < 2 { (pos.x, shape.width) } else { (pos.y, shape.height) };
            let (mut along, mut at, stride) =
                (first, cell as usize, (dx + dy * shape.width) as isize);
            while (0..length).contains(&along) {
                let (next, mut bit) = (at.wrapping_add_signed(stride), 0);
                if exits(at) >> dir & 1 == 1 {
                    let cut = (along.max(along + dx + dy) as usize).is_multiple_of(SEGMENT);
                    let beyond =
                        bytes[next] | irregulars.class(next as Cell).stops | u8::from(cut) << dir;
                    bit = Ahead { exits: exits(at), next_exits: exits(next), beyond }.bit(dir);
                }
                if bytes[at] & 1 << dir == bit && along != first {
                    break;
                }
                bytes[at] = bytes[at] & !(1 << dir) | bit;
                (along, at) = (along - dx - dy, at.wrapping_add_signed(-stride));
            }
        }
    }
}
