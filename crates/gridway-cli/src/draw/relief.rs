//! How a map's elevation is shown: as a shade of the ground, or as the height of a bar.

use gridway::{Grid, Pos, ProfileId, Rules};

use super::colour::Colour;
use crate::answer::Extent;

/// From the lowest ground to the highest. A full block would pass for a wall.
pub const BARS: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];
const PEAK: Colour = Colour::hex(0x8a5a2b);

/// The elevations of a map that is not flat.
pub struct Relief<'a> {
    grid: &'a Grid,
    rules: Rules,
    pub lowest: i32,
    pub highest: i32,
}

impl<'a> Relief<'a> {
    pub fn of(grid: &'a Grid) -> Option<Relief<'a>> {
        let elevations = Extent::of(grid).cells().filter_map(|cell| grid.elevation(cell).ok());
        let (lowest, highest) = elevations
            .fold((i32::MAX, i32::MIN), |(lowest, highest), at| (lowest.min(at), highest.max(at)));
        let rules = grid.rules(ProfileId::DEFAULT).ok()?;
        (lowest < highest).then_some(Relief { grid, rules, lowest, highest })
    }

    pub fn at(&self, cell: Pos) -> i32 {
        self.grid.elevation(cell).unwrap_or(self.lowest)
    }

    /// Where a cell's elevation lies between the lowest and the highest, from 0 to 1.
    pub fn share(&self, cell: Pos) -> f64 {
        f64::from(self.at(cell) - self.lowest) / f64::from(self.highest - self.lowest)
    }

    pub fn bar(&self, cell: Pos) -> char {
        BARS[(self.share(cell) * (BARS.len() - 1) as f64).round() as usize]
    }

    /// Whether `climb` or `drop` forbids the step between two neighbours, one way or both.
    pub fn is_cliff(&self, a: Pos, b: Pos) -> bool {
        let rise = self.at(a).abs_diff(self.at(b));
        [self.rules.climb, self.rules.drop].iter().flatten().any(|&most| rise > most)
    }
}

/// The colour of ground at a share of the way to the top.
pub fn shade(ground: Colour, share: f64) -> Colour {
    ground.mix(PEAK, 0.62 * share)
}
