//! What jump point search keeps beside a board, and whether it is the faster engine there.

use super::irregular::{Irregulars, nine_round};
use super::lines::Plane;
use super::links;
use super::outlook::Outlook;
use super::scatter::Scatter;
use super::units::diagonals_pass;
use crate::cells::shape::Cell;
use crate::cells::tiling::Tiling;
use crate::profile::board::{Board, Word};
use crate::search::heuristic::Heuristic;
use crate::search::scene::Scene;
use crate::sorting::SortSmall;

/// With four moves and with eight, the open positions to an irregular one below which panes win.
const OPEN_PER_IRREGULAR: [usize; 2] = [10, 6];
/// Nothing is pruned round a question's `extra`, nor where a link lands. Each counts as so many
/// irregular positions for each direction.
const UNPRUNED: usize = 4;
/// Links count this many times over where they leave no useful heuristic, since a search meets them all.
const UNSTEERED: usize = 3;
/// One changed position leaves at most nine others plain. So while fewer than one open position in
/// so many has changed, a board that was too irregular for tables is still too much so to pay.
const OPEN_PER_CHANGE: usize = 128;
/// A board with more cells than this to an open one is not worth surveying again.
const CELLS_PER_OPEN: usize = 256;

#[derive(Clone)]
pub(crate) struct JumpIndex {
    pub(super) walls: Plane,
    scatter: Scatter,
    /// None while too much of the board is irregular for jumping to pay.
    pub(super) tables: Option<Tables>,
    /// How many positions have changed since the last survey.
    drift: usize,
}

#[derive(Clone)]
pub(super) struct Tables {
    pub irregulars: Irregulars,
    pub outlook: Outlook,
}

impl JumpIndex {
    /// The board must be of squares, and not wrap.
    pub fn new(board: &Board) -> Self {
        let walls = Plane::of_walls(board);
        let mut index =
            Self { scatter: Scatter::new(&walls, board), walls, tables: None, drift: 0 };
        index.survey(board);
        index
    }

    /// Whether jumping is possible, and likely to beat panes. That depends on the board and the
    /// question alone, not on the edits that led there, so a saved grid gives the same paths.
    #[inline]
    pub fn pays(&self, scene: &Scene) -> bool {
        let (board, overlay) = (&scene.view.board, scene.overlay);
        let (Some(Tables { irregulars, .. }), eight) = (&self.tables, board.dirs == 8) else {
            return false;
        };
        let passed =
            if diagonals_pass(scene.features()) { overlay.closed.cells().len() } else { 0 };
        let mut links = irregulars.leaping.saturating_sub(2 * board.stairs.lower_ends().len());
        if links > 0 && Heuristic::is_weak(scene.view) {
            links *= UNSTEERED;
        }
        let irregular =
            irregulars.count + UNPRUNED * board.dirs * (overlay.extra.len() + passed + links);
        irregular <= self.open(board) / OPEN_PER_IRREGULAR[usize::from(eight)]
            && !self.is_sparse(board)
            && !self.scatter.favours_panes(&board.shape, eight)
    }

    /// Follows an edit that changed the steps of these positions.
    pub fn update(&mut self, board: &Board, changes: &[(Cell, Word)]) {
        let shape = &board.shape;
        if changes.len() > shape.len() / 32 + 64 {
            *self = Self::new(board);
            return;
        }
        let (mut around, mut altered) = (Vec::with_capacity(64), Vec::with_capacity(32));
        for &(cell, old) in changes {
            let (pos, word) = (shape.pos(cell), board.words[cell as usize]);
            self.scatter.set(&mut self.walls, pos, !word.is_open());
            altered.extend((word.exits() != old.exits()).then_some(cell));
            around.extend(nine_round(shape, pos).map(|pos| shape.cell(pos)));
        }
        if self.tables.is_some() {
            around.sort_small();
            around.dedup();
            self.review(board, &around, altered);
            self.review_links(board, &around);
        }
        self.drift_by(board, changes.len());
    }

