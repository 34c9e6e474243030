//! The tree of one turn's moves, from which a range reads its cells and their paths.

use rustc_hash::FxHashSet;

use super::crossings::{self, Crossing};
use super::path::Path;
use super::previews::Previews;
use crate::cells::shape::{Cell, Shape};
use crate::profile::pose::Poses;
use crate::search::astar::STAY;
use crate::search::scene::Scene;
use crate::search::spaces::turns::{Departure, TurnSearch};
use crate::search::trail::Trail;
use crate::search::turn::Arrival;
use crate::types::choices::{Facing, StepKind, Ties};
use crate::types::status::Status;

#[derive(Clone)]
pub(super) struct Arrivals {
    /// The start first, with those that the unit only passes through.
    pub all: Vec<Arrival>,
    /// The cheapest at each position where it can stop, cheapest first; none if that is all of them.
    stops: Option<Vec<u32>>,
    /// By the arrivals that they lead to.
    crossings: Vec<Crossing>,
    previews: Option<Previews>,
    /// At the start.
    pub facing: Option<Facing>,
}

impl Arrivals {
    /// For a unit whose steps all cost something, and depend on its position alone. `least` looks
    /// up the cost of an arrival.
    #[inline]
    pub fn by_positions(
        departure: Departure,
        ties: Option<Ties>,
        all: Vec<Arrival>,
        least: &dyn Fn(Cell) -> Option<u64>,
    ) -> Self {
        let scene = departure.scene;
        let free = (0..).zip(&all).filter(|(_, arrival)| !scene.holds_ally(arrival.cell));
        let stops = (!scene.overlay.allies.cells().is_empty())
            .then(|| free.map(|(index, _)| index).collect());
        let crossings = crossings_of(scene, &all, |_, from, to| {
            scene.steps().cheapest(from, to).map(|step| step.1)
        });
        let previews = ties.map(|ties| Previews::new(departure, ties, &all, Some(least)));
        Self { all, stops, crossings, previews, facing: None }
    }

    /// For any unit.
    pub fn by_states(departure: Departure, ties: Option<Ties>, search: &mut TurnSearch) -> Self {
        let (scene, mut stops, mut seen) =
            (departure.scene, search.range(departure), FxHashSet::default());
        let nodes = &search.astar.nodes;
        let all: Vec<_> = nodes
            .iter()
            .map(|node| Arrival { spent: node.g, cell: node.state.cell, parent: node.parent })
            .collect();
        stops.retain(|&index| {
            seen.insert(all[index as usize].cell) && !scene.holds_ally(all[index as usize].cell)
        });
        let dir = |index: u32, _, _| {
            Some(nodes[index as usize].dir).filter(|&dir| dir != STAY).map(usize::from)
        };
        let crossings = crossings_of(scene, &all, dir);
        search.astar.release();
        let ties = ties.filter(|_| Poses::new(scene.view).count() == 1);
        let previews = ties.map(|ties| Previews::new(departure, ties, &all, None));
        Self { all, stops: Some(stops), crossings, previews, facing: None }
    }

    #[inline]
    pub fn stops(&self) -> impl ExactSizeIterator<Item = usize> + '_ {
        let count = self.stops.as_ref().map_or(self.all.len(), Vec::len);
        (0..count).map(|nth| self.stops.as_ref().map_or(nth, |stops| stops[nth] as usize))
    }

    pub fn path(&self, shape: Shape, index: usize) -> Path {
        let mut chain: Vec<usize> = self.back_from(index).collect();
        chain.reverse();
        let (mut cells, mut crossings) = (Vec::with_capacity(chain.len()), Vec::new());
        for walks in chain.chunk_by(|_, &next| self.crossing(next).is_none()) {
            let into = cells.len() as u32;
            crossings.extend(
                self.crossing(walks[0]).map(|crossing| Crossing { into, ..crossing.clone() }),
            );
            match &self.previews {
                Some(previews) => {
                    let prints = previews.reshaped(&shape, &self.all, walks);
                    cells.extend(prints.iter().map(|print| (print.cell, print.cost)));
                }
                None => cells.extend(
                    walks.iter().map(|&index| (self.all[index].cell, self.all[index].spent)),
                ),
            }
        }
        let mut path = Path::new(shape, Status::Found, Trail::new(&shape, cells.iter().copied()));
        (path.crossings, path.facing) = (crossings, self.facing);
        path
    }

    /// The direction of the last walk on the way to an arrival.
    pub fn facing(&self, shape: &Shape, index: usize) -> Option<Facing> {
        if self.previews.is_some() {
            return self.path(*shape, index).facing();
        }
        let walked = |&index: &usize| {
            self.crossing(index).is_none_or(|crossing| crossing.kind == StepKind::Walk)
        };
        let last = self.all[self.back_from(index).find(walked)?];
        let Some(parent) = self.all.get(last.parent as usize) else { return self.facing };
        crossings::steps(shape, &[shape.name(parent.cell), shape.name(last.cell)], &[], None)[0]
            .facing
    }

    fn back_from(&self, index: usize) -> impl Iterator<Item = usize> {
        let parent = |&index: &usize| {
            Some(self.all[index].parent as usize).filter(|&parent| parent < self.all.len())
        };
        std::iter::successors(Some(index), parent)
    }

    fn crossing(&self, index: usize) -> Option<&Crossing> {
        let found = self.crossings.binary_search_by_key(&index, |crossing| crossing.into as usize);
        Some(&self.crossings[found.ok()?])
    }
}

/// The crossings on the steps to the arrivals, whose directions `dir(index, from, to)` gives.
#[inline]
fn crossings_of(
    scene: &Scene,
    all: &[Arrival],
    dir: impl Fn(u32, u32, u32) -> Option<usize>,
) -> Vec<Crossing> {
    let view = scene.view;
    let crossing = |(into, arrival): (u32, &Arrival)| {
        let from = all.get(arrival.parent as usize)?.cell;
        if !view.board.words[from as usize].is_irregular() && view.paid_fences.is_empty() {
            return None;
        }
        Some(Crossing {
            into,
            ..Crossing::of(scene, from, arrival.cell, dir(into, from, arrival.cell)?)?
        })
    };
    if crossings::are_possible(view) {
        (0..).zip(all).filter_map(crossing).collect()
    } else {
        Vec::new()
    }
}
