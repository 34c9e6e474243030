//! Judges one tick's moves by the rules, from coordinates and the grid's own list of steps.

use std::collections::HashMap;

use crate::{Crowd, Grid, Pos, ProfileId, UnitId, Wrap};

#[derive(Clone, Copy, Debug)]
pub struct Moved {
    pub profile: ProfileId,
    pub from: Pos,
    pub to: Pos,
}

/// The cell that coordinates come to, round any wrap.
fn on_map(grid: &Grid, pos: Pos) -> Option<Pos> {
    let (origin, wrap) = (grid.origin(), grid.wrap());
    let round = |wraps, at: i32, first: i32, length| {
        if wraps { (at - first).rem_euclid(length) + first } else { at }
    };
    let x = round(matches!(wrap, Wrap::X | Wrap::Both), pos.x, origin.x, grid.width() as i32);
    let y = round(matches!(wrap, Wrap::Y | Wrap::Both), pos.y, origin.y, grid.height() as i32);
    Some(Pos::new(x, y).on_floor(pos.z)).filter(|&pos| grid.contains(pos))
}

/// If two cells touch only at a corner, the other two at that corner.
fn corners(grid: &Grid, from: Pos, to: Pos) -> Option<(Pos, Pos)> {
    let (q, r) = grid.layout().to_axial(from);
    let beside = |dq, dr| on_map(grid, grid.layout().from_axial((q + dq, r + dr)).on_floor(from.z));
    let mut diagonals =
        [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().filter(|_| !grid.layout().is_hex());
    let (dq, dr) = diagonals.find(|&(dq, dr)| beside(dq, dr) == Some(to))?;
    Some((beside(dq, 0)?, beside(0, dr)?))
}

pub fn is_fair(grid: &Grid, moves: &[Moved]) -> bool {
    foul(grid, moves).is_none()
}

fn foul(grid: &Grid, moves: &[Moved]) -> Option<String> {
    let (mut landed, mut went) = (HashMap::new(), HashMap::new());
    for (unit, &Moved { profile, from, to }) in moves.iter().enumerate() {
        let legal = || grid.neighbors(from, profile).unwrap().iter().any(|step| step.0 == to);
        if from != to && !legal() {
            return Some(format!("no step leads from {from} to {to}"));
        }
        let rules = grid.rules(profile).unwrap();
        for offset in 0..(rules.width * rules.height) as i32 {
            let (dx, dy) = (offset % rules.width as i32, offset / rules.width as i32);
            let cell = |pos: Pos| on_map(grid, Pos::new(pos.x + dx, pos.y + dy).on_floor(pos.z));
            let Some(end) = cell(to) else { continue };
            if landed.insert(end, unit).is_some_and(|other| other != unit) {
                return Some(format!("two units share {end}"));
            }
            went.extend(cell(from).filter(|&start| start != end).map(|start| ((start, end), unit)));
        }
    }
    for (&(from, to), unit) in &went {
        let another = |step| went.get(&step).is_some_and(|other| other != unit);

        let crossed =
            corners(grid, from, to).is_some_and(|(a, b)| another((a, b)) || another((b, a)));
        if crossed || another((to, from)) {
            return Some(format!("a unit crosses or meets the step from {from} to {to}"));
        }
    }
    None
}

/// Judges paths at whose ends units stay.
pub fn judge_paths(grid: &Grid, profiles: &[ProfileId], paths: &[Vec<Pos>]) {
    for tick in 0..paths.iter().map(Vec::len).max().unwrap_or(0) {
        let at = |path: &[Pos], tick: usize| path[tick.min(path.len() - 1)];
        let moved = |(path, &profile): (&Vec<Pos>, _)| Moved {
            profile,
            from: at(path, tick),
            to: at(path, tick + 1),
        };
        assert_eq!(foul(grid, &paths.iter().zip(profiles).map(moved).collect::<Vec<_>>()), None);
    }
}

/// Runs and judges one tick, and gives the units that moved.
pub fn tick(grid: &Grid, crowd: &mut Crowd, profile: impl Fn(UnitId) -> ProfileId) -> Vec<UnitId> {
    let before: Vec<_> = crowd.units().collect();
    crowd.tick(grid).unwrap();
    let moved = |unit: &crate::UnitState| Moved {
        profile: profile(unit.id),
        from: unit.at,
        to: crowd.unit(unit.id).unwrap().at,
    };
    let moves: Vec<_> = before.iter().map(moved).collect();
    assert_eq!(foul(grid, &moves), None);
    before
        .iter()
        .zip(moves)
        .filter(|(_, moved)| moved.from != moved.to)
        .map(|(unit, _)| unit.id)
        .collect()
}

#[test]
fn the_referee_sees_each_foul() {
    let builder = Grid::builder().profile(crate::Profile::new().moves(crate::Moves::Eight));
    let grid = builder.from_text("...\n...").unwrap();
    let fouls = [
        [((0, 0), (1, 0)), ((2, 0), (1, 0))],
        [((0, 0), (1, 0)), ((1, 0), (0, 0))],
        [((0, 0), (1, 1)), ((0, 1), (1, 0))],
        [((0, 0), (2, 0)), ((0, 1), (0, 1))],
    ];
    for foul in fouls {
        let moves = foul.map(|(from, to)| Moved {
            profile: ProfileId::DEFAULT,
            from: from.into(),
            to: to.into(),
        });
        assert!(!is_fair(&grid, &moves), "{foul:?}");
    }
}
