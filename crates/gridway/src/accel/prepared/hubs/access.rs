//! Each position's *access nodes* (Bast, Funke, Sanders and Schultes, 2007): the vertices by which
//! it joins the subgoal graph. A vertex has only itself.
//!
//! Invariant: a cheapest way over plain steps from a position either is one leg, slant first, and
//! meets no end of an irregular step, or can be made to pass one of the position's access nodes.
//!
//! They are what a jump point search would find from there: it walks each slant, scans both branches
//! at every step, and notes the first jump point of each scan. The next position along the slant
//! would find the same, but for the first two scans. So a slant has one list, in the order of its
//! scans, and each of its positions reads from its own place in it to the end.
//!
//! An access node is *shadowed* if the way through an earlier one in the list is as cheap. A reader
//! that began early enough to have that one leaves it out. Each entry also says how many of those
//! after it are shadowed by it or by one another, and so need not even be read.

use super::graph::{NONE, Parts, Vertex};
use super::plain::{Plain, Slant};
use crate::accel::prepared::pace::{Headroom, Pace, reserve};
use crate::cells::shape::{Cell, SQUARE_DIRS, Shape};
use crate::types::error::Result;
use crate::types::pos::Pos;

/// From the top, an entry holds its vertex, how many entries to skip after it, and how far back in
/// the list its shadow stands. An entry of 0 ends a list.
const FIELD_BITS: u32 = 5;
const FIELD: u32 = (1 << FIELD_BITS) - 1;
const UNSHADOWED: u32 = FIELD;

#[inline(always)]
pub(super) fn vertex_of(entry: u32) -> Vertex {
    entry >> (2 * FIELD_BITS)
}

#[derive(Clone)]
pub(super) struct AccessNodes {
    /// For each *line*, which crosses a floor in a slant's direction, and each slant, where the
    /// entries of its lists begin. The first is always 0, an empty list.
    pub lines: Vec<[u32; 4]>,
    /// For each position, 16 bits for each slant: where it starts to read, from its line's beginning.
    pub starts: Vec<u64>,
    pub entries: Vec<u32>,
}

/// The number of the line through a position in a slant's direction.
#[inline(always)]
fn line(shape: &Shape, pos: Pos, slant: &Slant) -> usize {
    let (dx, dy) = SQUARE_DIRS[slant.dir];
    let across = pos.x - dx * dy * pos.y + if dx == dy { shape.height } else { 0 };
    (pos.z * (shape.width + shape.height) + across) as usize
}

pub(super) fn line_count(shape: &Shape) -> usize {
    (shape.floors * (shape.width + shape.height)) as usize
}

impl AccessNodes {
    /// `jumps` has the first jump point of every scan. None if a line has too many entries.
    pub async fn new(
        parts: &Parts<'_>,
        jumps: &[[Vertex; 4]],
        pace: &Pace,
    ) -> Result<Option<Self>> {
        let (shape, mut headroom) = (parts.plain.shape, Headroom::default());
        reserve(8 * shape.len() + 16 * line_count(&shape))?;
        let (lines, starts) = (vec![[0; 4]; line_count(&shape)], vec![0; shape.len()]);
        let mut writer = Writer {
            nodes: Self { lines, starts, entries: vec![0] },
            parts,
            jumps,
            list: Vec::new(),
        };
        for (index, slant) in parts.plain.slants().iter().enumerate() {
            for first in line_starts(shape, slant) {
                let Some(work) = writer.write_line(first, index) else { return Ok(None) };
                headroom.follow(4 * writer.nodes.entries.len())?;
                pace.spend(work).await;
            }
        }
        writer.nodes.entries.shrink_to_fit();
        Ok(Some(writer.nodes))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.lines[..])
            + size_of_val(&self.starts[..])
            + size_of_val(&self.entries[..])
    }

    /// Where each of a position's lists starts in `entries`.
    #[inline(always)]
    pub fn lists(&self, plain: &Plain, pos: Pos) -> [u32; 4] {
        let (starts, mut lists) = (self.starts[plain.shape.cell(pos) as usize], [0; 4]);
        for (index, (list, slant)) in lists.iter_mut().zip(plain.slants()).enumerate() {
            let offset = u32::from((starts >> (16 * index)) as u16);
            *list = self.lines[line(&plain.shape, pos, slant)][index].saturating_add(offset);
        }
        lists
    }

    /// Puts the access nodes of those lists in `found`.
    #[inline(always)]
    pub fn gather(&self, lists: [u32; 4], found: &mut Vec<Vertex>) {
        found.clear();
        for start in lists {
            let (list, mut read) = (self.entries.get(start as usize..).unwrap_or_default(), 0);
            while let Some(&entry) = list.get(read as usize).filter(|&&entry| entry != 0) {
                found.push(vertex_of(entry));
                let shadowed = entry & FIELD <= u32::min(read, UNSHADOWED - 1);
                found.truncate(found.len() - usize::from(shadowed));
                read += 1 + (entry >> FIELD_BITS & FIELD);
            }
        }
    }
}

