//! The boards on which a cheapest path is made of straight legs between the corners of walls.

use crate::cells::shape::Cell;
use crate::profile::view::View;
use crate::search::scene::Scene;
use crate::search::trail::{Tally, Trail};
use crate::types::choices::{Corners, Wrap};
use crate::types::cost::STRAIGHT;
use crate::types::pos::Pos;

/// Squares at one price, with no wrap, fences or links, where a diagonal step needs just its three
/// other positions open. That holds for a large unit's positions too.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Even {
    pub price: u64,
    pub eight: bool,
    /// A diagonal's length; two straight steps where there are four moves.
    pub diagonal: u64,
}

/// The end of a leg and how it is walked: by the slant first, or last. The slant is the diagonal
/// part with eight moves, and the vertical part with four.
pub(crate) type Leg = (Pos, bool);

impl Even {
    #[inline]
    pub fn of_view(view: &View) -> Option<Self> {
        let board = &view.board;
        let eight = board.dirs == 8;
        let even = board.price_range.least == board.price_range.most
            && (board.dirs == 4 || eight && view.rules.corners == Corners::Avoid)
            && board.shape.wrap == Wrap::None
            && board.links.is_empty()
            && view.fences.is_empty();
        let diagonal = if eight { board.lengths[7] } else { 2 * STRAIGHT };
        even.then_some(Self { price: board.price_range.least, eight, diagonal })
    }

    /// The same, if a question's units leave the board even and its start is open.
    #[inline]
    pub fn of(scene: &Scene, start: Cell) -> Option<Self> {
        let overlay = scene.overlay;
        let slips = |even: &Self| even.eight && scene.view.rules.slip && overlay.alters_steps();
        Self::of_view(scene.view)
            .filter(|even| overlay.extra.is_empty() && !slips(even) && scene.is_open(start))
    }

    /// The number of steps in a leg.
    #[inline]
    pub fn steps(&self, a: Pos, b: Pos) -> usize {
        let (across, down) = (a.x.abs_diff(b.x), a.y.abs_diff(b.y));
        (if self.eight { across.max(down) } else { across + down }) as usize
    }

    /// The length of a leg.
    #[inline(always)]
    pub fn length(&self, a: Pos, b: Pos) -> u64 {
        let (across, down) = (u64::from(a.x.abs_diff(b.x)), u64::from(a.y.abs_diff(b.y)));
        STRAIGHT * across.max(down) + (self.diagonal - STRAIGHT) * across.min(down)
    }

    /// The cells of the legs from `start`.
    pub fn trail(&self, start: Pos, legs: &[Leg]) -> Trail {
        let (mut at, mut straights, mut diagonals) = (start, 0, 0);
        for &(to, _) in legs {
            let (across, down) = (to.x.abs_diff(at.x), to.y.abs_diff(at.y));
            let slant = if self.eight { across.min(down) } else { 0 };
            (at, straights, diagonals) =
                (to, straights + across + down - 2 * slant, diagonals + slant);
        }
        let mut cells = Vec::with_capacity((straights + diagonals + 1) as usize);
        cells.push(start);
        at = start;
        for &(to, slant_first) in legs {
            for end in [self.elbow(at, to, slant_first), to] {
                let (dx, dy) = (end.x - at.x, end.y - at.y);
                let (count, dx, dy) = (dx.abs().max(dy.abs()), dx.signum(), dy.signum());
                cells.extend((1..count + 1).map(|n| Pos::new(at.x + n * dx, at.y + n * dy)));
                at = end;
            }
        }
        let (straight, diagonal) = (self.price * STRAIGHT, self.price * self.diagonal);
        let cost = u64::from(straights) * straight + u64::from(diagonals) * diagonal;
        Trail { cells, cost, tally: Tally::Even { straight, diagonal } }
    }

    /// Where a leg turns.
    #[inline(always)]
    pub fn elbow(&self, from: Pos, to: Pos, slant_first: bool) -> Pos {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let shorter = dx.abs().min(dy.abs());
        let (dx, dy) =
            if self.eight { (shorter * dx.signum(), shorter * dy.signum()) } else { (0, dy) };
        if slant_first {
            Pos::new(from.x + dx, from.y + dy)
        } else {
            Pos::new(to.x - dx, to.y - dy)
        }
    }
}
