//! A maze game: eat every pellet while four ghosts pursue you.
//!
//! ```
//! use gridway_demos::chase::{Chase, Direction, SECOND};
//!
//! let mut game = Chase::new(7)?;
//! game.steer(Direction::Left);
//! for _ in 0..3 * SECOND {
//!     game.tick()?;
//! }
//! assert!(game.view().score > 0);
//! # Ok::<(), gridway_demos::Error>(())
//! ```

mod ghost;
mod maze;
mod stride;
mod view;

use std::collections::BTreeSet;

use fastrand::Rng;
use gridway::{Pos, Searcher};

pub use ghost::{Mood, Role};
pub use stride::Direction;
pub use view::{Event, GateView, GhostView, Phase, View};

use crate::{Result, shuffled};
use ghost::{Ghost, Scene};
use maze::{MAZES, Maze, marked};
use stride::{STEP, Stride};

/// Ticks in a second.
pub const SECOND: u32 = 60;

const PLAYER_SPEED: i32 = 62;
/// By level: the ghosts' speed, and the seconds for which a power pellet frightens them.
const LEVELS: [(i32, u32); MAZES.len()] = [(46, 8), (52, 7), (57, 6)];
const GATE_LIFE: u32 = 5 * SECOND;
/// Longer than a gate's life, so that nobody can stay walled in.
const GATE_RECHARGE: u32 = 8 * SECOND;
const MAX_GATES: u32 = 2;
/// A star appears each time this many pellets have been eaten.
const PELLETS_PER_STAR: usize = 70;

/// One game, from the first level to a win or a loss.
pub struct Chase {
    rng: Rng,
    searcher: Searcher,
    maze: Maze,
    level: usize,
    phase: Phase,
    /// Ticks until a phase that is only a pause ends.
    pause: u32,
    score: u32,
    lives: u32,
    pellets: BTreeSet<Pos>,
    powers: BTreeSet<Pos>,
    /// The bonus star and its ticks left.
    star: Option<(Pos, u32)>,
    player: Stride,
    /// The last way steered, kept until the maze allows it.
    wish: Option<Direction>,
    ghosts: Vec<Ghost>,
    scatter: bool,
    /// Ticks until the ghosts change between hunting and scattering.
    shift: u32,
    fright: u32,
    /// What the next frightened ghost is worth.
    bounty: u32,
    /// The two cells that each gate parts, and its ticks left.
    gates: Vec<([Pos; 2], u32)>,
    /// One gate in hand for each `GATE_RECHARGE`.
    charge: u32,
}

impl Chase {
    /// A new game. The seed sets the ghosts' timing and where the stars fall.
    pub fn new(seed: u32) -> Result<Self> {
        let maze = Maze::new(MAZES[0])?;
        let mut game = Self {
            rng: Rng::with_seed(seed.into()),
            searcher: Searcher::new(),
            player: Stride::standing(maze.start, Direction::Right),
            maze,
            level: 0,
            phase: Phase::Ready,
            pause: 0,
            score: 0,
            lives: 3,
            pellets: BTreeSet::new(),
            powers: BTreeSet::new(),
            star: None,
            wish: None,
            ghosts: Vec::new(),
            scatter: false,
            shift: 0,
            fright: 0,
            bounty: 0,
            gates: Vec::new(),
            charge: 0,
        };
        game.begin_level(0)?;
        Ok(game)
    }

    /// Turns the player that way, now or at the first cell that allows it.
    pub fn steer(&mut self, way: Direction) {
        self.wish = Some(way);
    }

