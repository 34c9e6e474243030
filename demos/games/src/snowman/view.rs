//! What the snowfield shows of itself.

use gridway::Status;
use serde::Serialize;

use super::{SearchView, Snowfield, centre};
use crate::{Cell, positions};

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
    /// The points that he has yet to reach: cells, or at any angle the corners of his way.
    pub ahead: Vec<[f64; 2]>,
    /// The cost of the whole walk since he was sent, however often he has thought again.
    pub cost: Option<f64>,
    /// How many cells the last search expanded in all. At any angle there are none.
    pub searched: usize,
    /// Where the present lies, if he can reach any cell for it.
    pub present: Option<Cell>,
    /// How many presents he has picked up.
    pub presents: u32,
    /// Changes whenever the walls or the search do, so that they are drawn only then.
    pub revision: u32,
}

impl Snowfield {
    /// The snowman as he stands.
    pub fn view(&self) -> View {
        let state = self.state();
        let body = &self.body;
        let stepping = (body.point != body.footing).then_some(&body.footing);
        let planned = body.path.iter().filter(|_| state == State::Walking);
        View {
            state,
            point: body.point,
            heading: body.heading,
            goal: self.goal.map(Into::into),
            ahead: stepping.into_iter().chain(planned).copied().collect(),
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

    pub(super) fn state(&self) -> State {
        match (self.goal, self.status) {
            (None, _) => State::Idle,
            _ if !self.replay.is_over() => State::Searching,
            (Some(goal), Status::Found) if self.body.point == centre(goal) => State::Arrived,
            (_, Status::Found) => State::Walking,
            (_, Status::GoalBlocked) => State::GoalBlocked,
            _ => State::Unreachable,
        }
    }
}
