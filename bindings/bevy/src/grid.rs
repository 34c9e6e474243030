//! A grid as a component, and where its cells lie in the world.

use std::ops::{Deref, DerefMut};

use bevy_ecs::prelude::*;
use bevy_math::{Affine3A, Mat3, Vec2, Vec3};
use gridway::{Grid, Layout, Pos};

use crate::crowd::NavCrowd;

/// A map for agents. Ask it and edit it as any [`Grid`], or insert another in its place.
#[derive(Component, Clone, Debug)]
#[require(GridSpace, NavCrowd)]
pub struct NavGrid(pub Grid);

impl Deref for NavGrid {
    type Target = Grid;

    fn deref(&self) -> &Grid {
        &self.0
    }
}

impl DerefMut for NavGrid {
    fn deref_mut(&mut self) -> &mut Grid {
        &mut self.0
    }
}

/// Where a grid lies in the space of its agents' `Transform`s. By default a cell is 1 × 1 on the screen.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct GridSpace {
    /// From columns, rows and floors.
    to_world: Affine3A,
    to_grid: Affine3A,
}

impl GridSpace {
    /// For a 2D game: rows go down the screen from the origin. A negative height makes them go up.
    pub fn xy(cell_size: Vec2) -> Self {
        Self::from_axes(Vec3::X * cell_size.x, Vec3::NEG_Y * cell_size.y, Vec3::Z)
    }

    /// For a 3D game: rows go along z, and floors up.
    pub fn xz(cell_size: Vec2, floor_height: f32) -> Self {
        Self::from_axes(Vec3::X * cell_size.x, Vec3::Z * cell_size.y, Vec3::Y * floor_height)
    }

    /// For any other view, such as an isometric one: the vectors along a cell's width and its height,
    /// and from one floor to the next. They must not lie in one plane.
    pub fn from_axes(across: Vec3, down: Vec3, up: Vec3) -> Self {
        Self::new(Affine3A::from_mat3(Mat3::from_cols(across, down, up)))
    }

    /// Puts the top left corner of the cell (0, 0) at this point.
    #[must_use]
    pub fn at(self, corner: Vec3) -> Self {
        Self::new(Affine3A { translation: corner.into(), ..self.to_world })
    }

    /// The centre of a cell.
    pub fn center(&self, layout: Layout, cell: impl Into<Pos>) -> Vec3 {
        let cell = cell.into();
        self.point(layout.center(cell, (1.0, 1.0)), cell.z)
    }

    /// A cell's four or six corners.
    pub fn corners(&self, layout: Layout, cell: impl Into<Pos>) -> Vec<Vec3> {
        let cell = cell.into();
        layout.polygon(cell, (1.0, 1.0)).into_iter().map(|at| self.point(at, cell.z)).collect()
    }

    /// The cell that holds a point, on the nearest floor. It may be off the map.
    pub fn cell_at(&self, layout: Layout, point: Vec3) -> Pos {
        let Vec3 { x, y, z } = self.to_grid.transform_point3(point);
        layout.cell_at((x.into(), y.into()), (1.0, 1.0)).on_floor(z.round() as i32)
    }

    /// The length of a move in cells, or `None` if it is longer than a step: a link, or round a wrap.
    pub(crate) fn step_length(&self, from: Vec3, to: Vec3) -> Option<f32> {
        let step = self.to_grid.transform_vector3(to - from);
        (step.abs().max_element() < 1.5).then(|| step.length())
    }

    fn new(to_world: Affine3A) -> Self {
        Self { to_world, to_grid: to_world.inverse() }
    }

    fn point(&self, (x, y): (f64, f64), floor: i32) -> Vec3 {
        self.to_world.transform_point3(Vec3::new(x as f32, y as f32, floor as f32))
    }
}

impl Default for GridSpace {
    fn default() -> Self {
        Self::xy(Vec2::ONE)
    }
}
