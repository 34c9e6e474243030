//! Region labels, which prove a goal unreachable without a search.
//!
//! Invariant: two open positions have the same label exactly when a chain of steps in either
//! direction, stairs and two-way links joins them. One-way links are followed when a question needs it.
//!
//! The labels belong to a graph with a node for each part of a tile that is joined to another. An
//! edit surveys only its own tile again, so even one that parts two halves of a map floods a graph
//! some 250 times smaller than the board.

mod graph;
mod parts;
mod survey;

use std::cell::OnceCell;

use rustc_hash::FxHashSet;
pub(crate) use survey::survey;

use crate::cells::shape::Cell;
use crate::cells::tiling::Tiling;
use crate::profile::board::{Board, Word};
use crate::sorting::SortSmall;
use crate::types::pos::Pos;
use graph::{Graph, Label, NodeId};
use parts::Offsets;

/// The node of a part that nothing has been joined to.
const ALONE: NodeId = NodeId::MAX;

#[derive(Clone)]
enum Tile {
    /// Any open positions are one part, with this node.
    Whole(NodeId),
    Split(Box<Parts>),
}

#[derive(Clone)]
struct Parts {
    by_slot: [u8; Tiling::CELLS],
    nodes: Vec<NodeId>,
}

#[derive(Clone)]
pub(crate) struct Regions {
    tiling: Tiling,
    offsets: Offsets,
    tiles: Vec<Tile>,
    graph: Graph,
}

/// The regions that a unit might get to from one position.
pub(crate) struct Reachable<'a> {
    board: &'a Board,
    start: Cell,
    own: Option<Label>,
    /// All of them, worked out only once another than its own is asked about.
    all: OnceCell<FxHashSet<Label>>,
}

impl Regions {
    pub fn new(board: &Board) -> Self {
        let tiling = Tiling::new(&board.shape);
        let all: Vec<usize> = (0..tiling.len(&board.shape)).collect();
        let mut regions = Self {
            tiling,
            offsets: Offsets::new(board),
            tiles: vec![Tile::Whole(ALONE); all.len()],
            graph: Graph::default(),
        };
        regions.survey_tiles(board, &all);
        regions
    }

    /// Where a unit might get to from `start`, which may be closed.
    #[inline]
    pub fn reachable<'a>(&self, board: &'a Board, start: Cell) -> Reachable<'a> {
        Reachable { board, start, own: self.label(board, start), all: OnceCell::new() }
    }

    #[inline]
    pub fn allows(&self, reachable: &Reachable, cell: Cell) -> bool {
        let Reachable { board, start, own, ref all } = *reachable;
        self.label(board, cell).is_some_and(|label| {
            Some(label) == own || all.get_or_init(|| self.closure(board, start)).contains(&label)
        })
    }

    /// Whether the board alone has a path between two positions, unless one-way steps leave doubt.
    pub fn joined(&self, board: &Board, start: Cell, goal: Cell) -> Option<bool> {
        let allowed = self.allows(&self.reachable(board, start), goal);
        (!allowed || !board.asymmetric).then_some(allowed)
    }

    /// Follows an edit that changed these positions from these words.
    pub fn update(&mut self, board: &Board, changes: &[(Cell, Word)]) {
        // A position whose stairs changed is listed with the same word, which was or is irregular.
        let matters = |&&(cell, old): &&(Cell, Word)| {
            let new = board.words[cell as usize];
            (old.is_open(), old.exits()) != (new.is_open(), new.exits())
                || old.is_irregular()
                || new.is_irregular()
        };
        let tile = |&(cell, _): &(Cell, Word)| self.tiling.tile(board.shape.pos(cell));
        let mut tiles: Vec<usize> = changes.iter().filter(matters).map(tile).collect();
        tiles.dedup();
        tiles.sort_small();
        tiles.dedup();
        self.survey_tiles(board, &tiles);
    }

    /// Follows a change to the links that leave a position.
    pub fn links_changed(&mut self, board: &Board, from: Cell) {
        if board.links_to(from).next().is_some() {
            self.survey_tiles(board, &[self.tiling.tile(board.shape.pos(from))]);
        }
    }

    /// None for a closed position.
    #[inline]
    fn label(&self, board: &Board, cell: Cell) -> Option<Label> {
        let pos = board.words[cell as usize].is_open().then(|| board.shape.pos(cell))?;
        Some(match self.part(pos) {
            (ALONE, name) => Label::MAX - name,
            (node, _) => self.graph.label(node),
        })
    }

    /// The node of an open position's part, and a number that no other part has.
    #[inline(always)]
    fn part(&self, pos: Pos) -> (NodeId, u64) {
        let tile = self.tiling.tile(pos);
        match &self.tiles[tile] {
            Tile::Whole(node) => (*node, (Tiling::CELLS * tile) as u64),
            Tile::Split(parts) => {
                let part = parts.by_slot[Tiling::slot(pos)];
                (parts.nodes[usize::from(part)], (Tiling::CELLS * tile) as u64 + u64::from(part))
            }
        }
    }

    /// The node of an open position's part, which is made if it has none.
    fn node(&mut self, pos: Pos) -> NodeId {
        let node = match &mut self.tiles[self.tiling.tile(pos)] {
            Tile::Whole(node) => node,
            Tile::Split(parts) => &mut parts.nodes[usize::from(parts.by_slot[Tiling::slot(pos)])],
        };
        if *node == ALONE {
            *node = self.graph.add();
        }
        *node
    }

    #[inline(never)]
    fn connect(&mut self, here: Pos, there: Pos) {
        let (here, there) = (self.node(here), self.node(there));
        self.graph.connect(here, there);
    }

    fn survey_tiles(&mut self, board: &Board, tiles: &[usize]) {
        for &tile in tiles {
            let new = match self.offsets.parts(board, self.tiling.area(&board.shape, tile)) {
                (..2, _) => Tile::Whole(ALONE),
                (count, by_slot) => {
                    Tile::Split(Box::new(Parts { by_slot, nodes: vec![ALONE; count] }))
                }
            };
            let old = std::mem::replace(&mut self.tiles[tile], new);
            let nodes = match &old {
                Tile::Whole(node) => std::slice::from_ref(node),
                Tile::Split(parts) => &parts.nodes,
            };
            nodes.iter().filter(|&&node| node != ALONE).for_each(|&node| self.graph.remove(node));
        }
        let (offsets, mut last) = (std::mem::take(&mut self.offsets), [0; 2]);
        for &tile in tiles {
            offsets.each_bridge(board, self.tiling.area(&board.shape, tile), |here, there| {
                let names = [self.part(here).1, self.part(there).1];
                if names[0] != names[1] && std::mem::replace(&mut last, names) != names {
                    self.connect(here, there);
                }
            });
        }
        self.offsets = offsets;
        self.graph.relabel();
    }

    /// The regions of a position's steps, and all that links lead on to.
    #[inline(never)]
    fn closure(&self, board: &Board, start: Cell) -> FxHashSet<Label> {
        let label = |cell| self.label(board, cell);
        let mut waiting: Vec<Label> = label(start).into_iter().collect();
        board.steps().each(start, |next, _, _| waiting.extend(label(next)));
        let ends = board.links.iter().filter_map(|link| label(link.near).zip(label(link.far)));
        let mut bridges: Vec<(Label, Label)> = ends.filter(|(near, far)| near != far).collect();
        bridges.sort_small();
        let mut seen = FxHashSet::default();
        while let Some(region) = waiting.pop() {
            if seen.insert(region) {
                let from_here = &bridges[bridges.partition_point(|bridge| bridge.0 < region)..];
                waiting.extend(
                    from_here.iter().take_while(|bridge| bridge.0 == region).map(|bridge| bridge.1),
                );
            }
        }
        seen
    }
}

