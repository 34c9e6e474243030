//! The links that a jump search can do without: short ones beside which a unit can walk for no more.

use super::legs::dirs_of_leg;
use crate::cells::area::Area;
use crate::cells::shape::Cell;
use crate::profile::board::{Board, Passage};

/// No link is left out that spans more than this, so that an edit bears only on those near it.
const SPAN: i32 = 12;

/// Whether stairs leave a position, or a link that may be needed.
pub(super) fn has_leaps(board: &Board, cell: Cell) -> bool {
    board.words[cell as usize].is_irregular()
        && (board.stairs.at(cell) != 0 || !board.links_from(cell).all(|link| is_idle(board, link)))
}

fn is_idle(board: &Board, link: &Passage) -> bool {
    let (steps, from, to) = (board.steps(), board.shape.pos(link.near), board.shape.pos(link.far));
    let step =
        |(cell, cost): (Cell, u64), dir| steps.step(cell, dir).map(|(to, step)| (to, cost + step));
    from.z == to.z
        && (to.x - from.x).abs().max((to.y - from.y).abs()) <= SPAN
        && dirs_of_leg(from, to, board.dirs == 8)
            .try_fold((link.near, 0), step)
            .is_some_and(|(_, cost)| cost <= link.cost)
}

/// Where the links start on which a change to this area may bear.
pub(super) fn starts_near(board: &Board, area: Area) -> impl Iterator<Item = Cell> {
    let (shape, corner) = (&board.shape, area.corner());
    let (left, right) = ((area.x - SPAN).max(0), (area.x + area.width + SPAN).min(shape.width));
    let rows = (area.y - SPAN).max(0)..(area.y + area.height + SPAN).min(shape.height);
    rows.flat_map(move |y| {
        let first = shape.cell(corner.moved(left - area.x, y - area.y));
        let links = &board.links[board.links.partition_point(|link| link.near < first)..];
        links
            .iter()
            .map(|link| link.near)
            .take_while(move |&near| near < first + (right - left) as Cell)
    })
}
