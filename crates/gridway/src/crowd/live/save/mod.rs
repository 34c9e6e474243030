//! A crowd as bytes and back. docs/crowds.md gives the format.
//!
//! The units are in one section, and their guides in another that a later release may ignore, since
//! units can always search again. All else follows from those two. Nothing read is trusted: every
//! cell and index is checked, and a wrong distance can only mislead a unit.

mod guides;

use rustc_hash::FxHashMap;

use super::Crowd;
use super::labels::Tiling;
use super::member::{Member, Stage};
use super::occupancy::{Occupancy, any_covered, each_covered};
use super::target::Target;
use crate::cells::shape::{Cell, Shape};
use crate::crowd::unit::UnitId;
use crate::crowd::{NONE, view};
use crate::grid::Grid;
use crate::profile::builder::ProfileId;
use crate::save::envelope::{Name, Reader, Writer, corrupt};
use crate::save::record::record;
use crate::types::error::{Error, ErrorKind, Result};
use crate::types::reach::Reach;

const CROWD: Name = *b"CRWD";
const GUIDES: Name = *b"ways";

/// In the order of their numbers in a save.
const STAGES: [Stage; 8] = {
    use Stage::*;
    [Idle, Travelling, Seating, Spreading, Settled, Arrived, GoalBlocked, Unreachable]
};

record! {
    struct CrowdRecord {
        /// The grid's width, height and floors, and its origin's x and y.
        extent: [i32; 5],
        ticks: u64,
        next_id: u32,
        memory_limit: u64,
        work_limit: Option<u64>,
        arrivals: Vec<u32>,
        targets: Vec<TargetRecord>,
        units: Vec<UnitRecord>,
    }
}

record! {
    struct TargetRecord {
        profile: u32,
        cells: Vec<Cell>,
        within: Option<[u32; 2]>,
    }
}

record! {
    struct UnitRecord {
        id: u32,
        profile: u32,
        priority: i32,
        pace: u16,
        rest: u16,
        held: bool,
        at: Cell,
        from: Cell,
        stage: u8,
        /// Places in the list of targets, the present goal first.
        goals: Vec<u32>,
        visited: bool,
        home: Option<Cell>,
        wished: Option<Cell>,
        since: u32,
    }
}

/// Numbers a crowd's slots in the order that a save first names them.
#[derive(Default)]
struct Numbering {
    slots: Vec<u32>,
    numbers: FxHashMap<u32, u32>,
}

impl Numbering {
    fn of(&mut self, slot: u32) -> Option<u32> {
        let number = *self.numbers.entry(some(slot)?).or_insert(self.slots.len() as u32);
        if number as usize == self.slots.len() {
            self.slots.push(slot);
        }
        Some(number)
    }
}

fn some(value: u32) -> Option<u32> {
    (value != NONE).then_some(value)
}

fn extent(shape: &Shape) -> [i32; 5] {
    [shape.width, shape.height, shape.floors, shape.origin.x, shape.origin.y]
}

fn require(holds: bool, what: &str) -> Result<()> {
    if holds { Ok(()) } else { Err(corrupt(what)) }
}

fn on_map(shape: &Shape, cells: impl IntoIterator<Item = Cell>) -> Result<()> {
    require(cells.into_iter().all(|cell| (cell as usize) < shape.len()), "a cell is off the map")
}

fn listed<T>(list: &[T], number: u32) -> Result<&T> {
    list.get(number as usize).ok_or_else(|| corrupt("it names a goal or a guide that it lacks"))
}

