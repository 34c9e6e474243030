//! Picks the fastest engine that is exact for a question. Plain A* answers when none applies.

use super::jump;
use super::regions::Regions;
use super::{Engine, Scratch, World, alternating};
use crate::cells::shape::Cell;
use crate::profile::features::Features;
use crate::search::forward::seek;
use crate::search::scene::{Overlay, Scene};
use crate::search::spaces::Destination;
use crate::search::straighten::straighten;
use crate::search::target::{CheckedGoal, Problem, Target};
use crate::search::trail::{Footprint, Trail, retrace};
use crate::search::wave::Wave;
use crate::types::cost::{STRAIGHT, UNLIMITED};

use crate::types::status::Status;

/// A cheapest path to a target that does not hold at the start.
#[inline]
pub(crate) fn search(
    world: World,
    scratch: &mut Scratch,
    start: Cell,
    mut target: Target,
    aim: &CheckedGoal,
) -> Result<Trail, Status> {
    let features = world.scene(&scratch.overlay).features();
    if features.contains(Features::ALTERNATING) && alternating::HONOURS.contains(features) {
        return alternating::search(world, scratch, start, target, aim);
    }
    if let Target::Only(goal) = target
        && scratch.switches.admit(Engine::Hubs, features)
        && let Some(index) = &world.indexes.prepared
        && let Some(trail) =
            index.path(&world.scene(&scratch.overlay), start, goal, &mut scratch.meeting)
    {
        scratch.switches.count(Engine::Hubs);
        return if trail.cost <= aim.max_cost { Ok(trail) } else { Err(Status::OverBudget) };
    }
    let scene = world.scene(&scratch.overlay);
    if scratch.switches.admit(Engine::Regions, features) {
        let Some(possible) = narrow(&scene, &world.indexes.regions, start, target) else {
            scratch.switches.count(Engine::Regions);
            return Err(Status::Unreachable);
        };
        target = possible;
    }
    if let Some(max_cost) =
        short_leash(&scene, start, &target).filter(|&limit| limit < aim.max_cost)
        && scratch.switches.admit(Engine::Buckets, features)
        && let Some(trail) =
            by_buckets(world, scratch, Problem { start, target: &target, max_cost })
    {
        scratch.switches.count(Engine::Buckets);
        return Ok(trail);
    }
    search_live(world, scratch, start, target, aim).ok_or_else(|| aim.failure())
}

/// Whether a path to one goal is likely to take far less than a search of the ground that it spans.
pub(crate) fn is_quick(world: World, overlay: &Overlay) -> bool {
    let jumps = world.indexes.jump.as_ref().is_some_and(|index| index.pays(&world.scene(overlay)));
    jumps && Engine::Jump.honours().contains(world.view.features())
}

/// For a goal a few steps away, a cost within which to look first. Such a search takes the same
/// time and memory on any map, where a jump may scan to the map's edge.
#[inline]
fn short_leash(scene: &Scene, start: Cell, target: &Target) -> Option<u64> {
    const NEAR: u64 = 6;
    let (Target::Only(goal), board) = (target, &scene.view.board) else { return None };
    let steps = board.step_metric().between(board.shape.pos(start), board.shape.pos(*goal));
    (steps <= NEAR && !scene.overlay.alters_steps())
        .then(|| (2 * steps + 4) * board.price_range.most * STRAIGHT)
}

#[inline(never)]
fn search_live(
    world: World,
    scratch: &mut Scratch,
    start: Cell,
    target: Target,
    aim: &CheckedGoal,
) -> Option<Trail> {
    let Scratch { overlay, wave, switches, prints, jumper, panes, walks, .. } = scratch;
    let problem = Problem { start, target: &target, max_cost: aim.max_cost };
    let features = world.scene(overlay).features();
    if let Some(index) = &world.indexes.prepared
        && switches.admit(Engine::Landmarks, features)
        && let Some((landmarks, safe)) = index.landmarks_for(&world.view.board, start, &target)
        && let scene = world.compiled(overlay)
        && let Some(found) = panes.search(
            &scene,
            Some(landmarks),
            Problem { max_cost: safe.min(aim.max_cost), ..problem },
            wave,
            prints,
        )
        && (found || safe == UNLIMITED)
    {
        switches.count(Engine::Landmarks);
        return found.then(|| finish(&scene, prints));
    }
    if let Target::Only(goal) = target
        && let Some(index) = &world.indexes.jump
        && switches.admit(Engine::Jump, features)
    {
        if features.contains(Features::LINKS)
            && !overlay.alters_steps()
            && let Some(trail) = jump::straight_shot(world.view, start, goal)
        {
            switches.count(Engine::Jump);
            return Some(trail).filter(|trail| trail.cost <= aim.max_cost);
        }
        if (index.pays(&world.scene(overlay)) || !switches.admit(Engine::Panes, features))
            && let scene = if jump::reads_patch(features) {
                world.compiled(overlay)
            } else {
                world.scene(overlay)
            }
            && let Some(found) = jumper.search(&scene, index, problem)
        {
            switches.count(Engine::Jump);
            return found;
        }
    }
    if switches.admit(Engine::Panes, features)
        && let scene = world.compiled(overlay)
        && let Some(found) = panes.search(&scene, None, problem, wave, prints)
    {
        switches.count(Engine::Panes);
        return found.then(|| finish(&scene, prints));
    }
    if switches.admit(Engine::Buckets, features) {
        switches.count(Engine::Buckets);
        return by_buckets(world, scratch, problem);
    }
    let destination = Destination::new(world.view, start, target, aim.stance);
    let trail = walks.solve(&world.compiled(overlay), start, &destination, aim.max_cost);
    walks.astar.release();
    trail
}

fn by_buckets(world: World, scratch: &mut Scratch, problem: Problem) -> Option<Trail> {
    let scene = world.compiled(&mut scratch.overlay);
    let end = seek(&mut scratch.wave, &scene, problem)?;
    Some(read_out(&scene, &scratch.wave, end, &mut scratch.prints))
}

/// The path to a cell whose cost the wave has found.
pub(crate) fn read_out(
    scene: &Scene,
    wave: &Wave,
    end: Cell,
    prints: &mut Vec<Footprint>,
) -> Trail {
    retrace(scene.steps(), &wave.distances, end, prints);
    finish(scene, prints)
}

fn finish(scene: &Scene, prints: &mut Vec<Footprint>) -> Trail {
    straighten(scene.steps(), prints);
    Trail::from_prints(scene.shape(), prints)
}

/// The target less the goals that region labels rule out; none if that is all of them.
#[inline]
pub(crate) fn narrow(
    scene: &Scene,
    regions: &Regions,
    start: Cell,
    target: Target,
) -> Option<Target> {
    let reachable = regions.reachable(&scene.view.board, start);
    let allowed = |cell: Cell| regions.allows(&reachable, cell);
    match target {
        Target::Only(goal) => allowed(goal).then_some(target),
        Target::Any(mut goals) => {
            goals.retain(|&goal| allowed(goal));
            Target::among(goals)
        }
        Target::Near(ref goals, reach) => {
            let arrives = |cell| allowed(cell) && scene.is_open(cell) && target.holds(scene, cell);
            scene.any_near(goals, scene.view.size(), reach, arrives).then_some(target)
        }
    }
}
