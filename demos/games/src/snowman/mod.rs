//! A snowfield with walls, and a snowman who walks the shortest path to any cell he is sent to.
//!
//! ```
//! use gridway_demos::snowman::{Settings, Snowfield};
//!
//! let mut field = Snowfield::new(Settings { rows: 5, columns: 5, walls: 0, seed: 1, moves: 4 })?;
//! field.send([0, 0])?;
//! field.advance(10.0);
//! assert_eq!(field.view().point, [0.0, 0.0]);
//! # Ok::<(), gridway_demos::Error>(())
//! ```

mod replay;

use std::collections::VecDeque;
use std::f64::consts::{PI, TAU};

use fastrand::Rng;
use gridway::{Cost, Grid, Moves, PathQuery, Pos, Profile, ProfileId, Searcher, Status};
use serde::{Deserialize, Serialize};

pub use replay::SearchView;

use crate::{Cell, Result, cells, positions, refuse, shuffled};
use replay::Replay;

/// Past this, the scores on the cells are too small to draw.
const MAX_SIDE: i32 = 50;
/// Cells a second.
const WALK_SPEED: f64 = 3.2;
/// Radians a second.
const TURN_SPEED: f64 = 11.0;

/// What a snowfield is made from.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Settings {
    /// From 2 to 50.
    pub rows: i32,
    /// From 2 to 50.
    pub columns: i32,
    /// At most every cell but the snowman's.
    pub walls: i32,
    /// Picks the walls and the presents.
    pub seed: u32,
    /// 4 or 8.
    pub moves: u32,
}

/// What the snowman is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum State {
    /// He has not been sent anywhere.
    Idle,
    /// He waits while the search is shown.
    Searching,
    /// He is on his way.
    Walking,
    /// He stands on the goal.
    Arrived,
    /// The search ran out of cells.
    Unreachable,
    /// The goal is a wall.
    GoalBlocked,
}

/// Everything needed to draw one frame, but for the walls and the search.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    /// What he is doing.
    pub state: State,
    /// Where he is, between cells.
    pub point: [f64; 2],
    /// Where he looks, in radians from +x toward +y.
    pub heading: f64,
    /// Where he was last sent.
    pub goal: Option<Cell>,
    /// The cells that he has yet to reach.
    pub ahead: Vec<Cell>,
    /// The cost of the whole walk since he was sent, however often he has thought again.
    pub cost: Option<f64>,
    /// How many cells the last search expanded in all.
    pub searched: usize,
    /// Where the present lies, if he can reach any cell for it.
    pub present: Option<Cell>,
    /// How many presents he has picked up.
    pub presents: u32,
    /// Changes whenever the walls or the search do, so that they are drawn only then.
    pub revision: u32,
}

/// The field and its snowman.
pub struct Snowfield {
    grid: Grid,
    rng: Rng,
    searcher: Searcher,
    point: [f64; 2],
    heading: f64,
    /// The cell that he stands on or is stepping into. Every path starts here, so that a new goal
    /// never pulls him off a legal step.
    footing: Pos,
    /// The path beyond `footing`.
    path: VecDeque<Pos>,
    goal: Option<Pos>,
    status: Status,
    cost: Option<f64>,
    /// The cost from where he was sent to `footing`.
    walked: f64,
    watched: bool,
    replay: Replay,
    searched: usize,
    present: Option<Pos>,
    presents: u32,
    revision: u32,
}

impl Snowfield {
    /// A field with the snowman in its middle. Settings out of range are refused by name.
    pub fn new(settings: Settings) -> Result<Self> {
        let Settings { rows, columns, walls, seed, moves } = settings;
        for (name, count) in [("Rows", rows), ("Columns", columns)] {
            if !(2..=MAX_SIDE).contains(&count) {
                return refuse(format!("{name} must be from 2 to {MAX_SIDE}, not {count}."));
            }
        }
        let room = rows * columns - 1;
        if !(0..=room).contains(&walls) {
            return refuse(format!("Walls must be from 0 to {room} on this field, not {walls}."));
        }

        let mut grid = Grid::builder().profile(Profile::new().cost('.', 1).wall('#')).from_fn(
            columns as u32,
            rows as u32,
            |_| '.',
        )?;
        let mut rng = Rng::with_seed(seed.into());
        let start = Pos::new(columns / 2, rows / 2);
        let places = shuffled(positions(&grid).filter(|&at| at != start), &mut rng);
        for at in &places[..walls as usize] {
            grid.set(at, '#')?;
        }
        let mut field = Self {
            grid,
            rng,
            searcher: Searcher::new(),
            point: centre(start),
            heading: PI / 2.0,
            footing: start,
            path: VecDeque::new(),
            goal: None,
            status: Status::Found,
            cost: None,
            walked: 0.0,
            watched: false,
            replay: Replay::default(),
            searched: 0,
            present: None,
            presents: 0,
            revision: 0,
        };
        field.set_moves(moves)?;
        field.hide_present();
        Ok(field)
    }

    /// Sends him to a cell, even in mid-walk.
    pub fn send(&mut self, to: Cell) -> Result<()> {
        self.grid.terrain(to)?;
        (self.goal, self.walked) = (Some(to.into()), 0.0);
        self.plan()
    }

