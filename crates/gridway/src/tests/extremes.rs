//! The least and the greatest of everything, and input past the limits.

use super::reference::ONE;
use crate::{
    Cost, ErrorKind, Fence, FieldQuery, Goal, Grid, Layout, Link, MAX_SIDE, Moves, PathQuery, Pos,
    Profile, ProfileId, Progress, Pursuit, RangeQuery, Search, Searcher, Status, TickStatus, Wrap,
};

const DEFAULT: ProfileId = ProfileId::DEFAULT;

/// A grid under each kind of step, before and after `prepare`.
fn variants(width: u32, height: u32, profile: Profile, terrain: impl Fn(Pos) -> char) -> Vec<Grid> {
    let builders = [
        Grid::builder(),
        Grid::builder().profile(Profile::new().moves(Moves::Eight)),
        Grid::builder().layout(Layout::OddR),
    ];
    let mut grids = Vec::new();
    for builder in builders {
        let mut grid = builder.profile(profile.clone()).from_fn(width, height, &terrain).unwrap();
        grids.push(grid.clone());
        grid.prepare(DEFAULT).unwrap();
        grids.push(grid);
    }
    grids
}

fn floor(price: f64) -> Profile {
    Profile::new().cost('.', price).wall('#')
}

fn kind<T>(result: crate::Result<T>) -> Option<ErrorKind> {
    result.err().map(|error| error.kind())
}

#[test]
fn one_cell() {
    for terrain in ['.', '#'] {
        for grid in variants(1, 1, floor(1.0), |_| terrain) {
            let path = grid.path((0, 0), (0, 0)).unwrap();
            assert_eq!((path.cost(), path.cells()), (Some(Cost::ZERO), &[Pos::new(0, 0)][..]));
            assert_eq!(grid.range((0, 0), 1e9).unwrap().len(), 1);
            assert_eq!(grid.route((0, 0), (0, 0), 0).unwrap().turns(), 0);
            assert_eq!(
                grid.field((0, 0)).unwrap().cost((0, 0)),
                (terrain == '.').then_some(Cost::ZERO)
            );
            assert_eq!(
                Pursuit::new((0, 0)).tick(&grid, (0, 0)).unwrap().status,
                TickStatus::Caught
            );
        }
    }
}

#[test]
fn all_walls() {
    for grid in variants(70, 70, floor(1.0), |_| '#') {
        assert_eq!(grid.regions(DEFAULT).unwrap(), 0);
        assert_eq!(grid.path((0, 0), (69, 69)).unwrap().status(), Status::GoalBlocked);
        assert_eq!(
            grid.path((0, 0), Goal::new((69, 69)).within(3)).unwrap().status(),
            Status::Unreachable
        );
        assert_eq!(grid.path((5, 5), Goal::new((69, 69)).nearest(true)).unwrap().cells(), [(5, 5)]);
        assert_eq!(grid.field((3, 3)).unwrap().costs().flatten().count(), 0);
    }
}

#[test]
fn the_longest_row_and_column() {
    let last = MAX_SIDE as i32 - 1;
    let whole = Cost::new(last.into()).ok();
    for (width, height, end) in [(MAX_SIDE, 1, (last, 0)), (1, MAX_SIDE, (0, last))] {
        for mut grid in variants(width, height, floor(1.0), |_| '.') {
            for (from, to) in [((0, 0), end), (end, (0, 0))] {
                let path = grid.path(from, to).unwrap();
                assert_eq!((path.cost(), path.cells().len()), (whole, MAX_SIDE as usize));
            }
            assert_eq!(grid.field(end).unwrap().cost((0, 0)), whole);
            assert_eq!(grid.range(end, 1e9).unwrap().cost((0, 0)), whole);
            assert_eq!(grid.route((0, 0), end, 2).unwrap().turns(), last as usize / 2);
            assert!(grid.line_of_sight((0, 0), end, DEFAULT).unwrap());
            grid.set((end.0 / 2, end.1 / 2), '#').unwrap();
            assert_eq!(grid.path((0, 0), end).unwrap().status(), Status::Unreachable);
        }
    }
}

