//! Tests of lines, sight, the shapes of paths and the questions for game AI, each against a naive
//! reference.

mod any_angle;
mod gliding;
mod tables;
mod ties;
mod view;

use fastrand::Rng;

use crate::{
    Corners, Fence, Grid, GridBuilder, Layout, Link, Moves, Pos, Profile, ProfileId, Wrap,
};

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

/// The size of a cell, where cells that share a side are 1 apart.
fn cell_size(layout: Layout) -> (f64, f64) {
    let tall = 2.0 / 3f64.sqrt();
    match layout {
        Layout::Square => (1.0, 1.0),
        Layout::OddR | Layout::EvenR => (1.0, tall),
        Layout::OddQ | Layout::EvenQ => (tall, 1.0),
        _ => (2f64.sqrt(), 2f64.sqrt()),
    }
}

fn centre(layout: Layout, pos: Pos) -> (f64, f64) {
    layout.center(pos, cell_size(layout))
}

/// A map with a mixture of rules and, if `posed`, perhaps of those that depend on more than a position.
fn any_world(rng: &mut Rng, posed: bool) -> Grid {
    let (mut grid, mut profile) = (any_map(rng, 16, &[0, 8, 20]), Profile::new());
    if !grid.layout().is_hex() && rng.bool() {
        let corners =
            rng.choice([Corners::Avoid, Corners::Avoid, Corners::Cut, Corners::Squeeze]).unwrap();
        profile = profile
            .moves(Moves::Eight)
            .corners(corners)
            .diagonal(rng.choice([1.0, 1.4, 2.0]).unwrap());
    }
    profile = match rng.u8(..12) {
        0 if posed => profile.rotation(0.5),
        1 if posed => profile.max_rotation(1),
        2 if posed && !grid.layout().is_hex() => profile.alternating(),
        3 => profile.free('2'),
        4 => profile.uphill(1).climb(1),
        _ => profile,
    };
    grid.update_profile(ProfileId::DEFAULT, profile).unwrap();
    for _ in 0..rng.choice([0, 0, 30]).unwrap() {
        grid.set(any_cell(rng, &grid), rng.choice(['2', '3']).unwrap()).unwrap();
        grid.set_elevation(any_cell(rng, &grid), rng.i32(0..3)).unwrap();
    }
    let fences = rng.choice([0, 0, 10]).unwrap();
    add_fences(rng, &mut grid, fences);
    for _ in 0..rng.choice([0, 0, 3]).unwrap() {
        let (from, to) = (any_cell(rng, &grid), any_cell(rng, &grid));
        if grid.open_steps(from, to, ProfileId::DEFAULT).unwrap() > 2 {
            grid.add_link(Link::new(from, to, rng.i32(1..5))).unwrap();
        }
    }
    if rng.u8(..4) == 0 {
        grid.prepare(ProfileId::DEFAULT).unwrap();
    }
    grid
}
