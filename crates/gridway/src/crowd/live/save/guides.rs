//! The part of a saved crowd that says how its units are finding their ways.

use std::cmp::Reverse;

use super::{Numbering, listed, on_map, require, some};
use crate::cells::shape::Cell;
use crate::crowd::NONE;
use crate::crowd::live::Crowd;
use crate::crowd::live::guide::Guide;
use crate::crowd::live::labels::{Labels, Tile};
use crate::crowd::live::member::Member;
use crate::crowd::live::scale::Scale;
use crate::memory;
use crate::save::record::record;
use crate::sorting::SortSmall;
use crate::types::error::Result;

record! {
    pub(super) struct GuidesRecord {
        edits: u32,
        turns: [u32; 2],
        guides: Vec<GuideRecord>,
        /// One for each unit.
        followers: Vec<FollowerRecord>,
    }
}

record! {
    struct GuideRecord {
        target: u32,
        /// Whether more units may join it.
        latest: bool,
        tiles: Vec<Tile>,
        open: Vec<(u64, Cell)>,
        scale: u64,
        toward: Option<Cell>,
        weight: u8,
        turns: u8,
        rows: u64,
        seeded: bool,
        work: u64,
        born: u32,
        edits: u32,
    }
}

record! {
    struct FollowerRecord {
        homing: Option<u32>,
        guide: Option<u32>,
        pending: Option<u32>,
        route: Vec<Cell>,
        searched: u32,
        asked: u32,
        nearest: u32,
        stalled: u32,
        delay: u8,
        grievance: u8,
        dodge: Vec<Cell>,
    }
}

impl Crowd {
    pub(super) fn guides_record(&self, parties: &mut Numbering) -> GuidesRecord {
        let mut guides = Numbering::default();
        let follower = |member: &Member| {
            let Member { searched, asked, nearest, stalled, delay, grievance, .. } = *member;
            let (homing, dodge) = (parties.of(member.homing), member.dodge.clone());
            let (guide, pending) = (guides.of(member.guide), guides.of(member.pending));
            FollowerRecord {
                homing,
                guide,
                pending,
                route: member.route.clone(),
                searched,
                asked,
                nearest,
                stalled,
                delay,
                grievance,
                dodge,
            }
        };
        let followers =
            self.members.iter().filter(|member| !member.removed).map(follower).collect();
        let record = |&slot: &u32| {
            let guide = &self.guides.all[slot];
            let Guide { weight, turns, rows, seeded, work, born, edits, .. } = *guide;
            let mut open: Vec<_> = guide.open.iter().map(|entry| entry.0).collect();
            open.sort_small();
            GuideRecord {
                target: parties.of(guide.party).unwrap_or(NONE),
                latest: self.parties.all[guide.party].guide == Some(slot),
                tiles: guide.labels.tiles(),
                open,
                scale: guide.scale.cost,
                toward: some(guide.toward),
                weight,
                turns,
                rows,
                seeded,
                work,
                born,
                edits,
            }
        };
        let guides = guides.slots.iter().map(record).collect();
        GuidesRecord { edits: self.edits, turns: self.guides.turns, guides, followers }
    }

    pub(super) fn restore_guides(&mut self, record: GuidesRecord, parties: &[u32]) -> Result<()> {
        (self.edits, self.guides.turns) = (record.edits, record.turns);
        require(record.followers.len() == self.members.len(), "its guides are for other units")?;
        let guides = record.guides.into_iter().map(|guide| self.restore_guide(guide, parties));
        let guides = guides.collect::<Result<Vec<_>>>()?;
        for (index, follower) in record.followers.into_iter().enumerate() {
            on_map(self.shape(), follower.dodge.iter().chain(&follower.route).copied())?;
            require(follower.guide.is_none() || follower.route.is_empty(), "a unit has two ways")?;
            let slot = |list, number: Option<u32>| {
                number.map_or(Ok(NONE), |number| listed(list, number).copied())
            };
            let member = &mut self.members[index];
            member.homing = slot(parties, follower.homing)?;
            (member.guide, member.pending) =
                (slot(&guides, follower.guide)?, slot(&guides, follower.pending)?);
            FollowerRecord {
                route: member.route,
                searched: member.searched,
                asked: member.asked,
                nearest: member.nearest,
                stalled: member.stalled,
                delay: member.delay,
                grievance: member.grievance,
                dodge: member.dodge,
                ..
            } = follower;
            some(member.homing).into_iter().for_each(|party| self.parties.all[party].mentions += 1);
            [member.guide, member.pending]
                .into_iter()
                .filter_map(some)
                .for_each(|guide| self.guides.all[guide].users += 1);
        }
        require(guides.iter().all(|&guide| self.guides.all[guide].users > 0), "a guide has no unit")
    }

    fn restore_guide(&mut self, record: GuideRecord, parties: &[u32]) -> Result<u32> {
        let GuideRecord { weight, turns, rows, seeded, work, born, edits, .. } = record;
        on_map(self.shape(), record.open.iter().map(|entry| entry.1).chain(record.toward))?;
        let party = *listed(parties, record.target)?;
        // A few bytes can name a tile that needs a whole block, so memory is asked for as it grows.
        memory::reserve((self.guides.memory / 16) as usize, "loading this crowd")?;
        let labels = Labels::from_tiles(self.guides.tiling, &record.tiles);
        require(labels.is_some() && work < 1 << 62, "a guide is out of range")?;
        let slot = self.guides.all.insert(Guide {
            labels: labels.unwrap_or_default(),
            open: record.open.into_iter().map(Reverse).collect(),
            scale: Scale::new(record.scale),
            toward: record.toward.unwrap_or(NONE),
            weight,
            turns,
            rows,
            seeded,
            work,
            born,
            edits,
            party,
            ..Guide::default()
        });
        self.guides.recount(slot);
        self.parties.all[party].mentions += 1;
        if record.latest {
            self.parties.all[party].guide = Some(slot);
        }
        Ok(slot)
    }
}
