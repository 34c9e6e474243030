//! Random maps in the shapes that games have: scattered walls, rooms, caves, blocks and mazes.

use super::super::reference::{Cell, World, moved};
use super::Dice;

fn filled(width: i32, height: i32, terrain: char) -> World {
    World::new(vec![terrain.to_string().repeat(width as usize); height as usize])
}

pub fn any_cell(dice: &mut Dice, world: &World) -> Cell {
    let cell =
        moved(world.origin, dice.roll(0, world.width() - 1), dice.roll(0, world.height() - 1));
    cell.on_floor(if world.floors > 1 { dice.roll(0, world.floors - 1) } else { 0 })
}

/// A map of `.` and `#`.
pub fn walls(dice: &mut Dice, width: i32, height: i32) -> World {
    let mut world = filled(width, height, '.');
    match dice.roll(0, 5) {
        0 => rooms(dice, &mut world),
        1 => caves(dice, &mut world),
        2 => patches(dice, &mut world, &['#']),
        3 => maze(dice, &mut world),
        _ => {
            let percent = dice.pick(&[0, 1, 3, 10, 20, 35]);
            scatter(dice, &mut world, percent, &['#']);
        }
    }
    world
}

pub fn scatter(dice: &mut Dice, world: &mut World, percent: i32, terrains: &[char]) {
    for cell in world.cells() {
        if dice.chance(percent) {
            world.set(cell, dice.pick(terrains));
        }
    }
}

/// Paints rectangles over the open ground.
pub fn patches(dice: &mut Dice, world: &mut World, terrains: &[char]) {
    for _ in 0..dice.roll(1, (world.width() + world.height()) / 3 + 1) {
        let corner = any_cell(dice, world);
        let (width, height) =
            (dice.roll(1, world.width() / 4 + 1), dice.roll(1, world.height() / 4 + 1));
        let terrain = dice.pick(terrains);
        for i in 0..width * height {
            let cell = world.on_map(moved(corner, i % width, i / width));
            if let Some(cell) = cell.filter(|&cell| world.terrain(cell) != '#') {
                world.set(cell, terrain);
            }
        }
    }
}

fn rooms(dice: &mut Dice, world: &mut World) {
    let (pitch, door) = (dice.roll(3, 17), dice.roll(1, 3));
    for cell in world.cells().filter(|cell| cell.x % pitch == 0 || cell.y % pitch == 0) {
        world.set(cell, '#');
    }
    for post in world.cells().filter(|cell| cell.x % pitch == 0 && cell.y % pitch == 0) {
        for (dx, dy) in [(1, 0), (0, 1)] {
            let at = dice.roll(1, pitch - 1);
            let width = if dice.chance(80) { door } else { 0 };
            for along in at..at + width {
                if let Some(cell) = world.on_map(moved(post, dx * along, dy * along)) {
                    world.set(cell, '.');
                }
            }
        }
    }
}

/// Noise, smoothed by giving each cell the terrain of most of the nine round it.
fn caves(dice: &mut Dice, world: &mut World) {
    scatter(dice, world, 42, &['#']);
    for _ in 0..dice.roll(1, 3) {
        let before = world.clone();
        for middle in before.cells() {
            let around = (0..9).filter_map(|i| before.on_map(moved(middle, i % 3 - 1, i / 3 - 1)));
            let walls = around.filter(|&cell| before.terrain(cell) == '#').count();
            world.set(middle, if walls >= 5 { '#' } else { '.' });
        }
    }
}

/// Posts in rows, each with one wall leading off it.
fn maze(dice: &mut Dice, world: &mut World) {
    let pitch = dice.roll(2, 6);
    for post in world.cells().filter(|cell| cell.x % pitch == 1 && cell.y % pitch == 1) {
        let (dx, dy) = dice.pick(&[(1, 0), (-1, 0), (0, 1), (0, -1)]);
        for along in 0..pitch {
            if let Some(cell) = world.on_map(moved(post, dx * along, dy * along)) {
                world.set(cell, '#');
            }
        }
    }
}

/// Raises and sinks rectangles, a few of them a long way.
pub fn hills(dice: &mut Dice, world: &mut World) {
    for _ in 0..dice.roll(1, 12) {
        let (corner, side, rise) = (any_cell(dice, world), dice.roll(1, 5), rise(dice));
        for i in 0..side * side {
            if let Some(cell) = world.on_map(moved(corner, i % side, i / side)) {
                world
                    .elevations
                    .insert(cell, (world.elevation(cell) + rise).clamp(-30_000, 30_000));
            }
        }
    }
}

pub fn rise(dice: &mut Dice) -> i32 {
    if dice.chance(3) { dice.pick(&[-30_000, 30_000]) } else { dice.roll(-2, 3) }
}
