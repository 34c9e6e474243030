//! What is to be shown of a question and its answer, whatever the medium.

use std::collections::{BTreeSet, HashMap};

use anyhow::Result;
use gridway::{Cost, Field, Grid, Pos, ProfileId, Range, Route, Score, Status, Wrap};
use gridway_formats::Map;
use gridway_request::{Value, answers};

use super::colour::Colour;
use super::ground::Ground;
use super::mark::Mark;
use super::summary::summary;
use super::viewport::Viewport;
use crate::answer::{Answer, PathAnswer, RangeAnswer};
use crate::facts::cells;
use crate::request::Request;

pub struct Drawing<'a> {
    pub grid: &'a Grid,
    pub ground: Ground<'a>,
    /// The answer in a sentence or two.
    pub summary: Vec<String>,
    /// The marks that stand on cells, in the order in which they cover each other.
    pub tokens: Vec<(Pos, Mark)>,
    /// Every mark that some cell has.
    pub marks: BTreeSet<Mark>,
    /// The cells of a path or a route.
    pub trail: Vec<Pos>,
    pub waypoints: &'a [Pos],
    pub range: Option<&'a Range>,
    pub heat: Option<Heat<'a>>,
    /// The last g, h and f of each cell that a watched search touched.
    pub scores: HashMap<Pos, Score>,
    /// By rows.
    tints: Vec<Option<Mark>>,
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
    pub fn new(map: &'a Map, request: &Request, answer: &'a Answer) -> Result<Drawing<'a>> {
        let grid = &map.grid;
        let mut drawing = Drawing {
            grid,
            ground: Ground::of(map)?,
            summary: summary(request, answer),
            tokens: Vec::new(),
            marks: BTreeSet::new(),
            trail: Vec::new(),
            waypoints: &[],
            range: None,
            heat: None,
            scores: HashMap::new(),
            tints: vec![None; grid.width() as usize * grid.height() as usize],
        };
        drawing.add_question(request, map);
        drawing.add_answer(answer);
        drawing.mark(grid.links().iter().flat_map(|link| [link.from, link.to]), Mark::Link);
        let trail = drawing.trail.clone();
        let size = grid.rules(ProfileId::DEFAULT)?.size;
        if size > 1 {
            drawing.mark(trail.iter().flat_map(|&at| place(grid, at, size)), Mark::Covered);
        }
        drawing.mark(trail, Mark::Path);
        // A stable sort, so that a route's stops stay in the order of their turns.
        drawing.tokens.sort_by_key(|&(_, mark)| mark);
        Ok(drawing)
    }

    pub fn tint(&self, cell: Pos) -> Option<Mark> {
        self.tints[self.index(cell)?]
    }

    /// The colour of a cell under its tokens, or `None` off the map.
    pub fn colour(&self, cell: Pos) -> Option<Colour> {
        if let Some(share) = self.heat.as_ref().and_then(|heat| heat.share(cell)) {
            return Some(Colour::heat(share));
        }
        let ground = self.ground.tile(cell)?.colour;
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
        let short = |from: i32, to: i32, side: i32, joins: bool| match to - from {
            way if joins && 2 * way.abs() > side => to - way.signum() * side,
            _ => to,
        };
        let (joins_x, joins_y) = joined_edges(self.grid);
        let x = short(from.x, to.x, self.grid.width() as i32, joins_x);
        let y = short(from.y, to.y, self.grid.height() as i32, joins_y);
        let centre = |cell| self.grid.layout().center(cell, (1.0, 1.0));
        let (from, to) = (centre(from), centre(Pos::new(x, y)));
        (to.0 - from.0, to.1 - from.1)
    }

    /// The part of the map that holds the question and its answer, fitted to a room of cells.
    pub fn view(&self, room: (u32, u32)) -> Viewport {
        let map = (self.grid.width(), self.grid.height());
        let shown = |&cell: &Pos| self.tint(cell).is_some() || self.cost(cell).is_some();
        // Links are part of the map, not of the answer.
        let tokens = self.tokens.iter().filter(|(_, mark)| *mark != Mark::Link);
        let focus = cells(map.0, map.1).filter(shown).chain(tokens.map(|&(cell, _)| cell));
        Viewport::new(map, room, focus)
    }

    fn index(&self, cell: Pos) -> Option<usize> {
        let index = || cell.y as usize * self.grid.width() as usize + cell.x as usize;
        self.grid.contains(cell).then(index)
    }

    fn mark(&mut self, cells: impl IntoIterator<Item: Into<Pos>>, mark: Mark) {
        for cell in cells.into_iter().map(Into::into) {
            let Some(index) = self.index(cell) else {
                continue;
            };
            self.marks.insert(mark);
            if mark.is_tint() {
                self.tints[index] = self.tints[index].max(Some(mark));
            } else {
                self.tokens.push((cell, mark));
            }
        }
    }

    fn add_question(&mut self, request: &Request, map: &Map) {
        if request.op.call.is_none() {
            self.mark(map.start, Mark::Start);
            self.mark(map.goal, Mark::Goal);
        }
        for (key, mark) in [
            ("attack_from", Mark::Enemy),
            ("from", Mark::Start),
            ("to", Mark::Goal),
            ("path_to", Mark::Goal),
            ("blocked", Mark::Blocked),
            ("enemies", Mark::Enemy),
            ("allies", Mark::Ally),
        ] {
            self.mark(request.get(key).cells(), mark);
        }
        self.mark(request.get("extra").cell_numbers().iter().map(|(cell, _)| cell), Mark::Extra);
    }

    fn add_answer(&mut self, answer: &'a Answer) {
        match answer {
            Answer::Path(answer) => self.add_path(answer),
            Answer::Range(answer) => self.add_range(answer),
            Answer::Other(_, Value::Object(route)) if route.is(&answers::ROUTE) => {
                let route: &Route = route.get();
                self.trail = route.cells().to_vec();
                self.mark(route.stops(), Mark::Stop);
            }
            Answer::Field { field, next } if field.status() == Status::Found => {
                let span = field.costs().flatten().min().zip(field.costs().flatten().max());
                self.heat = span.map(|(least, most)| Heat { field, least, most, next: *next });
            }
            _ => {}
        }
    }

    fn add_path(&mut self, answer: &'a PathAnswer) {
        self.trail = answer.path.cells().to_vec();
        self.waypoints = answer.path.waypoints().unwrap_or_default();
        self.mark(self.waypoints, Mark::Waypoint);
        let events = answer.trace.iter().flat_map(|trace| trace.events());
        for (closed, score) in events {
            self.mark([score.at], if closed { Mark::Closed } else { Mark::Opened });
            self.scores.insert(score.at, score);
        }
    }

    fn add_range(&mut self, answer: &'a RangeAnswer) {
        self.range = Some(&answer.range);
        self.mark(answer.range.cells().map(|(cell, _)| cell), Mark::Range);
        self.mark(answer.range.threat().unwrap_or_default(), Mark::Threat);
        self.mark(answer.attack_from.iter().flatten(), Mark::AttackFrom);
        if let Some(Some(path)) = &answer.path_to {
            self.trail = path.cells().to_vec();
        }
    }
}

/// Whether the map's left and right edges join, and its top and bottom.
fn joined_edges(grid: &Grid) -> (bool, bool) {
    let wrap = grid.wrap();
    (matches!(wrap, Wrap::X | Wrap::Both), matches!(wrap, Wrap::Y | Wrap::Both))
}

/// The cells of the map that a unit of this size covers.
fn place(grid: &Grid, at: Pos, size: u32) -> Vec<Pos> {
    let (joins_x, joins_y) = joined_edges(grid);
    let span = |first: i32, side: u32, joins: bool| {
        (first..first + size as i32).map(move |n| if joins { n % side as i32 } else { n })
    };
    let row = |y| span(at.x, grid.width(), joins_x).map(move |x| Pos::new(x, y));
    let cells = span(at.y, grid.height(), joins_y).flat_map(row);
    cells.filter(|cell| grid.contains(cell)).collect()
}