/// The positions at which the lines of a slant enter their floors.
fn line_starts(shape: Shape, slant: &Slant) -> impl Iterator<Item = Pos> + use<> {
    let (dx, dy) = SQUARE_DIRS[slant.dir];
    let (left, top) =
        (if dx < 0 { shape.width - 1 } else { 0 }, if dy < 0 { shape.height - 1 } else { 0 });
    let count = shape.width + if dx == 0 { 0 } else { shape.height - 1 };
    (0..shape.floors * count).map(move |index| {
        let (z, along) = (index / count, index % count);
        let down = along + 1 - shape.width;
        if down > 0 { Pos::new(left, top + dy * down) } else { Pos::new(along, top) }.on_floor(z)
    })
}

struct Writer<'a> {
    nodes: AccessNodes,
    parts: &'a Parts<'a>,
    jumps: &'a [[Vertex; 4]],
    /// The list in hand: each vertex, and the position whose scan found it.
    list: Vec<(Vertex, Pos)>,
}

impl Writer<'_> {
    /// Writes the lists of one line, and returns the work that it took.
    fn write_line(&mut self, mut pos: Pos, index: usize) -> Option<usize> {
        let (plain, numbers) = (self.parts.plain, &self.parts.vertices.numbers);
        let (slant, shape) = (&plain.slants()[index], &plain.shape);
        let (base, mut cells) = (self.nodes.entries.len() - 1, 0);
        self.nodes.lines[line(shape, pos, slant)][index] = u32::try_from(base).ok()?;
        while shape.contains(pos) {
            let cell: Cell = shape.cell(pos);
            let (vertex, arrives) = (numbers[cell as usize], plain.has(cell, slant.dir ^ 1));
            let mut start = base;
            if vertex != NONE {
                // Whatever lies further along is reached through the vertex, so it ends the list.
                if index == 0 {
                    start = self.nodes.entries.len();
                }
                if index == 0 || arrives {
                    self.add(vertex, pos);
                }
            } else if plain.exits[cell as usize] != 0 {
                let [first, second] = slant.branches.map(|dir| self.jumps[cell as usize][dir]);
                // A position's own first scan is left to the slant that has that branch second.
                if arrives {
                    self.add(first, pos);
                }
                start = self.nodes.entries.len();
                self.add(second, pos);
            }
            self.nodes.starts[cell as usize] |=
                u64::from(u16::try_from(start - base).ok()?) << (16 * index);
            if vertex != NONE || plain.exits[cell as usize] != 0 && !plain.has(cell, slant.dir) {
                self.end_list();
            }
            let (dx, dy) = SQUARE_DIRS[slant.dir];
            (pos, cells) = (pos.moved(dx, dy), cells + 1);
        }
        Some(15 * cells + 40 * (self.nodes.entries.len() - base))
    }

    /// Fills in the skips of the list in hand, and ends it.
    fn end_list(&mut self) {
        let first = self.nodes.entries.len() - self.list.len();
        let list = &mut self.nodes.entries[first..];
        for index in 0..list.len() {
            let later = list[index + 1..].iter().zip(1..UNSHADOWED);
            let skip = later.take_while(|&(entry, distance)| entry & FIELD <= distance).count();
            list[index] |= (skip as u32) << FIELD_BITS;
        }
        self.nodes.entries.push(0);
        self.list.clear();
    }

    fn add(&mut self, vertex: Vertex, from: Pos) {
        if vertex == NONE {
            return;
        }
        let Parts { plain, vertices, legs, .. } = self.parts;
        let (cost, to) = (|a, b| plain.legs.cost(a, b), vertices.positions[vertex as usize]);
        let shadows = |&(other, from): &(Vertex, Pos)| {
            let via = vertices.positions[other as usize];
            cost(from, via) + cost(via, to) == cost(from, to)
                && (legs[other as usize].binary_search(&vertex).is_ok() || plain.is_leg(via, to))
        };
        let back = self.list.iter().rev().take(UNSHADOWED as usize - 1).position(shadows);
        self.nodes
            .entries
            .push(vertex << (2 * FIELD_BITS) | back.map_or(UNSHADOWED, |back| back as u32 + 1));
        self.list.push((vertex, from));
    }
}
