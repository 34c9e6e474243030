//! Moves under a budget as a state space: one turn for a range, and as many as it takes for a route.
//!
//! A node's cost is the turns that have ended times a `pitch` above what any turn can spend, plus
//! what this turn has spent. So fewer turns come first, and then less spent in the last. No step
//! raises it by less than its own cost, so a path's heuristic serves a route too.
//!
//! An arrival is never worse than one in a later turn, since the unit could stop and wait. That
//! does not hold where it cannot stop, on an ally, nor where a stop would lose its count of
//! diagonals. Those states have a label for each turn.

use rustc_hash::FxHashMap;

use super::Destination;
use crate::cells::shape::Cell;
use crate::profile::pose::{Poses, Stance, State};
use crate::search::allowance::Allowance;
use crate::search::astar::{AStar, Child, Estimate, Node, Outcome, STAY, Space, Visit};
use crate::search::labels::{Labels, UNREACHED};
use crate::search::scene::Scene;
use crate::types::cost::{STRAIGHT, UNLIMITED};
use crate::types::error::{Error, ErrorKind, Result};

struct Turns<'a> {
    scene: &'a Scene<'a>,
    poses: Poses,
    allowance: &'a Allowance,
    /// None for a range, which has one turn and no end.
    steering: Option<Steering<'a>>,
    pitch: u64,
    /// For each pose the best arrival, and then for each the earliest turn that starts in it.
    labels: &'a mut Labels,
    by_turn: FxHashMap<(State, u64), u64>,
}

impl Turns<'_> {
    #[inline]
    fn label(&mut self, state: State, dir: u8, g: u64) -> &mut u64 {
        if self.lasts_one_turn(state, dir) {
            return self.by_turn.entry((state, g / self.pitch)).or_insert(UNREACHED);
        }
        let slot = self.slot(state, dir);
        &mut self.labels.of_mut(state.cell)[slot]
    }

    #[inline]
    fn lasts_one_turn(&self, state: State, dir: u8) -> bool {
        self.steering.is_some()
            && dir != STAY
            && (self.poses.is_odd(state.pose) || self.scene.holds_ally(state.cell))
    }

    #[inline]
    fn slot(&self, state: State, dir: u8) -> usize {
        usize::from(state.pose) + if dir == STAY { self.poses.count() } else { 0 }
    }

    #[inline]
    fn offer(&mut self, child: Child<State>, children: &mut Vec<Child<State>>) {
        let label = self.label(child.state, child.dir, child.g);
        if child.g < *label {
            *label = child.g;
            children.push(child);
        }
    }
}

impl Space for Turns<'_> {
    type State = State;

    #[inline]
    fn cell(state: State) -> Cell {
        state.cell
    }

    #[inline]
    fn expand(&mut self, node: &Node<State>, children: &mut Vec<Child<State>>) {
        let (scene, poses, allowance, from) = (self.scene, self.poses, self.allowance, node.state);
        let spent = node.g % self.pitch;
        // Stopping here gains nothing while every step can be taken in this turn as well as in the next.
        let mut may_gain = node.dir != STAY && allowance.is_controlled(scene, from.cell);
        if !may_gain {
            poses.each(scene.steps(), from, |state, cost, dir| {
                let affordable = allowance.affords(spent, cost);
                may_gain |= !affordable || self.lasts_one_turn(state, 0);
                if affordable {
                    self.offer(Child { g: node.g + cost, state, dir: dir as u8 }, children);
                }
            });
        }
        let Some(Steering { destination, .. }) = self.steering else { return };
        may_gain |= poses.is_odd(from.pose) || destination.stance.arrive_facing.is_some();
        if may_gain && !scene.holds_ally(from.cell) {
            let state = State { pose: poses.rested(from.pose), ..from };
            self.offer(Child { g: node.g - spent + self.pitch, state, dir: STAY }, children);
        }
    }

    #[inline]
    fn is_current(&self, &Node { g, state, dir, .. }: &Node<State>) -> bool {
        match self.lasts_one_turn(state, dir) {
            true => self.by_turn.get(&(state, g / self.pitch)) == Some(&g),
            false => self.labels.get(state.cell, self.slot(state, dir)) == g,
        }
    }

    #[inline]
    fn estimate(&self, state: State, g: u64) -> Estimate {
        let Some(Steering { destination, rest }) = self.steering else {
            return Estimate::default();
        };
        let mut estimate = destination.estimate(self.scene, &self.poses, state);
        estimate.h = rest.map_or(estimate.h, |rest| rest(state.cell));
        // Each turn that must yet end adds at least the 1 by which the pitch exceeds a full turn.
        estimate.h += (g % self.pitch + estimate.h)
            .saturating_sub(1)
            .checked_div(self.pitch - 1)
            .unwrap_or(0);
        estimate
    }

    #[inline]
    fn finish(&self, node: &Node<State>) -> Option<u64> {
        let rotation = self.steering?.destination.finish(self.scene, &self.poses, node.state)?;
        (rotation == 0 || self.allowance.affords(node.g % self.pitch, rotation)).then_some(rotation)
    }
}

