//! What the maze game shows of itself. Points and cells are `[x, y]`, and times are in seconds.

use serde::Serialize;

use super::{Chase, Direction, GATE_RECHARGE, MAZES, Mood, Role, SECOND};
use crate::{Cell, Scored, cells};

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// The pause before a life.
    Ready,
    /// The chase is on.
    Playing,
    /// The pause after a ghost has caught the player.
    Caught,
    /// The pause after a level's last pellet.
    Cleared,
    /// Every level is cleared.
    Won,
    /// No life is left.
    Lost,
}

/// A moment worth a sound or a flourish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Event {
    /// A pellet was eaten.
    Pellet,
    /// A power pellet was eaten.
    Power,
    /// A ghost or a star was eaten.
    Prize {
        /// Where.
        at: Cell,
        /// What it scored.
        points: u32,
    },
    /// A ghost caught the player.
    Caught,
    /// The level's last pellet was eaten.
    Cleared,
}

/// One ghost.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GhostView {
    /// How it picks its aim.
    pub role: Role,
    /// What it is doing.
    pub mood: Mood,
    /// Where it is, between cells.
    pub point: [f64; 2],
    /// Where it looks.
    pub facing: Direction,
    /// Its route, from the cell that it is entering to its aim.
    pub route: Vec<Scored>,
}

/// One gate.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GateView {
    /// The cell in which it was dropped.
    pub at: Cell,
    /// The side of that cell which it closes.
    pub side: Direction,
    /// The time until it vanishes.
    pub left: f64,
}

/// Everything needed to draw one frame.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct View {
    /// The maze file's text.
    pub maze: &'static str,
    /// Where the game stands.
    pub phase: Phase,
    /// The time left of a phase that is a pause.
    pub pause: f64,
    /// The level, from 1.
    pub level: usize,
    /// How many levels there are.
    pub levels: usize,
    /// The score.
    pub score: u32,
    /// Lives left, this one included.
    pub lives: u32,
    /// Pellets not yet eaten.
    pub pellets: Vec<Cell>,
    /// Power pellets not yet eaten.
    pub powers: Vec<Cell>,
    /// The bonus star, if one is out.
    pub star: Option<Cell>,
    /// Where the player is, between cells.
    pub point: [f64; 2],
    /// Where the player looks.
    pub facing: Direction,
    /// The four ghosts.
    pub ghosts: Vec<GhostView>,
    /// The time for which the ghosts stay frightened.
    pub fright: f64,
    /// The gates that stand.
    pub gates: Vec<GateView>,
    /// Gates in hand, with the fraction of the next one.
    pub charge: f64,
    /// Whether a gate may be dropped now.
    pub may_drop_gate: bool,
}

impl Chase {
    /// The game as it stands.
    pub fn view(&self) -> View {
        let seconds = |ticks: u32| f64::from(ticks) / f64::from(SECOND);
        let ghosts = self.ghosts.iter().map(|ghost| GhostView {
            role: ghost.role,
            mood: ghost.mood,
            point: ghost.stride.point(),
            facing: ghost.stride.facing,
            route: ghost.route.clone(),
        });
        let gates = self.gates.iter().map(|&([at, beyond], left)| GateView {
            at: at.into(),
            side: Direction::between(at, beyond),
            left: seconds(left),
        });
        View {
            maze: self.maze.text,
            phase: self.phase,
            pause: seconds(self.pause),
            level: self.level + 1,
            levels: MAZES.len(),
            score: self.score,
            lives: self.lives,
            pellets: cells(&self.pellets),
            powers: cells(&self.powers),
            star: self.star.map(|(at, _)| at.into()),
            point: self.player.point(),
            facing: self.player.facing,
            ghosts: ghosts.collect(),
            fright: seconds(self.fright),
            gates: gates.collect(),
            charge: f64::from(self.charge) / f64::from(GATE_RECHARGE),
            may_drop_gate: self.may_drop_gate(),
        }
    }
}
