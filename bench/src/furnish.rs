//! Seeded copies of a map with what games put in theirs: doors, mud, fences and links.

use std::collections::HashSet;

use fastrand::Rng;
use gridway::Pos;

use crate::baseline::{DIAGONAL, STRAIGHT};
use crate::board::{Board, PricedLink, WALL};

/// For each 100,000 open cells: 200 doors, 20 patches of mud, 200 fences and 50 ladders.
pub fn lived_in(board: &Board) -> Board {
    let mut decorator = Decorator::new(board, "lived in");
    let open = decorator.open.len();
    let share = |per_100k: usize| (per_100k * open).div_ceil(100_000);
    (0..share(200)).for_each(|_| decorator.door());
    (0..share(20)).for_each(|_| decorator.mud());
    (0..share(200)).for_each(|_| decorator.fence());
    (0..share(50)).for_each(|_| decorator.ladder());
    decorator.board
}

/// One door, one patch of mud, one fence and one ladder.
pub fn one_of_each(board: &Board) -> Board {
    let mut decorator = Decorator::new(board, "one of each");
    decorator.door();
    decorator.mud();
    while decorator.board.fences.is_empty() {
        decorator.fence();
    }
    while decorator.board.links.is_empty() {
        decorator.ladder();
    }
    decorator.board
}

/// A hundred links at price 5 between random open cells.
pub fn portals(board: &Board) -> Board {
    let Decorator { mut board, mut open, mut rng, .. } = Decorator::new(board, "portals");
    rng.shuffle(&mut open);
    let link = |ends: &[Pos]| PricedLink { from: ends[0], to: ends[1], price: 5 };
    board.links = open.chunks_exact(2).take(100).map(link).collect();
    board
}

/// The least whole price at which a link saves nothing with 8 moves.
fn fair_price(a: Pos, b: Pos) -> u32 {
    let (dx, dy) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
    (dx.min(dy) * DIAGONAL + dx.abs_diff(dy) * STRAIGHT).div_ceil(STRAIGHT)
}

/// Adds things at random open cells. A fence or ladder that would end in a wall is left out.
struct Decorator {
    board: Board,
    open: Vec<Pos>,
    linked: HashSet<Pos>,
    rng: Rng,
}

impl Decorator {
    fn new(board: &Board, style: &str) -> Decorator {
        let name = format!("{}, {style}", board.name);
        Decorator {
            board: Board { name, as_published: false, ..board.clone() },
            open: board.cells().filter(|&at| board.price(at) != WALL).collect(),
            linked: HashSet::new(),
            rng: Rng::with_seed(1),
        }
    }

    fn any_open(&mut self) -> Pos {
        self.open[self.rng.usize(..self.open.len())]
    }

    fn door(&mut self) {
        let at = self.any_open();
        self.board.set(at, 3);
    }

    /// A disc of radius 2 to 8, at price 2 or 4.
    fn mud(&mut self) {
        let (centre, radius, price) = (self.any_open(), self.rng.i32(2..=8), 2 << self.rng.u8(..2));
        for dy in -radius..=radius {
            for dx in -radius..=radius {
                let at = Pos::new(centre.x + dx, centre.y + dy);
                if dx * dx + dy * dy <= radius * radius && self.board.price(at) != WALL {
                    self.board.set(at, price);
                }
            }
        }
    }

    fn fence(&mut self) {
        let (at, down) = (self.any_open(), self.rng.i32(0..2));
        let beside = Pos::new(at.x + 1 - down, at.y + down);
        if self.board.price(beside) != WALL {
            self.board.fences.push([at, beside]);
        }
    }

    /// A link each way, up to 12 cells long.
    fn ladder(&mut self) {
        let a = self.any_open();
        let b = Pos::new(a.x + self.rng.i32(2..=12), a.y + self.rng.i32(-12..=12));
        if self.board.price(b) != WALL && !self.linked.contains(&a) && !self.linked.contains(&b) {
            self.linked.extend([a, b]);
            let link = |(from, to)| PricedLink { from, to, price: fair_price(a, b) };
            self.board.links.extend([(a, b), (b, a)].map(link));
        }
    }
}
