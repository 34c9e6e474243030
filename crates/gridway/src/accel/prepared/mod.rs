//! The index that `prepare` builds: hub labels where most of the board is plain, and landmarks
//! anywhere else. It describes the board as it was, and a record of edits keeps it exact afterwards.

mod check;
mod edits;
mod hubs;
pub(crate) mod landmarks;
mod legs;
pub(crate) mod pace;
mod path;
mod route;
#[cfg(feature = "save")]
mod save;

use std::sync::Arc;

use crate::cells::shape::Cell;
use crate::profile::board::{Board, Word};
use crate::search::scene::Scene;
use crate::search::target::Target;
use crate::search::trail::Trail;
use crate::sorting::SortSmall;
use crate::types::cost::UNLIMITED;
use crate::types::error::Result;
use edits::{Boards, Edits};
use hubs::{Brief, Hubs};
use landmarks::Landmarks;
use pace::Pace;
use path::Asking;
pub(crate) use path::Meeting;

/// The memory that an index may take for each cell. A small map is allowed as much as one of `SMALL`.
const BYTES_PER_CELL: usize = 160;
const SMALL: usize = 1 << 16;

/// Once one position in this many has changed, so few stored routes are whole that none is tried.
const CELLS_PER_CHANGE: usize = 32;
/// Preparing again pays once one position in this many has changed, or gains leave more positions
/// than one opened wall gives.
const CELLS_PER_WORN: usize = 512;
const WORN_GAINS: usize = 9;

#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "the whole index is boxed")]
enum Tables {
    Hubs(Hubs),
    Landmarks(Landmarks),
}

#[derive(Clone)]
struct Built {
    tables: Tables,
    /// The board as it was prepared.
    board: Arc<Board>,
    /// None of its steps is cheaper than open ground at this price.
    least_price: u64,
    edits: Edits,
}

#[derive(Clone, Default)]
pub(crate) struct Index {
    /// None where no tables would fit the memory allowed and be of use.
    built: Option<Built>,
    /// Then, how many changes there have been since.
    changes: usize,
}

impl Index {
    pub async fn build(board: Arc<Board>, pace: Arc<Pace>) -> Result<Self> {
        let cells = board.words.len().max(SMALL);
        let most_bytes = cells.saturating_mul(BYTES_PER_CELL);
        let least_price = least_price(&board, &pace).await;
        let brief = Brief { board: &board, least_price, cells, most_bytes, pace: &pace };
        let tables = match Hubs::build(brief).await? {
            Some(hubs) => Some(Tables::Hubs(hubs)),
            None => Landmarks::build(&board, most_bytes, &pace).await?.map(Tables::Landmarks),
        };
        let edits = Edits::new(board.words.len());
        Ok(Self {
            built: tables.map(|tables| Built { tables, board, least_price, edits }),
            changes: 0,
        })
    }

    pub fn bytes(&self) -> usize {
        let tables = |built: &Built| match &built.tables {
            Tables::Hubs(hubs) => hubs.bytes(),
            Tables::Landmarks(landmarks) => landmarks.bytes(),
        };
        let copy = |built: &Built| size_of_val(&built.board.words[..]);
        size_of::<Self>() + self.built.as_ref().map_or(0, |built| tables(built) + copy(built))
    }

    /// Whether edits have cost so much of its speed that preparing again would pay.
    pub fn is_worn(&self, board: &Board) -> bool {
        let cells = board.words.len();
        self.built.as_ref().map_or(
            self.changes > cells / CELLS_PER_CHANGE,
            |Built { edits, .. }| {
                edits.len() > cells / CELLS_PER_WORN || edits.gaining() > WORN_GAINS
            },
        )
    }

    /// Takes in whatever has changed between the board that was prepared and the board now.
    pub fn catch_up(&mut self, board: &Board) {
        let Some(Built { board: prepared, .. }) = &self.built else { return };
        let has_more = |board: &Board| !(board.tolls.is_empty() && board.stairs.is_empty());
        let has_more = has_more(prepared) || has_more(board);
        let differs = |&cell: &Cell| {
            prepared.words[cell as usize] != board.words[cell as usize]
                || has_more
                    && (prepared.tolls.of(cell) != board.tolls.of(cell)
                        || prepared.stairs.at(cell) != board.stairs.at(cell))
        };
        let was = |cell: Cell| (cell, prepared.words[cell as usize]);
        let mut changes: Vec<_> = (0..board.words.len() as Cell).filter(differs).map(was).collect();
        if prepared.links != board.links {
            changes.extend(prepared.links.iter().chain(&board.links).map(|link| was(link.near)));
        }
        self.update(board, &changes);
    }

    /// Follows a change to the links that leave a position.
    pub fn review(&mut self, board: &Board, cell: Cell) {
        self.update(board, &[(cell, board.words[cell as usize])]);
    }

    /// Follows an edit that changed the words, tolls or stairs of these positions, from these words.
    pub fn update(&mut self, now: &Board, changes: &[(Cell, Word)]) {
        let Some(Built { board: prepared, edits, .. }) = &mut self.built else {
            self.changes = (self.changes + changes.len()).min(now.words.len());
            return;
        };
        let mut touched = Vec::with_capacity(32);
        for &(cell, before) in changes {
            touched.push(cell);
            // A price belongs to the steps that enter its position.
            if before.price() != now.words[cell as usize].price() {
                now.steps().each_back(cell, |from, _, _| touched.push(from));
                touched.extend(now.links_into(cell).chain(now.stairs.far_ends(&now.shape, cell)));
            }
        }
        touched.sort_small();
        touched.dedup();
        touched.into_iter().for_each(|cell| edits.review(Boards { prepared, now }, cell));
    }

    /// A cheapest path between two positions, if hub labels can give one with no search.
    #[inline]
    pub fn path(
        &self,
        scene: &Scene,
        start: Cell,
        goal: Cell,
        meeting: &mut Meeting,
    ) -> Option<Trail> {
        let built = self.built.as_ref()?;
        let Tables::Hubs(hubs) = &built.tables else { return None };
        if built.edits.len() > built.board.words.len().max(SMALL) / CELLS_PER_CHANGE {
            return None;
        }
        Asking { built, hubs, scene, ends: [start, goal] }.answer(meeting)
    }

    /// The landmarks, and the cost up to which an answer steered by them is sure to be a cheapest
    /// path. None where that is too low to be of use, since a path is seldom nearly as cheap as on
    /// open ground.
    pub fn landmarks_for(
        &self,
        board: &Board,
        start: Cell,
        target: &Target,
    ) -> Option<(&Landmarks, u64)> {
        let Built { tables: Tables::Landmarks(landmarks), least_price, edits, .. } =
            self.built.as_ref()?
        else {
            return None;
        };
        if edits.gaining() == 0 {
            return Some((landmarks, UNLIMITED));
        }
        let Target::Only(goal) = *target else { return None };
        let safe =
            edits.detours(board, *least_price, [start, goal])?.map(|detour| detour.1).min()?;
        let open =
            board.metric(*least_price).between(board.shape.pos(start), board.shape.pos(goal));
        (safe >= open / 16 * 17).then_some((landmarks, safe.min(UNLIMITED - 1)))
    }
}

/// The greatest price at which open ground is no dearer than any of a board's steps.
async fn least_price(board: &Board, pace: &Pace) -> u64 {
    let (lengths, mut price) = (board.metric(1), board.price_range.least);
    pace.pass(board.links.len(), 20, |links| {
        let links = links.map(|index| board.links[index as usize]);
        price = links.fold(price, |price, link| edits::undercut(board, &lengths, price, link));
    })
    .await;
    price
}
