//! The kinds of ground and the classes of unit, with every number that the battle uses.

use gridway::Profile;
use serde::Serialize;

/// What a cell is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ground {
    /// Open grass.
    Plain,
    /// Slow going, and some cover.
    Forest,
    /// Slower still, and good cover.
    Mountain,
    /// Stops all but rangers and griffins.
    Water,
    /// Stops everyone, and arrows too.
    Wall,
    /// A plain over the water.
    Bridge,
}

impl Ground {
    /// The terrain's name on the grid.
    pub(super) fn mark(self) -> char {
        ['.', 'f', '^', '~', '#', '='][self as usize]
    }
}

/// A kind of unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Class {
    /// Tough, and pays the usual prices.
    Soldier,
    /// Fast in the open, and stopped by mountains and cliffs.
    Knight,
    /// Shoots from afar, and brings griffins down.
    Archer,
    /// At home on rough ground, wades, and scales cliffs.
    Ranger,
    /// Flies over all but walls, and gets no cover.
    Griffin,
}

/// A class's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Stats {
    /// Health when unhurt.
    pub health: u32,
    /// The damage of a blow, before armour and cover.
    pub power: u32,
    /// Taken off each blow received.
    pub armour: u32,
    /// What it may spend on one move.
    pub budget: u32,
    /// The least and the most steps at which it can strike.
    pub reach: [u32; 2],
    /// The price of plain, forest, mountain and water. `None` cannot be entered.
    pub prices: [Option<u32>; 4],
    /// The most levels that one step may gain, and lose. `None` is no limit.
    pub slopes: Option<[u32; 2]>,
}

/// How far above the ground every unit sees and is seen, in levels: the least hill can hide one.
const EYE: f64 = 0.5;
/// What a blow gains for being struck from higher ground.
const HIGH_GROUND: u32 = 2;

impl Class {
    pub(super) const ALL: [Self; 5] =
        [Self::Soldier, Self::Knight, Self::Archer, Self::Ranger, Self::Griffin];

    /// The class's numbers.
    pub fn stats(self) -> Stats {
        let usual = [Some(1), Some(2), Some(4), None];
        let (health, power, armour, budget, reach, prices) = match self {
            Self::Soldier => (22, 9, 3, 4, [1, 1], usual),
            Self::Knight => (18, 11, 2, 6, [1, 1], [Some(1), Some(3), None, None]),
            Self::Archer => (13, 8, 0, 4, [2, 3], usual),
            Self::Ranger => (17, 9, 1, 4, [1, 2], [Some(1), Some(1), Some(2), Some(3)]),
            Self::Griffin => (16, 9, 1, 5, [1, 1], [Some(1); 4]),
        };
        let slopes = match self {
            Self::Soldier | Self::Archer => Some([1, 2]),
            Self::Knight => Some([1, 1]),
            Self::Ranger => Some([2, 2]),
            Self::Griffin => None,
        };
        Stats { health, power, armour, budget, reach, prices, slopes }
    }

    pub(super) fn profile(self) -> Profile {
        // Water is a wall to most feet, yet no obstacle to an arrow.
        let mut profile = Profile::new()
            .other_wall()
            .cost(Ground::Bridge.mark(), 1)
            .opaque([Ground::Wall.mark()])
            .eye(EYE);
        if let Some([climb, drop]) = self.stats().slopes {
            profile = profile.climb(climb).drop(drop);
        }
        let grounds = [Ground::Plain, Ground::Forest, Ground::Mountain, Ground::Water];
        for (ground, price) in grounds.into_iter().zip(self.stats().prices) {
            if let Some(price) = price {
                profile = profile.cost(ground.mark(), price);
            }
        }
        profile
    }

    /// What the ground takes off each blow that this class receives on it.
    pub(super) fn cover(self, ground: Ground) -> u32 {
        match (self, ground) {
            (Self::Griffin, _) => 0,
            (_, Ground::Forest) => 2,
            (_, Ground::Mountain) => 3,
            _ => 0,
        }
    }

    /// The damage of one blow at a target on that ground, struck from above it or not.
    pub(super) fn damage(self, target: Self, ground: Ground, from_above: bool) -> u32 {
        let bonus = if (self, target) == (Self::Archer, Self::Griffin) { 4 } else { 0 };
        let bonus = bonus + if from_above { HIGH_GROUND } else { 0 };
        let defence = target.stats().armour + target.cover(ground);
        (self.stats().power + bonus).saturating_sub(defence).max(1)
    }
}
