//! Seeded square maps, for the rows that need no file.

use fastrand::Rng;
use gridway::Pos;

use crate::board::{Board, WALL};

pub fn open_ground(side: i32) -> Board {
    Board::from_fn("open ground".into(), side, side, |_| 1)
}

/// Square rooms, `pitch` apart, with a door somewhere in each wall.
pub fn rooms(side: i32, pitch: i32, rng: &mut Rng) -> Board {
    let floor = |at: Pos| u8::from(at.x % pitch != 0 && at.y % pitch != 0);
    let mut board = Board::from_fn("rooms".into(), side, side, floor);
    for corner in board.cells().filter(|at| at.x % pitch == 0 && at.y % pitch == 0) {
        board.set(Pos::new(corner.x + rng.i32(1..pitch), corner.y), 1);
        board.set(Pos::new(corner.x, corner.y + rng.i32(1..pitch)), 1);
    }
    board
}

/// Corridors one cell wide that join the cells with even coordinates, dug depth first.
pub fn maze(side: i32, rng: &mut Rng) -> Board {
    let mut board = Board::from_fn("maze".into(), side, side, |_| WALL);
    let mut trail = vec![Pos::new(0, 0)];
    while let Some(&at) = trail.last() {
        board.set(at, 1);
        let around = [(2, 0), (-2, 0), (0, 2), (0, -2)].map(|(x, y)| Pos::new(at.x + x, at.y + y));
        let inside = |to: &Pos| (0..side).contains(&to.x) && (0..side).contains(&to.y);
        let undug = around.into_iter().filter(inside).filter(|&to| board.price(to) == WALL);
        match rng.choice(undug.collect::<Vec<_>>()) {
            Some(to) => {
                board.set(Pos::new(at.x.midpoint(to.x), at.y.midpoint(to.y)), 1);
                trail.push(to);
            }
            None => _ = trail.pop(),
        }
    }
    board
}

/// Smooth values from 0 to 1, which are random at points `period` apart.
pub fn noise(side: i32, period: i32, rng: &mut Rng) -> impl Fn(Pos) -> f64 + use<> {
    let points = side / period + 2;
    let values: Vec<f64> = (0..points * points).map(|_| rng.f64()).collect();
    move |at| {
        let between = |a: f64, b: f64, along: i32| {
            let t = f64::from(along % period) / f64::from(period);
            a + (b - a) * t * t * (3.0 - 2.0 * t)
        };
        let value = |dx, dy| values[((at.y / period + dy) * points + at.x / period + dx) as usize];
        let row = |dy| between(value(0, dy), value(1, dy), at.x);
        between(row(0), row(1), at.y)
    }
}
