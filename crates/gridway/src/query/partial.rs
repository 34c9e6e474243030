//! The path that `nearest` gives when no goal can be reached.

use rustc_hash::FxHashSet;

use crate::accel::planner::{read_out, search};
use crate::accel::regions::Regions;
use crate::accel::{Engine, Scratch, World};
use crate::cells::area::Size;
use crate::cells::shape::Cell;
use crate::profile::board::Steps;
use crate::profile::pose::Stance;
use crate::search::nearest::Nearest;
use crate::search::scene::{Overlay, Scene};
use crate::search::spaces::Destination;
use crate::search::target::{CheckedGoal, Target};
use crate::search::trail::Trail;
use crate::search::wave::Guide;
use crate::types::cost::STRAIGHT;
use crate::types::reach::Reach;

/// Past this many steps from the goals, looking round them costs as much as a flood.
const LOOK_ROUND: u32 = 64;
/// How many pockets are ruled out one by one before the map is flooded.
const MOST_POCKETS: usize = 8;
/// The positions of a small pocket.
const GLANCE: usize = 32;

struct Surveyor<'a> {
    scene: Scene<'a>,
    nearest: Nearest,
    limit: u64,
}

impl Guide for Surveyor<'_> {
    fn key(&mut self, cell: Cell, g: u64) -> Option<u64> {
        (g <= self.limit).then(|| {
            self.nearest.offer(&self.scene, cell, g);
            g
        })
    }

    fn limit(&self) -> u64 {
        self.limit
    }
}

/// A click on a wall should cost a path, not a flood. So this first tries the closest positions
/// that region labels allow: if one of them can be reached, nothing closer can. If none can, they
/// may lie in a pocket that units seal off, and the closest outside it are tried next.
pub(super) fn closest(
    world: World,
    scratch: &mut Scratch,
    start: Cell,
    aim: &CheckedGoal,
) -> Trail {
    let aim = &CheckedGoal {
        nearest: false,
        stance: Stance { arrive_facing: None, ..aim.stance },
        ..*aim
    };
    let nearest = Nearest::new(&world.scene(&scratch.overlay), aim, start);
    let mut sealed = FxHashSet::default();
    for _ in 0..MOST_POCKETS {
        let scene = world.scene(&scratch.overlay);
        let Some(closest) = (scratch.switches.admit(Engine::Regions, scene.features()))
            .then(|| closest_allowed(&scene, &world.indexes.regions, &nearest, start, &sealed))
            .flatten()
        else {
            break;
        };
        if closest.contains(&start) {
            return Trail::staying(scene.shape(), start);
        }
        // Where units stand about, a small pocket is found sooner than a search would fail.
        let glance = if scene.overlay.closed.cells().is_empty() { 0 } else { GLANCE };
        let pocket_within = |overlay: &mut Overlay, most| {
            pocket(world.compiled(overlay).steps(), &closest, start, most)
        };
        let mut found = (glance > 0).then(|| pocket_within(&mut scratch.overlay, glance)).flatten();
        if found.is_none() {
            let Some(target) = Target::among(closest.clone()) else { break };
            if let Ok(trail) = search(world, scratch, start, target, aim) {
                return trail;
            }
            found = pocket_within(&mut scratch.overlay, world.cells.shape.len() / 16);
        }
        let Some(pocket) = found else { break };
        sealed.extend(pocket);
    }
    flood(world, scratch, start, aim, nearest)
}

/// Every position from which one of `ends` can be reached, if they are at most `most` and the start
/// is not among them. It gives up as soon as the start proves to be in a smaller pocket of its own.
fn pocket(steps: Steps, ends: &[Cell], start: Cell, most: usize) -> Option<Vec<Cell>> {
    let (mut behind, mut ahead) = (ends.to_vec(), vec![start]);
    let mut seen = [FxHashSet::default(), FxHashSet::default()];
    seen[0].extend(ends.iter().copied());
    for turn in 0..=most {
        let Some(&cell) = behind.get(turn) else { return Some(behind) };
        steps.each_back(cell, |from, _, _| {
            let usable = steps.word(from).is_open() || from == start;
            behind.extend((usable && seen[0].insert(from)).then_some(from));
        });
        // The start's own flood goes at a quarter of the pace, and only once the pocket is not small.
        if turn >= GLANCE && turn % 4 == 0 {
            steps.each(*ahead.get((turn - GLANCE) / 4)?, |to, _, _| {
                ahead.extend(seen[1].insert(to).then_some(to))
            });
        }
        if seen[0].contains(&start) {
            break;
        }
    }
    None
}

/// Looks at every position that the unit can get to.
fn flood(
    world: World,
    scratch: &mut Scratch,
    start: Cell,
    aim: &CheckedGoal,
    mut nearest: Nearest,
) -> Trail {
    let Scratch { overlay, wave, prints, walks, switches, .. } = scratch;
    let scene = world.compiled(overlay);
    if switches.admit(Engine::Buckets, scene.features()) {
        let mut surveyor = Surveyor { scene, nearest, limit: aim.max_cost };
        wave.start(scene.steps(), (start, 0), aim.max_cost);
        wave.run::<false>(scene.steps(), &mut surveyor);
        return read_out(&scene, wave, surveyor.nearest.best.2, prints);
    }
    let (destination, mut best) = (Destination::nowhere(world.view, start, aim), 0);
    walks.begin(&scene, start, &destination, aim.max_cost);
    walks.astar.roam();
    walks.run(&scene, &destination, usize::MAX, &mut |visit| {
        if visit.closed && nearest.offer(&scene, visit.cell, visit.g) {
            best = visit.index;
        }
    });
    walks.trail(&scene, best)
}

/// The positions closest to a goal, of those that region labels allow and that are not sealed off.
fn closest_allowed(
    scene: &Scene,
    regions: &Regions,
    nearest: &Nearest,
    start: Cell,
    sealed: &FxHashSet<Cell>,
) -> Option<Vec<Cell>> {
    let reachable = regions.reachable(&scene.view.board, start);
    // For `nearest`, another floor is only one step away.
    let (mut metric, mut steps) = (scene.view.board.step_metric(), 1);
    metric.floor = 1;
    while steps <= LOOK_ROUND {
        let (mut least, mut closest) = (nearest.best.0, vec![start]);
        scene.any_within(
            &metric,
            &nearest.goals,
            Size::ONE,
            Reach { min: 0, max: steps },
            |cell| {
                if regions.allows(&reachable, cell)
                    && scene.can_stop(cell)
                    && !sealed.contains(&cell)
                {
                    let gap = nearest.gap(scene, cell, least + 1);
                    if gap < least {
                        least = gap;
                        closest.clear();
                    }
                    closest.extend((gap == least).then_some(cell));
                }
                false
            },
        );
        // Any position not yet seen is at least one step further out.
        if least < u64::from(steps + 1) * STRAIGHT {
            return Some(closest);
        }
        steps *= 2;
    }
    None
}
