//! Splits a CSV or TSV file into rows of cells, each cell a number into a list of texts.

use std::io::Read;

use gridway::{MAX_CELLS, MAX_SIDE};
use rustc_hash::FxHashMap;

use crate::error::{Error, Result, quoted, refuse};
use crate::{files, limits, memory};

/// The number of the text "".
pub(super) const EMPTY: u32 = 0;
/// Room round the largest grid for a title and for trailing separators.
const MARGIN: usize = 64;
const MAX_ROW_BYTES: u64 = 4 << 20;

pub(super) struct Table {
    pub texts: Vec<String>,
    /// How many cells hold each text.
    pub counts: Vec<u32>,
    pub rows: Vec<Row>,
}

pub(super) struct Row {
    pub line: usize,
    pub cells: Vec<u32>,
}

/// A text that some cell holds.
pub(super) struct Entry<'a> {
    pub index: usize,
    pub text: &'a str,
    /// The first line that has it.
    pub line: usize,
}

impl Row {
    pub fn is_drawn(&self) -> bool {
        self.cells.iter().any(|&cell| cell != EMPTY)
    }

    /// How many empty cells it starts with.
    pub fn indent(&self) -> usize {
        self.cells.iter().take_while(|&&cell| cell == EMPTY).count()
    }

    /// The cells up to the last that is not empty.
    pub fn filled(&self) -> &[u32] {
        let last = self.cells.iter().rposition(|&cell| cell != EMPTY);
        &self.cells[..last.map_or(0, |last| last + 1)]
    }
}

impl Table {
    pub fn parse(text: &str) -> Result<Self> {
        let hint = text.strip_prefix("sep=").and_then(|rest| match rest.as_bytes() {
            [separator, b'\r' | b'\n', ..] => Some(*separator),
            _ => None,
        });
        let separator = hint.unwrap_or_else(|| separator(text));
        check_size(text, separator)?;
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes().take(MAX_ROW_BYTES));

        let mut table = Self { texts: vec![String::new()], counts: vec![0], rows: Vec::new() };
        let mut numbers = FxHashMap::from_iter([(String::new(), EMPTY)]);
        let mut record = csv::StringRecord::new();
        let (mut done, mut line) = (0, 1);
        while reader.read_record(&mut record).map_err(Error::new)? {
            // The reader's own line count misses blank lines and lone CRs.
            let rest =
                text.get(record.position().map_or(0, |at| at.byte() as usize)..).unwrap_or("");
            let start = text.len() - rest.trim_start_matches(['\r', '\n']).len();
            line += files::line_at(&text[done..], start - done) - 1;
            done = start;
            if separator == b' ' {
                record = record.iter().filter(|field| !field.is_empty()).collect();
            }
            if reader.get_ref().limit() == 0 || record.len() > MAX_SIDE as usize + MARGIN {
                refuse!(
                    "line {line}: the row is too long: the limits are {MAX_SIDE} cells and 4 MiB"
                );
            }
            reader.get_mut().set_limit(MAX_ROW_BYTES);
            let blank = record.len() <= 1 && record.as_slice().trim().is_empty();
            if !blank && (hint.is_none() || line > 1) {
                table.push(line, &record, &mut numbers).map_err(|error| error.on_line(line))?;
            }
        }
        Ok(table)
    }

    pub fn text(&self, cell: u32) -> &str {
        &self.texts[cell as usize]
    }

    /// The rows that have a cell that is not empty.
    pub fn drawn(&self) -> impl Iterator<Item = &Row> + Clone {
        self.rows.iter().filter(|row| row.is_drawn())
    }

    /// The length of the rows, once they are cropped to a rectangle.
    pub fn width(&self) -> u32 {
        self.rows[0].cells.len() as u32
    }

    /// That rectangle's cells, by rows.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = usize> {
        let mut cells = self.rows.iter().flat_map(|row| &row.cells);
        let count = self.rows.len() * self.width() as usize;
        (0..count).map(move |_| *cells.next().unwrap_or(&EMPTY) as usize)
    }

    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        let mut lines = vec![None; self.texts.len()];
        for row in self.rows.iter().rev() {
            row.cells.iter().for_each(|&cell| lines[cell as usize] = Some(row.line));
        }
        let texts = self.texts.iter().zip(lines).enumerate();
        texts.filter_map(|(index, (text, line))| Some(Entry { index, text, line: line? }))
    }

    fn push(
        &mut self,
        line: usize,
        record: &csv::StringRecord,
        numbers: &mut FxHashMap<String, u32>,
    ) -> Result<()> {
        if self.rows.len() > MAX_SIDE as usize + MARGIN {
            refuse!("the map is too large: the limit is {MAX_SIDE} rows");
        }
        let mut cells = memory::with_room(record.len())?;
        let mut last = ("", EMPTY);
        for field in record {
            if field != last.0 {
                last = (field, self.number(field, numbers)?);
            }
            self.counts[last.1 as usize] += 1;
            cells.push(last.1);
        }
        self.rows.push(Row { line, cells });
        Ok(())
    }

    /// The number of a field's text, which is added to the list if it is new.
    fn number(&mut self, field: &str, numbers: &mut FxHashMap<String, u32>) -> Result<u32> {
        // The reader takes quotes as text when a space stands before them.
        let spaced = field.strip_prefix(' ').map(str::trim);
        let unquoted = spaced.and_then(|field| field.strip_prefix('"')?.strip_suffix('"'));
        let text = unquoted.unwrap_or(field).trim();
        if let Some(&number) = numbers.get(text) {
            return Ok(number);
        }
        if text.contains(['\n', '\r']) {
            refuse!("the cell {} runs over several lines; is a quote left open?", quoted(text));
        }
        limits::terrains(self.texts.len())?;
        numbers.insert(text.to_owned(), self.texts.len() as u32);
        self.texts.push(text.to_owned());
        self.counts.push(0);
        Ok(self.texts.len() as u32 - 1)
    }
}

