//! When each vertex is occupied under a plan, and by whom.

use super::graph::Vertex;
use crate::crowd::NONE;

pub(super) const FOREVER: u32 = u32::MAX;

/// An agent's stay on a vertex, from one tick up to but not including another.
#[derive(Clone, Copy)]
pub(super) struct Stay {
    pub from: u32,
    pub until: u32,
    pub agent: u32,
    /// The last search that came to the gap before this stay, and its earliest tick there.
    pub search: u32,
    pub earliest: u32,
}

impl Stay {
    const fn new(from: u32, until: u32, agent: u32) -> Self {
        Self { from, until, agent, search: 0, earliest: 0 }
    }
}

pub(super) struct Timetable {
    /// Each vertex's stays in order. The last is nobody's and never begins, so every gap has a stay
    /// after it. Empty until the vertex is first used.
    stays: Vec<Vec<Stay>>,
}

impl Timetable {
    pub fn new(vertices: usize) -> Self {
        Self { stays: vec![Vec::new(); vertices] }
    }

    #[inline(always)]
    pub fn stays(&self, vertex: Vertex) -> &[Stay] {
        &self.stays[vertex as usize]
    }

    #[inline(always)]
    pub fn stays_mut(&mut self, vertex: Vertex) -> &mut Vec<Stay> {
        let stays = &mut self.stays[vertex as usize];
        if stays.is_empty() {
            stays.push(Stay::new(FOREVER, FOREVER, NONE));
        }
        stays
    }

    #[inline]
    pub fn agent_at(&self, vertex: Vertex, tick: u32) -> Option<u32> {
        let stays = self.stays(vertex);
        let stay = stays.get(stays.partition_point(|stay| stay.until <= tick))?;
        (stay.from <= tick).then_some(stay.agent)
    }

    pub fn add(&mut self, agent: u32, walk: &[Vertex]) {
        each_stay(walk, |vertex, from, until| {
            let stays = self.stays_mut(vertex);
            stays.insert(
                stays.partition_point(|stay| stay.from < from),
                Stay::new(from, until, agent),
            );
        });
    }

    pub fn remove(&mut self, walk: &[Vertex]) {
        each_stay(walk, |vertex, from, _| {
            let stays = &mut self.stays[vertex as usize];
            stays.remove(stays.partition_point(|stay| stay.from < from));
        });
    }
}

fn each_stay(walk: &[Vertex], mut visit: impl FnMut(Vertex, u32, u32)) {
    let mut from = 0;
    for run in walk.chunk_by(|a, b| a == b) {
        let until = from + run.len() as u32;
        visit(run[0], from, if until as usize == walk.len() { FOREVER } else { until });
        from = until;
    }
}
