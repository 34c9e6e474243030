//! Fields of view, and sight in other questions, against one line of sight for each cell.

use fastrand::Rng;

use super::{add_fences, any_cell, any_map, cells, centre};
use crate::{
    ErrorKind, FieldQuery, Goal, Grid, Layout, PathQuery, Pos, Profile, ProfileId, RangeQuery,
    Searcher, ViewQuery, Wrap,
};

const ID: ProfileId = ProfileId::DEFAULT;

/// The shortest ways from one centre to another.
fn ways(grid: &Grid, from: Pos, to: Pos) -> Vec<(f64, f64)> {
    let turns = |along: Wrap, side: u32| match grid.wrap() == along || grid.wrap() == Wrap::Both {
        true => vec![0, side as i32, -(side as i32)],
        false => vec![0],
    };
    let (start, mut ways) = (centre(grid.layout(), from), Vec::new());
    for dx in turns(Wrap::X, grid.width()) {
        for dy in turns(Wrap::Y, grid.height()) {
            let end = centre(grid.layout(), Pos::new(to.x + dx, to.y + dy));
            ways.push((end.0 - start.0, end.1 - start.1));
        }
    }
    let least = ways.iter().map(|way| way.0.hypot(way.1)).fold(f64::INFINITY, f64::min);
    ways.retain(|way| way.0.hypot(way.1) < least + 1e-9);
    ways
}

fn expected(grid: &Grid, from: Pos, radius: f64, cone: Option<(f64, f64)>) -> Vec<Pos> {
    let (hex, steps) =
        (grid.layout().is_hex(), |to| f64::from(grid.open_steps(from, to, ID).unwrap()));
    let apart = |a, b| ways(grid, a, b).iter().map(|way| way.0.hypot(way.1)).next().unwrap();
    let near =
        |&to: &Pos| to.z == from.z && if hex { steps(to) } else { apart(from, to) } < radius + 1e-9;
    let opaque = |at| grid.price(at, ID).unwrap().is_none();
    let in_line = |&to: &Pos| grid.line_of_sight(from, to, ID).unwrap();
    let clear = Vec::from_iter(cells(grid).filter(near).filter(|at| !opaque(*at) && in_line(at)));
    let axes = |to| match ways(grid, from, to)[0] {
        (x, y) if grid.layout() == Layout::Square => [x.abs(), y.abs()],
        (x, y) => [(x + y).abs(), (x - y).abs()],
    };
    let shows = |clear: Pos, wall: Pos| {
        apart(clear, wall) < 1.5
            && if hex {
                steps(clear) < steps(wall)
            } else {
                (0..2).all(|i| axes(clear)[i] < axes(wall)[i] + 1e-9)
            }
    };
    let in_cone = |&to: &Pos| {
        let Some((direction, arc)) = cone.filter(|_| to != from) else { return true };
        let off = |way: &(f64, f64)| {
            ((way.1.atan2(way.0).to_degrees() - direction + 180.0).rem_euclid(360.0) - 180.0).abs()
        };
        ways(grid, from, to).iter().any(|way| off(way) < arc / 2.0 + 1e-7)
    };
    let seen =
        |to: &Pos| in_line(to) || opaque(*to) && clear.iter().any(|&clear| shows(clear, *to));
    cells(grid).filter(near).filter(in_cone).filter(seen).collect()
}

#[test]
fn a_view_is_every_line_of_sight_and_the_walls_round_them() {
    let mut searcher = Searcher::new();
    for seed in 0..super::rounds(400) {
        let rng = &mut Rng::with_seed(seed);
        let mut grid = match seed % 40 {
            0 => super::scatter(rng, Grid::builder(), (150, 5), &[2]),
            _ => any_map(rng, 18, &[0, 5, 15, 35]),
        };
        let count = rng.choice([0, 0, 6, 60]).unwrap();
        add_fences(rng, &mut grid, count);
        if seed % 4 == 1 {
            cells(&grid).for_each(|at| grid.set_elevation(at, rng.i32(-9..3).max(0)).unwrap());
            grid.update_profile(ID, Profile::new().eye(rng.choice([0.0, 0.5, 1.0]).unwrap()))
                .unwrap();
        }
        for _ in 0..3 {
            let from =
                Vec::from_iter((0..rng.choice([1, 1, 3]).unwrap()).map(|_| any_cell(rng, &grid)));
            let radius = rng
                .choice([0.0, 1.0, 1.5, 13f64.sqrt(), 5.0, 7.9, f64::INFINITY, f64::INFINITY])
                .unwrap();
            let cone = (rng.u8(..4) == 0)
                .then(|| (f64::from(rng.i32(-24..48) * 15), f64::from(rng.i32(0..=12) * 30)));
            let query = ViewQuery::any(&from, radius);
            let query = cone.map_or(query.clone(), |(direction, arc)| query.cone(direction, arc));
            let all =
                Vec::from_iter(from.iter().flat_map(|&from| expected(&grid, from, radius, cone)));
            let seen = Vec::from_iter(cells(&grid).filter(|at| all.contains(at)));
            assert_eq!(
                searcher.view(&grid, &query).unwrap(),
                seen,
                "seed {seed}: {grid:?} {query:?}"
            );
            let mut mask = vec![7; cells(&grid).count()];
            searcher.view_into(&grid, &query, &mut mask).unwrap();
            assert!(
                cells(&grid)
                    .zip(mask)
                    .all(|(at, byte)| byte == if seen.contains(&at) { 1 } else { 7 })
            );
        }
    }
}

