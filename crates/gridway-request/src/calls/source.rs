//! Where a map's cells lie in its editor's picture.

use gridway_formats::{Map, Placement};

use super::AT;
use crate::answers;
use crate::call::Run::Read;
use crate::kind::Kind::{Cell, Maybe, Point};
use crate::request::Request;

keys! {
    /// A pixel of the map as its editor draws it.
    PIXEL = pixel: Point;
}

fn placement(request: &Request) -> &Placement {
    request.receiver().get()
}

calls! { PLACEMENT_CALLS of answers::PLACEMENT;
    /// The cell under a pixel, unless that is off the map.
    PLACEMENT_CELL_AT = Method cell_at(PIXEL) -> Maybe(&Cell),
        Read(|request| Ok(placement(request).cell_at(request.get("pixel").point()).into()));

    /// The pixel at a cell's centre.
    PLACEMENT_CENTER = Method center(AT) -> Point,
        Read(|request| Ok(placement(request).center(request.get("at").cell()).into()));
}

/// What a map's file says beside its cells.
pub struct Source {
    pub format: String,
    pub wall_rule: String,
    pub warnings: Vec<String>,
    pub tile_size: Option<(u32, u32)>,
    pub origin: (i32, i32),
    pub start: Option<gridway::Pos>,
    pub goal: Option<gridway::Pos>,
    pub placement: Placement,
}

impl Source {
    pub fn of(map: &Map) -> crate::Object {
        answers::SOURCE.of(Self {
            format: map.format.to_string(),
            wall_rule: map.wall_rule.clone(),
            warnings: map.warnings.clone(),
            tile_size: map.tile_size,
            origin: map.origin,
            start: map.start,
            goal: map.goal,
            placement: map.placement(),
        })
    }
}