impl Crowd {
    /// The whole crowd as bytes, with its distances. Save the grid at the same moment: on a copy of
    /// that, [`Crowd::from_bytes`] gives a crowd that moves just as this one will.
    ///
    /// ```
    /// use gridway::{Crowd, Grid, Unit};
    /// let grid = Grid::from_text("....")?;
    /// let mut crowd = Crowd::new();
    /// let id = crowd.add(&grid, Unit::new((0, 0)).goal((3, 0)))?;
    /// crowd.tick(&grid)?;
    /// let mut copy = Crowd::from_bytes(&grid, &crowd.to_bytes(&grid)?)?;
    /// copy.tick(&grid)?;
    /// assert_eq!(copy.unit(id)?.at, (2, 0));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn to_bytes(&self, grid: &Grid) -> Result<Vec<u8>> {
        if self.map.is_none_or(|(_, stamp)| stamp != grid.stamp()) {
            let mut crowd = self.clone();
            crowd.follow(grid)?;
            return crowd.to_bytes(grid);
        }
        let (mut parties, mut writer) = (Numbering::default(), Writer::new());
        let present = self.members.iter().filter(|member| !member.removed);
        let units = present.map(|member| unit_record(member, &mut parties)).collect();
        let guides = self.guides_record(&mut parties);
        let target = |&party: &u32| {
            let Target { profile, cells, within } = self.parties.all[party].target.clone();
            TargetRecord {
                profile: profile.index(),
                cells,
                within: within.map(|reach| [reach.min, reach.max]),
            }
        };
        let record = CrowdRecord {
            extent: extent(grid.shape()),
            ticks: self.ticks,
            next_id: self.next_id,
            memory_limit: self.guides.memory_limit,
            work_limit: self.guides.work_limit,
            arrivals: self.arrivals.iter().map(|id| id.0).collect(),
            targets: parties.slots.iter().map(target).collect(),
            units,
        };
        writer.section(CROWD, &record)?;
        writer.section(GUIDES, &guides)?;
        Ok(writer.finish())
    }

    /// Restores a crowd on the grid that it was saved with, or a copy of that. Bytes that are cut
    /// short, corrupt, or for a grid of another size are refused.
    pub fn from_bytes(grid: &Grid, bytes: &[u8]) -> Result<Self> {
        let (reader, shape) = (Reader::new(bytes, &[CROWD], "crowd")?, grid.shape());
        let record: CrowdRecord = reader.one(CROWD)?;
        if record.extent != extent(shape) {
            let [width, height, floors, x, y] = record.extent;
            let message = format!(
                "this crowd was saved with another grid: {width} × {height} × {floors} cells from ({x}, {y})"
            );
            return Err(Error::new(ErrorKind::Conflict, message));
        }
        let mut crowd = Self {
            next_id: record.next_id,
            map: Some((*shape, grid.stamp())),
            ticks: record.ticks,
            arrivals: record.arrivals.into_iter().map(UnitId).collect(),
            occupancy: Occupancy::new(shape)?,
            ..Self::default()
        };
        crowd.guides.tiling = Tiling::new(shape);
        (crowd.guides.memory_limit, crowd.guides.work_limit) =
            (record.memory_limit, record.work_limit);
        let mut parties = Vec::new();
        for TargetRecord { profile, cells, within } in record.targets {
            on_map(shape, cells.iter().copied())?;
            require(cells.is_sorted_by(|a, b| a < b), "a goal's cells are out of order")?;
            let within = within
                .map(|reach| Reach::from(reach).check("within").map_err(corrupt))
                .transpose()?;
            parties.push(crowd.parties.join(Target {
                profile: ProfileId::from_index(profile),
                cells,
                within,
            }));
        }
        record.units.into_iter().try_for_each(|unit| crowd.restore_unit(grid, unit, &parties))?;
        match reader.optional(GUIDES)? {
            Some(guides) => crowd.restore_guides(guides, &parties)?,
            // Stuck units then try again.
            None => crowd.edits = 1,
        }
        (0..crowd.members.len()).for_each(|index| crowd.set_down(index));
        parties.into_iter().for_each(|party| crowd.parties.leave(party));
        Ok(crowd)
    }

    fn restore_unit(&mut self, grid: &Grid, unit: UnitRecord, parties: &[u32]) -> Result<()> {
        let UnitRecord {
            id,
            priority,
            pace,
            rest,
            held,
            at,
            from,
            visited,
            home,
            wished,
            since,
            ..
        } = unit;
        let (shape, index, profile) =
            (grid.shape(), self.members.len(), ProfileId::from_index(unit.profile));
        let size = view(grid, profile)?.size();
        on_map(shape, [at, from].into_iter().chain(home).chain(wished))?;
        let in_order = id < self.next_id && self.members.last().is_none_or(|last| last.id < id);
        require(in_order, "its units are out of order")?;
        let stage = *STAGES
            .get(usize::from(unit.stage))
            .ok_or_else(|| corrupt("a unit's stage is unknown"))?;
        let fits_stage = match stage {
            Stage::Travelling | Stage::Spreading => home.is_none(),
            Stage::Seating | Stage::Arrived => home.is_some(),
            _ => true,
        };
        require(
            fits_stage && pace > 0 && unit.goals.is_empty() == (stage == Stage::Idle),
            "a unit contradicts itself",
        )?;
        let Occupancy { homes, .. } = &self.occupancy;
        let overlaps = any_covered(shape, at, size, |cell| self.occupancy.owner(cell).is_some())
            || home.is_some_and(|home| {
                any_covered(shape, home, size, |cell| homes.contains_key(&cell))
            });
        require(!overlaps, "two units overlap")?;
        let mut later = Vec::new();
        for &number in unit.goals.iter().rev() {
            let party = *listed(parties, number)?;
            require(
                self.parties.all[party].target.profile == profile,
                "a unit has another's goal",
            )?;
            self.parties.all[party].mentions += 1;
            later.push(party);
        }
        let (goal, mut spot) = (later.pop().unwrap_or(NONE), NONE);
        if goal != NONE {
            self.parties.all[goal].members += 1;
            spot = self.parties.all[goal].target.single().unwrap_or(NONE);
        }
        if let Some(home) = home {
            each_covered(shape, home, size, |cell| {
                _ = self.occupancy.homes.insert(cell, index as u32)
            });
        }
        let (home, wished) = (home.unwrap_or(NONE), wished.unwrap_or(NONE));
        let blank = Member::new(id, profile, size, at);
        self.members.push(Member {
            priority,
            pace,
            rest,
            held,
            from,
            stage,
            goal,
            later,
            spot,
            visited,
            home,
            wished,
            since,
            ..blank
        });
        self.count_profile(profile);
        self.set_down(index);
        Ok(())
    }
}

fn unit_record(member: &Member, parties: &mut Numbering) -> UnitRecord {
    let Member { id, priority, pace, rest, held, at, from, visited, since, .. } = *member;
    let goals = std::iter::once(&member.goal).chain(member.later.iter().rev());
    UnitRecord {
        id,
        profile: member.profile.index(),
        priority,
        pace,
        rest,
        held,
        at,
        from,
        stage: STAGES.iter().take_while(|&&stage| stage != member.stage).count() as u8,
        goals: goals.filter_map(|&party| parties.of(party)).collect(),
        visited,
        home: some(member.home),
        wished: some(member.wished),
        since,
    }
}
