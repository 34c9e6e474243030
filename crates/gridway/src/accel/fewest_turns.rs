//! A route of the fewest turns for a unit with one pose and no free steps, were there no allies: A*
//! on a bucket queue, with one label for each position.
//!
//! A label is the turns that have ended times the most that one can spend, plus what this turn has
//! spent. Going on whenever the budget allows is never worse than resting, so a lower label stays no
//! higher after any step, and rests need no states of their own.

use crate::cells::shape::Cell;
use crate::profile::board::LINK;
use crate::search::buckets::Buckets;
use crate::search::distances::Distances;
use crate::search::spaces::turns::{Departure, Steering};
use crate::search::trail::Footprint;

/// No label is greater, so that sums of them fit and the distances seldom need clearing.
const MOST: u64 = 1 << 52;

/// How far into a journey a unit is. Only at the start has a turn spent nothing.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Clock {
    label: u64,
    spent: u64,
}

#[derive(Clone, Copy)]
struct Journey<'a> {
    departure: Departure<'a>,
    capacity: u64,
}

impl<'a> Journey<'a> {
    fn new(departure: Departure<'a>) -> Self {
        Self { departure, capacity: departure.capacity() }
    }

    /// The clock with which a unit can leave a position: the next turn's, in a zone of control.
    #[inline(always)]
    fn leaving(&self, cell: Cell, clock: Clock) -> Clock {
        let Departure { scene, allowance, .. } = self.departure;
        if clock.spent > 0 && allowance.is_controlled(scene, cell) {
            self.rested(clock)
        } else {
            clock
        }
    }

    #[inline(always)]
    fn rested(&self, Clock { label, spent }: Clock) -> Clock {
        Clock { label: label - spent + self.capacity, spent: 0 }
    }

    /// None if the step is too dear for any turn.
    #[inline(always)]
    fn after(&self, clock: Clock, step: u64) -> Option<Clock> {
        let affords = |clock: &Clock| self.departure.allowance.affords(clock.spent, step);
        let clock =
            if affords(&clock) { clock } else { Some(self.rested(clock)).filter(affords)? };
        Some(Clock { label: clock.label + step, spent: clock.spent + step })
    }

    fn clock(&self, label: u64) -> Clock {
        Clock { label, spent: label.checked_sub(1).map_or(0, |before| before % self.capacity + 1) }
    }
}

/// A walk that takes so many turns, and so much spent in the last.
pub(crate) struct Itinerary {
    pub prints: Vec<Footprint>,
    pub turns: usize,
    pub last_turn: u64,
    label: u64,
}

impl Itinerary {
    /// A walk, taken as fast as it can be. None if one of its steps is too dear for a turn.
    pub fn along(departure: Departure, prints: Vec<Footprint>) -> Option<Self> {
        let journey = Journey::new(departure);
        let clock = prints.windows(2).try_fold(Clock::default(), |clock, step| {
            let clock = journey.leaving(step[0].cell, clock);
            journey.after(clock, step[1].cost - step[0].cost).filter(|clock| clock.label < MOST)
        })?;
        let turns = ((clock.label - clock.spent) / journey.capacity) as usize + 1;
        Some(Self { prints, turns, last_turn: clock.spent, label: clock.label })
    }

    /// Whether every turn but the last spends all that any could. If the walk is a cheapest one,
    /// none is then faster.
    pub fn wastes_nothing(&self) -> bool {
        self.prints.last().is_some_and(|end| end.cost == self.label)
    }
}

#[derive(Clone, Default)]
pub(crate) struct FewestTurns {
    queue: Buckets<(Cell, Clock)>,
    batch: Vec<(Cell, Clock)>,
}

impl FewestTurns {
    /// The fastest way to the destination, if that is faster than a known one.
    pub fn improve(
        &mut self,
        departure: Departure,
        steering: Steering,
        known: &Itinerary,
        labels: &mut Distances,
    ) -> Option<Itinerary> {
        let journey = Journey::new(departure);
        let end = self.search(journey, steering, known.label, labels)?;
        Itinerary::along(departure, retrace(journey, labels, end))
    }

    /// Where the best route ends, if its label is under `bound`.
    fn search(
        &mut self,
        journey: Journey,
        Steering { destination, rest }: Steering,
        mut bound: u64,
        labels: &mut Distances,
    ) -> Option<Cell> {
        let (Self { queue, batch }, Departure { scene, start, .. }) = (self, journey.departure);
        let (steps, shape, mut end) = (scene.steps(), scene.shape(), None);
        let heuristic =
            |cell| rest.map_or_else(|| destination.least_from(shape.pos(cell)), |rest| rest(cell));
        let least = heuristic(start);
        labels.begin(shape.len(), bound);
        labels.set(start, 0);
        queue.begin(least, steps.board.least_step / 16, bound.saturating_sub(least));
        queue.push(least, (start, Clock::default()));
        while let Some(bucket) = queue.lowest(bound - 1).filter(|_| least < bound) {
            batch.append(bucket);
            for (from, clock) in batch.drain(..) {
                if labels.get(from) != clock.label {
                    continue;
                }
                let clock = journey.leaving(from, clock);
                steps.each(from, |to, step, _| {
                    let known = labels.get(to).min(bound);
                    if clock.label + step >= known {
                        return;
                    }
                    let Some(next) = journey.after(clock, step).filter(|next| next.label < known)
                    else {
                        return;
                    };
                    let h = heuristic(to);
                    labels.set(to, next.label);
                    if h == 0 && destination.target.holds(scene, to) {
                        (end, bound) = (Some(to), next.label);
                    } else if next.label + h < bound {
                        queue.push(next.label + h, (to, next));
                    }
                });
            }
        }
        end
    }
}

/// A walk that comes to `end` with its label. Each label was set from a neighbour's, which has at
/// most fallen since.
fn retrace(journey: Journey, labels: &Distances, end: Cell) -> Vec<Footprint> {
    let (steps, mut prints, mut cell) = (journey.departure.scene.steps(), Vec::new(), end);
    while cell != journey.departure.start {
        let mut back = None;
        steps.each_back(cell, |from, step, dir| {
            let clock =
                labels.reached(from).map(|label| journey.leaving(from, journey.clock(label)));
            let next = clock.and_then(|clock| journey.after(clock, step));
            if next.is_some_and(|next| next.label <= labels.get(cell))
                && back.is_none_or(|(_, least, _)| step < least)
            {
                back = Some((from, step, dir));
            }
        });
        let Some((from, cost, dir)) = back else { unreachable!("a label has a source") };
        prints.push(Footprint { cell, dir: dir as u8, cost });
        cell = from;
    }
    prints.push(Footprint { cell, dir: LINK as u8, cost: 0 });
    prints.reverse();
    (1..prints.len()).for_each(|index| prints[index].cost += prints[index - 1].cost);
    prints
}
