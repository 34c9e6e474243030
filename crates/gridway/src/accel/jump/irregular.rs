//! The irregular positions of a board and their classes, kept through edits. A board without any
//! takes no memory for them.

use rustc_hash::FxHashMap;

use super::lines::{Lines, Plane};
use super::links::has_leaps;
use super::pruning::{Class, Neighbourhood, exits_by_walls};
use crate::cells::shape::{Cell, Shape};
use crate::profile::board::Board;
use crate::profile::tolls::NO_TOLLS;
use crate::types::pos::Pos;

#[derive(Clone)]
pub(super) struct Irregulars {
    /// The price of plain steps: the commonest, when the board was surveyed.
    pub base: u64,
    /// How many positions are irregular.
    pub count: usize,
    /// How many of them stairs or a link leave.
    pub leaping: usize,
    /// For each straight direction, the positions where a jump that way must stop.
    pub stops: [Lines; 4],
    /// Each position's index into `classes`, which is 0 unless it is irregular.
    numbers: Vec<u16>,
    classes: Vec<Class>,
    known: FxHashMap<Class, u16>,
}

/// The positions on the map among the nine round one.
pub(super) fn nine_round(shape: &Shape, centre: Pos) -> impl Iterator<Item = Pos> {
    let at = move |slot| Pos { x: centre.x + slot % 3 - 1, y: centre.y + slot / 3 - 1, ..centre };
    (0..9).map(at).filter(|&pos| shape.contains(pos))
}

impl Irregulars {
    /// None if more than `most` positions are irregular.
    pub fn survey(board: &Board, most: usize) -> Option<Self> {
        let mut irregulars = Self {
            base: commonest_price(board)?,
            count: 0,
            leaping: 0,
            stops: Default::default(),
            numbers: Vec::new(),
            classes: vec![Class::PLAIN, Class::UNPRUNED],
            known: FxHashMap::default(),
        };
        let shape = &board.shape;
        // Without tolls the nine words decide the class, and most positions are like many others.
        let mut seen: FxHashMap<[u32; 9], u16> = FxHashMap::default();
        for cell in irregulars.unusual_cells(board, most)? {
            for pos in nine_round(shape, shape.pos(cell)) {
                let cell = shape.cell(pos);
                if irregulars.is_irregular(cell) {
                    continue;
                }
                let word = board.words[cell as usize];
                let number = if word.is_irregular() || !board.tolls.is_empty() {
                    irregulars.classify(board, pos)
                } else {
                    let row = |slot| {
                        cell as usize + slot / 3 * shape.width as usize - shape.width as usize
                    };
                    let words = std::array::from_fn(|slot| board.words[row(slot) + slot % 3 - 1].0);
                    *seen.entry(words).or_insert_with(|| irregulars.classify(board, pos))
                };
                irregulars.assign(shape, pos, number);
            }
            if irregulars.count > most {
                return None;
            }
        }
        Some(irregulars)
    }

    #[inline(always)]
    pub fn class(&self, cell: Cell) -> &Class {
        &self.classes[self.numbers.get(cell as usize).map_or(0, |&number| number.into())]
    }

    #[inline(always)]
    pub fn is_irregular(&self, cell: Cell) -> bool {
        self.numbers.get(cell as usize).is_some_and(|&number| number != 0)
    }

    /// The directions in which each irregular position stops a jump, by cell; nothing if none does.
    pub fn all_stops(&self) -> impl Iterator<Item = u8> {
        self.numbers.iter().map(|&number| self.classes[usize::from(number)].stops)
    }

    /// Classifies these positions again, and lists in `altered` those whose stops changed. They must
    /// hold every position beside one whose steps have changed.
    pub fn review(
        &mut self,
        board: &Board,
        walls: &Plane,
        cells: &[Cell],
        altered: &mut Vec<Cell>,
    ) {
        let shape = &board.shape;
        let is_usual = |&cell: &Cell| {
            let pos = shape.pos(cell);
            let open = |dx, dy| !walls.has(Pos { x: pos.x + dx, y: pos.y + dy, ..pos });
            !self.is_irregular(cell) && self.is_usual(board, cell, exits_by_walls(board.dirs, open))
        };
        if cells.iter().all(is_usual) {
            return;
        }
        for &cell in cells {
            let (pos, stops) = (shape.pos(cell), self.class(cell).stops);
            let number = self.classify(board, pos);
            self.assign(shape, pos, number);
            altered.extend((self.class(cell).stops != stops).then_some(cell));
        }
    }

