//! The questions of sight and of free movement.

use gridway::{AnyAngleQuery, Grid, Point, Track, ViewQuery, WalkQuery};

use crate::answers;
use crate::call::Run::{Ask, Look, Read};
use crate::error::{Error, Result};
use crate::kind::Kind::{self, CellOrCells, Cells, FloorPoint, List, Maybe, Number, Object};
use crate::kind::Span;
use crate::request::{Request, with_searcher};
use crate::value::Value;

keys! {
    /// Where one viewer stands, or each of several.
    VIEWERS = from: CellOrCells;
    /// How far they see, between centres or, on hexagons, in steps.
    SIGHT_RADIUS = radius: Number(Span(0.0, f64::INFINITY));
    /// The middle of a cone, in degrees clockwise from east. It needs `arc`.
    DIRECTION = direction: Kind::NUMBER;
    /// The cone's width in degrees.
    ARC = arc: Number(Span(0.0, 360.0));
    /// The start, as a point: the cell (x, y) spans x to x + 1 and y to y + 1.
    FROM_POINT = from: FloorPoint;
    /// The points to pass in order, in world space, such as the centres of a path's cells.
    POINTS = points: List(&Kind::Point);
    /// How far along, in the units of the points.
    DISTANCE = distance: Kind::NUMBER;
    /// The cells of a path, start and end included.
    WALKED = cells: Cells;
    /// The goal, as a point.
    TO_POINT = to: FloorPoint;
}

calls! { SIGHT;
    /// Every cell that is seen from a cell, or from any of several, by rows.
    VIEW = Method view(VIEWERS, SIGHT_RADIUS; DIRECTION, ARC) with [ViewQuery] as "cells" -> Cells,
        Ask(|grid, searcher, request| Ok(searcher.view(grid, request.view_query()?)?.into()));
}

calls! { FREE_MOVEMENT;
    /// The shortest line of straight pieces between two points, at any angle.
    ANY_ANGLE = Method any_angle(FROM_POINT, TO_POINT) with [AnyAngleQuery]
        -> Object(&answers::ANY_ANGLE_PATH),
        Ask(|grid, searcher, request| {
            let query = AnyAngleQuery::new(point(request.get("from")), point(request.get("to")));
            Ok(answers::ANY_ANGLE_PATH.of(searcher.any_angle(grid, request.apply(query)?)?).into())
        });
}

calls! { WALKS;
    /// Whether a unit can still follow a path's cells on the grid as it is now.
    CHECK_WALK = Method check_walk(WALKED) with [WalkQuery] -> Object(&answers::WALK),
        Ask(|grid, searcher, request| {
            let query = request.apply(WalkQuery::new(request.get("cells").cells()))?;
            Ok(answers::WALK.of(searcher.check_walk(grid, query)?).into())
        });
}

calls! { TRACK_MAKING;
    /// A line through some points, for a unit to follow by distance.
    TRACK = Method track(POINTS) -> Object(&answers::TRACK),
        Look(|_, request| {
            Ok(answers::TRACK.of(Track::new(request.get("points").items().iter().map(point))?).into())
        });
}

calls! { TRACK_CALLS of answers::TRACK;
    /// The whole distance.
    TRACK_LENGTH = Property length() -> Kind::NUMBER, Read(|request| Ok(track(request).length().into()));

    /// The point at a distance along it, or the end that the distance is past. An empty track has none.
    TRACK_AT = Method at(DISTANCE) -> Maybe(&Kind::Point),
        Read(|request| {
            Ok(track(request).at(request.get("distance").number()).map(|at| (at.x, at.y)).into())
        });

    /// The direction of travel there, as a unit vector, if the track has any length.
    TRACK_HEADING = Method heading(DISTANCE) -> Maybe(&Kind::Point),
        Read(|request| Ok(track(request).heading(request.get("distance").number()).into()));
}

fn track(request: &Request) -> &Track {
    request.receiver().get()
}

pub(super) fn point(value: &Value) -> Point {
    match *value {
        Value::FloorPoint(x, y, z) => Point::new(x, y).on_floor(z),
        _ => value.point().into(),
    }
}

impl Request {
    /// Sets the cells of a `view` to 1 in a mask that has a byte for each cell.
    pub fn view_into(&mut self, grid: &Grid, mask: &mut [u8]) -> Result<()> {
        self.resolve(grid)?;
        Ok(with_searcher(|searcher| {
            self.view_query().map(|query| searcher.view_into(grid, query, mask))
        })??)
    }

    pub fn view_query(&self) -> Result<ViewQuery> {
        let query = ViewQuery::any(self.get("from").cells(), self.get("radius").number());
        self.apply(match (self.get("direction").given(), self.get("arc").given()) {
            (Some(direction), Some(arc)) => query.cone(direction.number(), arc.number()),
            (None, None) => query,
            _ => return Err(Error::bad_value("a cone needs both direction and arc")),
        })
    }
}
