//! `gridway crowd`: plans a Moving AI scenario's units all at once, and checks the plan.

mod referee;

use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use clap::{Args, value_parser};
use gridway::{CrowdPlan, CrowdQuery, Grid, PlanProgress, PlanStatus, Pos, ProfileId, Unit};
use gridway_formats::{Scenario, ScenarioQuery};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rustc_hash::FxHashMap;
use serde_json::json;

use crate::Outcome;
use crate::draw::{Drawing, PictureFile, count};
use crate::flags::MapFlags;

#[derive(Args)]
pub struct CrowdFlags {
    /// Plan for the scenario's first N units [default: all]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub units: Option<u32>,
    /// Work to spend on a cheaper plan than the first: each is about a millisecond
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub effort: u32,
    /// Give up the search for a first plan after this much work
    #[arg(long, value_name = "N")]
    pub max_work: Option<u64>,
    /// Print the plan and its figures as one JSON object
    #[arg(long)]
    pub json: bool,
    /// Write a picture: an animated .svg, or its first frame as a .png
    #[arg(long, value_name = "FILE", value_parser = PictureFile::parser())]
    pub out: Option<PictureFile>,
    #[command(flatten)]
    pub map: MapFlags,
    /// The map's .scen file, with one unit a line
    #[arg(value_name = "SCEN", help_heading = None)]
    pub scenario: PathBuf,
}

pub fn run(flags: &CrowdFlags, out: &mut impl Write) -> Result<Outcome> {
    let mut map = flags.map.load_priced()?;
    let scenario = Scenario::load(&flags.scenario)?;
    scenario.open_water(&mut map)?;
    scenario.check(&map.grid)?;
    let trips = first_units(flags, scenario.queries())?;
    let units = trips.iter().map(|trip| Unit::new(trip.from).goal(trip.to));
    let query = flags.max_work.into_iter().fold(CrowdQuery::new(units), CrowdQuery::max_work);
    let (plan, time) = plan(&map.grid, &query.effort(flags.effort), trips.len())?;

    let found = plan.status() == PlanStatus::Found;
    let fault = if found { referee::fault(&map.grid, trips, plan.paths())? } else { None };
    let ticks = plan.paths().iter().map(|path| path.len() - 1).max().unwrap_or(0);
    let ratio = plan.cost().max(1) as f64 / plan.lower_bound().max(1) as f64;
    if let Some(picture) = flags.out.as_ref().filter(|_| found) {
        let (units, ticks) = (count(trips.len(), "unit"), count(ticks, "tick"));
        let summary =
            format!("{units} arrive in {ticks}, at {ratio:.2} times the cost of going alone.");
        picture.save(&Drawing::of_crowd(&map, plan.paths(), summary)?, &flags.map.file)?;
    }
    if flags.json {
        let mut report = json!({
            "status": plan.status().as_str(),
            "units": trips.len(),
            "micros": time.as_secs_f64() * 1e6,
        });
        if found {
            report["cost"] = plan.cost().into();
            report["lower_bound"] = plan.lower_bound().into();
            report["ticks"] = ticks.into();
            report["valid"] = fault.is_none().into();
        }
        write_json(out, &report, &plan, &map.grid)?;
        fault.iter().for_each(|fault| crate::tell("error", fault));
    } else {
        let moves = map.grid.rules(ProfileId::DEFAULT)?.moves;
        writeln!(out, "units   {}, with {moves} moves", trips.len())?;
        writeln!(out, "status  {}{}", plan.status(), advice(plan.status()))?;
        if found {
            writeln!(
                out,
                "cost    {}, {ratio:.3} times the {} of going alone",
                plan.cost(),
                plan.lower_bound()
            )?;
            writeln!(out, "ticks   {ticks}")?;
            writeln!(
                out,
                "check   {}",
                fault.as_deref().unwrap_or("every step is legal, and no units collide")
            )?;
        }
        writeln!(out, "time    {time:.1?}")?;
    }
    Ok(if found && fault.is_none() { Outcome::Answered } else { Outcome::Negative })
}

fn first_units<'a>(flags: &CrowdFlags, all: &'a [ScenarioQuery]) -> Result<&'a [ScenarioQuery]> {
    let (name, wanted) =
        (flags.scenario.display(), flags.units.map_or(all.len(), |units| units as usize));
    let too_few =
        || anyhow!("--units is {wanted}, and {name} holds only {}", count(all.len(), "unit"));
    let (trips, mut starts) = (all.get(..wanted).ok_or_else(too_few)?, FxHashMap::default());
    for ScenarioQuery { line, from, .. } in trips {
        let first = *starts.entry(from).or_insert(line);
        ensure!(
            first == line,
            "{name}: the units of lines {first} and {line} both start at {from}"
        );
    }
    Ok(trips)
}

fn advice(status: PlanStatus) -> &'static str {
    match status {
        PlanStatus::Unreachable => ": it is proved that no plan exists",
        PlanStatus::GaveUp => ": a greater --max-work may find a plan, or prove that there is none",
        _ => "",
    }
}

/// Shows progress on standard error, if that is a terminal.
fn plan(grid: &Grid, query: &CrowdQuery, units: usize) -> Result<(CrowdPlan, Duration)> {
    let style = ProgressStyle::with_template("{spinner} {elapsed} {msg}")?;
    let bar = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    let start = Instant::now();
    let plan =
        grid.crowd_plan_with(query, |PlanProgress { measured, arrived, cost, .. }| {
            bar.set_message(match cost {
                Some(cost) => format!("refining: the cost is {cost}"),
                None if measured < units => format!("measuring distances: {measured} of {units}"),
                None => format!("searching: {arrived} of {units} have arrived"),
            });
            bar.tick();
            ControlFlow::Continue(())
        })?;
    Ok((plan, start.elapsed()))
}

/// The report with the paths after it, which are too many to hold as JSON values.
fn write_json(
    out: &mut impl Write,
    report: &serde_json::Value,
    plan: &CrowdPlan,
    grid: &Grid,
) -> Result<()> {
    write!(out, "{}", report.to_string().trim_end_matches('}'))?;
    if plan.status() == PlanStatus::Found {
        let axes = if grid.floors() > 1 { 3 } else { 2 };
        write!(out, ",\"paths\":[")?;
        for (unit, path) in plan.paths().iter().enumerate() {
            let cells: Vec<_> =
                path.iter().map(|&Pos { x, y, z, .. }| [x, y, z][..axes].to_vec()).collect();
            write!(out, "{}{}", if unit == 0 { "" } else { "," }, serde_json::to_string(&cells)?)?;
        }
        write!(out, "]")?;
    }
    Ok(writeln!(out, "}}")?)
}
