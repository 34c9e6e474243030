//! The index that `prepare` builds, and the record of edits that keeps it exact afterwards.
//!
//! An index describes the board as it was. A step that has since gone or become dearer leaves the
//! index's costs valid as lower bounds. Only a *gain*, a step that is new or cheaper, can undercut
//! them. Invariant: `gains` holds exactly the open positions that such a step leaves.

pub(crate) mod hubs;
pub(crate) mod landmarks;

use rustc_hash::{FxHashMap, FxHashSet};

use super::jump::{Even, Leg};
use crate::cells::shape::Cell;
use crate::profile::board::{Board, LINK, Passage, Word};
use crate::search::scene::Scene;
use crate::search::target::Target;
use crate::sorting::SortSmall;
use crate::types::cost::UNLIMITED;
use hubs::{Hubs, Meeting};
use landmarks::Landmarks;

/// With more gains than this, checking a path against them all costs more than it saves.
const MOST_GAINS: usize = 48;

/// The memory that an index may take for each cell. A small map is allowed as much as one of `SMALL`.
const BYTES_PER_CELL: usize = 120;
const SMALL: usize = 1 << 16;

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "the whole index is boxed")]
enum Tables {
    Hubs(Hubs),
    Landmarks(Landmarks),
    /// Neither fits the memory allowed and would be of use.
    None,
}

#[derive(Clone)]
pub(crate) struct Index {
    tables: Tables,
    /// The words that differ from the board's now, as they were, and all the links as they were.
    old_words: FxHashMap<Cell, Word>,
    old_links: Vec<Passage>,
    gains: FxHashSet<Cell>,
}

impl Index {
    /// Hub labels where the board is even and they fit, landmarks anywhere else.
    pub fn build(board: &Board, even: Option<Even>, progress: &mut dyn FnMut(f64)) -> Self {
        let cells = board.words.len().max(SMALL);
        let most_bytes = cells.saturating_mul(BYTES_PER_CELL);
        let mut done = 0.0;
        let hubs = even.and_then(|even| {
            Hubs::build((board, even), (cells, most_bytes), &mut |fraction| {
                done = 0.9 * fraction;
                progress(done);
            })
        });
        let mut rest = |fraction: f64| progress(done + (1.0 - done) * fraction);
        let tables = match hubs {
            Some(hubs) => Tables::Hubs(hubs),
            None => Landmarks::new((board, even.is_some()), most_bytes, &mut rest)
                .map_or(Tables::None, Tables::Landmarks),
        };
        progress(1.0);
        Self {
            tables,
            old_words: FxHashMap::default(),
            old_links: board.links.clone(),
            gains: FxHashSet::default(),
        }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>()
            + match &self.tables {
                Tables::Hubs(hubs) => hubs.bytes(),
                Tables::Landmarks(landmarks) => landmarks.bytes(),
                Tables::None => 0,
            }
    }

    /// Takes in whatever has changed between the board that was prepared and the board now.
    pub fn catch_up(&mut self, prepared: &Board, board: &Board) {
        let pairs = (0..).zip(prepared.words.iter().zip(&board.words));
        let changes: Vec<_> = pairs
            .filter(|(_, (old, new))| old != new)
            .map(|(cell, (&old, _))| (cell, old))
            .collect();
        self.update(board, &changes);
        board.links.iter().for_each(|link| self.review(board, link.near));
    }

    /// Follows an edit that changed these positions from these words.
    pub fn update(&mut self, board: &Board, changes: &[(Cell, Word)]) {
        let mut touched = Vec::new();
        for &(cell, before) in changes {
            let now = board.words[cell as usize];
            let old = *self.old_words.entry(cell).or_insert(before);
            if (old.price(), old.exits()) == (now.price(), now.exits()) {
                self.old_words.remove(&cell);
            }
            touched.push(cell);
            if before.price() != now.price() {
                board.steps().each_back(cell, |from, _, _| touched.push(from));
                touched.extend(board.links_into(cell));
            }
        }
        touched.sort_small();
        touched.dedup();
        touched.into_iter().for_each(|cell| self.review(board, cell));
    }

    /// Works out again whether any step that leaves a position is a gain.
    pub fn review(&mut self, board: &Board, cell: Cell) {
        let old = |cell: Cell| *self.old_words.get(&cell).unwrap_or(&board.words[cell as usize]);
        let (from, mut gained) = (old(cell), false);
        board.steps().each(cell, |to, cost, dir| {
            let was = if dir == LINK {
                let found =
                    self.old_links.binary_search_by_key(&(cell, to), |link| (link.near, link.far));
                found.ok().filter(|_| old(to).is_open()).map(|index| self.old_links[index].cost)
            } else {
                from.has_exit(dir).then(|| old(to).price() * board.lengths[dir])
            };
            gained |= !from.is_open() || was.is_none_or(|was| cost < was);
        });
        if gained && board.words[cell as usize].is_open() {
            self.gains.insert(cell);
        } else {
            self.gains.remove(&cell);
        }
    }

    /// The legs of a path that was a cheapest one when the board was prepared, if no
    /// gain lies near enough to beat it. Edits and units may since have closed some of its steps.
    #[inline]
    pub fn hub_legs<'m>(
        &self,
        scene: &Scene,
        even: &Even,
        ends: (Cell, Cell),
        meeting: &'m mut Meeting,
    ) -> Option<&'m [Leg]> {
        let Tables::Hubs(hubs) = &self.tables else { return None };
        let (start, goal) = (scene.shape().pos(ends.0), scene.shape().pos(ends.1));
        let safe = self.cost_without_gains(&scene.view.board, ends)? / even.price;
        if hubs.even != *even {
            return None;
        }
        hubs.legs(start, goal, meeting).and_then(|(length, legs)| (length <= safe).then_some(legs))
    }

    /// Whether any position differs from how it was prepared.
    pub fn is_edited(&self) -> bool {
        !self.old_words.is_empty()
    }

    /// The landmarks, and the cost up to which an answer steered by them is sure to be a cheapest path.
    pub fn landmarks_for(
        &self,
        board: &Board,
        start: Cell,
        target: &Target,
    ) -> Option<(&Landmarks, u64)> {
        let Tables::Landmarks(landmarks) = &self.tables else { return None };
        match *target {
            _ if self.gains.is_empty() => Some((landmarks, UNLIMITED)),
            Target::Only(goal) => Some((landmarks, self.cost_without_gains(board, (start, goal))?)),
            _ => None,
        }
    }

    /// No path that costs less than this can take a step that is a gain. None where that is too low
    /// to be of use, since a path is seldom nearly as cheap as on open ground.
    #[inline]
    fn cost_without_gains(&self, board: &Board, (start, goal): (Cell, Cell)) -> Option<u64> {
        if self.gains.is_empty() {
            return Some(UNLIMITED);
        }
        if self.gains.len() > MOST_GAINS || !board.links.is_empty() {
            return None;
        }
        let (metric, pos) = (board.metric(board.price_range.least), |cell| board.shape.pos(cell));
        let detour = |&gain: &Cell| {
            metric.between(pos(start), pos(gain)) + metric.between(pos(gain), pos(goal))
        };
        let least = metric.between(pos(start), pos(goal)) / 16 * 17;
        self.gains.iter().try_fold(UNLIMITED, |safe, gain| {
            Some(detour(gain).min(safe)).filter(|&safe| safe >= least)
        })
    }
}
