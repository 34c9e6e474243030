//! Crowds and plans.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::ControlFlow;

use gridway::*;

use crate::Plain;

methods! {
    Unit:
    fn new(from: impl Into<Pos>) -> Unit;
    fn goal(it: Unit, goal: impl Into<Goal>) -> Unit;
    fn then(it: Unit, goal: impl Into<Goal>) -> Unit;
    fn profile(it: Unit, profile: ProfileId) -> Unit;
    fn priority(it: Unit, priority: i32) -> Unit;
    fn pace(it: Unit, ticks: u32) -> Unit;
}

methods! {
    UnitId:
    fn index(it: UnitId) -> u32;
    fn from_index(index: u32) -> UnitId;
}

methods! {
    Crowd:
    fn new() -> Crowd;
    fn add(it: &mut Crowd, grid: &Grid, unit: impl Into<Unit>) -> Result<UnitId>;
    fn remove(it: &mut Crowd, id: UnitId) -> Result<()>;
    fn send(it: &mut Crowd, grid: &Grid, id: UnitId, goal: impl Into<Goal>) -> Result<()>;
    fn send_through(
        it: &mut Crowd, grid: &Grid, id: UnitId, goals: impl IntoIterator<Item: Into<Goal>>
    ) -> Result<()>;
    fn send_formation(it: &mut Crowd, grid: &Grid, units: &[UnitId], slots: &[Pos]) -> Result<()>;
    fn to_bytes(it: &Crowd, grid: &Grid) -> Result<Vec<u8>>;
    fn from_bytes(grid: &Grid, bytes: &[u8]) -> Result<Crowd>;
    fn stop(it: &mut Crowd, id: UnitId) -> Result<()>;
    fn hold(it: &mut Crowd, id: UnitId, held: bool) -> Result<()>;
    fn place(it: &mut Crowd, grid: &Grid, id: UnitId, pos: impl Into<Pos>) -> Result<()>;
    fn set_priority(it: &mut Crowd, id: UnitId, priority: i32) -> Result<()>;
    fn set_pace(it: &mut Crowd, id: UnitId, ticks: u32) -> Result<()>;
    fn set_memory_limit(it: &mut Crowd, bytes: usize);
    fn set_work_limit(it: &mut Crowd, cells: Option<u64>);
    fn tick(it: &mut Crowd, grid: &Grid) -> Result<()>;
    fn len(it: &Crowd) -> usize;
    fn is_empty(it: &Crowd) -> bool;
    fn ticks(it: &Crowd) -> u64;
    fn memory(it: &Crowd) -> usize;
    fn arrivals(it: &Crowd) -> &[UnitId];
    fn unit(it: &Crowd, id: UnitId) -> Result<UnitState>;
    fn units(it: &Crowd) -> impl Iterator<Item = UnitState>;
    fn unit_at(it: &Crowd, pos: impl Into<Pos>) -> Option<UnitId>;
}

methods! {
    Grid:
    fn crowd_run(
        it: &Grid, units: impl IntoIterator<Item: Into<Unit>>, ticks: u32
    ) -> Result<CrowdRun>;
    fn crowd_plan(it: &Grid, query: &CrowdQuery) -> Result<CrowdPlan>;
    fn crowd_plan_with(
        it: &Grid, query: &CrowdQuery, watcher: impl FnMut(PlanProgress) -> ControlFlow<()>
    ) -> Result<CrowdPlan>;
}

methods! {
    CrowdRun:
    fn paths(it: &CrowdRun) -> &[Vec<Pos>];
    fn statuses(it: &CrowdRun) -> &[UnitStatus];
    fn arrivals(it: &CrowdRun) -> usize;
}

methods! {
    CrowdQuery:
    fn new(units: impl IntoIterator<Item: Into<Unit>>) -> CrowdQuery;
    fn effort(it: CrowdQuery, effort: u32) -> CrowdQuery;
    fn max_work(it: CrowdQuery, work: u64) -> CrowdQuery;
}

methods! {
    CrowdPlan:
    fn status(it: &CrowdPlan) -> PlanStatus;
    fn paths(it: &CrowdPlan) -> &[Vec<Pos>];
    fn cost(it: &CrowdPlan) -> u64;
    fn lower_bound(it: &CrowdPlan) -> u64;
}

methods! {
    UnitStatus:
    fn as_str(it: UnitStatus) -> &'static str;
}

methods! {
    PlanStatus:
    fn as_str(it: PlanStatus) -> &'static str;
}

fields! {
    UnitState { id: UnitId, at: Pos, from: Pos, rest: u32, status: UnitStatus }
    PlanProgress { work: u64, measured: usize, arrived: usize, cost: Option<u64> }
}

const _: [PlanStatus; 3] = [PlanStatus::Found, PlanStatus::Unreachable, PlanStatus::GaveUp];
const _: [UnitStatus; 8] = {
    use UnitStatus::*;
    [Idle, Moving, Waiting, Arrived, Settled, Held, Blocked, Stuck(Status::Unreachable)]
};

traits!([Crowd]: Plain + Clone + Debug + Default);
traits!([Unit, CrowdQuery, CrowdPlan, CrowdRun]: Plain + Clone + Debug + PartialEq);
traits!([UnitState, PlanProgress]: Plain + Copy + Debug + Eq);
traits!([UnitId]: Plain + Copy + Debug + Ord + Hash);
traits!([UnitStatus, PlanStatus]: Plain + Copy + Debug + Display + Eq + Hash);
