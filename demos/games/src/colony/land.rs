//! The colony's two floors, and how a seed makes them: a village over a mine, and outposts round it.

use fastrand::Rng;
use gridway::{Grid, Pos};
use serde::Deserialize;

use super::tile::{Good, Tile};
use crate::{Cell, Result};

/// The columns of each floor.
pub const WIDTH: i32 = 120;
/// The rows of each floor.
pub const HEIGHT: i32 = 90;
/// The floor of the mine.
pub const MINE: i32 = 0;
/// The floor under the sky.
pub const SURFACE: i32 = 1;

/// The village's storehouse, and then the outposts'.
const STORES: [Cell; 5] = [[60, 45], [17, 16], [103, 16], [17, 74], [103, 74]];
/// The first two are the village's.
const STAIRS: [Cell; 6] = [[42, 56], [78, 33], [34, 14], [86, 78], [14, 58], [106, 32]];
const VILLAGE_SOURCES: [(Good, Cell); 6] = [
    (Good::Timber, [38, 31]),
    (Good::Timber, [82, 59]),
    (Good::Stone, [40, 36]),
    (Good::Stone, [80, 54]),
    (Good::Crystal, [60, 30]),
    (Good::Crystal, [60, 61]),
];
const OUTPOST_SOURCES: [(Good, Cell); 8] = [
    (Good::Timber, [8, 38]),
    (Good::Timber, [112, 52]),
    (Good::Timber, [66, 8]),
    (Good::Timber, [54, 82]),
    (Good::Stone, [14, 18]),
    (Good::Stone, [106, 72]),
    (Good::Stone, [98, 12]),
    (Good::Stone, [22, 78]),
];
const HOUSES: [Cell; 6] = [[52, 29], [65, 28], [40, 44], [80, 46], [55, 61], [68, 62]];
/// Each is a line of corners. No tunnel leads to a geode.
const TUNNELS: [&[Cell]; 5] = [
    &[[42, 56], [42, 45], [78, 45], [78, 33]],
    &[[40, 45], [40, 14], [14, 14], [14, 78], [22, 78]],
    &[[80, 45], [80, 76], [106, 76], [106, 12], [98, 12]],
    &[[14, 56], [42, 56]],
    &[[78, 33], [106, 33]],
];

/// The cells between two corners, on one floor.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Area {
    /// Any two opposite corners.
    pub corners: [Cell; 2],
    /// [`MINE`] or [`SURFACE`].
    pub floor: i32,
}

impl Area {
    fn around([x, y]: Cell, [across, down]: [i32; 2], floor: i32) -> Self {
        Self { corners: [[x - across, y - down], [x + across, y + down]], floor }
    }

    /// Those that are on the map, by rows.
    pub(super) fn cells(self) -> impl Iterator<Item = Pos> {
        let [[x0, y0], [x1, y1]] = self.corners;
        let columns = x0.min(x1).max(0)..=x0.max(x1).min(WIDTH - 1);
        let rows = y0.min(y1).max(0)..=y0.max(y1).min(HEIGHT - 1);
        rows.flat_map(move |y| columns.clone().map(move |x| Pos::new(x, y).on_floor(self.floor)))
    }

    pub(super) fn has_on_rim(self, at: Pos) -> bool {
        self.corners.iter().any(|&[x, y]| at.x == x || at.y == y)
    }
}

/// Where one good is picked up.
pub(super) struct Source {
    pub good: Good,
    pub cells: Vec<Pos>,
    /// Worked only when the village alone would be too crowded.
    pub outpost: bool,
}

pub(super) struct Land {
    pub grid: Grid,
    /// By floors and rows.
    pub tiles: Vec<Tile>,
    /// The cells of every store, the village's first.
    pub stores: Vec<Pos>,
    pub sources: Vec<Source>,
}

