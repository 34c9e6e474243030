//! Draws an answer as text, in colour where the terminal takes it.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::{self, Write};

use anstream::AutoStream;
use anstyle::{RgbColor, Style};
use clap::ColorChoice;
use gridway::{Layout, Pos};

use super::colour::Colour;
use super::drawing::{Drawing, Heat, Token};
use super::mark::Mark;
use super::relief::BARS;
use super::tables;
use super::text::{count, rounded, to_decimals};
use super::viewport::{Room, Viewport};

/// The columns and lines that a drawing may fill when it goes to a pipe or a file.
const PIPE_ROOM: Room = Room { columns: 160, rows: 100 };

/// A terminal scrolls, so a short one still gets this many lines.
const LEAST_LINES: i32 = 48;

pub fn on_terminal(drawing: &Drawing, color: ColorChoice, out: &mut impl Write) -> io::Result<()> {
    let coloured = match color {
        ColorChoice::Auto => AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never,
        choice => choice == ColorChoice::Always,
    };
    if coloured {
        // A Windows console obeys colour codes only once it is asked to.
        anstyle_query::windows::enable_ansi_colors();
    }
    let size = terminal_size::terminal_size_of(io::stdout());
    let room = size.map_or(PIPE_ROOM, |(columns, lines)| Room {
        columns: i32::from(columns.0).max(8),
        rows: (i32::from(lines.0) - 6).max(LEAST_LINES),
    });
    let screen = Screen::new(drawing, room, coloured);
    screen.write_floors(out)?;
    writeln!(out)?;
    screen.write_key(out)?;
    let scores = tables::scores(drawing);
    scores
        .iter()
        .chain(&drawing.summary)
        .chain(&drawing.table)
        .try_for_each(|line| writeln!(out, "{line}"))
}

/// How a field's cells are written.
#[derive(Clone, Copy, PartialEq)]
enum Figures {
    Costs {
        decimals: i32,
    },
    /// One digit: which tenth of the span of costs.
    Tenths,
    Arrows,
}

struct Screen<'a> {
    drawing: &'a Drawing<'a>,
    view: Viewport,
    floors: Vec<i32>,
    /// Blocks of several shifted cells are drawn as squares.
    layout: Layout,
    /// Columns of text for each block.
    pitch: usize,
    figures: Figures,
    tokens: HashMap<Pos, Mark>,
    glyphs: BTreeMap<Mark, char>,
    coloured: bool,
}

