//! Ways to choose among paths that cost the same.

pub(crate) mod bends;
pub(crate) mod line;
pub(super) mod staircase;

use super::trail::{Footprint, Trail};
use crate::cells::shape::Cell;
use crate::profile::board::{LINK, Steps};
use crate::profile::pose::{Poses, Stance, State};

/// A trail's footprints, with the costs that the board gives its steps whatever the unit's pose.
pub(crate) fn prints_of(steps: Steps, trail: &Trail) -> Vec<Footprint> {
    let cells = trail.cells.iter().map(|&pos| steps.board.shape.cell(pos));
    prints_along(steps, cells, |index| trail.dir_into(index))
}

/// The same for cells that make a path, where `known` may give the direction of the step into one.
pub(crate) fn prints_along(
    steps: Steps,
    cells: impl ExactSizeIterator<Item = Cell>,
    known: impl Fn(usize) -> Option<usize>,
) -> Vec<Footprint> {
    let mut prints: Vec<Footprint> = Vec::with_capacity(cells.len());
    for cell in cells {
        let Some(&last) = prints.last() else {
            prints.push(Footprint { cell, dir: LINK as u8, cost: 0 });
            continue;
        };
        let word = steps.word(last.cell);
        let beside = || {
            let stride = cell.wrapping_sub(last.cell) as i32;
            steps.board.strides[word.parity()].iter().position(|&step| step == stride)
        };
        let walked = known(prints.len()).or_else(|| beside().filter(|_| !word.is_irregular()));
        let walk = walked
            .filter(|&dir| dir < LINK)
            .and_then(|dir| Some((steps.step(last.cell, dir)?.1, dir)));
        let (step, dir) = walk.or_else(|| steps.cheapest(last.cell, cell)).unwrap_or((0, LINK));
        prints.push(Footprint { cell, dir: walked.unwrap_or(dir) as u8, cost: last.cost + step });
    }
    prints
}

/// The state that a footprint's step leads to from another, and its cost, if the unit can take it.
pub(crate) fn take(
    steps: Steps,
    poses: &Poses,
    from: State,
    print: Footprint,
) -> Option<(State, u64)> {
    if poses.count() == 1 && usize::from(print.dir) < LINK {
        let (cell, cost) = steps.step(from.cell, print.dir.into())?;
        return (cell == print.cell).then_some((State { cell, ..from }, cost));
    }
    let mut taken = None;
    poses.each(steps, from, |to, cost, dir| {
        if to.cell == print.cell && dir == usize::from(print.dir) {
            taken = Some((to, cost));
        }
    });
    taken
}

/// The footprints with their true costs, if a unit that heeds its pose can walk them for `total`.
pub(crate) fn posed(
    steps: Steps,
    poses: &Poses,
    stance: Stance,
    prints: &[Footprint],
    total: u64,
) -> Option<Vec<Footprint>> {
    poses.starts(stance).find_map(|pose| {
        let (mut state, mut priced) = (State { cell: prints[0].cell, pose }, prints.to_vec());
        for index in 1..prints.len() {
            let (next, step) = take(steps, poses, state, prints[index])?;
            (state, priced[index].cost) = (next, priced[index - 1].cost + step);
        }
        let last = priced.last_mut()?;
        last.cost += poses.last_rotation(state.pose, stance)?;
        (last.cost == total).then_some(priced)
    })
}
