//! Movement range: where a unit may end this turn, and what it could attack from there.

use crate::sorting::SortSmall;
use std::borrow::Borrow;
use std::fmt;
use std::sync::OnceLock;

use super::arrivals::Arrivals;
use super::options::{Options, pose_options, shared_options};
use super::outline;
use super::path::Path;
use super::searcher::Searcher;
use super::ties::ties_option;
use super::turn_rules::{TurnRules, turn_options};
use crate::accel::Engine;
use crate::cells::area::Size;
use crate::cells::shape::{Cell, Shape};
use crate::grid::Grid;
use crate::profile::builder::ProfileId;
use crate::profile::features::Features;
use crate::search::kd_tree::KdTree;
use crate::search::scene::{Overlay, Scene, Units};
use crate::search::spaces::turns::Departure;
use crate::types::choices::Facing;
use crate::types::cost::Cost;
use crate::types::error::Result;
use crate::types::pos::Pos;
use crate::types::reach::Reach;

/// Asks where a unit may end this turn. See [`Searcher::range`].
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct RangeQuery {
    from: Pos,
    turn: TurnRules,
    attack: Option<Reach>,
    options: Options,
}

shared_options!(RangeQuery);
ties_option!(RangeQuery);
turn_options!(RangeQuery);
pose_options!(RangeQuery: facing, diagonals_taken);

impl RangeQuery {
    /// From a cell, with this much movement, from 0 to 1e9.
    #[inline]
    pub fn new(from: impl Into<Pos>, budget: impl Into<f64>) -> Self {
        Self {
            from: from.into(),
            turn: TurnRules::new(budget.into()),
            attack: None,
            options: Options::default(),
        }
    }

    /// How many open-ground steps away the unit can attack. The range then has a [`Range::threat`].
    pub fn attack(mut self, steps: impl Into<Reach>) -> Self {
        self.attack = Some(steps.into());
        self
    }
}

/// Every cell where a unit may end this turn, the start included, each with its cost and its path.
/// It is a snapshot: it borrows nothing, and later edits do not change it.
///
/// ```
/// let range = gridway::Grid::from_text(".4.\n...")?.range((0, 0), 3)?;
/// assert_eq!(range.len(), 4);
/// assert!(!range.contains((1, 0)));
/// assert_eq!(range.path_to((2, 1)).unwrap().cells(), [(0, 0), (0, 1), (1, 1), (2, 1)]);
/// # Ok::<(), gridway::Error>(())
/// ```
#[derive(Clone)]
pub struct Range {
    shape: Shape,
    arrivals: Arrivals,
    /// The arrivals where the unit can stop, sorted by cell, once a lookup has needed them.
    by_cell: OnceLock<Vec<(Cell, u32)>>,
    threat: Option<Vec<Pos>>,
    attack: Reach,
    profile: ProfileId,
    sight: bool,
}

#[expect(clippy::len_without_is_empty, reason = "a range always holds its start")]
impl Range {
    /// Each cell with its least cost, cheapest first.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = (Pos, Cost)> + '_ {
        let arrivals = self.arrivals.stops().map(|index| self.arrivals.all[index]);
        arrivals.map(|arrival| (self.shape.name(arrival.cell), Cost(arrival.spent)))
    }

    /// How many cells there are.
    pub fn len(&self) -> usize {
        self.arrivals.stops().len()
    }

    /// Whether the unit may end its turn on a cell.
    pub fn contains(&self, pos: impl Into<Pos>) -> bool {
        self.find(pos.into()).is_some()
    }

    /// The least cost of a cell in the range.
    pub fn cost(&self, pos: impl Into<Pos>) -> Option<Cost> {
        Some(Cost(self.arrivals.all[self.find(pos.into())?].spent))
    }

    /// The path to a cell in the range, with no further search.
    pub fn path_to(&self, pos: impl Into<Pos>) -> Option<Path> {
        Some(self.arrivals.path(self.shape, self.find(pos.into())?))
    }

    /// The way that the unit faces at the end of its path to a cell in the range.
    pub fn facing(&self, pos: impl Into<Pos>) -> Option<Facing> {
        self.arrivals.facing(&self.shape, self.find(pos.into())?)
    }

    /// With [`RangeQuery::attack`], every cell that the unit could attack this turn, by rows.
    pub fn threat(&self) -> Option<&[Pos]> {
        self.threat.as_deref()
    }

    /// The cells of the range from which the unit could attack `target`, cheapest first. Without
    /// [`RangeQuery::attack`], it attacks cells one step away. `grid` is the one that was asked.
    pub fn attack_from(&self, grid: &Grid, target: impl Into<Pos>) -> Result<Vec<Pos>> {
        let (world, mut overlay) = (grid.world(self.profile)?, Overlay::default());
        overlay.load(
            world.cells,
            world.view,
            &Units { sight: self.sight, ..Units::default() },
            None,
        )?;
        let scene = world.scene(&overlay);
        let target =
            KdTree::unweighted(&world.view.board, [scene.shape().check(target.into(), "target")?]);
        let mut cells = Vec::new();
        for (pos, _) in self.cells() {
            let cell = scene.shape().check(pos, "the range's cell")?;
            cells
                .extend(scene.in_reach(&target, cell, world.view.size(), self.attack).map(|_| pos));
        }
        Ok(cells)
    }

    /// The range's border as closed loops of corners in world space, where `cell` is the size of one
    /// cell as in [`Layout::center`](crate::Layout::center). The range is on the right of each loop,
    /// as seen on the screen, and the last corner joins the first. It is that of the start's floor.
    pub fn outline(&self, cell: (f64, f64)) -> Vec<Vec<(f64, f64)>> {
        self.outline_on(self.shape.pos(self.arrivals.all[0].cell).z, cell)
    }

    /// [`Range::outline`] on any floor.
    pub fn outline_on(&self, floor: i32, cell: (f64, f64)) -> Vec<Vec<(f64, f64)>> {
        outline::trace(
            &self.shape,
            self.cells().map(|(pos, _)| pos).filter(|pos| pos.z == floor),
            |pos| self.contains(pos),
            cell,
        )
    }

    fn find(&self, pos: Pos) -> Option<usize> {
        let by_cell = self.by_cell.get_or_init(|| {
            let mut pairs: Vec<_> = self
                .arrivals
                .stops()
                .map(|index| (self.arrivals.all[index].cell, index as u32))
                .collect();
            pairs.sort_small();
            pairs
        });
        let cell = self.shape.locate(pos)?;
        Some(by_cell[by_cell.binary_search_by_key(&cell, |pair| pair.0).ok()?].1 as usize)
    }

    /// Every cell in reach of a cell that the unit could cover.
    fn threatened(&self, scene: &Scene) -> Vec<Pos> {
        let places = self
            .arrivals
            .stops()
            .flat_map(|index| self.shape.place(self.arrivals.all[index].cell, scene.view.size()));
        let mut covered: Vec<Cell> = places.collect();
        covered.sort_small();
        covered.dedup();
        if self.sight {
            let seen = scene.sight().in_reach(&covered, self.attack);
            return seen.into_iter().map(|cell| self.shape.name(cell)).collect();
        }
        let (covered, mut threat) = (KdTree::unweighted(&scene.view.board, covered), Vec::new());
        scene.any_near(&covered, Size::ONE, self.attack, |cell| {
            threat.extend(
                scene
                    .in_reach(&covered, cell, Size::ONE, self.attack)
                    .map(|_| self.shape.name(cell)),
            );
            false
        });
        threat.sort_small();
        threat
    }
}

