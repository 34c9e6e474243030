//! The prepared index for every layout and rule: landmark bounds (Goldberg and Harrelson, 2005) for
//! the *gates*, the positions on the sides of panes.
//!
//! Each gate has a *potential* in each *reading*: its distance to a landmark, or its distance from
//! one taken from a constant. Invariant: while no step is a gain, no potential drops by more than the
//! path between two gates costs. So the greatest drop from the start to a gate is a lower bound,
//! whatever has been closed or made dearer since.
//!
//! Where every step costs the same both ways, the distance to a landmark is also the distance from
//! it. Each reading then serves as both, and there are twice as many landmarks.
//!
//! Reading distances from memory is most of their cost. So two panes' distances for one landmark fill
//! one cache line, and a question reads only its best few landmarks, a line at a time.

mod flood;
#[cfg(feature = "save")]
mod save;
mod sites;

use super::pace::{Pace, reserve};
use crate::accel::lattice::{Lattice, PITCH, Pane};
use crate::cells::shape::{Cell, Shape};
use crate::profile::board::{Board, Steps};
use crate::search::cpu;
use crate::search::marks::Marks;
use crate::search::wave::{Guide, Wave};
use crate::sorting::SortSmall;
use crate::types::cost::UNLIMITED;
use crate::types::error::Result;
use crate::types::pos::Pos;
use flood::flood;
use sites::Sites;

/// A reading is one landmark in one direction.
const READINGS: usize = 64;
const CHOSEN: usize = 12;

/// One value for each gate on the top side and the left side of two panes.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Line([u16; 32]);

#[derive(Clone)]
pub(crate) struct Landmarks {
    lattice: Lattice,
    /// Those from a landmark have their bits flipped, which makes them potentials too.
    distances: Vec<[Line; READINGS]>,
    symmetric: bool,
    /// The cost of one unit of distance.
    pub unit: u64,
    /// 1 if distances were rounded down, so that a drop may be one too great.
    rounding: u16,
}

/// A reading that a question uses.
#[derive(Clone, Copy, Default)]
struct Choice {
    reading: u16,
    /// All ones to read it the other way round.
    flip: u16,
    /// The start's potential in it.
    start: u16,
}

/// The bounds from one start, worked out as they are needed.
#[derive(Clone, Default)]
pub(crate) struct Sights {
    chosen: [Choice; CHOSEN],
    drops: Vec<Line>,
    known: Marks,
    /// The first gates on the ways from the start, by their numbers, each with its cost.
    exits: Vec<(u32, u64)>,
    /// The landmarks' unit in the search's, and the greatest drop that the search can take.
    pub in_units: (i32, i32),
}

/// Floods from the start as far as the first gates.
struct Porch<'a> {
    shape: &'a Shape,
    lattice: Lattice,
    exits: &'a mut Vec<(u32, u64)>,
}

impl Guide for Porch<'_> {
    #[inline(always)]
    fn key(&mut self, cell: Cell, g: u64) -> Option<u64> {
        let Some(gate) = gate(&self.lattice, self.shape.pos(cell)) else { return Some(g) };
        self.exits.push((gate as u32, g));
        None
    }

    fn limit(&self) -> u64 {
        u64::MAX
    }
}

/// The number of a position that is a gate. A corner has others too.
#[inline(always)]
fn gate(lattice: &Lattice, pos: Pos) -> Option<usize> {
    let (x, y) = (pos.x % PITCH, pos.y % PITCH);
    let place = if y == 0 { x } else { 8 + y };
    (x == 0 || y == 0).then(|| 16 * lattice.index(Pane::at(pos)) + place as usize)
}

/// The position that has a gate's number, which may be off the map.
fn position(lattice: &Lattice, gate: usize) -> Pos {
    let (corner, place) = (lattice.pane(gate / 16).corner(), gate as i32 % 16);
    if place < 8 { corner.moved(place, 0) } else { corner.moved(0, place - 8) }
}

