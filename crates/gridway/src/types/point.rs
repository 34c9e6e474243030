//! A point of continuous space.

use std::fmt;

/// A point of continuous space, on one floor. Wherever a call takes one, a pair of numbers will do.
///
/// ```
/// use gridway::Point;
/// assert_eq!(Point::new(0.5, 2.0), (0.5, 2.0));
/// assert_eq!(Point::from([0.5, 2.0]).on_floor(3).z, 3);
/// ```
#[derive(Clone, Copy, Default, PartialEq)]
#[non_exhaustive]
pub struct Point {
    /// Grows to the right.
    pub x: f64,
    /// Grows downward.
    pub y: f64,
    /// The floor.
    pub z: i32,
}

impl Point {
    /// A point of floor 0.
    #[inline]
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y, z: 0 }
    }

    /// The same point on another floor.
    #[inline]
    #[must_use]
    pub const fn on_floor(self, z: i32) -> Self {
        Self { z, ..self }
    }
}

/// The length of a vector. Unlike `f64::hypot`, it has the same bits on every platform.
#[inline]
pub(crate) fn norm((x, y): (f64, f64)) -> f64 {
    (x * x + y * y).sqrt()
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { x, y, z: 0 } => write!(f, "({x:?}, {y:?})"),
            Self { x, y, z } => write!(f, "({x:?}, {y:?}, {z})"),
        }
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<(f64, f64)> for Point {
    #[inline]
    fn from((x, y): (f64, f64)) -> Self {
        Self::new(x, y)
    }
}

impl From<[f64; 2]> for Point {
    #[inline]
    fn from([x, y]: [f64; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<&Point> for Point {
    #[inline]
    fn from(point: &Point) -> Self {
        *point
    }
}

impl PartialEq<(f64, f64)> for Point {
    fn eq(&self, other: &(f64, f64)) -> bool {
        (self.x, self.y) == *other && self.z == 0
    }
}
