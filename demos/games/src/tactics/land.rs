//! The battlefield, and how a seed makes one: a river, its bridges, hills, woods, peaks and ruins.

use fastrand::Rng;
use gridway::{Grid, Pos, ProfileId};

use super::class::{Class, Ground};
use crate::Result;

pub(super) const WIDTH: i32 = 12;
pub(super) const HEIGHT: i32 = 11;
/// Most places for a hill are taken by the river or a camp.
const HILL_TRIES: u32 = 30;

pub(super) struct Land {
    pub grid: Grid,
    /// By rows.
    pub ground: Vec<Vec<Ground>>,
    /// By rows.
    pub levels: Vec<Vec<i32>>,
    profiles: Vec<ProfileId>,
}

impl Land {
    pub fn new(ground: Vec<Vec<Ground>>) -> Result<Self> {
        let marks = ground.iter().flatten().map(|ground| ground.mark());
        let mut grid = Grid::from_terrain(ground[0].len() as u32, marks)?;
        let profiles = Class::ALL.iter().map(|class| grid.add_profile(class.profile()));
        let profiles = profiles.collect::<gridway::Result<_>>()?;
        let levels = vec![vec![0; ground[0].len()]; ground.len()];
        Ok(Self { grid, ground, levels, profiles })
    }

    /// Leaves plain ground on and beside `camps`, and every class a way between any two of them.
    pub fn generate(rng: &mut Rng, camps: &[Pos]) -> Result<Self> {
        let mut land = Self::new(river(rng))?;
        // Each half of the field gets the same amount of everything.
        for rows in [1..HEIGHT / 2, HEIGHT / 2 + 1..HEIGHT - 1] {
            for columns in [0..WIDTH / 2 - 1, WIDTH / 2..WIDTH - 1] {
                for _ in 0..HILL_TRIES {
                    let corner = Pos::new(rng.i32(columns.clone()), rng.i32(rows.clone()));
                    if land.raise_hill(&hill(corner, rng), camps)? {
                        break;
                    }
                }
            }
            let patches = [(Ground::Mountain, 4, 2), (Ground::Wall, 3, 2), (Ground::Forest, 4, 5)];
            for (ground, count, size) in patches {
                for _ in 0..count {
                    let mut at = Pos::new(rng.i32(0..WIDTH), rng.i32(rows.clone()));
                    for _ in 0..size {
                        if land.grid.contains(at)
                            && !camps
                                .iter()
                                .any(|camp| camp.y == at.y && (camp.x - at.x).abs() <= 1)
                        {
                            land.cover_plain(at, ground)?;
                        }
                        let (dx, dy) = [(1, 0), (-1, 0), (0, 1), (0, -1)][rng.u8(..4) as usize];
                        at = Pos::new(at.x + dx, at.y + dy);
                    }
                }
            }
        }
        Ok(land)
    }

    pub fn profile(&self, class: Class) -> ProfileId {
        self.profiles[class as usize]
    }

    pub fn at(&self, at: Pos) -> Ground {
        self.ground[at.y as usize][at.x as usize]
    }

    pub fn level(&self, at: Pos) -> i32 {
        self.levels[at.y as usize][at.x as usize]
    }

    pub fn set_level(&mut self, at: Pos, level: i32) -> Result<()> {
        self.grid.set_elevation(at, level)?;
        self.levels[at.y as usize][at.x as usize] = level;
        Ok(())
    }

    /// Raises a hill on flat plain, if its top fits there and a knight can still go everywhere.
    fn raise_hill(&mut self, hill: &[(Pos, i32)], camps: &[Pos]) -> Result<bool> {
        let fits = |&&(at, _): &&(Pos, i32)| {
            let flat = |at| self.at(at) == Ground::Plain && self.level(at) == 0;
            self.grid.contains(at) && flat(at) && !camps.contains(&at)
        };
        if hill.iter().any(|cell| cell.1 == 2 && !fits(&cell)) {
            return Ok(false);
        }
        let cells: Vec<(Pos, i32)> = hill.iter().filter(fits).copied().collect();
        cells.iter().try_for_each(|&(at, level)| self.set_level(at, level))?;
        let whole = self.grid.regions(self.profile(Class::Knight))? == 1;
        if !whole {
            cells.iter().try_for_each(|&(at, _)| self.set_level(at, 0))?;
        }
        Ok(whole)
    }

    /// Changes a plain, unless that would bar the way to a bridge, or cut the field in two for a
    /// knight, whom the most ground stops.
    fn cover_plain(&mut self, at: Pos, ground: Ground) -> Result<()> {
        let knight = self.profile(Class::Knight);
        let bridge =
            |y| self.grid.contains((at.x, y)) && self.at(Pos::new(at.x, y)) == Ground::Bridge;
        let by_bridge = ground != Ground::Forest && (at.y - 2..=at.y + 2).any(bridge);
        let on_hill = ground != Ground::Forest && self.level(at) > 0;
        if self.at(at) != Ground::Plain || by_bridge || on_hill {
            return Ok(());
        }
        self.grid.set(at, ground.mark())?;
        if self.grid.regions(knight)? == 1 {
            self.ground[at.y as usize][at.x as usize] = ground;
        } else {
            self.grid.set(at, Ground::Plain.mark())?;
        }
        Ok(())
    }
}

/// The cells and levels of a hill: a top of two by two, with slopes on two sides and cliffs on two.
fn hill(corner: Pos, rng: &mut Rng) -> Vec<(Pos, i32)> {
    let [west, north] = [(); 2].map(|()| i32::from(rng.bool()));
    let offsets = (-north..3 - north).flat_map(|dy| (-west..3 - west).map(move |dx| (dx, dy)));
    let level = |dx, dy| if (0..2).contains(&dx) && (0..2).contains(&dy) { 2 } else { 1 };
    offsets.map(|(dx, dy)| (Pos::new(corner.x + dx, corner.y + dy), level(dx, dy))).collect()
}

/// A plain with a river that winds from side to side, and runs straight under its three bridges.
fn river(rng: &mut Rng) -> Vec<Vec<Ground>> {
    let mut ground = vec![vec![Ground::Plain; WIDTH as usize]; HEIGHT as usize];
    let bridges = [rng.i32(1..=2), rng.i32(5..=6), rng.i32(9..=10)];
    let middle = HEIGHT / 2;
    let mut y = middle + rng.i32(-1..=1);
    let mut may_bend = false;
    for x in 0..WIDTH {
        let bridge = bridges.contains(&x);
        ground[y as usize][x as usize] = if bridge { Ground::Bridge } else { Ground::Water };
        let bends = may_bend && !bridge && rng.u8(..3) > 0;
        if bends {
            y = if y == middle { middle + [-1, 1][rng.u8(..2) as usize] } else { middle };
            ground[y as usize][x as usize] = Ground::Water;
        }
        may_bend = !bends;
    }
    ground
}
