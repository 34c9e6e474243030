//! The any-angle question and its answer.

use std::borrow::Borrow;

use super::searcher::Searcher;
use super::track::Track;
use crate::accel::World;
use crate::any_angle::{self, Frame, GRAINS, Obstacles, Pathfinder, Question, Vector};
use crate::cells::area::Size;
use crate::cells::shape::{Cell, MAX_SIDE, Shape};
use crate::grid::{Grid, Stamp};
use crate::profile::builder::ProfileId;
use crate::sorting::SortSmall;
use crate::types::cost;
use crate::types::error::{Error, ErrorKind, Result};
use crate::types::point::{Point, norm};
use crate::types::pos::Pos;
use crate::types::status::Status;

/// Asks for the shortest line of straight pieces between two points. See [`Searcher::any_angle`].
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct AnyAngleQuery {
    from: Point,
    to: Point,
    radius: f64,
    max_cost: Option<f64>,
    profile: ProfileId,
    blocked: Vec<Pos>,
    enemies: Vec<Pos>,
}

impl AnyAngleQuery {
    /// Between two points, where the cell `(x, y)` spans `x` to `x + 1` and `y` to `y + 1`. They and
    /// the radius are rounded to 1/300,000,000 of a cell.
    pub fn new(from: impl Into<Point>, to: impl Into<Point>) -> Self {
        Self {
            from: from.into(),
            to: to.into(),
            radius: 0.0,
            max_cost: None,
            profile: ProfileId::DEFAULT,
            blocked: Vec::new(),
            enemies: Vec::new(),
        }
    }

    /// The body is an upright square that reaches this far from its centre. The default is 0.
    pub fn radius(mut self, radius: impl Into<f64>) -> Self {
        self.radius = radius.into();
        self
    }

    /// Give up past this length, from 0 to 1e9.
    pub fn max_cost(mut self, length: impl Into<f64>) -> Self {
        self.max_cost = Some(length.into());
        self
    }

    /// Whose walls and fences count. Its prices, moves and size do not.
    pub fn profile(mut self, profile: ProfileId) -> Self {
        self.profile = profile;
        self
    }

    /// Adds cells that are closed for this question. Any that the body overlaps at the start are
    /// ignored, so a game can list all its units.
    pub fn blocked(mut self, cells: impl IntoIterator<Item: Into<Pos>>) -> Self {
        self.blocked.extend(cells.into_iter().map(Into::into));
        self
    }

    /// Adds cells that are closed for this question, wherever the body starts.
    pub fn enemies(mut self, cells: impl IntoIterator<Item: Into<Pos>>) -> Self {
        self.enemies.extend(cells.into_iter().map(Into::into));
        self
    }

    /// The closed cells, sorted, for a body that starts here. Both arguments are in grains.
    fn closed(&self, shape: &Shape, start: Vector, radius: i64) -> Result<Vec<Cell>> {
        let overlaps = |centre: i64, cell: i32| {
            let edge = i64::from(cell) * GRAINS;
            centre - radius < edge + GRAINS && edge < centre + radius.max(1)
        };
        let mut closed = Vec::new();
        for &pos in &self.blocked {
            let cell = shape.check(pos, "blocked cell")?;
            let Pos { x, y, z } = shape.pos(cell);
            if !(z == self.from.z && overlaps(start.x, x) && overlaps(start.y, y)) {
                closed.push(cell);
            }
        }
        for &pos in &self.enemies {
            closed.push(shape.check(pos, "enemy")?);
        }
        closed.sort_small();
        Ok(closed)
    }
}

/// The shortest line of straight pieces between two points, or the reason that there is none.
///
/// ```
/// let grid = gridway::Grid::from_text("...\n.#.\n.#.")?;
/// let path = grid.any_angle((0.5, 2.5), (2.5, 0.5))?;
/// assert_eq!(path.points(), [(0.5, 2.5), (1.0, 1.0), (2.5, 0.5)]);
/// assert_eq!(path.length(), Some(2.0 * 2.5f64.sqrt()));
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct AnyAnglePath {
    status: Status,
    points: Vec<Point>,
    length: f64,
}

