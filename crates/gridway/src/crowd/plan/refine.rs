//! Makes a plan cheaper, in whichever of two ways has lately gained more for its work.
//!
//! Large neighbourhood search (MAPF-LNS; Li, Chen, Harabor, Stuckey and Koenig, 2021) takes a few
//! agents out and plans them again one by one. Where agents are too tightly packed for that, a fresh
//! LaCAM search from part of the way along does better. Neither looks at how much work is left, so
//! more effort never gives a dearer plan.

use super::graph::Vertex;
use super::lacam::{self, Outcome};
use super::pibt::Pibt;
use super::problem::{Agent, Dice, Meter, Walk, cost};
use super::sipp::Sipp;
use super::timetable::Timetable;

use crate::types::error::Result;

/// The ways of choosing agents to plan again, each with the most that it takes. The last is LaCAM.
const WAYS: [(Pick, usize); 8] = [
    (Pick::InTheWay, 1),
    (Pick::InTheWay, 2),
    (Pick::InTheWay, 4),
    (Pick::InTheWay, 8),
    (Pick::Nearby, 4),
    (Pick::Nearby, 8),
    (Pick::InTheWay, 16),
    (Pick::All, 0),
];

/// The late agent is the latest of one more than this many.
const RIVALS: u32 = 2;
/// Those that pass its goal within this many ticks of its arrival are taken to be why it is late.
const LAST_PASSERS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pick {
    /// A late agent, and those that it would meet on a shorter walk.
    InTheWay,
    /// A late agent, and those that it does meet.
    Nearby,
    All,
}

/// What one way has gained and cost of late, and cost in all.
#[derive(Clone, Copy, Default)]
struct Record {
    gain: u64,
    work: u64,
    total: u64,
}

pub(super) struct Refiner<'a, 'p> {
    agents: &'a [Agent<'a>],
    pub walks: Vec<Walk>,
    table: Timetable,
    sipp: Sipp,
    pibt: &'p mut Pibt<'a>,
    dice: Dice,
}