/// Where a route leads, and what steers it there.
#[derive(Clone, Copy)]
pub(crate) struct Steering<'a> {
    pub destination: &'a Destination,
    /// A consistent bound on the cost from each position, in place of the destination's own.
    pub rest: Option<&'a dyn Fn(Cell) -> u64>,
}

/// Where a search starts, and what limits its turns.
#[derive(Clone, Copy)]
pub(crate) struct Departure<'a> {
    pub scene: &'a Scene<'a>,
    pub start: Cell,
    pub stance: Stance,
    pub allowance: &'a Allowance,
}

impl Departure<'_> {
    /// No turn that is worth taking spends more.
    pub fn capacity(&self) -> u64 {
        let Self { scene, allowance, .. } = self;
        let (steps, poses) = (scene.steps(), Poses::new(scene.view));
        let diagonal =
            if scene.view.rules.alternates() { 2 * STRAIGHT } else { steps.board.lengths[7] };
        let walk = steps.prices().most * diagonal + steps.dearest_toll() + poses.dearest_rotation();
        let step = steps.board.links.iter().map(|link| link.cost).fold(walk, u64::max);
        // Such a turn comes to no state twice.
        let states = (scene.shape().len() * poses.count()) as u64;
        let most = allowance.capacity(step).min(step.saturating_mul(states + 1));
        let factor =
            if poses.count() == 1 && steps.tolls.is_none() { steps.common_factor() } else { 1 };
        most - most.checked_rem(factor).unwrap_or(0)
    }
}

/// A search under a budget, with its memory.
#[derive(Clone, Default)]
pub(crate) struct TurnSearch {
    pub astar: AStar<State>,
    labels: Labels,
}

impl TurnSearch {
    /// Every node that one turn can come to, cheapest first.
    pub fn range(&mut self, departure: Departure) -> Vec<u32> {
        let mut closed = Vec::new();
        self.run(departure, None, u64::MAX, &mut |visit| {
            closed.extend(visit.closed.then_some(visit.index))
        });
        closed
    }

    /// The nodes of a route of the fewest turns, each with what its own turn has spent as its cost.
    /// Each turn starts with one whose direction is [`STAY`].
    pub fn route(
        &mut self,
        departure: Departure,
        steering: Steering,
    ) -> Result<Option<Vec<Node<State>>>> {
        let pitch = departure.capacity() + 1;
        let outcome = self.run(departure, Some(steering), pitch, &mut |_| {});
        let Outcome::Arrived(end) = outcome else {
            let message = "the route is too long: its turns times the budget pass 10^12";
            return if self.astar.cut_short {
                Err(Error::new(ErrorKind::TooLarge, message))
            } else {
                Ok(None)
            };
        };
        let mut chain = self.astar.chain(end);
        chain.iter_mut().for_each(|node| node.g %= pitch);
        Ok(Some(chain))
    }

    fn run(
        &mut self,
        Departure { scene, start, stance, allowance }: Departure,
        steering: Option<Steering>,
        pitch: u64,
        watch: &mut dyn FnMut(Visit),
    ) -> Outcome {
        let (poses, labels, by_turn) =
            (Poses::new(scene.view), &mut self.labels, FxHashMap::default());
        labels.begin(2 * poses.count());
        let mut space = Turns { scene, poses, allowance, steering, pitch, labels, by_turn };
        let starts = || poses.starts(stance).map(|pose| State { cell: start, pose });
        for state in starts() {
            *space.label(state, STAY, 0) = 0;
            *space.label(state, 0, 0) = 0;
        }
        self.astar.begin(starts(), UNLIMITED);
        self.astar.run(&mut space, usize::MAX, watch)
    }
}
