//! Saved grids. The input is a list of changes to a true save, whose checksum is then made right.

#![no_main]

use std::sync::LazyLock;

use gridway::{Fence, Grid, Link, Pos, Profile, ProfileId};

static SAVES: LazyLock<[Vec<u8>; 2]> = LazyLock::new(|| {
    let rows = |price| {
        let cell = |x, y| {
            if x % 5 == 2 && y % 4 != 1 {
                '#'
            } else if x == y {
                price
            } else {
                '.'
            }
        };
        let row = |y| (0..12).map(|x| cell(x, y)).collect::<String>();
        (0..12).map(row).collect::<Vec<_>>().join("\n")
    };
    let plain = Grid::from_text(&rows('.')).unwrap();
    let climber = Profile::new().stairs(['3']).climb(1).uphill(0.5);
    let mut rich = Grid::builder().floors(2).profile(climber).from_text(&rows('3')).unwrap();
    rich.set_elevation((1, 0), 1).unwrap();
    rich.set_surcharge((3, 0), 2).unwrap();
    rich.add_fence(Fence::new((0, 0), (0, 1)).cost(1).kind("brook")).unwrap();
    rich.add_link(Link::new((0, 2), (9, 3, 1), 2)).unwrap();
    let ogre = rich.add_profile(Profile::new().size(2).other_cost(1)).unwrap();
    rich.name_profile(ogre, "ogre").unwrap();
    [plain, rich].map(|mut grid| {
        grid.prepare(ProfileId::DEFAULT).unwrap();
        grid.set((4, 4), '#').unwrap();
        grid.to_bytes().unwrap()
    })
});

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&which, changes)) = input.split_first() else { return };
    let bytes = gridway_fuzz::forged(&SAVES[usize::from(which) % SAVES.len()], changes);
    let Ok(mut grid) = Grid::from_bytes(&bytes) else { return };
    // Any of these may be refused, and none may panic.
    let first = grid.origin();
    let last = Pos::new(first.x + grid.width() as i32 - 1, first.y + grid.height() as i32 - 1);
    let last = last.on_floor(grid.floors() as i32 - 1);
    for _ in 0..2 {
        _ = (grid.path(first, last), grid.path(last, first), grid.field(last));
        _ = grid.set((first.x + 1, first.y), '#');
    }
    Grid::from_bytes(&grid.to_bytes().unwrap()).expect("a grid that loaded can be saved again");
});
