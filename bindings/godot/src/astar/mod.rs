//! `GridwayAStarGrid2D`: the methods and properties of Godot's `AStarGrid2D`, on Gridway's engine.

pub mod enums;
mod points;

use godot::prelude::*;

use crate::error::{Result, attempt, refuse};
use enums::{CellShape, DiagonalMode, Heuristic};
use points::{Points, Rules};

/// A faster `AStarGrid2D`, with the same methods, properties and enums.
///
/// Change the class's name and a game moves over. Paths are always the cheapest, whatever the
/// estimate heuristic. `_compute_cost` and `_estimate_cost` are never called: for other rules of
/// movement, see `GridwayGrid`.
#[derive(GodotClass)]
#[class(init, tool)]
pub struct GridwayAStarGrid2D {
    /// The cells that exist, which may be negative. Call `update` after changing it.
    #[var(set)]
    region: Rect2i,
    /// The size of `region`. Call `update` after changing it.
    #[var(get, set)]
    size: PhantomVar<Vector2i>,
    /// Added to every position. Call `update` after changing it.
    #[var(set)]
    offset: Vector2,
    /// A cell's size, for positions. Call `update` after changing it.
    #[var(set)]
    #[init(val = Vector2::ONE)]
    cell_size: Vector2,
    /// How ids become positions. Call `update` after changing it.
    #[var(get, set)]
    cell_shape: PhantomVar<i64>,
    /// As in `AStarGrid2D`, ignores weights and leaves out the points along straight runs. It is not
    /// needed for speed.
    #[var(get = is_jumping_enabled)]
    jumping_enabled: bool,
    /// Gives the length of a diagonal step: √2, or 2 for Manhattan, or 1 for Chebyshev.
    #[var(get, set)]
    default_compute_heuristic: PhantomVar<i64>,
    /// Decides which point is nearest to the goal, for a partial path.
    #[var(get, set)]
    default_estimate_heuristic: PhantomVar<i64>,
    /// When a diagonal step may pass solid points.
    #[var(get, set)]
    diagonal_mode: PhantomVar<i64>,

    #[init(val = CellShape::Square)]
    shape: CellShape,
    #[init(val = Heuristic::Euclidean)]
    compute: Heuristic,
    #[init(val = Heuristic::Euclidean)]
    estimate: Heuristic,
    #[init(val = DiagonalMode::Always)]
    diagonals: DiagonalMode,
    dirty: bool,
    points: Points,
    base: Base<RefCounted>,
}

#[godot_api]
impl GridwayAStarGrid2D {
    /// Makes the points after a change of `region`, `offset`, `cell_size` or `cell_shape`. All are then
    /// open and weigh 1.
    #[func]
    fn update(&mut self) {
        if !self.dirty {
            return;
        }
        for callback in ["_compute_cost", "_estimate_cost"] {
            if self.base().has_method(callback) {
                godot_warn!(
                    "GridwayAStarGrid2D never calls {callback}: use weights, or a GridwayGrid"
                );
            }
        }
        attempt("update", || {
            self.points = Points::new(self.region)?;
            self.dirty = false;
            Ok(())
        });
    }

    /// Whether `update` must be called before the points are used.
    #[func]
    fn is_dirty(&self) -> bool {
        self.dirty
    }

    /// Removes every point, and empties `region`.
    #[func]
    fn clear(&mut self) {
        (self.region, self.points) = Default::default();
    }

    /// Whether the point lies inside `region`.
    #[func]
    fn is_in_bounds(&self, x: i32, y: i32) -> bool {
        self.is_in_boundsv(Vector2i::new(x, y))
    }

    /// Whether the point lies inside `region`.
    #[func]
    fn is_in_boundsv(&self, id: Vector2i) -> bool {
        points::contains(self.region, id)
    }

    /// Closes a point, or opens it.
    #[func]
    fn set_point_solid(&mut self, id: Vector2i, #[opt(default = true)] solid: bool) {
        attempt("set_point_solid", || self.points()?.edit(id, |point| point.solid = solid))
    }

    /// Whether a point is closed.
    #[func]
    fn is_point_solid(&mut self, id: Vector2i) -> bool {
        attempt("is_point_solid", || Ok(self.points()?.get(id)?.solid))
    }

    /// Sets the factor, 0 or more, on the cost of stepping into a point.
    #[func]
    fn set_point_weight_scale(&mut self, id: Vector2i, weight_scale: f32) {
        attempt("set_point_weight_scale", || {
            check_weight(weight_scale)?;
            self.points()?.edit(id, |point| point.weight = weight_scale)
        })
    }

    /// The factor on the cost of stepping into a point.
    #[func]
    fn get_point_weight_scale(&mut self, id: Vector2i) -> f32 {
        attempt("get_point_weight_scale", || Ok(self.points()?.get(id)?.weight))
    }

    /// Closes or opens every point inside a rectangle.
    #[func]
    fn fill_solid_region(&mut self, region: Rect2i, #[opt(default = true)] solid: bool) {
        attempt("fill_solid_region", || self.points()?.fill(region, |point| point.solid = solid))
    }

    /// Sets the weight of every point inside a rectangle.
    #[func]
    fn fill_weight_scale_region(&mut self, region: Rect2i, weight_scale: f32) {
        attempt("fill_weight_scale_region", || {
            check_weight(weight_scale)?;
            self.points()?.fill(region, |point| point.weight = weight_scale)
        })
    }

    /// A point's position, from `offset`, `cell_size` and `cell_shape`.
    #[func]
    fn get_point_position(&mut self, id: Vector2i) -> Vector2 {
        attempt("get_point_position", || self.points()?.get(id).map(|_| self.position(id)))
    }

