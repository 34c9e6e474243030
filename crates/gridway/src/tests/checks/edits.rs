//! Makes a script's edits on the grids and on the reference together.

use super::super::cases::Op;
use super::super::reference::{Cell, World, moved};
use super::chase::Chase;
use super::{Checked, Trial, convert};
use crate::{Edit, Grid, Link, Profile, Wrap};

impl Trial {
    fn on_grids(&mut self, mut edit: impl FnMut(&mut Grid) -> crate::Result<()>) -> Checked {
        Ok(self.grids.iter_mut().try_for_each(&mut edit)?)
    }

    /// An edit that must be refused just when `allowed` is false. Gives `allowed` back.
    fn attempt(
        &mut self,
        allowed: bool,
        edit: impl FnMut(&mut Grid) -> crate::Result<()>,
    ) -> Checked<bool> {
        let result = self.on_grids(edit);
        require!(result.is_ok() == allowed, "the edit gave {result:?}");
        Ok(allowed)
    }

    fn share_a_side(&self, from: Cell, to: Cell) -> bool {
        self.world.sides(from).any(|side| self.world.on_map(side) == Some(to))
    }

    pub(super) fn edit(&mut self, op: &Op) -> Checked {
        let profiles = self.profiles;
        match *op {
            Op::Set(cell, terrain) => {
                self.world.set(cell, terrain);
                self.on_grids(|grid| match terrain.to_digit(10) {
                    Some(price) => grid.set_price(cell, price),
                    None => grid.set(cell, terrain),
                })?;
            }
            Op::Fence(from, to, barrier) => {
                let fence = convert::fence(from, to, barrier);
                if self
                    .attempt(self.share_a_side(from, to), |grid| grid.add_fence(fence.clone()))?
                {
                    self.world.fences.insert((from, to), barrier);
                }
            }
            Op::Elevate(cell, elevation) => {
                self.world.elevations.insert(cell, elevation);
                self.on_grids(|grid| grid.set_elevation(cell, elevation))?;
            }
            Op::Surcharge(cell, more) => {
                self.world.surcharges.insert(cell, more);
                self.on_grids(|grid| grid.set_surcharge(cell, more))?;
            }
            Op::Fill(corners, terrain, elevation) => self.fill(corners, terrain, elevation)?,
            Op::Crop(corners, terrain) => self.crop(corners, terrain)?,
            Op::Unfence(from, to) if self.share_a_side(from, to) => {
                self.world.fences.remove(&(from, to));
                self.on_grids(|grid| grid.remove_fence(from, to))?;
            }
            Op::Link(from, to, cost, kind) if from != to => {
                self.world.links.insert((from, to), (cost, kind));
                let link = kind.into_iter().fold(Link::new(from, to, cost), Link::kind);
                self.on_grids(|grid| grid.add_link(link.clone()))?;
            }
            Op::Unlink(from, to) => {
                self.world.links.remove(&(from, to));
                self.on_grids(|grid| grid.remove_link(from, to))?;
            }
            Op::Wrap(wrap) => {
                let wrapped = World { wrap, ..self.world.clone() };
                if self.attempt(wrapped.can_wrap(), |grid| grid.set_wrap(wrap))? {
                    self.world = wrapped;
                }
            }
            Op::Reprice(unit, terrain, price) => {
                self.units[unit].prices.insert(terrain, price);
                let change = convert::priced(Profile::new(), (&terrain, &price));
                self.on_grids(|grid| grid.update_profile(profiles[unit], change.clone()))?;
            }
            Op::Replace(ref unit) => {
                self.units[1] = unit.clone();
                let profile = convert::profile(&self.world, unit);
                self.on_grids(|grid| grid.replace_profile(profiles[1], profile.clone()))?;
            }
            Op::Prepare(unit) => self.on_grids(|grid| grid.prepare(profiles[unit]).map(drop))?,
            Op::Begin(unit) => {
                let begun = self.grids.iter().map(|grid| grid.preparation(profiles[unit]));
                self.begun = begun.collect::<crate::Result<_>>()?;
            }
            Op::Install => {
                for (grid, preparation) in self.grids.iter_mut().zip(self.begun.drain(..)) {
                    grid.install(preparation.run())?;
                }
            }
            Op::Reload => {
                let bytes = self.grids[0].to_bytes()?;
                self.grids[1] = Grid::from_bytes(&bytes)?;
                require!(self.grids[1].to_bytes()? == bytes, "the copy saves other bytes");
            }
            Op::Chaser { at, no_reverse } => self.chase = Some(Chase::new(at, no_reverse)),
            Op::Unfence(..) | Op::Link(..) | Op::Ask(..) => {}
        }
        Ok(())
    }

    /// Paints a rectangle in one call, whose last edit is refused the first time.
    fn fill(&mut self, corners: [Cell; 2], terrain: char, elevation: i32) -> Checked {
        let (corner, width, height) = rectangle(corners);
        let cells: Vec<Cell> =
            (0..width * height).map(|i| moved(corner, i % width, i / width)).collect();
        let mut edits = vec![
            Edit::terrain(corner, convert::terrain(terrain)?).over(width as u32, height as u32),
        ];
        edits.extend(cells.iter().map(|&cell| Edit::elevation(cell, elevation)));
        let spoilt = [Edit::terrain(corner, '?'), Edit::elevation(corner, 30_001)];
        self.attempt(false, |grid| grid.edit(spoilt.clone()))?;
        self.on_grids(|grid| grid.edit(edits.clone()))?;
        for cell in cells {
            self.world.set(cell, terrain);
            self.world.elevations.insert(cell, elevation);
        }
        Ok(())
    }

    /// Crops every floor to a rectangle, and grows the map back with new cells.
    fn crop(&mut self, corners: [Cell; 2], terrain: char) -> Checked {
        let ((corner, width, height), fill) = (rectangle(corners), convert::terrain(terrain)?);
        let World { origin, wrap, .. } = self.world;
        let (columns, rows) = (self.world.width() as u32, self.world.height() as u32);
        self.on_grids(|grid| {
            grid.set_wrap(Wrap::None)?;
            grid.resize(corner.on_floor(0), width as u32, height as u32, '?')?;
            grid.resize(origin, columns, rows, &fill)?;
            grid.set_wrap(wrap)
        })?;
        let kept = |cell: &Cell| {
            (0..width).contains(&(cell.x - corner.x)) && (0..height).contains(&(cell.y - corner.y))
        };
        let world = &mut self.world;
        world.cells().filter(|cell| !kept(cell)).for_each(|cell| world.set(cell, terrain));
        world.elevations.retain(|cell, _| kept(cell));
        world.surcharges.retain(|cell, _| kept(cell));
        world.fences.retain(|(from, to), _| kept(from) && kept(to));
        world.links.retain(|(from, to), _| kept(from) && kept(to));
        Ok(())
    }
}

/// The top left cell, the width and the height of the rectangle between two corners.
fn rectangle([a, b]: [Cell; 2]) -> (Cell, i32, i32) {
    (
        Cell::new(a.x.min(b.x), a.y.min(b.y)).on_floor(a.z),
        (a.x - b.x).abs() + 1,
        (a.y - b.y).abs() + 1,
    )
}
