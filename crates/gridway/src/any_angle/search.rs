//! A* over the corners that a taut line can bend round, each found only when the search gets near.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::frame::{Corner, Vector};
use super::space::Space;
use super::sweep::Sweeper;

/// A question whose ends do not see each other.
pub(super) struct Trip<'a> {
    pub start: Vector,
    pub goal: Vector,
    /// The corners that a line from the start can first bend round, and a line to the goal last.
    pub first: &'a [Corner],
    pub last: &'a [Corner],
    pub max_length: f64,
}

/// The parent of a corner that is reached straight from the start.
pub(super) const START: u32 = u32::MAX;

/// Nodes by the least length that a line through them could have.
#[derive(Clone, Default)]
pub(super) struct OpenList(BinaryHeap<Reverse<(u64, u32)>>);

impl OpenList {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Numbers that are not negative sort as their bits do.
    #[inline]
    pub fn push(&mut self, key: f64, node: u32) {
        self.0.push(Reverse((key.to_bits(), node)));
    }

    #[inline]
    pub fn pop(&mut self) -> Option<(f64, u32)> {
        self.0.pop().map(|Reverse((key, node))| (f64::from_bits(key), node))
    }
}

#[derive(Clone, Copy)]
struct Node {
    corner: Corner,
    length: f64,
    parent: u32,
    sees_goal: bool,
    closed: bool,
}

#[derive(Clone, Default)]
pub(super) struct Search {
    nodes: Vec<Node>,
    numbers: FxHashMap<Corner, u32>,
    open: OpenList,
}

impl Search {
    /// The corners of a shortest line, from the last to the first.
    ///
    /// Only the shortest way to a corner is kept. If the line cannot go on taut from that one, then
    /// something shorter misses the corner altogether.
    pub fn run(
        &mut self,
        space: &mut Space,
        sweeper: &mut Sweeper,
        trip: &Trip,
    ) -> Option<Vec<Corner>> {
        let frame = space.frame;
        self.numbers.clear();
        self.numbers.shrink_to(4 * self.nodes.len().max(256));
        self.nodes.clear();
        self.open.clear();
        trip.last.iter().for_each(|&corner| self.node(corner).1.sees_goal = true);
        let reach =
            |search: &mut Self, corners: &[Corner], from: Vector, so_far: f64, parent: u32| {
                for &corner in corners {
                    let at = frame.at(corner);
                    let (length, (number, node)) =
                        (so_far + from.to(at).length(), search.node(corner));
                    if length < node.length && !node.closed {
                        (node.length, node.parent) = (length, parent);
                        search.open.push(length + at.to(trip.goal).length(), number);
                    }
                }
            };
        reach(self, trip.first, trip.start, 0.0, START);
        while let Some((_, number)) = self.open.pop().filter(|&(least, _)| least <= trip.max_length)
        {
            let node = self.nodes[number as usize];
            if node.sees_goal {
                let back = |node: &&Node| self.nodes.get(node.parent as usize);
                return Some(
                    std::iter::successors(Some(&node), back).map(|node| node.corner).collect(),
                );
            }
            if !std::mem::replace(&mut self.nodes[number as usize].closed, true) {
                let parent = self.nodes.get(node.parent as usize);
                let (from, at) = (
                    parent.map_or(trip.start, |parent| frame.at(parent.corner)),
                    frame.at(node.corner),
                );
                sweeper.onward(space, node.corner, from.to(at));
                reach(self, &sweeper.found, at, node.length, number);
            }
        }
        None
    }

    #[inline]
    fn node(&mut self, corner: Corner) -> (u32, &mut Node) {
        let number = *self.numbers.entry(corner).or_insert_with(|| {
            let length = f64::INFINITY;
            self.nodes.push(Node {
                corner,
                length,
                parent: START,
                sees_goal: false,
                closed: false,
            });
            self.nodes.len() as u32 - 1
        });
        (number, &mut self.nodes[number as usize])
    }
}