impl Land {
    pub fn generate(rng: &mut Rng) -> Result<Self> {
        let mut plan = Plan::default();
        plan.grow_woods(rng);
        plan.dig_mine(rng);
        for at in HOUSES {
            plan.build_house(at, [3, 2], 0);
        }
        for at in STAIRS {
            plan.build_house(at, [4, 4], 1);
            plan.fill(Area::around(at, [4, 4], MINE), Tile::Ground);
            for floor in [MINE, SURFACE] {
                plan.fill(Area::around(at, [1, 1], floor), Tile::Stairs);
            }
        }
        let stores = STORES.map(|at| {
            plan.build_house(at, [8, 6], 1);
            plan.fill(Area::around(at, [4, 2], SURFACE), Tile::Store)
        });
        let village = VILLAGE_SOURCES.map(|(good, at)| plan.open_source(good, at, false));
        let outposts = OUTPOST_SOURCES.map(|(good, at)| plan.open_source(good, at, true));

        let builder = Grid::builder().floors(2).profile(Tile::profile());
        Ok(Self {
            grid: builder.from_terrain(WIDTH as u32, plan.0.iter().map(|tile| tile.mark()))?,
            tiles: plan.0,
            stores: stores.concat(),
            sources: village.into_iter().chain(outposts).collect(),
        })
    }

    pub fn at(&self, at: Pos) -> Tile {
        self.tiles[index(at)]
    }

    pub fn set(&mut self, at: Pos, tile: Tile) -> Result<()> {
        self.grid.set(at, tile.mark())?;
        self.tiles[index(at)] = tile;
        Ok(())
    }
}

fn index(at: Pos) -> usize {
    ((at.z * HEIGHT + at.y) * WIDTH + at.x) as usize
}

/// The tiles, before there is a grid of them.
struct Plan(Vec<Tile>);

impl Default for Plan {
    fn default() -> Self {
        Self([Tile::Rock, Tile::Ground].map(|tile| vec![tile; (WIDTH * HEIGHT) as usize]).concat())
    }
}

impl Plan {
    /// Gives the cells that it filled.
    fn fill(&mut self, area: Area, tile: Tile) -> Vec<Pos> {
        area.cells().inspect(|&at| self.0[index(at)] = tile).collect()
    }

    /// A disc with a ragged edge.
    fn blot(&mut self, middle: Pos, radius: i32, tile: Tile, rng: &mut Rng) {
        for at in Area::around(middle.into(), [radius; 2], middle.z).cells() {
            let square = (at.x - middle.x).pow(2) + (at.y - middle.y).pow(2);
            if square <= radius * radius - rng.i32(0..=radius) {
                self.0[index(at)] = tile;
            }
        }
    }

    fn grow_woods(&mut self, rng: &mut Rng) {
        for (tile, count, radii) in [(Tile::Water, 12, 3..6), (Tile::Tree, 70, 1..4)] {
            for _ in 0..count {
                let at = Pos::new(rng.i32(0..WIDTH), rng.i32(0..HEIGHT)).on_floor(SURFACE);
                self.blot(at, rng.i32(radii.clone()), tile, rng);
            }
        }
    }

    fn dig_mine(&mut self, rng: &mut Rng) {
        for leg in TUNNELS.iter().flat_map(|tunnel| tunnel.windows(2)) {
            for at in (Area { corners: [leg[0], leg[1]], floor: MINE }).cells() {
                self.blot(at, if rng.u8(..9) == 0 { 4 } else { 3 }, Tile::Ground, rng);
            }
        }
    }

    /// A house in a clearing, with doors that reach `door` cells from the middle of each side.
    fn build_house(&mut self, at: Cell, [across, down]: [i32; 2], door: i32) {
        self.fill(Area::around(at, [across + 3, down + 3], SURFACE), Tile::Ground);
        self.fill(Area::around(at, [across, down], SURFACE), Tile::Wall);
        self.fill(Area::around(at, [across, door], SURFACE), Tile::Door);
        self.fill(Area::around(at, [door, down], SURFACE), Tile::Door);
        self.fill(Area::around(at, [across - 1, down - 1], SURFACE), Tile::Boards);
    }

    fn open_source(&mut self, good: Good, at: Cell, outpost: bool) -> Source {
        let floor = if good == Good::Timber { SURFACE } else { MINE };
        let margin = if good == Good::Crystal { [5, 3] } else { [6, 5] };
        self.fill(Area::around(at, margin, floor), Tile::Ground);
        Source { good, cells: self.fill(Area::around(at, [3, 1], floor), good.tile()), outpost }
    }
}
