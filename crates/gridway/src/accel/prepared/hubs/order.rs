//! Which vertex to make a hub next: the one on the most sampled paths that no hub covers yet
//! (Delling, Goldberg, Pajor and Werneck, 2014).

use std::collections::BinaryHeap;

use super::graph::Vertex;
use super::tree::Node;

/// A node of a sampled tree.
#[derive(Clone, Copy)]
struct Sample {
    vertex: Vertex,
    /// How far back its parent stands; 0 for a root.
    back: u32,
    size: u32,
    /// How many paths from the root through it are not covered yet.
    uncovered: u32,
}

pub(super) struct Order {
    samples: Vec<Sample>,
    /// For each vertex, its samples and the sum of their uncovered paths.
    places: Vec<Vec<u32>>,
    scores: Vec<u64>,
    /// Holds each vertex not yet taken, under a score no less than its own.
    queue: BinaryHeap<(u64, u32, Vertex)>,
    /// How many samples are uncovered.
    pub live: usize,
    /// The work done since its owner last took count.
    pub work: usize,
    stale: bool,
    taken: Vec<bool>,
}

impl Order {
    pub fn new(vertices: usize) -> Self {
        Self {
            samples: Vec::new(),
            places: vec![Vec::new(); vertices],
            scores: vec![0; vertices],
            queue: BinaryHeap::new(),
            live: 0,
            work: 0,
            stale: true,
            taken: vec![false; vertices],
        }
    }

    pub fn bytes(&self) -> usize {
        self.samples.len() * (size_of::<Sample>() + size_of::<u32>())
    }

    pub fn is_taken(&self, vertex: Vertex) -> bool {
        self.taken[vertex as usize]
    }

    /// Adds a tree of paths that no hub covers.
    pub fn sample(&mut self, tree: &[Node]) {
        for (index, &Node { vertex, parent, size, .. }) in (0..).zip(tree) {
            self.places[vertex as usize].push(self.samples.len() as u32);
            self.scores[vertex as usize] += u64::from(size);
            self.samples.push(Sample { vertex, back: index - parent, size, uncovered: size });
        }
        self.live += tree.len();
        self.work += 20 * tree.len();
        self.stale = true;
    }

    /// Takes the best vertex, and strikes out the paths that it covers.
    pub fn take(&mut self) -> Option<Vertex> {
        if std::mem::take(&mut self.stale) {
            self.work += 8 * self.scores.len();
            let free = (0..).zip(&self.scores).filter(|&(vertex, _)| !self.is_taken(vertex));
            // Ties are scattered, so that a corridor is halved rather than eaten from one end.
            self.queue = free
                .map(|(vertex, &score): (u32, _)| (score, vertex.reverse_bits(), vertex))
                .collect();
        }
        let vertex = loop {
            let (score, tie, vertex) = self.queue.pop()?;
            if score == self.scores[vertex as usize] {
                break vertex;
            }
            self.queue.push((self.scores[vertex as usize], tie, vertex));
        };
        self.taken[vertex as usize] = true;
        for place in std::mem::take(&mut self.places[vertex as usize]) {
            self.cover(place as usize);
        }
        Some(vertex)
    }

    fn cover(&mut self, place: usize) {
        let Sample { size, uncovered, .. } = self.samples[place];
        self.live -= uncovered as usize;
        self.work += 50 + 3 * uncovered as usize;
        let mut above = place;
        while uncovered > 0 && self.samples[above].back > 0 {
            above -= self.samples[above].back as usize;
            self.samples[above].uncovered -= uncovered;
            self.scores[self.samples[above].vertex as usize] -= u64::from(uncovered);
        }
        let mut below = place;
        while below < place + size as usize {
            let sample = &mut self.samples[below];
            self.scores[sample.vertex as usize] -= u64::from(sample.uncovered);
            below +=
                if std::mem::take(&mut sample.uncovered) == 0 { sample.size as usize } else { 1 };
        }
    }
}
