//! From a plan's question to its answer: checks, distances, a first plan, and then a cheaper one.

use rustc_hash::{FxHashMap, FxHashSet};

use super::graph::{FAR, Graph, Vertex, Vertices};
use super::lacam::{self, Outcome};
use super::pibt::Pibt;
use super::problem::{Agent, Meter, Walk, cost};
use super::refine::Refiner;
use super::{CrowdPlan, CrowdQuery, PlanStatus};
use crate::cells::area::Size;
use crate::cells::shape::Cell;
use crate::crowd::live::target::Target;
use crate::crowd::run::of_unit;
use crate::crowd::unit::Unit;
use crate::crowd::{overlap, view};
use crate::grid::Grid;
use crate::memory;
use crate::profile::steps::Steps;
use crate::sorting::SortSmall;
use crate::types::error::{Error, ErrorKind, Result};

/// The work that one of `effort` buys.
const EFFORT: u64 = 5000;
/// The most distances that a plan may keep: one for each unit and cell.
const MOST_DISTANCES: u64 = 1 << 31;

/// A unit, checked against the map.
struct Trip {
    start: Cell,
    goal: Cell,
    /// Which of the profiles in use it has.
    kind: usize,
}

pub(super) fn solve(grid: &Grid, query: &CrowdQuery, meter: &mut Meter) -> Result<CrowdPlan> {
    let none = |status| Ok(CrowdPlan { status, paths: Vec::new(), lower_bound: 0 });
    let (shape, mut profiles) = (grid.shape(), Vec::new());
    let trips = check(grid, &query.units, &mut profiles)?;
    let vertices = Vertices::new(shape, &profiles)?;
    let count = vertices.cells.len();
    let goals: FxHashSet<Vertex> = trips.iter().filter_map(|trip| vertices.of(trip.goal)).collect();
    if goals.len() < trips.len() {
        return none(PlanStatus::Unreachable);
    }
    if trips.len() as u64 * count as u64 > MOST_DISTANCES {
        let message = format!(
            "{} units on {count} cells are too many for one plan: the limit is 2^31 in all",
            trips.len()
        );
        return Err(Error::new(ErrorKind::TooLarge, message));
    }
    let graphs = profiles
        .iter()
        .map(|(steps, _)| Graph::new(*steps, &vertices))
        .collect::<Result<Vec<_>>>()?;
    memory::reserve((2 * count).saturating_mul(trips.len()), "a plan's distances")?;
    let (mut tables, mut queue) = (vec![0; trips.len() * count], vec![0; count]);
    let mut agents = Vec::with_capacity(trips.len());
    for (&Trip { start, goal, kind }, steps) in trips.iter().zip(tables.chunks_mut(count.max(1))) {
        let [start, goal] = [start, goal].map(|cell| vertices.of(cell).expect("both were found"));
        steps.fill(FAR);
        if !graphs[kind].measure(goal, steps, &mut queue) {
            return Err(Error::new(
                ErrorKind::TooLarge,
                "a plan cannot hold ways of 65,534 steps or more",
            ));
        }
        if steps[start as usize] == FAR {
            return none(PlanStatus::Unreachable);
        }
        agents.push(Agent { start, goal, graph: &graphs[kind], steps });
        meter.progress.measured = agents.len();
        if agents.len() % ((1 << 20) / count + 1) == 0 {
            meter.report();
        }
        if !meter.has_work() {
            return none(PlanStatus::GaveUp);
        }
    }

    let groups = groups(&agents, &graphs, count);
    let grouped: Vec<Agent> = groups.iter().flatten().map(|&agent| agents[agent]).collect();
    let (mut pibt, mut walks) = (Pibt::new(count), Vec::<Walk>::new());
    meter.limit = query.max_work;
    for group in &groups {
        let agents = &grouped[walks.len()..][..group.len()];
        let starts: Vec<Vertex> = agents.iter().map(|agent| agent.start).collect();
        match lacam::solve(agents, &starts, &mut pibt, meter)? {
            Outcome::Found(found) => walks.extend(found),
            Outcome::Impossible => return none(PlanStatus::Unreachable),
            Outcome::GaveUp => return none(PlanStatus::GaveUp),
        }
    }
    meter.progress.cost = Some(cost(&walks));
    meter.report();
    memory::reserve((cost(&walks) as usize + count).saturating_mul(64), "a plan's paths")?;
    if query.effort > 0 {
        meter.limit = meter.progress.work + u64::from(query.effort) * EFFORT;
        let mut refiner = Refiner::new(&grouped, walks, &mut pibt, count);
        refiner.run(meter)?;
        walks = refiner.walks;
    }

    let mut paths = vec![Vec::new(); walks.len()];
    for (&agent, walk) in groups.iter().flatten().zip(walks) {
        paths[agent] =
            walk.iter().map(|&vertex| shape.name(vertices.cells[vertex as usize])).collect();
    }
    let lower_bound = agents.iter().map(|agent| u64::from(agent.distance(agent.start))).sum();
    Ok(CrowdPlan { status: PlanStatus::Found, paths, lower_bound })
}

