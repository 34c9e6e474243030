//! The cost to a goal from every state, for a profile that has more than one pose: Dijkstra's
//! algorithm against the steps, on a bucket queue. A state whose cost falls later is expanded again.

use super::buckets::Buckets;
use super::labels::Labels;
use crate::cells::shape::Cell;
use crate::profile::board::Steps;
use crate::profile::pose::{Poses, Stance, State};

/// What a flood starts from and how far it goes.
#[derive(Clone, Copy)]
pub(crate) struct Sources<'a> {
    /// Open positions, each with the cost of ending there.
    pub seeds: &'a [(Cell, u64)],
    pub stance: Stance,
    pub max_cost: u64,
}

pub(crate) fn flood(steps: Steps, poses: Poses, sources: Sources, labels: &mut Labels) {
    let (board, Sources { seeds, stance, max_cost }) = (steps.board, sources);
    let (mut queue, mut batch) = (Buckets::default(), Vec::new());
    let floor = seeds.iter().map(|seed| seed.1).min().unwrap_or(0);
    queue.begin(
        floor,
        board.least_step,
        2 * steps.prices().most * board.lengths[7] + poses.dearest_rotation(),
    );
    labels.begin(poses.count());
    let offer =
        |labels: &mut Labels, queue: &mut Buckets<(u64, State)>, state: State, cost: u64| {
            if cost <= max_cost && labels.improve(state.cell, state.pose.into(), cost) {
                queue.push(cost, (cost, state));
            }
        };
    for &(cell, value) in seeds {
        for pose in 0..poses.count() as u8 {
            if let Some(rotation) = poses.last_rotation(pose, stance) {
                offer(labels, &mut queue, State { cell, pose }, value + rotation);
            }
        }
    }
    while let Some(bucket) = queue.lowest(u64::MAX) {
        batch.append(bucket);
        for (cost, to) in batch.drain(..) {
            if cost == labels.get(to.cell, to.pose.into()) {
                poses.each_back(steps, to, |from, step| {
                    if steps.word(from.cell).is_open() {
                        offer(labels, &mut queue, from, cost + step);
                    }
                });
            }
        }
    }
}
