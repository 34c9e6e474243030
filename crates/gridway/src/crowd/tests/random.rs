//! Live crowds on random maps, with every order and edit between their ticks.

use fastrand::Rng;

use super::referee::tick;
use super::scenes::{cells, edit, pick, scene};
use crate::crowd::mix;
use crate::tests::random::seeds;
use crate::{
    Crowd, Goal, Grid, Moves, PathQuery, Profile, ProfileId, Searcher, Unit, UnitId, UnitStatus,
};

/// A game, and what it has told its crowd.
#[derive(Clone)]
pub struct Game {
    pub grid: Grid,
    pub crowd: Crowd,
    random: Rng,
    profiles: Vec<ProfileId>,
    units: Vec<Told>,
}

#[derive(Clone)]
struct Told {
    profile: ProfileId,
    goal: Option<Goal>,
    pace: u64,
    held: bool,
    next_step: u64,
}

impl Game {
    pub fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let (grid, profiles) = scene(&mut random, 7, true);
        let mut crowd = Crowd::new();
        // Little work has searches go on from tick to tick, and little memory has units wait.
        crowd.set_work_limit(pick(&mut random, &[None, None, Some(2), Some(40)]));
        crowd.set_memory_limit(pick(&mut random, &[1 << 20, 1 << 20, 20_000]));
        let count = random.u32(..=cells(&grid).len() as u32 / 2);
        let mut game = Self { grid, crowd, random, profiles, units: Vec::new() };
        (0..count).for_each(|_| game.add());
        game
    }

    fn goal(&mut self) -> Goal {
        let (random, cells) = (&mut self.random, cells(&self.grid));
        match random.u8(..8) {
            0 => Goal::any([pick(random, &cells), pick(random, &cells)]),
            1 => Goal::new(pick(random, &cells)).within(random.u32(..2)..=2),
            2 | 3 => Goal::new(cells[cells.len() / 3]),
            4 => Goal::new(cells[cells.len() / 2]).within(1),
            _ => Goal::new(pick(random, &cells)),
        }
    }

    fn add(&mut self) {
        let goal = Some(self.goal()).filter(|_| self.random.u8(..5) > 0);
        let (random, cells) = (&mut self.random, cells(&self.grid));
        let (profile, pace) = (pick(random, &self.profiles), pick(random, &[1, 1, 1, 2, 3]));
        let unit =
            Unit::new(pick(random, &cells)).profile(profile).pace(pace).priority(random.i32(-1..2));
        if self.crowd.add(&self.grid, goal.iter().cloned().fold(unit, Unit::goal)).is_ok() {
            self.units.push(Told { profile, goal, pace: pace.into(), held: false, next_step: 0 });
        }
    }

    pub fn meddle(&mut self) {
        let (ids, goal): (Vec<_>, _) =
            (self.crowd.units().map(|unit| unit.id).collect(), self.goal());
        if ids.is_empty() {
            return self.add();
        }
        let (id, pos) = (pick(&mut self.random, &ids), pick(&mut self.random, &cells(&self.grid)));
        let told = &mut self.units[id.index() as usize];
        match self.random.u8(..12) {
            0 => self.add(),
            1 => self.crowd.remove(id).unwrap(),
            2 => {
                told.held = !told.held;
                self.crowd.hold(id, told.held).unwrap();
            }
            3 => {
                told.goal = None;
                self.crowd.stop(id).unwrap();
            }
            4 => _ = self.crowd.place(&self.grid, id, pos),
            5..8 => edit(&mut self.random, &mut self.grid),
            _ => {
                self.crowd.send(&self.grid, id, goal.clone()).unwrap();
                told.goal = Some(goal);
            }
        }
    }

    fn query(&self, id: UnitId) -> Option<PathQuery> {
        let told = &self.units[id.index() as usize];
        Some(
            PathQuery::new(self.crowd.unit(id).unwrap().at, told.goal.clone()?)
                .profile(told.profile),
        )
    }

    fn tick(&mut self) {
        let now = self.crowd.ticks();
        for id in tick(&self.grid, &mut self.crowd, |id| self.units[id.index() as usize].profile) {
            let told = &mut self.units[id.index() as usize];
            assert!(!told.held && now >= told.next_step, "{id:?} moved out of turn");
            told.next_step = now + told.pace;
        }
    }

    /// Plays some ticks, and gives a hash of all that happened.
    pub fn play(&mut self, ticks: u32) -> u64 {
        let mut hash = 0;
        for _ in 0..ticks {
            (0..self.random.u8(..3)).for_each(|_| self.meddle());
            self.tick();
            for unit in self.crowd.units() {
                let facts = [unit.at.x, unit.at.y, unit.at.z, unit.status.as_str().len() as i32];
                hash = facts.iter().fold(hash, |hash, &fact| mix(hash ^ fact as u64));
            }
            hash ^= self.crowd.arrivals().len() as u64;
        }
        hash
    }
}

