//! Any-angle lines against a naive search over every pair of corners.

use fastrand::Rng;

use super::scatter;
use crate::{
    AnyAngleQuery, ErrorKind, Fence, Grid, Layout, Point, Profile, ProfileId, Searcher, Status,
    Wrap,
};

/// The reference's coordinates are whole numbers of this many to a cell.
const CELL: i64 = 100_000_000;

type At = [i64; 2];

/// An upright box, as its least and its greatest corner.
#[derive(Clone, Copy)]
struct Block(At, At);

impl Block {
    fn grown(self, by: i64) -> Block {
        Block(self.0.map(|at| at - by), self.1.map(|at| at + by))
    }

    fn corners(self) -> [At; 4] {
        [self.0, self.1, [self.0[0], self.1[1]], [self.1[0], self.0[1]]]
    }

    /// Whether a segment, which may be one point, meets the box's inside.
    fn stops(self, a: At, b: At) -> bool {
        let side = |c: At| {
            (i128::from(b[0] - a[0]) * i128::from(c[1] - a[1])
                - i128::from(b[1] - a[1]) * i128::from(c[0] - a[0]))
            .signum()
        };
        let overlaps = |i: usize| a[i].max(b[i]) > self.0[i] && a[i].min(b[i]) < self.1[i];
        let sides = || self.corners().map(side);
        overlaps(0) && overlaps(1) && (a == b || sides().contains(&1) && sides().contains(&-1))
    }
}

fn distance(a: At, b: At) -> f64 {
    ((a[0] - b[0]) as f64).hypot((a[1] - b[1]) as f64) / CELL as f64
}

/// The map's surroundings, its closed cells and its fences.
fn blocks(grid: &Grid, closed: &[(i32, i32)]) -> Vec<Block> {
    let (width, height) = (i64::from(grid.width()) * CELL, i64::from(grid.height()) * CELL);
    let mut blocks = vec![
        Block([-CELL, -CELL], [0, height + CELL]),
        Block([width, -CELL], [width + CELL, height + CELL]),
        Block([-CELL, -CELL], [width + CELL, 0]),
        Block([-CELL, height], [width + CELL, height + CELL]),
    ];
    let corner = |x: i32, y: i32| [x, y].map(|at| i64::from(at) * CELL);
    for (x, y) in super::cells(grid).map(|pos| (pos.x, pos.y)) {
        if closed.contains(&(x, y)) || grid.price((x, y), ProfileId::DEFAULT).unwrap().is_none() {
            blocks.push(Block(corner(x, y), corner(x + 1, y + 1)));
        }
    }
    for Fence { from, to, .. } in grid.fences().into_iter().filter(|fence| fence.kind.is_none()) {
        let far = corner(from.x.min(to.x) + 1, from.y.min(to.y) + 1);
        blocks.push(Block(corner(from.x.max(to.x), from.y.max(to.y)), far));
    }
    blocks
}

/// A body of no size is given the least one, and may start and end a hair from where it was asked to.
fn shortest(blocks: &[Block], ends: [At; 2], radius: i64) -> Result<f64, Status> {
    let blocks: Vec<Block> = blocks.iter().map(|block| block.grown(radius.max(1))).collect();
    let clear = |a: At, b: At| !blocks.iter().any(|block| block.stops(a, b));
    let hair = i64::from(radius == 0) * 3;
    let [starts, goals] = ends.map(|at| {
        Vec::from_iter(Block(at, at).grown(hair).corners().into_iter().filter(|&at| clear(at, at)))
    });
    if starts.is_empty() || goals.is_empty() {
        return Err(if starts.is_empty() { Status::Unreachable } else { Status::GoalBlocked });
    }
    let corners = blocks.iter().flat_map(|block| block.corners()).filter(|&at| clear(at, at));
    let mut open: Vec<(At, f64)> =
        corners.chain(goals.clone()).map(|at| (at, f64::INFINITY)).collect();
    open.extend(starts.iter().map(|&at| (at, 0.0)));
    loop {
        let nearest = (0..open.len()).min_by(|&a, &b| open[a].1.total_cmp(&open[b].1));
        let (at, length) = open.swap_remove(nearest.unwrap());
        if length.is_infinite() {
            return Err(Status::Unreachable);
        } else if goals.contains(&at) {
            return Ok(length);
        }
        for (next, best) in &mut open {
            if length + distance(at, *next) < *best && clear(at, *next) {
                *best = length + distance(at, *next);
            }
        }
    }
}

