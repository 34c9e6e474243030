//! Floors, origins, diamonds and the messages that name their limits.

use gridway::{
    Edit, Facing, Fence, Grid, Layout, Link, PathQuery, Pos, Profile, ProfileId, Searcher,
    Transition,
};

fn message<T: std::fmt::Debug>(result: gridway::Result<T>) -> String {
    result.unwrap_err().to_string()
}

#[test]
fn both_ends_of_a_link_between_neighbours_are_turning_points() {
    let mut grid = Grid::from_text("....").unwrap();
    grid.add_fence(Fence::new((1, 0), (2, 0))).unwrap();
    grid.add_link(Link::new((1, 0), (2, 0), 3)).unwrap();
    let corners = [(0, 0), (1, 0), (2, 0), (3, 0)];
    assert_eq!(grid.path((0, 0), (3, 0)).unwrap().turning_points(), corners);
    assert_eq!(grid.range((0, 0), 9).unwrap().path_to((3, 0)).unwrap().turning_points(), corners);
}

#[test]
fn a_bad_rule_is_named_with_its_range() {
    let mut grid = Grid::from_text("..").unwrap();
    let new = Profile::new;
    for (profile, expected) in [
        (new().size_xy(3, 9), "size must lie between 1 and 8, not 9"),
        (new().climb(60_001), "climb must lie between 0 and 60000, not 60001"),
        (new().downhill(-1), "downhill must lie between 0 and 1000, not -1"),
        (new().rotation(f64::NAN), "rotation must lie between 0 and 1000, not NaN"),
        (new().eye(-0.5), "eye must lie between 0 and 60000, not -0.5"),
        (
            new().transitions([Transition::new('.', "*", 0)]),
            "the transition from \".\" to \"*\" must lie between 1/1200 and 1000, not 0",
        ),
    ] {
        assert_eq!(message(grid.update_profile(ProfileId::DEFAULT, profile)), expected);
    }
    let query = PathQuery::new((0, 0), (1, 0)).facing(Facing::NorthEast);
    let expected = "facing must be a way that the unit can step, one of n, e, s, w, not ne";
    assert_eq!(message(Searcher::new().path(&grid, query)), expected);
}

#[test]
fn a_message_names_a_cell_as_the_user_does() {
    let mut grid = Grid::builder().origin((-4, 7)).floors(2).from_text("..\n..").unwrap();
    let expected = "goal (0, 0, 0) is off the 2 × 1 map of 2 floors, whose origin is (-4, 7)";
    assert_eq!(message(grid.path((-4, 7), (0, 0))), expected);
    let expected = "the elevation of (-3, 7, 1) must lie between -30000 and 30000, not 30001";
    assert_eq!(message(grid.set_elevation((-3, 7, 1), 30_001)), expected);
    assert!(
        message(grid.edit([Edit::terrain((-3, 7), '#').over(2, 1)]))
            .starts_with("the rectangle's last cell (-2, 7, 0)")
    );
    assert_eq!(
        message(Grid::builder().floors(2).from_text(".\n.\n.")),
        "the map's 3 rows do not make 2 floors of one size"
    );
}

#[test]
fn the_most_floors_of_the_narrowest_map() {
    let digger = Profile::new().other_cost(1).stairs(["*"]);
    let grid = Grid::builder().floors(1024).profile(digger).from_fn(1, 1100, |_| '.').unwrap();
    let path = grid.path((0, 1099, 1020), (0, 1098, 1023)).unwrap();
    assert_eq!((path.cells().len(), path.cells()[4]), (5, Pos::from((0, 1098, 1023))));
}

#[test]
fn a_diamond_holds_its_centre_and_the_points_near_its_corners() {
    use Layout::*;
    for layout in [StaggeredOddR, StaggeredEvenR, StaggeredOddQ, StaggeredEvenQ] {
        for cell in (0..49).map(|i| Pos::new(i % 7 - 3, i / 7 - 3)) {
            assert_eq!(layout.from_axial(layout.to_axial(cell)), cell);
            let (size, centre) = ((64.0, 32.0), layout.center(cell, (64.0, 32.0)));
            for (x, y) in layout.polygon(cell, size) {
                let near = (0.9 * x + 0.1 * centre.0, 0.9 * y + 0.1 * centre.1);
                assert_eq!(layout.cell_at(near, size), cell, "{layout}");
            }
        }
    }
    assert_eq!(StaggeredOddR.center((0, 1), (64.0, 32.0)), (64.0, 32.0));
}

#[test]
fn a_surcharge_keeps_a_door_shut_to_those_without_a_key() {
    let mut grid = Grid::builder().profile(Profile::new().wall('+')).from_text(".+.").unwrap();
    let keyholder = grid.add_profile(Profile::new().cost('+', 1)).unwrap();
    grid.set_surcharge((1, 0), 2).unwrap();
    assert_eq!(grid.price((1, 0), keyholder).unwrap().unwrap().as_f64(), 3.0);
    assert_eq!(grid.price((1, 0), ProfileId::DEFAULT).unwrap(), None);
    grid.set_price((1, 0), 5).unwrap();
    assert_eq!(grid.price((1, 0), ProfileId::DEFAULT).unwrap().unwrap().as_f64(), 7.0);
}
