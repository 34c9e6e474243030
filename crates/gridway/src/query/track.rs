//! A line in world space that a unit follows by distance.

use crate::types::error::{Error, Result};
use crate::types::point::{Point, norm};

/// A line in world space, to be followed by distance: add speed times time each frame, and ask
/// where that is. A jump, such as a link, a stair or a step across a seam, takes no distance.
///
/// ```
/// let track = gridway::Track::new([(0.0, 0.0), (30.0, 40.0), (30.0, 50.0)])?;
/// assert_eq!(track.length(), 60.0);
/// assert_eq!(track.at(25.0).unwrap(), (15.0, 20.0));
/// assert_eq!(track.heading(55.0), Some((0.0, 1.0)));
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Track {
    /// Each point with the distance at which it is passed.
    marks: Vec<(Point, f64)>,
}

impl Track {
    /// Straight from each point to the next. A change of floor is a jump.
    pub fn new(points: impl IntoIterator<Item: Into<Point>>) -> Result<Self> {
        let points: Vec<Point> = points.into_iter().map(Into::into).collect();
        match points.iter().position(|point| !(point.x.abs() <= 1e100 && point.y.abs() <= 1e100)) {
            Some(index) => Err(Error::bad_value(format!(
                "point {index} of the track is {}: coordinates must lie within ±1e100",
                points[index]
            ))),
            None => Ok(Self::through(points.into_iter().map(|point| (point, false)))),
        }
    }

    /// Through points, each marked with whether it is reached by a jump.
    pub(super) fn through(points: impl Iterator<Item = (Point, bool)>) -> Self {
        let mut marks: Vec<(Point, f64)> = Vec::new();
        for (point, jump) in points {
            let distance = match marks.last() {
                Some(&(last, so_far)) if jump || last.z != point.z => so_far,
                Some(&(last, so_far)) => so_far + norm((point.x - last.x, point.y - last.y)),
                None => 0.0,
            };
            marks.push((point, distance));
        }
        Self { marks }
    }

    /// The distance from one end to the other.
    pub fn length(&self) -> f64 {
        self.marks.last().map_or(0.0, |mark| mark.1)
    }

    /// The point this far along, or the nearer end if that is off the track; none if it has no points.
    pub fn at(&self, distance: f64) -> Option<Point> {
        let passed = self.passed(distance);
        let &(from, so_far) = self.marks.get(passed.saturating_sub(1))?;
        let Some(&(to, next)) = self.marks.get(passed).filter(|_| passed > 0) else {
            return Some(from);
        };
        let between =
            |from: f64, to: f64| from + (to - from) * (distance - so_far) / (next - so_far);
        Some(Point::new(between(from.x, to.x), between(from.y, to.y)).on_floor(from.z))
    }

    /// The way that the track runs this far along, as a unit vector; none if it has no length.
    pub fn heading(&self, distance: f64) -> Option<(f64, f64)> {
        let last = self.marks.partition_point(|mark| mark.1 < self.length());
        let end = self.passed(distance.max(0.0)).min(last);
        let (from, to) = (self.marks[end.checked_sub(1)?].0, self.marks[end].0);
        let way = (to.x - from.x, to.y - from.y);
        Some((way.0 / norm(way), way.1 / norm(way)))
    }

    /// How many points have been reached.
    fn passed(&self, distance: f64) -> usize {
        self.marks.partition_point(|mark| mark.1 <= distance)
    }
}
