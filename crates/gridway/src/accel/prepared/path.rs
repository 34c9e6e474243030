//! A path from the hub labels, for the board as it is now.
//!
//! The labels give a route and a lower bound for every path that takes no gain. Gains that lie too
//! far off to matter are ruled out on open ground, and a few nearer ones by asking the labels again.
//! The route is the answer if it can still be walked at that cost.

use super::check::Checker;
use super::hubs::{Hubs, Query, Seed};
use super::legs::Stop;
use super::{Built, route};
use crate::cells::shape::Cell;
use crate::profile::board::Passage;
use crate::search::cpu;
use crate::search::marks::Marks;
use crate::search::scene::Scene;
use crate::search::trail::Trail;
use crate::sorting::SortSmall;

/// Up to this many steps, a search is quicker than flooding the patch that an end lies in.
const NEAR: usize = 12;
/// The labels bound the paths through a set of gains closely if it is small and lies together.
const MOST_NEAR_GAINS: usize = 32;
const GAINS_ACROSS: usize = 16;

/// A question's working memory.
#[derive(Clone, Default)]
pub(crate) struct Meeting {
    query: Query,
    route: Vec<Stop>,
    mended: Vec<Stop>,
    tried: Marks,
}

/// A question for the labels.
pub(super) struct Asking<'a> {
    pub built: &'a Built,
    pub hubs: &'a Hubs,
    pub scene: &'a Scene<'a>,
    pub ends: [Cell; 2],
}

impl Asking<'_> {
    /// None where the labels cannot prove any path a cheapest one.
    #[inline]
    pub fn answer(&self, meeting: &mut Meeting) -> Option<Trail> {
        let Self { built, hubs, scene, ends: [start, goal] } = *self;
        let (board, edits, legs) = (&scene.view.board, &built.edits, hubs.legs());
        let stored = hubs.is_outlet(start) & hubs.is_outlet(goal);
        if !stored && legs.steps(board.shape.pos(start), board.shape.pos(goal)) <= NEAR {
            return None;
        }
        // Edits are not followed on closed positions.
        if (!stored || edits.len() > 0) && !board.words[start as usize].is_open() {
            return None;
        }
        meeting.route.clear();
        let cost = if edits.gaining() == 0 {
            self.extend_route(&[(start, 0)], &[(goal, 0)], meeting)?
        } else {
            self.route_among_gains(meeting)?
        };
        let mut stops = &meeting.route;
        if edits.len() > 0 || scene.overlay.alters_steps() {
            let checker = Checker { scene, edits, legs };
            checker.mend(stops, &mut meeting.mended, &mut meeting.tried)?;
            stops = &meeting.mended;
        }
        cpu::tuned(
            #[inline(always)]
            || route::trail(board, legs, stops, cost),
        )
    }

    /// Appends a cheapest route of the prepared board, and returns its cost.
    #[inline]
    fn extend_route(&self, starts: &[Seed], goals: &[Seed], meeting: &mut Meeting) -> Option<u64> {
        let cost = self.hubs.cost(&self.built.board, starts, goals, &mut meeting.query)?;
        self.hubs.unpack(&meeting.query, &mut meeting.route).map(|()| cost)
    }

    /// A route and a cost that no path goes below, gains included.
    #[inline(never)]
    fn route_among_gains(&self, meeting: &mut Meeting) -> Option<u64> {
        let (Self { built, hubs, .. }, [start, goal]) = (self, self.ends.map(|cell| [(cell, 0)]));
        // What is sure to fail is not tried: a path is seldom nearly as cheap as on open ground.
        let [a, b] = self.ends.map(|cell| built.board.shape.pos(cell));
        self.gains_within(hubs.legs().cost(a, b) / 16 * 17)?;

        let direct = hubs.cost(&built.board, &start, &goal, &mut meeting.query)?;
        let gains = self.gains_within(direct)?;
        let unpacked = hubs.unpack(&meeting.query, &mut meeting.route);
        let Some(cheapest) = gains.iter().map(|gain| gain.cost).min() else {
            return unpacked.map(|()| direct);
        };
        // A path with gains costs at least the best way into one and the best way on from one.
        let into: Vec<Seed> = gains.iter().map(|gain| (gain.near, gain.cost - cheapest)).collect();
        let onward: Vec<Seed> = gains.iter().map(|gain| (gain.far, 0)).collect();
        let (stops, mut through) = (meeting.route.len(), cheapest);
        for (starts, goals) in [(&start[..], &into[..]), (&onward[..], &goal[..])] {
            let part = hubs.cost(&built.board, starts, goals, &mut meeting.query)?;
            through = through.saturating_add(part);
            if through >= direct {
                meeting.route.truncate(stops);
                return unpacked.map(|()| direct);
            }
            hubs.unpack(&meeting.query, &mut meeting.route)?;
        }
        // If that is one and the same gain, the two ways and the step between them are a path.
        meeting.route.drain(..stops);
        Some(through)
    }

    /// The gains that a path cheaper than `limit` may take, unless they are too many or far apart.
    fn gains_within(&self, limit: u64) -> Option<Vec<Passage>> {
        let (board, legs) = (&self.scene.view.board, self.hubs.legs());
        let detours = self.built.edits.detours(board, self.built.least_price, self.ends)?;
        let mut gains: Vec<_> =
            detours.filter(|detour| detour.1 < limit).map(|detour| detour.0).collect();
        gains.sort_small();
        let near = |gain: &Passage| board.shape.pos(gain.near);
        let together = |gain| legs.steps(near(gain), near(&gains[0])) <= GAINS_ACROSS;
        (gains.len() <= 2 || gains.len() <= MOST_NEAR_GAINS && gains.iter().all(together))
            .then_some(gains)
    }
}
