//! A profile's movement rules, checked and with every default filled in.

use super::builder::{Diagonal, Profile};
use crate::cells::MAX_ELEVATION;
use crate::cells::area::Size;
use crate::types::choices::{Corners, Layout, Moves};
use crate::types::cost::{self, PRICE_ONE, STRAIGHT};
use crate::types::error::{Error, ErrorKind, Result};

/// No two cells differ by more.
const HIGHEST_STEP: u32 = 2 * MAX_ELEVATION as u32;

/// The movement rules in force for a profile, with every default filled in and every number as it
/// was rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rules {
    /// How many directions a step can take: 4, 6 or 8.
    pub moves: u32,
    /// A diagonal step's length; 1.5 where diagonals alternate.
    pub diagonal: f64,
    /// Whether diagonals count 1, 2, 1, 2 and so on.
    pub alternating: bool,
    /// What a diagonal step needs of its detours.
    pub corners: Corners,
    /// Whether only walls count as corners.
    pub slip: bool,
    /// The larger side of the unit's place.
    pub size: u32,
    /// The columns that the unit covers.
    pub width: u32,
    /// The rows that the unit covers.
    pub height: u32,
    /// The most elevation that one step may gain, if there is a limit.
    pub climb: Option<u32>,
    /// The most elevation that one step may lose, if there is a limit.
    pub drop: Option<u32>,
    /// The cost of each unit of elevation gained.
    pub uphill: f64,
    /// The cost of each unit of elevation lost.
    pub downhill: f64,
    /// How far above the ground the unit sees, if its sight heeds elevation.
    pub eye: Option<f64>,
    /// The cost of each notch of rotation.
    pub rotation: f64,
    /// The most notches for one step, if there is a limit.
    pub max_rotation: Option<u32>,
}

impl Rules {
    pub(super) fn new(profile: &Profile, layout: Layout) -> Result<Self> {
        let [width, height] = profile.size.unwrap_or([1, 1]);
        if let Some(side) = [width, height].into_iter().find(|side| !(1..=8).contains(side)) {
            return Err(cost::outside("size", "1 and 8", side.into()));
        }
        let squares_only = |rule: String, reason: &str| {
            let message =
                format!("{rule} needs square cells, and the layout is {layout}: {reason}");
            Err(Error::new(ErrorKind::Conflict, message))
        };
        let moves = match (layout.is_hex(), profile.moves) {
            (true, Some(moves)) => {
                return squares_only(format!("moves {moves}"), "a hexagon always has 6");
            }
            (true, None) => 6,
            (false, Some(Moves::Eight)) => 8,
            (false, _) => 4,
        };
        if layout != Layout::Square && width * height > 1 {
            let cells = if layout.is_hex() { "hexagons" } else { "diamonds" };
            let size =
                if width == height { width.to_string() } else { format!("{width}x{height}") };
            return squares_only(format!("size {size}"), &format!("{cells} form no square place"));
        }
        let diagonal = cost::diagonal(match profile.diagonal {
            None => std::f64::consts::SQRT_2,
            Some(Diagonal::Factor(factor)) => factor,
            Some(Diagonal::Alternating) => 1.5,
        })?;
        let limit = |limit: Option<u32>, name: &str| match limit {
            Some(most) if most > HIGHEST_STEP => {
                Err(cost::outside(name, "0 and 60000", most.into()))
            }
            _ => Ok(limit.filter(|&most| most < HIGHEST_STEP)),
        };
        let rate = |rate: Option<f64>, name: &str| {
            cost::surcharge(rate.unwrap_or(0.0), name).map(cost::from_parts)
        };
        if let Some(eye) = profile.eye.filter(|eye| !(0.0..=HIGHEST_STEP.into()).contains(eye)) {
            return Err(cost::outside("eye", "0 and 60000", eye));
        }
        Ok(Self {
            moves,
            diagonal: diagonal as f64 / STRAIGHT as f64,
            alternating: profile.diagonal == Some(Diagonal::Alternating),
            corners: profile.corners.unwrap_or_default(),
            slip: profile.slip.unwrap_or(false),
            size: width.max(height),
            width,
            height,
            climb: limit(profile.climb, "climb")?,
            drop: limit(profile.drop, "drop")?,
            uphill: rate(profile.uphill, "uphill")?,
            downhill: rate(profile.downhill, "downhill")?,
            eye: profile.eye.map(|eye| cost::from_parts(in_parts(eye) as u32)),
            rotation: rate(profile.rotation, "rotation")?,
            max_rotation: profile.max_rotation.filter(|&notches| notches < moves / 2),
        })
    }

    #[inline]
    pub(crate) fn place(&self) -> Size {
        Size { width: self.width as i32, height: self.height as i32 }
    }

    /// Whether a step's cost depends on the way that the unit faces.
    #[inline]
    pub(crate) fn turns(&self) -> bool {
        self.rotation > 0.0 || self.max_rotation.is_some()
    }

    /// Whether a step's cost depends on the count of diagonals.
    #[inline]
    pub(crate) fn alternates(&self) -> bool {
        self.alternating && self.moves == 8
    }

    /// Whether elevation changes any step.
    pub(super) fn feels_slopes(&self) -> bool {
        self.climb.is_some() || self.drop.is_some() || self.uphill + self.downhill > 0.0
    }
}

/// One of the rules' numbers in 1/1200ths.
#[inline]
pub(crate) fn in_parts(value: f64) -> u64 {
    (value * f64::from(PRICE_ONE) + 0.5) as u64
}
