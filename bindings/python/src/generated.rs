// Generated from crates/gridway-request by `cargo xtask generate`. Do not edit.
#![allow(clippy::too_many_arguments, clippy::wrong_self_convention)]

use gridway_request::calls;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::field::Field;
use crate::grid::Grid;
use crate::handle::Handle;
use crate::read::{Any, Given};

/// The dataclasses that have only their first so many parts, unless another is set.
pub const GROWN: [(&str, usize); 2] = [("Tick", 2), ("Fence", 3)];

pub fn add_classes(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<Path>()?;
    module.add_class::<Route>()?;
    module.add_class::<Range>()?;
    module.add_class::<Field>()?;
    module.add_class::<Pursuit>()?;
    module.add_class::<Search>()?;
    module.add_class::<Preparation>()?;
    module.add_class::<Track>()?;
    module.add_class::<GoalSet>()?;
    module.add_class::<Crowd>()?;
    module.add_class::<Placement>()?;
    Ok(())
}

/// The extension's own class for an answer, if it has one.
pub fn native<'py>(py: Python<'py>, name: &str, handle: impl FnOnce() -> Handle) -> Option<PyResult<Any<'py>>> {
    Some(match name {
        "Path" => Path { handle: handle() }.into_bound_py_any(py),
        "Route" => Route { handle: handle() }.into_bound_py_any(py),
        "Range" => Range { handle: handle() }.into_bound_py_any(py),
        "Field" => Field::new(handle()).into_bound_py_any(py),
        "Pursuit" => Pursuit { handle: handle() }.into_bound_py_any(py),
        "Search" => Search { handle: handle() }.into_bound_py_any(py),
        "Preparation" => Preparation { handle: handle() }.into_bound_py_any(py),
        "Track" => Track { handle: handle() }.into_bound_py_any(py),
        "GoalSet" => GoalSet { handle: handle() }.into_bound_py_any(py),
        "Crowd" => Crowd { handle: handle() }.into_bound_py_any(py),
        "Placement" => Placement { handle: handle() }.into_bound_py_any(py),
        _ => return None,
    })
}

