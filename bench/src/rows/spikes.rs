//! The rows for ordinary requests that could cost a game its frame. Each sets one against a like
//! request on 512 × 512, with 4 moves and with 8, and gives the worse of the two ratios.

use anyhow::{Result, ensure};
use fastrand::Rng;
use gridway::{
    FieldQuery, Goal, Grid, Link, Path, PathQuery, Pos, Profile, ProfileId, Pursuit, RangeQuery,
    Searcher,
};

use super::Measure;
use crate::board::{Board, Rules};
use crate::generate::{maze, open_ground, rooms};
use crate::table::Line;
use crate::timing::Times;

const SIDE: i32 = 512;

/// What a spike measured with one kind of moves.
struct Contrast {
    spike: Times,
    usual: Times,
}

fn row(measure: impl Fn(Rules) -> Result<Contrast> + 'static) -> Measure {
    Box::new(move |_, _| {
        let ratio = |contrast: &Contrast| contrast.spike.mean() / contrast.usual.mean();
        let (four, eight) = (measure(Rules::FOUR)?, measure(Rules::EIGHT)?);
        let worse = if ratio(&four) > ratio(&eight) { four } else { eight };
        Ok(Line::timed(&worse.spike).grown_from(worse.usual.mean()))
    })
}

/// The times and answers of some questions, after the first has been asked once as a warm-up.
fn ask<Q, A>(
    questions: &[Q],
    mut answer: impl FnMut(&mut Searcher, &Q) -> gridway::Result<A>,
) -> Result<(Times, Vec<A>)> {
    let (mut searcher, mut times) = (Searcher::new(), Times::default());
    answer(&mut searcher, &questions[0])?;
    let answers = questions.iter().map(|question| times.time(|| answer(&mut searcher, question)));
    let answers = answers.collect::<gridway::Result<_>>()?;
    Ok((times, answers))
}

fn paths(grid: &Grid, queries: &[PathQuery]) -> Result<(Times, Vec<Path>)> {
    ask(queries, |searcher, query| searcher.path(grid, query))
}

/// Each field is dropped at once, so that its memory serves the next.
fn fields(grid: &Grid, goal: Goal) -> Result<Times> {
    let queries = vec![FieldQuery::new(goal); 8];
    Ok(ask(&queries, |searcher, query| searcher.field(grid, query).map(drop))?.0)
}

fn anywhere(rng: &mut Rng) -> Pos {
    Pos::new(rng.i32(0..SIDE), rng.i32(0..SIDE))
}

/// Where the questions that cross the map start, and where they end.
fn near_corner() -> Vec<Pos> {
    (0..20).map(|i| Pos::new(10 + i, 11 + 2 * i)).collect()
}

const FAR_CORNER: Pos = Pos::new(500, 490);

fn crossings(goal: &Goal) -> Vec<PathQuery> {
    near_corner().into_iter().map(|from| PathQuery::new(from, goal.clone())).collect()
}

/// Paths across open ground that a change must leave at their costs.
fn harmless(rules: Rules, change: impl FnOnce(&mut Grid) -> Result<()>) -> Result<Contrast> {
    let (mut grid, queries) = (open_ground(SIDE).grid(rules)?, crossings(&FAR_CORNER.into()));
    let (usual, before) = paths(&grid, &queries)?;
    change(&mut grid)?;
    let (spike, after) = paths(&grid, &queries)?;
    ensure!(before.iter().map(Path::cost).eq(after.iter().map(Path::cost)), "a cost changed");
    Ok(Contrast { spike, usual })
}

/// Paths across the map, against a field that must give the same costs.
fn against_field(grid: &Grid, goal: Goal) -> Result<Contrast> {
    let ((spike, found), field) = (paths(grid, &crossings(&goal))?, grid.field(goal.clone())?);
    for (from, path) in near_corner().into_iter().zip(found) {
        ensure!(path.cost() == field.cost(from), "the path and the field disagree at {from}");
    }
    Ok(Contrast { spike, usual: fields(grid, goal)? })
}

/// Adds random links that span at most `span` cells on either axis, priced by their straight steps.
fn add_links(grid: &mut Grid, count: usize, span: i32, price: fn(u32) -> u32) -> Result<()> {
    let mut rng = Rng::with_seed(5);
    for _ in 0..count {
        let from = anywhere(&mut rng);
        let mut near = |at: i32| rng.i32((at - span).max(0)..=(at + span).min(SIDE - 1));
        let to = Pos::new(near(from.x), near(from.y));
        if from != to {
            grid.add_link(Link::new(
                from,
                to,
                price(from.x.abs_diff(to.x) + from.y.abs_diff(to.y)),
            ))?;
        }
    }
    Ok(())
}

pub fn idle_links(count: usize) -> Measure {
    row(move |rules| harmless(rules, |grid| add_links(grid, count, 6, |steps| steps)))
}

pub fn saving_links(span: i32) -> Measure {
    row(move |rules| {
        let mut grid = open_ground(SIDE).grid(rules)?;
        add_links(&mut grid, 3000, span, |_| 3)?;
        against_field(&grid, FAR_CORNER.into())
    })
}

pub fn far_goals(within: u32) -> Measure {
    row(move |rules| {
        let mut rng = Rng::with_seed(6);
        let cells = std::iter::repeat_with(|| anywhere(&mut rng));
        let goals = Goal::any(cells.filter(|at| at.x.max(at.y) > 450).take(2000)).within(within);
        against_field(&rooms(SIDE, 32, &mut rng).grid(rules)?, goals)
    })
}