impl Landmarks {
    /// None if they would take more than `most_bytes`, as on a map only a few cells wide. Nor where
    /// walls and prices hardly lengthen a path: reading them would cost more than it saved.
    pub async fn build(board: &Board, most_bytes: usize, pace: &Pace) -> Result<Option<Self>> {
        let (shape, lattice, mut wave) =
            (&board.shape, Lattice::new(&board.shape), Wave::default());
        let lines = lattice.len().div_ceil(2);
        if lines > most_bytes / size_of::<[Line; READINGS]>() {
            return Ok(None);
        }
        reserve(24 * board.words.len())?;
        let sites = Sites::new(board, &mut wave, pace).await;
        if sites.are_direct {
            return Ok(None);
        }
        reserve(lines * (size_of::<[Line; READINGS]>() + 32 * size_of::<Option<Cell>>()))?;
        // Distances are exact where every cost is a multiple of a unit that is large enough. A rounded
        // unit is a multiple of that one too, so that the search can convert it without loss.
        let (least, exact) =
            (sites.radius / u64::from(u16::MAX / 5 * 2), board.steps().common_factor());
        let mut landmarks = Self {
            lattice,
            distances: Vec::with_capacity(lines),
            symmetric: sites.are_symmetric,
            unit: exact * (least / exact + 1),
            rounding: (least >= exact).into(),
        };
        let mut cells: Vec<Option<Cell>> = Vec::with_capacity(32 * lines);
        for line in 0..lines {
            let positions = (32 * line..32 * line + 32).map(|gate| position(&lattice, gate));
            cells.extend(positions.map(|pos| shape.contains(pos).then(|| shape.cell(pos))));
            landmarks.distances.push([Line([0; 32]); READINGS]);
            pace.spend(2000).await;
        }
        let begun = pace.progress();
        for (index, seeds) in sites.ring.iter().enumerate() {
            // The way to a landmark and the way from the opposite one serve the same questions, so
            // they lie side by side, and a question's readings are one run of memory.
            let opposite = (index + READINGS / 4) % (READINGS / 2);
            let readings = match landmarks.symmetric {
                true => &[(index, 0)][..],
                false => &[(2 * index, 0), (2 * opposite + 1, u16::MAX)],
            };
            for &(reading, flip) in readings {
                match flip {
                    0 => flood::<true>(&mut wave, board, seeds, pace).await,
                    _ => flood::<false>(&mut wave, board, seeds, pace).await,
                }
                pace.pass(cells.len(), 8, |gates| {
                    for gate in gates.map(|gate| gate as usize) {
                        let cost = cells[gate].and_then(|cell| wave.distances.reached(cell));
                        let distance = cost.map_or(u16::MAX, |cost| landmarks.units(cost));
                        landmarks.distances[gate / 32][reading].0[gate % 32] = distance ^ flip;
                    }
                })
                .await;
            }
            pace.report(begun + (1.0 - begun) * index as f32 / sites.ring.len() as f32);
        }
        Ok(Some(landmarks))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.distances[..])
    }

    /// Sets the sights on a start, with the readings that say most about the way to `goal`.
    pub fn aim(
        &self,
        sights: &mut Sights,
        (steps, wave): (Steps, &mut Wave),
        start: Cell,
        goal: Pos,
    ) {
        let Sights { exits, .. } = sights;
        let (shape, lattice) = (&steps.board.shape, self.lattice);
        exits.clear();
        // A closed start has no distances of its own, but as a gate it must not seem any distance away.
        let mut porch = Porch { shape, lattice, exits };
        porch.key(start, 0);
        wave.start(steps, (start, 0), UNLIMITED);
        wave.run::<false>(steps, &mut porch);
        exits.sort_small();
        cpu::tuned(
            #[inline(always)]
            || self.choose(sights, goal),
        );
        sights.known.clear();
        sights.drops.resize(self.distances.len(), Line([0; 32]));
    }

    #[inline(always)]
    fn choose(&self, sights: &mut Sights, goal: Pos) {
        // The start's potential is the least of an exit's and the cost of getting there.
        let mut lowest = [[u16::MAX; READINGS]; 2];
        let flips = &[0, u16::MAX][..1 + usize::from(self.symmetric)];
        for exits in sights.exits.chunk_by(|a, b| a.0 / 32 == b.0 / 32) {
            let mut paid = [u16::MAX; 32];
            exits
                .iter()
                .rev()
                .for_each(|&(gate, cost)| paid[gate as usize % 32] = self.units(cost));
            for (lowest, flip) in lowest.iter_mut().zip(flips) {
                for (lowest, line) in
                    lowest.iter_mut().zip(&self.distances[exits[0].0 as usize / 32])
                {
                    for (distance, &paid) in line.0.iter().zip(&paid) {
                        *lowest = (distance ^ flip).saturating_add(paid).min(*lowest);
                    }
                }
            }
        }
        // The readings are judged on the top side of the goal's pane, where a gate is open.
        let first = 16 * self.lattice.index(Pane::at(goal));
        let (lines, places) = (&self.distances[first / 32], first % 32..first % 32 + 16);
        let place =
            places.clone().find(|&place| lines[0].0[place] != u16::MAX).unwrap_or(places.start);
        // Half of those chosen lead to a landmark, and half from one.
        for (way, chosen) in sights.chosen.chunks_mut(CHOSEN / 2).enumerate() {
            let (side, first, stride) = if self.symmetric { (way, 0, 1) } else { (0, way, 2) };
            let mut choices = [Choice::default(); READINGS];
            for (choice, reading) in choices.iter_mut().zip((first..READINGS).step_by(stride)) {
                let start = lowest[side][reading].saturating_sub(self.rounding);
                *choice = Choice { reading: reading as u16, flip: flips[side], start };
            }
            choices[..READINGS / stride].select_small(
                CHOSEN / 2,
                |&Choice { reading, flip, start }| {
                    (
                        i32::from(lines[usize::from(reading)].0[place] ^ flip) - i32::from(start),
                        reading,
                    )
                },
            );
            chosen.copy_from_slice(&choices[..CHOSEN / 2]);
        }
    }

    /// Asks for the memory that the bounds round a pane will need.
    #[inline(always)]
    pub fn prefetch(&self, sights: &Sights, pane: Pane) {
        let first = self.lattice.index(pane);
        for line in [first / 2, first.div_ceil(2), (first + self.lattice.across as usize) / 2] {
            if !sights.known.contains(line as u32) {
                let distances = self.distances.as_ptr().wrapping_add(line).cast::<Line>();
                cpu::prefetch(sights.drops.as_ptr().wrapping_add(line));
                for Choice { reading, .. } in sights.chosen {
                    cpu::prefetch_far(distances.wrapping_add(reading.into()));
                }
            }
        }
    }

    /// The bounds, in the landmarks' unit, along a pane's top side (0) or its left side (1).
    #[inline(always)]
    pub fn drops<'s>(&self, sights: &'s mut Sights, pane: Pane, side: usize) -> &'s [u16; 8] {
        let index = self.lattice.index(pane);
        if !sights.known.contains(index as u32 / 2) {
            let (distances, mut drops) = (&self.distances[index / 2], [0; 32]);
            for Choice { reading, flip, start } in sights.chosen {
                for (drop, &distance) in drops.iter_mut().zip(&distances[usize::from(reading)].0) {
                    *drop = start.saturating_sub(distance ^ flip).max(*drop);
                }
            }
            sights.drops[index / 2] = Line(drops);
            sights.known.insert(index as u32 / 2);
        }
        &sights.drops[index / 2].0.as_chunks().0[2 * (index % 2) + side]
    }

    #[inline(always)]
    fn units(&self, cost: u64) -> u16 {
        u16::try_from(cost / self.unit).unwrap_or(u16::MAX)
    }
}
