//! Reads the cells of a `GridMap`, as floors or as heights.

use std::collections::HashMap;

use godot::prelude::*;
use gridway::{Pos, Profile, Terrain};
use gridway_request::{Form, Kind, Request, form, keys};

use super::{FOLLOW, Ground, Reader, Snapshot};
use crate::error::{Result, refuse};
use crate::grid::axes::Axes;

keys! {
    /// A unit stands on each column's top item.
    AS_HEIGHTS = as_heights: Kind::Flag;
}

static OPTIONS: Form = form!((; AS_HEIGHTS, FOLLOW) with [Profile]);
pub(super) static READER: Reader =
    Reader { class: "GridMap", options: &OPTIONS, cells: "data", read };

fn read(nodes: &mut [Gd<Node>], options: &Request) -> Result<Snapshot> {
    let [map] = nodes else { refuse!("expected one GridMap, not {}", nodes.len()) };
    let packed: PackedInt32Array =
        map.get(READER.cells).to::<VarDictionary>().get_or_nil("cells").to();
    // Three numbers for each cell, in 16-bit halves: x and y, z, and the item below its rotation.
    let placed = packed.as_slice().chunks_exact(3).map(|cell| {
        let [x, y, z] = [cell[0], cell[0] >> 16, cell[1]].map(|half| (half as i16).into());
        (Vector3i::new(x, y, z), cell[2] & 0xffff)
    });
    let names = item_names(map);
    let terrain =
        |item: i32| names.get(&item).cloned().unwrap_or_else(|| item.into()).with_price(1.0);

    let heights = placed.clone().map(|(at, _)| at.y);
    let (lowest, highest) = (heights.clone().min().unwrap_or(0), heights.max().unwrap_or(0));
    let as_heights = options.get(AS_HEIGHTS.name).flag();
    let mut snapshot = Snapshot { floors: 1, ..Snapshot::default() };
    if !as_heights {
        (snapshot.axes, snapshot.floors) = (Axes::Upright { lowest }, highest.abs_diff(lowest) + 1);
    }
    for (at, item) in placed {
        let (cell, elevation) = if as_heights {
            (Pos::new(at.x, at.z), at.y)
        } else {
            (snapshot.axes.to_engine(at), 0)
        };
        if snapshot.cells.get(&cell).is_none_or(|below| below.elevation < elevation) {
            snapshot.cells.insert(cell, Ground { terrain: terrain(item)?, elevation });
        }
    }
    Ok(snapshot)
}

/// The items that have names. Any other goes by its number.
fn item_names(map: &Gd<Node>) -> HashMap<i32, Terrain> {
    let Ok(mut library) = map.get("mesh_library").try_to::<Gd<Object>>() else {
        return HashMap::new();
    };
    let items: PackedInt32Array = library.call("get_item_list", &[]).to();
    let named = items
        .as_slice()
        .iter()
        .map(|&item| (item, library.call("get_item_name", vslice![item]).to_string()));
    named.filter(|(_, name)| !name.is_empty()).map(|(item, name)| (item, name.into())).collect()
}