/// One corridor winds through the whole map, so its cost overflows anything narrower than 64 bits.
#[test]
fn the_least_and_greatest_price_on_the_longest_maze() {
    const SIDE: i32 = 257;
    let terrain = |at: Pos| {
        let gap = if at.y % 4 == 1 { SIDE - 1 } else { 0 };
        if (at.x, at.y) == (1, 0) {
            'x'
        } else if at.y % 2 == 0 || at.x == gap {
            '.'
        } else {
            '#'
        }
    };
    let end = (SIDE - 1, SIDE - 1);
    let steps = ((SIDE + 1) * (SIDE + 1) / 2 - 2) as u64;
    let (least, greatest) = ((1.0 / 1200.0, ONE / 1200), (1000.0, ONE * 1000));
    for (usual, odd) in [(least, least), (greatest, greatest), (least, greatest), (greatest, least)]
    {
        let grids = variants(SIDE as u32, SIDE as u32, floor(usual.0).cost('x', odd.0), terrain);
        for grid in grids.iter().filter(|grid| !grid.layout().is_hex()) {
            let whole = Some((steps - 1) * usual.1 + odd.1);
            assert_eq!(grid.path((0, 0), end).unwrap().cost().map(Cost::units), whole);
            assert_eq!(grid.field(end).unwrap().cost((0, 0)).map(Cost::units), whole);
            assert_eq!(grid.range((0, 0), 1e9).unwrap().cost(end).map(Cost::units), whole);
        }
    }
}

/// Ordinary prices on a corridor so long that its cost passes 30 bits, whatever the unit.
#[test]
fn a_cost_that_outgrows_a_lane() {
    const SIDE: i32 = 513;
    let terrain = |at: Pos| match (at.y % 2 == 0, at.x == if at.y % 4 == 1 { SIDE - 1 } else { 0 })
    {
        (true, _) => '.',
        (false, true) => 'x',
        (false, false) => '#',
    };
    let (end, gaps) = ((SIDE - 1, SIDE - 1), SIDE as u64 / 2);
    let floors = (gaps + 1) * SIDE as u64 - 1;
    for (usual, odd) in [(1200, 2400), (10_801, 1200), (14_400, 1201)] {
        let profile = floor(usual as f64 / 1200.0).cost('x', odd as f64 / 1200.0);
        for grid in &variants(SIDE as u32, SIDE as u32, profile, terrain)[..4] {
            let whole = Some((floors * usual + gaps * odd) * (ONE / 1200));
            assert_eq!(grid.path((0, 0), end).unwrap().cost().map(Cost::units), whole);
            assert_eq!(grid.field(end).unwrap().cost((0, 0)).map(Cost::units), whole);
        }
    }
}

#[test]
fn a_million_blocked_cells() {
    let grid = Grid::builder()
        .profile(floor(1.0).moves(Moves::Eight))
        .from_fn(1001, 1001, |_| '.')
        .unwrap();
    let blocked = (0..1_000_000).map(|i| (i % 1000, 1 + i / 1000));
    let query = PathQuery::new((0, 0), (1000, 1000)).blocked(blocked);
    let mut searcher = Searcher::new();
    assert_eq!(searcher.path(&grid, &query).unwrap().cost(), Cost::new(2000.0).ok());
    assert_eq!(
        searcher.path(&grid, query.blocked([(1000, 500)])).unwrap().status(),
        Status::Unreachable
    );
    assert_eq!(
        searcher.path(&grid, PathQuery::new((0, 0), (0, 1000))).unwrap().cost(),
        Cost::new(1000.0).ok()
    );
}

