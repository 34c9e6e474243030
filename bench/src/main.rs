//! Times Gridway beside the `pathfinding` crate in one run, checks every answer, and prints one
//! Markdown table. `bench/README.md` gives the method.

mod baseline;
mod board;
mod chart;
mod furnish;
mod generate;
mod landscape;
mod rows;
mod run;
mod table;
mod timing;
mod workload;

use std::alloc::System;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use cap::Cap;
use clap::Parser;

use crate::board::Board;
use crate::run::Run;
use crate::table::{Line, Table};

#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

/// Times Gridway beside the `pathfinding` crate and prints one Markdown table.
#[derive(Parser)]
struct Args {
    /// The rows to measure, by name; `prep*` picks every name that starts so [default: all]
    rows: Vec<String>,
    /// Only the maps whose names contain one of these, as in `--maps den,maze`
    #[arg(long, value_delimiter = ',')]
    maps: Vec<String>,
    /// The folder that holds movingai/bench/, terrain/ and crowds/
    #[arg(long, env = "GRIDWAY_MAPS")]
    folder: Option<PathBuf>,
    /// Time Gridway alone; steps and published lengths are still checked
    #[arg(long)]
    alone: bool,
    /// Questions on each map
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u16).range(1..))]
    queries: u16,
    /// Measure everything this many times, and print for each map the run with the median ratio
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
    /// Print geometric means without the line for each map
    #[arg(long)]
    summary: bool,
    /// Also draw the ratios to `pathfinding` in this SVG file
    #[arg(long, value_name = "FILE", conflicts_with = "alone")]
    chart: Option<PathBuf>,
    /// List the rows and stop
    #[arg(long)]
    list: bool,
}

fn main() -> ExitCode {
    match measure(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn measure(args: Args) -> Result<()> {
    let rows = rows::named(&args.rows)?;
    if args.list {
        return table::list(&rows);
    }
    let folder = args.folder.context(
        "set GRIDWAY_MAPS or --folder to the folder that holds movingai/bench/, terrain/ and crowds/",
    )?;
    let boards = Board::load_all(&folder, &args.maps)?;
    let on_some_board = |row: &rows::Row| boards.iter().any(|board| row.maps.holds(board));
    ensure!(rows.iter().any(on_some_board), "none of these rows runs on these maps");

    let mut runs: Vec<_> =
        (0..args.runs).map(|_| Run::new(args.queries.into(), args.alone)).collect();
    let mut table = Table::start(args.summary)?;
    for row in &rows {
        let mut lines = Vec::new();
        for board in boards.iter().filter(|board| row.maps.holds(board)) {
            let measured = runs.iter_mut().map(|run| (row.measure)(run, board));
            let measured = measured
                .collect::<Result<_>>()
                .with_context(|| format!("row {} on {}", row.name, board.name))?;
            lines.push((row.maps.name_of(board), Line::median(measured)));
        }
        table.add(row, &lines)?;
    }
    if let Some(file) = args.chart {
        std::fs::write(&file, chart::draw(table.headlines()))
            .with_context(|| format!("cannot write {}", file.display()))?;
    }
    Ok(())
}
