//! What a map's orientation means: its neighbours, and where its cells and objects are drawn.

use super::model::Document;
use crate::error::{Result, quoted, refuse};
use crate::projection::{Affine, Point, Projection, Shift, Size, Stagger};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Orientation {
    Orthogonal,
    Isometric,
    Oblique,
    Staggered,
    Hexagonal,
}

pub(super) struct Geometry {
    pub orientation: Orientation,
    pub projection: Projection,
    /// From the coordinates that objects are saved in to the pixels that Tiled draws.
    pub screen: Affine,
    /// The box round a cell on the screen.
    pub tile: Size,
    /// A cell's size in the coordinates of objects.
    cell: Size,
}

impl Geometry {
    pub fn new(map: &Document) -> Result<Self> {
        if map.tilewidth == 0 || map.tileheight == 0 {
            refuse!("the map needs a tilewidth and a tileheight of 1 or more");
        }
        let (width, height) = (f64::from(map.tilewidth), f64::from(map.tileheight));
        let tile = Size { width, height };
        let mut geometry = Self {
            orientation: orientation(map)?,
            projection: Projection::Lattice(Affine::scale(tile)),
            screen: Affine::scale(Size::ONE),
            tile,
            cell: tile,
        };
        match geometry.orientation {
            Orientation::Orthogonal => {}
            Orientation::Isometric => {
                let shift = Point::new((map.height as f64 * width / 2.0).floor(), 0.0);
                let x = Point::new(width / 2.0, height / 2.0);
                let y = Point::new(-x.x, x.y);
                geometry.slant(Affine { x, y, shift }, Size::square(height));
            }
            Orientation::Oblique => {
                let area = width * height - map.skewx * map.skewy;
                if !area.is_normal() {
                    refuse!("skewx and skewy leave the cells no area");
                }
                let (x, y) = (Point::new(width, map.skewy), Point::new(map.skewx, height));
                geometry.slant(Affine { x, y, shift: Point::ZERO }, tile);
            }
            Orientation::Staggered => geometry.projection = Projection::Stagger(stagger(map, 0)?),
            Orientation::Hexagonal => {
                geometry.projection = Projection::Stagger(stagger(map, map.hexsidelength)?);
            }
        }
        Ok(geometry)
    }

    /// Which rows or columns are shifted, in the editor's coordinates.
    pub fn shift(&self) -> Option<Shift> {
        let Projection::Stagger(Stagger { columns, parity, .. }) = self.projection else {
            return None;
        };
        Some(Shift {
            diamonds: self.orientation == Orientation::Staggered,
            columns,
            odd: parity == 1,
        })
    }

    /// Whether the ground is seen at a slant, so that pictures stand up from it.
    pub fn has_diamonds(&self) -> bool {
        matches!(self.orientation, Orientation::Isometric | Orientation::Staggered)
    }

    /// Objects on a slanted map are saved as if its cells were upright and of the size `cell`.
    fn slant(&mut self, lattice: Affine, cell: Size) {
        self.projection = Projection::Lattice(lattice);
        self.cell = cell;
        self.screen = Affine {
            x: Point::new(lattice.x.x / cell.width, lattice.x.y / cell.width),
            y: Point::new(lattice.y.x / cell.height, lattice.y.y / cell.height),
            shift: lattice.shift,
        };
    }

    /// Where cells stand in the coordinates of objects: always in level rows.
    pub fn upright(&self) -> Projection {
        match self.projection {
            Projection::Lattice(_) => Projection::Lattice(Affine::scale(self.cell)),
            other => other,
        }
    }
}

fn orientation(map: &Document) -> Result<Orientation> {
    Ok(match map.orientation.as_deref().unwrap_or("orthogonal") {
        "orthogonal" => Orientation::Orthogonal,
        "isometric" => Orientation::Isometric,
        "oblique" => Orientation::Oblique,
        "staggered" => Orientation::Staggered,
        "hexagonal" => Orientation::Hexagonal,
        other => refuse!("the orientation {} is not one that Tiled defines", quoted(other)),
    })
}

fn stagger(map: &Document, side: u32) -> Result<Stagger> {
    let columns = match map.staggeraxis.as_deref().unwrap_or("y") {
        "x" => true,
        "y" => false,
        other => refuse!("staggeraxis is {}, not x or y", quoted(other)),
    };
    let parity = match map.staggerindex.as_deref().unwrap_or("odd") {
        "odd" => 1,
        "even" => 0,
        other => refuse!("staggerindex is {}, not odd or even", quoted(other)),
    };
    let (across, along) = match columns {
        true => (map.tileheight, map.tilewidth),
        false => (map.tilewidth, map.tileheight),
    };
    // Tiled halves these lengths in whole pixels.
    let (width, tip) = (across & !1, (i64::from(along) - i64::from(side)) / 2);
    if width == 0 || tip + i64::from(side) == 0 {
        refuse!("tiles of {} x {} pixels are too small to stagger", map.tilewidth, map.tileheight);
    }
    Ok(Stagger { columns, parity, width: width.into(), tip: tip as f64, side: side.into() })
}
