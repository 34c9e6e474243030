//! Building and digging. Each is an edit of the grid between two ticks, which the crowd notices
//! by itself.

use gridway::Pos;

use super::{Area, Colony, MINE, SURFACE, Tile, Work};
use crate::{Result, refuse};

impl Colony {
    /// What doing that to a box would take from the stores, in words, or why it cannot be done.
    pub fn quote(&self, work: Work, area: Area) -> Result<String> {
        let (price, good) = work.price();
        Ok(format!("{} {}", price * self.sites(work, area)?.len() as u32, good.name()))
    }

    /// Builds or digs in a box, and pays for it. A wall rises when nobody stands in its way.
    pub fn build(&mut self, work: Work, area: Area) -> Result<()> {
        let sites = self.sites(work, area)?;
        let (price, good) = work.price();
        self.stock[good as usize] -= price * sites.len() as u32;
        for at in sites {
            self.planned.remove(&at);
            match work {
                Work::Wall => self.planned.extend([at]),
                Work::Door => self.land.set(at, Tile::Door)?,
                Work::Dig => self.land.set(at, Tile::Ground)?,
                Work::Stairs => {
                    self.land.set(at.on_floor(MINE), Tile::Stairs)?;
                    self.land.set(at.on_floor(SURFACE), Tile::Stairs)?;
                }
            }
        }
        self.revision += 1;
        self.raise_walls()?;
        self.survey()
    }

    pub(super) fn raise_walls(&mut self) -> Result<()> {
        let free = self.planned.iter().copied().filter(|&at| self.crowd.unit_at(at).is_none());
        let free: Vec<Pos> = free.collect();
        if free.is_empty() {
            return Ok(());
        }
        for at in free {
            self.planned.remove(&at);
            self.land.set(at, Tile::Wall)?;
        }
        self.revision += 1;
        self.survey()
    }

    /// The cells of a box that the work would change, if there are any and the stores can pay.
    fn sites(&self, work: Work, area: Area) -> Result<Vec<Pos>> {
        self.land.grid.terrain(Pos::new(0, 0).on_floor(area.floor))?;
        let tile = |at: Pos| if self.planned.contains(&at) { Tile::Wall } else { self.land.at(at) };
        let sites = area.cells().filter(|&at| match work {
            Work::Stairs => {
                let ends = [MINE, SURFACE].map(|floor| tile(at.on_floor(floor)));
                ends != [Tile::Stairs; 2] && ends.into_iter().all(|end| work.suits(end))
            }
            _ => work.suits(tile(at)) && (work != Work::Wall || area.has_on_rim(at)),
        });
        let sites: Vec<Pos> = sites.collect();
        let (price, good) = work.price();
        let (cost, stock) = (price * sites.len() as u32, self.stock[good as usize]);
        if sites.is_empty() {
            return refuse(work.hint());
        }
        if cost > stock {
            return refuse(format!(
                "That takes {cost} {}, and there is only {stock}.",
                good.name()
            ));
        }
        Ok(sites)
    }
}
