//! Draws grids and paths with Bevy's gizmos.

use bevy_app::{App, Plugin, PostUpdate};
use bevy_color::Color;
use bevy_ecs::prelude::*;
use bevy_gizmos::gizmos::Gizmos;
use gridway::{Pos, ProfileId};

use crate::agent::{AgentOf, AgentPath};
use crate::grid::{GridSpace, NavGrid};

/// Draws each [`DebugGrid`] and [`DebugPath`]. It needs Bevy's gizmos.
pub struct GridwayGizmoPlugin;

impl Plugin for GridwayGizmoPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(PostUpdate, (draw_grids, draw_paths).chain());
    }
}

/// On a grid: outlines its walls and its dear cells, and draws its fences and links.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct DebugGrid {
    /// Whose prices to show.
    pub profile: ProfileId,
    /// The floor to show.
    pub floor: i32,
    /// The colour of walls and fences.
    pub wall: Color,
    /// The colour of cells that cost more than 1.
    pub dear: Color,
    /// The colour of links.
    pub link: Color,
}

impl Default for DebugGrid {
    fn default() -> Self {
        Self {
            profile: ProfileId::DEFAULT,
            floor: 0,
            wall: Color::srgb(0.75, 0.78, 0.85),
            dear: Color::srgb(0.55, 0.4, 0.2),
            link: Color::srgb(0.7, 0.4, 1.0),
        }
    }
}

/// On an agent: draws the rest of its path in this colour.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct DebugPath(pub Color);

fn draw_grids(mut gizmos: Gizmos, grids: Query<(&NavGrid, &GridSpace, &DebugGrid)>) {
    for (grid, space, debug) in &grids {
        let (layout, origin) = (grid.layout(), grid.origin());
        for y in 0..grid.height() as i32 {
            for x in 0..grid.width() as i32 {
                let cell = Pos::new(origin.x + x, origin.y + y).on_floor(debug.floor);
                let color = match grid.price(cell, debug.profile) {
                    Ok(None) => debug.wall,
                    Ok(Some(price)) if price.as_f64() > 1.0 => debug.dear,
                    _ => continue,
                };
                let (center, corners) = (space.center(layout, cell), space.corners(layout, cell));
                let outline = corners.iter().chain(&corners[..1]);
                gizmos.linestrip(outline.map(|corner| center.lerp(*corner, 0.85)), color);
            }
        }
        for fence in grid.fences().iter().filter(|fence| fence.from.z == debug.floor) {
            let beyond = space.corners(layout, fence.to);
            let mut corners = space.corners(layout, fence.from);
            corners.retain(|corner| beyond.contains(corner));
            gizmos.linestrip(corners, debug.wall);
        }
        for link in grid.links().iter().filter(|link| link.from.z == debug.floor) {
            gizmos.arrow(
                space.center(layout, link.from),
                space.center(layout, link.to),
                debug.link,
            );
        }
    }
}

fn draw_paths(
    mut gizmos: Gizmos,
    grids: Query<(&NavGrid, &GridSpace)>,
    agents: Query<(&AgentOf, &AgentPath, &DebugPath)>,
) {
    for (of, path, DebugPath(color)) in &agents {
        let Ok((grid, space)) = grids.get(of.0) else { continue };
        gizmos.linestrip(
            path.remaining().iter().map(|cell| space.center(grid.layout(), cell)),
            *color,
        );
    }
}
