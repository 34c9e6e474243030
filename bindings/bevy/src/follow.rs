//! Moves agents' `Transform`s along their paths, and reports their arrival.

use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use bevy_math::Vec3;
use bevy_time::Time;
use bevy_transform::components::Transform;
use gridway::{Searcher, Status};

use crate::agent::{
    AgentCell, AgentOf, AgentPath, AgentProfile, Arrived, Destination, end_journey, walk,
};
use crate::crowd::InCrowd;
use crate::grid::{GridSpace, NavGrid};
use crate::plan::{Need, Planning};

/// Lets the plugin move an agent's `Transform`. Without it, step by setting [`AgentCell`] to
/// [`AgentPath::next_cell`] when you choose.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Transform)]
#[non_exhaustive]
pub struct Follow {
    /// In cells a second. A crowd's tick sets the speed of its members instead.
    pub speed: f32,
    /// From the centre of a cell to the agent's translation: a sprite's depth, or half a model's height.
    pub offset: Vec3,
}

impl Follow {
    /// At so many cells a second.
    pub fn speed(speed: f32) -> Self {
        Self { speed, offset: Vec3::ZERO }
    }

    /// Sets the offset.
    #[must_use]
    pub fn offset(self, offset: Vec3) -> Self {
        Self { offset, ..self }
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Walker {
    entity: Entity,
    grid: &'static AgentOf,
    cell: &'static mut AgentCell,
    profile: &'static AgentProfile,
    planning: &'static Planning,
    journey: Option<(&'static Destination, &'static mut AgentPath)>,
    body: Option<(Ref<'static, Follow>, &'static mut Transform)>,
}

pub(crate) fn follow(
    mut commands: Commands,
    time: Res<Time>,
    mut searcher: Local<Searcher>,
    grids: Query<(&NavGrid, &GridSpace)>,
    mut agents: Query<Walker, Without<InCrowd>>,
) {
    for mut agent in &mut agents {
        let Ok((grid, space)) = grids.get(agent.grid.0) else { continue };
        let settled = agent.planning.need == Need::Nothing;
        let mut stride =
            agent.body.as_ref().map_or(0.0, |(it, _)| it.speed * time.delta_secs()).max(0.0);
        loop {
            if let Some((follow, transform)) = &mut agent.body {
                let (here, center) = (
                    transform.translation,
                    space.center(grid.layout(), agent.cell.0) + follow.offset,
                );
                let length =
                    space.step_length(here, center).filter(|_| !follow.is_added()).unwrap_or(0.0);
                let reached =
                    if length > stride { here.lerp(center, stride / length) } else { center };
                transform.reborrow().map_unchanged(|it| &mut it.translation).set_if_neq(reached);
                stride -= length;
                if stride < 0.0 {
                    break;
                }
            }
            let Some((destination, path)) = &mut agent.journey else { break };
            let (entity, at) = (agent.entity, agent.cell.0);
            let Some(next) = path.next_cell() else {
                if agent.planning.need != Need::Path {
                    let partial = path.whole().status() == Status::Partial;
                    end_journey(
                        &mut commands,
                        entity,
                        destination,
                        Arrived { entity, at, partial },
                    );
                }
                break;
            };
            let placed = agent.body.as_ref().is_some_and(|(follow, _)| !follow.is_added());
            // While it waits for a check or a new path it walks on, but looks before each step.
            let may_step = placed
                && stride > 0.0
                && !agent.planning.is_searching()
                && (settled || walk(&mut searcher, grid, agent.profile.0, &[at, next]).is_some());
            if !may_step {
                break;
            }
            agent.cell.0 = next;
            path.advance_to(next);
        }
    }
}
