//! The points of a `GridwayAStarGrid2D` as a game set them, and the engine's grid that follows them.

use std::collections::BTreeMap;

use godot::prelude::*;
use gridway::{Goal, Grid, MAX_CELLS, MAX_SIDE, Path, Pos, ProfileId, Status, Terrain};

use super::enums::{DiagonalMode, Heuristic};
use crate::error::{Result, refuse};

/// Prices are whole 1200ths, up to 1000.
const PRICE_STEPS: u16 = 1200;
const MAX_PRICE: f64 = 1000.0;

/// The terrain of a point that weighs nothing.
const FREE: &str = "free";

/// A fill of more than this share of the points costs more as edits than as a new grid.
const REBUILD_SHARE: usize = 16;

#[derive(Clone, Copy, PartialEq)]
pub struct Point {
    pub solid: bool,
    pub weight: f32,
}

/// The properties that decide what a step costs.
#[derive(Clone, Copy, PartialEq)]
pub struct Rules {
    pub diagonal_mode: DiagonalMode,
    pub compute: Heuristic,
    /// `AStarGrid2D` ignores weights while it jumps.
    pub weighted: bool,
}

#[derive(Default)]
pub struct Points {
    region: Rect2i,
    by_rows: Vec<Point>,
    /// Built at the first question, so that setting a map up point by point costs little.
    engine: Option<Engine>,
}

struct Engine {
    grid: Grid,
    prices: Prices,
    prepared: bool,
}

/// How weights become prices.
#[derive(Clone, Copy)]
struct Prices {
    rules: Rules,
    /// Brings the heaviest weight under the highest price, and keeps whole weights exact.
    divisor: f64,
}

impl Prices {
    fn new(rules: Rules, heaviest: f32) -> Self {
        let mut divisors = (1..PRICE_STEPS).filter(|&divisor| PRICE_STEPS.is_multiple_of(divisor));
        let divisor =
            divisors.find(|&divisor| f64::from(heaviest) <= MAX_PRICE * f64::from(divisor));
        Self { rules, divisor: divisor.unwrap_or(PRICE_STEPS).into() }
    }

    fn terrain(self, point: Point) -> Terrain {
        let weight = if self.rules.weighted { f64::from(point.weight) } else { 1.0 };
        if weight == 0.0 && !point.solid {
            return FREE.into();
        }
        let price = (weight / self.divisor).clamp(1.0 / f64::from(PRICE_STEPS), MAX_PRICE);
        Terrain::from_price(if point.solid { 0.0 } else { price }).expect("the price is in range")
    }
}

impl Points {
    /// Open points that weigh 1.
    pub fn new(region: Rect2i) -> Result<Self> {
        let Vector2i { x: width, y: height } = region.size;
        let count = width as u64 * height as u64;
        if width.max(height) as u32 > MAX_SIDE || count > MAX_CELLS {
            refuse!(
                "{width} × {height} points are too many: the limits are 65,535 a side and 2^28 in all"
            );
        }
        if region.position.x.checked_add(width).and(region.position.y.checked_add(height)).is_none()
        {
            refuse!("the region {region} ends past the largest coordinate");
        }
        let mut by_rows = Vec::new();
        by_rows.try_reserve_exact(count as usize)?;
        by_rows.resize(count as usize, Point { solid: false, weight: 1.0 });
        Ok(Self { region, by_rows, engine: None })
    }

    /// The engine's name for a point.
    fn cell(&self, id: Vector2i) -> Result<Pos> {
        if !contains(self.region, id) {
            refuse!("the point {id} is outside the region {}", self.region);
        }
        Ok(Pos::new(id.x - self.region.position.x, id.y - self.region.position.y))
    }

    pub fn id(&self, cell: Pos) -> Vector2i {
        Vector2i::new(cell.x, cell.y) + self.region.position
    }

    fn index(&self, cell: Pos) -> usize {
        cell.y as usize * self.region.size.x as usize + cell.x as usize
    }

    pub fn get(&self, id: Vector2i) -> Result<Point> {
        Ok(self.by_rows[self.index(self.cell(id)?)])
    }

    /// The ids of the points inside `part`, by rows.
    pub fn ids_in(&self, part: Rect2i) -> Result<impl Iterator<Item = Vector2i> + use<>> {
        if part.is_negative() {
            refuse!("the region {part} has a negative size");
        }
        let (start, end) = (self.region.position.coord_max(part.position), self.region.end());
        let right = end.x.min(part.position.x.saturating_add(part.size.x));
        let bottom = end.y.min(part.position.y.saturating_add(part.size.y));
        Ok((start.y..bottom).flat_map(move |y| (start.x..right).map(move |x| Vector2i::new(x, y))))
    }

