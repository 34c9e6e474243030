//! Whole battles on generated fields.

use gridway_demos::Result;
use gridway_demos::tactics::{Battle, Ground, Side, View};

/// Plays to the end, with the computer as red and `blue` playing each blue turn.
fn fight(seed: u32, foes: usize, mut blue: impl FnMut(&mut Battle) -> Result<()>) -> Result<View> {
    let mut battle = Battle::new(seed, foes)?;
    loop {
        let view = battle.view();
        assert!(view.round < 60, "battle {seed} has stalled");
        let mut places: Vec<_> = view.units.iter().filter(|u| u.health > 0).map(|u| u.at).collect();
        places.sort_unstable();
        assert!(places.windows(2).all(|pair| pair[0] != pair[1]), "two units share a cell");
        assert!(places.iter().all(|&[x, y]| view.ground[y as usize][x as usize] != Ground::Wall));
        match (view.winner, view.turn) {
            (Some(_), _) => return Ok(view),
            (None, Side::Blue) => blue(&mut battle)?,
            (None, Side::Red) => computer(&mut battle)?,
        }
    }
}

fn computer(battle: &mut Battle) -> Result<()> {
    battle.play_computer().map(drop)
}

fn blue_wins(foes: usize, mut blue: impl FnMut(&mut Battle) -> Result<()>) -> Result<usize> {
    let views: Result<Vec<_>> = (0..20).map(|seed| fight(seed, foes, &mut blue)).collect();
    Ok(views?.iter().filter(|view| view.winner == Some(Side::Blue)).count())
}

#[test]
fn equal_players_each_win_some_battles() -> Result<()> {
    let wins = blue_wins(5, computer)?;
    assert!((4..=16).contains(&wins), "blue won {wins} of 20");
    Ok(())
}

#[test]
fn the_computer_beats_a_side_that_never_moves() -> Result<()> {
    assert_eq!(blue_wins(5, Battle::end_turn)?, 0);
    Ok(())
}

#[test]
fn the_computer_mostly_beats_a_side_that_strikes_at_random() -> Result<()> {
    let mut rng = fastrand::Rng::with_seed(1);
    let wins = blue_wins(5, |battle| {
        for id in 0..5 {
            let view = battle.view();
            if view.units[id].health > 0 && view.winner.is_none() {
                let options = battle.options(id)?;
                let foe = rng.choice(options.targets).map(|target| view.units[target].at);
                battle.order(id, foe.unwrap_or_else(|| rng.choice(options.range).unwrap().0))?;
            }
        }
        if battle.view().winner.is_none() { battle.end_turn() } else { Ok(()) }
    })?;
    assert!(wins <= 4, "random play won {wins} of 20");
    Ok(())
}

#[test]
fn a_seed_always_gives_the_same_battle() -> Result<()> {
    assert_eq!(fight(3, 8, computer)?, fight(3, 8, computer)?);
    assert_ne!(Battle::new(3, 5)?.view(), Battle::new(4, 5)?.view());
    Ok(())
}

#[test]
fn every_field_has_every_kind_of_ground() -> Result<()> {
    for seed in 0..100 {
        let view = Battle::new(seed, 5)?.view();
        let (ground, levels) = (view.ground.concat(), view.levels.concat());
        assert!(levels.contains(&1) && levels.contains(&2), "field {seed} has no hill");
        for kind in [Ground::Forest, Ground::Mountain, Ground::Water, Ground::Wall] {
            assert!(ground.contains(&kind), "field {seed} has no {kind:?}");
        }
    }
    Ok(())
}

#[test]
fn bad_orders_are_refused_and_change_nothing() -> Result<()> {
    assert!(Battle::new(1, 0).is_err() && Battle::new(1, 9).is_err());
    let mut battle = Battle::new(1, 5)?;
    let before = battle.view();
    let (ally, foe) = (before.units[1].at, before.units[5].at);
    for (unit, to) in [(99, [0, 0]), (0, [-1, 3]), (0, ally), (0, foe), (5, [5, 2])] {
        assert!(battle.order(unit, to).is_err(), "unit {unit} to {to:?}");
    }
    assert_eq!(battle.view(), before);
    Ok(())
}
