//! Saved crowds. The input is a list of changes to a true save, whose checksum is then made right.

#![no_main]

use std::sync::LazyLock;

use gridway::{Crowd, Grid, Profile, Unit};

/// A crowd on its way, with routes, a shared guide, a search under way, an idler and a large unit.
static SAVED: LazyLock<(Grid, Vec<u8>)> = LazyLock::new(|| {
    let rows = [".....#......", "............", "............", ".....#...3..", ".....#......"];
    let mut grid = Grid::from_text(&rows.repeat(2).join("\n")).unwrap();
    let ogre = grid.add_profile(Profile::new().size(2)).unwrap();
    let mut crowd = Crowd::new();
    crowd.set_work_limit(Some(60));
    for y in 0..5 {
        crowd.add(&grid, Unit::new((0, y)).goal((10, 2))).unwrap();
    }
    crowd.add(&grid, Unit::new((11, 0)).goal((0, 9)).then((11, 9)).pace(2)).unwrap();
    crowd.add(&grid, Unit::new((0, 6)).goal((9, 6)).profile(ogre)).unwrap();
    crowd.add(&grid, (5, 1)).unwrap();
    (0..4).for_each(|_| crowd.tick(&grid).unwrap());
    let bytes = crowd.to_bytes(&grid).unwrap();
    (grid, bytes)
});

libfuzzer_sys::fuzz_target!(|changes: &[u8]| {
    let (grid, bytes) = &*SAVED;
    let Ok(mut crowd) = Crowd::from_bytes(grid, &gridway_fuzz::forged(bytes, changes)) else {
        return;
    };
    (0..24).for_each(|_| _ = crowd.tick(grid));
    crowd.to_bytes(grid).expect("a crowd that loaded can be saved again");
});