/// Checks the units, and lists the steps and starts of each profile that they use.
fn check<'a>(
    grid: &'a Grid,
    units: &[Unit],
    profiles: &mut Vec<(Steps<'a>, Vec<Cell>)>,
) -> Result<Vec<Trip>> {
    let (mut kinds, mut starts) = (FxHashMap::default(), FxHashMap::default());
    let mut check = |index: usize, unit: &Unit| {
        let (view, start) = (view(grid, unit.profile)?, grid.shape().check(unit.from, "from")?);
        let refuse = |what: &str| {
            Error::new(ErrorKind::Conflict, format!("a plan cannot have {what}: use a live crowd"))
        };
        if view.size() != Size::ONE {
            return Err(refuse("a unit larger than one cell"));
        }
        if unit.pace != 1 {
            return Err(refuse("a pace other than 1"));
        }
        let goal = match &unit.goals[..] {
            [] => Some(start),
            [goal] => Target::new(grid, unit.profile, goal)?.single(),
            _ => None,
        };
        let goal = goal.ok_or_else(|| refuse("any goal but a single cell"))?;
        if let Some(other) = starts.insert(start, index as u32) {
            return Err(overlap(grid.shape(), unit.from, other));
        }
        let kind = *kinds.entry(unit.profile.index()).or_insert(profiles.len() as u32) as usize;
        if kind == profiles.len() {
            profiles.push((view.board.steps(), Vec::new()));
        }
        profiles[kind].1.push(start);
        Ok(Trip { start, goal, kind })
    };
    units
        .iter()
        .enumerate()
        .map(|(index, unit)| check(index, unit).map_err(|error| of_unit(index, &error)))
        .collect()
}

/// The agents in groups that can never meet, the smallest first. Planned apart, two that are stuck
/// in a closet are proved so whatever else is on the map.
fn groups(agents: &[Agent], graphs: &[Graph], count: usize) -> Vec<Vec<usize>> {
    fn root(parents: &mut [Vertex], mut vertex: Vertex) -> Vertex {
        while parents[vertex as usize] != vertex {
            parents[vertex as usize] = parents[parents[vertex as usize] as usize];
            vertex = parents[vertex as usize];
        }
        vertex
    }
    let mut parents: Vec<Vertex> = (0..count as Vertex).collect();
    for graph in graphs {
        for from in 0..count as Vertex {
            for edge in graph.edges(from) {
                for to in [graph.head(edge)]
                    .into_iter()
                    .chain(graph.corners(edge).map(|corners| corners[0]))
                {
                    let (a, b) = (root(&mut parents, from), root(&mut parents, to));
                    parents[a.max(b) as usize] = a.min(b);
                }
            }
        }
    }
    let key =
        |(index, agent): (u64, &Agent)| u64::from(root(&mut parents, agent.start)) << 32 | index;
    let mut keys: Vec<u64> = (0..).zip(agents).map(key).collect();
    keys.sort_small();
    let groups: Vec<&[u64]> = keys.chunk_by(|a, b| a >> 32 == b >> 32).collect();
    let mut sizes: Vec<u64> =
        (0..).zip(&groups).map(|(index, group)| (group.len() as u64) << 32 | index).collect();
    sizes.sort_small();
    let members =
        |size: u64| groups[size as u32 as usize].iter().map(|&key| key as u32 as usize).collect();
    sizes.into_iter().map(members).collect()
}