    /// Looks again at the links beside which a walk may pass these positions.
    fn review_links(&mut self, board: &Board, cells: &[Cell]) {
        let (shape, tiling) = (&board.shape, Tiling::new(&board.shape));
        if board.links.is_empty() {
            return;
        }
        let mut tiles: Vec<usize> =
            cells.iter().map(|&cell| tiling.tile(shape.pos(cell))).collect();
        tiles.sort_small();
        tiles.dedup();
        for start in
            tiles.into_iter().flat_map(|tile| links::starts_near(board, tiling.area(shape, tile)))
        {
            let known = self.tables.as_ref().map(|tables| tables.irregulars.class(start).leaps);
            if known.is_some_and(|known| known != links::has_leaps(board, start)) {
                self.review(board, &[start], Vec::new());
            }
        }
    }

    /// Follows a change to the links that leave a position.
    pub fn links_changed(&mut self, board: &Board, from: Cell) {
        self.review(board, &[from], Vec::new());
        self.drift_by(board, 1);
    }

    /// Surveys the board again if it may have become regular, or regular at another price.
    fn drift_by(&mut self, board: &Board, changes: usize) {
        let open = self.open(board);
        self.drift = self.drift.saturating_add(changes);
        let in_doubt = self.tables.as_ref().is_none_or(|tables| 2 * tables.irregulars.count > open);
        if in_doubt && self.drift > open / OPEN_PER_CHANGE && !self.is_sparse(board) {
            self.survey(board);
        }
    }

    fn survey(&mut self, board: &Board) {
        self.drift = 0;
        self.tables = Irregulars::survey(board, self.most_irregular(board))
            .map(|irregulars| Tables { outlook: Outlook::new(board, &irregulars), irregulars });
    }

    fn is_sparse(&self, board: &Board) -> bool {
        self.open(board) < board.shape.len() / CELLS_PER_OPEN
    }

    fn review(&mut self, board: &Board, cells: &[Cell], mut altered: Vec<Cell>) {
        let most = self.most_irregular(board);
        let Some(Tables { irregulars, outlook }) = &mut self.tables else { return };
        irregulars.review(board, &self.walls, cells, &mut altered);
        altered.into_iter().for_each(|cell| outlook.mend(board, irregulars, cell));
        if irregulars.count > most {
            self.tables = None;
        }
    }

    fn open(&self, board: &Board) -> usize {
        board.shape.len() - self.scatter.closed()
    }

    /// Well above what pays, so that an edit and its undoing do not each change the verdict.
    fn most_irregular(&self, board: &Board) -> usize {
        self.open(board) / 4 + 256
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Fence, Grid, Link, Moves, Pos, Profile, ProfileId};

    #[test]
    fn edits_leave_what_a_fresh_survey_would_find() {
        let mut random = fastrand::Rng::with_seed(1);
        for (moves, width, height) in
            [(Moves::Four, 530, 9), (Moves::Eight, 9, 530), (Moves::Eight, 60, 60)]
        {
            let text = format!("{}\n", ".".repeat(width as usize)).repeat(height as usize);
            let mut grid =
                Grid::builder().profile(Profile::new().moves(moves)).from_text(&text).unwrap();
            for _ in 0..150 {
                let at = Pos::new(random.i32(1..width), random.i32(0..height));
                match random.u8(..8) {
                    0 => grid.add_fence(Fence::new(at, (at.x - 1, at.y))),
                    1 => grid.add_link(Link::new(at, (0, 0), 1)),
                    2 => grid.set(at, '3'),
                    3 | 4 => grid.set(at, '.'),
                    _ => grid.set(at, '#'),
                }
                .unwrap();
            }
            let world = grid.world(ProfileId::DEFAULT).unwrap();
            let (kept, fresh) =
                (world.indexes.jump.as_ref().unwrap(), JumpIndex::new(&world.view.board));
            assert_eq!(kept.scatter, fresh.scatter);
            let [kept, fresh] = [kept, &fresh].map(|index| index.tables.as_ref().unwrap());
            assert_eq!(kept.outlook.0, fresh.outlook.0);
            for cell in 0..(width * height) as Cell {
                assert_eq!(kept.irregulars.class(cell), fresh.irregulars.class(cell), "at {cell}");
            }
        }
    }
}
