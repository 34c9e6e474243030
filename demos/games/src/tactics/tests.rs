//! The battle's rules, on small fields drawn as text.

use super::*;

/// Capitals are blue units and small letters red ones, on plain. `T` is a forest.
fn battle(picture: &str) -> Battle {
    let mut units = Vec::new();
    let mut ground = Vec::new();
    for (y, line) in (0..).zip(picture.split_whitespace()) {
        let row = (0..).zip(line.chars()).map(|(x, mark)| {
            if let Some(class) = "skarg".find(mark.to_ascii_lowercase()) {
                let side = if mark.is_uppercase() { Side::Blue } else { Side::Red };
                units.push(Unit::new(side, Class::ALL[class], [x, y]));
            }
            match mark {
                'T' => Ground::Forest,
                '^' => Ground::Mountain,
                '~' => Ground::Water,
                '#' => Ground::Wall,
                _ => Ground::Plain,
            }
        });
        ground.push(row.collect());
    }
    Battle::on(Land::new(ground).unwrap(), units)
}

/// A battle in one row, whose cells have these levels.
fn on_hills(picture: &str, levels: &[i32]) -> Battle {
    let mut battle = battle(picture);
    (0..).zip(levels).for_each(|(x, &level)| battle.land.set_level(Pos::new(x, 0), level).unwrap());
    battle
}

fn cost(picture: &str, to: Cell) -> Option<f64> {
    battle(picture).preview(0, to).unwrap().map(|preview| preview.cost)
}

#[test]
fn classes_price_the_ground_differently() {
    let prices =
        |class: char| ['.', 'T', '^', '~', '#'].map(|g| cost(&format!("{class}{g}#s"), [1, 0]));
    assert_eq!(prices('S'), [Some(1.0), Some(2.0), Some(4.0), None, None]);
    assert_eq!(prices('K'), [Some(1.0), Some(3.0), None, None, None]);
    assert_eq!(prices('R'), [Some(1.0), Some(1.0), Some(2.0), Some(3.0), None]);
    assert_eq!(prices('G'), [Some(1.0), Some(1.0), Some(1.0), Some(1.0), None]);
}

#[test]
fn allies_are_passed_through_and_foes_block() {
    assert_eq!(cost("SA.#s", [2, 0]), Some(2.0));
    assert_eq!(cost("SA.#s", [1, 0]), None);
    assert_eq!(cost("Ss.", [2, 0]), None);
}

#[test]
fn a_zone_of_control_ends_the_move() -> Result<()> {
    let mut battle = battle(
        "K.....
         ##s###",
    );
    assert!(battle.order(0, [3, 0]).is_err());
    assert_eq!(battle.preview(0, [5, 0])?.unwrap().stops, [[2, 0], [5, 0]]);
    Ok(())
}

#[test]
fn a_far_cell_is_previewed_with_a_stop_for_each_turn() -> Result<()> {
    let preview = battle("S.T.^.#s").preview(0, [5, 0])?.unwrap();
    assert_eq!((preview.stops, preview.cost), (vec![[3, 0], [4, 0], [5, 0]], 9.0));
    Ok(())
}

#[test]
fn moves_are_undone_in_turn_until_an_attack() -> Result<()> {
    let mut battle = battle("SK...s");
    let before = battle.view();
    battle.order(1, [3, 0])?;
    battle.order(0, [1, 0])?;
    assert!(battle.order(0, [2, 0]).is_err());
    assert_eq!((battle.undo()?, battle.undo()?), (0, 1));
    assert_eq!(battle.view(), before);
    battle.order(1, [5, 0])?;
    assert!(battle.undo().is_err());
    Ok(())
}

#[test]
fn an_attack_does_what_was_forecast() -> Result<()> {
    let mut battle = battle("K.Ts");
    let forecast = battle.preview(0, [3, 0])?.unwrap().forecast;
    assert_eq!(forecast, Some(Forecast { target: 1, damage: 8, counter: 3 }));
    battle.order(0, [3, 0])?;
    assert_eq!((battle.units[0].health, battle.units[1].health), (15, 14));
    assert!(battle.order(0, [3, 0]).is_err());
    Ok(())
}

#[test]
fn arrows_cross_water_and_not_walls() -> Result<()> {
    assert_eq!(battle("A~s").options(0)?.targets, [1]);
    assert!(battle("A#s").options(0)?.targets.is_empty());
    Ok(())
}

#[test]
fn classes_climb_and_drop_differently() {
    let takes = |class: char| {
        [[0, 1], [0, 2], [1, 0], [2, 0]].map(|levels| {
            on_hills(&format!("{class}.#s"), &levels).preview(0, [1, 0]).unwrap().is_some()
        })
    };
    assert_eq!(takes('K'), [true, false, true, false]);
    assert_eq!([takes('S'), takes('A')], [[true, false, true, true]; 2]);
    assert_eq!([takes('R'), takes('G')], [[true; 4]; 2]);
}

#[test]
fn a_hill_stops_an_arrow_unless_the_archer_stands_above_it() -> Result<()> {
    let in_sight = |levels: [i32; 3]| {
        let mut battle = on_hills("A~s", &levels);
        battle.units[0].moved = true;
        Ok::<_, crate::Error>(battle.options(0)?.targets == [1])
    };
    assert!(!in_sight([0, 1, 0])? && !in_sight([1, 2, 0])?);
    assert!(in_sight([2, 1, 0])? && in_sight([0, 1, 2])?);
    Ok(())
}

#[test]
fn a_blow_from_above_is_harder() -> Result<()> {
    let forecast = |levels: [i32; 2]| on_hills("Ss", &levels).forecast(0, Pos::new(0, 0), 1);
    assert_eq!(forecast([1, 1])?, Forecast { target: 1, damage: 6, counter: 3 });
    assert_eq!(forecast([1, 0])?, Forecast { target: 1, damage: 8, counter: 3 });
    assert_eq!(forecast([0, 1])?, Forecast { target: 1, damage: 6, counter: 4 });
    Ok(())
}

#[test]
fn the_danger_zone_is_the_foes_move_and_reach() -> Result<()> {
    assert_eq!(battle("s.T.....S").danger()?, [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0]]);
    Ok(())
}

#[test]
fn the_computer_takes_a_kill_over_a_harder_blow() -> Result<()> {
    let mut battle = battle("A..k..S");
    battle.units[2].health = 2;
    battle.end_turn()?;
    battle.play_computer()?;
    assert_eq!((battle.units[0].health, battle.units[2].health), (13, 0));
    Ok(())
}

#[test]
fn the_computer_goes_round_water_to_reach_its_foe() -> Result<()> {
    let mut battle = battle(
        "s......
         ~~~~~~.
         S......",
    );
    battle.play_computer()?;
    assert_eq!(battle.units[1].at, [4, 2]);
    Ok(())
}
