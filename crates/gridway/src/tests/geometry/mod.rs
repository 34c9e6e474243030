//! Tests of lines, sight, the shapes of paths and the questions for game AI, each against a naive
//! reference.

mod any_angle;
mod view;

use fastrand::Rng;

use crate::{Fence, Grid, GridBuilder, Layout, Pos, ProfileId, Wrap};

/// `GRIDWAY_ROUNDS` multiplies the number of seeds, for a longer run.
fn rounds(usual: u64) -> u64 {
    usual * std::env::var("GRIDWAY_ROUNDS").map_or(1, |times| times.parse().unwrap())
}

/// Open ground with walls at one of these percentages.
fn scatter(
    rng: &mut Rng,
    builder: GridBuilder,
    (width, height): (u32, u32),
    walls: &[u32],
) -> Grid {
    let walls = walls[rng.usize(..walls.len())];
    let cell = |at: u32| match (at % (width + 1) == width, rng.u32(..100) < walls) {
        (true, _) => '\n',
        (_, wall) => {
            if wall {
                '#'
            } else {
                '.'
            }
        }
    };
    builder.from_text(&String::from_iter((0..(width + 1) * height).map(cell))).unwrap()
}

fn cells(grid: &Grid) -> impl Iterator<Item = Pos> + use<> {
    let (width, height, origin) = (grid.width() as i32, grid.height() as i32, grid.origin());
    let cell = move |at: i32| {
        Pos::new(origin.x + at % width, origin.y + at / width % height)
            .on_floor(at / (width * height))
    };
    (0..width * height * grid.floors() as i32).map(cell)
}

fn any_cell(rng: &mut Rng, grid: &Grid) -> Pos {
    let count = cells(grid).count();
    cells(grid).nth(rng.usize(..count)).unwrap()
}

/// A map of any layout, wrap and origin.
fn any_map(rng: &mut Rng, longest: u32, walls: &[u32]) -> Grid {
    use Layout::*;
    loop {
        let layout = rng
            .choice([
                Square,
                Square,
                Square,
                OddR,
                EvenR,
                OddQ,
                EvenQ,
                StaggeredOddR,
                StaggeredEvenQ,
            ])
            .unwrap();
        let wrap =
            rng.choice([Wrap::None, Wrap::None, Wrap::None, Wrap::X, Wrap::Y, Wrap::Both]).unwrap();
        let (size, builder) = (
            (rng.u32(1..=longest), rng.u32(1..=longest)),
            Grid::builder().layout(layout).wrap(wrap),
        );
        let builder = builder.origin(rng.choice([(0, 0), (0, 0), (-7, 3), (4, -5)]).unwrap());
        if builder.clone().from_fn(size.0, size.1, |_| '.').is_ok() {
            return scatter(rng, builder, size, walls);
        }
    }
}

/// Adds fences, most of which stand both ways.
fn add_fences(rng: &mut Rng, grid: &mut Grid, count: usize) {
    for _ in 0..count {
        let from = any_cell(rng, grid);
        let near = Vec::from_iter(
            cells(grid).filter(|&to| grid.open_steps(from, to, ProfileId::DEFAULT) == Ok(1)),
        );
        if let Some(to) = rng.choice(near)
            && grid.add_fence(Fence::new(from, to)).is_ok()
            && rng.u8(..5) > 0
        {
            let back = Fence::new(to, from).clear(rng.u8(..8) == 0);
            grid.add_fence(if rng.u8(..8) == 0 { back.cost(1) } else { back }).unwrap();
        }
    }
}
