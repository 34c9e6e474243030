//! The prepared index for a body of no size: the tangent graph of the corners, searched by A* with
//! landmarks (Goldberg and Harrelson, 2005).

use rustc_hash::FxHashMap;

use super::frame::{Corner, Frame, Vector};
use super::search::{OpenList, START, Trip};
use super::sweep::bends_to_level;

pub(super) const LANDMARKS: usize = 16;

/// Two corners are joined if the line between them touches both and no other, and enters no obstacle.
#[derive(Clone)]
pub(crate) struct Graph {
    pub(super) frame: Frame,
    pub(super) corners: Vec<Corner>,
    pub(super) numbers: FxHashMap<Corner, u32>,
    /// Where each corner's two fans start among the edges: first the one beside its obstacle's level
    /// side, then the one beside its upright side. A fan's edges turn further and further from it.
    pub(super) fans: Vec<u32>,
    pub(super) edges: Vec<u32>,
    /// Each corner's component.
    pub(super) components: Vec<u32>,
    /// Each corner's distance from each of its component's landmarks.
    pub(super) distances: Vec<[f32; LANDMARKS]>,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    length: f64,
    /// No line from here to the goal is shorter.
    rest: f64,
    parent: u32,
    /// The search that these belong to.
    round: u32,
    sees_goal: bool,
}

/// The working memory of a search over a graph.
#[derive(Clone, Default)]
pub(super) struct GraphSearch {
    visits: Vec<Visit>,
    round: u32,
    open: OpenList,
}

/// What the landmarks know of one goal.
struct Bounds {
    /// The least, over the corners that see the goal, of a landmark's distance plus the last piece.
    beyond: [f32; LANDMARKS],
    /// The greatest of a landmark's distance less the last piece.
    short_of: [f32; LANDMARKS],
}

/// More than rounding to `f32` can add to a distance, as a share of it.
const ROUNDING: f32 = 4e-7;

impl Bounds {
    #[inline]
    fn at(&self, distances: &[f32; LANDMARKS]) -> f64 {
        let larger = |a: f32, b: f32| if a > b { a } else { b };
        let mut most = [0.0; 4];
        for (index, &distance) in distances.iter().enumerate() {
            let (nearer, further) =
                (self.beyond[index] - distance, distance * (1.0 - ROUNDING) - self.short_of[index]);
            most[index % 4] = larger(most[index % 4], larger(nearer, further));
        }
        larger(larger(most[0], most[1]), larger(most[2], most[3])).into()
    }
}

impl Graph {
    pub fn bytes(&self) -> usize {
        let numbers = self.numbers.capacity() * (size_of::<(Corner, u32)>() + 1);
        let lists = size_of_val(&self.fans[..])
            + size_of_val(&self.edges[..])
            + size_of_val(&self.components[..]);
        numbers + lists + size_of_val(&self.corners[..]) + size_of_val(&self.distances[..])
    }

    #[inline]
    pub(super) fn at(&self, number: u32) -> Vector {
        self.frame.at(self.corners[number as usize])
    }

    /// The corners that so many fans, from this one, lead to.
    #[inline]
    pub(super) fn fanned(&self, fan: usize, count: usize) -> &[u32] {
        &self.edges[self.fans[fan] as usize..self.fans[fan + count] as usize]
    }
}

/// How far a way turns from the level side of an obstacle, or from its upright side, from 0 to 1.
#[inline]
pub(super) fn turn_from_wall(way: Vector, level: bool) -> f64 {
    let (x, y) = (way.x.abs() as f64, way.y.abs() as f64);
    (if level { y } else { x }) / (x + y)
}

impl GraphSearch {
    /// The corners of a shortest line, from the last to the first.
    pub fn run(&mut self, graph: &Graph, trip: &Trip) -> Option<Vec<Corner>> {
        self.round = self.round.wrapping_add(1);
        if self.visits.len() < graph.corners.len() || self.round == 0 {
            (self.visits, self.round) = (vec![Visit::default(); graph.corners.len()], 1);
        }
        self.open.clear();
        let mut bounds =
            Bounds { beyond: [f32::INFINITY; LANDMARKS], short_of: [f32::MIN; LANDMARKS] };
        let mut components = Vec::new();
        for number in trip.last.iter().map(|corner| graph.numbers[corner]) {
            let rest = graph.at(number).to(trip.goal).length();
            let (length, round) = (f64::INFINITY, self.round);
            self.visits[number as usize] =
                Visit { length, rest, parent: START, round, sees_goal: true };
            for (index, &distance) in graph.distances[number as usize].iter().enumerate() {
                let (beyond, short_of) = (&mut bounds.beyond[index], &mut bounds.short_of[index]);
                *beyond = beyond.min((distance + rest as f32) * (1.0 - ROUNDING));
                *short_of = short_of.max(distance - rest as f32 * (1.0 - ROUNDING));
            }
            if !components.contains(&graph.components[number as usize]) {
                components.push(graph.components[number as usize]);
            }
        }
        let reach = |search: &mut Self, number: u32, length: f64, parent: u32| {
            let visit = &mut search.visits[number as usize];
            if visit.round != search.round {
                let straight = graph.at(number).to(trip.goal).length();
                let rest = straight.max(bounds.at(&graph.distances[number as usize]));
                *visit = Visit {
                    length: f64::INFINITY,
                    rest,
                    parent,
                    round: search.round,
                    sees_goal: false,
                };
            }
            if length < visit.length {
                (visit.length, visit.parent) = (length, parent);
                search.open.push(length + visit.rest, number);
            }
        };
        for number in trip.first.iter().map(|corner| graph.numbers[corner]) {
            if components.contains(&graph.components[number as usize]) {
                reach(self, number, trip.start.to(graph.at(number)).length(), START);
            }
        }
        while let Some((least, number)) =
            self.open.pop().filter(|&(least, _)| least <= trip.max_length)
        {
            let Visit { length, rest, parent, sees_goal, .. } = self.visits[number as usize];
            if sees_goal {
                let back = |&number: &u32| {
                    Some(self.visits[number as usize].parent).filter(|&parent| parent != START)
                };
                return Some(
                    std::iter::successors(Some(number), back)
                        .map(|number| graph.corners[number as usize])
                        .collect(),
                );
            }
            if least > length + rest {
                continue;
            }
            let at = graph.at(number);
            let came = if parent == START { trip.start } else { graph.at(parent) }.to(at);
            let level = bends_to_level(graph.corners[number as usize], came);
            // An edge that is not quite taut does no harm, so this need not be exact.
            let widest = turn_from_wall(came, level) + 1e-12;
            for &next in graph.fanned(2 * number as usize + usize::from(!level), 1) {
                let way = at.to(graph.at(next));
                if turn_from_wall(way, level) > widest {
                    break;
                }
                reach(self, next, length + way.length(), number);
            }
        }
        None
    }
}
