//! What outlives a question, on a grid that is edited meanwhile.

use gridway::{
    ChaseQuery, Grid, PathQuery, Profile, Progress, Pursuit, Search, Status, TickStatus,
};

#[test]
fn a_sliced_search_finishes_through_an_edit_at_every_tick() {
    let mut grid = Grid::from_text(&format!("{}\n", ".".repeat(40)).repeat(20)).unwrap();
    let mut search = Search::new(&grid, PathQuery::new((0, 0), (39, 0))).unwrap();
    for tick in 0..20 {
        grid.set((tick % 7, 10), if tick % 2 == 0 { '#' } else { '.' }).unwrap();
        assert_eq!(search.advance(&grid, 1), Progress::Running);
    }
    assert!(matches!(search.advance(&grid, 99), Progress::Done(path) if path.cells().len() == 40));
    grid.set((20, 0), '#').unwrap();
    assert_eq!(search.advance(&grid, 1), Progress::Stale);
}

#[test]
fn clones_with_other_profiles_share_no_work() {
    let mut dry = Grid::builder().profile(Profile::new().cost('~', 1)).from_text("..~.").unwrap();
    let mut wet = dry.clone();
    let swimmer = wet.add_profile(Profile::new()).unwrap();
    assert_eq!(dry.add_profile(Profile::new().wall('~')).unwrap(), swimmer);

    let (mut pursuit, query) = (Pursuit::new((0, 0)), ChaseQuery::new((3, 0)).profile(swimmer));
    assert_eq!(pursuit.tick(&wet, query.clone()).unwrap().status, TickStatus::Moved);
    assert_eq!(pursuit.tick(&dry, query).unwrap().status, TickStatus::Stuck(Status::Unreachable));

    let mut search = Search::new(&wet, PathQuery::new((0, 0), (3, 0)).profile(swimmer)).unwrap();
    assert_eq!(search.advance(&dry, 99), Progress::Stale);
}

#[test]
fn a_field_keeps_the_map_as_it_was() {
    let mut grid = Grid::from_text("...").unwrap();
    let field = grid.field((0, 0)).unwrap();
    grid.set((1, 0), '#').unwrap();
    assert_eq!(field.next((2, 0)).unwrap(), (1, 0));
    assert_eq!(grid.field((0, 0)).unwrap().next((2, 0)), None);
}
