//! Runs along a row or a column to the first position that a jump cannot pass.

use super::lines::Lines;

/// A longer run is cut short with a jump point of its own, so that open ground far beyond the goal
/// is never scanned.
const LONGEST_SCAN: usize = 384;

/// What a scan in one direction reads.
#[derive(Clone, Copy)]
pub(super) struct Track<'a> {
    pub walls: &'a Lines,
    /// The irregular positions that stop it.
    pub stops: &'a Lines,
    /// The positions that a question closes, and those that it disturbs.
    pub units: Option<[&'a Lines; 2]>,
}

/// Where a scan ended.
pub(super) struct Stop {
    pub distance: i32,
    pub closed: bool,
    pub irregular: bool,
    /// Whether a wall has just ended on the line before, and on the line after.
    pub ended: [bool; 2],
}

impl Track<'_> {
    /// Runs from a bit, up the line or down it, to the first position that is closed, or that stops
    /// jumps, or beside which a wall has just ended.
    #[inline(always)]
    pub fn scan(self, from: usize, up: bool) -> Stop {
        let stride = self.walls.stride;
        let mut byte = if up { from / 8 } else { from / 8 - 7 };
        let mut ahead = if up { !1 << (from % 8) } else { u64::MAX >> (8 - from % 8) };
        loop {
            let three = |lines: &Lines| {
                [lines.word(byte), lines.word(byte - stride), lines.word(byte + stride)]
            };
            let ([mut closed, mut left, mut right], mut irregular) =
                (three(self.walls), self.stops.word(byte));
            if let Some([units, disturbed]) = self.units {
                let more = three(units);
                (closed, left, right) = (closed | more[0], left | more[1], right | more[2]);
                irregular |= disturbed.word(byte);
            }
            let ended = |side: u64| if up { side << 1 & !side } else { side >> 1 & !side };
            let (left, right) = (ended(left), ended(right));
            let stops = (closed | irregular | left | right) & ahead;
            if stops != 0 {
                let stop = if up { stops.trailing_zeros() } else { stops.ilog2() };
                let distance = (8 * byte + stop as usize).wrapping_sub(from) as i32;
                return Stop {
                    distance: if up { distance } else { -distance },
                    closed: closed >> stop & 1 == 1,
                    irregular: irregular >> stop & 1 == 1,
                    ended: [left >> stop & 1 == 1, right >> stop & 1 == 1],
                };
            }
            let (last, bit) = if up { (byte + 7, 8 * byte + 63) } else { (byte, 8 * byte) };
            if last.abs_diff(from / 8) > LONGEST_SCAN / 8 {
                let distance = bit.abs_diff(from) as i32;
                return Stop { distance, closed: false, irregular: false, ended: [false; 2] };
            }
            (byte, ahead) = if up { (byte + 7, u64::MAX << 8) } else { (byte - 7, u64::MAX >> 8) };
        }
    }
}
