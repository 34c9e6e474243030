//! Builds the tangent graph and its landmarks, a bounded amount of work at a time.

use rustc_hash::FxHashMap;

use super::frame::{Corner, Vector};
use super::graph::{Graph, LANDMARKS, turn_from_wall};
use super::index::{Snapshot, Tangents};
use super::search::OpenList;
use super::space::{Slots, Space};
use super::sweep::Sweeper;
use crate::sorting::SortSmall;

/// A map with more corners or edges than these goes without a graph, which would take too long to
/// build and too much memory.
const MOST_CORNERS: usize = 1 << 17;
const MOST_EDGES: usize = 1 << 22;
/// Nor has one with a corner in every so many cells, unless it has few. There a graph would take far
/// longer to build than the index for paths.
const CELLS_PER_CORNER: usize = 8;
const FEW_CORNERS: usize = 1 << 13;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// Listing the corners on the edge above this row.
    Corners(i32),
    /// Sweeping each corner's fans.
    Edges,
    /// Measuring from each component's landmark of this number. Round 0 is from any of its corners,
    /// to find the components and where their first landmarks should be.
    Round(usize),
    Done,
    GivenUp,
}

/// The work of building a [`Graph`], with a copy of what it needs.
pub(crate) struct Survey {
    stage: Stage,
    snapshot: Snapshot,
    slots: Slots,
    graph: Graph,
    sweeper: Sweeper,
    open: OpenList,
    /// Each corner's distance in this round.
    lengths: Vec<f64>,
    /// In round 0, every corner before this one has been reached.
    unreached: usize,
    component_count: usize,
}

impl Survey {
    pub const WORK_PER_MICROSECOND: usize = 150;

    pub fn new(snapshot: Snapshot) -> Self {
        let graph = Graph {
            frame: snapshot.frame,
            corners: Vec::new(),
            numbers: FxHashMap::default(),
            fans: vec![0],
            edges: Vec::new(),
            components: Vec::new(),
            distances: Vec::new(),
        };
        Self {
            stage: Stage::Corners(1),
            slots: Slots::known(&snapshot.words, snapshot.stride),
            snapshot,
            graph,
            sweeper: Sweeper::default(),
            open: OpenList::default(),
            lengths: Vec::new(),
            unreached: 0,
            component_count: 0,
        }
    }

    /// Does about this much work, where 1 is a look at one edge. Returns whether it has finished.
    pub fn advance(&mut self, mut work: usize) -> bool {
        loop {
            let done = match self.stage {
                Stage::Corners(row) => self.list_corners(row),
                Stage::Edges => self.sweep_fan(),
                Stage::Round(round) => self.measure(round),
                Stage::Done | Stage::GivenUp => return true,
            };
            work = work.saturating_sub(done);
            if work == 0 {
                return false;
            }
        }
    }