    pub fn edit(&mut self, id: Vector2i, change: impl Fn(&mut Point)) -> Result<()> {
        let cell = self.cell(id)?;
        let index = self.index(cell);
        let mut point = self.by_rows[index];
        change(&mut point);
        if let Some(Engine { grid, prices, .. }) = &mut self.engine {
            if prices.rules.weighted
                && Prices::new(prices.rules, point.weight).divisor > prices.divisor
            {
                self.engine = None;
            } else if point != self.by_rows[index] {
                grid.set(cell, prices.terrain(point))?;
            }
        }
        self.by_rows[index] = point;
        Ok(())
    }

    pub fn fill(&mut self, part: Rect2i, change: impl Fn(&mut Point)) -> Result<()> {
        let large = self.ids_in(part)?.count() > self.by_rows.len() / REBUILD_SHARE;
        self.engine.take_if(|engine| large && !engine.prepared);
        self.ids_in(part)?.try_for_each(|id| self.edit(id, &change))
    }

    fn engine(&mut self, rules: Rules) -> Result<&mut Engine> {
        self.engine.take_if(|engine| engine.prices.rules != rules);
        if let Some(ref mut engine) = self.engine {
            return Ok(engine);
        }
        let heaviest = self.by_rows.iter().map(|point| point.weight).fold(1.0, f32::max);
        let prices = Prices::new(rules, if rules.weighted { heaviest } else { 1.0 });
        let grid = Grid::builder()
            .profile(rules.diagonal_mode.profile(rules.compute).free(FREE))
            .from_terrain(
            self.region.size.x as u32,
            self.by_rows.iter().map(|&p| prices.terrain(p)),
        )?;
        Ok(self.engine.insert(Engine { grid, prices, prepared: false }))
    }

    pub fn prepare(&mut self, rules: Rules) -> Result<usize> {
        let engine = self.engine(rules)?;
        let bytes = engine.grid.prepare(ProfileId::DEFAULT)?;
        engine.prepared = true;
        Ok(bytes)
    }

    /// A cheapest path. If there is none and `partial` gives a heuristic, the path to the reachable
    /// point that it puts nearest to the goal. `AStarGrid2D` gives no path from a solid point.
    pub fn path(
        &mut self,
        rules: Rules,
        [from, to]: [Vector2i; 2],
        partial: Option<Heuristic>,
    ) -> Result<Option<Path>> {
        let (start, goal) = (self.cell(from)?, self.cell(to)?);
        if self.by_rows[self.index(start)].solid {
            return Ok(None);
        }
        let grid = &self.engine(rules)?.grid;
        let path = grid.path(start, Goal::new(goal).nearest(partial.is_some()))?;
        let open_ground = rules.diagonal_mode.open_ground(rules.compute);
        match partial {
            Some(estimate) if path.status() == Status::Partial && estimate != open_ground => {
                Ok(Some(nearest_by(estimate, open_ground, grid, goal, path)?))
            }
            _ => Ok(Some(path)),
        }
    }
}

pub fn contains(region: Rect2i, id: Vector2i) -> bool {
    let inside = |at: i32, start: i32, length: i32| {
        (0..i64::from(length)).contains(&(i64::from(at) - i64::from(start)))
    };
    inside(id.x, region.position.x, region.size.x) && inside(id.y, region.position.y, region.size.y)
}

/// Redoes a partial path, which ends nearest to `goal` over open ground, to end nearest by `estimate`.
///
/// That end is no further by the estimate, and being reachable it is no nearer over open ground, which
/// leaves a thin ring of cells to try.
fn nearest_by(
    estimate: Heuristic,
    open_ground: Heuristic,
    grid: &Grid,
    goal: Pos,
    path: Path,
) -> Result<Path> {
    let [start, end] = [0, path.cells().len() - 1].map(|index| path.cells()[index]);
    let distance = |by: Heuristic, cell: Pos| by.distance(cell.x - goal.x, cell.y - goal.y);
    // The margin covers the engine's rounding of √2.
    let (outer, inner) = (distance(estimate, end), distance(open_ground, end) - 0.001);
    let span =
        |at: i32, side: u32| (at - outer as i32).max(0)..(at + outer as i32 + 1).min(side as i32);

    // Keyed by the distance's bits, which sort as positive numbers do.
    let mut rings = BTreeMap::<u64, Vec<Pos>>::new();
    for y in span(goal.y, grid.height()) {
        for cell in span(goal.x, grid.width()).map(|x| Pos::new(x, y)) {
            if distance(open_ground, cell) >= inner && distance(estimate, cell) <= outer {
                rings.entry(distance(estimate, cell).to_bits()).or_default().push(cell);
            }
        }
    }
    for ring in rings.into_values() {
        let nearer = grid.path(start, Goal::any(ring))?;
        if nearer.is_found() {
            return Ok(nearer);
        }
    }
    Ok(path)
}
