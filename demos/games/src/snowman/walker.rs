//! The snowman's body, which turns and walks along a line of points. A cell's middle is the point
//! with the cell's own coordinates.

use std::collections::VecDeque;
use std::f64::consts::{PI, TAU};

/// Cells a second.
const WALK_SPEED: f64 = 3.2;
/// Radians a second.
const TURN_SPEED: f64 = 11.0;

pub(super) type Spot = [f64; 2];

pub(super) struct Walker {
    pub point: Spot,
    pub heading: f64,
    /// Where he stands, or else the end of the piece that he is on. Every path starts here, so
    /// that a new goal never pulls him off a legal step.
    pub footing: Spot,
    /// The way beyond `footing`.
    pub path: VecDeque<Spot>,
    /// The length from where he was sent to `footing`.
    pub walked: f64,
}

impl Walker {
    pub fn new(point: Spot) -> Self {
        Self { point, heading: PI / 2.0, footing: point, path: VecDeque::new(), walked: 0.0 }
    }

    /// Gives up the rest of the piece that he is on, and makes for another point.
    pub fn turn_to(&mut self, footing: Spot) {
        self.walked += distance(self.point, footing) - distance(self.point, self.footing);
        self.walked = self.walked.max(0.0);
        self.footing = footing;
    }

    /// Starts the next piece, if he is between two. Says whether he has anywhere to go.
    pub fn set_out(&mut self) -> bool {
        while self.point == self.footing {
            let Some(next) = self.path.pop_front() else { return false };
            self.turn_to(next);
        }
        true
    }

    /// Walks toward `footing` for at most that long, and gives the time that it took.
    pub fn walk(&mut self, seconds: f64) -> f64 {
        let (dx, dy) = (self.footing[0] - self.point[0], self.footing[1] - self.point[1]);
        let needed = dx.hypot(dy) / WALK_SPEED;
        let spent = needed.min(seconds);
        let turn = (dy.atan2(dx) - self.heading + PI).rem_euclid(TAU) - PI;
        self.heading += turn.clamp(-TURN_SPEED * spent, TURN_SPEED * spent);
        self.point = match spent < needed {
            true => [self.point[0] + dx * spent / needed, self.point[1] + dy * spent / needed],
            false => self.footing,
        };
        spent
    }
}

pub(super) fn distance(a: Spot, b: Spot) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}
