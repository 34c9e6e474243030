//! A saved crowd plays on alike, and no bytes can break one.

use fastrand::Rng;

use super::random::Game;
use super::referee::tick;
use crate::tests::random::seeds;
use crate::{Crowd, ErrorKind, Grid, ProfileId, Unit};

const HEADER: usize = 28;

#[test]
fn a_restored_crowd_plays_on_alike() {
    for seed in seeds(80) {
        let mut game = Game::new(seed);
        game.play(seed as u32 % 30);
        game.meddle();
        let (bytes, mut copy) = (game.crowd.to_bytes(&game.grid).unwrap(), game.clone());
        copy.grid = Grid::from_bytes(&game.grid.to_bytes().unwrap()).unwrap();
        copy.crowd = Crowd::from_bytes(&copy.grid, &bytes).unwrap();
        assert!(copy.crowd.to_bytes(&copy.grid).unwrap() == bytes, "seed {seed}");
        assert_eq!(copy.crowd.memory(), game.crowd.memory(), "seed {seed}");
        assert_eq!(copy.play(40), game.play(40), "seed {seed}");
    }
}

#[test]
fn corrupt_bytes_are_refused_or_harmless_even_under_a_right_checksum() {
    let (mut refused, mut loaded) = (0, 0);
    for seed in seeds(30) {
        let (mut game, mut random) = (Game::new(seed), Rng::with_seed(seed));
        game.play(12);
        let whole = game.crowd.to_bytes(&game.grid).unwrap();
        assert!(Crowd::from_bytes(&game.grid, &whole[..random.usize(..whole.len())]).is_err());
        for _ in 0..60 {
            let mut bytes = whole.clone();
            for _ in 0..random.u8(1..4) {
                let byte = [0, 1, 2, 5, 255, random.u8(..)][random.usize(..6)];
                bytes[random.usize(HEADER..whole.len())] = byte;
            }
            let checksum = crc32fast::hash(&bytes[HEADER..]);
            bytes[HEADER - 4..HEADER].copy_from_slice(&checksum.to_le_bytes());
            let Ok(mut crowd) = Crowd::from_bytes(&game.grid, &bytes) else {
                refused += 1;
                continue;
            };
            loaded += 1;
            (0..8).for_each(|_| crowd.tick(&game.grid).unwrap());
            assert!(crowd.units().all(|unit| crowd.unit_at(unit.at) == Some(unit.id)));
        }
    }
    assert!(refused > 100 && loaded > 100, "{refused} were refused and {loaded} loaded");
}

#[test]
fn a_crowd_saved_in_version_1_still_arrives() {
    let grid = Grid::from_text(".....\n##.##").unwrap();
    let mut crowd = Crowd::from_bytes(&grid, include_bytes!("version-1.crowd")).unwrap();
    (0..20).for_each(|_| _ = tick(&grid, &mut crowd, |_| ProfileId::DEFAULT));
    assert_eq!(crowd.units().map(|unit| unit.at).collect::<Vec<_>>(), [(4, 0), (0, 0)]);
}

#[test]
fn a_crowd_needs_its_own_grid_and_is_no_grid() {
    let (grid, mut crowd) = (Grid::from_text(".....\n##.##").unwrap(), Crowd::new());
    crowd.add(&grid, Unit::new((0, 0)).goal((4, 0))).unwrap();
    crowd.add(&grid, Unit::new((4, 0)).goal((2, 1)).then((0, 0)).pace(2)).unwrap();
    crowd.tick(&grid).unwrap();
    let bytes = crowd.to_bytes(&grid).unwrap();

    let other = Grid::from_text("......").unwrap();
    assert_eq!(Crowd::from_bytes(&other, &bytes).unwrap_err().kind(), ErrorKind::Conflict);
    assert!(Grid::from_bytes(&bytes).is_err());
    assert!(Crowd::from_bytes(&grid, &grid.to_bytes().unwrap()).is_err());
}