#[test]
fn a_room_shows_all_its_walls_and_nothing_beyond() {
    let grid = Grid::from_text("######.\n#....#.\n#....#.\n######.").unwrap();
    let room = Vec::from_iter(cells(&grid).filter(|at| at.x < 6));
    assert_eq!(grid.view((1, 1), 100).unwrap(), room);
}

#[test]
fn bad_views_are_refused() {
    let (grid, query) = (Grid::from_text("...").unwrap(), ViewQuery::new((0, 0), 2));
    let bad = [
        ViewQuery::new((0, 0), -1),
        ViewQuery::new((0, 0), f64::NAN),
        query.clone().cone(f64::INFINITY, 90),
        query.clone().cone(0, 361),
    ];
    for query in bad {
        assert_eq!(Searcher::new().view(&grid, query).unwrap_err().kind(), ErrorKind::BadValue);
    }
    assert_eq!(grid.view((3, 0), 2).unwrap_err().kind(), ErrorKind::OffMap);
    let error = Searcher::new().view_into(&grid, query, &mut [0; 4]).unwrap_err();
    assert_eq!(error.to_string(), "the mask has 4 bytes, and the grid has 3 cells");
}

#[test]
fn attack_and_within_reach_what_lines_of_sight_do() {
    let mut searcher = Searcher::new();
    for seed in 0..super::rounds(200) {
        let rng = &mut Rng::with_seed(seed);
        let mut grid = super::any_world(rng, false);
        if seed % 3 == 0 {
            grid.update_profile(ID, Profile::new().eye(0.5)).unwrap();
        }
        let [from, goal] = [(); 2].map(|()| any_cell(rng, &grid));
        let [min, max] = rng.choice([[0, 5], [3, 7], [1, 20], [9, 1000]]).unwrap();
        let reaches = |a: Pos, b: Pos| {
            (min..=max).contains(&grid.open_steps(a, b, ID).unwrap())
                && grid.line_of_sight(a, b, ID).unwrap()
        };
        let range =
            searcher.range(&grid, RangeQuery::new(from, 2).attack([min, max]).sight(true)).unwrap();
        let threat = Vec::from_iter(
            cells(&grid).filter(|&at| range.cells().any(|(stop, _)| reaches(stop, at))),
        );
        assert_eq!(range.threat().unwrap(), threat, "seed {seed}");

        let aim = Goal::new(goal).within([min, max]);
        let least = grid
            .range(from, 1e6)
            .unwrap()
            .cells()
            .find(|&(at, _)| reaches(at, goal))
            .map(|(_, cost)| cost);
        let path = searcher.path(&grid, PathQuery::new(from, aim.clone()).sight(true)).unwrap();
        assert_eq!(path.cost(), least, "seed {seed}");
        let field = searcher.field(&grid, FieldQuery::new(aim).sight(true)).unwrap();
        assert_eq!(field.cost(from), grid.price(from, ID).unwrap().and(least), "seed {seed}");
    }
}

#[test]
fn a_view_stays_on_its_floor() {
    let grid = Grid::builder().floors(2).from_text("...\n.#.").unwrap();
    let seen = Searcher::new().view(&grid, ViewQuery::any([(2, 0, 0), (0, 0, 1)], 9)).unwrap();
    assert_eq!(seen, [(0, 0, 0), (1, 0, 0), (2, 0, 0), (0, 0, 1), (1, 0, 1)].map(Pos::from));
}
