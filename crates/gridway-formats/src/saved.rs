//! Grids that Gridway itself saved. They are whole, so most options can only agree with them.

use gridway::{Grid, Pos, Profile, ProfileId, Terrain, Wrap};

use crate::error::{Result, refuse};
use crate::options::Split;
use crate::{Format, Map, ReadOptions};

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Map> {
    let mut grid = Grid::from_bytes(bytes)?;
    let origin = options.origin.and_then(|origin| origin.0);
    for (flag, differs) in [
        ("--layout", options.layout.is_some_and(|layout| layout != grid.layout())),
        ("--origin", origin.is_some_and(|origin| origin != grid.origin())),
        ("--floors", options.floors.as_ref().is_some_and(|f| *f != Split::Rows(grid.floors()))),
        ("--elevation", options.elevation.is_some()),
    ] {
        if differs {
            refuse!("{flag} cannot change a saved grid; give it when the map is saved");
        }
    }
    // Either change drops what was prepared, so neither is made unless it is asked for.
    if ![Wrap::None, grid.wrap()].contains(&options.wrap) {
        grid.set_wrap(options.wrap)?;
    }
    if options.profile != Profile::new() {
        grid.update_profile(ProfileId::DEFAULT, options.profile.clone())?;
    }
    let (start, goal) = (only(&grid, 'S'), only(&grid, 'G'));
    let mut map = Map::new(grid, Format::Saved, "as the saved profile says");
    (map.start, map.goal, map.origin) = (start, goal, map.grid.origin().into());
    Ok(map)
}

/// The cell that holds a mark, if exactly one does, as in a text map.
fn only(grid: &Grid, mark: char) -> Option<Pos> {
    let (mark, origin) = (Terrain::from(mark), grid.origin());
    grid.terrains().into_iter().find(|&entry| entry == (&mark, 1))?;
    let row = |y, z| {
        (0..grid.width() as i32).map(move |x| Pos::new(origin.x + x, origin.y + y).on_floor(z))
    };
    let floor = |z| (0..grid.height() as i32).flat_map(move |y| row(y, z));
    (0..grid.floors() as i32).flat_map(floor).find(|cell| grid.terrain(cell) == Ok(&mark))
}
