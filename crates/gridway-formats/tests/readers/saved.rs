//! Saved grids, read as any other map.

use gridway::{Grid, Layout, Wrap};
use gridway_formats::Format;

use crate::*;

fn save() -> Vec<u8> {
    let mut grid = Grid::builder().origin((-1, 4)).from_text("S#G\n.2.\n...").unwrap();
    grid.prepare(ProfileId::DEFAULT).unwrap();
    grid.to_bytes().unwrap()
}

#[test]
fn a_save_is_known_by_its_contents_and_stays_whole() {
    let map = read("level.dat", save(), &option("origin", "file")).unwrap();
    assert_eq!((map.format, map.origin), (Format::Saved, (-1, 4)));
    assert_eq!((map.start, map.goal), (Some((-1, 4).into()), Some((1, 4).into())));
    assert_eq!(map.grid.to_bytes().unwrap(), save());
}

#[test]
fn a_profile_and_a_wrap_are_laid_over_a_save() {
    let map = read("a.gridway", save(), &costs("#=3").wrap(Wrap::Y)).unwrap();
    let price = map.grid.price((0, 4), ProfileId::DEFAULT).unwrap().unwrap();
    assert_eq!((price.as_f64(), map.grid.wrap()), (3.0, Wrap::Y));
}

#[test]
fn what_a_save_cannot_be_is_refused() {
    assert_refused(
        read("a.gridway", save(), &plain().layout(Layout::OddR)),
        &["--layout", "saved"],
    );
    assert_refused(read("a.gridway", save(), &plain().floors(3)), &["--floors", "saved"]);
    assert_refused(read("a.gridway", &save()[..40], &plain()), &["a.gridway", "cut short"]);
    assert_refused(read("a.gridway", "S.G", &plain()), &["a.gridway", "save"]);
}
