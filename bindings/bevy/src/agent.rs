//! What makes an entity an agent, and the events that end its journeys.

use bevy_ecs::prelude::*;
use gridway::{Cost, Error, Goal, Grid, Path, Pos, ProfileId, Searcher, Status, WalkQuery};

use crate::plan::Planning;

/// Makes this entity an agent on another's [`NavGrid`](crate::NavGrid). It waits until that is there.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[relationship(relationship_target = Agents)]
#[require(AgentProfile, Planning)]
pub struct AgentOf(pub Entity);

/// A grid's agents, kept by Bevy.
#[derive(Component, Debug)]
#[relationship_target(relationship = AgentOf)]
pub struct Agents(Vec<Entity>);

/// The cell that an agent stands on or is stepping into. Change it to move the agent yourself.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct AgentCell(pub Pos);

impl AgentCell {
    /// On this cell.
    pub fn new(cell: impl Into<Pos>) -> Self {
        Self(cell.into())
    }
}

/// How an agent moves: one of its grid's profiles, the default one unless given.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AgentProfile(pub ProfileId);

/// Where an agent is going. It is removed with [`Arrived`] or [`Failed`]; remove it to stop the agent.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct Destination(pub Goal);

impl Destination {
    /// A cell, or any [`Goal`]: the cheapest of several, or somewhere within reach of one.
    pub fn new(goal: impl Into<Goal>) -> Self {
        Self(goal.into())
    }
}

/// An agent's way to its [`Destination`], which the plugin inserts and removes.
#[derive(Component, Clone, Debug)]
pub struct AgentPath {
    path: Path,
    /// Where the agent is along it.
    index: usize,
}

impl AgentPath {
    pub(crate) fn new(path: Path) -> Self {
        Self { path, index: 0 }
    }

    /// The cell to step into next.
    pub fn next_cell(&self) -> Option<Pos> {
        self.remaining().get(1).copied()
    }

    /// The agent's cell, and those still to come.
    pub fn remaining(&self) -> &[Pos] {
        &self.path.cells()[self.index..]
    }

    /// The whole path, as it was found.
    pub fn whole(&self) -> &Path {
        &self.path
    }

    /// Notes where the agent is, and says whether that is on the way ahead.
    pub(crate) fn advance_to(&mut self, cell: Pos) -> bool {
        let ahead = self.remaining().iter().position(|&at| at == cell);
        self.index += ahead.unwrap_or(0);
        ahead.is_some()
    }

    /// Whether the way ahead is as it was: still there, and at the same cost.
    pub(crate) fn is_untouched(
        &self,
        searcher: &mut Searcher,
        grid: &Grid,
        profile: ProfileId,
    ) -> bool {
        let costs = self.path.costs();
        let total = costs[costs.len() - 1];
        // What a step costs may depend on those before it, as with rotation: then only the whole tells.
        walk(searcher, grid, profile, self.remaining()) == Some(total - costs[self.index])
            || walk(searcher, grid, profile, self.path.cells()) == Some(total)
    }
}

/// The cost of walking these cells, if they can be walked.
pub(crate) fn walk(
    searcher: &mut Searcher,
    grid: &Grid,
    profile: ProfileId,
    cells: &[Pos],
) -> Option<Cost> {
    let walk = searcher.check_walk(grid, WalkQuery::new(cells).profile(profile)).ok()?;
    walk.is_walkable().then(|| walk.cost())
}

/// An agent has ended its journey. Observe it on the agent, or on the app.
#[derive(EntityEvent, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Arrived {
    /// The agent.
    pub entity: Entity,
    /// Where it stands.
    pub at: Pos,
    /// It is only as near as it can get: the goal asked for the nearest cell, or a crowd has taken it.
    pub partial: bool,
}

/// An agent cannot reach its [`Destination`], and has stopped.
#[derive(EntityEvent, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Failed {
    /// The agent.
    pub entity: Entity,
    /// Why.
    pub reason: Failure,
}

/// Why an agent [`Failed`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Failure {
    /// There is no path, for this reason.
    NoPath(Status),
    /// The question was refused: a cell is off the map, say.
    Refused(Error),
}

/// Ends the journey to `destination` with an event, unless the game has meanwhile given another.
pub(crate) fn end_journey(
    commands: &mut Commands,
    agent: Entity,
    destination: &Destination,
    event: impl for<'a> Event<Trigger<'a>: Default>,
) {
    let ended = destination.clone();
    commands.queue(move |world: &mut World| {
        if world.get::<Destination>(agent) == Some(&ended) {
            world.entity_mut(agent).remove::<(Destination, AgentPath)>();
            world.trigger(event);
        }
    });
}
