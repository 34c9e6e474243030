//! One question's units and dangers, laid over a profile's view of the map without touching it.

use rustc_hash::FxHashMap;

use super::kd_tree::KdTree;
use super::marks::Marks;
use super::patch::Patch;
use crate::cells::Cells;
use crate::cells::area::{Area, Size};
use crate::cells::metric::Metric;
use crate::cells::shape::{Cell, Shape};
use crate::profile::board::{Steps, Word};
use crate::profile::features::Features;
use crate::profile::step::{self, Compiled, Window};
use crate::profile::steps::Surcharge;
use crate::profile::view::View;
use crate::types::cost::{self, PRICE_ONE};
use crate::types::error::{Error, Result};
use crate::types::pos::Pos;
use crate::types::reach::Reach;

/// The most that a cell's `extra` entries and its surcharge may add up to; with its price, that must
/// fit a word.
const MOST_EXTRA: u32 = 2000 * PRICE_ONE;

/// The other units and the dangers, as a question lists them.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Units {
    pub blocked: Vec<Pos>,
    pub enemies: Vec<Pos>,
    pub allies: Vec<Pos>,
    pub extra: Vec<(Pos, f64)>,
    pub sight: bool,
}

/// Those units, checked and indexed. It is reused from question to question.
#[derive(Clone, Default)]
pub(crate) struct Overlay {
    pub closed: Marks,
    pub allies: Marks,
    pub extra: FxHashMap<Cell, u32>,
    pub sight: bool,
    pub patch: Patch,
    /// Whether diagonals that alternate count as their mean, for the present search.
    pub mean_diagonals: bool,
    /// The most memory that has been reserved for the searcher that this belongs to.
    pub reserved: usize,
    compiled: bool,
    window: Window,
}

impl Overlay {
    /// Takes a question's units, less the `blocked` cells and allies under the place at `start`.
    #[inline]
    pub fn load(
        &mut self,
        cells: &Cells,
        view: &View,
        units: &Units,
        start: Option<Cell>,
    ) -> Result<()> {
        self.closed.clear();
        self.allies.clear();
        self.extra.clear();
        self.patch.clear();
        self.compiled = false;
        self.sight = units.sight;
        let Units { blocked, enemies, allies, extra, .. } = units;
        if blocked.len() + enemies.len() + allies.len() + extra.len() == 0 {
            return Ok(());
        }
        self.mark(cells, view, units, start)
    }

    fn mark(
        &mut self,
        cells: &Cells,
        view: &View,
        units: &Units,
        start: Option<Cell>,
    ) -> Result<()> {
        let shape = &view.board.shape;
        let underfoot =
            |pos| start.is_some_and(|start| view.covers(shape.pos(start), shape.to_local(pos)));
        for (list, marks, what) in [
            (&units.blocked, &mut self.closed, "blocked cell"),
            (&units.allies, &mut self.allies, "ally"),
        ] {
            for &pos in list {
                let cell = shape.check(pos, what)?;
                if !underfoot(pos) {
                    marks.insert(cell);
                }
            }
        }
        for &pos in &units.enemies {
            self.closed.insert(shape.check(pos, "enemy")?);
        }
        for &(pos, value) in &units.extra {
            let cell = shape.check(pos, "extra cell")?;
            let total = self.extra.entry(cell).or_default();
            *total +=
                cost::surcharge(value, format_args!("extra at {pos}")).map_err(|e| e.at(pos))?;
            if *total + cells.surcharges.at(cell) > MOST_EXTRA {
                let message = format!(
                    "the extra entries at {pos} add up to more than 2000{}",
                    if *total > MOST_EXTRA { "" } else { " with its surcharge" }
                );
                return Err(Error::bad_value(message).at(pos));
            }
            let Surcharge { positions, most, factor } = &mut self.patch.surcharge;
            *positions += view.size().cells();
            (*most, *factor) = (u64::from(*total).max(*most), cost::gcd((*total).into(), *factor));
        }
        Ok(())
    }

    /// Whether the units change any step.
    #[inline]
    pub fn alters_steps(&self) -> bool {
        !(self.closed.cells().is_empty() && self.extra.is_empty())
    }

    /// Whether they may change a toll: `extra` can change which of a large unit's cells pays the most.
    #[inline]
    fn alters_tolls(&self, cells: &Cells, view: &View) -> bool {
        !self.extra.is_empty() && view.size() != Size::ONE && view.has_relief(cells)
    }

    /// Runs the step rule again round each closed or dearer cell. [`Scene::steps`] needs it done.
    #[inline]
    pub fn compile(&mut self, cells: &Cells, view: &View) {
        if !std::mem::replace(&mut self.compiled, true) && self.alters_steps() {
            self.write_patch(cells, view);
        }
    }