#[test]
fn thousands_of_goals() {
    let grid = Grid::builder().profile(floor(1.0)).from_fn(300, 300, |_| '.').unwrap();
    let goals = Goal::any((0..30_000).map(|i| (i % 300, 200 + i / 300)));
    assert_eq!(grid.path((7, 0), goals.clone()).unwrap().cost(), Cost::new(200.0).ok());
    assert_eq!(
        grid.path((7, 0), goals.clone().within([3, 5])).unwrap().cost(),
        Cost::new(195.0).ok()
    );
    assert_eq!(grid.field(goals).unwrap().cost((299, 10)), Cost::new(190.0).ok());
}

#[test]
fn the_greatest_reach() {
    let grid = Grid::builder().wrap(Wrap::Both).from_text("....\n....\n....").unwrap();
    let within =
        |reach: [u32; 2]| grid.path((0, 0), Goal::new((2, 1)).within(reach)).unwrap().status();
    assert_eq!(within([0, u32::MAX]), Status::Found);
    assert_eq!(within([u32::MAX, u32::MAX]), Status::Unreachable);
    let range =
        Searcher::new().range(&grid, RangeQuery::new((0, 0), 0).attack([1, u32::MAX])).unwrap();
    assert_eq!(range.threat().unwrap().len(), 11);
}

#[test]
fn every_cell_has_its_own_price() {
    let price = |i: u32| 1.0 + f64::from(i) / 1200.0;
    let mut grid = Grid::from_costs(5000, (0..5000).map(price)).unwrap();
    let sum = |first: u64| (1..5000).map(|i| (first + i) * (ONE / 1200)).sum::<u64>();
    assert_eq!(grid.path((0, 0), (4999, 0)).unwrap().cost().map(Cost::units), Some(sum(1200)));
    // More prices pass through the grid than any table of them could keep.
    for round in 1..=15 {
        for x in 0..5000 {
            grid.set_price((x, 0), price(round * 5000 + x)).unwrap();
        }
    }
    assert_eq!(grid.path((0, 0), (4999, 0)).unwrap().cost().map(Cost::units), Some(sum(76_200)));
}

/// More questions than 16-bit stamps could tell apart, between two that touch the same far cells.
#[test]
fn stamps_wrap_round() {
    for text in ["....#...\n.#..#.#.\n......#.", "..2.#...\n.#..#.#.\n...3..#."] {
        let grid = Grid::from_text(text).unwrap();
        let mut searcher = Searcher::new();
        let far = PathQuery::new((0, 0), (7, 2)).blocked([(1, 2)]);
        let expected = searcher.path(&grid, &far).unwrap();
        for gap in [254, 255, 256, 65_534, 65_535, 65_536] {
            for _ in 0..gap {
                assert!(searcher.path(&grid, PathQuery::new((0, 1), (2, 1))).unwrap().is_found());
            }
            assert_eq!(searcher.path(&grid, &far).unwrap().cells(), expected.cells());
        }
    }
}

#[test]
fn a_map_past_the_limits_is_refused_before_it_is_read() {
    for (width, height) in
        [(MAX_SIDE + 1, 1), (1, MAX_SIDE + 1), (16_385, 16_384), (u32::MAX, u32::MAX)]
    {
        let grid = Grid::from_fn(width, height, |_| -> char { panic!("a cell was read") });
        assert_eq!(kind(grid), Some(ErrorKind::TooLarge));
    }
    assert_eq!(kind(Grid::from_terrain(1, std::iter::repeat('.'))), Some(ErrorKind::TooLarge));
    assert_eq!(kind(Grid::from_fn(0, 5, |_| '.')), Some(ErrorKind::BadMap));
}

