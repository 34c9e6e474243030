//! The questions of sight and of free movement.

use gridway::{AnyAngleQuery, Point, ViewQuery};

use crate::answers;
use crate::call::Run::Ask;
use crate::error::{Error, Result};
use crate::kind::Kind::{self, CellOrCells, Cells, FloorPoint, Number, Object};
use crate::kind::Span;
use crate::request::Request;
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

pub(super) fn point(value: &Value) -> Point {
    match *value {
        Value::FloorPoint(x, y, z) => Point::new(x, y).on_floor(z),
        _ => value.point().into(),
    }
}

impl Request {
    pub fn view_query(&self) -> Result<ViewQuery> {
        let query = ViewQuery::any(self.get("from").cells(), self.get("radius").number());
        self.apply(match (self.get("direction").given(), self.get("arc").given()) {
            (Some(direction), Some(arc)) => query.cone(direction.number(), arc.number()),
            (None, None) => query,
            _ => return Err(Error::bad_value("a cone needs both direction and arc")),
        })
    }
}
