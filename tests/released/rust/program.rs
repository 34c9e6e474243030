//! Asks each question of the first release on a map where every answer is the only right one.

use gridway::*;

const LANE: &str = include_str!("../maps/lane.txt");
const A: (i32, i32) = (0, 0);
const G: (i32, i32) = (2, 2);

fn number(cost: Option<Cost>) -> Option<f64> {
    cost.map(f64::from)
}

#[test]
fn questions_keep_their_answers() -> Result<()> {
    let (grid, mut searcher) = (Grid::from_text(LANE)?, Searcher::new());
    let path = searcher.path(&grid, PathQuery::new(A, G).extra([((1, 0), 0.5)]))?;
    assert_eq!((number(path.cost()), path.cells().len()), (Some(7.5), 7));
    assert_eq!(path.turning_points(), [A, (3, 0), (3, 2), G]);
    let Pos { x, y, .. } = path.cells()[4];
    assert_eq!(
        (Pos::new(x, y).to_string(), <[i32; 2]>::from(path.cells()[1])),
        ("(3, 1)".into(), [1, 0])
    );
    assert_eq!(grid.path(A, Goal::new(G).max_cost(3).nearest(true))?.status(), Status::Partial);
    assert_eq!(grid.path(A, (9, 9)).unwrap_err().kind(), ErrorKind::OffMap);

    let range = searcher.range(&grid, RangeQuery::new(A, 2).spend(Spend::AnyLeft).attack(1))?;
    assert_eq!((range.len(), range.attack_from(&grid, (3, 0))?), (3, vec![Pos::new(2, 0)]));
    assert_eq!(grid.route(A, (2, 0), 2)?.stops(), [(1, 0), (2, 0)]);
    let field = grid.field(G)?;
    assert_eq!((number(field.cost(A)), field.next(A)), (Some(7.0), Some(Pos::new(1, 0))));
    assert_eq!(field.costs().len(), 15);

    let Tick { at, status, .. } = Pursuit::new(A).tick(&grid, G)?;
    assert_eq!((at, status), (Pos::new(1, 0), TickStatus::Moved));
    let progress = Search::new(&grid, PathQuery::new(A, G))?.advance(&grid, 1000);
    assert!(matches!(progress, Progress::Done(path) if number(path.cost()) == Some(7.0)));
    let trace = searcher.trace(&grid, PathQuery::new(A, G))?;
    assert!(matches!(trace.events()[0], Event::Opened(Score { at, .. }) if at == A));
    Ok(())
}

#[test]
fn edits_and_files_keep_their_effects() -> Result<(), Box<dyn std::error::Error>> {
    let options = gridway_formats::ReadOptions::default();
    let absent = |_: &str| Err(std::io::ErrorKind::NotFound.into());
    let mut grid = gridway_formats::read("lane.txt", LANE.as_bytes(), &options, absent)?.grid;
    grid.add_fence(Fence::new(A, (1, 0)).kind("hedge"))?;
    grid.add_link(Link::new(A, (0, 2), 9))?;
    let rules = Profile::new().cost('2', 1).moves(Moves::Eight).diagonal(1.5).corners(Corners::Cut);
    let imp = grid.add_profile(rules.ignore(["hedge"]))?;
    grid.install(grid.preparation(imp)?.run())?;
    let query = PathQuery::new(A, G).profile(imp);
    assert_eq!(number(Searcher::new().path(&grid, query)?.cost()), Some(5.0));
    assert_eq!(number(grid.path(A, G)?.cost()), Some(11.0));
    grid.set((1, 2), '#')?;
    assert_eq!(grid.path(A, G)?.status(), Status::Unreachable);
    Ok(())
}