    /// The `id`, `position`, `solid` and `weight_scale` of each point inside a rectangle.
    #[func]
    fn get_point_data_in_region(&mut self, region: Rect2i) -> Array<VarDictionary> {
        attempt("get_point_data_in_region", || {
            let ids = self.points()?.ids_in(region)?;
            ids.map(|id| {
                let point = self.points.get(id)?;
                Ok(vdict! {
                    "id" => id, "position" => self.position(id),
                    "solid" => point.solid, "weight_scale" => point.weight,
                })
            })
            .collect()
        })
    }

    /// The points of a cheapest path, both ends included, or none. With `allow_partial_path`, a goal
    /// that cannot be reached gives the path to the nearest point that can.
    #[func]
    fn get_id_path(
        &mut self,
        from_id: Vector2i,
        to_id: Vector2i,
        #[opt(default = false)] allow_partial_path: bool,
    ) -> Array<Vector2i> {
        let ids = attempt("get_id_path", || self.path([from_id, to_id], allow_partial_path));
        Array::from(ids.as_slice())
    }

    /// The positions of the points that `get_id_path` gives.
    #[func]
    fn get_point_path(
        &mut self,
        from_id: Vector2i,
        to_id: Vector2i,
        #[opt(default = false)] allow_partial_path: bool,
    ) -> PackedVector2Array {
        let ids = attempt("get_point_path", || self.path([from_id, to_id], allow_partial_path));
        ids.into_iter().map(|id| self.position(id)).collect::<Vec<_>>().into()
    }

    /// Spends time and memory to make later paths faster, and gives the bytes that it added. Paths stay
    /// the cheapest through later edits. `AStarGrid2D` has no such method.
    #[func]
    fn prepare(&mut self) -> i64 {
        let rules = self.rules();
        attempt("prepare", || Ok(self.points()?.prepare(rules)? as i64))
    }

    #[func]
    fn set_region(&mut self, region: Rect2i) {
        attempt("set_region", || {
            if region.is_negative() {
                refuse!("the region {region} has a negative size");
            }
            self.dirty |= changes(&mut self.region, region);
            Ok(())
        })
    }

    #[func]
    fn get_size(&self) -> Vector2i {
        self.region.size
    }

    #[func]
    fn set_size(&mut self, size: Vector2i) {
        self.set_region(Rect2i::new(self.region.position, size));
    }

    #[func]
    fn set_offset(&mut self, offset: Vector2) {
        self.dirty |= changes(&mut self.offset, offset);
    }

    #[func]
    fn set_cell_size(&mut self, cell_size: Vector2) {
        self.dirty |= changes(&mut self.cell_size, cell_size);
    }

    #[func]
    fn get_cell_shape(&self) -> i64 {
        self.shape as i64
    }

    #[func]
    fn set_cell_shape(&mut self, cell_shape: i64) {
        let shape = CellShape::from_number(cell_shape);
        self.dirty |= attempt("set_cell_shape", || Ok(changes(&mut self.shape, shape?)));
    }

    #[func]
    fn is_jumping_enabled(&self) -> bool {
        self.jumping_enabled
    }

    #[func]
    fn get_default_compute_heuristic(&self) -> i64 {
        self.compute as i64
    }

    #[func]
    fn set_default_compute_heuristic(&mut self, heuristic: i64) {
        let heuristic = Heuristic::from_number(heuristic);
        attempt("set_default_compute_heuristic", || heuristic.map(|it| self.compute = it))
    }

    #[func]
    fn get_default_estimate_heuristic(&self) -> i64 {
        self.estimate as i64
    }

    #[func]
    fn set_default_estimate_heuristic(&mut self, heuristic: i64) {
        let heuristic = Heuristic::from_number(heuristic);
        attempt("set_default_estimate_heuristic", || heuristic.map(|it| self.estimate = it))
    }

    #[func]
    fn get_diagonal_mode(&self) -> i64 {
        self.diagonals as i64
    }

    #[func]
    fn set_diagonal_mode(&mut self, mode: i64) {
        let mode = DiagonalMode::from_number(mode);
        attempt("set_diagonal_mode", || mode.map(|it| self.diagonals = it))
    }
}

impl GridwayAStarGrid2D {
    fn points(&mut self) -> Result<&mut Points> {
        if self.dirty {
            refuse!("the grid's properties have changed: call update() first");
        }
        Ok(&mut self.points)
    }

    fn rules(&self) -> Rules {
        Rules {
            diagonal_mode: self.diagonals,
            compute: self.compute,
            weighted: !self.jumping_enabled,
        }
    }

    fn position(&self, id: Vector2i) -> Vector2 {
        self.offset + self.shape.position(id) * self.cell_size
    }

    fn path(&mut self, ends: [Vector2i; 2], partial: bool) -> Result<Vec<Vector2i>> {
        let (rules, partial) = (self.rules(), partial.then_some(self.estimate));
        let Some(path) = self.points()?.path(rules, ends, partial)? else { return Ok(Vec::new()) };
        let cells = if self.jumping_enabled { path.turning_points() } else { path.into_cells() };
        Ok(cells.into_iter().map(|cell| self.points.id(cell)).collect())
    }
}

fn check_weight(weight: f32) -> Result<()> {
    if weight < 0.0 || weight.is_nan() {
        refuse!("a weight scale must be 0 or more, not {weight}");
    }
    Ok(())
}

/// Stores a value, and says whether it differs from the old one.
fn changes<T: PartialEq + Copy>(place: &mut T, value: T) -> bool {
    std::mem::replace(place, value) != value
}