/// Judges a table by its count of separators, before any time is spent on parsing it.
fn check_size(text: &str, separator: u8) -> Result<()> {
    let separators = match separator {
        // Spaces pad as well as separate, so only the first of each run counts.
        b' ' => {
            let pairs = text.bytes().zip(text.bytes().skip(1));
            pairs.map(|(before, byte)| u64::from((before != b' ') & (byte == b' '))).sum()
        }
        _ => memory::count(text, separator),
    };
    if separators > MAX_CELLS + MARGIN as u64 * u64::from(MAX_SIDE) {
        refuse!("the map is too large: the limit is {MAX_CELLS} cells");
    }
    memory::check_grid(separators, size_of::<u32>() as u64)
}

/// Whether the last line is numbers or single characters with spaces between, as NumPy writes
/// them. A name such as "deep water" is one cell.
fn is_spaced(sample: &[&str]) -> bool {
    let fields =
        sample.first().unwrap_or(&"").split_whitespace().map(|field| field.trim_matches('"'));
    let is_cell = |field: &str| field.chars().count() == 1 || field.parse::<f64>().is_ok();
    fields.clone().count() > 1 && fields.into_iter().all(is_cell)
}

/// The first of tab, semicolon and comma that most lines use. Commas come last because the other
/// two appear with decimal commas, and lines are taken from the end because titles stand on top.
fn separator(text: &str) -> u8 {
    let lines = text.rsplit(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let sample: Vec<_> = lines.take(32).collect();
    let users = |separator: u8| {
        let splits =
            |line: &str| line.split('"').step_by(2).any(|part| part.contains(separator as char));
        sample.iter().filter(|line| splits(line)).count()
    };
    let counts = [b'\t', b';', b','].map(|separator| (separator, users(separator)));
    let common = counts.iter().find(|(_, count)| 2 * count > sample.len());
    match common.or(counts.iter().max_by_key(|(_, count)| count)) {
        // A title may hold a comma, over cells that only spaces separate.
        _ if common.is_none() && !text.contains('\t') && is_spaced(&sample) => b' ',
        Some(&(separator, 1..)) => separator,
        // Tabs round empty cells were trimmed away above.
        _ if text.contains('\t') => b'\t',
        _ => b',',
    }
}