    /// Each step that is not plain starts or ends at a position that is not usual.
    #[inline(always)]
    fn is_usual(&self, board: &Board, cell: Cell, by_walls: u8) -> bool {
        let word = board.words[cell as usize];
        !word.is_open()
            || word.price() == self.base
                && word.exits() == by_walls
                && (board.tolls.is_empty() || *board.tolls.of(cell) == NO_TOLLS)
                && !(word.is_irregular() && has_leaps(board, cell))
    }

    fn unusual_cells(&self, board: &Board, most: usize) -> Option<Vec<Cell>> {
        let (width, height) = (board.shape.width as usize, board.shape.height as usize);
        // Three rows of openness, with a closed position at either end.
        let (mut open, mut exits) = ([0; 3].map(|_| vec![false; width + 2]), vec![0; width]);
        let mut unusual = Vec::new();
        for row in 0..board.words.len() / width {
            let y = row % height;
            open.rotate_left(1);
            for line in if y == 0 { 0..3 } else { 2..3 } {
                open[line].fill(false);
                if (1..=height).contains(&(y + line)) {
                    let words = &board.words[(row + line - 1) * width..][..width];
                    open[line][1..]
                        .iter_mut()
                        .zip(words)
                        .for_each(|(open, word)| *open = word.is_open());
                }
            }
            let lines = [0, 1, 2].map(|line| &open[line][..width + 2]);
            for (x, exits) in exits[..width].iter_mut().enumerate() {
                let open = |dx: i32, dy: i32| lines[(1 + dy) as usize][x + (1 + dx) as usize];
                *exits = exits_by_walls(board.dirs, open);
            }
            let cells = ((row * width) as Cell..).zip(&exits);
            let cells = cells.filter(|&(cell, &exits)| !self.is_usual(board, cell, exits));
            unusual.extend(cells.map(|(cell, _)| cell));
            if unusual.len() > most {
                return None;
            }
        }
        Some(unusual)
    }

    fn classify(&mut self, board: &Board, pos: Pos) -> u16 {
        let cell = board.shape.cell(pos);
        let word = board.words[cell as usize];
        if !word.is_open() {
            return 0;
        }
        let around = Neighbourhood::new(board, pos, self.base);
        let class = match has_leaps(board, cell) {
            true => around.class().with_leaps(),
            false if around.is_plain() && word.worth() == self.base => return 0,
            false => around.class(),
        };
        if let Some(&number) = self.known.get(&class) {
            return number;
        }
        // Once the numbers run out, a new class gets the one that is right for all.
        let Ok(number) = u16::try_from(self.classes.len()) else { return 1 };
        self.classes.push(class);
        self.known.insert(class, number);
        number
    }

    fn assign(&mut self, shape: &Shape, pos: Pos, number: u16) {
        if self.numbers.is_empty() {
            if number == 0 {
                return;
            }
            self.numbers = vec![0; shape.len()];
            self.stops = [0, 0, 1, 1].map(|axis| Lines::new(shape, axis, 0));
        }
        let old = std::mem::replace(&mut self.numbers[shape.cell(pos) as usize], number);
        self.count = self.count + usize::from(number != 0) - usize::from(old != 0);
        let [old, Class { stops, leaps, .. }] =
            [old, number].map(|number| self.classes[usize::from(number)]);
        self.leaping = self.leaping + usize::from(leaps) - usize::from(old.leaps);
        for (dir, lines) in self.stops.iter_mut().enumerate() {
            lines.set(dir / 2, pos, stops >> dir & 1 == 1);
        }
    }
}

/// The price of most open positions, if most have one (Boyer and Moore, 1981); none if it is free.
fn commonest_price(board: &Board) -> Option<u64> {
    let (mut leader, mut lead) = (board.price_range.most, 0);
    if board.price_range.least != leader {
        for price in board.words.iter().filter(|word| word.is_open()).map(|word| word.worth()) {
            leader = if lead == 0 { price } else { leader };
            lead += if price == leader { 1 } else { -1 };
        }
    }
    (leader != 0).then_some(leader)
}
