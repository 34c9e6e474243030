//! What is to be shown of a question and its answer, whatever the medium.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result};
use gridway::{Cost, Facing, Field, Grid, Point, Pos, Range, Score, StepKind, Wrap};
use gridway_formats::Map;

use super::colour::Colour;
use super::ground::Ground;
use super::mark::Mark;
use super::relief::{Relief, shade};
use super::viewport::{Room, Viewport};
use crate::answer::Extent;

/// The most floors that one drawing shows.
const MOST_FLOORS: usize = 12;

pub struct Drawing<'a> {
    pub grid: &'a Grid,
    pub ground: Ground<'a>,
    pub relief: Option<Relief<'a>>,
    /// The answer in a sentence or two.
    pub summary: Vec<String>,
    /// The lines of a table that follows the summary.
    pub table: Vec<String>,
    /// The marks that stand on cells, in the order in which they cover each other.
    pub tokens: Vec<Token>,
    /// Every mark that some cell has.
    pub marks: BTreeSet<Mark>,
    /// A path or a route.
    pub trail: Trail,
    pub waypoints: Trail,
    /// An any-angle line, and how far the body that follows it reaches from its centre.
    pub line: Vec<Point>,
    pub radius: f64,
    /// Each start that was given a goal, with that goal.
    pub pairs: Vec<[Pos; 2]>,
    /// Each unit's cell at every tick.
    pub crowd: &'a [Vec<Pos>],
    /// The way that the unit faces on some cells.
    pub facings: HashMap<Pos, Facing>,
    pub range: Option<&'a Range>,
    pub heat: Option<Heat<'a>>,
    /// Whether cells that are not marked as seen lie in the dark.
    pub fog: bool,
    /// The last g, h and f of each cell that a watched search touched.
    pub scores: HashMap<Pos, Score>,
    /// By floors and then by rows.
    tints: Vec<Option<Mark>>,
}

#[derive(Clone, Copy)]
pub struct Token {
    pub cell: Pos,
    pub mark: Mark,
    /// What a picture writes on it in place of the mark's letter: a turn, or a place in a list.
    pub number: Option<usize>,
    /// Where it stands in world space, if not at the cell's centre.
    pub point: Option<Point>,
}

/// Cells that are passed in order.
#[derive(Default)]
pub struct Trail {
    pub cells: Vec<Pos>,
    /// How each cell is left for the next.
    pub kinds: Vec<StepKind>,
}

/// A field, and the span of its costs.
pub struct Heat<'a> {
    pub field: &'a Field,
    pub least: Cost,
    pub most: Cost,
    /// Whether the question asked for the next steps.
    pub next: bool,
}

impl Heat<'_> {
    /// Where a cell's cost lies in the span, from 0 to 1.
    pub fn share(&self, cell: Pos) -> Option<f64> {
        let span = (self.most - self.least).as_f64().max(f64::MIN_POSITIVE);
        Some((self.field.cost(cell)? - self.least).as_f64() / span)
    }
}

