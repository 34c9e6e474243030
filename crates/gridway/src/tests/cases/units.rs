//! Random profiles and prices.

use std::collections::BTreeMap;
use std::f64::consts::SQRT_2;

use super::super::reference::{Unit, World};
use super::Dice;
use super::scripts::Recipe;
use crate::{Corners, Layout};

impl Recipe {
    pub fn unit(&self, dice: &mut Dice, world: &World) -> Unit {
        let square = world.layout == Layout::Square;
        let mut prices = BTreeMap::from([('.', Some(1.0)), ('#', None)]);
        prices.extend(['a', 'b', 'c'].map(|terrain| (terrain, self.price(dice))));
        if dice.chance(15) {
            prices.insert('.', self.price(dice).or(Some(2.0)));
        }
        if dice.chance(self.rules / 4) {
            prices.insert('#', self.price(dice));
        }
        let size = if square && dice.chance(self.rules.max(20)) {
            dice.pick(&[2, 2, 2, 2, 3, 3, 4, 8])
        } else {
            1
        };
        let height = if square && dice.chance(self.worldly / 2) { dice.roll(1, 3) } else { size };
        let limit = |dice: &mut Dice| dice.chance(self.worldly * 2).then(|| dice.roll(0, 2));
        let rate = |dice: &mut Dice, percent| {
            if dice.chance(percent) { dice.pick(&[0.1, 0.5, 1.0, 1.0, 3.0, 1000.0]) } else { 0.0 }
        };
        let terrain = |dice: &mut Dice| dice.pick(&['.', 'a', 'b', '#', '*']);
        let unusual = self.rules.max(8) * 2;
        Unit {
            prices,
            eight: !world.is_hex() && dice.chance(60),
            diagonal: if dice.chance(self.worldly) {
                None
            } else if dice.chance(unusual) {
                Some(dice.pick(&[1.0, 1.0, 1.001, 1.4, 1.5, 1.999, 2.0]))
            } else {
                Some(SQRT_2)
            },
            corners: if dice.chance(unusual) {
                dice.pick(&[Corners::Cut, Corners::Squeeze])
            } else {
                Corners::Avoid
            },
            slip: dice.chance(unusual),
            // Smaller than the map, or a wrap could lay the place over itself.
            size: [size, height].map(|side| side.min(world.width().min(world.height()) - 1).max(1)),
            ignore: dice.some(self.rules, 2, |dice| dice.pick(&["hedge", "ladder"])),
            opaque: dice
                .chance(self.rules)
                .then(|| dice.some(80, 3, |dice| dice.pick(&['#', 'a', 'b']))),
            stairs: dice.some(80, 2, terrain),
            climb: limit(dice),
            drop: limit(dice),
            uphill: rate(dice, self.worldly * 2),
            downhill: rate(dice, self.worldly),
            transitions: dice
                .some(self.worldly, 3, |dice| (terrain(dice), terrain(dice), self.price(dice))),
            rotation: rate(dice, self.worldly),
            max_rotation: dice.chance(self.worldly * 2 / 3).then(|| dice.pick(&[0, 1, 1, 1, 2])),
        }
    }

    /// None is a wall.
    pub fn price(&self, dice: &mut Dice) -> Option<f64> {
        if dice.chance(self.worldly / 3) {
            return Some(0.0);
        }
        match dice.roll(0, 9) {
            0 => None,
            1 => Some(dice.pick(&[1.0 / 1200.0, 0.0013, 999.9, 1000.0])),
            2 | 3 => Some(dice.pick(&[0.1, 0.25, 1.0 / 3.0, 0.5, 1.5, 2.7])),
            _ => Some(dice.pick(&[1.0, 2.0, 2.0, 3.0, 4.0, 9.0])),
        }
    }
}