#[pymethods]
impl Grid {
    /// A cheapest path, or the reason that there is none.
    ///
    ///   from_: The start.
    ///   to: A goal, or several of which the cheapest counts.
    ///   include: Parts of the answer that are worked out only on request. One of "costs",
    ///       "turning_points", "steps", "facing", "goal".
    ///   within: Arrive anywhere this many open-ground steps from a goal, which may itself be
    ///       closed.
    ///   max_cost: Give up past this cost. It is from 0 to 1e9.
    ///   nearest: With no path, go as near to a goal as possible; the status is then `partial`.
    ///       Not for a field.
    ///   facing: The way that the unit faces at the start. Without it, the first step's
    ///       direction is free. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   arrive_facing: The way that the unit must face at the goal. It rotates there at the
    ///       usual cost. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   diagonals_taken: Where diagonals alternate, how many the unit has already taken this
    ///       turn.
    ///   ties: Which of the cheapest paths to give; by default `runs`, and `line` on hexagons.
    ///       One of "runs", "bends", "line".
    ///   smooth: Also give waypoints, for a unit that moves freely.
    ///   radius: How far the unit's square body reaches from its centre. A path's waypoints
    ///       then keep that far from closed cells and fences.
    ///   profile: The profile that moves; by default the grid's own.
    ///   blocked: Closed cells. Those under the unit's starting place are ignored.
    ///   enemies: Closed cells that also exert a zone of control.
    ///   allies: Cells that the unit may pass through and may not stop on.
    ///   extra: Adds from 0 to 1000 to the price of each of these cells: danger, a crowd.
    ///   sight: `within`, `attack` and `zoc` reach only cells in line of sight.
    #[pyo3(signature = (from_, to, **options))]
    fn path<'py>(&self, py: Python<'py>, from_: &Any, to: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::PATH, &[Some(from_), Some(to)], options)
    }

    /// Every cell where a unit with this budget may end its turn.
    ///
    ///   from_: The start.
    ///   budget: Movement points for one turn. It is from 0 to 1e9.
    ///   facing: The way that the unit faces at the start. Without it, the first step's
    ///       direction is free. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   diagonals_taken: Where diagonals alternate, how many the unit has already taken this
    ///       turn.
    ///   ties: Which of the cheapest paths to give; by default `runs`, and `line` on hexagons.
    ///       One of "runs", "bends", "line".
    ///   zoc: Zone of control: entering a cell one step from an enemy ends the move.
    ///   spend: What a step needs of the budget; by default its whole price. One of "exact",
    ///       "first-step", "any-left".
    ///   attack: Also give the threat: every cell this many open-ground steps from a cell of
    ///       the range.
    ///   profile: The profile that moves; by default the grid's own.
    ///   blocked: Closed cells. Those under the unit's starting place are ignored.
    ///   enemies: Closed cells that also exert a zone of control.
    ///   allies: Cells that the unit may pass through and may not stop on.
    ///   extra: Adds from 0 to 1000 to the price of each of these cells: danger, a crowd.
    ///   sight: `within`, `attack` and `zoc` reach only cells in line of sight.
    #[pyo3(signature = (from_, budget, **options))]
    fn range<'py>(&self, py: Python<'py>, from_: &Any, budget: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::RANGE, &[Some(from_), Some(budget)], options)
    }

    /// The cost and the next step from every cell to the cheapest goal.
    ///
    ///   to: A goal, or several of which the cheapest counts.
    ///   flight: Lead away from the goals. Bolder units pass nearer to reach a better refuge;
    ///       1.2 is usual. It is from 1 to 10.
    ///   within: Arrive anywhere this many open-ground steps from a goal, which may itself be
    ///       closed.
    ///   max_cost: Give up past this cost. It is from 0 to 1e9.
    ///   nearest: With no path, go as near to a goal as possible; the status is then `partial`.
    ///       Not for a field.
    ///   arrive_facing: The way that the unit must face at the goal. It rotates there at the
    ///       usual cost. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   diagonals_taken: Where diagonals alternate, how many the unit has already taken this
    ///       turn.
    ///   values: A starting cost for each goal, in the goals' order, so that some attract more
    ///       than others.
    ///   profile: The profile that moves; by default the grid's own.
    ///   blocked: Closed cells. Those under the unit's starting place are ignored.
    ///   enemies: Closed cells that also exert a zone of control.
    ///   allies: Cells that the unit may pass through and may not stop on.
    ///   extra: Adds from 0 to 1000 to the price of each of these cells: danger, a crowd.
    ///   sight: `within`, `attack` and `zoc` reach only cells in line of sight.
    #[pyo3(signature = (to, **options))]
    fn field<'py>(&self, py: Python<'py>, to: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::FIELD, &[Some(to)], options)
    }

    /// The number of columns.
    #[getter]
    fn width<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::WIDTH, &[], None)
    }

    /// The number of floors.
    #[getter]
    fn floors<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::FLOORS, &[], None)
    }

    /// The coordinates of the top left cell.
    #[getter]
    fn origin<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::ORIGIN, &[], None)
    }

    /// The number of rows on each floor.
    #[getter]
    fn height<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::HEIGHT, &[], None)
    }

    /// The shape of the cells.
    #[getter]
    fn layout<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::LAYOUT, &[], None)
    }

    /// Which opposite edges join.
    #[getter]
    fn wrap<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::WRAP, &[], None)
    }

    /// The name of a cell's terrain. Tile id 7 is "7".
    ///
    ///   at: The cell.
    #[pyo3(signature = (at))]
    fn terrain<'py>(&self, py: Python<'py>, at: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::TERRAIN, &[Some(at)], None)
    }

    /// A cell's elevation.
    ///
    ///   at: The cell.
    #[pyo3(signature = (at))]
    fn elevation<'py>(&self, py: Python<'py>, at: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::ELEVATION, &[Some(at)], None)
    }

    /// What `set_surcharge` has added to a cell's price.
    ///
    ///   at: The cell.
    #[pyo3(signature = (at))]
    fn surcharge<'py>(&self, py: Python<'py>, at: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::SURCHARGE, &[Some(at)], None)
    }

    /// The price of entering a cell, unless it is a wall.
    ///
    ///   at: The cell.
    ///   profile: The profile that moves; by default the grid's own.
    #[pyo3(signature = (at, **options))]
    fn price<'py>(&self, py: Python<'py>, at: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::PRICE, &[Some(at)], options)
    }

    /// The rules that a profile ends up with, defaults included.
    ///
    ///   profile: The profile that moves; by default the grid's own.
    #[pyo3(signature = (**options))]
    fn rules<'py>(&self, py: Python<'py>, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::RULES, &[], options)
    }

    /// How many separate areas the map has.
    ///
    ///   profile: The profile that moves; by default the grid's own.
    #[pyo3(signature = (**options))]
    fn regions<'py>(&self, py: Python<'py>, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::REGIONS, &[], options)
    }

    /// Every fence.
    #[pyo3(signature = ())]
    fn fences<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::FENCES, &[], None)
    }

    /// Every link.
    #[pyo3(signature = ())]
    fn links<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::LINKS, &[], None)
    }

    /// The legal steps from a cell, links included, each with its cost.
    ///
    ///   at: The cell.
    ///   profile: The profile that moves; by default the grid's own.
    #[pyo3(signature = (at, **options))]
    fn neighbors<'py>(&self, py: Python<'py>, at: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::NEIGHBORS, &[Some(at)], options)
    }

    /// The steps between two cells on open ground: the distance that `within` and `attack` measure.
    ///
    ///   from_: The start.
    ///   to: The other end.
    ///   profile: The profile that moves; by default the grid's own.
    #[pyo3(signature = (from_, to, **options))]
    fn open_steps<'py>(&self, py: Python<'py>, from_: &Any, to: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::OPEN_STEPS, &[Some(from_), Some(to)], options)
    }

    /// Whether the line between two cells' centres crosses no opaque cell and no two-way fence.
    ///
    ///   from_: The start.
    ///   to: The other end.
    ///   profile: The profile that moves; by default the grid's own.
    #[pyo3(signature = (from_, to, **options))]
    fn line_of_sight<'py>(&self, py: Python<'py>, from_: &Any, to: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::LINE_OF_SIGHT, &[Some(from_), Some(to)], options)
    }

    /// A cell's centre in world space.
    ///
    ///   at: The cell.
    ///   cell_size: The width and height of one cell's bounding box in world space; by default
    ///       1 by 1.
    #[pyo3(signature = (at, cell_size = None))]
    fn center<'py>(&self, py: Python<'py>, at: &Any, cell_size: Option<&Any>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CENTER, &[Some(at), cell_size], None)
    }

    /// A cell's corners in world space.
    ///
    ///   at: The cell.
    ///   cell_size: The width and height of one cell's bounding box in world space; by default
    ///       1 by 1.
    #[pyo3(signature = (at, cell_size = None))]
    fn polygon<'py>(&self, py: Python<'py>, at: &Any, cell_size: Option<&Any>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::POLYGON, &[Some(at), cell_size], None)
    }

    /// The cell under a point in world space. It may be off the map.
    ///
    ///   point: A point in world space.
    ///   cell_size: The width and height of one cell's bounding box in world space; by default
    ///       1 by 1.
    #[pyo3(signature = (point, cell_size = None))]
    fn cell_at<'py>(&self, py: Python<'py>, point: &Any, cell_size: Option<&Any>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CELL_AT, &[Some(point), cell_size], None)
    }

    /// A hexagon's axial coordinates, q and r.
    ///
    ///   at: The cell.
    #[pyo3(signature = (at))]
    fn to_axial<'py>(&self, py: Python<'py>, at: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::TO_AXIAL, &[Some(at)], None)
    }

    /// The cell with these axial coordinates.
    ///
    ///   axial: A hexagon's axial coordinates, q and r.
    #[pyo3(signature = (axial))]
    fn from_axial<'py>(&self, py: Python<'py>, axial: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::FROM_AXIAL, &[Some(axial)], None)
    }

    /// Changes a cell's terrain.
    ///
    ///   at: The cell.
    ///   terrain: What the cell now holds.
    #[pyo3(signature = (at, terrain))]
    fn set<'py>(&self, py: Python<'py>, at: &Any, terrain: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::SET, &[Some(at), Some(terrain)], None)
    }

    /// Gives a cell a price that holds for every profile, in place of its terrain.
    ///
    ///   at: The cell.
    ///   price: The cell's price for every profile. Zero, a negative number or infinity is a
    ///       wall.
    #[pyo3(signature = (at, price))]
    fn set_price<'py>(&self, py: Python<'py>, at: &Any, price: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::SET_PRICE, &[Some(at), Some(price)], None)
    }

    /// Adds to a cell's price for every profile that can enter it, and keeps its terrain.
    ///
    ///   at: The cell.
    ///   surcharge: What is added to the cell's price; 0 takes it away. It is from 0 to 1000.
    #[pyo3(signature = (at, surcharge))]
    fn set_surcharge<'py>(&self, py: Python<'py>, at: &Any, surcharge: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::SET_SURCHARGE, &[Some(at), Some(surcharge)], None)
    }

    /// Changes a cell's elevation.
    ///
    ///   at: The cell.
    ///   elevation: The cell's elevation. It is from -30000 to 30000.
    #[pyo3(signature = (at, elevation))]
    fn set_elevation<'py>(&self, py: Python<'py>, at: &Any, elevation: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::SET_ELEVATION, &[Some(at), Some(elevation)], None)
    }

    /// Grows, crops or slides the map. Cells keep their coordinates, and fences and links that lose
    /// an end go.
    ///
    ///   origin: The new top left cell.
    ///   width: The new number of columns. It is from 1 to 65535.
    ///   height: The new number of rows. It is from 1 to 65535.
    ///   fill: The terrain of the new cells.
    #[pyo3(signature = (origin, width, height, fill))]
    fn resize<'py>(&self, py: Python<'py>, origin: &Any, width: &Any, height: &Any, fill: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::RESIZE, &[Some(origin), Some(width), Some(height), Some(fill)], None)
    }

    /// Changes which opposite edges join.
    ///
    ///   wrap: Which opposite edges now join. One of "none", "x", "y", "both".
    #[pyo3(signature = (wrap))]
    fn set_wrap<'py>(&self, py: Python<'py>, wrap: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::SET_WRAP, &[Some(wrap)], None)
    }

    /// Forbids the step from one cell to another that shares a side, in that direction.
    ///
    ///   from_: The start.
    ///   to: The other end.
    ///   kind: Any name, which a profile may `ignore`.
    ///   cost: What a straight step pays to cross it: a river, a low wall. Without it, none
    ///       can. It is from 0 to 1000.
    ///   clear: It stops feet and not sight: a window, a railing.
    #[pyo3(signature = (from_, to, **options))]
    fn add_fence<'py>(&self, py: Python<'py>, from_: &Any, to: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::ADD_FENCE, &[Some(from_), Some(to)], options)
    }

    /// Takes a fence away, if it is there.
    ///
    ///   from_: The start.
    ///   to: The other end.
    #[pyo3(signature = (from_, to))]
    fn remove_fence<'py>(&self, py: Python<'py>, from_: &Any, to: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::REMOVE_FENCE, &[Some(from_), Some(to)], None)
    }

    /// Adds a one-way step between any two cells, at a flat cost: a portal, a ladder, a ferry.
    ///
    ///   from_: The start.
    ///   to: The other end.
    ///   cost: The link's whole cost. It is from 0 to 1000.
    ///   kind: Any name, which a profile may `ignore`.
    #[pyo3(signature = (from_, to, cost, **options))]
    fn add_link<'py>(&self, py: Python<'py>, from_: &Any, to: &Any, cost: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::ADD_LINK, &[Some(from_), Some(to), Some(cost)], options)
    }

    /// Takes a link away, if it is there.
    ///
    ///   from_: The start.
    ///   to: The other end.
    #[pyo3(signature = (from_, to))]
    fn remove_link<'py>(&self, py: Python<'py>, from_: &Any, to: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::REMOVE_LINK, &[Some(from_), Some(to)], None)
    }

    /// Names a way of moving, laid over the default profile. Adding a name again replaces it.
    ///
    ///   name: What questions call the profile.
    ///   costs: The price of entering each terrain, from 1/1200 to 1000. `*` prices all the
    ///       others.
    ///   moves: Steps from a square; by default 4, or 8 on a Moving AI octile map. One of 4, 8.
    ///   diagonal: What a diagonal step multiplies the price by; by default `sqrt2`. With
    ///       `alternating`, diagonals count 1, 2, 1, 2 and so on. It is from 1 to 2.
    ///   corners: How a diagonal step may pass closed cells; by default it avoids them. One of
    ///       "avoid", "cut", "squeeze".
    ///   slip: Only walls count as corners, so the unit slips diagonally past other units.
    ///   size: The squares that the unit covers, right and down from its position: one side, or
    ///       both. It is from 1 to 8.
    ///   ignore: Kinds of fence and link that do not exist for the unit.
    ///   opaque: Terrains that block its sight; by default its walls.
    ///   stairs: Terrains on which it steps to the cell above or below, if that holds one too;
    ///       `*` is all.
    ///   climb: The most elevation that one step may gain; by default any.
    ///   drop: The most elevation that one step may lose; by default any.
    ///   uphill: Added to a step for each unit of elevation gained. It is from 0 to 1000.
    ///   downhill: Added to a step for each unit of elevation lost. It is from 0 to 1000.
    ///   transitions: Prices for steps from one terrain to another, where `*` matches any. The
    ///       last that matches replaces the entered cell's price.
    ///   eye: How far above the ground it sees and is seen. Without it, sight ignores
    ///       elevation. It is from 0 to 60000.
    ///   rotation: The cost of each notch by which a step's direction differs from the unit's
    ///       facing. It is from 0 to 1000.
    ///   max_rotation: The most notches that it turns for one step; by default any.
    #[pyo3(signature = (name, **options))]
    fn add_profile<'py>(&self, py: Python<'py>, name: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::ADD_PROFILE, &[Some(name)], options)
    }

    /// Changes some of a profile's prices or rules, and keeps the rest.
    ///
    ///   name: Which profile; by default the grid's own.
    ///   costs: The price of entering each terrain, from 1/1200 to 1000. `*` prices all the
    ///       others.
    ///   moves: Steps from a square; by default 4, or 8 on a Moving AI octile map. One of 4, 8.
    ///   diagonal: What a diagonal step multiplies the price by; by default `sqrt2`. With
    ///       `alternating`, diagonals count 1, 2, 1, 2 and so on. It is from 1 to 2.
    ///   corners: How a diagonal step may pass closed cells; by default it avoids them. One of
    ///       "avoid", "cut", "squeeze".
    ///   slip: Only walls count as corners, so the unit slips diagonally past other units.
    ///   size: The squares that the unit covers, right and down from its position: one side, or
    ///       both. It is from 1 to 8.
    ///   ignore: Kinds of fence and link that do not exist for the unit.
    ///   opaque: Terrains that block its sight; by default its walls.
    ///   stairs: Terrains on which it steps to the cell above or below, if that holds one too;
    ///       `*` is all.
    ///   climb: The most elevation that one step may gain; by default any.
    ///   drop: The most elevation that one step may lose; by default any.
    ///   uphill: Added to a step for each unit of elevation gained. It is from 0 to 1000.
    ///   downhill: Added to a step for each unit of elevation lost. It is from 0 to 1000.
    ///   transitions: Prices for steps from one terrain to another, where `*` matches any. The
    ///       last that matches replaces the entered cell's price.
    ///   eye: How far above the ground it sees and is seen. Without it, sight ignores
    ///       elevation. It is from 0 to 60000.
    ///   rotation: The cost of each notch by which a step's direction differs from the unit's
    ///       facing. It is from 0 to 1000.
    ///   max_rotation: The most notches that it turns for one step; by default any.
    #[pyo3(signature = (name = None, **options))]
    fn update_profile<'py>(&self, py: Python<'py>, name: Option<&Any>, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::UPDATE_PROFILE, &[name], options)
    }

    /// The same question as `path`, answered by plain A* with every step recorded.
    ///
    ///   from_: The start.
    ///   to: A goal, or several of which the cheapest counts.
    ///   include: Parts of the answer that are worked out only on request. One of "costs",
    ///       "turning_points", "steps", "facing", "goal".
    ///   within: Arrive anywhere this many open-ground steps from a goal, which may itself be
    ///       closed.
    ///   max_cost: Give up past this cost. It is from 0 to 1e9.
    ///   nearest: With no path, go as near to a goal as possible; the status is then `partial`.
    ///       Not for a field.
    ///   facing: The way that the unit faces at the start. Without it, the first step's
    ///       direction is free. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   arrive_facing: The way that the unit must face at the goal. It rotates there at the
    ///       usual cost. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   diagonals_taken: Where diagonals alternate, how many the unit has already taken this
    ///       turn.
    ///   ties: Which of the cheapest paths to give; by default `runs`, and `line` on hexagons.
    ///       One of "runs", "bends", "line".
    ///   smooth: Also give waypoints, for a unit that moves freely.
    ///   radius: How far the unit's square body reaches from its centre. A path's waypoints
    ///       then keep that far from closed cells and fences.
    ///   profile: The profile that moves; by default the grid's own.
    ///   blocked: Closed cells. Those under the unit's starting place are ignored.
    ///   enemies: Closed cells that also exert a zone of control.
    ///   allies: Cells that the unit may pass through and may not stop on.
    ///   extra: Adds from 0 to 1000 to the price of each of these cells: danger, a crowd.
    ///   sight: `within`, `attack` and `zoc` reach only cells in line of sight.
    #[pyo3(signature = (from_, to, **options))]
    fn trace<'py>(&self, py: Python<'py>, from_: &Any, to: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::TRACE, &[Some(from_), Some(to)], options)
    }

    /// The same question as `path`, to be answered a slice at a time.
    ///
    ///   from_: The start.
    ///   to: A goal, or several of which the cheapest counts.
    ///   include: Parts of the answer that are worked out only on request. One of "costs",
    ///       "turning_points", "steps", "facing", "goal".
    ///   within: Arrive anywhere this many open-ground steps from a goal, which may itself be
    ///       closed.
    ///   max_cost: Give up past this cost. It is from 0 to 1e9.
    ///   nearest: With no path, go as near to a goal as possible; the status is then `partial`.
    ///       Not for a field.
    ///   facing: The way that the unit faces at the start. Without it, the first step's
    ///       direction is free. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   arrive_facing: The way that the unit must face at the goal. It rotates there at the
    ///       usual cost. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   diagonals_taken: Where diagonals alternate, how many the unit has already taken this
    ///       turn.
    ///   ties: Which of the cheapest paths to give; by default `runs`, and `line` on hexagons.
    ///       One of "runs", "bends", "line".
    ///   smooth: Also give waypoints, for a unit that moves freely.
    ///   radius: How far the unit's square body reaches from its centre. A path's waypoints
    ///       then keep that far from closed cells and fences.
    ///   profile: The profile that moves; by default the grid's own.
    ///   blocked: Closed cells. Those under the unit's starting place are ignored.
    ///   enemies: Closed cells that also exert a zone of control.
    ///   allies: Cells that the unit may pass through and may not stop on.
    ///   extra: Adds from 0 to 1000 to the price of each of these cells: danger, a crowd.
    ///   sight: `within`, `attack` and `zoc` reach only cells in line of sight.
    #[pyo3(signature = (from_, to, **options))]
    fn search<'py>(&self, py: Python<'py>, from_: &Any, to: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::SEARCH, &[Some(from_), Some(to)], options)
    }

    /// The fewest turns to a goal, for a unit with this budget in each.
    ///
    ///   from_: The start.
    ///   to: A goal, or several of which the cheapest counts.
    ///   budget: Movement points for one turn. It is from 0 to 1e9.
    ///   include: Parts of the answer that are worked out only on request. One of "steps",
    ///       "facings".
    ///   within: Arrive anywhere this many open-ground steps from a goal, which may itself be
    ///       closed.
    ///   max_cost: Give up past this cost. It is from 0 to 1e9.
    ///   nearest: With no path, go as near to a goal as possible; the status is then `partial`.
    ///       Not for a field.
    ///   facing: The way that the unit faces at the start. Without it, the first step's
    ///       direction is free. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   arrive_facing: The way that the unit must face at the goal. It rotates there at the
    ///       usual cost. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   diagonals_taken: Where diagonals alternate, how many the unit has already taken this
    ///       turn.
    ///   ties: Which of the cheapest paths to give; by default `runs`, and `line` on hexagons.
    ///       One of "runs", "bends", "line".
    ///   zoc: Zone of control: entering a cell one step from an enemy ends the move.
    ///   spend: What a step needs of the budget; by default its whole price. One of "exact",
    ///       "first-step", "any-left".
    ///   profile: The profile that moves; by default the grid's own.
    ///   blocked: Closed cells. Those under the unit's starting place are ignored.
    ///   enemies: Closed cells that also exert a zone of control.
    ///   allies: Cells that the unit may pass through and may not stop on.
    ///   extra: Adds from 0 to 1000 to the price of each of these cells: danger, a crowd.
    ///   sight: `within`, `attack` and `zoc` reach only cells in line of sight.
    #[pyo3(signature = (from_, to, budget, **options))]
    fn route<'py>(&self, py: Python<'py>, from_: &Any, to: &Any, budget: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::ROUTE, &[Some(from_), Some(to), Some(budget)], options)
    }

    /// A whole pursuit, one tick for each place of the quarry, up to the catch.
    ///
    ///   from_: The start.
    ///   target: Where the quarry stands at each tick.
    ///   within: Arrive anywhere this many open-ground steps from a goal, which may itself be
    ///       closed.
    ///   max_cost: Give up past this cost. It is from 0 to 1e9.
    ///   nearest: With no path, go as near to a goal as possible; the status is then `partial`.
    ///       Not for a field.
    ///   facing: The way that the unit faces at the start. Without it, the first step's
    ///       direction is free. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   arrive_facing: The way that the unit must face at the goal. It rotates there at the
    ///       usual cost. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   diagonals_taken: Where diagonals alternate, how many the unit has already taken this
    ///       turn.
    ///   ties: Which of the cheapest paths to give; by default `runs`, and `line` on hexagons.
    ///       One of "runs", "bends", "line".
    ///   no_reverse: The chaser turns back only at a dead end.
    ///   profile: The profile that moves; by default the grid's own.
    ///   blocked: Closed cells. Those under the unit's starting place are ignored.
    ///   enemies: Closed cells that also exert a zone of control.
    ///   allies: Cells that the unit may pass through and may not stop on.
    ///   extra: Adds from 0 to 1000 to the price of each of these cells: danger, a crowd.
    ///   sight: `within`, `attack` and `zoc` reach only cells in line of sight.
    #[pyo3(signature = (from_, target, **options))]
    fn chase<'py>(&self, py: Python<'py>, from_: &Any, target: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CHASE, &[Some(from_), Some(target)], options)
    }

    /// Every cell that is seen from a cell, or from any of several, by rows.
    ///
    ///   from_: Where one viewer stands, or each of several.
    ///   radius: How far they see, between centres or, on hexagons, in steps.
    ///   direction: The middle of a cone, in degrees clockwise from east. It needs `arc`.
    ///   arc: The cone's width in degrees. It is from 0 to 360.
    ///   profile: The profile that moves; by default the grid's own.
    #[pyo3(signature = (from_, radius, **options))]
    fn view<'py>(&self, py: Python<'py>, from_: &Any, radius: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::VIEW, &[Some(from_), Some(radius)], options)
    }

    /// Changes a cell, a list of cells or a rectangle: all of them or, if one is refused, none.
    ///
    ///   at: The cells to change or, with `width` or `height`, each rectangle's top left cell.
    ///   width: The columns of a rectangle. It is from 1 to 65535.
    ///   height: The rows of a rectangle. It is from 1 to 65535.
    ///   terrain: The terrain of them all, or of each by rows.
    ///   price: A price for every profile, in place of the terrain. Zero, a negative or
    ///       infinity is a wall.
    ///   elevation: The elevation of them all, or of each by rows.
    ///   surcharge: A lasting addition to the price, from 0 to 1000, which keeps the terrain.
    #[pyo3(signature = (at, **options))]
    fn set_cells<'py>(&self, py: Python<'py>, at: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::SET_CELLS, &[Some(at)], options)
    }

    /// Makes many changes, faster than one by one: all of them or, if one is refused, none.
    ///
    ///   edits: The changes, in order. Each has the keys of `set_cells`, or of a fence or a
    ///       link.
    #[pyo3(signature = (edits))]
    fn edit<'py>(&self, py: Python<'py>, edits: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::EDIT, &[Some(edits)], None)
    }

    /// The work of `prepare`, to be done a slice at a time while the game goes on.
    ///
    ///   profile: The profile that moves; by default the grid's own.
    #[pyo3(signature = (**options))]
    fn preparation<'py>(&self, py: Python<'py>, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::PREPARATION, &[], options)
    }

    /// Whether preparing a profile, or preparing it again after edits, would make its paths faster.
    ///
    ///   profile: The profile that moves; by default the grid's own.
    #[pyo3(signature = (**options))]
    fn worth_preparing<'py>(&self, py: Python<'py>, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::WORTH_PREPARING, &[], options)
    }

    /// The shortest line of straight pieces between two points, at any angle.
    ///
    ///   from_: The start, as a point: the cell (x, y) spans x to x + 1 and y to y + 1.
    ///   to: The goal, as a point.
    ///   max_cost: Give up past this cost. It is from 0 to 1e9.
    ///   radius: How far the unit's square body reaches from its centre. A path's waypoints
    ///       then keep that far from closed cells and fences.
    ///   profile: The profile that moves; by default the grid's own.
    ///   blocked: Closed cells. Those under the unit's starting place are ignored.
    ///   enemies: Closed cells that also exert a zone of control.
    #[pyo3(signature = (from_, to, **options))]
    fn any_angle<'py>(&self, py: Python<'py>, from_: &Any, to: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::ANY_ANGLE, &[Some(from_), Some(to)], options)
    }

    /// Whether a unit can still follow a path's cells on the grid as it is now.
    ///
    ///   cells: The cells of a path, start and end included.
    ///   facing: The way that the unit faces at the start. Without it, the first step's
    ///       direction is free. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   diagonals_taken: Where diagonals alternate, how many the unit has already taken this
    ///       turn.
    ///   profile: The profile that moves; by default the grid's own.
    ///   blocked: Closed cells. Those under the unit's starting place are ignored.
    ///   enemies: Closed cells that also exert a zone of control.
    ///   allies: Cells that the unit may pass through and may not stop on.
    ///   extra: Adds from 0 to 1000 to the price of each of these cells: danger, a crowd.
    ///   sight: `within`, `attack` and `zoc` reach only cells in line of sight.
    #[pyo3(signature = (cells, **options))]
    fn check_walk<'py>(&self, py: Python<'py>, cells: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CHECK_WALK, &[Some(cells)], options)
    }

    /// The cost from each start to each goal: a row for each start, with nothing where no path
    /// exists.
    ///
    ///   from_: The starts.
    ///   to: The goals.
    ///   within: Arrive anywhere this many open-ground steps from a goal, which may itself be
    ///       closed.
    ///   max_cost: Give up past this cost. It is from 0 to 1e9.
    ///   facing: The way that the unit faces at the start. Without it, the first step's
    ///       direction is free. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   arrive_facing: The way that the unit must face at the goal. It rotates there at the
    ///       usual cost. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   diagonals_taken: Where diagonals alternate, how many the unit has already taken this
    ///       turn.
    ///   profile: The profile that moves; by default the grid's own.
    ///   blocked: Closed cells. Those under the unit's starting place are ignored.
    ///   enemies: Closed cells that also exert a zone of control.
    ///   allies: Cells that the unit may pass through and may not stop on.
    ///   extra: Adds from 0 to 1000 to the price of each of these cells: danger, a crowd.
    ///   sight: `within`, `attack` and `zoc` reach only cells in line of sight.
    #[pyo3(signature = (from_, to, **options))]
    fn distances<'py>(&self, py: Python<'py>, from_: &Any, to: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::DISTANCES, &[Some(from_), Some(to)], options)
    }

    /// Whether `path` would find a way.
    ///
    ///   from_: The start.
    ///   to: A goal, or several of which the cheapest counts.
    ///   within: Arrive anywhere this many open-ground steps from a goal, which may itself be
    ///       closed.
    ///   max_cost: Give up past this cost. It is from 0 to 1e9.
    ///   nearest: With no path, go as near to a goal as possible; the status is then `partial`.
    ///       Not for a field.
    ///   facing: The way that the unit faces at the start. Without it, the first step's
    ///       direction is free. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   arrive_facing: The way that the unit must face at the goal. It rotates there at the
    ///       usual cost. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   diagonals_taken: Where diagonals alternate, how many the unit has already taken this
    ///       turn.
    ///   ties: Which of the cheapest paths to give; by default `runs`, and `line` on hexagons.
    ///       One of "runs", "bends", "line".
    ///   smooth: Also give waypoints, for a unit that moves freely.
    ///   radius: How far the unit's square body reaches from its centre. A path's waypoints
    ///       then keep that far from closed cells and fences.
    ///   profile: The profile that moves; by default the grid's own.
    ///   blocked: Closed cells. Those under the unit's starting place are ignored.
    ///   enemies: Closed cells that also exert a zone of control.
    ///   allies: Cells that the unit may pass through and may not stop on.
    ///   extra: Adds from 0 to 1000 to the price of each of these cells: danger, a crowd.
    ///   sight: `within`, `attack` and `zoc` reach only cells in line of sight.
    #[pyo3(signature = (from_, to, **options))]
    fn connected<'py>(&self, py: Python<'py>, from_: &Any, to: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CONNECTED, &[Some(from_), Some(to)], options)
    }

    /// A different goal for each start, for as many as can have one, at the least total cost.
    ///
    ///   from_: The starts.
    ///   to: The goals.
    ///   within: Arrive anywhere this many open-ground steps from a goal, which may itself be
    ///       closed.
    ///   max_cost: Give up past this cost. It is from 0 to 1e9.
    ///   facing: The way that the unit faces at the start. Without it, the first step's
    ///       direction is free. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   arrive_facing: The way that the unit must face at the goal. It rotates there at the
    ///       usual cost. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   diagonals_taken: Where diagonals alternate, how many the unit has already taken this
    ///       turn.
    ///   profile: The profile that moves; by default the grid's own.
    ///   blocked: Closed cells. Those under the unit's starting place are ignored.
    ///   enemies: Closed cells that also exert a zone of control.
    ///   allies: Cells that the unit may pass through and may not stop on.
    ///   extra: Adds from 0 to 1000 to the price of each of these cells: danger, a crowd.
    ///   sight: `within`, `attack` and `zoc` reach only cells in line of sight.
    #[pyo3(signature = (from_, to, **options))]
    fn assign<'py>(&self, py: Python<'py>, from_: &Any, to: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::ASSIGN, &[Some(from_), Some(to)], options)
    }

    /// A set of goals that is built once, changed an item at a time, and asked for its cheapest.
    ///
    ///   cells: The goals to begin with.
    #[pyo3(signature = (cells))]
    fn goal_set<'py>(&self, py: Python<'py>, cells: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::GOAL_SET, &[Some(cells)], None)
    }

    /// A line through some points, for a unit to follow by distance.
    ///
    ///   points: The points to pass in order, in world space, such as the centres of a path's
    ///       cells.
    #[pyo3(signature = (points))]
    fn track<'py>(&self, py: Python<'py>, points: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::TRACK, &[Some(points)], None)
    }

    /// Paths for all the units at once, on which no two ever collide.
    ///
    ///   units: Each unit's start and goal.
    ///   effort: How much work may go into a better plan, once there is one; 0 stops at the
    ///       first.
    ///   max_work: The most work that may go into finding a first plan.
    ///   profile: The profile that moves; by default the grid's own.
    #[pyo3(signature = (units, **options))]
    fn crowd_plan<'py>(&self, py: Python<'py>, units: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_PLAN, &[Some(units)], options)
    }

    /// Runs a live crowd for so many ticks, and gives where each unit stood at each.
    ///
    ///   units: Each unit's start and goals.
    ///   ticks: How many ticks to run.
    ///   profile: The profile that moves; by default the grid's own.
    #[pyo3(signature = (units, ticks, **options))]
    fn crowd_run<'py>(&self, py: Python<'py>, units: &Any, ticks: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_RUN, &[Some(units), Some(ticks)], options)
    }

    /// A live crowd, with no units yet.
    ///
    ///   memory_limit: The most bytes that the distances to goals may take.
    ///   work_limit: The most cells that a tick may search for distances. By default it grows
    ///       with the crowd.
    #[pyo3(signature = (**options))]
    fn crowd<'py>(&self, py: Python<'py>, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD, &[], options)
    }

    /// The crowd that its `to_bytes` saved. On the grid as it was then, it makes the same moves.
    ///
    ///   data: What `to_bytes` gave.
    #[pyo3(signature = (data))]
    fn crowd_from_bytes<'py>(&self, py: Python<'py>, data: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_FROM_BYTES, &[Some(data)], None)
    }

    /// The whole grid as bytes that are the same on every platform: its cells, profiles, fences,
    /// links and preparations.
    ///
    ///   unprepared: Leave out what `prepare` built, which is most of the size.
    #[pyo3(signature = (**options))]
    fn to_bytes<'py>(&self, py: Python<'py>, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::TO_BYTES, &[], options)
    }
}

