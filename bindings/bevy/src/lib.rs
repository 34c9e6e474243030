//! Gridway for Bevy: grids as components, and agents that find paths, follow them and move in crowds.
//!
//! Add [`GridwayPlugin`] and spawn a [`NavGrid`]. An entity with [`AgentOf`], [`AgentCell`] and a
//! [`Destination`] then gets an [`AgentPath`], walks it if it has [`Follow`], and ends in [`Arrived`] or
//! [`Failed`].

mod agent;
#[cfg(feature = "asset")]
mod asset;
mod crowd;
mod follow;
#[cfg(feature = "gizmos")]
mod gizmos;
mod grid;
mod plan;
mod prepare;

use bevy_app::{App, Plugin, Update};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{InternedScheduleLabel, ScheduleLabel};

pub use gridway;
pub use prelude::*;

/// The crate's own items, and the engine's that they take.
pub mod prelude {
    pub use gridway::{Goal, Pos, Profile, ProfileId};

    pub use crate::agent::{
        AgentCell, AgentOf, AgentPath, AgentProfile, Agents, Arrived, Destination, Failed, Failure,
    };
    #[cfg(feature = "asset")]
    pub use crate::asset::{GridSource, GridwayAssetPlugin, MapAsset, MapSettings};
    pub use crate::crowd::{InCrowd, NavCrowd};
    pub use crate::follow::Follow;
    #[cfg(feature = "gizmos")]
    pub use crate::gizmos::{DebugGrid, DebugPath, GridwayGizmoPlugin};
    pub use crate::grid::{GridSpace, NavGrid};
    pub use crate::plan::PathBudget;
    pub use crate::prepare::{GridPrepared, KeepPrepared};
    pub use crate::{GridwayPlugin, GridwaySystems};
}

/// Finds agents' paths, moves them, and prepares grids. It needs Bevy's time and task pools.
pub struct GridwayPlugin {
    schedule: InternedScheduleLabel,
}

/// The plugin's systems. Edit grids and give orders before them to have an answer in the same frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GridwaySystems;

impl GridwayPlugin {
    /// Runs in another schedule than `Update`: `FixedUpdate`, say.
    pub fn in_schedule(schedule: impl ScheduleLabel) -> Self {
        Self { schedule: schedule.intern() }
    }
}

impl Default for GridwayPlugin {
    fn default() -> Self {
        Self::in_schedule(Update)
    }
}

impl Plugin for GridwayPlugin {
    fn build(&self, app: &mut App) {
        let systems = (
            prepare::keep_prepared,
            plan::take_orders,
            plan::plan,
            follow::follow,
            crowd::enrol,
            crowd::tick,
            crowd::glide,
        );
        app.init_resource::<PathBudget>()
            .init_resource::<plan::Queue>()
            .add_systems(self.schedule, systems.chain().in_set(GridwaySystems));
    }
}
