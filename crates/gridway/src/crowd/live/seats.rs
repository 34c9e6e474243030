//! Where a unit goes when it finds its goal taken: to another position of the goal if one is free,
//! and otherwise round the units that have settled, to the nearest that it can get.

use rustc_hash::FxHashMap;

use super::Crowd;
use super::flood::Flood;
use super::member::Stage;
use super::occupancy::any_covered;
use super::target::Target;
use crate::cells::shape::Cell;
use crate::profile::view::View;

/// A unit walks this many steps for a seat that is one step nearer to its goal.
const DETOUR: u32 = 8;
/// The most positions that are ranked for one goal.
const MOST_SEATS: usize = 1 << 18;
/// How many positions of the goal to look at past the first that is free.
const CHOICE: usize = 1024;

/// A breadth-first search back from a target, as far as it has been needed. It is the same whenever
/// it is made, so it is not saved.
#[derive(Clone, Default)]
pub(super) struct Seats {
    /// The positions found, the nearest first, and each one's rank: its steps to the target.
    list: Vec<Cell>,
    ranks: FxHashMap<Cell, u32>,
    rows: u64,
    expanded: usize,
    edits: u32,
}

impl Seats {
    /// Goes on a little, unless the search is over.
    fn grow(&mut self, view: &View, target: &Target) -> bool {
        let Self { list, ranks, rows, expanded, .. } = self;
        if list.len() >= MOST_SEATS {
            return false;
        }
        let (steps, from) =
            (view.board.steps(), list.get(*expanded).map(|cell| (*cell, ranks[cell])));
        let mut add = |cell, rank| {
            if steps.word(cell).is_open() && !ranks.contains_key(&cell) {
                ranks.insert(cell, rank);
                list.push(cell);
            }
        };
        if *rows < target.rows(view) {
            target.each_in_row(view, *rows, |cell| add(cell, 0));
            *rows += 1;
        } else if let Some((cell, rank)) = from {
            steps.each_back(cell, |before, _, _| add(before, rank + 1));
            *expanded += 1;
        } else {
            return false;
        }
        true
    }

    /// One of the target's own positions.
    fn at_goal(&mut self, index: usize, view: &View, target: &Target) -> Option<Cell> {
        while self.list.len() <= index && self.grow(view, target) {}
        self.list.get(index).copied().filter(|cell| self.ranks[cell] == 0)
    }
}

impl Crowd {
    /// Sends on a unit that found its goal taken, or settles it. Gives the work that this took.
    pub(super) fn seat(&mut self, index: usize, view: &View) -> u64 {
        let (goal, at, edits) = (self.members[index].goal, self.members[index].at, self.edits);
        let kept = self.parties.all[goal].seats.take().filter(|seats| seats.edits == edits);
        let mut seats = kept.unwrap_or_else(|| Box::new(Seats { edits, ..Seats::default() }));
        let (shape, metric) = (&view.board.shape, view.board.metric(1));
        let (mut free, mut nearest) = (None, (u64::MAX, at));
        let (mut looked, mut end) = (0, usize::MAX);
        while looked < end
            && let Some(cell) = seats.at_goal(looked, view, &self.parties.all[goal].target)
        {
            looked += 1;
            let found = (metric.between(shape.pos(at), shape.pos(cell)), cell);
            nearest = nearest.min(found);
            if self.may_claim(index, cell) {
                free = Some(free.map_or(found, |free| found.min(free)));
                end = end.min(looked + CHOICE);
            }
        }
        self.members[index].dodge.clear();
        match free {
            Some((_, seat)) => self.take_home(index, seat, Stage::Seating),
            None => looked += self.spread(index, view, &mut seats),
        }
        self.members[index].wished = nearest.1;
        self.set_down(index);
        self.parties.all[goal].seats = Some(seats);
        looked as u64
    }

    /// Routes a unit to the best seat that it can get to without pushing any that stay, or settles
    /// it if it is there. No seat is kept for it, so the crowd fills from the middle and has no gaps.
    fn spread(&mut self, index: usize, view: &View, seats: &mut Seats) -> usize {
        let member = &self.members[index];
        let target = &self.parties.all[member.goal].target;
        while !seats.ranks.contains_key(&member.at) && seats.grow(view, target) {}
        // Every smaller rank is now known, however far the search had gone before.
        let own = seats.ranks.get(&member.at).copied().unwrap_or(u32::MAX);
        let rank = |cell| seats.ranks.get(&cell).map_or(own, |&rank| rank.min(own));
        let flood =
            Flood::new(view.board.steps(), member.at, |to| self.resident_at(index, to).is_none());
        let mut best = (u64::MAX, 0);
        for (place, stop) in flood.stops.iter().enumerate() {
            let score = u64::from(rank(stop.at)) * u64::from(DETOUR) + u64::from(stop.steps);
            if score < best.0 && self.is_free_home(index, stop.at) {
                best = (score, place);
            }
        }
        let at = member.at;
        if best.1 != 0 {
            self.give_up_home(index);
            let member = &mut self.members[index];
            (member.stage, member.dodge) = (Stage::Spreading, flood.route(best.1));
        } else if best.0 != u64::MAX {
            self.take_home(index, at, Stage::Settled);
        } else {
            self.give_up_home(index);
            self.members[index].stage = Stage::Settled;
        }
        flood.stops.len()
    }

    /// Another unit that is held or going nowhere in a unit's place at this position.
    #[inline]
    pub(super) fn resident_at(&self, index: usize, position: Cell) -> Option<usize> {
        let mut found = None;
        any_covered(self.shape(), position, self.members[index].size, |cell| {
            found = self.occupancy.resident(cell).filter(|&other| other != index);
            found.is_some()
        });
        found
    }

    /// Whether a unit may make its home at a position of its goal: it is not taken, and no other
    /// unit is on its way to make its home there. One that merely rests there has to make way.
    pub(super) fn may_claim(&self, index: usize, position: Cell) -> bool {
        let coming = |cell| {
            let resident = self.occupancy.homes.get(&cell).map(|&other| other as usize);
            resident
                .is_some_and(|other| other != index && self.members[other].stage == Stage::Seating)
        };
        !self.is_taken(index, position)
            && !any_covered(self.shape(), position, self.members[index].size, coming)
    }
}
