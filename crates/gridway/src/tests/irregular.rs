//! The engines that need no preparation, on maps large enough to jump across that have a little of
//! everything. They are checked against Dijkstra's algorithm over the board's steps, which the
//! other tests check against the reference.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fastrand::Rng;

use crate::accel::Engine;
use crate::cells::shape::Cell;
use crate::profile::board::Steps;
use crate::search::heuristic::Heuristic;
use crate::search::scene::{Overlay, Units};
use crate::search::target::Target;
use crate::{
    Corners, Fence, Goal, Grid, Layout, Link, Moves, PathQuery, Pos, Profile, ProfileId, Searcher,
    Transition, Wrap,
};

struct Trial {
    random: Rng,
    grid: Grid,
    /// The kinds of edit that this map gets.
    kinds: Vec<u8>,
}

fn profile(random: &mut Rng, square: bool) -> Profile {
    let cheap = random.choice([0.1, 0.5, 0.9]).unwrap();
    let mut profile = Profile::new().cost('c', cheap).free('f').cost('s', 1).stairs(['s']);
    if square && random.u8(..3) > 0 {
        profile = profile.moves(Moves::Eight).slip(random.u8(..6) == 0);
        profile = match random.u8(..10) {
            0 => profile.diagonal(1.0),
            1 => profile.diagonal(2.0),
            2 => profile.corners(Corners::Cut),
            3 => profile.corners(Corners::Squeeze),
            _ => profile,
        };
    }
    match random.u8(..12) {
        0 | 1 if square => profile.size(2),
        2 => profile.transitions([
            Transition::new('2', '2', 0.5),
            Transition::wall('.', '3'),
            Transition::new('3', '.', 7),
        ]),
        3 => profile.climb(1).uphill(0.5).downhill(0.1),
        4 => profile.drop(1).uphill(1.0 / 1200.0).cost('.', 7.3),
        _ => profile.uphill(2),
    }
}

impl Trial {
    fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let (width, height) = (2 * random.usize(4..40), 2 * random.usize(4..24));
        let (floors, walls) =
            (random.choice([1, 1, 1, 3]).unwrap(), random.choice([0, 1, 4, 15]).unwrap());
        let mut cell = |at: usize| match at % (width + 1) == width {
            true => '\n',
            false if random.u8(..100) < walls => '#',
            false => '.',
        };
        let text: String = (0..(width + 1) * height * floors).map(&mut cell).collect();
        let layout = if random.u8(..8) == 0 {
            random.choice([Layout::OddR, Layout::EvenQ]).unwrap()
        } else {
            Layout::Square
        };
        let wrap = if random.u8(..10) == 0 { Wrap::Both } else { Wrap::None };
        let builder = Grid::builder().layout(layout).wrap(wrap).floors(floors as u32);
        let grid = builder
            .profile(profile(&mut random, layout == Layout::Square))
            .from_text(&text)
            .unwrap();
        let kinds = (0..13).filter(|&kind| kind == 0 || random.u8(..5) < 2).collect();
        Self { random, grid, kinds }
    }

    fn anywhere(&mut self) -> Pos {
        let [x, y, z] = [self.grid.width(), self.grid.height(), self.grid.floors()]
            .map(|length| self.random.i32(0..length as i32));
        Pos::new(x, y).on_floor(z)
    }

    fn near(&mut self, at: Pos, reach: i32) -> Pos {
        let mut near = |at: i32, length: u32| {
            (at + self.random.i32(-reach..=reach)).clamp(0, length as i32 - 1)
        };
        Pos::new(near(at.x, self.grid.width()), near(at.y, self.grid.height())).on_floor(at.z)
    }

    fn edit(&mut self) {
        let (at, far, kind) =
            (self.anywhere(), self.anywhere(), *self.random.choice(&self.kinds).unwrap());
        let (near, price) =
            (self.near(at, 5), self.random.choice([0.0, 1.0, 3.0, 4.5, 8.0]).unwrap());
        let patch: Vec<Pos> = (0..self.random.usize(1..30)).map(|_| self.near(at, 2)).collect();
        let (side, grid) = (at.moved(i32::from(far.x % 2 == 0), far.x % 2), &mut self.grid);
        let mut paint = |terrain| patch.iter().try_for_each(|&at| grid.set(at, terrain));
        // An edit that the map refuses, such as a fence off its edge, changes nothing.
        _ =
            match kind {
                0 => paint(if far.y % 2 == 0 { '#' } else { '.' }),
                1 => paint('2'),
                2 => grid.set(at, '3'),
                3 => grid.set(at, 'c'),
                4 => paint(if far.y % 2 == 0 { 'c' } else { 'f' }),
                5 => grid.add_fence(Fence::new(at, side)).and(grid.add_fence(Fence::new(side, at))),
                6 => grid.add_fence(Fence::new(side, at)),
                7 => grid.add_fence(Fence::new(at, side).cost(price)),
                8 | 9 => grid
                    .add_link(Link::new(at, near, price + 3.0))
                    .and(grid.add_link(Link::new(near, at, price + 4.0))),
                10 => grid.add_link(Link::new(at, far, price)),
                11 => patch.iter().try_for_each(|&at| grid.set_elevation(at, far.y % 3)),
                _ => (0..12).try_for_each(|n| {
                    grid.set(Pos::new(at.x + n % 2, at.y + n / 2 % 2).on_floor(n / 4), 's')
                }),
            };
    }

    /// Asks each searcher for paths from one start.
    fn ask(&mut self, searchers: &mut [Searcher]) {
        let (from, mut units) = (self.anywhere(), Units::default());
        if self.random.u8(..3) == 0 {
            units.blocked = (0..self.random.usize(..40)).map(|_| self.anywhere()).collect();
        }
        if self.random.u8(..6) == 0 {
            units.extra = (0..self.random.usize(..12)).map(|_| (self.anywhere(), 2.5)).collect();
        }
        let mut goals: Vec<Vec<Pos>> = (0..8).map(|_| vec![self.anywhere()]).collect();
        goals.push((0..3).map(|_| self.anywhere()).collect());
        let (world, mut overlay) =
            (self.grid.world(ProfileId::DEFAULT).unwrap(), Overlay::default());
        let (shape, start) = (&world.cells.shape, world.cells.shape.cell(from));
        overlay.load(world.cells, world.view, &units, Some(start)).unwrap();
        let steps = world.compiled(&mut overlay).steps();
        let costs = dijkstra(steps, start);
        assert_consistent(
            steps,
            &Heuristic::new(world.view, &Target::Only(shape.cell(goals[0][0])), start),
        );
        for (goals, searcher) in
            goals.iter().flat_map(|goals| (0..3).map(move |searcher| (goals, searcher)))
        {
            let query = PathQuery::new(from, Goal::any(goals))
                .blocked(&units.blocked)
                .extra(units.extra.clone());
            let path = searchers[searcher].path(&self.grid, &query).unwrap();
            let least = goals.iter().filter_map(|&goal| costs[shape.cell(goal) as usize]).min();
            assert_eq!(
                path.cost().map(|cost| cost.units()),
                least,
                "searcher {searcher}, {query:?}"
            );
            for (step, costs) in path.cells().windows(2).zip(path.costs().windows(2)) {
                let cost = steps.cost(shape.cell(step[0]), shape.cell(step[1]));
                assert_eq!(
                    cost,
                    Some(costs[1].units() - costs[0].units()),
                    "searcher {searcher}, {step:?}"
                );
            }
            assert!(
                path.cells()
                    .last()
                    .is_none_or(|end| goals.contains(end) && path.cells()[0] == from)
            );
        }
    }
}

