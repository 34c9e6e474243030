//! Jump point search (Harabor and Grastien, 2011 and 2014), for squares that mostly have one price.
//! It jumps over plain ground and steps through the rest, so each door, fence or link costs it about
//! as much as a lone wall. It needs no preparation, and follows edits in microseconds.

mod index;
mod inputs;
mod irregular;
mod legs;
mod lines;
mod links;
mod open;
mod outlook;
mod pruning;
mod reached;
mod scan;
mod scatter;
mod search;
mod units;
mod weights;

pub(crate) use index::JumpIndex;

use crate::profile::features::Features;
use crate::search::heuristic::Heuristic;
use crate::search::scene::Scene;
use crate::search::target::{Problem, Target};
use crate::search::trail::{Footprint, Trail};
use inputs::Inputs;
pub(crate) use legs::straight_shot;
use legs::{Entry, Node};
use search::{Frontier, JumpSearch};
use units::UnitBits;
use weights::Weights;

/// Whether a question needs its overlay compiled. Most units are read from bits instead.
#[inline]
pub(crate) fn reads_patch(features: Features) -> bool {
    features.contains(Features::EXTRA) || units::diagonals_pass(features)
}

/// The search's working memory.
#[derive(Clone, Default)]
pub(crate) struct Jumper {
    frontier: Frontier,
    units: UnitBits,
    chain: Vec<Node>,
    prints: Vec<Footprint>,
}

impl Jumper {
    /// A cheapest path or none, if jumping can answer the question.
    pub fn search(
        &mut self,
        scene: &Scene,
        index: &JumpIndex,
        Problem { start, target, max_cost }: Problem,
    ) -> Option<Option<Trail>> {
        let (&Target::Only(goal), Some(tables)) = (target, &index.tables) else { return None };
        let (shape, features) = (scene.shape(), scene.features());
        let steps = if reads_patch(features) { scene.steps() } else { scene.view.board.steps() };
        let weights = Weights::new(steps).filter(|_| scene.is_open(start))?;
        let heuristic = Heuristic::new(scene.view, target, start);
        let (start, goal) = (shape.pos(start), shape.pos(goal));
        self.units.lay(scene, &tables.irregulars, goal);
        let crowded = scene.overlay.alters_steps();
        let inputs = Inputs {
            steps,
            walls: &index.walls,
            tables,
            units: &self.units,
            crowded,
            disturbing: self.units.disturbs_any(),
            cornered: crowded && !units::diagonals_pass(features),
            heuristic: &heuristic,
            weights,
            goal,
        };
        let run =
            if steps.board.dirs == 8 { JumpSearch::<true>::run } else { JumpSearch::<false>::run };
        let arrival = run(inputs, &mut self.frontier, start, max_cost);
        self.units.lift(goal);
        let Some(mut node) = arrival else { return Some(None) };
        self.chain.clear();
        self.chain.push(node);
        loop {
            let parent = node.parent;
            node = self.frontier.open.nodes[parent as usize];
            self.chain.push(node);
            if parent == 0 {
                break;
            }
        }
        self.chain.reverse();
        let trail = if self.chain[1..].iter().all(|node| node.entry == Entry::Plain) {
            legs::plain_trail(steps, self.chain.iter().map(Node::pos), tables.irregulars.base)
        } else {
            legs::walk(steps, &self.chain, &mut self.prints);
            Trail::from_prints(shape, &self.prints)
        };
        Some(Some(trail).filter(|trail| trail.cost <= max_cost))
    }
}
