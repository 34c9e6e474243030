//! Takes a table's title off it, and the row and column that label its cells.

use super::number;
use super::table::{EMPTY, Row, Table};
use crate::Headers;
use crate::error::{Result, quoted, refuse};

/// The most rows that are taken for titles.
const MAX_TITLES: usize = 16;

/// `named` tells the texts that the caller priced by name, which are never titles.
pub(super) fn strip(
    table: &mut Table,
    named: &[bool],
    given: Option<Headers>,
    warnings: &mut Vec<String>,
) -> Result<()> {
    let start = Labels { table, named }.end_of_titles(given, warnings);
    table.rows.drain(..start);
    let Some(top) = table.rows.iter().position(Row::is_drawn) else {
        return Ok(());
    };
    let headers = match given {
        Some(headers) => headers,
        None => Labels { table, named }.guess(top, warnings)?,
    };
    let left = table.drawn().map(Row::indent).min().unwrap_or(0);
    if headers.on_top() {
        table.rows.drain(..=top);
    }
    for row in table.rows.iter_mut().filter(|_| headers.on_left()) {
        row.cells.drain(..row.cells.len().min(left + 1));
    }
    Ok(())
}

/// The headers of a table that leaves no doubt about them.
pub(super) fn certain(table: &Table, named: &[bool]) -> Headers {
    let labels = Labels { table, named };
    let top = table.rows.iter().position(Row::is_drawn);
    if top.is_some_and(|top| labels.heads_numbered_rows(top)) {
        Headers::Both
    } else {
        Headers::None
    }
}

/// A table, looked at for what is not cells.
struct Labels<'a> {
    table: &'a Table,
    named: &'a [bool],
}

impl Labels<'_> {
    /// Whether a cell's text occurs once, and is neither a number nor priced.
    fn is_word(&self, cell: u32) -> bool {
        let unique = self.table.counts[cell as usize] == 1 && !self.named[cell as usize];
        unique && cell != EMPTY && number(self.table.text(cell)).is_none()
    }

    /// Whether the cells are 0, 1, 2 and so on, or 1, 2, 3.
    fn count_up(&self, cells: &[u32]) -> bool {
        let from = |first: usize| {
            cells
                .iter()
                .zip(first..)
                .all(|(&cell, n)| number(self.table.text(cell)) == Some(n as f64))
        };
        cells.len() > 1 && (from(0) || from(1))
    }

    /// The first cells of the rows from `start` on, in the first column that has any.
    fn side(&self, start: usize) -> Vec<u32> {
        let rows = self.table.rows[start..].iter().filter(|row| row.is_drawn());
        let left = rows.clone().map(Row::indent).min().unwrap_or(0);
        rows.map(|row| row.cells[left]).collect()
    }

    /// Whether a row is an empty corner and then labels, over numbered rows, as R and pandas write.
    fn heads_numbered_rows(&self, index: usize) -> bool {
        let row = &self.table.rows[index];
        let labels = &row.filled()[row.indent()..];
        let below = self.table.rows[index + 1..].iter().find(|row| row.is_drawn());
        below.is_some_and(|below| {
            below.indent() + 1 == row.indent() && below.filled().len() <= row.filled().len()
        }) && (self.count_up(labels) || labels.iter().all(|&cell| self.is_word(cell)))
            && self.count_up(&self.side(index + 1))
    }

    /// The place of the first row after the titles, and after a header of words over numbers.
    fn end_of_titles(&self, given: Option<Headers>, warnings: &mut Vec<String>) -> usize {
        let Table { rows, texts, .. } = self.table;
        let mut start = 0;
        for (index, row) in rows.iter().enumerate().take(MAX_TITLES) {
            let mut cells = row.cells.iter().copied().filter(|&cell| cell != EMPTY);
            let Some(first) = cells.clone().next() else {
                continue;
            };
            let below = &rows[index + 1..];
            let width = below.iter().map(|row| row.filled().len()).max().unwrap_or(0);
            let is_title = row.filled().len() < width && self.table.text(first).chars().count() > 1;
            let mut is_header = || {
                let over_numbers = || {
                    let numeric: Vec<_> = texts.iter().map(|text| number(text).is_some()).collect();
                    let mut cells = below.iter().flat_map(Row::filled);
                    width > 0 && cells.all(|&cell| cell == EMPTY || numeric[cell as usize])
                };
                let comes_off_later =
                    given.map_or_else(|| self.heads_numbered_rows(index), Headers::on_top);
                !comes_off_later && cells.all(|cell| self.is_word(cell)) && over_numbers()
            };
            if !(self.is_word(first) && (is_title || is_header())) {
                break;
            }
            let title = quoted(self.table.text(first));
            warnings.push(format!("line {} is left out as a title: {title}", row.line));
            start = index + 1;
        }
        match start {
            0 => 0,
            _ => start + rows[start..].iter().take_while(|row| !row.is_drawn()).count(),
        }
    }

    /// Only an empty corner tells labels from cells for certain. `top` is the first drawn row.
    fn guess(&self, top: usize, warnings: &mut Vec<String>) -> Result<Headers> {
        let row = &self.table.rows[top];
        let (line, first_row) = (row.line, &row.filled()[row.indent()..]);
        if self.heads_numbered_rows(top) {
            warnings.push(format!("line {line} and the row numbers below it are left out"));
            return Ok(Headers::Both);
        }
        let (side, under_corner) = (self.side(top), self.side(top + 1));
        let has_corner = self.count_up(&first_row[1..]) && self.count_up(&under_corner);
        let numbers_rows = first_row.len() > 1 && (has_corner || self.count_up(&side));
        if numbers_rows && side.len() > 2 {
            let doubt = format!(
                "line {line}: the first column looks like row numbers; --headers {} leaves them \
                 out, and --headers none reads them as cells",
                if has_corner { "both" } else { "left" }
            );
            // Three cells may well count up by chance.
            if side.len() > 3 {
                refuse!("{doubt}");
            }
            warnings.push(doubt);
        } else if first_row.len() > 3 && side.len() > 1 && self.count_up(first_row) {
            warnings.push(format!(
                "line {line} looks like column numbers, but is read as cells; --headers top \
                 leaves it out"
            ));
        }
        Ok(Headers::None)
    }
}