    fn write_patch(&mut self, cells: &Cells, view: &View) {
        let alters_tolls = self.alters_tolls(cells, view);
        let Self { closed, extra, patch, window, .. } = self;
        let shape = &cells.shape;
        patch.fit(shape.len());
        let tile = |cell| {
            let mut tile = view.tile(cells, cell);
            if closed.contains(cell) {
                tile.price = 0;
                tile.clear &= view.rules.slip;
            } else if tile.price != 0 {
                let more = extra.get(&cell).copied().unwrap_or(0);
                tile.price = Word::price_of(Word::worth_of(tile.price) + more);
            }
            tile
        };
        let mut apply = |area: Area| {
            window.apply(view.step_rule(cells), area, tile, |compiled| {
                let tolls = compiled.tolls.filter(|_| alters_tolls);
                patch.write(&view.board, Compiled { tolls, ..compiled });
            });
        };
        let work_each = ((2 * view.size().width + 3) * (2 * view.size().height + 3)) as usize;
        if (closed.cells().len() + extra.len()).saturating_mul(work_each) >= shape.len() {
            return shape.areas().for_each(apply);
        }
        for &cell in closed.cells().iter().chain(extra.keys()) {
            apply(step::around(Area::place(shape.pos(cell), Size::ONE), shape, view.size()));
        }
    }
}

/// Everything that decides one question's answer.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub cells: &'a Cells,
    pub view: &'a View,
    pub overlay: &'a Overlay,
}

impl<'a> Scene<'a> {
    #[inline]
    pub fn shape(&self) -> &'a Shape {
        &self.view.board.shape
    }

    /// The rules in play, those of the question's units included.
    #[inline]
    pub fn features(&self) -> Features {
        let closed = !self.overlay.closed.cells().is_empty();
        self.view.features()
            | Features::UNITS.when(closed)
            | Features::SLIP.when(closed && self.view.rules.slip && self.view.rules.moves == 8)
            | Features::EXTRA.when(!self.overlay.extra.is_empty())
            | Features::EXTRA_TOLLS.when(self.overlay.alters_tolls(self.cells, self.view))
            | Features::FACING.when(self.view.rules.turns())
            | Features::ALTERNATING
                .when(self.view.rules.alternates() && !self.overlay.mean_diagonals)
    }

    #[inline]
    pub fn steps(&self) -> Steps<'a> {
        debug_assert!(self.overlay.compiled);
        self.overlay.patch.steps(&self.view.board)
    }

    #[inline]
    pub fn is_open(&self, position: Cell) -> bool {
        self.view.board.words[position as usize].is_open()
            && !self.covers(position, &self.overlay.closed)
    }

    /// Whether a move may end here: the position is open and holds no ally.
    #[inline]
    pub fn can_stop(&self, position: Cell) -> bool {
        self.is_open(position) && !self.holds_ally(position)
    }

    #[inline]
    pub fn holds_ally(&self, position: Cell) -> bool {
        self.covers(position, &self.overlay.allies)
    }

    #[inline]
    fn covers(&self, position: Cell, marks: &Marks) -> bool {
        !marks.cells().is_empty()
            && match self.view.size() {
                Size::ONE => marks.contains(position),
                size => self.shape().place(position, size).any(|cell| marks.contains(cell)),
            }
    }

    /// The least weight among the points that are in reach of some cell of a place, and in its sight
    /// if the question asks for that.
    pub fn in_reach(
        &self,
        points: &KdTree,
        position: Cell,
        size: Size,
        reach: Reach,
    ) -> Option<u64> {
        let (shape, metric) = (self.shape(), self.view.board.step_metric());
        let place = metric.extent(Area::place(shape.pos(position), size));
        points.lightest_near(&metric, &place, reach, |point| {
            shape.place(position, size).any(|cell| {
                let steps = metric.gap(&metric.point(shape.pos(cell)), &point.at) as u32;
                (reach.min..=reach.max).contains(&steps)
                    && (!self.overlay.sight || self.sight().sees(cell, point.cell))
            })
        })
    }

    /// Whether `test` holds for any position whose place may be in reach of a point. It is offered
    /// every position that is, and a few more, without a walk over the whole map.
    pub fn any_near(
        &self,
        points: &KdTree,
        size: Size,
        reach: Reach,
        test: impl FnMut(Cell) -> bool,
    ) -> bool {
        self.any_within(&self.view.board.step_metric(), points, size, reach, test)
    }

    /// The same, by any count of steps.
    pub fn any_within(
        &self,
        metric: &Metric,
        points: &KdTree,
        size: Size,
        reach: Reach,
        mut test: impl FnMut(Cell) -> bool,
    ) -> bool {
        let shape = self.shape();
        let mut areas: Vec<Area> = shape.areas().collect();
        while let Some(area) = areas.pop() {
            let covered = Area {
                width: area.width + size.width - 1,
                height: area.height + size.height - 1,
                ..area
            };
            if points.lightest_near(metric, &metric.extent(covered), reach, |_| true).is_none() {
                continue;
            }
            if area.width * area.height > 4 {
                areas.extend(area.halves());
            } else if area.positions().any(|pos| test(shape.cell(pos))) {
                return true;
            }
        }
        false
    }
}