/// A cheapest path, or the reason that there is none.
#[pyclass(frozen, module = "gridway")]
pub struct Path {
    pub handle: Handle,
}

#[pymethods]
impl Path {
    /// Whether a path was found, and if not, why.
    #[getter]
    fn status<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.part(py, 0)
    }

    /// The whole cost, if there is a path.
    #[getter]
    fn cost<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.part(py, 1)
    }

    /// Every cell, start and end included; empty with no path.
    #[getter]
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.part(py, 2)
    }

    /// With `smooth`, the few cells that a freely moving unit steers for.
    #[getter]
    fn waypoints<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.part(py, 3)
    }

    /// The cost so far at each cell.
    #[getter]
    fn costs<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.part(py, 4)
    }

    /// The ends, and the cells where the direction changes.
    #[getter]
    fn turning_points<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.part(py, 5)
    }

    /// How each step is taken.
    #[getter]
    fn steps<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.part(py, 6)
    }

    /// The way that the unit faces at the end. It is given unasked wherever facing has rules.
    #[getter]
    fn facing<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.part(py, 7)
    }

    /// Which of the listed goals it reached, as its index.
    #[getter]
    fn goal<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.part(py, 8)
    }
}

/// A journey in the fewest turns, or the reason that there is none.
#[pyclass(frozen, module = "gridway")]
pub struct Route {
    pub handle: Handle,
}

