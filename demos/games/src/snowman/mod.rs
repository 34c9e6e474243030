//! A snowfield with walls, and a snowman who walks the shortest path to any cell he is sent to.
//!
//! ```
//! use gridway_demos::snowman::{Gait, Settings, Snowfield};
//!
//! let settings = Settings { rows: 5, columns: 5, walls: 0, seed: 1, gait: Gait::Four };
//! let mut field = Snowfield::new(settings)?;
//! field.send([0, 0])?;
//! field.advance(10.0);
//! assert_eq!(field.view().point, [0.0, 0.0]);
//! # Ok::<(), gridway_demos::Error>(())
//! ```

mod replay;
mod view;
mod walker;

use fastrand::Rng;
use gridway::{
    AnyAngleQuery, Cost, Grid, Moves, PathQuery, Pos, Profile, ProfileId, Searcher, Status,
};
use serde::Deserialize;

pub use replay::SearchView;
pub use view::{State, View};

use crate::{Cell, Result, positions, refuse, shuffled};
use replay::Replay;
use walker::{Spot, Walker, distance};

/// Past this, the scores on the cells are too small to draw.
const MAX_SIDE: i32 = 50;
/// How far his body reaches from its middle, at any angle. He fits a gap of one cell.
const RADIUS: f64 = 0.4;
/// The share of the way to his cell's middle that he backs off before he plans at any angle: he
/// may be brushing a wall, and rounding could then put him inside it.
const BACK_OFF: f64 = 0.01;
/// He looks for the present this often, in seconds, so that he cannot walk past it.
const GLANCE: f64 = 0.05;

/// How he may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gait {
    /// From cell to cell, across their sides.
    Four,
    /// Diagonally too.
    Eight,
    /// In straight lines from corner to corner.
    AnyAngle,
}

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
    /// How he may move.
    pub gait: Gait,
}

/// The field and its snowman.
pub struct Snowfield {
    grid: Grid,
    rng: Rng,
    searcher: Searcher,
    body: Walker,
    gait: Gait,
    goal: Option<Pos>,
    status: Status,
    cost: Option<f64>,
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
        let Settings { rows, columns, walls, seed, gait } = settings;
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
            body: Walker::new(centre(start)),
            gait,
            goal: None,
            status: Status::Found,
            cost: None,
            watched: false,
            replay: Replay::default(),
            searched: 0,
            present: None,
            presents: 0,
            revision: 0,
        };
        field.set_gait(gait)?;
        field.hide_present();
        Ok(field)
    }

    /// Sends him to a cell, even in mid-walk.
    pub fn send(&mut self, to: Cell) -> Result<()> {
        self.grid.terrain(to)?;
        self.goal = Some(to.into());
        // A step between cells is finished first, and belongs to the last errand.
        let unfinished = distance(self.body.point, self.body.footing);
        self.body.walked = if self.gait == Gait::AnyAngle { unfinished } else { 0.0 };
        self.plan()
    }

    /// Builds a wall on an open cell, or takes one away. If he is not yet there, he thinks again.
    pub fn toggle_wall(&mut self, at: Cell) -> Result<()> {
        let was_wall = self.is_wall(at.into())?;
        // In a diagonal step he covers a part of four cells.
        let under_him =
            (0..2).all(|axis| (f64::from(at[axis]) - self.body.point[axis]).abs() < 1.0);
        if under_him && !was_wall {
            return refuse("The snowman is in the way.");
        }
        self.grid.set(at, if was_wall { '.' } else { '#' })?;
        if self.present.is_none_or(|present| present == Pos::from(at)) {
            self.hide_present();
        }
        self.rethink()
    }

    /// Changes how he may move, keeping the walls.
    pub fn set_gait(&mut self, gait: Gait) -> Result<()> {
        let moves = if gait == Gait::Four { Moves::Four } else { Moves::Eight };
        self.grid.update_profile(ProfileId::DEFAULT, Profile::new().moves(moves))?;
        if self.gait == Gait::AnyAngle {
            self.body.turn_to(centre(cell(self.body.point)));
        }
        self.gait = gait;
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
            let stepping = self.body.point != self.body.footing;
            if !(stepping || self.replay.is_over() && self.body.set_out()) {
                return;
            }
            left -= self.body.walk(left.min(GLANCE));
            if self.present.is_some_and(|at| distance(centre(at), self.body.point) < RADIUS) {
                self.presents += 1;
                self.hide_present();
            }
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
        (self.replay, self.cost, self.searched) = (Replay::default(), None, 0);
        match (self.goal, self.gait) {
            (None, _) => Ok(()),
            (Some(goal), Gait::AnyAngle) => self.plan_lines(goal),
            (Some(goal), _) => self.plan_steps(goal),
        }
    }

    /// The engine's points are half a cell from the game's: a cell spans x to x + 1.
    fn plan_lines(&mut self, goal: Pos) -> Result<()> {
        let (point, middle) = (self.body.point, centre(cell(self.body.point)));
        self.body.turn_to([0, 1].map(|axis| point[axis] + BACK_OFF * (middle[axis] - point[axis])));
        let [from, to] = [self.body.footing, centre(goal)].map(|spot| spot.map(|at| at + 0.5));
        let query = AnyAngleQuery::new(from, to).radius(RADIUS);
        let path = self.searcher.any_angle(&self.grid, query)?;
        self.status = path.status();
        self.cost = path.length().map(|rest| self.body.walked + rest);
        self.body.path = path.points().iter().skip(1).map(|at| [at.x - 0.5, at.y - 0.5]).collect();
        Ok(())
    }

    fn plan_steps(&mut self, goal: Pos) -> Result<()> {
        let query = PathQuery::new(cell(self.body.footing), goal);
        let trace = self.searcher.trace(&self.grid, query)?;
        let path = trace.path();
        self.status = path.status();
        self.cost = path.cost().map(|rest| self.body.walked + rest.as_f64());
        self.body.path = path.cells().iter().skip(1).copied().map(centre).collect();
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
        let field = self.grid.field(cell(self.body.point)).ok();
        let distance = |at: &Pos| field.as_ref()?.cost(at).map(Cost::units);
        let farthest = positions(&self.grid).filter_map(|at| distance(&at)).max();
        let far = positions(&self.grid).filter(|at| distance(at) > farthest.map(|most| most / 2));
        self.present = shuffled(far, &mut self.rng).first().copied();
    }
}

fn cell([x, y]: Spot) -> Pos {
    Pos::new(x.round() as i32, y.round() as i32)
}

fn centre(cell: Pos) -> Spot {
    [cell.x.into(), cell.y.into()]
}
