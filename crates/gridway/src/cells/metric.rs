//! Distance over open ground: the grid without terrain, fences and links.

use super::area::Area;
use super::shape::Shape;
use crate::types::choices::Layout;
use crate::types::pos::Pos;

/// A box in a metric's own coordinates, both ends included.
///
/// On squares and diamonds they are axial. On hexagons the first runs along the rows or columns in half
/// cells and the second counts them, so that distance grows with the gap on either axis.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extent {
    pub low: [i32; 2],
    pub high: [i32; 2],
    /// The lowest floor and the highest.
    pub floors: [i32; 2],
}

impl Extent {
    pub fn join(self, other: Self) -> Self {
        Self {
            low: [0, 1].map(|axis| self.low[axis].min(other.low[axis])),
            high: [0, 1].map(|axis| self.high[axis].max(other.high[axis])),
            floors: [self.floors[0].min(other.floors[0]), self.floors[1].max(other.floors[1])],
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Metric {
    layout: Layout,
    /// Each axis's length where it wraps, and far more than any gap where it does not.
    pub period: [i32; 2],
    pub straight: u64,
    /// Twice `straight` where there are no diagonal steps.
    pub diagonal: u64,
    /// From one floor to the next: a straight step, as if there were stairs everywhere.
    pub floor: u64,
}

impl Metric {
    pub fn new(shape: &Shape, straight: u64, diagonal: u64) -> Self {
        let period = |wraps, length| if wraps { length } else { 1 << 28 };
        let (x, y) = (period(shape.wraps_x(), shape.width), period(shape.wraps_y(), shape.height));
        let period = match shape.layout {
            layout if !layout.is_hex() => [x, y],
            layout if layout.in_columns() => [2 * y, x],
            _ => [2 * x, y],
        };
        Self { layout: shape.layout, period, straight, diagonal, floor: straight }
    }

    #[inline]
    pub fn point(&self, pos: Pos) -> Extent {
        let at = match self.layout {
            Layout::Square => [pos.x, pos.y],
            layout if layout.is_staggered() => layout.to_axial(pos).into(),
            layout if layout.in_columns() => [2 * pos.y + layout.shift(pos.x), pos.x],
            layout => [2 * pos.x + layout.shift(pos.y), pos.y],
        };
        Extent { low: at, high: at, floors: [pos.z; 2] }
    }

    /// The box that holds every cell of an area.
    pub fn extent(&self, area: Area) -> Extent {
        let corner = |across, down| self.point(area.corner().moved(across, down));
        let (right, bottom) = (area.width - 1, area.height - 1);
        let mut extent = corner(0, 0).join(corner(right, bottom));
        if self.layout.is_staggered() {
            extent = extent.join(corner(right, 0)).join(corner(0, bottom));
        }
        if self.layout.is_hex() && extent.low[1] != extent.high[1] {
            extent.low[0] &= !1;
            extent.high[0] |= 1;
        }
        extent
    }

    /// The least distance between a cell of one box and a cell of the other.
    #[inline]
    pub fn gap(&self, a: &Extent, b: &Extent) -> u64 {
        let gap = |axis: usize| {
            let direct = (a.low[axis] - b.high[axis]).max(b.low[axis] - a.high[axis]);
            let span = a.high[axis].max(b.high[axis]) - a.low[axis].min(b.low[axis]);
            direct.min(self.period[axis] - span).max(0)
        };
        let floors = (a.floors[0] - b.floors[1]).max(b.floors[0] - a.floors[1]).max(0);
        self.length(gap(0), gap(1)) + self.floor * floors as u64
    }

    /// No less than the greatest distance between a cell of one box and a cell of the other.
    #[inline]
    pub fn span(&self, a: &Extent, b: &Extent) -> u64 {
        let span = |axis: usize| (a.high[axis] - b.low[axis]).max(b.high[axis] - a.low[axis]);
        let floors = (a.floors[1] - b.floors[0]).max(b.floors[1] - a.floors[0]);
        self.length(span(0), span(1)) + self.floor * floors as u64
    }

    #[inline]
    pub fn between(&self, a: Pos, b: Pos) -> u64 {
        self.gap(&self.point(a), &self.point(b))
    }

    /// [`Self::between`] for squares on one floor that do not wrap, which is all that most searches need.
    #[inline(always)]
    pub fn on_plain_squares(&self, a: Pos, b: Pos) -> u64 {
        let (across, down) = (u64::from(a.x.abs_diff(b.x)), u64::from(a.y.abs_diff(b.y)));
        self.straight * across.max(down) + (self.diagonal - self.straight) * across.min(down)
    }

    #[inline]
    fn length(&self, u: i32, v: i32) -> u64 {
        let (long, short) = (u.max(v) as u64, u.min(v) as u64);
        if self.layout.is_hex() {
            self.straight * (long + v as u64) / 2
        } else {
            self.straight * long + (self.diagonal - self.straight) * short
        }
    }
}