#[pymethods]
impl Route {
    /// As for a path. `over-budget` also means that these turns cannot follow any path.
    #[getter]
    fn status<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.part(py, 0)
    }

    /// How many turns the journey takes.
    #[getter]
    fn turns<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.part(py, 1)
    }

    /// Where each turn ends.
    #[getter]
    fn stops<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.part(py, 2)
    }

    /// Every cell, start and end included; empty with no route.
    #[getter]
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.part(py, 3)
    }

    /// The cost of the whole journey, if there is one.
    #[getter]
    fn cost<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.part(py, 4)
    }

    /// What the last turn spends, if there is a route.
    #[getter]
    fn last_turn<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.part(py, 5)
    }

    /// How each step is taken.
    #[getter]
    fn steps<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.part(py, 6)
    }

    /// The way that the unit faces at each stop. It is given unasked wherever facing has rules.
    #[getter]
    fn facings<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.part(py, 7)
    }
}

/// Every cell where a unit may end its turn. Later edits to the grid do not change it.
#[pyclass(frozen, module = "gridway")]
pub struct Range {
    pub handle: Handle,
}

#[pymethods]
impl Range {
    /// Each cell with its least cost, by rows, the start included.
    #[getter]
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::RANGE_CELLS, &[], None)
    }

    /// With `attack`, every cell that the unit could strike this turn, by rows.
    #[getter]
    fn threat<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::RANGE_THREAT, &[], None)
    }

    /// The way that the unit faces after its cheapest path to a cell, if it has a facing there.
    ///
    ///   at: The cell.
    #[pyo3(signature = (at))]
    fn facing<'py>(&self, py: Python<'py>, at: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::RANGE_FACING, &[Some(at)], None)
    }

    /// The path to a cell, with no new search, if it is in the range.
    ///
    ///   at: The cell.
    ///   include: Parts of the answer that are worked out only on request. One of "costs",
    ///       "turning_points", "steps", "facing", "goal".
    #[pyo3(signature = (at, **options))]
    fn path_to<'py>(&self, py: Python<'py>, at: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::RANGE_PATH_TO, &[Some(at)], options)
    }

    /// The cells of the range from which the unit can strike a target, cheapest first.
    ///
    ///   target: The cell to strike.
    #[pyo3(signature = (target))]
    fn attack_from<'py>(&self, py: Python<'py>, target: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::RANGE_ATTACK_FROM, &[Some(target)], None)
    }

    /// The range's border in world space, as closed loops.
    ///
    ///   cell_size: The width and height of one cell's bounding box in world space; by default
    ///       1 by 1.
    ///   floor: Which floor; by default the start's.
    #[pyo3(signature = (cell_size = None, floor = None))]
    fn outline<'py>(&self, py: Python<'py>, cell_size: Option<&Any>, floor: Option<&Any>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::RANGE_OUTLINE, &[cell_size, floor], None)
    }
}

