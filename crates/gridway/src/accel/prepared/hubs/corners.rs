//! The subgoal graph (Uras, Koenig and Hernández, 2013): the positions at the outer corners of
//! walls, joined wherever one leg leads from one to another without meeting a third.
//!
//! Invariant: the graph's distance between two corners is their distance on the board, and each
//! edge can be walked with its slant first or last.

use crate::accel::jump::Even;
use crate::accel::jump::walls::Walls;
use crate::cells::shape::{SQUARE_DIRS, Shape};
use crate::sorting::SortSmall;
use crate::types::pos::Pos;

/// A corner's number.
pub(super) type Corner = u32;
pub(super) const NONE: Corner = u32::MAX;

/// A direction in which a slant runs, and the two straight directions that are scanned from it.
#[derive(Clone, Copy)]
pub(super) struct Slant {
    pub step: (i32, i32),
    /// Each straight direction is the second of exactly one slant.
    pub scans: [usize; 2],
}

/// The board as legs see it.
pub(super) struct Terrain<'a> {
    pub shape: Shape,
    pub walls: &'a Walls,
    pub even: Even,
}

impl Terrain<'_> {
    pub fn slants(&self) -> &'static [Slant] {
        const fn slant(step: (i32, i32), scans: [usize; 2]) -> Slant {
            Slant { step, scans }
        }
        const EIGHT: [Slant; 4] = [
            slant((1, 1), [2, 0]),
            slant((-1, 1), [1, 2]),
            slant((-1, -1), [3, 1]),
            slant((1, -1), [0, 3]),
        ];
        const FOUR: [Slant; 2] = [slant((0, 1), [1, 0]), slant((0, -1), [0, 1])];
        if self.even.eight { &EIGHT } else { &FOUR }
    }

    /// The position one step on from an open one, if that step is legal.
    #[inline]
    pub fn step(&self, Pos { x, y, .. }: Pos, (dx, dy): (i32, i32)) -> Option<Pos> {
        let open = |x, y| self.walls.is_open(x, y);
        (open(x + dx, y + dy) && open(x + dx, y) && open(x, y + dy))
            .then_some(Pos::new(x + dx, y + dy))
    }

    /// Whether the position diagonally off an open one is closed, with both between them open.
    #[inline]
    pub fn has_corner(&self, Pos { x, y, .. }: Pos, (dx, dy): (i32, i32)) -> bool {
        let open = |x, y| self.walls.is_open(x, y);
        !open(x + dx, y + dy) && open(x + dx, y) && open(x, y + dy)
    }

    /// For each position and straight direction, the first corner along it that `stops(pos, dir)`.
    pub fn first_corners(
        &self,
        numbers: &[Corner],
        stops: impl Fn(Pos, usize) -> bool,
    ) -> Vec<[Corner; 4]> {
        let mut firsts = vec![[NONE; 4]; self.shape.len()];
        for (dir, &(dx, dy)) in SQUARE_DIRS[..4].iter().enumerate() {
            for index in 0..firsts.len() {
                let cell = if dx + dy > 0 { firsts.len() - 1 - index } else { index };
                let Pos { x, y, .. } = self.shape.pos(cell as u32);
                if self.walls.is_open(x + dx, y + dy) {
                    let pos = Pos::new(x + dx, y + dy);
                    let next = self.shape.cell(pos) as usize;
                    let stop = numbers[next] != NONE && stops(pos, dir);
                    firsts[cell][dir] = if stop { numbers[next] } else { firsts[next][dir] };
                }
            }
        }
        firsts
    }
}

pub(super) struct Graph {
    pub positions: Vec<Pos>,
    /// Each position's corner, if it is one.
    pub numbers: Vec<Corner>,
    /// Each corner's neighbours, sorted, with the length of the leg to each.
    pub edges: Vec<Vec<(Corner, u32)>>,
}

impl Graph {
    /// None if it would have more than `most_edges`, counting each from both ends.
    pub fn new(terrain: &Terrain, most_edges: usize) -> Option<Self> {
        let shape = &terrain.shape;
        let is_corner = |&pos: &Pos| {
            terrain.walls.is_open(pos.x, pos.y)
                && SQUARE_DIRS[4..].iter().any(|&dir| terrain.has_corner(pos, dir))
        };
        let positions: Vec<Pos> = shape.area().positions().filter(is_corner).collect();
        let mut numbers = vec![NONE; shape.len()];
        (0..).zip(&positions).for_each(|(corner, &pos)| numbers[shape.cell(pos) as usize] = corner);

        let firsts = terrain.first_corners(&numbers, |_, _| true);
        let mut seen: Vec<Vec<Corner>> = Vec::with_capacity(positions.len());
        let mut total = 0;
        for &from in &positions {
            let mut found = firsts[shape.cell(from) as usize].to_vec();
            for slant in terrain.slants() {
                for pos in
                    std::iter::successors(Some(from), |&pos| terrain.step(pos, slant.step)).skip(1)
                {
                    let cell = shape.cell(pos) as usize;
                    if numbers[cell] != NONE {
                        found.push(numbers[cell]);
                        break;
                    }
                    found.extend(
                        slant.scans.map(|dir| firsts[cell][dir]).into_iter().filter(|&c| c != NONE),
                    );
                }
            }
            found.retain(|&corner| corner != NONE);
            found.sort_small();
            found.dedup();
            total += found.len();
            if total > 8 * most_edges {
                return None;
            }
            seen.push(found);
        }
        // A leg that is needed is found from both ends; one found from only one passes a corner.
        let mutual = |(from, found): (Corner, &Vec<Corner>)| {
            let both = found.iter().filter(|&&to| seen[to as usize].binary_search(&from).is_ok());
            both.map(|&to| {
                (to, terrain.even.length(positions[from as usize], positions[to as usize]) as u32)
            })
            .collect()
        };
        let edges: Vec<Vec<_>> = (0..).zip(&seen).map(mutual).collect();
        (edges.iter().map(Vec::len).sum::<usize>() <= most_edges).then_some(Self {
            positions,
            numbers,
            edges,
        })
    }

    pub fn joins(&self, a: Corner, b: Corner) -> bool {
        self.edges[a as usize].binary_search_by_key(&b, |edge| edge.0).is_ok()
    }
}
