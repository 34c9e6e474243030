//! Hub labels over a subgoal graph, for squares that are mostly of one price: a path with no search.
//!
//! A question joins each end to a few vertices, finds the best hub that their labels share, and
//! follows stored waypoints to it. Everything here describes the board as it was when prepared.

mod access;
mod ends;
mod graph;
mod labels;
mod order;
mod patches;
mod plain;
mod query;
#[cfg(feature = "save")]
mod save;
mod tree;

use super::legs::Legs;
use super::pace::{Pace, reserve};
use crate::profile::board::Board;
use crate::types::choices::{Layout, Wrap};
use crate::types::cost::gcd;
use crate::types::error::Result;
use access::AccessNodes;
pub(super) use ends::Seed;
use graph::{Edge, Graph, NONE, Parts, Vertices};
use labels::{Labels, Limits};
use patches::Patches;
use plain::Plain;
pub(super) use query::Query;

/// The building work that the labels may take for each cell.
const WORK_PER_CELL: usize = 12_000;
/// Past this many cells the tables take gigabytes.
const MOST_CELLS: usize = 1 << 25;

#[derive(Clone)]
pub(super) struct Hubs {
    plain: Plain,
    access: AccessNodes,
    labels: Labels,
    /// The cost of one unit of length. Every step's is a multiple of it.
    unit: u64,
    /// The lengths of plain legs.
    legs: Legs,
    /// No path costs less than a leg at this price, and these are such legs' lengths.
    least_price: u64,
    least: Legs,
}

/// What an index is built from, and what it may take.
#[derive(Clone, Copy)]
pub(super) struct Brief<'a> {
    pub board: &'a Board,
    /// No step costs less than open ground at this price.
    pub least_price: u64,
    /// The size of map that its limits are set for.
    pub cells: usize,
    pub most_bytes: usize,
    pub pace: &'a Pace,
}

impl Hubs {
    /// None on other layouts than squares, or where so much is irregular that the labels would be
    /// too large. Each stage that can tell so is cheaper than the next.
    pub async fn build(brief: Brief<'_>) -> Result<Option<Self>> {
        let Brief { board, cells, most_bytes, pace, .. } = brief;
        if board.shape.layout != Layout::Square || cells > MOST_CELLS {
            return Ok(None);
        }
        reserve(12 * board.words.len())?;
        let (plain, irregular) = Plain::survey(board, pace).await;
        let unit =
            gcd(board.steps().common_factor(), gcd(plain.legs.straight, plain.legs.diagonal));
        if irregular.len() > board.words.len() / 4 || !legs_fit(board, plain.price, unit) {
            return Ok(None);
        }
        let Patches { inside, needed } = Patches::new(board, &plain, &irregular, pace).await?;
        let most = (cells / 3).min((1 << Edge::VERTEX_BITS) - 1);
        let Some(vertices) = Vertices::new(&plain, &needed, most, pace).await? else {
            return Ok(None);
        };
        if least_label_bytes(board, &vertices) > most_bytes {
            return Ok(None);
        }
        pace.report(0.05);

        reserve(16 * board.words.len())?;
        let mut firsts = vec![[NONE; 4]; board.words.len()];
        vertices.scan(&plain, &mut firsts, &|_, _| true, pace).await;
        let Some(legs) = vertices.legs(&plain, &firsts, 2 * cells, pace).await? else {
            return Ok(None);
        };
        let parts = Parts { plain: &plain, vertices: &vertices, legs: &legs, needed: &needed };
        let turns = |vertex, dir| vertices.turns[vertex as usize] >> dir & 1 == 1;
        vertices.scan(&plain, &mut firsts, &turns, pace).await;
        let Some(mut access) = AccessNodes::new(&parts, &firsts, pace).await? else {
            return Ok(None);
        };
        drop(firsts);
        // The vertices inside a patch serve only the paths that cross it.
        inside.cells().iter().for_each(|&cell| access.starts[cell as usize] = 0);
        pace.report(0.15);

        let graph = Graph::new(&parts, unit, pace).await?;
        let bytes = most_bytes.saturating_sub(access.bytes() + plain.exits.len());
        let limits = Limits { bytes, work: cells.saturating_mul(WORK_PER_CELL) };
        let labels = Labels::new(&graph, limits, pace).await?;
        let Some(labels) = labels else { return Ok(None) };
        // Legs know nothing of seams.
        let least_price = if board.shape.wrap == Wrap::None { brief.least_price } else { 0 };
        let (legs, least) =
            (Legs::new(board, plain.price, unit), Legs::new(board, least_price, unit));
        Ok(Some(Self { plain, access, labels, unit, legs, least_price, least }))
    }

    pub fn bytes(&self) -> usize {
        self.plain.exits.len() + self.access.bytes() + self.labels.bytes()
    }

    /// What the legs of its routes cost.
    #[inline]
    pub fn legs(&self) -> Legs {
        self.plain.legs
    }
}

/// Whether the longest leg has a length that an edge could have.
fn legs_fit(board: &Board, price: u64, unit: u64) -> bool {
    let across = (board.shape.width + board.shape.height) as u64;
    Legs::new(board, price, unit).diagonal * across < Edge::TOO_LONG
}

/// A low estimate of the labels' size. A cut across the map passes about the square root of its
/// obstacles, fewer if it is long and thin, and a label holds a vertex for each gap in such a cut.
fn least_label_bytes(board: &Board, vertices: &Vertices) -> usize {
    let (width, height) = (board.shape.width as u64, board.shape.height as u64);
    let gaps = (vertices.holes as u64 * width.min(height) / width.max(height)).isqrt();
    (vertices.positions.len() as u64 * gaps * 16).try_into().unwrap_or(usize::MAX)
}
