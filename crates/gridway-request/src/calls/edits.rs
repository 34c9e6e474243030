//! Changes to a grid and its profiles. After each, every answer is already right.

use gridway::{Fence, Grid, Link, Profile};

use super::bulk::{ADDITION, LEVEL, SIDE};
use super::{AT, FROM, TO_CELL};
use crate::call::Run::{Edit, Rework};
use crate::choices;
use crate::error::Result;
use crate::kind::Kind::{self, Choice, Nothing, Number, NumberOr, Terrain, Text};
use crate::kind::Span;
use crate::options::WALL;
use crate::request::Request;
use crate::value::Value;

keys! {
    /// What the cell now holds.
    NEW_TERRAIN = terrain: Terrain;
    /// The cell's price for every profile. Zero, a negative number or infinity is a wall.
    NEW_PRICE = price: NumberOr(Span::ANY, &[WALL]);
    /// The cell's elevation.
    NEW_ELEVATION = elevation: LEVEL;
    /// What is added to the cell's price; 0 takes it away.
    NEW_SURCHARGE = surcharge: ADDITION;
    /// The new top left cell.
    NEW_ORIGIN = origin: Kind::PAIR;
    /// The new number of columns.
    NEW_WIDTH = width: SIDE;
    /// The new number of rows.
    NEW_HEIGHT = height: SIDE;
    /// The terrain of the new cells.
    FILL = fill: Terrain;
    /// Which opposite edges now join.
    NEW_WRAP = wrap: Choice(&choices::WRAP);
    /// The link's whole cost.
    LINK_COST = cost: Number(Span(0.0, 1000.0));
    /// What questions call the profile.
    NAME = name: Text;
    /// Which profile; by default the grid's own.
    WHICH = name: Kind::Profile;
}

calls! { EDITS;
    /// Changes a cell's terrain.
    SET = Method set(AT, NEW_TERRAIN) -> Nothing,
        Edit(|grid, request| Ok(grid.set(request.get("at").cell(), request.get("terrain").text())?));

    /// Gives a cell a price that holds for every profile, in place of its terrain.
    SET_PRICE = Method set_price(AT, NEW_PRICE) -> Nothing,
        Edit(|grid, request| {
            Ok(grid.set_price(request.get("at").cell(), request.get("price").number())?)
        });

    /// Adds to a cell's price for every profile that can enter it, and keeps its terrain.
    SET_SURCHARGE = Method set_surcharge(AT, NEW_SURCHARGE) -> Nothing,
        Edit(|grid, request| {
            Ok(grid.set_surcharge(request.get("at").cell(), request.get("surcharge").number())?)
        });

    /// Changes a cell's elevation.
    SET_ELEVATION = Method set_elevation(AT, NEW_ELEVATION) -> Nothing,
        Edit(|grid, request| {
            let elevation = request.get("elevation").whole() as i32;
            Ok(grid.set_elevation(request.get("at").cell(), elevation)?)
        });

    /// Grows, crops or slides the map. Cells keep their coordinates, and fences and links that
    /// lose an end go.
    RESIZE = Method resize(NEW_ORIGIN, NEW_WIDTH, NEW_HEIGHT, FILL) -> Nothing,
        Rework(|grid, request| {
            let (origin, fill) = (request.get("origin").pair(), request.get("fill").text());
            let [width, height] = ["width", "height"].map(|side| request.get(side).count());
            Ok(grid.resize(origin, width, height, fill).map(Value::from)?)
        });

    /// Changes which opposite edges join.
    SET_WRAP = Method set_wrap(NEW_WRAP) -> Nothing,
        Rework(|grid, request| Ok(grid.set_wrap(request.get("wrap").parse()?).map(Value::from)?));

    /// Forbids the step from one cell to another that shares a side, in that direction.
    ADD_FENCE = Method add_fence(FROM, TO_CELL) with [Fence] -> Nothing,
        Edit(|grid, request| Ok(grid.add_fence(request.fence()?)?));

    /// Takes a fence away, if it is there.
    REMOVE_FENCE = Method remove_fence(FROM, TO_CELL) -> Nothing,
        Edit(|grid, request| {
            Ok(grid.remove_fence(request.get("from").cell(), request.get("to").cell())?)
        });

    /// Adds a one-way step between any two cells, at a flat cost: a portal, a ladder, a ferry.
    ADD_LINK = Method add_link(FROM, TO_CELL, LINK_COST) with [Link] -> Nothing,
        Edit(|grid, request| Ok(grid.add_link(request.link()?)?));

    /// Takes a link away, if it is there.
    REMOVE_LINK = Method remove_link(FROM, TO_CELL) -> Nothing,
        Edit(|grid, request| {
            Ok(grid.remove_link(request.get("from").cell(), request.get("to").cell())?)
        });

    /// Names a way of moving, laid over the default profile. Adding a name again replaces it.
    ADD_PROFILE = Method add_profile(NAME) with [Profile] -> Kind::Profile, Rework(add_profile);

    /// Changes some of a profile's prices or rules, and keeps the rest.
    UPDATE_PROFILE = Method update_profile(WHICH.optional()) with [Profile] -> Nothing,
        Rework(|grid, request| {
            Ok(grid.update_profile(request.profile_id(), request.profile()?).map(Value::from)?)
        });

    /// Starts a profile again from the default one.
    REPLACE_PROFILE = Method replace_profile(WHICH) with [Profile] -> Nothing,
        Rework(|grid, request| {
            Ok(grid.replace_profile(request.profile_id(), request.profile()?).map(Value::from)?)
        });
}

fn add_profile(grid: &mut Grid, request: &Request) -> Result<Value> {
    let (name, profile) = (request.get("name").text(), request.profile()?);
    let id = match grid.profile_named(name) {
        Some(id) => grid.replace_profile(id, profile).map(|()| id)?,
        None => grid.add_profile(profile)?,
    };
    grid.name_profile(id, name)?;
    Ok(id.index().into())
}

impl Request {
    pub fn fence(&self) -> Result<Fence> {
        self.apply(Fence::new(self.get("from").cell(), self.get("to").cell()))
    }

    pub fn link(&self) -> Result<Link> {
        let cost = self.get("cost").number();
        self.apply(Link::new(self.get("from").cell(), self.get("to").cell(), cost))
    }
}