#[pymethods]
impl Field {
    /// Whether any goal is open. If none is, no cell has a cost.
    #[getter]
    fn status<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::FIELD_STATUS, &[], None)
    }

    /// The step for a unit that has a facing, or has taken diagonals, where those have rules.
    ///
    ///   at: The cell.
    ///   facing: The way that the unit faces. One of "n", "ne", "e", "se", "s", "sw", "w",
    ///       "nw".
    ///   diagonals_taken: How many diagonals it has taken.
    #[pyo3(signature = (at, **options))]
    fn next_for<'py>(&self, py: Python<'py>, at: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::FIELD_NEXT_FOR, &[Some(at)], options)
    }

    /// A unit vector for a unit at any point, which never leads into a wall; none once it has
    /// arrived, where it is cut off, and where it must take a link or stairs.
    ///
    ///   point: Where the unit is, in world space.
    ///   cell_size: The width and height of one cell's bounding box in world space; by default
    ///       1 by 1.
    #[pyo3(signature = (point, cell_size = None))]
    fn heading<'py>(&self, py: Python<'py>, point: &Any, cell_size: Option<&Any>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::FIELD_HEADING, &[Some(point), cell_size], None)
    }

    /// A field whose steps lead away from the goals, and past them rather than into a corner.
    ///
    ///   boldness: How much a distant refuge outweighs the danger on the way; by default 1.2.
    ///       It is from 1 to 10.
    #[pyo3(signature = (boldness = None))]
    fn flight<'py>(&self, py: Python<'py>, boldness: Option<&Any>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::FIELD_FLIGHT, &[boldness], None)
    }
}

