//! What a grid says without a search: its shape, its cells, and where they lie in the world.

use gridway::ProfileId;

use super::{AT, CELL_SIZE, FROM, TO_CELL, cell_size};
use crate::answers;
use crate::call::Run::{Ask, Look};
use crate::choices;
use crate::kind::Kind::{self, Cell, CellNumbers, Choice, Flag, List, Maybe, Object, Point, Text};
use crate::value::Value;

keys! {
    /// A point in world space.
    POINT = point: Point;
    /// A hexagon's axial coordinates, q and r.
    AXIAL = axial: Kind::PAIR;
}

calls! { LOOKS;
    /// The number of columns.
    WIDTH = Property width() -> Kind::COUNT, Look(|grid, _| Ok(grid.width().into()));

    /// The number of floors.
    FLOORS = Property floors() -> Kind::COUNT, Look(|grid, _| Ok(grid.floors().into()));

    /// The coordinates of the top left cell.
    ORIGIN = Property origin() -> Kind::PAIR,
        Look(|grid, _| Ok(<(i32, i32)>::from(grid.origin()).into()));

    /// The number of rows on each floor.
    HEIGHT = Property height() -> Kind::COUNT, Look(|grid, _| Ok(grid.height().into()));

    /// The shape of the cells.
    LAYOUT = Property layout() -> Choice(&choices::LAYOUT),
        Look(|grid, _| Ok(grid.layout().as_str().into()));

    /// Which opposite edges join.
    WRAP = Property wrap() -> Choice(&choices::WRAP),
        Look(|grid, _| Ok(grid.wrap().as_str().into()));

    /// Whether a cell is on the map.
    CONTAINS = Method contains(AT) -> Flag,
        Look(|grid, request| Ok(grid.contains(request.get("at").cell()).into()));

    /// The name of a cell's terrain. Tile id 7 is "7".
    TERRAIN = Method terrain(AT) -> Text,
        Look(|grid, request| Ok(grid.terrain(request.get("at").cell())?.to_string().into()));

    /// A cell's elevation.
    ELEVATION = Method elevation(AT) -> Kind::INTEGER,
        Look(|grid, request| Ok(grid.elevation(request.get("at").cell())?.into()));

    /// What `set_surcharge` has added to a cell's price.
    SURCHARGE = Method surcharge(AT) -> Kind::NUMBER,
        Look(|grid, request| Ok(grid.surcharge(request.get("at").cell())?.into()));

    /// The price of entering a cell, unless it is a wall.
    PRICE = Method price(AT) with [ProfileId] -> Maybe(&Kind::NUMBER),
        Look(|grid, request| Ok(grid.price(request.get("at").cell(), request.profile_id())?.into()));

    /// The rules that a profile ends up with, defaults included.
    RULES = Method rules() with [ProfileId] -> Object(&answers::RULES),
        Look(|grid, request| Ok(answers::RULES.of(grid.rules(request.profile_id())?).into()));

    /// How many separate areas the map has.
    REGIONS = Method regions() with [ProfileId] -> Kind::COUNT,
        Ask(|grid, _, request| Ok(grid.regions(request.profile_id())?.into()));

    /// Every fence.
    FENCES = Method fences() -> List(&Object(&answers::FENCE)),
        Ask(|grid, _, _| Ok(answers::FENCE.list(grid.fences())));

    /// Every link.
    LINKS = Method links() -> List(&Object(&answers::LINK)),
        Ask(|grid, _, _| Ok(answers::LINK.list(grid.links())));

    /// The legal steps from a cell, links included, each with its cost.
    NEIGHBORS = Method neighbors(AT) with [ProfileId] -> CellNumbers,
        Look(|grid, request| {
            Ok(grid.neighbors(request.get("at").cell(), request.profile_id())?.into())
        });

    /// The steps between two cells on open ground: the distance that `within` and `attack` measure.
    OPEN_STEPS = Method open_steps(FROM, TO_CELL) with [ProfileId] -> Kind::COUNT,
        Look(|grid, request| {
            let (from, to) = (request.get("from").cell(), request.get("to").cell());
            Ok(grid.open_steps(from, to, request.profile_id())?.into())
        });

    /// Whether the line between two cells' centres crosses no opaque cell and no two-way fence.
    LINE_OF_SIGHT = Method line_of_sight(FROM, TO_CELL) with [ProfileId] -> Flag,
        Look(|grid, request| {
            let (from, to) = (request.get("from").cell(), request.get("to").cell());
            Ok(grid.line_of_sight(from, to, request.profile_id())?.into())
        });

    /// A cell's centre in world space.
    CENTER = Method center(AT, CELL_SIZE.optional()) -> Point,
        Look(|grid, request| {
            Ok(grid.layout().center(request.get("at").cell(), cell_size(request)?).into())
        });

    /// A cell's corners in world space.
    POLYGON = Method polygon(AT, CELL_SIZE.optional()) -> List(&Point),
        Look(|grid, request| {
            Ok(Value::list(grid.layout().polygon(request.get("at").cell(), cell_size(request)?)))
        });

    /// The cell under a point in world space. It may be off the map.
    CELL_AT = Method cell_at(POINT, CELL_SIZE.optional()) -> Cell,
        Look(|grid, request| {
            Ok(grid.layout().cell_at(request.get("point").point(), cell_size(request)?).into())
        });

    /// A hexagon's axial coordinates, q and r.
    TO_AXIAL = Method to_axial(AT) -> Kind::PAIR,
        Look(|grid, request| Ok(grid.layout().to_axial(request.get("at").cell()).into()));

    /// The cell with these axial coordinates.
    FROM_AXIAL = Method from_axial(AXIAL) -> Cell,
        Look(|grid, request| Ok(grid.layout().from_axial(request.get("axial").pair()).into()));
}
