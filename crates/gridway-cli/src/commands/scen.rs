//! `gridway scen`: solves a Moving AI scenario file, checks each length and reports the speed.

use std::io::Write;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridway::{Cost, Grid, Path, PathQuery, ProfileId, Searcher};
use gridway_formats::{Scenario, ScenarioQuery};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::ThreadPoolBuilder;
use serde_json::json;

use crate::Outcome;
use crate::draw::count;
use crate::flags::ScenFlags;

/// Queries for each thread between two looks at the clock and the progress bar.
const ROUND: usize = 256;

/// The most mismatches that are listed one by one.
const LISTED: usize = 10;

pub fn run(flags: &ScenFlags, out: &mut impl Write) -> Result<Outcome> {
    let mut map = flags.map.load_priced()?;
    let scenario = Scenario::load(&flags.scenario)?;
    scenario.open_water(&mut map)?;
    scenario.check(&map.grid)?;
    let queries = scenario.queries();

    let prepared = flags.prepare.then(|| prepare(&mut map.grid)).transpose()?;
    let (costs, time) = solve(&map.grid, queries, flags.threads.into())?;
    let answers = queries.iter().zip(costs);
    let mismatches: Vec<_> = answers.filter(|(query, cost)| !query.matches(*cost)).collect();
    let micros = time.as_secs_f64() * 1e6 / queries.len().max(1) as f64;

    if flags.json {
        let mut report = json!({
            "queries": queries.len(),
            "mismatches": mismatches.len(),
            "micros_per_query": micros,
            "threads": flags.threads,
        });
        if let Some((bytes, time)) = prepared {
            report["prepare_bytes"] = bytes.into();
            report["prepare_micros"] = (time.as_secs_f64() * 1e6).into();
        }
        writeln!(out, "{report}")?;
    } else {
        if let Some((bytes, time)) = prepared {
            writeln!(out, "Prepared in {time:.1?}, adding {:.1} MB.", bytes as f64 / 1e6)?;
        }
        for (query, cost) in mismatches.iter().take(LISTED) {
            let ScenarioQuery { line, from, to, length, .. } = query;
            let found = cost.map_or("no path".to_owned(), |cost| cost.as_f64().to_string());
            writeln!(out, "Line {line}: {from} to {to} should be {length}, found {found}.")?;
        }
        if mismatches.len() > LISTED {
            writeln!(out, "And {} more.", mismatches.len() - LISTED)?;
        }
        let threads = count(flags.threads.into(), "thread");
        writeln!(out, "queries     {}", queries.len())?;
        writeln!(out, "mismatches  {}", mismatches.len())?;
        writeln!(out, "speed       {micros:.2} µs per query, {time:.1?} in all on {threads}")?;
    }
    Ok(if mismatches.is_empty() { Outcome::Answered } else { Outcome::Negative })
}

/// Gives the bytes that it added and the time that it took.
pub(super) fn prepare(grid: &mut Grid) -> Result<(usize, Duration)> {
    let bar = progress("preparing", 100)?;
    let start = Instant::now();
    let preparation = grid.preparation(ProfileId::DEFAULT)?;
    let prepared = preparation.run_with(|fraction| bar.set_position((fraction * 100.0) as u64));
    Ok((grid.install(prepared)?, start.elapsed()))
}

/// Gives each query's cost, and the time spent in the engine with every path's cells built.
fn solve(
    grid: &Grid,
    queries: &[ScenarioQuery],
    threads: usize,
) -> Result<(Vec<Option<Cost>>, Duration)> {
    let bar = progress("solving", queries.len())?;
    let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build());
    let pool = pool.transpose()?;
    let mut searcher = Searcher::new();
    let mut costs = Vec::with_capacity(queries.len());
    let mut time = Duration::ZERO;
    for round in queries.chunks(ROUND * threads) {
        let round: Vec<_> =
            round.iter().map(|query| PathQuery::new(query.from, query.to)).collect();
        let mut record = |path: gridway::Result<Path>| path.map(|path| costs.push(path.cost()));
        let start = Instant::now();
        match &pool {
            Some(pool) => pool.install(|| grid.paths(&round)).into_iter().try_for_each(record)?,
            // As in a game, each path is dropped before the next is asked for.
            None => round.iter().try_for_each(|query| record(searcher.path(grid, query)))?,
        }
        time += start.elapsed();
        bar.inc(round.len() as u64);
    }
    Ok((costs, time))
}

/// A bar on standard error, shown only on a terminal and cleared when it is dropped.
fn progress(label: &'static str, steps: usize) -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}% {elapsed}")?;
    let bar = ProgressBar::new(steps as u64).with_style(style).with_message(label);
    Ok(bar.with_finish(ProgressFinish::AndClear))
}