/// A chaser that takes one step a tick along a cheapest path. It keeps its route unless another is
/// strictly cheaper, and follows edits to the grid.
#[pyclass(frozen, module = "gridway")]
pub struct Pursuit {
    pub handle: Handle,
}

#[pymethods]
impl Pursuit {
    /// Where the chaser stands.
    #[getter]
    fn at<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::PURSUIT_AT, &[], None)
    }

    /// Takes one step along a cheapest path to the target. With no path, stays and says why.
    ///
    ///   target: Where the quarry now stands; of several cells, the cheapest counts.
    ///   within: Arrive anywhere this many open-ground steps from a goal, which may itself be
    ///       closed.
    ///   max_cost: Give up past this cost. It is from 0 to 1e9.
    ///   nearest: With no path, go as near to a goal as possible; the status is then `partial`.
    ///       Not for a field.
    ///   facing: The way that the unit faces at the start. Without it, the first step's
    ///       direction is free. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   arrive_facing: The way that the unit must face at the goal. It rotates there at the
    ///       usual cost. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   diagonals_taken: Where diagonals alternate, how many the unit has already taken this
    ///       turn.
    ///   ties: Which of the cheapest paths to give; by default `runs`, and `line` on hexagons.
    ///       One of "runs", "bends", "line".
    ///   profile: The profile that moves; by default the grid's own.
    ///   blocked: Closed cells. Those under the unit's starting place are ignored.
    ///   enemies: Closed cells that also exert a zone of control.
    ///   allies: Cells that the unit may pass through and may not stop on.
    ///   extra: Adds from 0 to 1000 to the price of each of these cells: danger, a crowd.
    ///   sight: `within`, `attack` and `zoc` reach only cells in line of sight.
    #[pyo3(signature = (target, **options))]
    fn tick<'py>(&self, py: Python<'py>, target: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::PURSUIT_TICK, &[Some(target)], options)
    }
}

