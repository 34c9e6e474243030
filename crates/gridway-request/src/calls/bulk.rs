//! Many edits in one call: all of them or, if one is refused, none.

use gridway::{Edit, Fence, Grid, Pos};

use super::{FROM, TO_CELL};
use crate::call::Run::Rework;
use crate::choices::EDIT_OP;
use crate::error::{Error, Result};
use crate::key::Form;
use crate::kind::Kind::{
    self, CellOrCells, Choice, Flag, Integers, List, Nothing, Number, NumberOr, Numbers, OneOrEach,
    Record, Terrain, Whole,
};
use crate::kind::Span;
use crate::options::WALL;
use crate::request::Request;
use crate::value::Value;

pub(super) const SIDE: Kind = Whole(Span(1.0, gridway::MAX_SIDE as f64));
pub(super) const LEVEL: Kind = Whole(Span(-30_000.0, 30_000.0));
pub(super) const ADDITION: Kind = Number(Span(0.0, 1000.0));

keys! {
    /// The cells to change or, with `width` or `height`, each rectangle's top left cell.
    CORNERS = at: CellOrCells;
    /// The columns of a rectangle.
    COLUMNS = width: SIDE;
    /// The rows of a rectangle.
    ROWS = height: SIDE;
    /// The terrain of them all, or of each by rows.
    TERRAINS = terrain: OneOrEach(&Terrain, &List(&Terrain));
    /// A price for every profile, in place of the terrain. Zero, a negative or infinity is a wall.
    OWN_PRICES = price: OneOrEach(&NumberOr(Span::ANY, &[WALL]), &Numbers);
    /// The elevation of them all, or of each by rows.
    ELEVATIONS = elevation: OneOrEach(&LEVEL, &Integers);
    /// A lasting addition to the price, from 0 to 1000, which keeps the terrain.
    SURCHARGES = surcharge: OneOrEach(&ADDITION, &Numbers);
    /// What to change; by default `set`, which changes cells.
    OP = op: Choice(&EDIT_OP);
    /// Take the fence or the link away.
    REMOVE = remove: Flag;
    /// The changes, in order. Each has the keys of `set_cells`, or of a fence or a link.
    CHANGES = edits: List(&Record("Edit", &CHANGE));
}

static CHANGE: Form = form!(
    (; OP, CORNERS, COLUMNS, ROWS, TERRAINS, OWN_PRICES, ELEVATIONS, SURCHARGES, FROM, TO_CELL, REMOVE)
    with [Fence]
);

calls! { BULK_EDITS;
    /// Changes a cell, a list of cells or a rectangle: all of them or, if one is refused, none.
    SET_CELLS = Method set_cells(CORNERS; COLUMNS, ROWS, TERRAINS, OWN_PRICES, ELEVATIONS, SURCHARGES)
        -> Nothing,
        Rework(|grid, request| commit(grid, |edits| of_cells(request, edits)));

    /// Makes many changes, faster than one by one: all of them or, if one is refused, none.
    EDIT = Method edit(CHANGES) -> Nothing,
        Rework(|grid, request| commit(grid, |edits| {
            request.get("edits").records().enumerate().try_for_each(|(index, change)| {
                of_change(change, edits).map_err(|error| error.in_item("edits", index))
            })
        }));
}

fn commit(grid: &mut Grid, list: impl FnOnce(&mut Vec<Edit>) -> Result<()>) -> Result<Value> {
    let mut edits = Vec::new();
    list(&mut edits)?;
    Ok(grid.edit(edits).map(Value::from)?)
}

fn of_change(change: &Request, edits: &mut Vec<Edit>) -> Result<()> {
    let op = change.get("op").given().map_or("set", Value::text);
    let remove = change.get("remove").flag();
    let (needed, allowed): (&[&str], fn(&str) -> bool) = match op {
        "set" => (&["at"], |name| SET_CELLS.form.find(name).is_some()),
        "fence" => (&["from", "to"], |name| super::ADD_FENCE.form.find(name).is_some()),
        _ if remove => (&["from", "to"], |name| super::ADD_LINK.form.find(name).is_some()),
        _ => (&["from", "to", "cost"], |name| super::ADD_LINK.form.find(name).is_some()),
    };
    if let Some(name) = needed.iter().find(|name| change.get(name).given().is_none()) {
        return Err(Error::bad_value(format!("{op} needs {name}")));
    }
    let fits = |name: &&str| *name == "op" || allowed(name) || (*name == "remove" && op != "set");
    if let Some(name) = change.names().find(|name| !fits(name)) {
        return Err(Error::bad_value(format!("{op} does not take {name}")));
    }
    let (from, to) = (change.get("from").cell(), change.get("to").cell());
    match (op, remove) {
        ("set", _) => of_cells(change, edits)?,
        ("fence", true) => edits.push(Edit::remove_fence(from, to)),
        ("fence", false) => edits.push(Edit::add_fence(change.fence()?)),
        (_, true) => edits.push(Edit::remove_link(from, to)),
        (_, false) => edits.push(Edit::add_link(change.link()?)),
    }
    Ok(())
}

type Setter = fn(Pos, &Value) -> Edit;

/// What can be set in a cell, and the edit that sets it.
const LAYERS: [(&str, Setter); 4] = [
    ("terrain", |cell, it| Edit::terrain(cell, it.text())),
    ("price", |cell, it| Edit::price(cell, it.number())),
    ("elevation", |cell, it| Edit::elevation(cell, it.whole() as i32)),
    ("surcharge", |cell, it| Edit::surcharge(cell, it.number())),
];

fn of_cells(request: &Request, edits: &mut Vec<Edit>) -> Result<()> {
    let has = |name: &str| request.get(name).given().is_some();
    if has("terrain") && has("price") {
        return Err(Error::bad_value("set takes either terrain or price, and not both"));
    }
    if !LAYERS.iter().any(|(name, _)| has(name)) {
        return Err(Error::bad_value("set needs terrain, price, elevation or surcharge"));
    }
    let side = |name| request.get(name).given().map_or(1, Value::count);
    let (corners, width, height) = (request.get("at").cells(), side("width"), side("height"));
    let cells = corners.len() as u64 * u64::from(width) * u64::from(height);
    for (name, edit) in LAYERS.into_iter().filter(|(name, _)| has(name)) {
        let values = request.get(name);
        match values.length() {
            None => edits.extend(corners.iter().map(|&at| edit(at, values).over(width, height))),
            Some(length) if length as u64 == cells => {
                let (columns, area) = (width as usize, width as usize * height as usize);
                edits.extend((0..length).map(|index| {
                    let (mut cell, inside) = (corners[index / area], index % area);
                    cell.x = cell.x.saturating_add((inside % columns) as i32);
                    cell.y = cell.y.saturating_add((inside / columns) as i32);
                    edit(cell, &values.nth(index))
                }));
            }
            Some(length) => {
                let message = format!("{name} has {length} values for {cells} cells");
                return Err(Error::bad_value(message));
            }
        }
    }
    Ok(())
}
