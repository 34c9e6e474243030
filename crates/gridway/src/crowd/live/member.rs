//! What a crowd remembers of one unit from tick to tick.

use super::guide::UNKNOWN;
use super::occupancy::HELD;
use crate::cells::area::Size;
use crate::cells::shape::Cell;
use crate::crowd::unit::UnitStatus;
use crate::crowd::{NONE, mix};
use crate::profile::builder::ProfileId;
use crate::types::status::Status;

/// After this many chances to step without getting nearer, a unit reports that it is blocked.
const BLOCKED: u32 = 32;
/// After this many, it gives up its precedence now and then, in case that is what stops it.
const YIELDS: u32 = 24;

/// Each lost step adds this to a unit's delay, up to a limit, and each good one takes off this part.
const DELAY: u8 = 16;
const MOST_DELAY: u8 = 64;
const RELIEF: u8 = 10;
/// Each lost step adds this to its grievance, and each good one takes off 1.
const GRIEVANCE: u8 = 4;
const AGGRIEVED: u8 = 24;

/// How far a unit has got with its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// It has no goal, and keeps to its home.
    Idle,
    /// It has no home, and heads for its goal.
    Travelling,
    /// It found a position of its goal taken, and heads for a home at another.
    Seating,
    /// All of its goal is taken. It has no home, and looks for one near by.
    Spreading,
    /// It has found one.
    Settled,
    /// Its home is at its goal, and it has been there.
    Arrived,
    /// Every position of its goal is closed. It keeps to its home until an edit.
    GoalBlocked,
    /// No way leads to its goal. It keeps to its home until an edit.
    Unreachable,
}

#[derive(Clone, Debug)]
pub(super) struct Member {
    pub id: u32,
    pub profile: ProfileId,
    pub size: Size,
    pub priority: i32,
    pub pace: u16,
    pub rest: u16,
    pub held: bool,
    /// It has been taken out, and leaves the list at the next tick.
    pub removed: bool,
    pub at: Cell,
    pub from: Cell,
    pub stage: Stage,
    /// The party of its present goal, and of those to come, the last first.
    pub goal: u32,
    pub later: Vec<u32>,
    /// The one position at which it arrives at its present goal, if there is just one.
    pub spot: Cell,
    /// Whether its last goal has counted as an arrival.
    pub visited: bool,
    /// The position to which it returns when it has stepped aside. No two homes overlap.
    pub home: Cell,
    /// The position of its goal that it found taken, and takes if that comes free.
    pub wished: Cell,
    /// The party of its home, while it needs a guide there.
    pub homing: u32,
    /// It follows either a route, which ends where it stands, or a guide.
    pub route: Vec<Cell>,
    pub guide: u32,
    /// The guide that is being searched for it.
    pub pending: u32,
    /// How many edits the crowd had seen when it asked for that. With none pending, how many when the
    /// search began that gave it its way, or found it stuck.
    pub asked: u32,
    /// The tick at which that search began.
    pub searched: u32,
    /// The tick at which it set out.
    pub since: u32,
    /// While it is stalled, the least distance that it has had on its way.
    pub nearest: u32,
    /// For how many chances to step it has got no nearer than that.
    pub stalled: u32,
    /// How much it has been held up of late, and since its way was found.
    pub delay: u8,
    pub grievance: u8,
    /// The positions by which it is getting out of a large unit's way, or round the units at its
    /// goal, the last first.
    pub dodge: Vec<Cell>,
}

impl Member {
    pub fn new(id: u32, profile: ProfileId, size: Size, at: Cell) -> Self {
        Self {
            id,
            profile,
            size,
            priority: 0,
            pace: 1,
            rest: 0,
            held: false,
            removed: false,
            at,
            from: at,
            stage: Stage::Idle,
            goal: NONE,
            later: Vec::new(),
            spot: NONE,
            visited: false,
            home: NONE,
            wished: NONE,
            homing: NONE,
            guide: NONE,
            pending: NONE,
            route: Vec::new(),
            searched: 0,
            asked: 0,
            since: 0,
            nearest: UNKNOWN,
            stalled: 0,
            delay: 0,
            grievance: 0,
            dodge: Vec::new(),
        }
    }

    #[inline]
    pub fn is_stuck(&self) -> bool {
        matches!(self.stage, Stage::GoalBlocked | Stage::Unreachable)
    }

    #[inline]
    pub fn is_on_its_way(&self) -> bool {
        matches!(self.stage, Stage::Travelling | Stage::Seating | Stage::Spreading)
    }

    /// Whether it has nowhere to go.
    #[inline]
    pub fn is_parked(&self) -> bool {
        self.home == self.at || self.home == NONE && !self.is_on_its_way()
    }

    /// Whether traffic has held it up enough to look for another way.
    #[inline]
    pub fn is_aggrieved(&self) -> bool {
        self.grievance >= AGGRIEVED
    }

    #[inline]
    pub fn has_way(&self) -> bool {
        self.guide != NONE || !self.route.is_empty()
    }

    /// Notes whether a chance to step took it downhill.
    #[inline]
    pub fn note_step(&mut self, downhill: bool) {
        if downhill {
            self.delay -= self.delay.div_ceil(RELIEF);
            self.grievance = self.grievance.saturating_sub(1);
        } else {
            self.delay = self.delay.saturating_add(DELAY).min(MOST_DELAY);
            self.grievance = self.grievance.saturating_add(GRIEVANCE);
        }
    }

    /// Units choose their moves in order of this, the least first. The low bits are `index`.
    #[inline]
    pub fn rank(&self, index: usize, tick: u64) -> u128 {
        let yields = || mix((u64::from(self.id) << 32) ^ (tick / u64::from(YIELDS))) & 1 == 0;
        let class: u8 = match self.stalled {
            _ if !self.dodge.is_empty() && self.stage != Stage::Spreading => 0,
            YIELDS.. if yields() => 3,
            _ if self.is_on_its_way() => 1,
            _ => 2,
        };
        let priority = i32::MAX.abs_diff(self.priority);
        u128::from(class) << 96
            | u128::from(priority) << 64
            | u128::from(self.since) << 32
            | index as u128
    }

    /// What another unit's search adds for passing this one, in quarters of a step.
    #[inline]
    pub fn toll(&self) -> u8 {
        match self.stage {
            _ if self.held => HELD,
            Stage::Arrived if self.is_parked() => 16,
            _ if self.is_parked() => 10,
            _ => self.delay / 4,
        }
    }

    pub fn status(&self) -> UnitStatus {
        match self.stage {
            _ if self.held => UnitStatus::Held,
            Stage::Idle => UnitStatus::Idle,
            Stage::Arrived => UnitStatus::Arrived,
            Stage::Settled => UnitStatus::Settled,
            Stage::GoalBlocked => UnitStatus::Stuck(Status::GoalBlocked),
            Stage::Unreachable => UnitStatus::Stuck(Status::Unreachable),
            _ if self.stalled >= BLOCKED => UnitStatus::Blocked,
            _ if self.from != self.at => UnitStatus::Moving,
            _ => UnitStatus::Waiting,
        }
    }
}