impl<'a> Drawing<'a> {
    /// The map, with nothing on it yet.
    pub(super) fn blank(map: &'a Map) -> Result<Drawing<'a>> {
        let grid = &map.grid;
        let cells = grid.width() as usize * grid.height() as usize * grid.floors() as usize;
        let mut tints = Vec::new();
        tints.try_reserve_exact(cells).ok().context("out of memory for the drawing; use --json")?;
        tints.resize(cells, None);
        Ok(Drawing {
            grid,
            ground: Ground::of(map)?,
            relief: Relief::of(grid),
            summary: Vec::new(),
            table: Vec::new(),
            tokens: Vec::new(),
            marks: BTreeSet::new(),
            trail: Trail::default(),
            waypoints: Trail::default(),
            line: Vec::new(),
            radius: 0.0,
            pairs: Vec::new(),
            crowd: &[],
            facings: HashMap::new(),
            range: None,
            heat: None,
            fog: false,
            scores: HashMap::new(),
            tints,
        })
    }

    pub(super) fn mark(&mut self, cells: impl IntoIterator<Item: Into<Pos>>, mark: Mark) {
        for cell in cells {
            self.place(Token { cell: cell.into(), mark, number: None, point: None });
        }
    }

    pub(super) fn place(&mut self, token: Token) {
        let Some(index) = self.index(token.cell) else {
            return;
        };
        self.marks.insert(token.mark);
        if token.mark.is_tint() {
            self.tints[index] = self.tints[index].max(Some(token.mark));
        } else {
            self.tokens.push(token);
        }
    }

    pub fn tint(&self, cell: Pos) -> Option<Mark> {
        self.tints[self.index(cell)?].or(self.fog.then_some(Mark::Unseen))
    }

    /// The colour of a cell under its tokens, or `None` off the map.
    pub fn colour(&self, cell: Pos) -> Option<Colour> {
        if let Some(share) = self.heat.as_ref().and_then(|heat| heat.share(cell)) {
            return Some(Colour::heat(share));
        }
        let tile = self.ground.tile(cell)?;
        let relief = self.relief.as_ref().filter(|_| !tile.is_wall);
        let ground = relief.map_or(tile.colour, |relief| shade(tile.colour, relief.share(cell)));
        Some(self.tint(cell).map_or(ground, |tint| tint.over(ground)))
    }

    /// The cost that a range or a field gives a cell.
    pub fn cost(&self, cell: Pos) -> Option<Cost> {
        match &self.heat {
            Some(heat) => heat.field.cost(cell),
            None => self.range?.cost(cell),
        }
    }

    /// The way from one cell's centre to another's, in cell widths and heights. Where the map's
    /// edges join, it is the short way, which may lead off the map.
    pub fn offset(&self, from: Pos, to: Pos) -> (f64, f64) {
        let short = |from: i32, to: i32, side: u32, joins: bool| match to - from {
            way if joins && 2 * way.unsigned_abs() > side => to - way.signum() * side as i32,
            _ => to,
        };
        let x = short(from.x, to.x, self.grid.width(), self.wraps(Wrap::X));
        let y = short(from.y, to.y, self.grid.height(), self.wraps(Wrap::Y));
        let centre = |cell| self.grid.layout().center(cell, (1.0, 1.0));
        let (from, to) = (centre(from), centre(Pos::new(x, y)));
        (to.0 - from.0, to.1 - from.1)
    }

    pub fn wraps(&self, axis: Wrap) -> bool {
        [axis, Wrap::Both].contains(&self.grid.wrap())
    }

    /// The part of the map that holds the question and its answer, fitted to a room.
    pub fn view(&self, room: Room) -> Viewport {
        Viewport::whole(self.grid).fitted(room, self.focus())
    }

    /// The floors to show, lowest first: all of a few, or else those that the answer is on.
    pub fn floors(&self) -> Vec<i32> {
        let all = 0..self.grid.floors() as i32;
        if all.len() <= 4 {
            return all.collect();
        }
        let used: BTreeSet<i32> = self.focus().map(|cell| cell.z).collect();
        if used.is_empty() {
            return all.take(MOST_FLOORS).collect();
        }
        // The floors of the ends come first, where there are too many for all to show.
        let ends = self.tokens.iter().rev().filter(|token| token.mark >= Mark::Goal);
        let mut shown = BTreeSet::new();
        for floor in ends.map(|token| token.cell.z).chain(used) {
            if shown.len() < MOST_FLOORS {
                shown.insert(floor);
            }
        }
        shown.into_iter().collect()
    }

    /// Says how many floors are left out, if any are.
    pub fn floors_note(&self, shown: &[i32]) -> Option<String> {
        let all = self.grid.floors() as usize;
        (shown.len() < all).then(|| format!("Showing {} of {all} floors.", shown.len()))
    }

    /// Whether there is more to see than the map and the question.
    pub fn is_answered(&self) -> bool {
        self.marks.contains(&Mark::Path) || self.range.is_some() || self.heat.is_some() || self.fog
    }

    fn focus(&self) -> impl Iterator<Item = Pos> {
        let is_shown = |(tint, cell): &(&Option<Mark>, Pos)| {
            tint.is_some()
                || self.heat.as_ref().is_some_and(|heat| heat.field.cost(*cell).is_some())
        };
        let shown = self.tints.iter().zip(Extent::of(self.grid).cells()).filter(is_shown);
        let tokens = self.tokens.iter().filter(|token| !token.mark.is_of_the_map());
        let units = self.crowd.iter().flatten().copied();
        shown.map(|(_, cell)| cell).chain(tokens.map(|token| token.cell)).chain(units)
    }

    fn index(&self, cell: Pos) -> Option<usize> {
        let (grid, origin) = (self.grid, self.grid.origin());
        grid.contains(cell).then(|| {
            let row = cell.z as usize * grid.height() as usize + (cell.y - origin.y) as usize;
            row * grid.width() as usize + (cell.x - origin.x) as usize
        })
    }
}