/// A path search that does a bounded amount of work in each call.
#[pyclass(frozen, module = "gridway")]
pub struct Search {
    pub handle: Handle,
}

#[pymethods]
impl Search {
    /// Expands at most this many cells, and says how the search stands.
    ///
    ///   expansions: The most cells to expand.
    #[pyo3(signature = (expansions))]
    fn advance<'py>(&self, py: Python<'py>, expansions: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::SEARCH_ADVANCE, &[Some(expansions)], None)
    }

    /// The answer, once the search is done.
    #[getter]
    fn path<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::SEARCH_PATH, &[], None)
    }
}

/// The work of preparing a profile, to be done in slices.
#[pyclass(frozen, module = "gridway")]
pub struct Preparation {
    pub handle: Handle,
}

#[pymethods]
impl Preparation {
    /// Does about this much of the work, and says whether all of it is done.
    ///
    ///   work: How much to do now, in units of about a microsecond.
    #[pyo3(signature = (work))]
    fn advance<'py>(&self, py: Python<'py>, work: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::PREPARATION_ADVANCE, &[Some(work)], None)
    }

    /// How much of the work is done, from 0 to 1.
    #[getter]
    fn progress<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::PREPARATION_PROGRESS, &[], None)
    }

    /// Does what is left, hands the result to the grid, and gives the bytes added. Edits that were
    /// made meanwhile are allowed for.
    #[pyo3(signature = ())]
    fn install<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::PREPARATION_INSTALL, &[], None)
    }
}

/// A line through points, to be followed by distance.
#[pyclass(frozen, module = "gridway")]
pub struct Track {
    pub handle: Handle,
}

#[pymethods]
impl Track {
    /// The whole distance.
    #[getter]
    fn length<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::TRACK_LENGTH, &[], None)
    }

    /// The point at a distance along it, or the end that the distance is past. An empty track has
    /// none.
    ///
    ///   distance: How far along, in the units of the points.
    #[pyo3(signature = (distance))]
    fn at<'py>(&self, py: Python<'py>, distance: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::TRACK_AT, &[Some(distance)], None)
    }

    /// The direction of travel there, as a unit vector, if the track has any length.
    ///
    ///   distance: How far along, in the units of the points.
    #[pyo3(signature = (distance))]
    fn heading<'py>(&self, py: Python<'py>, distance: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::TRACK_HEADING, &[Some(distance)], None)
    }
}

/// Goals that are kept from one question to the next.
#[pyclass(frozen, module = "gridway")]
pub struct GoalSet {
    pub handle: Handle,
}

#[pymethods]
impl GoalSet {
    /// Adds a goal, and says whether it is new.
    ///
    ///   at: The cell.
    #[pyo3(signature = (at))]
    fn add<'py>(&self, py: Python<'py>, at: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::GOAL_SET_ADD, &[Some(at)], None)
    }

    /// Takes a goal away, and says whether it was there.
    ///
    ///   at: The cell.
    #[pyo3(signature = (at))]
    fn remove<'py>(&self, py: Python<'py>, at: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::GOAL_SET_REMOVE, &[Some(at)], None)
    }

    /// Whether a cell is one of the goals.
    ///
    ///   at: The cell.
    #[pyo3(signature = (at))]
    fn contains<'py>(&self, py: Python<'py>, at: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::GOAL_SET_CONTAINS, &[Some(at)], None)
    }

    /// How many goals there are.
    #[getter]
    fn count<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::GOAL_SET_COUNT, &[], None)
    }

    /// The goals, by rows.
    #[pyo3(signature = ())]
    fn cells<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::GOAL_SET_CELLS, &[], None)
    }

    /// The goals that are cheapest to get to from a cell, cheapest first, each with its path.
    ///
    ///   from_: The start.
    ///   count: How many goals to give at most.
    ///   within: Arrive anywhere this many open-ground steps from a goal, which may itself be
    ///       closed.
    ///   max_cost: Give up past this cost. It is from 0 to 1e9.
    ///   facing: The way that the unit faces at the start. Without it, the first step's
    ///       direction is free. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   arrive_facing: The way that the unit must face at the goal. It rotates there at the
    ///       usual cost. One of "n", "ne", "e", "se", "s", "sw", "w", "nw".
    ///   diagonals_taken: Where diagonals alternate, how many the unit has already taken this
    ///       turn.
    ///   ties: Which of the cheapest paths to give; by default `runs`, and `line` on hexagons.
    ///       One of "runs", "bends", "line".
    ///   profile: The profile that moves; by default the grid's own.
    ///   blocked: Closed cells. Those under the unit's starting place are ignored.
    ///   enemies: Closed cells that also exert a zone of control.
    ///   allies: Cells that the unit may pass through and may not stop on.
    ///   extra: Adds from 0 to 1000 to the price of each of these cells: danger, a crowd.
    ///   sight: `within`, `attack` and `zoc` reach only cells in line of sight.
    #[pyo3(signature = (from_, count, **options))]
    fn cheapest<'py>(&self, py: Python<'py>, from_: &Any, count: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::GOAL_SET_CHEAPEST, &[Some(from_), Some(count)], options)
    }
}

