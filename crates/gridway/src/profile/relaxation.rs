//! Simpler maps on which no path costs more than on the board. Their exact costs are heuristics.
//!
//! Each is open ground at one price, with a few *shortcuts*: the links that beat that price, stairs
//! where there are few, and boxes round the few places that are cheaper, inside which all is free.
//! So a link that saves nothing, or one cheap cell, does not weaken the heuristic everywhere.

use std::sync::OnceLock;

use super::board::{Board, Word};
use crate::cells::area::Area;
use crate::cells::metric::{Extent, Metric};
use crate::cells::shape::Cell;
use crate::cells::tiling::Tiling;
use crate::sorting::SortSmall;
use crate::types::cost::STRAIGHT;

/// So many links, flights of stairs or cheap tiles are always worth listing one by one.
const FEW: usize = 32;

/// A way from anywhere in one box to anywhere in another.
#[derive(Clone, Copy)]
pub(crate) struct Shortcut {
    pub from: Extent,
    pub to: Extent,
    pub cost: u64,
}

#[derive(Clone)]
pub(crate) struct Relaxation {
    pub price: u64,
    /// Open ground at that price.
    pub metric: Metric,
    pub shortcuts: Vec<Shortcut>,
}

#[derive(Clone, Default)]
pub(crate) struct Relaxations {
    /// Each tile's least price; `u32::MAX` if all of it is closed.
    lows: Vec<u32>,
    /// Worked out by the first question after an edit that bears on them.
    known: OnceLock<Known>,
}

#[derive(Clone)]
struct Known {
    /// The board's least price, and the price that only a few tiles go below.
    least: u64,
    usual: u64,
    all: Vec<Relaxation>,
}

impl Relaxations {
    pub fn new(board: &Board) -> Self {
        let tiling = Tiling::new(&board.shape);
        let low = |tile| least_in(board, tiling.area(&board.shape, tile));
        Self { lows: (0..tiling.len(&board.shape)).map(low).collect(), known: OnceLock::new() }
    }

    /// At least one, in falling order of price. `by_words` says that no step is cheaper than the
    /// position that it enters, which a transition may be.
    #[inline]
    pub fn all(&self, board: &Board, by_words: bool) -> &[Relaxation] {
        &self.known.get_or_init(|| self.work_out(board, by_words)).all
    }

    /// Follows a change to the links.
    pub fn forget(&mut self) {
        self.known.take();
    }

    /// Follows an edit that changed these positions from these words.
    pub fn update(&mut self, board: &Board, changes: &[(Cell, Word)]) {
        let (tiling, mut tiles) = (Tiling::new(&board.shape), Vec::new());
        let known = self.known.get().filter(|known| known.least == board.price_range.least);
        let (usual, mut holds) = known.map_or((0, false), |known| (known.usual, true));
        for &(cell, old) in changes {
            let new = board.words[cell as usize];
            let cheaper = u64::from(low(old).min(low(new)));
            // A position whose stairs changed is listed, and was or is irregular.
            holds &= board.shape.floors == 1 || !(old.is_irregular() || new.is_irregular());
            if new.price() != old.price() {
                holds &= cheaper >= usual;
                let tile = tiling.tile(board.shape.pos(cell));
                tiles.extend(
                    (cheaper <= self.lows[tile].into() && tiles.last() != Some(&tile))
                        .then_some(tile),
                );
            }
        }
        tiles.sort_small();
        tiles.dedup();
        for tile in tiles {
            let least = least_in(board, tiling.area(&board.shape, tile));
            holds &= std::mem::replace(&mut self.lows[tile], least) == least;
        }
        if !holds {
            self.forget();
        }
    }

    #[inline(never)]
    fn work_out(&self, board: &Board, by_words: bool) -> Known {
        let least = board.price_range.least;
        let usual = if by_words && least < board.price_range.most {
            self.usual_price(least)
        } else {
            least
        };
        let mut all = Vec::new();
        if usual > least {
            relax(board, usual, &self.cheap_boxes(board, usual), &mut all);
        }
        relax(board, least, &[], &mut all);
        Known { least, usual, all }
    }

