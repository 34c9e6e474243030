//! Prepared grids against plain A*, on maps that are lived in: mostly floor and wall, with some of
//! every other rule, before `prepare` and after it.
//!
//! `GRIDWAY_SEEDS=20` tries twenty times as many cases.

use fastrand::Rng;

use crate::accel::Engine;
use crate::{
    Corners, Cost, Edit, Fence, Grid, Link, Moves, Path, PathQuery, Pos, Profile, ProfileId,
    Searcher, Wrap,
};

const DEFAULT: ProfileId = ProfileId::DEFAULT;

/// A grid, and the source of its choices.
pub(super) struct Town {
    pub grid: Grid,
    pub rng: Rng,
}

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

impl Town {
    /// With `rough`, prices vary or walls are scattered everywhere, which is no map for hub labels.
    pub fn new(seed: u64, rough: bool) -> Self {
        let mut rng = Rng::with_seed(seed);
        let profile = profile(&mut rng);
        let floors = pick(&mut rng, &[1, 1, 1, 2, 3]);
        let sides = if rough { 150..180 } else { 8..64 };
        let (width, height) = (rng.u32(sides.clone()), rng.u32(sides) / floors + 3);
        let (specks, pitch) = (pick(&mut rng, &[0, 0, 2, 8]), pick(&mut rng, &[7, 12, 99]));
        let terrain = |index: u32| {
            let on_wall = index % width % pitch == 3 || index / width % pitch == 3;
            match rng.u32(..100) < if on_wall { 80 } else { specks } {
                true => '#',
                false if rough && seed % 3 == 1 => pick(&mut rng, &['.', '.', '.', '.', '.', '#']),
                false if rough => pick(&mut rng, &['.', 'a', 'b']),
                false => '.',
            }
        };
        let cells: Vec<char> = (0..width * height * floors).map(terrain).collect();
        let wrap = if rng.u8(..8) == 0 { Wrap::Both } else { Wrap::None };
        let builder = Grid::builder().profile(profile).floors(floors).wrap(wrap);
        let mut town = Self { grid: builder.from_terrain(width, cells).unwrap(), rng };
        for _ in 0..pick(&mut town.rng, &[0, 2, 6, 20, 40]) {
            town.edit();
        }
        town
    }

    pub fn cell(&mut self) -> Pos {
        let Self { grid, rng } = self;
        Pos::from((rng.u32(..grid.width()), rng.u32(..grid.height()), rng.u32(..grid.floors())))
    }

    /// A door, some mud, a wall, a mound, a fence, a link or stairs, or the end of one.
    pub fn edit(&mut self) {
        let (at, far) = (self.cell(), self.cell());
        let Self { grid, rng } = self;
        let (width, height) = (rng.u32(1..8), rng.u32(1..8));
        let beside = if rng.bool() { at.moved(1, 0) } else { at.moved(0, 1) };
        let far = if rng.bool() { far } else { at.moved(rng.i32(-6..7), rng.i32(-6..7)) };
        let cost = pick(rng, &[0.0, 1.0, 2.5, 9.0, 9.0, 30.0, 200.0]);
        let mut edits = match rng.u8(..12) {
            0 | 1 => vec![Edit::terrain(at, pick(rng, &['a', 'b', '#', '.']))],
            2 | 3 => vec![Edit::terrain(at, pick(rng, &['a', 'b', '#', '.'])).over(width, height)],
            4 => vec![Edit::elevation(at, rng.i32(-3..4)).over(width, height)],
            5 | 6 => [Fence::new(at, beside), Fence::new(beside, at)].map(Edit::add_fence).into(),
            7 => vec![Edit::add_fence(Fence::new(at, beside).cost(cost))],
            8 => [Link::new(at, far, cost), Link::new(far, at, cost)].map(Edit::add_link).into(),
            9 => grid
                .links()
                .iter()
                .map(|link| Edit::remove_link(link.from, link.to))
                .take(2)
                .collect(),
            _ => (0..grid.floors() as i32).map(|z| Edit::terrain(at.on_floor(z), 's')).collect(),
        };
        if rng.u8(..4) == 0 {
            edits.truncate(1);
        }
        // One that leaves the map is refused whole.
        let _ = grid.edit(edits);
    }