/// Units that all move at each tick, and never collide. The grid may be edited between ticks.
#[pyclass(frozen, module = "gridway")]
pub struct Crowd {
    pub handle: Handle,
}

#[pymethods]
impl Crowd {
    /// Puts a unit on a cell, and gives its number, which is never used again.
    ///
    ///   from_: The start.
    ///   to: A goal, or several of which the cheapest counts.
    ///   within: Arrive anywhere this many open-ground steps from a goal.
    ///   priority: Of two units in each other's way, the one with the greater goes first; by
    ///       default 0.
    ///   pace: The ticks that each step takes; by default 1.
    ///   profile: The profile that moves; by default the grid's own.
    #[pyo3(signature = (from_, **options))]
    fn add<'py>(&self, py: Python<'py>, from_: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_ADD, &[Some(from_)], options)
    }

    /// Takes a unit away.
    ///
    ///   unit: The unit, as `add` gave it.
    #[pyo3(signature = (unit))]
    fn remove<'py>(&self, py: Python<'py>, unit: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_REMOVE, &[Some(unit)], None)
    }

    /// Gives a unit a new goal. Units that are sent to one place spread round it.
    ///
    ///   unit: The unit, as `add` gave it.
    ///   to: A goal, or several of which the cheapest counts.
    ///   within: Arrive anywhere this many open-ground steps from a goal.
    #[pyo3(signature = (unit, to, **options))]
    fn send<'py>(&self, py: Python<'py>, unit: &Any, to: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_SEND, &[Some(unit), Some(to)], options)
    }

    /// Gives a unit goals to visit in order.
    ///
    ///   unit: The unit, as `add` gave it.
    ///   to: The goals to visit, in order.
    ///   within: Arrive anywhere this many open-ground steps from a goal.
    #[pyo3(signature = (unit, to, **options))]
    fn send_through<'py>(&self, py: Python<'py>, unit: &Any, to: &Any, options: Option<&Given>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_SEND_THROUGH, &[Some(unit), Some(to)], options)
    }

    /// Sends each unit to a different slot, at the least total cost.
    ///
    ///   units: The units, as `add` gave them.
    ///   slots: The cells of the formation.
    #[pyo3(signature = (units, slots))]
    fn send_formation<'py>(&self, py: Python<'py>, units: &Any, slots: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_SEND_FORMATION, &[Some(units), Some(slots)], None)
    }

    /// Takes a unit's goal away. It then steps aside for others, and returns.
    ///
    ///   unit: The unit, as `add` gave it.
    #[pyo3(signature = (unit))]
    fn stop<'py>(&self, py: Python<'py>, unit: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_STOP, &[Some(unit)], None)
    }

    /// Holds a unit still, or lets it go.
    ///
    ///   unit: The unit, as `add` gave it.
    ///   held: Whether it stays where it is, whoever pushes.
    #[pyo3(signature = (unit, held))]
    fn hold<'py>(&self, py: Python<'py>, unit: &Any, held: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_HOLD, &[Some(unit), Some(held)], None)
    }

    /// Puts a unit somewhere else.
    ///
    ///   unit: The unit, as `add` gave it.
    ///   at: The cell.
    #[pyo3(signature = (unit, at))]
    fn place<'py>(&self, py: Python<'py>, unit: &Any, at: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_PLACE, &[Some(unit), Some(at)], None)
    }

    /// Changes a unit's priority.
    ///
    ///   unit: The unit, as `add` gave it.
    ///   priority: Of two units in each other's way, the one with the greater goes first; by
    ///       default 0.
    #[pyo3(signature = (unit, priority))]
    fn set_priority<'py>(&self, py: Python<'py>, unit: &Any, priority: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_SET_PRIORITY, &[Some(unit), Some(priority)], None)
    }

    /// Changes a unit's pace.
    ///
    ///   unit: The unit, as `add` gave it.
    ///   pace: The ticks that each step takes; by default 1.
    #[pyo3(signature = (unit, pace))]
    fn set_pace<'py>(&self, py: Python<'py>, unit: &Any, pace: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_SET_PACE, &[Some(unit), Some(pace)], None)
    }

    /// Moves every unit by at most one step, and gives those that have just visited a goal.
    #[pyo3(signature = ())]
    fn tick<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_TICK, &[], None)
    }

    /// Where one unit stands, and how it fares.
    ///
    ///   unit: The unit, as `add` gave it.
    #[pyo3(signature = (unit))]
    fn unit<'py>(&self, py: Python<'py>, unit: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_UNIT, &[Some(unit)], None)
    }

    /// Every unit, in the order in which they were added.
    #[pyo3(signature = ())]
    fn units<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_UNITS, &[], None)
    }

    /// Only their cells, in the same order: the quick way to draw them.
    #[pyo3(signature = ())]
    fn positions<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_POSITIONS, &[], None)
    }

    /// The unit that covers a cell, if any does.
    ///
    ///   at: The cell.
    #[pyo3(signature = (at))]
    fn unit_at<'py>(&self, py: Python<'py>, at: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_UNIT_AT, &[Some(at)], None)
    }

    /// The whole crowd as bytes, for the grid's `crowd_from_bytes`. The grid is saved apart.
    #[pyo3(signature = ())]
    fn to_bytes<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_TO_BYTES, &[], None)
    }

    /// How many units there are.
    #[getter]
    fn count<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_COUNT, &[], None)
    }

    /// How many ticks have passed.
    #[getter]
    fn ticks<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_TICKS, &[], None)
    }

    /// The bytes that the distances to goals now take.
    #[getter]
    fn memory<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::CROWD_MEMORY, &[], None)
    }
}

/// Where a map's cells lie in its editor's picture, isometric ones too.
#[pyclass(frozen, module = "gridway")]
pub struct Placement {
    pub handle: Handle,
}

#[pymethods]
impl Placement {
    /// The cell under a pixel, unless that is off the map.
    ///
    ///   pixel: A pixel of the map as its editor draws it.
    #[pyo3(signature = (pixel))]
    fn cell_at<'py>(&self, py: Python<'py>, pixel: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::PLACEMENT_CELL_AT, &[Some(pixel)], None)
    }

    /// The pixel at a cell's centre.
    ///
    ///   at: The cell.
    #[pyo3(signature = (at))]
    fn center<'py>(&self, py: Python<'py>, at: &Any) -> PyResult<Any<'py>> {
        self.handle.call(py, &calls::PLACEMENT_CENTER, &[Some(at)], None)
    }
}
