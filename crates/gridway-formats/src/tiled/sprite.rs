//! Where Tiled draws a tile's picture, and the ground that the picture stands on.

use super::geometry::{Geometry, Orientation};
use super::library::Catalog;
use super::model::Tileset;
use crate::projection::{Point, Size};

/// A tile's picture, with the tileset that says how it is drawn.
#[derive(Clone, Copy)]
pub(super) struct Sprite<'a> {
    tileset: &'a Tileset,
    /// The picture's own size. It is 0 where the tileset does not give it.
    pub size: Size,
}

/// An upright rectangle on the screen.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub corner: Point,
    pub size: Size,
}

impl<'a> Sprite<'a> {
    pub fn of(gid: u32, catalog: &'a Catalog) -> Option<Self> {
        let (tileset, id) = catalog.locate(gid)?;
        let shared = Size { width: tileset.tilewidth, height: tileset.tileheight };
        let own = tileset.tiles.0.get(&id).and_then(|tile| tile.size());
        Some(Self { tileset, size: own.unwrap_or(shared) })
    }

    /// Where the picture of an object of this size is drawn, from the object's position.
    pub fn as_object(&self, size: Size, geometry: &Geometry) -> Frame {
        self.drawn_in(Frame::aligned(size, self.tileset.objectalignment.as_deref(), geometry))
    }

    /// Whether the picture, on a tile layer, stands on the centre of another cell than its own.
    pub fn strays(&self, geometry: &Geometry) -> bool {
        let cell = geometry.tile;
        let fits_cell = self.tileset.tilerendersize.as_deref() == Some("grid");
        let size = if fits_cell || self.size.width == 0.0 { cell } else { self.size };
        // From the top left corner of the cell, with which it shares its bottom left one.
        let frame = Frame { corner: Point::new(0.0, cell.height - size.height), size };
        let Frame { corner, size } = self.drawn_in(frame).base(geometry);
        let overhangs = |start: f64, length: f64, side: f64| {
            start <= -0.5 * side || start + length > 1.5 * side
        };
        overhangs(corner.x, size.width, cell.width) || overhangs(corner.y, size.height, cell.height)
    }

    /// The picture is scaled about the middle of its frame, and its tileset's offset with it.
    fn drawn_in(&self, Frame { corner, size }: Frame) -> Frame {
        let ratio = |side: f64, own: f64| if own > 0.0 { side / own } else { 1.0 };
        let mut scale =
            Point::new(ratio(size.width, self.size.width), ratio(size.height, self.size.height));
        let mut drawn = size;
        let keeps_shape = self.tileset.fillmode.as_deref() == Some("preserve-aspect-fit");
        if keeps_shape && self.size.width > 0.0 && self.size.height > 0.0 {
            let least = scale.x.min(scale.y);
            scale = Point::new(least, least);
            drawn = Size { width: self.size.width * least, height: self.size.height * least };
        }
        let margin =
            Point::new((size.width - drawn.width) / 2.0, (size.height - drawn.height) / 2.0);
        let offset = self.tileset.tileoffset;
        let offset = Point::new(offset.x * scale.x, offset.y * scale.y);
        Frame { corner: corner + margin + offset, size: drawn }
    }
}

impl Frame {
    /// The frame of a tile object, from its position, which `alignment` places on the frame.
    pub fn aligned(size: Size, alignment: Option<&str>, geometry: &Geometry) -> Self {
        let is_isometric = geometry.orientation == Orientation::Isometric;
        let usual = if is_isometric { "bottom" } else { "bottomleft" };
        let alignment = alignment.filter(|&name| name != "unspecified").unwrap_or(usual);
        let share = |near, far| match (alignment.contains(near), alignment.contains(far)) {
            (true, _) => 0.0,
            (_, true) => 1.0,
            _ => 0.5,
        };
        let (x, y) = (share("left", "right") * size.width, share("top", "bottom") * size.height);
        Self { corner: Point::new(-x, -y), size }
    }

    /// The outline of the ground under a picture. Among diamonds that is a diamond as wide as the
    /// picture, at its foot: the rest stands up, and only hides the cells behind it.
    pub fn footprint(self, geometry: &Geometry) -> [Point; 4] {
        let Self { corner, size } = self.base(geometry);
        let shares = match geometry.has_diamonds() {
            true => [[0.5, 0.0], [1.0, 0.5], [0.5, 1.0], [0.0, 0.5]],
            false => [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]],
        };
        shares.map(|[x, y]| corner + Point::new(x * size.width, y * size.height))
    }

    /// The box round the footprint.
    fn base(self, geometry: &Geometry) -> Self {
        if !geometry.has_diamonds() {
            return self;
        }
        let Size { width, height } = self.size;
        let depth = height.min(width * geometry.tile.height / geometry.tile.width);
        let corner = self.corner + Point::new(0.0, height - depth);
        Self { corner, size: Size { width, height: depth } }
    }
}