    /// How much of the work is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        match self.stage {
            Stage::Corners(_) => 0.0,
            Stage::Edges => {
                self.graph.fans.len() as f64 / (4 * self.graph.corners.len() + 2) as f64
            }
            Stage::Round(round) => 0.5 + round as f64 / (2 * LANDMARKS + 2) as f64,
            Stage::Done | Stage::GivenUp => 1.0,
        }
    }

    /// Does what is left of the work. None if the map is better off without a graph.
    pub fn finish(self) -> Option<Tangents> {
        let tangents = Tangents::unbuilt(self.snapshot.clone());
        tangents.graph.set(Some(self.into_graph()?)).ok()?;
        Some(tangents)
    }

    pub(super) fn into_graph(mut self) -> Option<Graph> {
        while !self.advance(usize::MAX) {}
        self.graph.edges.shrink_to_fit();
        self.graph.corners.shrink_to_fit();
        (self.stage == Stage::Done).then_some(self.graph)
    }

    fn list_corners(&mut self, row: i32) -> usize {
        let Graph { frame, corners, numbers, .. } = &mut self.graph;
        let (rows, before) = (self.slots.rows, corners.len());
        let mut space = Space { frame: *frame, slots: &mut self.slots, obstacles: None };
        // The odd row is blocked wherever the even one is, so corners are where it alone changes.
        let (mut odd_carry, mut even_carry) = (1, 1);
        for index in 0..=space.last_column() >> 6 {
            let (odd, even) = (space.word((row - 1) | 1, index), space.word(row & !1, index));
            let mut bits = (odd ^ (odd << 1 | odd_carry)) & !(even | even << 1 | even_carry);
            (odd_carry, even_carry) = (odd >> 63, even >> 63);
            while bits != 0 {
                let corner = Corner { column: 64 * index + bits.trailing_zeros() as i32, row };
                numbers.insert(corner, corners.len() as u32);
                corners.push(corner);
                bits &= bits - 1;
            }
        }
        let cells = rows as usize * space.last_column() as usize / 4;
        let most = (cells / CELLS_PER_CORNER).clamp(FEW_CORNERS, MOST_CORNERS);
        self.stage = match row + 1 {
            _ if corners.len() > most => Stage::GivenUp,
            next if next < rows => Stage::Corners(next),
            _ => Stage::Edges,
        };
        1 + (space.last_column() >> 6) as usize + 4 * (corners.len() - before)
    }

    fn sweep_fan(&mut self) -> usize {
        let (fan, graph) = (self.graph.fans.len() - 1, &mut self.graph);
        let Some(&corner) = graph.corners.get(fan / 2) else {
            let count = graph.corners.len();
            (graph.components, graph.distances) = (vec![0; count], vec![[0.0; LANDMARKS]; count]);
            (self.lengths, self.stage) = (vec![f64::INFINITY; count], Stage::Round(0));
            return 1 + count;
        };
        // A line that comes along one side of the obstacle can go on anywhere beside the other.
        let (inward, level) = (corner.inward(), fan % 2 == 0);
        let way = if level { Vector { x: 0, y: -inward.y } } else { Vector { x: -inward.x, y: 0 } };
        let mut space = Space { frame: graph.frame, slots: &mut self.slots, obstacles: None };
        self.sweeper.onward(&mut space, corner, way);
        let keyed = |next: &Corner| {
            let way = graph.frame.at(corner).to(graph.frame.at(*next));
            (turn_from_wall(way, level).to_bits(), graph.numbers[next])
        };
        let mut edges: Vec<(u64, u32)> = self.sweeper.found.iter().map(keyed).collect();
        edges.sort_small();
        graph.edges.extend(edges.iter().map(|edge| edge.1));
        graph.fans.push(graph.edges.len() as u32);
        // The fans so far tell early of a graph that will be several times too large.
        let expected = graph.edges.len() as u64 * 2 * graph.corners.len() as u64 / (fan as u64 + 1);
        if graph.edges.len() > MOST_EDGES
            || graph.edges.len() > MOST_EDGES / 16 && expected > 2 * MOST_EDGES as u64
        {
            self.stage = Stage::GivenUp;
        }
        50 + 30 * edges.len()
    }

    /// One step of Dijkstra's algorithm.
    fn measure(&mut self, round: usize) -> usize {
        let Some((length, number)) = self.open.pop() else { return self.seed(round) };
        if length > self.lengths[number as usize] {
            return 10;
        }
        if round == 0 {
            self.graph.components[number as usize] = self.component_count as u32 - 1;
        }
        let (at, edges) = (self.graph.at(number), self.graph.fanned(2 * number as usize, 2));
        for &next in edges {
            let known = &mut self.lengths[next as usize];
            if length < *known {
                let length = length + at.to(self.graph.at(next)).length();
                if length < *known {
                    *known = length;
                    self.open.push(length, next);
                }
            }
        }
        10 + edges.len()
    }

    /// Starts the next component or the next round. Each component's next landmark is its corner
    /// that is furthest from those that it has.
    fn seed(&mut self, round: usize) -> usize {
        if let Some(skipped) =
            self.lengths[self.unreached..].iter().position(|length| length.is_infinite())
        {
            self.unreached += skipped;
            self.component_count += 1;
            self.lengths[self.unreached] = 0.0;
            self.open.push(0.0, self.unreached as u32);
            return 1 + skipped;
        }
        self.unreached = self.lengths.len();
        let mut furthest = vec![(-1.0, 0); self.component_count];
        for (number, length) in self.lengths.iter_mut().enumerate() {
            let known = &mut self.graph.distances[number][..round.max(1)];
            known[round.max(1) - 1] = std::mem::replace(length, f64::INFINITY) as f32;
            let nearest = known.iter().copied().fold(f32::INFINITY, f32::min);
            let best = &mut furthest[self.graph.components[number] as usize];
            if nearest > best.0 {
                *best = (nearest, number);
            }
        }
        for (_, number) in furthest {
            self.lengths[number] = 0.0;
            self.open.push(0.0, number as u32);
        }
        self.stage = if round == LANDMARKS { Stage::Done } else { Stage::Round(round + 1) };
        1 + 2 * self.lengths.len()
    }
}