impl<'a> Screen<'a> {
    fn new(drawing: &'a Drawing, room: Room, coloured: bool) -> Screen<'a> {
        let (grid, Room { columns, rows }) = (drawing.grid, room);
        let view = drawing.view(match shifted(grid.layout()) {
            None => room,
            Some(Shifted { columns: false, .. }) => Room { columns: (columns - 1) / 2, rows },
            Some(_) => Room { columns: columns / 2, rows: rows / 2 },
        });

        // Two columns make a cell about square, and let a row shift by half a cell. A row of
        // diamonds is half as high, so they are twice as wide.
        let shifts = grid.layout() != Layout::Square;
        let widest = ((columns - i32::from(shifts)) / view.columns()) as usize;
        let pitch = match grid.layout() {
            Layout::StaggeredOddR | Layout::StaggeredEvenR if widest > 4 => 4,
            _ if shifts || (coloured && widest >= 2) => 2,
            _ => 1,
        };
        let (figures, pitch) = match &drawing.heat {
            Some(heat) if view.scale == 1 => fit_figures(heat, pitch, widest, shifts),
            _ => (Figures::Tenths, pitch),
        };
        let taken = drawing.ground.glyphs();
        let glyph = |&mark: &Mark| (mark, mark.look().glyph(|glyph| taken.contains(&glyph)));
        let floors = drawing.floors();
        let block = |token: &Token| {
            Some((view.block_of(token.cell).filter(|block| floors.contains(&block.z))?, token.mark))
        };
        Screen {
            drawing,
            layout: if view.scale == 1 { grid.layout() } else { Layout::Square },
            pitch,
            figures,
            tokens: drawing.tokens.iter().filter_map(block).collect(),
            glyphs: drawing
                .marks
                .iter()
                .filter(|mark| !mark.look().glyphs.is_empty())
                .map(glyph)
                .collect(),
            view,
            floors,
            coloured,
        }
    }

    fn write_floors(&self, out: &mut impl Write) -> io::Result<()> {
        for &floor in &self.floors {
            if self.drawing.grid.floors() > 1 {
                writeln!(out, "floor {floor}")?;
            }
            (0..self.view.rows()).try_for_each(|row| self.write_row(row, floor, out))?;
        }
        Ok(())
    }

    fn write_row(&self, row: i32, floor: i32, out: &mut impl Write) -> io::Result<()> {
        let (Viewport { xs, ys, .. }, shift) = (&self.view, shifted(self.layout));
        let is_shifted =
            |columns: bool, line: i32| shift == Some(Shifted { columns, odd: line & 1 == 1 });
        // Shifted columns lie on a second line of their own.
        let mut lines = [String::new(), String::new()];
        if is_shifted(false, ys.start + row) {
            lines[0] += &" ".repeat(self.pitch / 2);
        }
        for column in 0..self.view.columns() {
            let down = is_shifted(true, xs.start + column);
            lines[usize::from(down)] += &self.block(Pos::new(column, row).on_floor(floor));
            lines[usize::from(!down)] += &" ".repeat(self.pitch);
        }
        let used = if shift.is_some_and(|shift| shift.columns) { 2 } else { 1 };
        lines[..used].iter().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
    }

    fn block(&self, block: Pos) -> String {
        let drawing = self.drawing;
        let mut samples = self.view.samples(block);
        // Open cells first, so that the middle one shows whichever there are more of.
        samples.sort_by_key(|&cell| drawing.ground.tile(cell).map(|tile| tile.is_wall));
        let cell = samples[(samples.len() - 1) / 2];
        let tile = drawing.ground.tile(cell);
        // Stairs give way to fog, and to a field's figure unless that would point up or down.
        let has_figure = drawing.heat.as_ref().is_some_and(|heat| {
            let changes_floor = heat.field.next(cell).is_some_and(|next| next.z != cell.z);
            heat.field.cost(cell).is_some() && !(changes_floor && self.figures == Figures::Arrows)
        });
        let is_covered = has_figure || drawing.tint(cell) == Some(Mark::Unseen);
        let token = self.tokens.get(&block).copied();
        let mark = token.filter(|mark| !(is_covered && mark.is_stairs())).or(drawing.tint(cell));
        let text = match (mark, &drawing.heat, tile) {
            (Some(Mark::Threat), _, Some(tile)) if tile.is_wall => tile.glyph.to_string(),
            (Some(mark), ..) if self.glyphs.contains_key(&mark) => self.glyphs[&mark].to_string(),
            (_, Some(heat), Some(tile)) => match self.figure(heat, cell) {
                Some(figure) => figure,
                // A terrain's own digit would pass for a cost.
                None => if tile.is_wall { "#" } else { "." }.to_owned(),
            },
            (.., tile) => match (tile.map_or(' ', |tile| tile.glyph), &drawing.relief) {
                ('.' | ' ', Some(relief)) => relief.bar(cell).to_string(),
                (glyph, _) => glyph.to_string(),
            },
        };
        let text = match self.figures {
            Figures::Costs { .. } => format!("{text:>0$} ", self.pitch - 1),
            _ => format!("{text:<0$}", self.pitch),
        };
        let colour = match mark {
            Some(mark) if !mark.is_tint() => mark.look().colour,
            _ => drawing.colour(cell).unwrap_or(Colour::PAPER),
        };
        self.paint(&text, colour, mark.is_some() || drawing.cost(cell).is_some())
    }

    fn figure(&self, heat: &Heat, cell: Pos) -> Option<String> {
        let cost = heat.field.cost(cell)?;
        Some(match self.figures {
            Figures::Costs { decimals } => to_decimals(cost.as_f64(), decimals),
            Figures::Tenths => ((heat.share(cell)? * 10.0) as u32).min(9).to_string(),
            Figures::Arrows => {
                let step = heat.field.next(cell).map(|next| self.drawing.offset(cell, next));
                step.map_or('o', arrow).to_string()
            }
        })
    }

    /// Text on a colour. Terrain is written faintly, so that the answer stands out.
    fn paint(&self, text: &str, colour: Colour, strong: bool) -> String {
        if !self.coloured {
            return text.to_owned();
        }
        // Nearly every terminal has 256 colours; not all have more.
        let code = |Colour([r, g, b])| Some(anstyle_lossy::rgb_to_xterm(RgbColor(r, g, b)).into());
        let ink = colour.mix(colour.contrast(), if strong { 1.0 } else { 0.4 });
        let style = Style::new().bg_color(code(colour)).fg_color(code(ink));
        format!("{style}{text}{style:#}")
    }

    fn write_key(&self, out: &mut impl Write) -> io::Result<()> {
        let drawing = self.drawing;
        let origin = drawing.grid.origin();
        let corner = (origin != Pos::default()).then(|| format!("The top left cell is {origin}."));
        let notes = [self.view.note(drawing.grid).or(corner), drawing.floors_note(&self.floors)];
        notes.iter().flatten().try_for_each(|note| writeln!(out, "{note}"))?;
        let on_screen: BTreeSet<Mark> = self.tokens.values().copied().collect();
        let entry = |(mark, glyph): (&Mark, &char)| {
            let look = mark.look();
            format!("{} {}", self.paint(&glyph.to_string(), look.colour, true), look.label)
        };
        let glyphs = self.glyphs.iter().rev();
        let glyphs = glyphs.filter(|(mark, _)| mark.is_tint() || on_screen.contains(mark));
        let mut key: Vec<String> = glyphs.map(entry).collect();
        match (&drawing.heat, self.figures) {
            (Some(heat), Figures::Tenths) => {
                key.push(format!(
                    "0 to 9: costs {} to {}",
                    rounded(heat.least),
                    rounded(heat.most)
                ));
            }
            (Some(_), Figures::Arrows) => key.push("→ next step   o stay".to_owned()),
            _ => {}
        }
        if let Some(relief) = drawing.relief.as_ref().filter(|_| drawing.heat.is_none()) {
            let [low, .., high] = BARS;
            key.push(format!("{low} to {high}: elevation {} to {}", relief.lowest, relief.highest));
        }
        match drawing.grid.fences().len() {
            0 => {}
            fences => {
                key.push(format!("({} not shown; --out draws fences)", count(fences, "fence")))
            }
        }
        writeln!(out, "{}", key.join("   "))
    }
}

/// Which lines of a layout lie half a cell to the right, or down.
#[derive(Clone, Copy, PartialEq)]
struct Shifted {
    columns: bool,
    odd: bool,
}

fn shifted(layout: Layout) -> Option<Shifted> {
    let (columns, odd) = match layout {
        Layout::OddR | Layout::StaggeredOddR => (false, true),
        Layout::EvenR | Layout::StaggeredEvenR => (false, false),
        Layout::OddQ | Layout::StaggeredOddQ => (true, true),
        Layout::EvenQ | Layout::StaggeredEvenQ => (true, false),
        _ => return None,
    };
    Some(Shifted { columns, odd })
}

/// The fullest way of writing a field that fits, and the pitch that it needs.
fn fit_figures(heat: &Heat, least: usize, widest: usize, shifts: bool) -> (Figures, usize) {
    if heat.next {
        return (Figures::Arrows, least);
    }
    let whole = heat.field.costs().flatten().all(|cost| cost.as_f64().fract() == 0.0);
    let digits = to_decimals(heat.most.as_f64(), 0).len();
    let choices = [(1, digits + 3), (0, digits + 1)].into_iter().skip(usize::from(whole));
    choices
        .map(|(decimals, pitch)| (decimals, pitch.next_multiple_of(1 + usize::from(shifts))))
        .find(|&(_, pitch)| pitch <= widest)
        .map_or((Figures::Tenths, least), |(decimals, pitch)| (Figures::Costs { decimals }, pitch))
}

fn arrow(way: (f64, f64)) -> char {
    let (dx, dy) = way;
    let index = |d: f64| usize::from(d > -0.1) + usize::from(d > 0.1);
    [['↖', '↑', '↗'], ['←', 'o', '→'], ['↙', '↓', '↘']][index(dy)][index(dx)]
}