#[cfg(test)]
mod tests {
    use rustc_hash::FxHashMap;

    use super::*;
    use crate::{Corners, Fence, Grid, Layout, Link, Moves, Profile, ProfileId, Wrap};

    /// The labels part the open positions just as a survey of the whole board does.
    fn assert_exact(grid: &Grid) {
        let world = grid.world(ProfileId::DEFAULT).unwrap();
        let (board, mut labels) = (&*world.view.board, FxHashMap::default());
        let (numbers, sizes) = survey(board, true);
        for (cell, &number) in (0..).zip(&numbers) {
            let label = world.indexes.regions.label(board, cell);
            assert_eq!(label.is_none(), number == u32::MAX);
            assert_eq!(*labels.entry(number).or_insert(label), label, "a region has two labels");
        }
        let distinct: FxHashSet<_> = labels.values().flatten().collect();
        assert_eq!(distinct.len(), sizes.len(), "two regions have one label");
    }

    #[test]
    fn labels_stay_exact_through_edits() {
        let mut random = fastrand::Rng::with_seed(1);
        let squeezing = Profile::new().moves(Moves::Eight).corners(Corners::Squeeze);
        for (layout, wrap, profile, walls) in [
            (Layout::Square, Wrap::None, Profile::new(), 40),
            (Layout::Square, Wrap::Both, squeezing.clone(), 60),
            (Layout::OddQ, Wrap::Y, Profile::new(), 50),
            (Layout::StaggeredOddR, Wrap::None, squeezing, 60),
        ] {
            let mut terrain = || {
                if random.u8(..100) < walls {
                    '#'
                } else {
                    random.choice("....s".chars().collect::<Vec<_>>()).unwrap()
                }
            };
            let text: String = (0..2 * 36)
                .flat_map(|_| (0..50).map(|_| terrain()).chain(['\n']).collect::<Vec<_>>())
                .collect();
            let profile = profile.cost('s', 1).stairs(['s']);
            let builder = Grid::builder().layout(layout).wrap(wrap).floors(2).profile(profile);
            let mut grid = builder.from_text(&text).unwrap();
            for _ in 0..250 {
                let [a, b] = [0; 2].map(|_| {
                    Pos::new(random.i32(1..50), random.i32(0..36)).on_floor(random.i32(0..2))
                });
                match random.u8(..12) {
                    0 if layout == Layout::Square => grid.add_fence(Fence::new(a, a.moved(-1, 0))),
                    1 if a != b => {
                        grid.add_link(Link::new(a, b, 1)).and(grid.add_link(Link::new(b, a, 1)))
                    }
                    2 => grid.links().first().map_or(Ok(()), |link| {
                        grid.remove_link(link.from, link.to)
                            .and(grid.remove_link(link.to, link.from))
                    }),
                    _ => grid.set(a, random.choice(['#', '#', '.', 's']).unwrap()),
                }
                .unwrap();
                assert_exact(&grid);
            }
        }
    }
}
