//! The cells that a plan's units can get to, numbered densely, and each profile's steps among them.

use rustc_hash::FxHashMap;

use crate::cells::shape::{Cell, Shape};
use crate::crowd::NONE;
use crate::crowd::diagonal::{crossings, heading, is_diagonal};
use crate::memory;
use crate::profile::steps::Steps;
use crate::types::error::Result;

pub(super) type Vertex = u32;

/// The steps to a goal from a vertex with no way there.
pub(super) const FAR: u16 = u16::MAX;

pub(super) struct Vertices {
    pub cells: Vec<Cell>,
    /// Each cell's vertex, plus one.
    numbers: Vec<u32>,
}

impl Vertices {
    /// Everything that can be reached from each profile's starts by its steps.
    pub fn new(shape: &Shape, profiles: &[(Steps, Vec<Cell>)]) -> Result<Self> {
        memory::reserve(shape.len().saturating_mul(8), "a plan on this map")?;
        let (mut numbers, mut stack) = (vec![0; shape.len()], Vec::new());
        for (mark, (steps, starts)) in (1..).zip(profiles) {
            let mut visit = |cell: Cell, stack: &mut Vec<Cell>| {
                if std::mem::replace(&mut numbers[cell as usize], mark) != mark {
                    stack.push(cell);
                }
            };
            starts.iter().for_each(|&start| visit(start, &mut stack));
            while let Some(cell) = stack.pop() {
                steps.each(cell, |to, _, _| visit(to, &mut stack));
            }
        }
        // Down each column of a band of four rows, so that neighbours mostly share a cache line.
        let (width, mut cells) = (shape.width as usize, Vec::new());
        for (band, rows) in numbers.chunks_mut(4 * width).enumerate() {
            for x in 0..width {
                for within in (x..rows.len()).step_by(width) {
                    if rows[within] != 0 {
                        cells.push((band * 4 * width + within) as Cell);
                        rows[within] = cells.len() as u32;
                    }
                }
            }
        }
        Ok(Self { cells, numbers })
    }

    #[inline]
    pub fn of(&self, cell: Cell) -> Option<Vertex> {
        self.numbers[cell as usize].checked_sub(1)
    }
}

/// One profile's steps, without their costs: a plan counts ticks.
pub(super) struct Graph {
    /// Where each vertex's edges start in `heads`, which holds the vertices that they lead to.
    firsts: Vec<u32>,
    heads: Vec<Vertex>,

    /// For each edge, the ends of the diagonal that it crosses, if any. Empty if none does.
    corners: Vec<[Vertex; 2]>,
    /// For each vertex, where those with an edge to it lie from it, in `fours` lists filled up with 0.
    /// They are small, so that a search over the whole graph stays in the cache.
    tails: Vec<[i16; 4]>,
    fours: usize,
    /// Those that lie too far for that or are too many, by the vertex that they lead to.
    far_tails: FxHashMap<Vertex, Vec<Vertex>>,
    has_far_tails: Vec<bool>,
}

impl Graph {
    pub fn new(steps: Steps, vertices: &Vertices) -> Result<Self> {
        let (shape, count) = (&steps.board.shape, vertices.cells.len());
        memory::reserve(count.saturating_mul(32 * steps.board.dirs), "a plan on this map")?;
        let (mut firsts, mut heads, mut corners) = (vec![0], Vec::new(), Vec::new());
        let fours = steps.board.dirs.div_ceil(4);
        let (mut tails, mut has_far_tails) = (vec![[0; 4]; fours * count], vec![false; count]);
        let mut far_tails = FxHashMap::<_, Vec<_>>::default();
        for (vertex, &cell) in (0..).zip(&vertices.cells) {
            let first = heads.len();
            steps.each(cell, |to, _, dir| {
                let new = |&head: &Vertex| {
                    head != vertex
                        && (dir < 8 || !heads[first..].iter().take(16).any(|&had| had == head))
                };
                let Some(head) = vertices.of(to).filter(new) else { return };
                let dir = heading(shape, cell, to, dir);
                if is_diagonal(shape, dir) {
                    let corner = |(side, _)| vertices.of(shape.neighbor(cell, side)?);
                    if let [Some(a), Some(b)] = crossings(dir).map(corner) {
                        corners.resize(heads.len(), [NONE; 2]);
                        corners.push([a, b]);
                    }
                }
                heads.push(head);
            });
            firsts.push(heads.len() as u32);
            let mut room = tails[fours * vertex as usize..][..fours].as_flattened_mut().iter_mut();
            steps.each_back(cell, |from, _, _| {
                let Some(tail) = vertices.of(from) else { return };
                let offset = i16::try_from(tail.wrapping_sub(vertex) as i32).ok();
                if let Some((offset, slot)) = offset.and_then(|offset| Some((offset, room.next()?)))
                {
                    *slot = offset;
                } else {
                    far_tails.entry(vertex).or_default().push(tail);
                    has_far_tails[vertex as usize] = true;
                }
            });
        }
        Ok(Self { firsts, heads, corners, tails, fours, far_tails, has_far_tails })
    }

    #[inline(always)]
    pub fn edges(&self, from: Vertex) -> std::ops::Range<usize> {
        self.firsts[from as usize] as usize..self.firsts[from as usize + 1] as usize
    }

    #[inline(always)]
    pub fn head(&self, edge: usize) -> Vertex {
        self.heads[edge]
    }

    #[inline(always)]
    pub fn neighbors(&self, from: Vertex) -> &[Vertex] {
        &self.heads[self.edges(from)]
    }

    #[inline(always)]
    pub fn corners(&self, edge: usize) -> Option<[Vertex; 2]> {
        self.corners.get(edge).copied().filter(|corners| corners[0] != NONE)
    }

    /// Fills in the fewest steps from each vertex to a goal, and says whether all fit. `steps` must
    /// start as [`FAR`], and `queue` have room for every vertex.
    pub fn measure(&self, goal: Vertex, steps: &mut [u16], queue: &mut [Vertex]) -> bool {
        (steps[goal as usize], queue[0]) = (0, goal);
        let (mut next, mut end, any_far) = (0, 1, !self.far_tails.is_empty());
        for distance in 1..FAR {
            let level = end;
            for place in next..level {
                let vertex = queue[place];
                let mut reach = |tail: Vertex| {
                    if steps[tail as usize] == FAR {
                        (steps[tail as usize], queue[end]) = (distance, tail);
                        end += 1;
                    }
                };
                let first = self.fours * vertex as usize;
                for offset in self.tails[first] {
                    reach(vertex.wrapping_add_signed(offset.into()));
                }
                if self.fours > 1 {
                    for offset in self.tails[first + 1] {
                        reach(vertex.wrapping_add_signed(offset.into()));
                    }
                }
                if any_far && self.has_far_tails[vertex as usize] {
                    self.far_tails[&vertex].iter().copied().for_each(reach);
                }
            }
            if end == level {
                return true;
            }
            next = level;
        }
        false
    }
}
