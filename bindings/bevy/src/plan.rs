//! Finds and checks agents' paths in the order asked, so much in each frame.

use std::collections::VecDeque;
use std::time::Duration;

use bevy_ecs::entity::EntityHashSet;
use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use bevy_platform::time::Instant;
use gridway::{Grid, Path, PathQuery, Progress, Search, Searcher};

use crate::agent::{
    AgentCell, AgentOf, AgentPath, AgentProfile, Destination, Failed, Failure, end_journey,
};
use crate::crowd::InCrowd;
use crate::grid::NavGrid;

/// How much pathfinding one frame may do. It stops at either limit, but always does one piece of work.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub struct PathBudget {
    /// 2 ms by default. For frames that repeat exactly, make it `Duration::MAX` and limit `pieces`.
    pub time: Duration,
    /// The most paths, checks of paths and slices. No limit by default.
    pub pieces: usize,
    /// Cuts each search into slices of so many expansions. That is slower in all, and is for maps on
    /// which a single path takes longer than a frame can spare.
    pub slice: Option<usize>,
}

impl Default for PathBudget {
    fn default() -> Self {
        Self { time: Duration::from_millis(2), pieces: usize::MAX, slice: None }
    }
}

/// The agents that wait for work, each at most once.
#[derive(Resource, Default)]
pub(crate) struct Queue {
    order: VecDeque<Entity>,
    members: EntityHashSet,
}

/// The work that an agent waits for.
#[derive(Component, Default)]
pub(crate) struct Planning {
    pub need: Need,
    search: Option<Search>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Need {
    #[default]
    Nothing,
    /// The grid has been edited, perhaps under its path.
    Check,
    Path,
}

impl Planning {
    /// A sliced search starts from the agent's cell, so the agent must stay there.
    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// Does one piece of a search, and gives the path if that ends it.
    fn advance(
        &mut self,
        searcher: &mut Searcher,
        grid: &Grid,
        query: &PathQuery,
        slice: Option<usize>,
    ) -> gridway::Result<Option<Path>> {
        if let Some(expansions) = slice {
            let mut search = self.search.take().map_or_else(|| Search::new(grid, query), Ok)?;
            match search.advance(grid, expansions.max(1)) {
                Progress::Done(path) => return Ok(Some(path)),
                Progress::Running => {
                    self.search = Some(search);
                    return Ok(None);
                }
                // Starting again would never end on a grid that is edited in every frame.
                _ => {}
            }
        }
        self.search = None;
        searcher.path(grid, query).map(Some)
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Traveller {
    entity: Entity,
    grid: Ref<'static, AgentOf>,
    cell: Ref<'static, AgentCell>,
    profile: Ref<'static, AgentProfile>,
    destination: Option<Ref<'static, Destination>>,
    path: Option<&'static mut AgentPath>,
    planning: &'static mut Planning,
    in_crowd: Has<InCrowd>,
}

/// Notices new destinations, agents that the game has moved and edited grids, and queues the work.
pub(crate) fn take_orders(
    mut commands: Commands,
    mut queue: ResMut<Queue>,
    grids: Query<Ref<NavGrid>>,
    mut agents: Query<Traveller>,
) {
    for mut agent in &mut agents {
        let planning = &mut *agent.planning;
        let destination = agent.destination.filter(|_| !agent.in_crowd);
        let (Some(destination), Ok(grid)) = (destination, grids.get(agent.grid.0)) else {
            (planning.need, planning.search) = (Need::Nothing, None);
            if agent.path.is_some() {
                commands.entity(agent.entity).try_remove::<AgentPath>();
            }
            continue;
        };
        let moved = agent.cell.is_changed();
        let on_path =
            agent.path.as_mut().is_some_and(|path| !moved || path.advance_to(agent.cell.0));
        let ordered =
            destination.is_changed() || agent.profile.is_changed() || agent.grid.is_changed();
        if ordered || moved {
            planning.search = None;
        }
        if agent.path.is_some() && (!on_path || agent.grid.is_changed()) {
            commands.entity(agent.entity).try_remove::<AgentPath>();
        }
        if ordered || !on_path {
            planning.need = Need::Path;
        } else if grid.is_changed() {
            planning.need = planning.need.max(Need::Check);
        }
        if planning.need != Need::Nothing && queue.members.insert(agent.entity) {
            queue.order.push_back(agent.entity);
        }
    }
}

/// Works through the queue until the frame's budget is spent.
pub(crate) fn plan(
    mut commands: Commands,
    budget: Res<PathBudget>,
    mut queue: ResMut<Queue>,
    mut searcher: Local<Searcher>,
    grids: Query<&NavGrid>,
    mut agents: Query<Traveller>,
) {
    let started = Instant::now();
    for _ in 0..budget.pieces.max(1) {
        let Some(&entity) = queue.order.front() else { break };
        let done = agents.get_mut(entity).map_or(true, |agent| {
            let grid = grids.get(agent.grid.0);
            grid.map_or(true, |grid| work(&mut commands, &mut searcher, grid, agent, budget.slice))
        });
        if done {
            queue.order.pop_front();
            queue.members.remove(&entity);
        }
        if started.elapsed() >= budget.time {
            break;
        }
    }
}

/// Does one piece of an agent's work, and says whether that was the last.
fn work(
    commands: &mut Commands,
    searcher: &mut Searcher,
    grid: &Grid,
    mut agent: TravellerItem,
    slice: Option<usize>,
) -> bool {
    let (entity, profile, planning) = (agent.entity, agent.profile.0, &mut *agent.planning);
    let Some(destination) = agent.destination.filter(|_| planning.need != Need::Nothing) else {
        return true;
    };
    if planning.need == Need::Check {
        let untouched = agent.path.is_some_and(|path| path.is_untouched(searcher, grid, profile));
        planning.need = if untouched { Need::Nothing } else { Need::Path };
        return untouched;
    }
    let query = PathQuery::new(agent.cell.0, destination.0.clone()).profile(profile);
    let found = match planning.advance(searcher, grid, &query, slice) {
        Ok(None) => return false,
        Ok(Some(path)) if path.cells().is_empty() => Err(Failure::NoPath(path.status())),
        Ok(Some(path)) => Ok(path),
        Err(error) => Err(Failure::Refused(error)),
    };
    planning.need = Need::Nothing;
    match found {
        Ok(path) => _ = commands.entity(entity).try_insert(AgentPath::new(path)),
        Err(reason) => end_journey(commands, entity, &destination, Failed { entity, reason }),
    }
    true
}