#[test]
fn no_units_collide_and_each_status_is_true() {
    let (mut searcher, mut arrived, mut stuck) = (Searcher::new(), 0, 0);
    for seed in seeds(120) {
        println!("seed {seed}");
        let mut game = Game::new(seed);
        game.play(50);
        game.crowd.set_work_limit(None);
        game.crowd.set_memory_limit(1 << 20);
        (0..60).for_each(|_| game.tick());
        for unit in game.crowd.units() {
            let path = game.query(unit.id).map(|query| searcher.path(&game.grid, query).unwrap());
            match unit.status {
                UnitStatus::Idle => assert!(path.is_none()),
                UnitStatus::Stuck(reason) => {
                    assert_eq!(path.unwrap().status(), reason, "{unit:?}");
                    stuck += 1;
                }
                UnitStatus::Arrived => arrived += 1,
                UnitStatus::Held => {}
                _ => assert!(path.is_some()),
            }
        }
        let ids: Vec<_> = game.crowd.units().map(|unit| unit.id).collect();
        ids.into_iter().for_each(|id| game.crowd.remove(id).unwrap());
        assert_eq!((game.crowd.len(), game.crowd.memory()), (0, 0));
    }
    assert!(arrived > 100 && stuck > 20, "{arrived} arrived and {stuck} were stuck");
}

#[test]
fn a_lone_unit_takes_a_cheapest_path() {
    for seed in seeds(300) {
        let mut random = Rng::with_seed(seed);
        let (grid, profiles) = scene(&mut random, 7, true);
        let (profile, cells) = (pick(&mut random, &profiles), cells(&grid));
        let (from, goal) = (
            pick(&mut random, &cells),
            Goal::new(pick(&mut random, &cells)).within(random.u32(..2)),
        );
        let path = Searcher::new()
            .path(&grid, PathQuery::new(from, goal.clone()).profile(profile))
            .unwrap();
        let mut crowd = Crowd::new();
        crowd.set_work_limit(pick(&mut random, &[None, Some(0)]));
        let id = crowd.add(&grid, Unit::new(from).goal(goal).profile(profile)).unwrap();
        let (mut at, mut spent, mut arrivals) = (from, 0.0, 0);
        for _ in 0..200 {
            crowd.tick(&grid).unwrap();
            arrivals += crowd.arrivals().len();
            let (steps, to) = (grid.neighbors(at, profile).unwrap(), crowd.unit(id).unwrap().at);
            let costs =
                steps.iter().filter(|step| step.0 == to && to != at).map(|step| step.1).min();
            (at, spent) = (to, spent + costs.map_or(0.0, f64::from));
        }
        let status =
            if path.is_found() { UnitStatus::Arrived } else { UnitStatus::Stuck(path.status()) };
        assert_eq!(
            (crowd.unit(id).unwrap().status, arrivals),
            (status, path.is_found().into()),
            "seed {seed}"
        );
        let least = path.cost().map_or(0.0, f64::from);
        assert!((spent - least).abs() < 0.05, "seed {seed}: spent {spent} for {least}");
    }
}

#[test]
fn a_clone_plays_on_alike() {
    for seed in seeds(20) {
        let mut game = Game::new(seed);
        game.play(20);
        assert_eq!(game.clone().play(30), game.play(30), "seed {seed}");
    }
}

/// Any change to how crowds move changes this, and so would a platform that disagreed.
#[test]
fn games_play_out_as_they_do_everywhere() {
    let play = |seed| {
        let mut game = Game::new(seed);
        // With these, routes come from the crowd's own searches and not from the grid's engines.
        let alternating = Profile::new().moves(Moves::Eight).alternating();
        let mut profiles = game.profiles.clone().into_iter();
        profiles.try_for_each(|id| game.grid.update_profile(id, alternating.clone())).ok()?;
        Some(game.play(40))
    };
    assert_eq!((0..12).filter_map(play).fold(0, |all, hash| mix(all ^ hash)), 11967349484247151713);
}