impl<'a, 'p> Refiner<'a, 'p> {
    pub fn new(
        agents: &'a [Agent<'a>],
        walks: Vec<Walk>,
        pibt: &'p mut Pibt<'a>,
        vertices: usize,
    ) -> Self {
        let mut table = Timetable::new(vertices);
        (0..).zip(&walks).for_each(|(agent, walk)| table.add(agent, walk));
        Self { agents, walks, table, sipp: Sipp::default(), pibt, dice: Dice(1 << 32) }
    }

    /// Goes on until the work runs out, every agent is as early as it could be alone, or nothing has
    /// been gained for several times as long as it took to gain the rest.
    pub fn run(&mut self, meter: &mut Meter) -> Result<()> {
        let least: u64 =
            self.agents.iter().map(|agent| u64::from(agent.distance(agent.start))).sum();
        let (mut total, began) = (cost(&self.walks), meter.progress.work);
        let (mut records, mut gained_at) = ([Record::default(); WAYS.len()], 0);
        while total > least && meter.has_work() {
            let before = meter.progress.work;
            if before - began > 4 * gained_at + (1 << 21) {
                break;
            }
            let way = choose(&records, before - began, 4 * total);
            let gain = match WAYS[way] {
                (Pick::All, _) => self.search_again(meter)?,
                (pick, most) => self.replan(pick, most, meter),
            };
            total -= gain;
            meter.progress.cost = Some(total);
            meter.spend(4);
            let (record, work) = (&mut records[way], meter.progress.work - before);
            *record = Record {
                gain: record.gain + (gain << 8),
                work: record.work + work,
                total: record.total + work,
            };
            if record.work > 4 * total + (1 << 16) {
                (record.gain, record.work) = (record.gain / 2, record.work / 2);
            }
            if gain > 0 {
                gained_at = meter.progress.work - began;
            }
        }

        Ok(())
    }

    fn delay(&self, agent: usize) -> u32 {
        self.walks[agent].len() as u32 - 1 - self.agents[agent].distance(self.agents[agent].start)
    }

    /// Plans a few agents again, and gives the ticks gained.
    fn replan(&mut self, pick: Pick, most: usize, meter: &mut Meter) -> u64 {
        let mut chosen = self.neighbourhood(pick, most);
        self.dice.shuffle(&mut chosen[1..]);
        let (expanded, mut length) = (self.sipp.expanded, 0);
        // What the new walks may lose between them. An equal plan is taken, since it may lead on.
        let mut slack: u32 = chosen.iter().map(|&agent| self.delay(agent)).sum();
        for &agent in &chosen {
            self.table.remove(&self.walks[agent]);
            length += self.walks[agent].len() as u64;
        }
        let mut walks = Vec::new();
        for &index in &chosen {
            let agent = &self.agents[index];
            let alone = agent.distance(agent.start);
            let Some(walk) =
                self.sipp.search(agent, &mut self.table, alone + slack, &mut self.dice)
            else {
                break;
            };
            slack -= walk.len() as u32 - 1 - alone;
            self.table.add(index as u32, &walk);
            walks.push(walk);
        }
        meter.spend(self.sipp.expanded - expanded + length);
        if walks.len() == chosen.len() {
            chosen.iter().zip(walks).for_each(|(&agent, walk)| self.walks[agent] = walk);
            return slack.into();
        }
        walks.iter().for_each(|walk| self.table.remove(walk));
        chosen.iter().for_each(|&agent| self.table.add(agent as u32, &self.walks[agent]));
        0
    }

    /// A late agent, the later the likelier, and then others.
    fn neighbourhood(&mut self, pick: Pick, most: usize) -> Vec<usize> {
        let mut late = self.dice.below(self.agents.len());
        for tries in 1..64 {
            let other = self.dice.below(self.agents.len());
            late = if self.delay(other) > self.delay(late) { other } else { late };
            if tries >= RIVALS && self.delay(late) > 0 {
                break;
            }
        }
        let mut chosen = vec![late];
        for attempt in 0..2 * most {
            if chosen.len() >= most {
                break;
            }
            let from = if attempt == 0 { late } else { chosen[self.dice.below(chosen.len())] };
            let mut met =
                if pick == Pick::InTheWay { self.in_the_way(from) } else { self.nearby(from) };
            for other in met.drain(..).map(|other| other as usize) {
                if chosen.len() < most && !chosen.contains(&other) {
                    chosen.push(other);
                }
            }
        }
        chosen
    }

    /// The agents that pass an agent's goal after it could be there, the last first, and then those
    /// on a shortest way on from some point of its walk.
    fn in_the_way(&mut self, index: usize) -> Vec<u32> {
        let (agent, walk) = (&self.agents[index], &self.walks[index]);
        let mut tick = self.dice.below(walk.len()).min(self.dice.below(walk.len())) as u32;
        let mut at = walk[tick as usize];
        let passers = self.table.stays(agent.goal).iter().rev().skip(2);
        let late = walk.len().saturating_sub(LAST_PASSERS) as u32;
        let mut met: Vec<u32> =
            passers.take_while(|stay| stay.until >= late).map(|stay| stay.agent).collect();
        while at != agent.goal && met.len() < 16 {
            let (neighbors, here) = (agent.graph.neighbors(at), agent.distance(at));
            let (left, right) = neighbors.split_at(self.dice.below(neighbors.len()));
            let Some(&to) = right.iter().chain(left).find(|&&to| agent.distance(to) < here) else {
                break;
            };
            let swaps = self
                .table
                .agent_at(to, tick)
                .filter(|&other| self.table.agent_at(at, tick + 1) == Some(other));
            met.extend(
                self.table
                    .agent_at(to, tick + 1)
                    .or(swaps)
                    .filter(|&other| other as usize != index),
            );
            (at, tick) = (to, tick + 1);
        }
        met
    }

    /// The agents beside an agent at a tick when it loses time.
    fn nearby(&mut self, index: usize) -> Vec<u32> {
        let (agent, walk) = (&self.agents[index], &self.walks[index]);
        let loses = |&tick: &usize| agent.distance(walk[tick]) >= agent.distance(walk[tick - 1]);
        let first = self.dice.below(walk.len()).max(1);
        let Some(tick) = (first..walk.len()).chain(1..first).find(loses) else { return Vec::new() };
        let around = agent.graph.neighbors(walk[tick - 1]).iter().take(16).chain([&walk[tick - 1]]);
        let there = |&vertex: &Vertex| {
            [tick, tick - 1].map(|tick| self.table.agent_at(vertex, tick as u32))
        };
        around.flat_map(there).flatten().collect()
    }

    /// Plans everyone again from a random tick on, and gives the ticks gained.
    fn search_again(&mut self, meter: &mut Meter) -> Result<u64> {
        let (before, count) = (cost(&self.walks), self.agents.len());
        let longest = self.walks.iter().map(Vec::len).max().unwrap_or(1);
        let length = self.walks[self.dice.below(count)].len();
        let tick = self.dice.below(length) * self.dice.below(3).min(1);
        let starts: Vec<Vertex> =
            self.walks.iter().map(|walk| walk[tick.min(walk.len() - 1)]).collect();
        let patience = meter.progress.work + 4 * (longest as u64 + 16) * (count as u64 + 8);
        let (limit, arrived) = (meter.limit, meter.progress.arrived);
        meter.limit = limit.min(patience);
        let outcome = lacam::solve(self.agents, &starts, self.pibt, meter);
        (meter.limit, meter.progress.arrived) = (limit, arrived);
        let Outcome::Found(mut walks) = outcome? else { return Ok(0) };
        for (rest, old) in walks.iter_mut().zip(&self.walks) {
            let mut walk: Walk = (0..tick).map(|tick| old[tick.min(old.len() - 1)]).collect();
            walk.append(rest);
            while matches!(walk[..], [.., a, b] if a == b) {
                walk.pop();
            }
            *rest = walk;
        }
        let gain = before.saturating_sub(cost(&walks));
        if gain > 0 {
            meter.spend(before);
            self.walks.iter().for_each(|walk| self.table.remove(walk));
            (0..).zip(&walks).for_each(|(agent, walk)| self.table.add(agent, walk));
            self.walks = walks;
        }
        Ok(gain)
    }
}

/// The way with the best gain for its work, unless another has had too small a share to tell.
/// LaCAM waits until its share would pay for a search of about `search` work.
fn choose(records: &[Record; WAYS.len()], spent: u64, search: u64) -> usize {
    let due =
        |way: usize| records[way].total + if WAYS[way].0 == Pick::All { search / 4 } else { 0 };
    let neglected = (0..WAYS.len()).min_by_key(|&way| due(way)).unwrap_or(0);
    let rate = |way: &usize| {
        (u128::from(records[*way].gain) << 32) / u128::from(records[*way].work.max(1))
    };
    let best = (0..WAYS.len()).max_by_key(rate).filter(|best| rate(best) > 0);
    best.filter(|_| due(neglected) > spent / 48).unwrap_or(neglected)
}
