//! Says an answer in words, and why there is none.

use gridway::{Cost, Field, Pos, Route, Status};
use gridway_request::{Value, answers};

use super::text::{count, rounded};
use crate::answer::{Answer, PathAnswer, RangeAnswer};
use crate::request::Request;

/// The most cells that a sentence lists.
const LISTED: usize = 8;

pub fn summary(request: &Request, answer: &Answer) -> Vec<String> {
    let from = request.get("from").cell();
    match answer {
        Answer::Path(answer) => path(from, request, answer),
        Answer::Range(answer) => range(from, request, answer),
        Answer::Other(_, Value::Object(answer)) if answer.is(&answers::ROUTE) => {
            route(from, request, answer.get())
        }
        Answer::Field { field: answer, .. } => vec![field(request, answer)],
        Answer::Info(facts) => {
            let regions = facts.regions.map(|regions| format!(", {}", count(regions, "region")));
            let (walls, regions) = (count(facts.walls, "wall"), regions.unwrap_or_default());
            vec![format!("{} × {} cells, {walls}{regions}.", facts.width, facts.height)]
        }
        _ => Vec::new(),
    }
}

fn path(from: Pos, asked: &Request, answer: &PathAnswer) -> Vec<String> {
    let path = &answer.path;
    let mut lines = vec![match path.cost() {
        Some(cost) => journey("Path", path.status(), path.cells(), cost),
        None => failure("path", path.status(), from, asked),
    }];
    if let Some(waypoints) = path.waypoints().filter(|waypoints| !waypoints.is_empty()) {
        lines.push(format!("Waypoints: {}.", listed(waypoints)));
    }
    if let Some(trace) = &answer.trace {
        let events = trace.events();
        let closed = events.filter(|(closed, _)| *closed).count();
        lines.push(format!("A* closed {}.", count(closed, "cell")));
    }
    lines
}

fn range(from: Pos, asked: &Request, answer: &RangeAnswer) -> Vec<String> {
    let (budget, cells) = (asked.get("budget").number(), count(answer.range.len(), "cell"));
    let threat = answer.range.threat().map(|threat| format!(", {} under threat", threat.len()));
    let threat = threat.unwrap_or_default();
    let mut lines = vec![format!("Range from {from} on a budget of {budget}: {cells}{threat}.")];
    if let Some(cell) = asked.cell("path_to") {
        lines.push(match answer.range.cost(cell) {
            Some(cost) => format!("The path to {cell} costs {}.", rounded(cost)),
            None => format!("{cell} is outside the range."),
        });
    }
    if let Some((target, cells)) = asked.cell("attack_from").zip(answer.attack_from.as_ref()) {
        lines.push(format!("{target} can be attacked from {}.", listed(cells)));
    }
    lines
}

fn route(from: Pos, asked: &Request, route: &Route) -> Vec<String> {
    let budget = asked.get("budget").number();
    match route.cost() {
        Some(cost) => {
            let (turns, stops) = (count(route.turns(), "turn"), listed(route.stops()));
            vec![
                journey("Route", route.status(), route.cells(), cost),
                format!("{turns} on a budget of {budget}, ending at {stops}."),
            ]
        }
        None if route.status() == Status::OverBudget && asked.number("max_cost").is_none() => {
            let why = format!("turns with a budget of {budget} cannot follow any path");
            vec![format!("No route (over-budget): {why} from {from}.")]
        }
        None => vec![failure("route", route.status(), from, asked)],
    }
}

fn field(asked: &Request, field: &Field) -> String {
    let goals = listed(asked.get("to").cells());
    let Some(most) = field.costs().flatten().max().filter(|_| field.status() == Status::Found)
    else {
        return format!("No field ({}): no unit can arrive at {goals}.", field.status());
    };
    let title = if asked.number("flight").is_some() { "Flight from" } else { "Field to" };
    let cells = count(field.costs().flatten().count(), "cell");
    format!("{title} {goals}: {cells}, with costs up to {}.", rounded(most))
}

fn journey(noun: &str, status: Status, cells: &[Pos], cost: Cost) -> String {
    let ends = cells.first().zip(cells.last()).map(|(from, to)| format!(" from {from} to {to}"));
    let steps = count(cells.len().saturating_sub(1), "step");
    let note = if status == Status::Partial { " (partial: as near as it can get)" } else { "" };
    format!("{noun}{}: cost {}, {steps}{note}.", ends.unwrap_or_default(), rounded(cost))
}

fn failure(noun: &str, status: Status, from: Pos, asked: &Request) -> String {
    let goals = listed(asked.get("to").cells());
    let why = match (status, asked.number("max_cost")) {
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

fn listed(cells: &[Pos]) -> String {
    let shown: Vec<_> = cells.iter().take(LISTED).map(Pos::to_string).collect();
    match cells.len() {
        0 => "no cell".to_owned(),
        1..=LISTED => shown.join(", "),
        all => format!("{} and {} more", shown.join(", "), all - LISTED),
    }
}