#[test]
fn numbers_past_the_limits_are_refused() {
    let mut grid = Grid::from_text("...\n...").unwrap();
    let mut searcher = Searcher::new();
    let refused = Some(ErrorKind::BadValue);
    for bad in [f64::NAN, f64::INFINITY, -1.0, 1.000_001e9] {
        assert_eq!(kind(grid.range((0, 0), bad)), refused);
        assert_eq!(kind(grid.route((0, 0), (1, 1), bad)), refused);
        assert_eq!(kind(grid.path((0, 0), Goal::new((1, 1)).max_cost(bad))), refused);
        assert_eq!(kind(searcher.field(&grid, FieldQuery::new((0, 0)).values([bad]))), refused);
        assert_eq!(
            kind(searcher.path(&grid, PathQuery::new((0, 0), (1, 1)).extra([((1, 0), bad)]))),
            refused
        );
    }
    for bad in [f64::NAN, f64::INFINITY, -1.0, 0.0, 0.0001, 1000.01] {
        assert_eq!(kind(grid.add_profile(Profile::new().cost('.', bad))), refused);
        assert_eq!(kind(grid.update_profile(DEFAULT, Profile::new().diagonal(bad))), refused);
    }
    for bad in [f64::NAN, f64::INFINITY, -1.0, 0.0001, 1000.01] {
        assert_eq!(kind(grid.add_link(Link::new((0, 0), (2, 1), bad))), refused);
    }
    for size in [0, 9, u32::MAX] {
        assert_eq!(
            kind(grid.update_profile(DEFAULT, Profile::new().cost('.', 5).size(size))),
            refused
        );
    }
    assert_eq!(grid.path((0, 0), (2, 1)).unwrap().cost(), Cost::new(3.0).ok());
}

#[test]
fn cells_off_the_map_are_refused() {
    let mut grid = Grid::from_text("...\n...").unwrap();
    let (range, field) = (grid.range((0, 0), 9).unwrap(), grid.field((0, 0)).unwrap());
    let refused = Some(ErrorKind::OffMap);
    for off in [(-1, 0), (3, 0), (0, 2), (i32::MIN, i32::MIN), (i32::MAX, i32::MAX), (65_536, 0)] {
        assert_eq!(kind(grid.path(off, (0, 0))), refused);
        assert_eq!(kind(grid.path((0, 0), off)), refused);
        assert_eq!(
            kind(Searcher::new().path(&grid, PathQuery::new((0, 0), (1, 1)).allies([off]))),
            refused
        );
        assert_eq!(kind(Pursuit::new(off).tick(&grid, (0, 0))), refused);
        assert_eq!(kind(grid.line_of_sight((0, 0), off, DEFAULT)), refused);
        assert_eq!(kind(grid.set(off, '#')), refused);
        assert_eq!(kind(grid.add_fence(Fence::new((0, 0), off))), refused);
        assert_eq!(kind(grid.add_link(Link::new(off, (0, 0), 1.0))), refused);
        assert_eq!((range.cost(off), field.cost(off), field.next(off)), (None, None, None));
    }
}

#[test]
fn a_unit_larger_than_the_map_has_nowhere_to_go() {
    let mut grid = Grid::builder().profile(Profile::new().size(8)).from_text("...\n...").unwrap();
    grid.prepare(DEFAULT).unwrap();
    assert_eq!(grid.path((2, 1), (0, 0)).unwrap().status(), Status::GoalBlocked);
    assert_eq!(grid.range((2, 1), 9).unwrap().len(), 1);
}

#[test]
fn work_begun_on_one_grid_never_answers_for_another() {
    let text = "........\n.######.\n........";
    let (grid, mut edited) = (Grid::from_text(text).unwrap(), Grid::from_text(text).unwrap());
    let mut search = Search::new(&edited, PathQuery::new((3, 0), (3, 2))).unwrap();
    assert!(matches!(search.advance(&edited, 1), Progress::Running));
    edited.set((3, 1), '.').unwrap();
    assert!(matches!(search.advance(&edited, 1), Progress::Stale));

    // Whether or not it takes another grid's index, its answers stay its own.
    let _ = edited.install(grid.preparation(DEFAULT).unwrap().run());
    assert_eq!(edited.path((3, 0), (3, 2)).unwrap().cost(), Cost::new(2.0).ok());

    let mut chaser = Pursuit::new((2, 0));
    chaser.tick(&grid, (5, 2)).unwrap();
    let mut fork = grid.clone();
    fork.set((chaser.at().x, 1), '.').unwrap();
    assert_eq!(chaser.tick(&fork, (5, 2)).unwrap().at.y, 1);
}
