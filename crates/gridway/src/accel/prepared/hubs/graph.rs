//! The subgoal graph (Uras, Koenig and Hernández, 2013). Its vertices are the jump points of the
//! plain ground and the ends of the needed irregular steps. Its edges are those steps, and the legs
//! that lead from one vertex to another without meeting a third.
//!
//! Invariant: the graph's distance between two vertices that are in no patch is their distance on
//! the board, and each leg can be walked with its slant first or last.

use super::plain::Plain;
use crate::accel::prepared::pace::{Headroom, Pace, reserve};
use crate::cells::shape::Cell;
use crate::profile::board::Passage;
use crate::sorting::SortSmall;
use crate::types::error::Result;
use crate::types::pos::Pos;

/// A vertex's number. They start at 1.
pub(super) type Vertex = u32;
pub(super) const NONE: Vertex = 0;

/// The vertices, before any edges.
pub(super) struct Vertices {
    /// Each position's vertex, if it is one.
    pub numbers: Vec<Vertex>,
    /// Each vertex's position, after one that stands for [`NONE`].
    pub positions: Vec<Pos>,
    /// For each vertex, a bit for each direction of arrival after which a path may leave its leg.
    pub turns: Vec<u8>,
    /// How many obstacles stand free in the plain ground.
    pub holes: usize,
}

impl Vertices {
    /// None if there would be more than `most`.
    pub async fn new(
        plain: &Plain,
        needed: &[Passage],
        most: usize,
        pace: &Pace,
    ) -> Result<Option<Self>> {
        let count = plain.exits.len();
        reserve(4 * count + 32 * most.min(count))?;
        let (mut numbers, mut positions, mut turns) =
            (vec![NONE; count], vec![Pos::new(0, 0)], vec![0]);
        // The ends of irregular steps are marked now, and numbered in their turn.
        for step in needed {
            (numbers[step.near as usize], numbers[step.far as usize]) = (1, 1);
        }
        let mut euler = 0;
        pace.pass(count, 10, |cells| {
            for cell in cells {
                let number = &mut numbers[cell as usize];
                let arrivals = if *number == NONE { plain.forced_turns(cell) } else { u8::MAX };
                if arrivals != 0 && positions.len() <= most {
                    *number = positions.len() as Vertex;
                    positions.push(plain.shape.pos(cell));
                    turns.push(arrivals);
                }
                euler += plain.euler_term(cell);
            }
        })
        .await;
        let holes = (1 - euler).max(0) as usize;
        Ok((positions.len() <= most).then_some(Self { numbers, positions, turns, holes }))
    }

    /// Fills in, for each position and straight direction, the first vertex along plain steps at
    /// which a scan `stops(vertex, dir)`.
    pub async fn scan(
        &self,
        plain: &Plain,
        firsts: &mut [[Vertex; 4]],
        stops: &(dyn Fn(Vertex, usize) -> bool + Sync),
        pace: &Pace,
    ) {
        let last = firsts.len() as Cell - 1;
        // Going down the cells settles the scans that run up them, and the other way round.
        for (dirs, backward) in [([0, 2], true), ([1, 3], false)] {
            pace.pass(firsts.len(), 5, |cells| {
                for cell in cells.map(|cell| if backward { last - cell } else { cell }) {
                    for dir in dirs {
                        let Some(next) = plain.step(cell, dir) else { continue };
                        let vertex = self.numbers[next as usize];
                        let stop = vertex != NONE && stops(vertex, dir);
                        firsts[cell as usize][dir] =
                            if stop { vertex } else { firsts[next as usize][dir] };
                    }
                }
            })
            .await;
        }
    }

    /// For each vertex, those that a leg joins to it, sorted. None if they number more than `most`.
    pub async fn legs(
        &self,
        plain: &Plain,
        firsts: &[[Vertex; 4]],
        most: usize,
        pace: &Pace,
    ) -> Result<Option<Vec<Vec<Vertex>>>> {
        let (mut seen, mut found) = (vec![Vec::new()], Vec::new());
        let (mut total, mut headroom) = (0, Headroom::default());
        for &from in &self.positions[1..] {
            self.list_seen(plain, firsts, plain.shape.cell(from), &mut found);
            pace.spend(200 + 15 * found.len()).await;
            found.retain(|&vertex| vertex != NONE);
            found.sort_small();
            found.dedup();
            total += found.len();
            if total > 8 * most {
                return Ok(None);
            }
            headroom.follow(4 * total + 48 * seen.len())?;
            seen.push(found.clone());
        }
        // A leg that is needed is found from both ends; one found from only one passes a vertex.
        total = 0;
        for from in 0..seen.len() {
            let mut own = std::mem::take(&mut seen[from]);
            pace.spend(30 + 30 * own.len()).await;
            own.retain(|&to| seen[to as usize].binary_search(&(from as Vertex)).is_ok());
            total += own.len();
            seen[from] = own;
        }
        Ok((total <= most).then_some(seen))
    }

