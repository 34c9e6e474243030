//! The questions that a row asks, and the edits and units that come with them. All of it is seeded,
//! so every run and every side gets the same.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result};
use fastrand::Rng;
use gridway::Pos;
use gridway_formats::ScenarioQuery;

use crate::baseline::Baseline;
use crate::board::{Board, Rules, WALL};

/// Questions asked before the timing starts. None of them is timed later.
const WARM_UP: usize = 20;

/// What happens to the map around the questions.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Twist {
    None,
    /// A wall is set or cleared before every question.
    Edits,
    /// Each question lists 50 blocked cells.
    Blocked,
    /// Each goal is open, with walls all round.
    WalledIn,
    /// The cell that the most paths cross has become a wall.
    DoorShuts,
    /// The wall nearest to that cell has opened.
    WallOpens,
}

#[derive(Clone)]
pub struct Question {
    pub from: Pos,
    pub to: Pos,
    /// A new price, set before the question and left in place. Its time counts.
    pub edit: Option<(Pos, u8)>,
    pub blocked: Vec<Pos>,
    /// The scenario's line, while its length still applies.
    pub published: Option<ScenarioQuery>,
}

pub struct Workload {
    /// New prices, set after any `prepare` and before any timing.
    pub edits: Vec<(Pos, u8)>,
    pub warm_up: Vec<Question>,
    pub timed: Vec<Question>,
}

impl Question {
    pub fn new(from: Pos, to: Pos) -> Question {
        Question { from, to, edit: None, blocked: Vec::new(), published: None }
    }
}

impl Workload {
    /// Questions spaced evenly through the scenario file, or random pairs where there is none.
    /// Every one has a path, so that no side gains by refusing quickly.
    pub fn plain(board: &Board, rules: Rules, count: usize) -> Workload {
        let (timed, warm_up) = if board.scenario.is_empty() {
            let mut rng = Rng::with_seed(1);
            let areas = areas(board, rules);
            let mainland = areas.iter().max_by_key(|area| area.len());
            let mainland = mainland.map_or(&[][..], Vec::as_slice);
            let mut pairs = |count| {
                let mut pair =
                    || Some(Question::new(*rng.choice(mainland)?, *rng.choice(mainland)?));
                (0..count).filter_map(|_| pair()).collect()
            };
            (pairs(count), pairs(WARM_UP))
        } else {
            from_scenario(board, rules, count)
        };
        Workload { edits: Vec::new(), warm_up, timed }
    }

    pub fn new(board: &Board, rules: Rules, twist: Twist, count: usize) -> Result<Workload> {
        let mut work = Workload::plain(board, rules, count);
        if twist == Twist::None {
            return Ok(work);
        }
        let mut rng = Rng::with_seed(2);
        let ends: HashSet<Pos> = work.questions().flat_map(|q| [q.from, q.to]).collect();
        let (mut open, mut walls) = editable(board);
        open.retain(|at| !ends.contains(at));
        rng.shuffle(&mut open);
        rng.shuffle(&mut walls);
        for question in work.warm_up.iter_mut().chain(&mut work.timed) {
            question.published = None;
            if twist == Twist::Blocked {
                question.blocked = (0..50).filter_map(|_| rng.choice(&open).copied()).collect();
            }
        }
        match twist {
            Twist::None | Twist::Blocked => {}
            Twist::Edits => {
                let edits = open.iter().zip(&walls).flat_map(|(&a, &b)| [(a, WALL), (b, 1)]);
                for (question, edit) in work.warm_up.iter_mut().chain(&mut work.timed).zip(edits) {
                    question.edit = Some(edit);
                }
            }
            Twist::WalledIn => work.wall_in_goals(board),
            Twist::DoorShuts => work.edits.push((work.door(board, rules, &ends)?, WALL)),
            Twist::WallOpens => {
                let door = work.door(board, rules, &ends)?;
                let wall = walls.iter().min_by_key(|&&wall| (apart(wall, door), wall));
                work.edits.push((*wall.context("the map has no wall")?, 1));
            }
        }
        Ok(work)
    }

    pub fn questions(&self) -> impl Iterator<Item = &Question> {
        self.warm_up.iter().chain(&self.timed)
    }

