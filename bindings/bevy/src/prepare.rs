//! Prepares grids on Bevy's task pool, while the game goes on.

use bevy_ecs::prelude::*;
use bevy_tasks::futures::check_ready;
use bevy_tasks::{AsyncComputeTaskPool, Task};
use gridway::{Grid, Prepared, ProfileId};

use crate::grid::NavGrid;

/// Spends background time and memory to make a grid's paths faster: at once, and again whenever edits
/// have made it worth while. Agents do not wait for it.
#[derive(Component)]
pub struct KeepPrepared {
    profiles: Vec<ProfileId>,
    /// Those that may need it, since the grid has changed.
    to_check: Vec<ProfileId>,
    job: Option<(ProfileId, Task<Prepared>)>,
}

impl KeepPrepared {
    /// For these profiles. The default is for the grid's default profile.
    pub fn profiles(profiles: impl IntoIterator<Item = ProfileId>) -> Self {
        let profiles: Vec<_> = profiles.into_iter().collect();
        Self { to_check: profiles.clone(), profiles, job: None }
    }

    /// Starts the work for a profile, if that is worth while.
    fn start(&mut self, grid: &Grid, profile: ProfileId) -> gridway::Result<()> {
        if grid.worth_preparing(profile)? {
            let job = grid.preparation(profile)?;
            self.job = Some((profile, AsyncComputeTaskPool::get().spawn(async move { job.run() })));
        }
        Ok(())
    }
}

impl Default for KeepPrepared {
    fn default() -> Self {
        Self::profiles([ProfileId::DEFAULT])
    }
}

/// A preparation has ended. Observe it on the grid's entity, or on the app.
#[derive(EntityEvent, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct GridPrepared {
    /// The grid.
    pub entity: Entity,
    /// The profile whose paths it is for.
    pub profile: ProfileId,
    /// The bytes that it added, or why it failed.
    pub result: gridway::Result<usize>,
}

pub(crate) fn keep_prepared(
    mut commands: Commands,
    mut grids: Query<(Entity, &mut NavGrid, &mut KeepPrepared)>,
) {
    for (entity, mut grid, keep) in &mut grids {
        let keep = keep.into_inner();
        if grid.is_changed() {
            let unlisted: Vec<_> =
                keep.profiles.iter().filter(|it| !keep.to_check.contains(it)).collect();
            keep.to_check.extend(unlisted);
        }
        if let Some((profile, task)) = &mut keep.job {
            let Some(prepared) = check_ready(task) else { continue };
            // No path changes, so no agent need check its own.
            let result = grid.bypass_change_detection().install(prepared);
            commands.trigger(GridPrepared { entity, profile: *profile, result });
            keep.job = None;
        }
        while keep.job.is_none() && !keep.to_check.is_empty() {
            let profile = keep.to_check.remove(0);
            if let Err(error) = keep.start(&grid, profile) {
                commands.trigger(GridPrepared { entity, profile, result: Err(error) });
            }
        }
    }
}
