//! Waypoints, headings and tracks, walked in small steps as a unit that moves freely would.

use fastrand::Rng;

use super::{any_cell, any_map, any_world, cell_size, cells, centre, scatter};
use crate::{
    ErrorKind, Grid, Layout, Link, PathQuery, Point, Pos, ProfileId, Searcher, Track, Wrap,
};

const ID: ProfileId = ProfileId::DEFAULT;

type At = (f64, f64);

/// How near a point comes to a segment.
fn gap(point: At, a: At, b: At) -> f64 {
    let (way, to) = ((b.0 - a.0, b.1 - a.1), (point.0 - a.0, point.1 - a.1));
    let share = ((to.0 * way.0 + to.1 * way.1) / (way.0 * way.0 + way.1 * way.1)).clamp(0.0, 1.0);
    (to.0 - share * way.0).hypot(to.1 - share * way.1)
}

#[test]
fn waypoints_keep_their_radius_from_walls_and_fences() {
    let (mut searcher, mut lines) = (Searcher::new(), 0);
    for seed in 0..super::rounds(300) {
        let rng = &mut Rng::with_seed(seed);
        let mut grid = any_map(rng, 20, &[3, 12]);
        grid.set_wrap(Wrap::None).unwrap();
        super::add_fences(rng, &mut grid, 4);
        let (layout, radius) = (grid.layout(), rng.choice([0.125, 0.3, 0.5]).unwrap());
        let polygon = |at: Pos| layout.polygon(at, cell_size(layout));
        let mut corners = Vec::from_iter(
            cells(&grid).filter(|&at| grid.price(at, ID).unwrap().is_none()).flat_map(polygon),
        );
        for fence in grid.fences() {
            corners.extend(
                polygon(fence.from)
                    .into_iter()
                    .filter(|corner| polygon(fence.to).contains(corner))
                    .filter(|_| fence.cost.is_none()),
            );
        }
        let query =
            PathQuery::new(any_cell(rng, &grid), any_cell(rng, &grid)).smooth(true).radius(radius);
        let path = searcher.path(&grid, query).unwrap();
        for ends in path.waypoints().unwrap().windows(2) {
            let (a, b) = (centre(layout, ends[0]), centre(layout, ends[1]));
            // The path's own runs stay, and on hexagons they may come nearer.
            let between = path.cells().iter().skip_while(|&&at| at != ends[0]);
            if between
                .take_while(|&&at| at != ends[1])
                .all(|&at| gap(centre(layout, at), a, b) < 1e-9)
            {
                continue;
            }
            assert!(
                corners.iter().all(|&corner| gap(corner, a, b) > radius - 1e-9),
                "seed {seed}: {ends:?}"
            );
            lines += 1;
        }
    }
    assert!(lines > 20, "only {lines} lines left the path's own");
    let refused =
        searcher.path(&Grid::from_text("..").unwrap(), PathQuery::new((0, 0), (1, 0)).radius(0.6));
    assert_eq!(refused.unwrap_err().to_string(), "radius must lie between 0 and 0.5, not 0.6");
}

#[test]
fn a_heading_on_open_ground_is_the_true_bearing() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..40 {
        let grid = any_map(rng, 30, &[0]);
        if grid.wrap() != Wrap::None
            || grid.layout() != Layout::Square && grid.width().min(grid.height()) < 12
        {
            continue;
        }
        let (layout, goal) = (grid.layout(), any_cell(rng, &grid));
        let (field, end, mut errors) =
            (grid.field(goal).unwrap(), centre(layout, goal), Vec::new());
        for cell in cells(&grid).filter(|&cell| cell != goal) {
            let at = (
                centre(layout, cell).0 + 0.6 * rng.f64() - 0.3,
                centre(layout, cell).1 + 0.6 * rng.f64() - 0.3,
            );
            let ((x, y), (dx, dy)) =
                (field.heading(at, cell_size(layout)).unwrap(), (end.0 - at.0, end.1 - at.1));
            errors.push((x * dy - y * dx).atan2(x * dx + y * dy).abs().to_degrees());
        }
        // The rim of any other layout is ragged, and lines along it must give way.
        let most = if layout == Layout::Square { 1e-6 } else { 3.0 };
        assert!(errors.iter().sum::<f64>() <= most * errors.len() as f64, "{grid:?} to {goal}");
        assert_eq!(field.heading(end, cell_size(layout)), None);
    }
}

#[test]
fn following_a_heading_arrives_by_legal_steps() {
    for seed in 0..super::rounds(300) {
        let rng = &mut Rng::with_seed(seed);
        let grid = any_world(rng, false);
        let (layout, goal, start) = (grid.layout(), any_cell(rng, &grid), any_cell(rng, &grid));
        let (field, size, mut cell) = (grid.field(goal).unwrap(), cell_size(layout), start);
        if field.cost(start).is_none() {
            continue;
        }
        let mut at = (
            centre(layout, start).0 + 0.6 * rng.f64() - 0.3,
            centre(layout, start).1 + 0.6 * rng.f64() - 0.3,
        );
        for _ in 0..20_000 {
            let Some((x, y)) = field.heading(at, size) else {
                let Some(far_end) = field.next(cell) else { break };
                assert!(
                    grid.links().iter().any(|link| (link.from, link.to) == (cell, far_end)),
                    "seed {seed}"
                );
                (at, cell) = (centre(layout, far_end), far_end);
                continue;
            };
            at = (at.0 + x / 32.0, at.1 + y / 32.0);
            let (there, origin) = (layout.cell_at(at, size), grid.origin());
            let fold =
                |at: i32, first: i32, side: u32| first + (at - first).rem_euclid(side as i32);
            let next = Pos::new(
                fold(there.x, origin.x, grid.width()),
                fold(there.y, origin.y, grid.height()),
            );
            let (by, steps) = ((centre(layout, next), centre(layout, there)), |from| {
                grid.neighbors(from, ID).unwrap()
            });
            at = (at.0 + by.0.0 - by.1.0, at.1 + by.0.1 - by.1.1);
            // One small move may cross two sides near a corner.
            let joins = |from: Pos| from == next || steps(from).iter().any(|step| step.0 == next);
            assert!(
                joins(cell) || steps(cell).iter().any(|step| joins(step.0)),
                "seed {seed}: {cell} to {next}"
            );
            cell = next;
        }
        assert_eq!(cell, goal, "seed {seed}");
    }
}

#[test]
fn a_track_takes_a_link_in_no_distance() {
    let mut grid = scatter(&mut Rng::with_seed(1), Grid::builder(), (9, 1), &[0]);
    grid.add_link(Link::new((2, 0), (7, 0), 1)).unwrap();
    for smooth in [false, true] {
        let track = Searcher::new()
            .path(&grid, PathQuery::new((0, 0), (8, 0)).smooth(smooth))
            .unwrap()
            .track((10.0, 10.0));
        assert_eq!(track.length(), 30.0);
        let at =
            [-1.0, 15.0, 20.0, 25.0, 99.0, f64::NAN].map(|distance| track.at(distance).unwrap().x);
        assert_eq!(at, [5.0, 20.0, 75.0, 80.0, 85.0, 5.0]);
        assert_eq!(
            [-1.0, 20.0, 99.0].map(|distance| track.heading(distance)),
            [Some((1.0, 0.0)); 3]
        );
    }
    let empty = Track::new(Vec::<Point>::new()).unwrap();
    assert_eq!((empty.length(), empty.at(0.0), empty.heading(0.0)), (0.0, None, None));
    assert_eq!(Track::new([(0.0, f64::NAN)]).unwrap_err().kind(), ErrorKind::BadValue);
}