    /// The vertices at which the legs from a position end, with repeats and [`NONE`] among them.
    fn list_seen(
        &self,
        plain: &Plain,
        firsts: &[[Vertex; 4]],
        from: Cell,
        found: &mut Vec<Vertex>,
    ) {
        found.clear();
        found.extend(firsts[from as usize]);
        for slant in plain.slants() {
            let mut cell = from;
            while let Some(next) = plain.step(cell, slant.dir) {
                cell = next;
                if self.numbers[cell as usize] != NONE {
                    found.push(self.numbers[cell as usize]);
                    break;
                }
                found.extend(slant.branches.map(|dir| firsts[cell as usize][dir]));
            }
        }
    }
}

/// An edge as seen from one end: its length, the other end, and whether it is an irregular step.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Edge(u64);

impl Edge {
    pub const VERTEX_BITS: u32 = 22;
    /// No edge, and no label's entry, is as long.
    pub const TOO_LONG: u64 = 1 << 40;

    fn new(to: Vertex, length: u64, irregular: bool) -> Self {
        let length = length.min(Self::TOO_LONG);
        Self((length << Self::VERTEX_BITS | u64::from(to)) << 1 | u64::from(irregular))
    }

    #[inline(always)]
    pub fn to(self) -> Vertex {
        (self.0 >> 1) as Vertex & ((1 << Self::VERTEX_BITS) - 1)
    }

    #[inline(always)]
    pub fn length(self) -> u64 {
        self.0 >> (Self::VERTEX_BITS + 1)
    }

    #[inline(always)]
    pub fn is_irregular(self) -> bool {
        self.0 & 1 == 1
    }
}

/// For each vertex, the edges that leave it, or for each the edges that enter it.
pub(super) type Edges = Vec<Vec<Edge>>;

pub(super) struct Graph {
    pub cells: Vec<Cell>,
    /// The edges that enter each vertex, then those that leave it unless they are the same.
    pub sides: Vec<Edges>,
}

/// What a graph is made of.
pub(super) struct Parts<'a> {
    pub plain: &'a Plain,
    pub vertices: &'a Vertices,
    pub legs: &'a [Vec<Vertex>],
    pub needed: &'a [Passage],
}

impl Graph {
    /// With lengths counted in `unit`s, of which every cost is a multiple.
    pub async fn new(parts: &Parts<'_>, unit: u64, pace: &Pace) -> Result<Self> {
        let Parts { plain, vertices: Vertices { numbers, positions, .. }, legs, needed } = *parts;
        let edges = legs.iter().map(Vec::len).sum::<usize>() + 2 * needed.len();
        reserve(2 * (8 * edges + 64 * legs.len()))?;
        let mut sides = vec![vec![Vec::new(); legs.len()]; 2];
        pace.pass(needed.len(), 80, |steps| {
            for step in steps.map(|index| needed[index as usize]) {
                let (from, to) = (numbers[step.near as usize], numbers[step.far as usize]);
                sides[0][to as usize].push(Edge::new(from, step.cost / unit, true));
                sides[1][from as usize].push(Edge::new(to, step.cost / unit, true));
            }
        })
        .await;
        let mut symmetric = true;
        for (vertex, others) in legs.iter().enumerate() {
            sides.iter_mut().for_each(|side| side[vertex].sort_small());
            symmetric &= sides[0][vertex] == sides[1][vertex];
            let leg = |&to: &Vertex| {
                let cost = plain.legs.cost(positions[vertex], positions[to as usize]);
                Edge::new(to, cost / unit, false)
            };
            sides.iter_mut().for_each(|side| side[vertex].extend(others.iter().map(leg)));
            pace.spend(100 + 12 * others.len()).await;
        }
        sides.truncate(if symmetric { 1 } else { 2 });
        Ok(Self { cells: positions.iter().map(|&pos| plain.shape.cell(pos)).collect(), sides })
    }
}
