//! The guides that a crowd has, who uses each, and the memory that they take.

use super::Crowd;
use super::guide::{Guide, OpenList, UNKNOWN};
use super::labels::{Labels, Tiling};
use super::scale::Scale;
use super::slab::Slab;
use crate::crowd::NONE;

/// The memory of a finished search is kept for the next if it is no more than this.
const SPARE_BYTES: usize = 1 << 20;

#[derive(Clone)]
pub(super) struct Guides {
    pub all: Slab<Guide>,
    pub tiling: Tiling,
    pub memory: u64,
    pub memory_limit: u64,
    pub work_limit: Option<u64>,
    /// For each reason to search again, the id from which units next have their turns.
    pub turns: [u32; 2],
    spare: (Labels, OpenList),
}

impl Default for Guides {
    fn default() -> Self {
        Self {
            all: Slab::default(),
            tiling: Tiling::default(),
            memory: 0,
            memory_limit: 256 << 20,
            work_limit: None,
            turns: [0; 2],
            spare: Default::default(),
        }
    }
}

impl Guides {
    /// No guides, under the same limits.
    pub fn emptied(&self, tiling: Tiling) -> Self {
        let Self { memory_limit, work_limit, .. } = *self;
        Self { tiling, memory_limit, work_limit, ..Self::default() }
    }

    pub fn recount(&mut self, guide: u32) {
        let guide = &mut self.all[guide];
        let bytes = guide.bytes();
        self.memory =
            self.memory - std::mem::replace(&mut guide.counted, bytes) as u64 + bytes as u64;
    }
}

impl Crowd {
    /// A guide to a party's target that has searched nothing yet.
    pub(super) fn begin_guide(&mut self, party: u32, scale: Scale, weight: u8) -> u32 {
        let (mut labels, mut open) = std::mem::take(&mut self.guides.spare);
        labels.reset(self.guides.tiling);
        open.clear();
        self.parties.all[party].mentions += 1;
        let (born, edits) = (self.ticks as u32, self.edits);
        self.guides.all.insert(Guide {
            labels,
            open,
            scale,
            toward: NONE,
            weight,
            born,
            edits,
            party,
            ..Guide::default()
        })
    }

    /// Keeps any more units from joining a guide.
    pub(super) fn withdraw(&mut self, guide: u32) {
        let party = &mut self.parties.all[self.guides.all[guide].party];
        party.guide = party.guide.filter(|&latest| latest != guide);
    }

    pub(super) fn drop_guides(&mut self, index: usize) {
        let member = &mut self.members[index];
        let [guide, pending, homing] = [&mut member.guide, &mut member.pending, &mut member.homing]
            .map(|slot| std::mem::replace(slot, NONE));
        (member.nearest, member.stalled, member.grievance) = (UNKNOWN, 0, 0);
        member.route = Vec::new();
        self.release(guide);
        self.release(pending);
        self.parties.leave(homing);
    }

    /// Takes one user from a guide, if `guide` is one.
    pub(super) fn release(&mut self, guide: u32) {
        if guide == NONE {
            return;
        }
        self.guides.all[guide].users -= 1;
        if self.guides.all[guide].users == 0 {
            self.withdraw(guide);
            let guide = self.guides.all.remove(guide);
            self.guides.memory -= guide.counted as u64;
            self.parties.leave(guide.party);
            if guide.counted <= SPARE_BYTES {
                self.guides.spare = (guide.labels, guide.open);
            }
        }
    }
}