    pub fn query(&mut self) -> PathQuery {
        let query = PathQuery::new(self.cell(), self.cell());
        let units: Vec<Pos> = (0..self.rng.usize(1..30)).map(|_| self.cell()).collect();
        match self.rng.u8(..8) {
            0 => query.blocked(units),
            1 => query.extra(units.into_iter().map(|at| (at, 1.5))),
            _ => query,
        }
    }
}

fn profile(rng: &mut Rng) -> Profile {
    let floor = pick(rng, &[1.0, 1.0, 1.0, 2.0, 0.3]);
    let mut profile = Profile::new().cost('.', floor).cost('s', floor).wall('#').stairs(['s']);
    profile = profile.cost('a', pick(rng, &[3.0, 4.0, 1.1])).cost('b', pick(rng, &[2.0, 2.0, 0.5]));
    if rng.u8(..3) > 0 {
        let corners = pick(rng, &[Corners::Avoid, Corners::Avoid, Corners::Cut, Corners::Squeeze]);
        profile = profile.moves(Moves::Eight).corners(corners).slip(rng.bool());
        if rng.u8(..3) == 0 {
            profile = profile.diagonal(pick(rng, &[1.0, 1.5, 2.0]));
        }
    }
    match rng.u8(..10) {
        0 => profile.free('b'),
        1 => profile.size_xy(2, rng.u32(1..3)),
        2 | 3 => profile.climb(1).drop(2).uphill(0.5),
        4 => profile.uphill(2).downhill(1),
        _ => profile,
    }
}

/// Each step is one that the grid has, at no less than its cost there, and no cell comes twice.
fn assert_walkable(grid: &Grid, path: &Path, context: &str) {
    let (cells, costs) = (path.cells(), path.costs());
    for (pair, paid) in cells.windows(2).zip(costs.windows(2)) {
        let steps = grid.neighbors(pair[0], DEFAULT).unwrap();
        let fits = |&(to, cost): &(Pos, Cost)| to == pair[1] && paid[0].0 + cost.0 <= paid[1].0;
        assert!(steps.iter().any(fits), "{context}: no step {pair:?} for {paid:?}");
    }
    assert_eq!(costs.last().copied(), path.cost(), "{context}");
    let distinct: std::collections::BTreeSet<_> = cells.iter().collect();
    assert_eq!(distinct.len(), cells.len(), "{context}: a cell comes twice");
}

/// How many questions an engine settled: on the map as prepared, and after edits.
fn settled(engine: Engine, rough: bool, usual: u64) -> [usize; 2] {
    let factor = std::env::var("GRIDWAY_SEEDS").ok().and_then(|text| text.parse().ok());
    let (mut fast, mut plain, mut counts) = (Searcher::new(), Searcher::new(), [0; 2]);
    Engine::ALL.into_iter().for_each(|engine| plain.disable(engine));
    for seed in 0..usual * factor.unwrap_or(1) {
        let mut town = Town::new(seed, rough);
        let mut job = Some(town.grid.preparation(DEFAULT).unwrap());
        for round in 0..4 {
            // Some preparations have edits to catch up with.
            if let Some(job) = job.take_if(|_| round > 0 || seed % 4 != 3) {
                town.grid.install(job.run()).unwrap();
            }
            let before = fast.ran(engine);
            for _ in 0..if rough { 5 } else { 15 } {
                let query = town.query();
                let context = format!("seed {seed}, round {round}, {query:?}");
                let [path, expected] = [&mut fast, &mut plain]
                    .map(|searcher| searcher.path(&town.grid, &query).unwrap());
                assert_eq!(
                    (path.status(), path.cost()),
                    (expected.status(), expected.cost()),
                    "{context}"
                );
                let ends =
                    |path: &Path| (path.cells().first().copied(), path.cells().last().copied());
                assert_eq!(ends(&path), ends(&expected), "{context}");
                assert_walkable(&town.grid, &path, &context);
            }
            counts[usize::from(round > 0)] += fast.ran(engine) - before;
            town.edit();
        }
    }
    counts
}

#[test]
fn hub_labels_answer_on_lived_in_maps() {
    let [fresh, edited] = settled(Engine::Hubs, false, 200);
    assert!(fresh > 800 && edited > 2000, "hub labels settled {fresh}, and {edited} after edits");
}