impl AnyAnglePath {
    /// Whether a line was found, and if not, why. It is [`Status::Unreachable`] if the body does not
    /// fit at the start, and otherwise [`Status::GoalBlocked`] if it does not fit at the goal.
    pub fn status(&self) -> Status {
        self.status
    }

    /// Whether there is a line.
    pub fn is_found(&self) -> bool {
        self.status == Status::Found
    }

    /// The line's length in cells; none if there is no line.
    pub fn length(&self) -> Option<f64> {
        self.is_found().then_some(self.length)
    }

    /// The start, each bend and the goal; empty if there is no line.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The line in world space, to be followed by distance, where `cell` is one cell's width and height.
    pub fn track(&self, cell: (f64, f64)) -> Track {
        let scaled =
            |point: &Point| Point::new(point.x * cell.0, point.y * cell.1).on_floor(point.z);
        Track::through(self.points.iter().map(|point| (scaled(point), false)))
    }

    fn none(status: Status) -> Self {
        Self { status, points: Vec::new(), length: 0.0 }
    }
}

/// A searcher's any-angle memory, with the grid and profile that it was last used on.
#[derive(Default)]
pub(super) struct AnyAngleMemory {
    pathfinder: Pathfinder,
    last: Option<(Stamp, ProfileId)>,
    /// Whether the journal then told of every change to the obstacles. It does not for a large unit's
    /// cells, nor for a fence that changes no step.
    journaled: bool,
}

impl AnyAngleMemory {
    fn brought_up_to_date(
        &mut self,
        grid: &Grid,
        world: World,
        profile: ProfileId,
    ) -> &mut Pathfinder {
        let journaled = world.cells.fences.is_empty() && world.view.size() == Size::ONE;
        let complete = std::mem::replace(&mut self.journaled, journaled) && journaled;
        let changes = match self.last.replace((grid.stamp(), profile)) {
            Some(last) if last == (grid.stamp(), profile) => return &mut self.pathfinder,
            Some((stamp, last)) if last == profile && complete => {
                grid.changes_since(profile, stamp)
            }
            _ => None,
        };
        match changes {
            Some(changes) => self
                .pathfinder
                .forget_cells(&world.cells.shape, changes.iter().map(|change| change.cell)),
            None => self.pathfinder.forget(),
        }
        &mut self.pathfinder
    }
}

fn to_grains(cells: f64) -> i64 {
    (cells * GRAINS as f64).round() as i64
}

/// A point that a caller named as `what`, in grains from the map's top left.
fn check_point(shape: &Shape, point: Point, what: &str) -> Result<Vector> {
    if !(point.x.is_finite() && point.y.is_finite()) {
        return Err(Error::bad_value(format!("{what} {point} is not a point")));
    }
    let origin = shape.origin;
    let (x, y) = (point.x - f64::from(origin.x), point.y - f64::from(origin.y));
    let on_map = |at: f64, side: i32| (0.0..=f64::from(side)).contains(&at);
    if on_map(x, shape.width)
        && on_map(y, shape.height)
        && shape.contains(Pos::new(0, 0).on_floor(point.z))
    {
        return Ok(Vector { x: to_grains(x), y: to_grains(y) });
    }
    let last = shape.name(shape.len() as Cell - 1);
    let span = |pos: Pos| Point::new(pos.x.into(), pos.y.into()).on_floor(pos.z);
    let message = format!(
        "{what} {point} is off the map, which spans {} to {}",
        span(origin),
        span(last.moved(1, 1))
    );
    Err(Error::new(ErrorKind::OffMap, message).at(Pos::new(
        point.x.floor() as i32,
        point.y.floor() as i32,
    )
    .on_floor(point.z)))
}

/// Drops each point that repeats the one before, or at which the line goes straight on.
fn bends(points: impl Iterator<Item = Vector>) -> Vec<Vector> {
    let mut kept: Vec<Vector> = Vec::new();
    for point in points {
        if let [.., a, b] = kept[..]
            && a.to(b).cross(b.to(point)) == 0
            && a.to(point).length() > a.to(b).length().max(b.to(point).length())
        {
            kept.pop();
        }
        if kept.last() != Some(&point) {
            kept.push(point);
        }
    }
    kept
}