    /// Builds a wall on an open cell, or takes one away. If he is not yet there, he thinks again.
    pub fn toggle_wall(&mut self, at: Cell) -> Result<()> {
        let was_wall = self.is_wall(at.into())?;
        // In a diagonal step he covers a part of four cells.
        let under_him = (0..2).all(|axis| (f64::from(at[axis]) - self.point[axis]).abs() < 1.0);
        if under_him && !was_wall {
            return refuse("The snowman is in the way.");
        }
        self.grid.set(at, if was_wall { '.' } else { '#' })?;
        if self.present.is_none_or(|present| present == Pos::from(at)) {
            self.hide_present();
        }
        self.rethink()
    }

    /// Changes between 4 and 8 moves, keeping the walls.
    pub fn set_moves(&mut self, moves: u32) -> Result<()> {
        let moves: Moves = moves.to_string().parse()?;
        self.grid.update_profile(ProfileId::DEFAULT, Profile::new().moves(moves))?;
        self.rethink()
    }

    /// While watched, he waits for `step_search` to play each search to its end.
    pub fn watch(&mut self, watched: bool) -> Result<()> {
        self.watched = watched;
        self.rethink()
    }

    /// Shows that many more expansions of the search.
    pub fn step_search(&mut self, expansions: usize) {
        for _ in 0..expansions.min(self.searched + 1) {
            if !self.replay.is_over() {
                self.replay.step();
                self.revision += 1;
            }
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, seconds: f64) {
        let mut left = seconds;
        while left > 0.0 {
            if self.point == centre(self.footing) {
                let may_walk = self.replay.is_over();
                match may_walk.then(|| self.path.pop_front()).flatten() {
                    Some(next) => {
                        let (dx, dy) = (next.x - self.footing.x, next.y - self.footing.y);
                        self.walked += f64::from(dx).hypot(dy.into());
                        self.footing = next;
                    }
                    None => return,
                }
            }
            let target = centre(self.footing);
            let (dx, dy) = (target[0] - self.point[0], target[1] - self.point[1]);
            let needed = dx.hypot(dy) / WALK_SPEED;
            let spent = needed.min(left);
            let turn = (dy.atan2(dx) - self.heading + PI).rem_euclid(TAU) - PI;
            self.heading += turn.clamp(-TURN_SPEED * spent, TURN_SPEED * spent);
            left -= spent;
            if spent < needed {
                self.point[0] += dx * spent / needed;
                self.point[1] += dy * spent / needed;
            } else {
                self.point = target;
            }
            if self.point == target && self.present == Some(self.footing) {
                self.presents += 1;
                self.hide_present();
            }
        }
    }

    /// The snowman as he stands.
    pub fn view(&self) -> View {
        let state = self.state();
        let stepping = (self.point != centre(self.footing)).then_some(&self.footing);
        let planned = self.path.iter().filter(|_| state == State::Walking);
        View {
            state,
            point: self.point,
            heading: self.heading,
            goal: self.goal.map(Into::into),
            ahead: cells(stepping.into_iter().chain(planned)),
            cost: self.cost,
            searched: self.searched,
            present: self.present.map(Into::into),
            presents: self.presents,
            revision: self.revision,
        }
    }

    /// The walls, by rows.
    pub fn walls(&self) -> Vec<Cell> {
        let walls = positions(&self.grid).filter(|&at| self.is_wall(at).unwrap_or(false));
        walls.map(Into::into).collect()
    }

    /// The search so far. It is empty unless he is watched or the goal is unreachable.
    pub fn search(&self) -> SearchView {
        self.replay.view()
    }

    fn state(&self) -> State {
        match (self.goal, self.status) {
            (None, _) => State::Idle,
            _ if !self.replay.is_over() => State::Searching,
            (Some(goal), Status::Found) if self.point == centre(goal) => State::Arrived,
            (_, Status::Found) => State::Walking,
            (_, Status::GoalBlocked) => State::GoalBlocked,
            _ => State::Unreachable,
        }
    }

    fn is_wall(&self, at: Pos) -> Result<bool> {
        Ok(self.grid.price(at, ProfileId::DEFAULT)?.is_none())
    }

    /// Plans again after a change, unless the errand is already done.
    fn rethink(&mut self) -> Result<()> {
        if self.state() == State::Arrived {
            self.goal = None;
        }
        self.plan()
    }

    fn plan(&mut self) -> Result<()> {
        self.revision += 1;
        let Some(goal) = self.goal else {
            (self.replay, self.cost, self.searched) = (Replay::default(), None, 0);
            return Ok(());
        };
        let trace = self.searcher.trace(&self.grid, PathQuery::new(self.footing, goal))?;
        let path = trace.path();
        self.status = path.status();
        self.cost = path.cost().map(|rest| self.walked + rest.as_f64());
        self.path = path.cells().iter().skip(1).copied().collect();
        self.replay = Replay::new(trace.events().to_vec());
        self.searched = self.replay.expansions();
        match (self.status, self.watched) {
            (Status::Found | Status::Unreachable, true) => {}
            // The exhausted search is the proof that there is no way, so it is always shown.
            (Status::Unreachable, false) => self.step_search(usize::MAX),
            _ => self.replay = Replay::default(),
        }
        Ok(())
    }

    /// Puts the present on a cell that he can reach, at least half as far as the farthest.
    fn hide_present(&mut self) {
        let field = self.grid.field(self.footing).ok();
        let distance = |at: &Pos| field.as_ref()?.cost(at).map(Cost::units);
        let farthest = positions(&self.grid).filter_map(|at| distance(&at)).max();
        let far = positions(&self.grid).filter(|at| distance(at) > farthest.map(|most| most / 2));
        self.present = shuffled(far, &mut self.rng).first().copied();
    }
}

fn centre(cell: Pos) -> [f64; 2] {
    [cell.x.into(), cell.y.into()]
}