fn edit(grid: &mut Grid, rng: &mut Rng, fences: bool) {
    let at = (rng.i32(0..grid.width() as i32), rng.i32(0..grid.height() as i32));
    let to = rng
        .choice([(at.0 + 1, at.1), (at.0 - 1, at.1), (at.0, at.1 + 1), (at.0, at.1 - 1)])
        .unwrap();
    if fences && grid.contains(to) {
        let fence = Fence::new(at, to);
        grid.add_fence(if rng.u8(..8) == 0 { fence.kind("hedge") } else { fence }).unwrap();
    } else {
        grid.set(at, rng.choice(['#', '.', '5']).unwrap()).unwrap();
    }
}

#[test]
fn lines_are_the_shortest_through_edits_and_preparation() {
    let (mut searcher, mut bent) = (Searcher::new(), 0);
    for seed in 0..super::rounds(250) {
        let rng = &mut Rng::with_seed(seed);
        let (width, height) = if seed % 10 == 0 {
            (rng.u32(60..70), rng.u32(1..6))
        } else {
            (rng.u32(1..15), rng.u32(1..15))
        };
        let mut grid = scatter(rng, Grid::builder(), (width, height), &[0, 4, 10, 25]);
        grid.update_profile(ProfileId::DEFAULT, Profile::new().ignore(["hedge"])).unwrap();
        (0..rng.choice([0, 0, 5, 30]).unwrap()).for_each(|_| edit(&mut grid, rng, true));
        for _ in 0..10 {
            match rng.u8(..6) {
                0 => edit(&mut grid, rng, seed % 2 == 0),
                1 | 2 => _ = grid.prepare(ProfileId::DEFAULT).unwrap(),
                _ => {}
            }
            let radius = rng.choice([0, 0, 0, 0, 1, 2, 3, 5, 5, 7, 10, 15]).unwrap() * CELL / 10;
            let step = rng.choice([CELL, CELL / 2, CELL / 2, CELL / 10]).unwrap();
            let ends = [(); 2].map(|()| {
                [width, height].map(|side| rng.i64(0..=i64::from(side) * CELL / step) * step)
            });
            let enemies = Vec::from_iter(
                (0..rng.choice([0, 0, 0, 3]).unwrap())
                    .map(|_| (rng.i32(0..width as i32), rng.i32(0..height as i32))),
            );
            let [from, to] = ends.map(|at| at.map(|at| at as f64 / CELL as f64));
            let query =
                AnyAngleQuery::new(from, to).radius(radius as f64 / CELL as f64).enemies(&enemies);
            let (path, blocks) =
                (searcher.any_angle(&grid, &query).unwrap(), blocks(&grid, &enemies));
            let context = format!("seed {seed}: {query:?} gave {path:?}");
            let length = match shortest(&blocks, ends, radius) {
                Ok(length) => length,
                Err(status) => {
                    assert_eq!(path.status(), status, "{context}");
                    continue;
                }
            };
            assert!(
                path.length().is_some_and(|found| (found - length).abs() < 1e-6),
                "{context}, not {length}"
            );
            let points = Vec::from_iter(
                path.points()
                    .iter()
                    .map(|at| [at.x, at.y].map(|at| (at * CELL as f64).round() as i64)),
            );
            assert_eq!([points[0], points[points.len() - 1]], ends, "{context}");
            let stopped = |piece: &[At]| {
                blocks.iter().any(|block| block.grown(radius).stops(piece[0], piece[1]))
            };
            assert!(!points.windows(2).any(stopped), "{context}");
            assert!((path.track((2.0, 2.0)).length() - 2.0 * length).abs() < 1e-5, "{context}");
            let limited = |limit: f64| {
                Searcher::new().any_angle(&grid, query.clone().max_cost(limit)).unwrap()
            };
            assert_eq!(limited(path.length().unwrap()), path, "{context}");
            assert!(
                length < 0.01 || limited(length - 0.001).status() == Status::OverBudget,
                "{context}"
            );
            bent += usize::from(points.len() > 2);
        }
    }
    assert!(bent > 200, "only {bent} lines bent");
}

#[test]
fn a_point_does_not_slip_between_corners_or_through_a_fence() {
    let grid = Grid::from_text(".#\n#.").unwrap();
    assert_eq!(grid.any_angle((0.5, 0.5), (1.5, 1.5)).unwrap().status(), Status::Unreachable);
    let mut grid = Grid::from_text("..\n..").unwrap();
    grid.add_fence(Fence::new((1, 0), (0, 0))).unwrap();
    let path = grid.any_angle((0.5, 0.5), (1.5, 0.5)).unwrap();
    assert_eq!(path.points(), [(0.5, 0.5), (1.0, 1.0), (1.5, 0.5)]);
}

