//! Seeded random maps under every layout and rule.

use fastrand::Rng;

use crate::{Corners, Fence, Grid, Layout, Link, Moves, Pos, Profile, ProfileId, Wrap};

pub fn pick<T: Copy>(random: &mut Rng, items: &[T]) -> T {
    items[random.u32(..items.len() as u32) as usize]
}

pub fn cells(grid: &Grid) -> Vec<Pos> {
    let (origin, width, height) = (grid.origin(), grid.width() as i32, grid.height() as i32);
    let cell = |at: i32| {
        Pos::new(origin.x + at % width, origin.y + at / width % height)
            .on_floor(at / width / height)
    };
    (0..width * height * grid.floors() as i32).map(cell).collect()
}

fn terrain(random: &mut Rng) -> char {
    pick(random, &['#', '#', '3', '=', '=', 'f', '.', '.', '.', '.', '.', '.', '.', '.'])
}

/// A map with sides of 2 to twice `half`, and its profiles. With `large`, the last may be large.
pub fn scene(random: &mut Rng, half: u32, large: bool) -> (Grid, Vec<ProfileId>) {
    use Layout::*;
    let layout =
        pick(random, &[Square, Square, Square, Square, OddR, EvenQ, StaggeredOddR, StaggeredEvenQ]);
    let (width, height, floors) =
        (2 * random.u32(1..=half), 2 * random.u32(1..=half), pick(random, &[1, 1, 2]));
    let may_wrap = width.min(height) > 2 && (layout == Square || layout.is_hex());
    let wrap = if may_wrap {
        pick(random, &[Wrap::None, Wrap::None, Wrap::X, Wrap::Both])
    } else {
        Wrap::None
    };
    let profile = |random: &mut Rng| {
        let mut profile = Profile::new().stairs(['=']).cost('=', 1).climb(1).cost('f', 0.5);
        if !layout.is_hex() {
            profile = profile.moves(pick(random, &[Moves::Four, Moves::Eight]));
        }
        if random.u8(..4) == 0 {
            profile = profile.free('f');
        }
        profile.corners(pick(random, &[Corners::Avoid, Corners::Cut, Corners::Squeeze]))
    };
    let row = |_| (0..width).map(|_| terrain(random)).collect::<String>();
    let text = (0..height * floors).map(row).collect::<Vec<_>>().join("\n");
    let builder = Grid::builder().layout(layout).wrap(wrap).floors(floors).profile(profile(random));
    let mut grid = builder.origin((random.i32(-3..3), random.i32(-3..3))).from_text(&text).unwrap();
    let mut profiles = vec![ProfileId::DEFAULT, grid.add_profile(profile(random)).unwrap()];
    if large && layout == Square {
        let size = profile(random).size_xy(random.u32(1..4), random.u32(1..3)).cost('#', 2);
        profiles.push(grid.add_profile(size).unwrap());
    }
    for _ in 0..random.u32(..3 * half) {
        edit(random, &mut grid);
    }
    (grid, profiles)
}

pub fn edit(random: &mut Rng, grid: &mut Grid) {
    let cells = cells(grid);
    let (at, far) = (pick(random, &cells), pick(random, &cells));
    let near = Pos::new(at.x + random.i32(-1..=1), at.y + random.i32(-1..=1)).on_floor(at.z);
    // A fence or a link between the wrong cells is refused, which is one more thing to survive.
    _ = match random.u8(..6) {
        0 => grid.add_fence(Fence::new(at, near)),
        1 => grid.add_link(Link::new(at, pick(random, &[near, far]), random.u8(..3))),
        2 => grid.set_elevation(at, random.i32(0..3)),
        _ => grid.set(at, terrain(random)),
    };
}
