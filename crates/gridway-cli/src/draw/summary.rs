//! Says an answer in words, and why there is none.

use gridway::{AnyAnglePath, Cost, Facing, Field, Point, Pos, Route, Status};
use gridway_request::{Value, answers};

use super::parts::{self, numbers, part};
use super::text::{count, rounded, to_decimals};
use crate::answer::{Answer, PathAnswer, RangeAnswer};
use crate::request::Request;

/// The most cells that a sentence lists.
const LISTED: usize = 8;

pub struct Summary<'a> {
    pub request: &'a Request,
    pub has_floors: bool,
    /// Whether the unit's facing matters.
    pub faces: bool,
}

impl Summary<'_> {
    pub fn sentences(&self, answer: &Answer) -> Vec<String> {
        match answer {
            Answer::Path(answer) => self.path(answer),
            Answer::Range(answer) => self.range(answer),
            Answer::Field { field, .. } => vec![self.field(field)],
            Answer::Other(_, Value::Object(route)) if route.is(&answers::ROUTE) => {
                self.route(route.get())
            }
            Answer::Other(_, Value::Object(line)) if line.is(&answers::ANY_ANGLE_PATH) => {
                self.line(line.get())
            }
            Answer::Info(facts) => {
                let regions =
                    facts.regions.map(|regions| format!(", {}", count(regions, "region")));
                let (walls, regions) = (count(facts.walls, "wall"), regions.unwrap_or_default());
                let floors = self.has_floors.then(|| format!(" on {} floors", facts.floors));
                let size = format!(
                    "{} × {} cells{}",
                    facts.width,
                    facts.height,
                    floors.unwrap_or_default()
                );
                vec![format!("{size}, {walls}{regions}.")]
            }
            _ => Vec::from_iter(self.other(answer)),
        }
    }

    fn other(&self, answer: &Answer) -> Option<String> {
        let (from, to) = (self.given("from"), self.given("to"));
        let [starts, goals] = ["from", "to"].map(|key| self.request.get(key).cells().len());
        Some(match self.request.op.name {
            "view" => {
                let seen = count(part(answer, "cells").cells().len(), "cell");
                let radius = self.request.number("radius").filter(|radius| radius.is_finite());
                let within = radius.map(|radius| format!(" within {radius}")).unwrap_or_default();
                format!("View from {from}{within}: {seen}.")
            }
            "connected" if part(answer, "connected").flag() => {
                format!("{from} is connected to {to}.")
            }
            "connected" => format!("{from} is not connected to {to}."),
            "distances" => {
                format!("Costs from {} to {}:", count(starts, "start"), count(goals, "goal"))
            }
            "assign" => {
                let paired = numbers(&part(answer, "goals")).iter().flatten().count();
                let cost = to_decimals(part(answer, "cost").number(), 3);
                format!(
                    "Goals for {paired} of {}, at a cost of {cost} in all:",
                    count(starts, "start")
                )
            }
            _ => return None,
        })
    }

    fn path(&self, answer: &PathAnswer) -> Vec<String> {
        let path = &answer.path;
        let mut lines = vec![match path.cost() {
            Some(cost) => self.journey("Path", path.status(), path.cells(), cost),
            None => self.failure("path", path.status()),
        }];
        lines.extend(self.facing(path.facing()));
        if let Some(waypoints) = path.waypoints().filter(|waypoints| !waypoints.is_empty()) {
            lines.push(format!("Waypoints: {}.", self.cells(waypoints)));
        }
        if let Some(trace) = &answer.trace {
            let closed = trace.events().filter(|(closed, _)| *closed).count();
            lines.push(format!("A* closed {}.", count(closed, "cell")));
        }
        lines
    }

    fn range(&self, answer: &RangeAnswer) -> Vec<String> {
        let (from, budget) = (self.given("from"), self.request.get("budget").number());
        let cells = count(answer.range.len(), "cell");
        let threat = answer.range.threat().map(|threat| format!(", {} under threat", threat.len()));
        let threat = threat.unwrap_or_default();
        let mut lines =
            vec![format!("Range from {from} on a budget of {budget}: {cells}{threat}.")];
        if let Some(cell) = self.request.cell("path_to") {
            lines.push(match answer.range.cost(cell) {
                Some(cost) => format!("The path to {} costs {}.", self.cell(cell), rounded(cost)),
                None => format!("{} is outside the range.", self.cell(cell)),
            });
            lines.extend(self.facing(answer.range.facing(cell)));
        }
        if let Some(cells) = &answer.attack_from {
            let target = self.given("attack_from");
            lines.push(format!("{target} can be attacked from {}.", self.cells(cells)));
        }
        lines
    }

    fn route(&self, route: &Route) -> Vec<String> {
        let budget = self.request.get("budget").number();
        let has_limit = self.request.number("max_cost").is_some();
        match route.cost() {
            Some(cost) => {
                let (turns, stops) = (count(route.turns(), "turn"), self.cells(route.stops()));
                let mut lines = vec![
                    self.journey("Route", route.status(), route.cells(), cost),
                    format!("{turns} on a budget of {budget}, ending at {stops}."),
                ];
                lines.extend(self.facing(route.facings().last().copied().flatten()));
                lines
            }
            None if route.status() == Status::OverBudget && !has_limit => {
                let why = format!("turns with a budget of {budget} cannot follow any path");
                vec![format!("No route (over-budget): {why} from {}.", self.given("from"))]
            }
            None => vec![self.failure("route", route.status())],
        }
    }

    fn field(&self, field: &Field) -> String {
        let goals = self.given("to");
        let Some(most) = field.costs().flatten().max().filter(|_| field.status() == Status::Found)
        else {
            return format!("No field ({}): no unit can arrive at {goals}.", field.status());
        };
        let title =
            if self.request.number("flight").is_some() { "Flight from" } else { "Field to" };
        let cells = count(field.costs().flatten().count(), "cell");
        format!("{title} {goals}: {cells}, with costs up to {}.", rounded(most))
    }

    fn line(&self, line: &AnyAnglePath) -> Vec<String> {
        let (from, to) = (self.given("from"), self.given("to"));
        let Some(length) = line.length() else {
            return vec![match line.status() {
                Status::GoalBlocked => {
                    format!("No line (goal-blocked): the body does not fit at {to}.")
                }
                status => self.failure("line", status),
            }];
        };
        let bends = line.points().get(1..line.points().len().saturating_sub(1)).unwrap_or(&[]);
        let (length, number) = (to_decimals(length, 3), count(bends.len(), "bend"));
        let mut lines = vec![format!("Line from {from} to {to}: length {length}, {number}.")];
        if !bends.is_empty() {
            lines.push(format!("It bends at {}.", listed(bends, |&bend| self.point(bend))));
        }
        lines
    }

    fn journey(&self, noun: &str, status: Status, cells: &[Pos], cost: Cost) -> String {
        let ends = cells.first().zip(cells.last());
        let ends =
            ends.map(|(&from, &to)| format!(" from {} to {}", self.cell(from), self.cell(to)));
        let steps = count(cells.len().saturating_sub(1), "step");
        let note = if status == Status::Partial { " (partial: as near as it can get)" } else { "" };
        format!("{noun}{}: cost {}, {steps}{note}.", ends.unwrap_or_default(), rounded(cost))
    }

    fn facing(&self, facing: Option<Facing>) -> Option<String> {
        facing.filter(|_| self.faces).map(|facing| format!("The unit ends facing {facing}."))
    }

    fn failure(&self, noun: &str, status: Status) -> String {
        let (from, goals) = (self.given("from"), self.given("to"));
        let why = match (status, self.request.number("max_cost")) {
            (Status::GoalBlocked, _) => {
                format!("the unit cannot stand on {goals}; --nearest goes as near as it can")
            }
            (Status::OverBudget, Some(cost)) => {
                format!("none from {from} to {goals} is possible at a cost of {cost} or less")
            }
            _ => format!("nothing leads from {from} to {goals}"),
        };
        format!("No {noun} ({status}): {why}.")
    }

    /// The cells, or the point, that the question gives for a key.
    fn given(&self, key: &str) -> String {
        let value = self.request.get(key);
        parts::point(value).map_or_else(|| self.cells(value.cells()), |point| self.point(point))
    }

    fn cells(&self, cells: &[Pos]) -> String {
        listed(cells, |&cell| self.cell(cell))
    }

    pub(super) fn cell(&self, cell: Pos) -> String {
        self.point(Point::new(cell.x.into(), cell.y.into()).on_floor(cell.z))
    }

    fn point(&self, point: Point) -> String {
        let floor = if self.has_floors { format!(", {}", point.z) } else { String::new() };
        format!("({}, {}{floor})", to_decimals(point.x, 3), to_decimals(point.y, 3))
    }
}

fn listed<T>(places: &[T], name: impl Fn(&T) -> String) -> String {
    let shown: Vec<_> = places.iter().take(LISTED).map(name).collect();
    match places.len() {
        0 => "no cell".to_owned(),
        1..=LISTED => shown.join(", "),
        all => format!("{} and {} more", shown.join(", "), all - LISTED),
    }
}