#[test]
fn blocked_cells_under_the_body_at_the_start_are_ignored() {
    let grid = Grid::from_text("....").unwrap();
    let status = |radius: f64, blocked: (i32, i32)| {
        let query = AnyAngleQuery::new((0.75, 0.5), (3.5, 0.5)).radius(radius).blocked([blocked]);
        Searcher::new().any_angle(&grid, query).unwrap().status()
    };
    assert_eq!([status(0.0, (0, 0)), status(0.3, (1, 0))], [Status::Found; 2]);
    assert_eq!(
        [status(0.25, (1, 0)), status(0.0, (3, 0))],
        [Status::Unreachable, Status::GoalBlocked]
    );
}

#[test]
fn a_body_wider_than_a_word_of_slots_goes_round_a_pillar() {
    let mut grid = scatter(&mut Rng::with_seed(0), Grid::builder(), (200, 130), &[0]);
    grid.set((100, 60), '#').unwrap();
    let ask = |radius: f64| {
        let query = AnyAngleQuery::new((40.0, 60.0), (160.0, 60.0)).radius(radius);
        Searcher::new().any_angle(&grid, query).unwrap()
    };
    assert_eq!(ask(34.5).points()[1..3], [(65.5, 95.5), (135.5, 95.5)]);
    assert_eq!([34.6, 65535.0].map(|radius| ask(radius).status()), [Status::Unreachable; 2]);
}

#[test]
fn bad_questions_are_refused() {
    let kind = |grid: &Grid, query: AnyAngleQuery| {
        Searcher::new().any_angle(grid, query).unwrap_err().kind()
    };
    let (grid, query) =
        (Grid::from_text("...").unwrap(), AnyAngleQuery::new((0.0, 0.0), (3.0, 1.0)));
    for radius in [-0.1, f64::NAN, 1e300] {
        assert_eq!(kind(&grid, query.clone().radius(radius)), ErrorKind::BadValue);
    }
    assert_eq!(kind(&grid, AnyAngleQuery::new((f64::NAN, 0.0), (1.0, 1.0))), ErrorKind::BadValue);
    assert_eq!(kind(&grid, AnyAngleQuery::new((0.0, 0.0), (3.01, 1.0))), ErrorKind::OffMap);
    for builder in [Grid::builder().layout(Layout::OddR), Grid::builder().wrap(Wrap::X)] {
        assert_eq!(kind(&builder.from_text("...").unwrap(), query.clone()), ErrorKind::Conflict);
    }
}

#[test]
fn lines_keep_to_their_floor_in_the_users_coordinates() {
    let map = "...\n...\n...\n.#.";
    let mut grid = Grid::builder().floors(2).origin((-10, 5)).from_text(map).unwrap();
    let ends = [(-9.5, 6.5), (-7.5, 6.5)].map(Point::from);
    let above = [ends[0], (-9.0, 6.0).into(), (-8.0, 6.0).into(), ends[1]].map(|at| at.on_floor(1));
    for _ in 0..2 {
        assert_eq!(grid.any_angle(ends[0], ends[1]).unwrap().points(), ends);
        assert_eq!(grid.any_angle(above[0], above[3]).unwrap().points(), above);
        assert_eq!(grid.any_angle(ends[0], above[3]).unwrap().status(), Status::Unreachable);
        grid.prepare(ProfileId::DEFAULT).unwrap();
    }
}

#[test]
fn the_graph_serves_just_while_the_walls_are_as_prepared() {
    let mut grid = Grid::from_text("...\n.#.\n...").unwrap();
    let serves = |grid: &Grid| grid.tangent_graph(ProfileId::DEFAULT).is_some();
    let job = grid.preparation(ProfileId::DEFAULT).unwrap();
    grid.set((0, 0), '#').unwrap();
    grid.install(job.run()).unwrap();
    assert!(!serves(&grid));
    grid.set((0, 0), '7').unwrap();
    grid.add_profile(Profile::new()).unwrap();
    assert!(serves(&grid));
    #[cfg(feature = "save")]
    assert!(serves(&Grid::from_bytes(&grid.to_bytes().unwrap()).unwrap()));
    grid.add_fence(Fence::new((2, 2), (2, 1)).cost(0)).unwrap();
    assert!(!serves(&grid));
}
