//! Keeps a grid's crowd in step with its entities, and ticks it.

use std::time::Duration;

use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use bevy_time::Time;
use bevy_transform::components::Transform;
use gridway::{Crowd, Grid, Unit, UnitId, UnitState, UnitStatus};

use crate::agent::{
    AgentCell, AgentOf, AgentProfile, Arrived, Destination, Failed, Failure, end_journey,
};
use crate::follow::Follow;
use crate::grid::{GridSpace, NavGrid};

/// Makes an agent move with the others of its grid that have this: no two share a cell or swap cells.
/// It gets no [`AgentPath`](crate::AgentPath), since the crowd plans a tick at a time.
///
/// If the crowd refuses the agent, as when its cell is taken, this is removed and it has [`Failed`].
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct InCrowd {
    /// The higher goes first. 0 by default.
    pub priority: i32,
    /// The ticks that one step takes. 1 by default.
    pub pace: u32,
}

impl Default for InCrowd {
    fn default() -> Self {
        Self { priority: 0, pace: 1 }
    }
}

/// A grid's crowd. Every [`NavGrid`] has one; insert your own for another tick than 200 ms.
#[derive(Component)]
pub struct NavCrowd {
    /// The time from one step to the next. A frame runs at most one tick.
    pub tick: Duration,
    since_tick: Duration,
    crowd: Crowd,
    members: EntityHashMap<Member>,
}

struct Member {
    unit: UnitId,
    /// It has been sent somewhere, and no event has ended that.
    travelling: bool,
}

impl NavCrowd {
    /// An empty crowd that steps once in so long.
    pub fn new(tick: Duration) -> Self {
        Self {
            tick,
            since_tick: Duration::ZERO,
            crowd: Crowd::new(),
            members: EntityHashMap::new(),
        }
    }

    /// How a member stands: whether it is moving, waiting or blocked, say.
    pub fn state(&self, agent: Entity) -> Option<UnitState> {
        self.crowd.unit(self.members.get(&agent)?.unit).ok()
    }

    /// Tells the crowd what the game has changed about an agent.
    fn follow(&mut self, grid: &Grid, agent: &CrowdAgentReadOnlyItem) -> gridway::Result<()> {
        let is_new = !self.members.contains_key(&agent.entity);
        if is_new {
            let unit = self.crowd.add(grid, Unit::new(agent.cell.0).profile(agent.profile.0))?;
            self.members.insert(agent.entity, Member { unit, travelling: false });
        }
        let member = self.members.get_mut(&agent.entity).expect("it was there or has been added");
        if is_new || agent.rules.is_changed() {
            self.crowd.set_priority(member.unit, agent.rules.priority)?;
            self.crowd.set_pace(member.unit, agent.rules.pace)?;
        }
        let moved = self.crowd.unit(member.unit)?.at != agent.cell.0;
        if moved {
            self.crowd.place(grid, member.unit, agent.cell.0)?;
        }
        if agent.destination.is_none() && (std::mem::take(&mut member.travelling) || moved) {
            self.crowd.stop(member.unit)?;
        }
        Ok(())
    }

    fn send(
        &mut self,
        grid: &Grid,
        agent: Entity,
        destination: &Ref<Destination>,
    ) -> gridway::Result<()> {
        let member = self.members.get_mut(&agent).expect("only members are sent");
        if destination.is_changed() || !member.travelling {
            member.travelling = true;
            self.crowd.send(grid, member.unit, destination.0.clone())?;
        }
        Ok(())
    }
}