    /// Drops a gate behind the player or, if there is no room there, on another side of their
    /// cell. Says whether one was dropped. One dropped before a life starts ages from that start.
    pub fn drop_gate(&mut self) -> Result<bool> {
        if !self.may_drop_gate() {
            return Ok(false);
        }
        let at = self.player.cell();
        for way in self.player.facing.opposite().and_others() {
            if let Some(beyond) = self.maze.step(at, way, self.maze.ghost)? {
                self.maze.raise_gate([at, beyond])?;
                self.gates.push(([at, beyond], GATE_LIFE));
                self.charge -= GATE_RECHARGE;
                for ghost in &mut self.ghosts {
                    ghost.notice_gate([at, beyond]);
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn may_drop_gate(&self) -> bool {
        matches!(self.phase, Phase::Ready | Phase::Playing) && self.charge >= GATE_RECHARGE
    }

    /// Plays one sixtieth of a second, and gives what happened in it.
    pub fn tick(&mut self) -> Result<Vec<Event>> {
        let mut events = Vec::new();
        self.pause = self.pause.saturating_sub(1);
        match self.phase {
            Phase::Playing => {
                self.run_timers()?;
                self.move_player()?;
                self.eat(&mut events);
                self.move_ghosts()?;
                self.settle(&mut events);
            }
            _ if self.pause > 0 => {}
            Phase::Ready => self.phase = Phase::Playing,
            Phase::Caught if self.lives == 0 => self.phase = Phase::Lost,
            Phase::Caught => self.begin_life()?,
            Phase::Cleared if self.level + 1 == MAZES.len() => self.phase = Phase::Won,
            Phase::Cleared => {
                self.lives += 1;
                self.begin_level(self.level + 1)?;
            }
            Phase::Won | Phase::Lost => {}
        }
        Ok(events)
    }

    fn begin_level(&mut self, level: usize) -> Result<()> {
        self.level = level;
        self.begin_life()?;
        self.pellets = marked(&self.maze.grid, '.').into_iter().collect();
        self.powers = marked(&self.maze.grid, 'o').into_iter().collect();
        Ok(())
    }

    fn begin_life(&mut self) -> Result<()> {
        self.maze = Maze::new(MAZES[self.level])?;
        self.player = Stride::standing(self.maze.start, Direction::Right);
        self.ghosts = vec![Ghost::new(Role::Hunter, &self.maze, 0)];
        for (role, seconds) in [(Role::Ambusher, 1), (Role::Pincer, 4), (Role::Shy, 7)] {
            let wait = seconds * SECOND + self.rng.u32(..SECOND);
            self.ghosts.push(Ghost::new(role, &self.maze, wait));
        }
        self.gates.clear();
        self.charge = MAX_GATES * GATE_RECHARGE;
        (self.wish, self.star) = (None, None);
        (self.scatter, self.shift, self.fright) = (false, 12 * SECOND, 0);
        (self.phase, self.pause) = (Phase::Ready, 3 * SECOND / 2);
        Ok(())
    }

    fn run_timers(&mut self) -> Result<()> {
        self.charge = (self.charge + 1).min(MAX_GATES * GATE_RECHARGE);
        self.star = self.star.filter(|star| star.1 > 1).map(|(at, left)| (at, left - 1));
        for (gate, left) in &mut self.gates {
            *left -= 1;
            if *left == 0 {
                self.maze.remove_gate(*gate)?;
            }
        }
        self.gates.retain(|&(_, left)| left > 0);

        if self.fright > 0 {
            self.fright -= 1;
            for ghost in &mut self.ghosts {
                if self.fright == 0 && ghost.mood == Mood::Frightened {
                    ghost.set_mood(Mood::Hunting);
                }
            }
        } else if self.shift > 0 {
            self.shift -= 1;
        } else {
            self.scatter = !self.scatter;
            let seconds = if self.scatter { 5..7 } else { 12..18 };
            self.shift = self.rng.u32(seconds.start * SECOND..seconds.end * SECOND);
            self.ghosts.iter_mut().for_each(Ghost::replan);
        }
        Ok(())
    }

    fn move_player(&mut self) -> Result<()> {
        let Some(wish) = self.wish else { return Ok(()) };
        let (maze, player) = (&self.maze, &mut self.player);
        if wish == player.facing.opposite() {
            player.turn_back();
        } else if wish != player.facing && player.progress < STEP / 3 {
            // A turn asked for a moment after the junction still counts.
            if let Some(next) = maze.step(player.from, wish, maze.player)? {
                player.progress = 0;
                player.set_out(Some(next));
            }
        }
        let was_moving = !player.is_standing();
        if player.advance(PLAYER_SPEED) {
            let turn = maze.step(player.to, wish, maze.player)?;
            let onward = maze.step(player.to, player.facing, maze.player)?;
            player.set_out(turn.or(onward.filter(|_| was_moving)));
        }
        Ok(())
    }

    fn eat(&mut self, events: &mut Vec<Event>) {
        let at = self.player.cell();
        if self.pellets.remove(&at) {
            self.score += 10;
            events.push(Event::Pellet);
            if !self.pellets.is_empty() && self.pellets.len().is_multiple_of(PELLETS_PER_STAR) {
                let places = shuffled(marked(&self.maze.grid, '.'), &mut self.rng);
                let bare = places.into_iter().find(|cell| !self.pellets.contains(cell));
                self.star = bare.map(|cell| (cell, 10 * SECOND));
            }
        }
        if self.powers.remove(&at) {
            self.score += 50;
            (self.fright, self.bounty) = (LEVELS[self.level].1 * SECOND, 200);
            events.push(Event::Power);
            for ghost in self.ghosts.iter_mut().filter(|ghost| ghost.is_dangerous()) {
                ghost.set_mood(Mood::Frightened);
            }
        }
        if self.star.take_if(|star| star.0 == at).is_some() {
            let points = 500 * (self.level as u32 + 1);
            self.score += points;
            events.push(Event::Prize { at: at.into(), points });
        }
    }

    fn move_ghosts(&mut self) -> Result<()> {
        let scene = Scene {
            maze: &self.maze,
            player: self.player,
            scatter: self.scatter,
            speed: LEVELS[self.level].0,
            hunter_route: self.ghosts[0].route.iter().map(|cell| cell.at.into()).collect(),
        };
        let searcher = &mut self.searcher;
        self.ghosts.iter_mut().try_for_each(|ghost| ghost.tick(&scene, searcher))
    }

    /// Decides who has caught whom, and whether the level is over.
    fn settle(&mut self, events: &mut Vec<Event>) {
        let mut caught = false;
        for ghost in &mut self.ghosts {
            if !ghost.stride.touches(&self.player, &self.maze.grid) {
                continue;
            }
            caught |= ghost.is_dangerous();
            if ghost.mood == Mood::Frightened {
                ghost.set_mood(Mood::Eaten);
                events.push(Event::Prize { at: ghost.stride.cell().into(), points: self.bounty });
                self.score += self.bounty;
                self.bounty *= 2;
            }
        }
        if self.pellets.is_empty() && self.powers.is_empty() {
            (self.phase, self.pause) = (Phase::Cleared, 2 * SECOND);
            events.push(Event::Cleared);
        } else if caught {
            self.lives -= 1;
            (self.phase, self.pause) = (Phase::Caught, 3 * SECOND / 2);
            events.push(Event::Caught);
        }
    }
}