    /// The greatest price that only a few tiles go below.
    fn usual_price(&self, least: u64) -> u64 {
        let mut lows: Vec<u32> = self.lows.iter().copied().filter(|&low| low != u32::MAX).collect();
        let few = (lows.len() / 2).min(FEW);
        if lows.iter().filter(|&&low| u64::from(low) == least).count() > few || lows.is_empty() {
            return least;
        }
        lows.select_small(few, |&low| low);
        lows[few].into()
    }

    /// In each tile, a box round every step that enters a position below this price.
    fn cheap_boxes(&self, board: &Board, price: u64) -> Vec<Shortcut> {
        let (shape, metric) = (&board.shape, board.step_metric());
        let (tiling, span) = (Tiling::new(shape), shape.step_span());
        let is_cheap = |low: u32| u64::from(low) < price;
        let cheap_box = |(tile, _)| {
            let positions = tiling.area(shape, tile).positions();
            let cheap =
                positions.filter(|&pos| is_cheap(low(board.words[shape.cell(pos) as usize])));
            let round = cheap.map(|pos| Area::square(pos.moved(-span, -span), 2 * span + 1));
            let extent = metric.extent(round.reduce(Area::joined)?);
            Some(Shortcut { from: extent, to: extent, cost: 0 })
        };
        self.lows
            .iter()
            .enumerate()
            .filter(|&(_, &low)| is_cheap(low))
            .filter_map(cheap_box)
            .collect()
    }
}

/// Adds the relaxations in which no step outside these boxes has a lower price.
fn relax(board: &Board, price: u64, boxes: &[Shortcut], all: &mut Vec<Relaxation>) {
    let (shape, stair) = (&board.shape, board.price_range.least * STRAIGHT);
    let mut metric = board.metric(price);
    let shortcut = |from: Cell, to: Cell, cost| {
        let [from, to] = [from, to].map(|cell| board.step_metric().point(shape.pos(cell)));
        Shortcut { from, to, cost }
    };
    let mut listed = boxes.to_vec();
    metric.floor = stair;
    if board.stairs.lower_ends().len() <= FEW {
        // Every way to another floor is listed, so any other may count as a walk across the map.
        metric.floor = 2 * (shape.width + shape.height) as u64 * metric.straight;
        for lower in board.stairs.lower_ends() {
            let upper = lower + shape.floor_len() as Cell;
            listed.extend([shortcut(lower, upper, stair), shortcut(upper, lower, stair)]);
        }
    }
    let links = board.links.iter().map(|link| shortcut(link.near, link.far, link.cost));
    let saving: Vec<Shortcut> =
        links.filter(|link| link.cost < metric.gap(&link.from, &link.to)).collect();

    // Instead of listing those links, the price may be lowered until none of them saves anything.
    let mut unit = board.metric(1);
    unit.floor = 0;
    let fair = |link: &Shortcut| link.cost.checked_div(unit.gap(&link.from, &link.to));
    let lowered = saving.iter().filter_map(fair).fold(price, u64::min);
    if saving.len() <= FEW || lowered < price / 2 {
        listed.extend(&saving);
        all.push(Relaxation { price, metric, shortcuts: listed });
    }
    if !saving.is_empty() {
        let mut metric = board.metric(lowered);
        let climbs = |link: &Shortcut| link.from.floors != link.to.floors;
        metric.floor = if saving.iter().any(climbs) { 0 } else { stair };
        all.push(Relaxation { price: lowered, metric, shortcuts: boxes.to_vec() });
    }
}

/// A position's price; `u32::MAX` if it is closed.
#[inline(always)]
fn low(word: Word) -> u32 {
    if word.is_open() { word.worth() as u32 } else { u32::MAX }
}

fn least_in(board: &Board, area: Area) -> u32 {
    let row = |y| {
        let first = board.shape.cell(area.corner().moved(0, y)) as usize;
        board.words[first..][..area.width as usize]
            .iter()
            .map(|&word| low(word))
            .fold(u32::MAX, u32::min)
    };
    (0..area.height).map(row).fold(u32::MAX, u32::min)
}