fn dijkstra(steps: Steps, start: Cell) -> Vec<Option<u64>> {
    let (mut costs, mut open) =
        (vec![None; steps.board.words.len()], BinaryHeap::from([Reverse((0, start))]));
    while let Some(Reverse((cost, cell))) = open.pop() {
        if costs[cell as usize].is_none() {
            costs[cell as usize] = Some(cost);
            steps.each(cell, |to, step, _| {
                open.extend(costs[to as usize].is_none().then_some(Reverse((cost + step, to))))
            });
        }
    }
    costs
}

fn assert_consistent(steps: Steps, heuristic: &Heuristic) {
    let (shape, mut by_tiles) = (&steps.board.shape, heuristic.by_tiles());
    let bounds: Vec<u64> = (0..shape.len() as Cell).map(|cell| by_tiles(shape.pos(cell))).collect();
    for (cell, &bound) in (0..).zip(&bounds) {
        assert_eq!(bound, heuristic.at(shape.pos(cell)));
        steps.each(cell, |to, cost, _| {
            assert!(bound <= cost + bounds[to as usize], "at {}", shape.pos(cell))
        });
    }
}

#[test]
fn jumps_and_panes_are_exact_on_irregular_maps() {
    let mut searchers =
        [vec![Engine::Panes], vec![Engine::Jump], vec![Engine::Jump, Engine::Panes]].map(|off| {
            let mut searcher = Searcher::new();
            off.into_iter().for_each(|engine| searcher.disable(engine));
            searcher
        });
    let seeds = super::random::seeds(200);
    for seed in seeds.clone() {
        println!("seed {seed}");
        let mut trial = Trial::new(seed);
        for round in 0..4 {
            let most = if round == 1 && seed % 8 == 0 { 400 } else { 24 };
            (0..trial.random.usize(..most)).for_each(|_| trial.edit());
            if round == 2 {
                // Surveys the board afresh.
                trial.grid.update_profile(ProfileId::DEFAULT, Profile::new()).unwrap();
            }
            trial.ask(&mut searchers);
        }
    }
    for (searcher, engine) in searchers.iter().zip([Engine::Jump, Engine::Panes, Engine::Buckets]) {
        assert!(searcher.ran(engine) >= seeds.clone().count() / 10 * 80, "{engine:?} seldom ran");
    }
}
