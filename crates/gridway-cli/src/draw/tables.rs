//! Sets out the answers that are tables: distances, an assignment, and a watched search's scores.

use super::drawing::Drawing;
use super::parts::{numbers, part};
use super::summary::Summary;
use super::text::{rounded, to_decimals};
use crate::answer::Answer;

const MOST_ROWS: usize = 24;
const MOST_COLUMNS: usize = 8;

/// A long path's table of g, h and f shows this many steps at each end.
const TABLE_ENDS: usize = 40;

impl Summary<'_> {
    /// The lines of the answer's table, if it has one. Starts and goals go by their numbers.
    pub fn table(&self, answer: &Answer) -> Vec<String> {
        let (starts, goals) = (self.request.get("from").cells(), self.request.get("to").cells());
        let numbered = |cells: &[_], index: usize| format!("{index} {}", self.cell(cells[index]));
        let (headings, rows): (Vec<String>, Vec<Vec<String>>) = match self.request.op.name {
            "distances" => {
                let cost =
                    |cost: Option<f64>| cost.map_or("none".into(), |cost| to_decimals(cost, 3));
                let row = |row| numbers(row).into_iter().take(MOST_COLUMNS).map(cost).collect();
                let headings = (0..goals.len().min(MOST_COLUMNS)).map(|goal| numbered(goals, goal));
                let costs = part(answer, "costs");
                (headings.collect(), costs.items().iter().take(MOST_ROWS).map(row).collect())
            }
            "assign" => {
                let row = |goal: Option<f64>| {
                    vec![goal.map_or("none".into(), |goal| numbered(goals, goal as usize))]
                };
                let chosen = numbers(&part(answer, "goals")).into_iter().take(MOST_ROWS);
                (vec!["goal".into()], chosen.map(row).collect())
            }
            _ => return Vec::new(),
        };
        let is_cut = starts.len() > MOST_ROWS
            || (headings.len() == MOST_COLUMNS && goals.len() > MOST_COLUMNS);
        let rows = rows
            .into_iter()
            .enumerate()
            .map(|(start, row)| [vec![numbered(starts, start)], row].concat());
        let rows: Vec<_> =
            [[vec!["start".into()], headings].concat()].into_iter().chain(rows).collect();
        let mut lines = aligned(&rows);
        lines.extend(is_cut.then(|| "and more; --json gives them all".to_owned()));
        lines
    }
}

/// The first column stands to the left, and the others to the right.
fn aligned(rows: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let entry = |(column, text): (usize, &String)| match column {
        0 => format!("{text:<0$}", width(column)),
        _ => format!("{text:>0$}", width(column) + 3),
    };
    rows.iter().map(|row| row.iter().enumerate().map(entry).collect()).collect()
}

/// The table of g, h and f along the path of a watched search, with a blank line on either side.
pub fn scores(drawing: &Drawing) -> Vec<String> {
    let along = drawing.trail.cells.iter();
    let scores: Vec<_> = along.filter_map(|cell| drawing.scores.get(cell)).collect();
    if scores.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![
        String::new(),
        "g: the cost so far   h: at least this much remains   f = g + h".to_owned(),
        format!("{:>6}  {:<16}{:>10}{:>10}{:>10}", "step", "cell", "g", "h", "f"),
    ];
    let hidden = TABLE_ENDS..scores.len().saturating_sub(TABLE_ENDS);
    for (step, score) in scores.iter().enumerate() {
        if !hidden.contains(&step) {
            let [g, h, f] = [score.g, score.h, score.f].map(rounded);
            lines.push(format!("{step:>6}  {:<16} {g:>9} {h:>9} {f:>9}", score.at.to_string()));
        } else if step == hidden.start {
            lines.push(format!("{:>6}  {} more; --json gives them all", "…", hidden.len()));
        }
    }
    lines.push(String::new());
    lines
}