impl fmt::Debug for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.cells()).finish()
    }
}

impl Searcher {
    /// Where a unit may end this turn.
    ///
    /// ```
    /// use gridway::{Grid, RangeQuery, Searcher};
    /// let query = RangeQuery::new((0, 0), 2).allies([(1, 0)]).attack(1..=1);
    /// let range = Searcher::new().range(&Grid::from_text(".....")?, query)?;
    /// assert!(range.contains((2, 0)) && !range.contains((1, 0)));
    /// assert_eq!(range.threat().unwrap(), [(1, 0), (3, 0)]);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn range(&mut self, grid: &Grid, query: impl Borrow<RangeQuery>) -> Result<Range> {
        let query = query.borrow();
        self.answer_range(grid, query, query.attack)
    }

    /// A whole side's danger zone: every cell, by rows, that any of these units could attack this
    /// turn. A query with no [`RangeQuery::attack`] attacks cells one step away.
    ///
    /// ```
    /// use gridway::{Grid, RangeQuery, Searcher};
    /// let side = [RangeQuery::new((0, 0), 0), RangeQuery::new((6, 0), 0).attack(2..=2)];
    /// assert_eq!(Searcher::new().danger(&Grid::from_text(".......")?, &side)?, [(1, 0), (4, 0)]);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn danger(&mut self, grid: &Grid, side: &[RangeQuery]) -> Result<Vec<Pos>> {
        let mut zone = Vec::new();
        for query in side {
            let range = self.answer_range(grid, query, query.attack.or(Some(Reach::ADJACENT)))?;
            zone.extend(range.threat.into_iter().flatten());
        }
        zone.sort_small();
        zone.dedup();
        Ok(zone)
    }

    fn answer_range(
        &mut self,
        grid: &Grid,
        query: &RangeQuery,
        attack: Option<Reach>,
    ) -> Result<Range> {
        let scratch = &mut *self.scratch;
        let (world, start) = query.options.stage(grid, query.from, &mut scratch.overlay)?;
        let scene = world.compiled(&mut scratch.overlay);
        let allowance = query.turn.allowance(&scene, &query.options.units)?;
        let reach = attack.unwrap_or(Reach::ADJACENT).check("attack")?;
        let departure = Departure {
            scene: &scene,
            start,
            stance: query.options.stance(world.view)?,
            allowance: &allowance,
        };
        let (features, ties) = (scene.features(), query.options.ties(world.view));
        let mut arrivals = if scratch.switches.admit(Engine::Buckets, features)
            && !features.contains(Features::FREE)
        {
            let distances = &mut scratch.wave.distances;
            let all = scratch.turn.play(&scene, distances, &allowance, start);
            Arrivals::by_positions(departure, ties, all, &|cell| distances.reached(cell))
        } else {
            Arrivals::by_states(departure, ties, &mut scratch.turns)
        };
        arrivals.facing = query.options.facing;
        let mut range = Range {
            shape: *scene.shape(),
            arrivals,
            by_cell: OnceLock::new(),
            threat: None,
            attack: reach,
            profile: query.options.profile,
            sight: query.options.units.sight,
        };
        range.threat = attack.map(|_| range.threatened(&scene));
        Ok(range)
    }
}

impl Grid {
    /// Where a unit of the default profile may end this turn. [`Searcher::range`] takes every option.
    pub fn range(&self, from: impl Into<Pos>, budget: impl Into<f64>) -> Result<Range> {
        let query = RangeQuery::new(from, budget);
        Searcher::of_thread(|searcher| searcher.range(self, &query))
    }
}