#[test]
fn landmarks_answer_on_rough_maps() {
    let [fresh, edited] = settled(Engine::Landmarks, true, 8);
    assert!(fresh > 4 && edited > 4, "landmarks settled {fresh}, and {edited} after edits");
}

/// A map with a wall down its middle, open at the bottom.
fn halves() -> Grid {
    let profile = Profile::new().moves(Moves::Eight).cost('.', 1).cost('~', 4).wall('#');
    let terrain = |at: Pos| if at.x == 100 && at.y < 190 { '#' } else { '.' };
    Grid::builder().profile(profile).from_fn(200, 200, terrain).unwrap()
}

#[test]
fn a_door_mud_a_fence_and_a_ladder_leave_the_labels_in_use() {
    for prepare_first in [false, true] {
        let (mut grid, mut searcher) = (halves(), Searcher::new());
        grid.prepare(DEFAULT).unwrap();
        let ladder = [Link::new((98, 20), (102, 20), 4), Link::new((102, 20), (98, 20), 4)];
        grid.edit(ladder.map(Edit::add_link)).unwrap();
        grid.edit([Edit::terrain((60, 20), '~').over(5, 5), Edit::terrain((140, 20), '~')])
            .unwrap();
        grid.add_fence(Fence::new((30, 150), (31, 150))).unwrap();
        if !prepare_first {
            grid.prepare(DEFAULT).unwrap();
        }
        // Over the ladder each way, and past it.
        for (from, to, cost) in
            [((90, 20), (110, 20), 20), ((120, 20), (80, 20), 40), ((0, 195), (199, 195), 199)]
        {
            let path = searcher.path(&grid, PathQuery::new(from, to)).unwrap();
            assert_eq!(path.cost(), Cost::new(f64::from(cost)).ok());
        }
        assert_eq!(searcher.ran(Engine::Hubs), 3);
    }
}

#[test]
fn a_grid_says_when_preparing_would_pay() {
    let mut grid = halves();
    assert!(grid.worth_preparing(DEFAULT).unwrap());
    grid.prepare(DEFAULT).unwrap();
    grid.set((20, 20), '#').unwrap();
    assert!(!grid.worth_preparing(DEFAULT).unwrap());
    grid.edit([Edit::terrain((100, 50), '.').over(1, 20)]).unwrap();
    assert!(grid.worth_preparing(DEFAULT).unwrap());
    grid.edit([Edit::terrain((100, 50), '#').over(1, 20)]).unwrap();
    assert!(!grid.worth_preparing(DEFAULT).unwrap(), "the gap has been closed again");
    grid.edit([Edit::terrain((10, 10), '~').over(30, 30)]).unwrap();
    assert!(grid.worth_preparing(DEFAULT).unwrap());
}

#[test]
fn slices_give_the_same_index() {
    for (seed, rough) in [(1, false), (2, false), (3, true)] {
        let mut town = Town::new(seed, rough);
        let (mut sliced, mut job) = (town.grid.clone(), town.grid.preparation(DEFAULT).unwrap());
        assert!(!job.advance(0));
        let (mut slices, mut progress) = (0, 0.0);
        while !job.advance(5) {
            assert!((progress..1.0).contains(&job.progress()));
            (slices, progress) = (slices + 1, job.progress());
        }
        assert!(slices > 5 && job.progress() == 1.0 && job.advance(0), "{slices} slices");
        assert_eq!(sliced.install(job.run()).unwrap(), town.grid.prepare(DEFAULT).unwrap());
        let queries: Vec<_> = (0..20).map(|_| town.query()).collect();
        assert_eq!(sliced.paths(&queries), town.grid.paths(&queries));
    }
}

#[test]
fn a_field_of_pillars_is_given_up_early() {
    let terrain = |at: Pos| if at.x % 4 == 2 && at.y % 4 == 2 { '#' } else { '.' };
    let mut grid = Grid::builder()
        .profile(Profile::new().cost('.', 1).wall('#'))
        .from_fn(400, 400, terrain)
        .unwrap();
    let mut job = grid.preparation(DEFAULT).unwrap();
    // The work is counted, not timed: this is a fifth of a microsecond for each cell.
    assert!((0..400).any(|_| job.advance(400 / 5)));
    assert!(grid.install(job.run()).unwrap() < 1000);
}