    /// Every question goes to the goal of the middle one. One ring of walls leaves the map as it
    /// was; a ring for each goal would cut it into pieces that are quick to flood.
    fn wall_in_goals(&mut self, board: &Board) {
        let goal = self.timed[self.timed.len() / 2].to;
        let ring = board.cells().filter(|&at| apart(at, goal) == 1);
        self.edits = ring.map(|at| (at, WALL)).collect();
        // A flood takes the same time from anywhere, so a few of them are enough.
        self.timed = spaced(&self.timed, 20).cloned().collect();
        self.warm_up.truncate(2);
        for questions in [&mut self.warm_up, &mut self.timed] {
            questions.retain(|question| apart(question.from, goal) > 1);
            questions.iter_mut().for_each(|question| question.to = goal);
        }
    }

    /// The cell that most of the warm-up questions' paths cross.
    fn door(&self, board: &Board, rules: Rules, ends: &HashSet<Pos>) -> Result<Pos> {
        let baseline = Baseline::new(board, rules);
        let mut crossings = BTreeMap::new();
        for (cells, _) in self.warm_up.iter().filter_map(|q| baseline.path(q.from, q.to)) {
            for at in cells.into_iter().filter(|at| !ends.contains(at)) {
                *crossings.entry(at).or_insert(0) += 1;
            }
        }
        let busiest = crossings.into_iter().max_by_key(|&(_, paths)| paths);
        Ok(busiest.context("no path is long enough to have a door")?.0)
    }
}

/// The open cells, and the walls that border on one.
pub fn editable(board: &Board) -> (Vec<Pos>, Vec<Pos>) {
    let borders = |at: Pos| {
        let sides = [(1, 0), (-1, 0), (0, 1), (0, -1)];
        sides.iter().any(|(dx, dy)| board.price(Pos::new(at.x + dx, at.y + dy)) != WALL)
    };
    board.cells().filter(|&at| borders(at)).partition(|&at| board.price(at) != WALL)
}

/// The timed questions and the warm-up. A large unit's ends move to the nearest positions where it
/// fits and has a path.
fn from_scenario(board: &Board, rules: Rules, count: usize) -> (Vec<Question>, Vec<Question>) {
    let timed: Vec<&ScenarioQuery> = spaced(&board.scenario, count).collect();
    let asked: HashSet<(Pos, Pos)> = timed.iter().map(|line| (line.from, line.to)).collect();
    let others = board.scenario.iter().filter(|line| !asked.contains(&(line.from, line.to)));
    let others: Vec<&ScenarioQuery> = others.collect();
    let areas = if rules.size > 1 { areas(board, rules) } else { Vec::new() };
    let nearest = |area: &[Pos], to: Pos| area.iter().map(|&at| (apart(at, to), at)).min();
    let question = |line: &ScenarioQuery| {
        if rules.size == 1 {
            let published = (rules == Rules::EIGHT && board.as_published).then(|| line.clone());
            return Some(Question { published, ..Question::new(line.from, line.to) });
        }
        let starts = areas.iter().filter_map(|area| Some((nearest(area, line.from)?, area)));
        let ((_, from), area) = starts.min_by_key(|&(start, _)| start)?;
        Some(Question::new(from, nearest(area, line.to)?.1))
    };
    (
        timed.into_iter().filter_map(question).collect(),
        spaced(&others, WARM_UP).copied().filter_map(question).collect(),
    )
}

/// The open positions, grouped by what can reach what.
fn areas(board: &Board, rules: Rules) -> Vec<Vec<Pos>> {
    let mut unseen =
        Baseline::new(board, Rules { steps: rules.steps.without_diagonals(), ..rules });
    let mut areas = Vec::new();
    for seed in board.cells() {
        if !unseen.is_open(seed) {
            continue;
        }
        unseen.set(seed, WALL);
        let mut area = vec![seed];
        let mut done = 0;
        while let Some(&at) = area.get(done) {
            let known = area.len();
            area.extend(unseen.neighbors(at));
            for &found in &area[known..] {
                unseen.set(found, WALL);
            }
            done += 1;
        }
        areas.push(area);
    }
    areas
}

fn spaced<T>(items: &[T], count: usize) -> impl Iterator<Item = &T> {
    let count = count.min(items.len());
    (0..count).map(move |i| &items[(2 * i + 1) * items.len() / (2 * count)])
}

fn apart(a: Pos, b: Pos) -> u32 {
    a.x.abs_diff(b.x).max(a.y.abs_diff(b.y))
}
