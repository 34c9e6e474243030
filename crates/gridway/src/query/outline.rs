//! The border of a set of cells, as loops for drawing.

use crate::cells::shape::Shape;
use crate::sorting::SortSmall;
use crate::types::pos::Pos;

/// The loops round `cells`, with a corner only where the border turns.
pub(super) fn trace(
    shape: &Shape,
    cells: impl Iterator<Item = Pos>,
    inside: impl Fn(Pos) -> bool,
    cell_size: (f64, f64),
) -> Vec<Vec<(f64, f64)>> {
    let layout = shape.dimensions().layout;
    let (corners, sides) = (layout.corners(), layout.sides());
    let count = sides.len();
    let across = |pos, side: usize| {
        Some(shape.to_named(shape.beside(shape.to_local(pos), sides[side])))
            .filter(|&next| inside(next))
    };
    let all_sides = cells.flat_map(|pos| (0..count).map(move |side| (pos, side)));
    let mut borders: Vec<_> =
        all_sides.filter(|&(pos, side)| across(pos, side).is_none()).collect();
    borders.sort_small();
    let mut untraced = vec![true; borders.len()];
    let mut trace = |border| {
        borders.binary_search(&border).is_ok_and(|index| std::mem::take(&mut untraced[index]))
    };
    let mut loops = Vec::new();
    for &(mut pos, mut side) in &borders {
        let mut points = Vec::new();
        while trace((pos, side)) {
            let (before, (x, y)) = (side, layout.lattice(pos));
            side = (side + 1) % count;
            let corner = corners[side];
            // Turn about the corner, through the cells that are inside, to the next side that is not.
            while let Some(next) = across(pos, side) {
                (pos, side) = (next, (side + count / 2 + 1) % count);
            }
            if side != before {
                points.push(layout.to_world((x + corner.0, y + corner.1), cell_size));
            }
        }
        if !points.is_empty() {
            loops.push(points);
        }
    }
    loops
}