impl Default for NavCrowd {
    fn default() -> Self {
        Self::new(Duration::from_millis(200))
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct CrowdAgent {
    entity: Entity,
    grid: &'static AgentOf,
    rules: Ref<'static, InCrowd>,
    profile: Ref<'static, AgentProfile>,
    cell: &'static mut AgentCell,
    destination: Option<Ref<'static, Destination>>,
}

/// Takes out the agents that have left each crowd, and passes on new members and new orders.
pub(crate) fn enrol(
    mut commands: Commands,
    mut grids: Query<(Entity, &NavGrid, &mut NavCrowd)>,
    agents: Query<CrowdAgentReadOnly>,
) {
    for (grid, _, crowd) in &mut grids {
        let NavCrowd { crowd, members, .. } = crowd.into_inner();
        members.retain(|&entity, member| {
            // A unit keeps its profile for life, so one with another joins anew.
            let stays =
                agents.get(entity).is_ok_and(|it| it.grid.0 == grid && !it.profile.is_changed());
            if !stays {
                crowd.remove(member.unit).expect("a member has a unit");
            }
            stays
        });
    }
    for agent in &agents {
        let Ok((_, grid, mut crowd)) = grids.get_mut(agent.grid.0) else { continue };
        let entity = agent.entity;
        if let Err(error) = crowd.follow(grid, &agent) {
            commands.entity(entity).try_remove::<(InCrowd, Destination)>();
            commands.trigger(Failed { entity, reason: Failure::Refused(error) });
        } else if let Some(destination) = &agent.destination
            && let Err(error) = crowd.send(grid, entity, destination)
        {
            let reason = Failure::Refused(error);
            end_journey(&mut commands, entity, destination, Failed { entity, reason });
        }
    }
}

/// Steps each crowd whose time has come. A journey ends a tick after its last step, once that is drawn.
pub(crate) fn tick(
    mut commands: Commands,
    time: Res<Time>,
    mut grids: Query<(&NavGrid, &mut NavCrowd)>,
    mut agents: Query<CrowdAgent>,
) {
    for (grid, crowd) in &mut grids {
        let NavCrowd { tick, since_tick, crowd, members } = crowd.into_inner();
        *since_tick += time.delta();
        if *since_tick < *tick || members.is_empty() {
            continue;
        }
        *since_tick = (*since_tick - *tick).min(*tick / 2);
        let ticked = crowd.tick(grid);

        let mut by_unit: Vec<_> = members.iter_mut().collect();
        by_unit.sort_by_key(|(_, member)| member.unit.index());
        for (&entity, member) in by_unit {
            let (Ok(mut agent), Ok(state)) = (agents.get_mut(entity), crowd.unit(member.unit))
            else {
                continue;
            };
            let still = !agent.cell.set_if_neq(AgentCell(state.at)) && state.rest == 0;
            let Some(destination) = agent.destination.filter(|_| member.travelling) else {
                continue;
            };
            let reason = match (&ticked, state.status) {
                (Err(error), _) => Failure::Refused(error.clone()),
                (_, UnitStatus::Stuck(status)) => Failure::NoPath(status),
                (_, UnitStatus::Arrived | UnitStatus::Settled) if still => {
                    let partial = state.status == UnitStatus::Settled;
                    end_journey(
                        &mut commands,
                        entity,
                        &destination,
                        Arrived { entity, at: state.at, partial },
                    );
                    // It keeps its goal in the crowd, which so knows that the place is taken.
                    member.travelling = false;
                    continue;
                }
                _ => continue,
            };
            end_journey(&mut commands, entity, &destination, Failed { entity, reason });
        }
    }
}

type Body<'a> = (Entity, &'a AgentOf, Ref<'a, Follow>, &'a mut Transform);

/// Moves each member's `Transform` so that it reaches its cell just as it may step again.
pub(crate) fn glide(
    time: Res<Time>,
    grids: Query<(&NavGrid, &GridSpace, &NavCrowd)>,
    mut agents: Query<Body, With<InCrowd>>,
) {
    for (entity, of, follow, transform) in &mut agents {
        let Ok((grid, space, crowd)) = grids.get(of.0) else { continue };
        let Some(state) = crowd.state(entity) else { continue };
        let (here, center) =
            (transform.translation, space.center(grid.layout(), state.at) + follow.offset);
        let left = crowd.tick.saturating_mul(state.rest + 1).saturating_sub(crowd.since_tick);
        let glides =
            !follow.is_added() && !left.is_zero() && space.step_length(here, center).is_some();
        let share = time.delta_secs() / (left + time.delta()).as_secs_f32();
        let reached = if glides { here.lerp(center, share) } else { center };
        transform.map_unchanged(|it| &mut it.translation).set_if_neq(reached);
    }
}
