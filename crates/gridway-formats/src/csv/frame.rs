//! Finds the map inside a table: without the empty rows and columns that a spreadsheet leaves
//! round it, and with the empty cells that it leaves off. Whatever could move a cell is reported.

use std::collections::BTreeSet;

use super::table::{EMPTY, Row, Table};
use crate::error::{Error, Result, listed, refuse};
use crate::{limits, memory};

/// Excel writes rows in blocks of this many, each only as wide as its own filled cells.
const EXCEL_BLOCK: usize = 16;

/// Cuts `table.rows` down to a rectangle. `named` tells the texts that the caller priced by name,
/// which are cells whatever they look like.
pub(super) fn crop(table: &mut Table, named: &[bool], warnings: &mut Vec<String>) -> Result<()> {
    let Some(right) = table.drawn().map(|row| row.filled().len()).max() else {
        refuse!("the map is empty: the table has no cells");
    };
    let left = table.drawn().map(Row::indent).min().unwrap_or(0);
    // In a sheet with walls marked and floors left blank, an empty row is a row of floor.
    let has_blanks =
        table.drawn().any(|row| row.cells[left..right.min(row.cells.len())].contains(&EMPTY));
    let blanks_are_cells = has_blanks || named[EMPTY as usize];
    check_short_rows(table, right, blanks_are_cells, warnings)?;

    let rows = &mut table.rows;
    let end = rows.iter().rposition(Row::is_drawn).map_or(0, |last| last + 1);
    let spare = rows.iter().map(|row| row.cells.len()).min().unwrap_or(0) > right;
    if blanks_are_cells && (end < rows.len() || spare) {
        warnings.push("empty rows and columns after the last filled cell are left out".into());
    }
    rows.truncate(end);
    if has_blanks && !named[EMPTY as usize] {
        let line = rows.iter().find(|row| row.cells.iter().take(right).any(|&cell| cell == EMPTY));
        let line = line.map_or(0, |row| row.line);
        warnings.push(format!("empty cells, from line {line} on, are read as the terrain ''"));
    }
    match blanks_are_cells {
        true if right > 1 => restore_blank_lines(rows),
        true => {}
        false => drop_empty_rows(rows, left, warnings),
    }
    let left = if blanks_are_cells { 0 } else { left };
    limits::size((right - left) as u64, rows.len() as u64)?;
    let missing: u64 = rows.iter().map(|row| right.saturating_sub(row.cells.len()) as u64).sum();
    memory::check_grid(missing, size_of::<u32>() as u64)?;
    for row in rows.iter_mut() {
        row.cells.reserve_exact(right.saturating_sub(row.cells.len()));
        row.cells.resize(right, EMPTY);
        row.cells.drain(..left);
    }
    let is_unsplit =
        |row: &Row| row.cells.len() == 1 && table.text(row.cells[0]).contains([' ', '|']);
    if table.rows.iter().all(is_unsplit) {
        let message = "cells must be separated by commas, semicolons or tabs";
        return Err(Error::new(message).on_line(table.rows[0].line));
    }
    Ok(())
}

fn block(line: usize) -> usize {
    (line - 1) / EXCEL_BLOCK
}

/// A short row is filled with blanks where those are cells. Elsewhere it is a mistake.
fn check_short_rows(
    table: &Table,
    width: usize,
    blanks_are_cells: bool,
    warnings: &mut Vec<String>,
) -> Result<()> {
    let Some(short) = table.drawn().find(|row| row.cells.len() < width) else {
        return Ok(());
    };
    if !blanks_are_cells {
        let full = table.drawn().find(|row| row.filled().len() == width).map_or(0, |row| row.line);
        refuse!(
            "the table is ragged: line {} has {} cells, and line {full} has {width}; if the \
             missing cells are blank, give those a price, as in --costs '=1'",
            short.line,
            short.cells.len()
        );
    }
    let mut blocks = table.rows.chunk_by(|a, b| block(a.line) == block(b.line));
    if !blocks.all(|rows| rows.iter().all(|row| row.cells.len() == rows[0].cells.len())) {
        warnings.push(format!("short rows, from line {} on, are filled with blanks", short.line));
    }
    Ok(())
}

/// In a block with nothing past its first column, Excel writes an empty row as a blank line.
fn restore_blank_lines(rows: &mut Vec<Row>) {
    let wide = rows.iter().filter(|row| row.cells.len() > 1);
    let wide: BTreeSet<_> = wide.map(|row| block(row.line)).collect();
    let blank = rows.windows(2).flat_map(|pair| pair[0].line + 1..pair[1].line);
    // One more than the limit on rows is enough to have the map refused.
    let lost = blank.filter(|&line| !wide.contains(&block(line))).take(gridway::MAX_SIDE as usize);
    let lost: Vec<_> = lost.map(|line| Row { line, cells: Vec::new() }).collect();
    rows.extend(lost);
    rows.sort_by_key(|row| row.line);
}

fn drop_empty_rows(rows: &mut Vec<Row>, indent: usize, warnings: &mut Vec<String>) {
    let skipped = rows.iter().skip_while(|row| !row.is_drawn()).filter(|row| !row.is_drawn());
    if skipped.clone().next().is_some() {
        let lines = listed(skipped.map(|row| row.line.to_string()));
        warnings.push(format!("empty rows are left out (line {lines}); --costs '=1' keeps them"));
    }
    if indent > 0 {
        let column = indent + 1;
        warnings.push(format!("the map starts in column {column}: those before it are empty"));
    }
    rows.retain(Row::is_drawn);
}