impl Searcher {
    /// The shortest line of straight pieces between two points of one floor. The body may touch closed
    /// cells, fences and the map's edge. It may not overlap or cross them, nor pass between two that
    /// touch. Every fence that the profile heeds stops it both ways; prices, links and elevation do
    /// not count. Only the square layout without wrap is served.
    ///
    /// ```
    /// use gridway::{AnyAngleQuery, Grid, Searcher};
    /// let grid = Grid::from_text("...\n.#.\n.#.")?;
    /// let query = AnyAngleQuery::new((0.5, 2.5), (2.5, 0.5)).radius(0.25);
    /// assert_eq!(Searcher::new().any_angle(&grid, query)?.points()[1], (0.75, 0.75));
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn any_angle(
        &mut self,
        grid: &Grid,
        query: impl Borrow<AnyAngleQuery>,
    ) -> Result<AnyAnglePath> {
        self.answer_any_angle(grid, query.borrow())
    }

    fn answer_any_angle(&mut self, grid: &Grid, query: &AnyAngleQuery) -> Result<AnyAnglePath> {
        let world = grid.world(query.profile)?;
        let (shape, floor) = (&world.cells.shape, query.from.z);
        any_angle::check_shape(shape)?;
        let (start, goal) =
            (check_point(shape, query.from, "from")?, check_point(shape, query.to, "to")?);
        if !(0.0..=f64::from(MAX_SIDE)).contains(&query.radius) {
            return Err(cost::outside("radius", "0 and 65535", query.radius));
        }
        query.max_cost.map(|limit| cost::amount(limit, "max_cost")).transpose()?;
        let (radius, max_length) =
            (to_grains(query.radius), query.max_cost.unwrap_or(f64::INFINITY));
        let (frame, closed) = (Frame::new(shape, radius), query.closed(shape, start, radius)?);
        if query.to.z != floor {
            return Ok(AnyAnglePath::none(Status::Unreachable));
        }

        let pathfinder = self.any_angle.brought_up_to_date(grid, world, query.profile);
        let found = pathfinder.solve(&Question {
            obstacles: Obstacles { cells: world.cells, view: world.view, closed: &closed },
            frame,
            start: frame.point(start, floor),
            goal: frame.point(goal, floor),
            max_length: max_length * GRAINS as f64,
            graph: (radius == 0 && closed.is_empty())
                .then(|| grid.tangent_graph(query.profile))
                .flatten(),
        })?;
        let line = match found {
            Ok(line) => bends(line.into_iter().map(|point| frame.grains(point, floor))),
            Err(status) => return Ok(AnyAnglePath::none(status)),
        };
        let origin = shape.origin;
        let named =
            |grains: i64, origin: i32| (grains + i64::from(origin) * GRAINS) as f64 / GRAINS as f64;
        let piece = |ends: &[Vector]| {
            let way = ends[0].to(ends[1]);
            norm((named(way.x, 0), named(way.y, 0)))
        };
        let length = line.windows(2).map(piece).fold(0.0, |sum, piece| sum + piece);
        if length > max_length + 0.5 / GRAINS as f64 {
            return Ok(AnyAnglePath::none(Status::OverBudget));
        }
        let point =
            |at: &Vector| Point::new(named(at.x, origin.x), named(at.y, origin.y)).on_floor(floor);
        Ok(AnyAnglePath { status: Status::Found, points: line.iter().map(point).collect(), length })
    }
}

impl Grid {
    /// The shortest line for the default profile and a body of no size. [`Searcher::any_angle`] takes
    /// every option.
    pub fn any_angle(&self, from: impl Into<Point>, to: impl Into<Point>) -> Result<AnyAnglePath> {
        let query = AnyAngleQuery::new(from, to);
        Searcher::of_thread(|searcher| searcher.any_angle(self, &query))
    }
}
