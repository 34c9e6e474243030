//! Puts a question and its answer on a drawing of the map.

use std::collections::HashSet;

use anyhow::Result;
use gridway::{
    AnyAnglePath, Facing, Path, Point, Pos, ProfileId, Route, Status, Step, StepKind, Wrap,
};
use gridway_formats::Map;
use gridway_request::{Value, answers};

use super::drawing::{Drawing, Heat, Token, Trail};
use super::mark::Mark;
use super::parts::{self, part};
use super::summary::Summary;
use crate::answer::{Answer, Extent, PathAnswer, RangeAnswer};
use crate::request::Request;

/// On a map with more cells than this, stairs are too small to see and slow to find.
const STAIRS_SHOWN: usize = 1 << 20;

impl<'a> Drawing<'a> {
    pub fn new(map: &'a Map, request: &Request, answer: &'a Answer) -> Result<Drawing<'a>> {
        let grid = &map.grid;
        let mut drawing = Drawing::blank(map)?;
        let rules = grid.rules(ProfileId::DEFAULT)?;
        let asked =
            ["facing", "arrive_facing"].iter().any(|key| request.get(key).given().is_some());
        let faces = asked || rules.rotation > 0.0 || rules.max_rotation.is_some();
        let summary = Summary { request, has_floors: grid.floors() > 1, faces };
        (drawing.summary, drawing.table) = (summary.sentences(answer), summary.table(answer));
        drawing.add_question(request, map);
        drawing.add_answer(request, answer);
        if !faces {
            drawing.facings.clear();
        }
        drawing.mark(grid.links().iter().flat_map(|link| [link.from, link.to]), Mark::Link);
        drawing.add_stairs()?;
        drawing.add_trail(rules.width, rules.height);
        // A stable sort, so that a route's stops stay in the order of their turns.
        drawing.tokens.sort_by_key(|token| token.mark);
        Ok(drawing)
    }

    fn add_question(&mut self, request: &Request, map: &Map) {
        if request.op.call.is_none() {
            self.mark(map.start, Mark::Start);
            self.mark(map.goal, Mark::Goal);
        }
        // These answers go by the places of the starts and goals in their lists.
        let is_numbered = matches!(request.op.name, "distances" | "assign");
        let start = if request.op.name == "view" { Mark::Viewer } else { Mark::Start };
        for (key, mark) in [("from", start), ("to", Mark::Goal)] {
            for (index, &cell) in request.get(key).cells().iter().enumerate() {
                self.place(Token { cell, mark, number: is_numbered.then_some(index), point: None });
            }
            if let Some(point) = parts::point(request.get(key)) {
                self.mark_point(point, mark);
            }
        }
        for (key, mark) in [
            ("attack_from", Mark::Enemy),
            ("path_to", Mark::Goal),
            ("blocked", Mark::Blocked),
            ("enemies", Mark::Enemy),
            ("allies", Mark::Ally),
        ] {
            self.mark(request.get(key).cells(), mark);
        }
        self.mark(request.get("extra").cell_numbers().iter().map(|(cell, _)| cell), Mark::Extra);
        self.face(request.cell("from"), request.get("facing").text().parse().ok());
    }

    fn add_answer(&mut self, request: &Request, answer: &'a Answer) {
        match answer {
            Answer::Path(answer) => self.add_search(answer),
            Answer::Range(answer) => self.add_range(answer),
            Answer::Field { field, next } if field.status() == Status::Found => {
                let spans = field.costs().flatten().map(|cost| (cost, cost));
                let span = spans.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
                self.heat = span.map(|(least, most)| Heat { field, least, most, next: *next });
            }
            Answer::Other(_, Value::Object(route)) if route.is(&answers::ROUTE) => {
                self.add_route(route.get());
            }
            Answer::Other(_, Value::Object(line)) if line.is(&answers::ANY_ANGLE_PATH) => {
                self.radius = request.get("radius").number();
                self.add_line(line.get());
            }
            _ if request.op.name == "view" => {
                self.fog = true;
                self.marks.insert(Mark::Unseen);
                self.mark(part(answer, "cells").cells(), Mark::Seen);
            }
            _ if request.op.name == "assign" => {
                let (starts, goals) = (request.get("from").cells(), request.get("to").cells());
                let chosen = starts.iter().zip(parts::numbers(&part(answer, "goals")));
                let pair =
                    |(&start, goal): (&Pos, Option<f64>)| Some([start, goals[goal? as usize]]);
                self.pairs = chosen.filter_map(pair).collect();
            }
            _ => {}
        }
    }

    fn add_search(&mut self, answer: &PathAnswer) {
        self.add_path(&answer.path);
        let waypoints = answer.path.waypoints().unwrap_or_default();
        self.mark(waypoints, Mark::Waypoint);
        // Both ends of every link and stair are waypoints. The line between them breaks as at
        // stairs, since the path's own arrow already shows a link.
        let Trail { cells, kinds } = &self.trail;
        let leaps = cells.windows(2).zip(kinds).filter(|(_, kind)| **kind != StepKind::Walk);
        let leaps: HashSet<_> = leaps.map(|(ends, _)| ends).collect();
        let kind = |ends| if leaps.contains(ends) { StepKind::Stairs } else { StepKind::Walk };
        let kinds = waypoints.windows(2).map(kind).collect();
        self.waypoints = Trail { cells: waypoints.to_vec(), kinds };
        for (closed, score) in answer.trace.iter().flat_map(|trace| trace.events()) {
            self.mark([score.at], if closed { Mark::Closed } else { Mark::Opened });
            self.scores.insert(score.at, score);
        }
    }

    fn add_path(&mut self, path: &Path) {
        self.trail = trail(path.cells(), &path.steps());
        self.face(path.cells().last().copied(), path.facing());
    }

    fn add_range(&mut self, answer: &'a RangeAnswer) {
        let range = &*answer.range;
        self.range = Some(range);
        self.mark(range.cells().map(|(cell, _)| cell), Mark::Range);
        self.mark(range.threat().unwrap_or_default(), Mark::Threat);
        self.mark(answer.attack_from.iter().flatten(), Mark::AttackFrom);
        range.cells().for_each(|(cell, _)| self.face(Some(cell), range.facing(cell)));
        if let Some(Some(path)) = &answer.path_to {
            self.add_path(path);
        }
    }

    fn add_route(&mut self, route: &Route) {
        self.trail = trail(route.cells(), route.steps());
        for (turn, (&cell, &facing)) in route.stops().iter().zip(route.facings()).enumerate() {
            self.place(Token { cell, mark: Mark::Stop, number: Some(turn + 1), point: None });
            self.face(Some(cell), facing);
        }
    }

    fn add_line(&mut self, line: &AnyAnglePath) {
        self.line = line.points().to_vec();
        for (from, to) in line.points().iter().zip(line.points().iter().skip(1)) {
            // One cell for each column or row that the piece crosses, whichever are more.
            let count = (to.x - from.x).abs().max((to.y - from.y).abs()).ceil().max(1.0);
            for share in (0..count as u32).map(|step| (f64::from(step) + 0.5) / count) {
                let (x, y) = (from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
                self.mark([self.cell_under(Point::new(x, y).on_floor(from.z))], Mark::Path);
            }
        }
        let bends = line.points().len().saturating_sub(2);
        for &bend in line.points().iter().skip(1).take(bends) {
            self.mark_point(bend, Mark::Waypoint);
        }
    }

    fn mark_point(&mut self, point: Point, mark: Mark) {
        self.place(Token { cell: self.cell_under(point), mark, number: None, point: Some(point) });
    }

    /// The cell that holds a point. Of those that share an edge or a corner, an open one.
    fn cell_under(&self, point: Point) -> Pos {
        let holder = |[dx, dy]: [f64; 2]| {
            Pos::new((point.x - dx).floor() as i32, (point.y - dy).floor() as i32).on_floor(point.z)
        };
        let holders = [[0.0, 0.0], [1e-6, 0.0], [0.0, 1e-6], [1e-6, 1e-6]].map(holder);
        let is_open = |cell: &Pos| self.ground.tile(*cell).is_some_and(|tile| !tile.is_wall);
        holders.into_iter().find(is_open).unwrap_or(holders[0])
    }

    fn face(&mut self, cell: Option<Pos>, facing: Option<Facing>) {
        self.facings.extend(cell.zip(facing));
    }

    fn add_stairs(&mut self) -> Result<()> {
        let grid = self.grid;
        let cells = || Extent::of(grid).cells();
        if grid.floors() == 1 || cells().nth(STAIRS_SHOWN).is_some() {
            return Ok(());
        }
        let links: HashSet<_> = grid.links().iter().map(|link| [link.from, link.to]).collect();
        for cell in cells() {
            if self.ground.tile(cell).is_some_and(|tile| tile.is_wall) {
                continue;
            }
            let steps = grid.neighbors(cell, ProfileId::DEFAULT)?;
            let leads = |by: i32| {
                let to = cell.on_floor(cell.z + by);
                steps.iter().any(|&(next, _)| next == to) && !links.contains(&[cell, to])
            };
            match (leads(1), leads(-1)) {
                (true, true) => self.mark([cell], Mark::StairsBoth),
                (true, false) => self.mark([cell], Mark::StairsUp),
                (false, true) => self.mark([cell], Mark::StairsDown),
                (false, false) => {}
            }
        }
        Ok(())
    }

    /// Marks the trail's cells, where it changes floors, and what a unit of this size covers.
    fn add_trail(&mut self, width: u32, height: u32) {
        let (grid, cells) = (self.grid, self.trail.cells.clone());
        let span = |first: i32, length: u32, start: i32, side: u32, wraps: bool| {
            let wrapped =
                move |at: i32| if wraps { start + (at - start) % side as i32 } else { at };
            (first..first + length as i32).map(wrapped)
        };
        for at in cells.iter().filter(|_| width * height > 1) {
            for y in span(at.y, height, grid.origin().y, grid.height(), self.wraps(Wrap::Y)) {
                let xs = span(at.x, width, grid.origin().x, grid.width(), self.wraps(Wrap::X));
                self.mark(xs.map(|x| Pos::new(x, y).on_floor(at.z)), Mark::Covered);
            }
        }
        for (from, to) in cells.iter().zip(cells.iter().skip(1)).filter(|(from, to)| from.z != to.z)
        {
            self.mark([from], if to.z > from.z { Mark::Ascent } else { Mark::Descent });
        }
        self.mark(cells, Mark::Path);
    }
}

fn trail(cells: &[Pos], steps: &[Step]) -> Trail {
    Trail { cells: cells.to_vec(), kinds: steps.iter().map(|step| step.kind).collect() }
}
