//! The flags that say how to read a map, and loading it by them. Field comments are their help.

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{ArgMatches, Args, Command, FromArgMatches};
use gridway::{Fence, Link, Profile};
use gridway_formats::Map;
use gridway_request::calls::FILE_OPTIONS;
use gridway_request::{Request, Value};

use super::declared::{self, flag};
use super::values::{fence, link};
use crate::tell;

#[derive(Args)]
#[command(next_help_heading = "Map")]
pub struct MapFlags {
    /// A text, Moving AI, CSV, TSV, Tiled, LDtk, PNG, PGM or BMP map, or a saved grid
    #[arg(value_name = "MAP", help_heading = None)]
    pub file: PathBuf,
    /// Forbid one step, one way; or let it cross at a cost; a clear fence blocks no sight
    #[arg(long, value_name = "X,Y:X,Y[:KIND][:cost=N][:clear=true]", value_parser = fence, value_delimiter = ';')]
    fence: Vec<Fence>,
    /// Add one step, one way, at a flat cost
    #[arg(long, value_name = "X,Y:X,Y:COST[:KIND]", value_parser = link, value_delimiter = ';')]
    link: Vec<Link>,
    #[command(flatten)]
    reading: Reading,
}

/// The declared options of a map's file and of its default profile.
struct Reading(Request);

impl Args for Reading {
    fn augment_args(command: Command) -> Command {
        command.args(FILE_OPTIONS.options().map(|key| {
            flag(key).help_heading(if key.is_for::<Profile>() { "Profile" } else { "Map" })
        }))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Reading {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut request = declared::request(FILE_OPTIONS.options(), matches);
        // `--costs values` is an empty entry among the prices.
        if request.get("costs").items().iter().any(|entry| entry.given().is_none()) {
            let prices = request.get("costs").items().iter().filter_map(Value::given).cloned();
            let both = [("costs", Value::list(prices)), ("cost_values", true.into())];
            for (name, value) in both {
                FILE_OPTIONS.set(&mut request, name, value).expect("both are declared");
            }
        }
        Ok(Self(request))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|reading| *self = reading)
    }
}

impl MapFlags {
    /// Reads the map and shows the reader's warnings. Terrains may still be without a price.
    pub fn load(&self) -> Result<Map> {
        let mut map = gridway_formats::load(&self.file, &self.reading.0.read_options()?)?;
        for warning in &map.warnings {
            tell("warning", warning);
        }
        for fence in &self.fence {
            map.grid.add_fence(fence.clone()).context("--fence")?;
        }
        for link in &self.link {
            map.grid.add_link(link.clone()).context("--link")?;
        }
        Ok(map)
    }

    /// Reads a map that nothing will edit or reprice, so its prices can be judged at once.
    pub fn load_priced(&self) -> Result<Map> {
        let map = self.load()?;
        let terrains = map.grid.terrains();
        let present: HashSet<_> = terrains.iter().map(|(terrain, _)| terrain.to_string()).collect();
        for name in self.reading.0.get("costs").items().iter().map(|entry| entry.item(0).text()) {
            if name != "*" && !present.contains(name) {
                tell("warning", &format!("--costs prices '{name}', which is not on this map"));
            }
        }
        map.check_prices()?;
        Ok(map)
    }
}
