//! The path that `nearest` gives when no goal can be reached.

use crate::accel::planner::{read_out, search};
use crate::accel::regions::Regions;
use crate::accel::{Engine, Scratch, World};
use crate::cells::area::Size;
use crate::cells::shape::Cell;
use crate::search::nearest::Nearest;
use crate::search::scene::Scene;
use crate::search::target::{CheckedGoal, Target};
use crate::search::trail::Trail;
use crate::search::wave::Guide;
use crate::types::cost::STRAIGHT;
use crate::types::reach::Reach;

/// Past this many steps from the goals, looking round them costs as much as a flood.
const LOOK_ROUND: u32 = 64;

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
/// that region labels allow: if one of them can be reached, nothing closer can.
pub(super) fn closest(
    world: World,
    scratch: &mut Scratch,
    start: Cell,
    aim: &CheckedGoal,
) -> Trail {
    let scene = world.scene(&scratch.overlay);
    let nearest = Nearest::new(&scene, aim, start);
    if scratch.switches.admit(Engine::Regions, scene.features())
        && let Some(target) = closest_allowed(&scene, &world.indexes.regions, &nearest, start)
    {
        if target.holds(&scene, start) {
            return Trail::staying(scene.shape(), start);
        }
        if let Ok(trail) =
            search(world, scratch, start, target, &CheckedGoal { nearest: false, ..*aim })
        {
            return trail;
        }
    }
    let Scratch { overlay, wave, prints, .. } = scratch;
    let scene = world.compiled(overlay);
    let mut surveyor = Surveyor { scene, nearest, limit: aim.max_cost };
    wave.start(scene.steps(), (start, 0), aim.max_cost);
    wave.run::<false>(scene.steps(), &mut surveyor);
    read_out(&scene, wave, surveyor.nearest.best.2, prints)
}

fn closest_allowed(
    scene: &Scene,
    regions: &Regions,
    nearest: &Nearest,
    start: Cell,
) -> Option<Target> {
    let reachable = regions.reachable(&scene.view.board, start);
    let mut steps = 1;
    while steps <= LOOK_ROUND {
        let (mut least, mut closest) = (nearest.best.0, vec![start]);
        scene.any_near(&nearest.goals, Size::ONE, Reach { min: 0, max: steps }, |cell| {
            if regions.allows(&reachable, cell) && scene.can_stop(cell) {
                let gap = nearest.gap(scene, cell, least + 1);
                if gap < least {
                    least = gap;
                    closest.clear();
                }
                closest.extend((gap == least).then_some(cell));
            }
            false
        });
        // Any position not yet seen is at least one step further out.
        if least < u64::from(steps + 1) * STRAIGHT {
            return Target::among(closest);
        }
        steps *= 2;
    }
    None
}