/// `profile` prices the terrain `c`.
pub fn cheap_cell(profile: Profile) -> Measure {
    row(move |rules| {
        harmless(rules, |grid| {
            grid.update_profile(ProfileId::DEFAULT, profile.clone())?;
            Ok(grid.set((505, 5), 'c')?)
        })
    })
}

pub fn ringed_goal() -> Measure {
    row(|rules| {
        let (grid, Pos { x, y, .. }) = (open_ground(SIDE).grid(rules)?, FAR_CORNER);
        let ring = (0..9).filter(|&i| i != 4).map(|i| (x - 1 + i % 3, y - 1 + i / 3));
        let asked = |nearest| {
            let query = PathQuery::new((x - 3, y), Goal::new(FAR_CORNER).nearest(nearest));
            paths(&grid, &vec![query.blocked(ring.clone()); 8])
        };
        let ((usual, _), (spike, partial)) = (asked(false)?, asked(true)?);
        ensure!(partial[0].cells().last() == Some(&Pos::new(x - 2, y)), "it stops elsewhere");
        Ok(Contrast { spike, usual })
    })
}

/// A wall down the middle has so many doors, at its ends. The first shuts and opens.
pub fn door(doors: usize) -> Measure {
    row(move |rules| {
        let gaps = &[5, SIDE - 5][..doors];
        let price = |at: Pos| u8::from(at.x != SIDE / 2 || gaps.contains(&at.y));
        let mut grid = Board::from_fn(String::new(), SIDE, SIDE, price).grid(rules)?;
        let mut spike = Times::default();
        for terrain in "#.".repeat(10).chars() {
            spike.time(|| grid.set((SIDE / 2, gaps[0]), terrain))?;
            let found = grid.path((0, 0), FAR_CORNER)?.is_found();
            ensure!(found == (terrain == '.' || doors > 1), "the door is not as it was set");
        }
        Ok(Contrast { spike, usual: fields(&grid, FAR_CORNER.into())? })
    })
}

pub fn smooth() -> Measure {
    row(|rules| {
        let grid = maze(SIDE, &mut Rng::with_seed(7)).grid(rules)?;
        let asked =
            |smooth| paths(&grid, &vec![PathQuery::new((0, 0), FAR_CORNER).smooth(smooth); 2]);
        Ok(Contrast { usual: asked(false)?.0, spike: asked(true)?.0 })
    })
}

pub fn attack_in_sight() -> Measure {
    row(|rules| {
        let grid = rooms(SIDE, 32, &mut Rng::with_seed(8)).grid(rules)?;
        let asked = |sight| {
            let queries = vec![RangeQuery::new((250, 250), 12).attack(1..=30).sight(sight); 2];
            ask(&queries, |searcher, query| searcher.range(&grid, query))
        };
        Ok(Contrast { usual: asked(false)?.0, spike: asked(true)?.0 })
    })
}

pub fn within_sight() -> Measure {
    row(|rules| {
        let grid = rooms(SIDE, 32, &mut Rng::with_seed(8)).grid(rules)?;
        let query = PathQuery::new((10, 10), Goal::new(FAR_CORNER).within(100));
        let asked = |sight| paths(&grid, &vec![query.clone().sight(sight); 2]);
        Ok(Contrast { usual: asked(false)?.0, spike: asked(true)?.0 })
    })
}

pub fn route(map: fn() -> Board) -> Measure {
    row(move |rules| {
        let grid = map().grid(rules)?;
        let (spike, routes) =
            ask(&near_corner()[..5], |_, &from| grid.route(from, FAR_CORNER, 20))?;
        ensure!(routes.iter().all(|route| route.is_found()), "no route was found");
        Ok(Contrast { spike, usual: fields(&grid, FAR_CORNER.into())? })
    })
}

pub fn teleport() -> Measure {
    row(|rules| {
        let (grid, mut rng) = (open_ground(SIDE).grid(rules)?, Rng::with_seed(9));
        let targets: Vec<Pos> = (0..40).map(|_| anywhere(&mut rng)).collect();
        let mut chaser = Pursuit::new((10, 10));
        let (spike, _) = ask(&targets, |_, &target| chaser.tick(&grid, target))?;
        let (usual, _) = ask(&targets, |_, &target| grid.path((10, 10), target).map(drop))?;
        Ok(Contrast { spike, usual })
    })
}

pub fn builders() -> Measure {
    row(|rules| {
        let (mut grid, mut rng) = (open_ground(SIDE).grid(rules)?, Rng::with_seed(10));
        let starts = std::iter::repeat_with(|| anywhere(&mut rng)).filter(|at| at.y < 400);
        let mut chasers: Vec<Pursuit> = starts.take(200).map(Pursuit::new).collect();
        let mut tick = |wall: Option<Pos>| {
            wall.map_or(Ok(()), |at| grid.set(at, '#'))?;
            chasers.iter_mut().try_for_each(|chaser| chaser.tick(&grid, FAR_CORNER).map(drop))
        };
        let (usual, _) = ask(&[(); 10], |_, _| tick(None))?;
        let (spike, _) = ask(&[(); 10], |_, _| tick(Some(anywhere(&mut rng))))?;
        Ok(Contrast { spike, usual })
    })
}

pub fn small_field() -> Measure {
    row(|rules| {
        let on = |side| fields(&open_ground(side).grid(rules)?, Goal::new((32, 32)).max_cost(10));
        Ok(Contrast { usual: on(64)?, spike: on(SIDE)? })
    })
}
