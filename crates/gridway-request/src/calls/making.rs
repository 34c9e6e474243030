//! The ways to make a grid.

use gridway::{GridBuilder, Profile};
use gridway_formats::ReadOptions;

use crate::call::Run::Make;
use crate::key::Form;
use crate::kind::Kind::{self, Integers, List, Nothing, Numbers, Terrain, Text};

keys! {
    /// One character for each cell, and one line for each row.
    TEXT = text: Text;
    /// Each cell's tile id, by rows.
    IDS = ids: Integers;
    /// Each cell's terrain, by rows.
    NAMES = names: List(&Terrain);
    /// Each cell's price, by rows.
    PRICES = prices: Numbers;
    /// The cells in a row.
    ROW = width: Kind::COUNT;
}

/// The options of making a grid.
pub static GRID_OPTIONS: Form = form!(() with [GridBuilder, Profile]);
/// The options of reading a map's file.
pub static FILE_OPTIONS: Form = form!(() with [ReadOptions, Profile]);
/// The options of a profile.
pub static PROFILE_OPTIONS: Form = form!(() with [Profile]);

calls! { MAKING;
    /// A grid with one character for each cell. `.`, space, `S` and `G` cost 1, a digit costs
    /// itself, and `#` is a wall.
    FROM_TEXT = Method from_text(TEXT) with [GridBuilder, Profile] -> Nothing,
        Make(|request| Ok(request.grid_builder()?.from_text(request.get("text").text())?));

    /// A grid of a game's own tile ids, which `costs` must price.
    FROM_TERRAIN = Method from_terrain(IDS, ROW) with [GridBuilder, Profile] -> Nothing,
        Make(|request| {
            let (ids, width) = (request.get("ids").integers(), request.get("width").count());
            Ok(request.grid_builder()?.from_terrain(width, ids)?)
        });

    /// A grid of named terrains, which `costs` must price.
    FROM_NAMES = Method from_names(NAMES, ROW) with [GridBuilder, Profile] -> Nothing,
        Make(|request| {
            let (names, width) = (request.get("names").texts(), request.get("width").count());
            Ok(request.grid_builder()?.from_terrain(width, names)?)
        });

    /// A grid of prices. Zero, a negative number or infinity is a wall.
    FROM_COSTS = Method from_costs(PRICES, ROW) with [GridBuilder, Profile] -> Nothing,
        Make(|request| {
            let (prices, width) = (request.get("prices").numbers(), request.get("width").count());
            Ok(request.grid_builder()?.from_costs(width, prices.iter().copied())?)
        });
}
