//! The step rule's results for one profile, one word a position.

use super::fans::Fans;
use super::prices::PriceRange;
use super::rules::Rules;
use super::stairs::Stairs;
pub(crate) use super::steps::Steps;
use super::tolls::Tolls;
use crate::cells::metric::Metric;
use crate::cells::shape::{Cell, Shape};
use crate::types::choices::Corners;
use crate::types::cost::{STRAIGHT, gcd};
use crate::types::pos::Pos;

/// The direction of a step that is a link.
pub(crate) const LINK: usize = 8;
/// The direction of a step to the floor above or below.
pub(crate) const STAIRS: usize = 9;

/// One position: its exits in bits 0 to 7, two facts of its geometry, and its price from bit 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub(crate) struct Word(pub u32);

impl Word {
    const ODD: u32 = 1 << 8;
    pub const IRREGULAR: u32 = 1 << 9;
    pub const PRICE_SHIFT: u32 = 10;
    /// The price of a position that is open and costs nothing.
    pub const FREE: u32 = u32::MAX >> Self::PRICE_SHIFT;
    /// How many values [`Self::fan`] can have.
    pub const FANS: usize = 512;

    #[inline]
    pub fn exits(self) -> u8 {
        self.0 as u8
    }

    #[inline]
    pub fn has_exit(self, dir: usize) -> bool {
        self.0 >> dir & 1 == 1
    }

    #[inline]
    pub fn parity(self) -> usize {
        usize::from(self.0 & Self::ODD != 0)
    }

    /// The exits and the parity together: an index into [`Board::fans`].
    #[inline]
    pub fn fan(self) -> usize {
        (self.0 & (Self::ODD | 0xFF)) as usize
    }

    /// Whether the position is on the map's edge or an end of a link or of stairs. Every other one
    /// has all its neighbours on the map, at fixed differences of index.
    #[inline]
    pub fn is_irregular(self) -> bool {
        self.0 & Self::IRREGULAR != 0
    }

    /// In 1/1200ths; 0 if the position is closed, and [`Self::FREE`] if it costs nothing.
    #[inline]
    pub fn price(self) -> u64 {
        u64::from(self.0 >> Self::PRICE_SHIFT)
    }

    /// The price as a number to reckon with: 0 if the position is free.
    #[inline(always)]
    pub fn worth(self) -> u64 {
        Self::worth_of(self.0 >> Self::PRICE_SHIFT).into()
    }

    #[inline(always)]
    pub fn worth_of(price: u32) -> u32 {
        if price == Self::FREE { 0 } else { price }
    }

    /// The price of an open position that has this worth.
    #[inline(always)]
    pub fn price_of(worth: u32) -> u32 {
        if worth == 0 { Self::FREE } else { worth }
    }

    #[inline]
    pub fn is_open(self) -> bool {
        self.price() != 0
    }

    #[inline]
    pub fn with(self, price: u32, exits: u8) -> Self {
        Self(self.0 & (Self::ODD | Self::IRREGULAR) | price << Self::PRICE_SHIFT | u32::from(exits))
    }
}

/// A link as seen from one end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Passage {
    pub near: Cell,
    pub far: Cell,
    pub cost: u64,
}

/// The least and the greatest cost of the links that are not free, and a factor of them all.
#[derive(Clone, Copy)]
pub(crate) struct LinkCosts {
    pub least: u64,
    pub most: u64,
    pub factor: u64,
}

impl LinkCosts {
    const NONE: Self = Self { least: u64::MAX, most: 0, factor: 0 };

    fn with(self, cost: u64) -> Self {
        let least = if cost == 0 { self.least } else { self.least.min(cost) };
        Self { least, most: self.most.max(cost), factor: gcd(cost, self.factor) }
    }
}

#[derive(Clone)]
pub(crate) struct Board {
    pub shape: Shape,
    /// 4, 6 or 8.
    pub dirs: usize,
    /// How many of the directions decide what is connected. A diagonal that avoids corners adds
    /// nothing, except for a large unit, whose detours a fence inside their places may close.
    pub joining_dirs: usize,
    /// Each direction's length. Diagonals that alternate have their mean, 1.5.
    pub lengths: [u64; 8],
    /// Each direction's difference of index, for either parity.
    pub strides: [[i32; 8]; 2],
    pub fans: Fans,
    pub words: Vec<Word>,
    pub tolls: Tolls,
    pub stairs: Stairs,
    /// Whether some step between open positions may have no step back.
    pub asymmetric: bool,
    /// The links that the profile heeds, sorted by where they start, and again by where they end.
    pub links: Vec<Passage>,
    pub links_back: Vec<Passage>,
    /// How many of them cost nothing, and how many join positions that a step might.
    pub free_links: usize,
    pub short_links: usize,
    /// None of them costs less.
    pub least_link: u64,
    pub link_costs: LinkCosts,
    /// No step has a price outside these. The least is 0 where ground is free.
    pub price_range: PriceRange,
    /// The cost of a straight step at the least price that is not free.
    pub least_step: u64,
    /// Every price is a multiple of this.
    pub factor: u64,
}

impl Board {
    /// A board of closed positions.
    pub fn new(shape: Shape, rules: &Rules) -> Self {
        let mut lengths = [STRAIGHT; 8];
        if rules.moves == 8 {
            lengths[4..].fill((rules.diagonal * STRAIGHT as f64).round() as u64);
        }
        // Rows differ only by their parity, and by being near the top or the bottom.
        let mut words: Vec<Word> = Vec::with_capacity(shape.len());
        let (width, span) = (shape.width as usize, shape.step_span());
        for y in 0..shape.height {
            if y > span + 1 && y < shape.height - span {
                words.extend_from_within(words.len() - 2 * width..words.len() - width);
                continue;
            }
            let blank = |pos| Word(Word::ODD * shape.parity(pos) as u32 + Self::edge(&shape, pos));
            words.extend((0..shape.width).map(|x| blank(Pos::new(x, y))));
        }
        let strides = shape.strides(shape.width);
        (1..shape.floors).for_each(|_| words.extend_from_within(..shape.floor_len()));
        Self {
            shape,
            dirs: rules.moves as usize,
            joining_dirs: if rules.corners == Corners::Avoid && rules.size == 1 {
                shape.sides()
            } else {
                rules.moves as usize
            },
            lengths,
            strides,
            fans: Fans::new(strides),
            words,
            tolls: Tolls::default(),
            stairs: Stairs::default(),
            asymmetric: false,
            links: Vec::new(),
            links_back: Vec::new(),
            free_links: 0,
            short_links: 0,
            least_link: u64::MAX,
            link_costs: LinkCosts::NONE,
            price_range: PriceRange::of(1, 1),
            least_step: STRAIGHT,
            factor: 1,
        }
    }

    #[inline]
    fn edge(shape: &Shape, pos: Pos) -> u32 {
        let inside =
            |at: i32, length: i32| at >= shape.step_span() && at < length - shape.step_span();
        Word::IRREGULAR * u32::from(!(inside(pos.x, shape.width) && inside(pos.y, shape.height)))
    }

    /// Adds, reprices or, with no cost, removes a link.
    pub fn set_link(&mut self, from: Cell, to: Cell, cost: Option<u64>) {
        let old = self.links_from(from).find(|link| link.far == to).map(|link| link.cost);
        self.free_links =
            self.free_links + usize::from(cost == Some(0)) - usize::from(old == Some(0));
        if (0..self.shape.dirs().len()).any(|dir| self.shape.neighbor(from, dir) == Some(to)) {
            self.short_links =
                self.short_links + usize::from(cost.is_some()) - usize::from(old.is_some());
        }
        for (list, near, far) in [(&mut self.links, from, to), (&mut self.links_back, to, from)] {
            match (list.binary_search_by_key(&(near, far), |link| (link.near, link.far)), cost) {
                (Ok(at), Some(cost)) => list[at].cost = cost,
                (Ok(at), None) => _ = list.remove(at),
                (Err(at), Some(cost)) => list.insert(at, Passage { near, far, cost }),
                (Err(_), None) => {}
            }
        }
        self.least_link = match cost {
            _ if old == Some(self.least_link) && cost != old => {
                self.links.iter().map(|link| link.cost).fold(u64::MAX, u64::min)
            }
            cost => self.least_link.min(cost.unwrap_or(u64::MAX)),
        };
        self.link_costs = match old {
            None => self.link_costs.with(cost.unwrap_or(0)),
            Some(_) => {
                self.links.iter().map(|link| link.cost).fold(LinkCosts::NONE, LinkCosts::with)
            }
        };
        self.flag(from);
        self.flag(to);
    }

    /// Adds the stairs up from a position if it has none, and takes them away if it has.
    pub fn toggle_stairs(&mut self, lower: Cell) {
        self.stairs.toggle(&self.shape, lower);
        self.flag(lower);
        self.flag(lower + self.shape.floor_len() as Cell);
    }

    /// Works out again whether a position is irregular.
    fn flag(&mut self, cell: Cell) {
        let linked = self.links_from(cell).chain(self.links_to(cell)).next().is_some();
        let irregular = match linked || self.stairs.at(cell) != 0 {
            true => Word::IRREGULAR,
            false => Self::edge(&self.shape, self.shape.pos(cell)),
        };
        let word = &mut self.words[cell as usize].0;
        *word = *word & !Word::IRREGULAR | irregular;
    }

    /// The links that start at a position.
    #[inline]
    pub fn links_from(&self, from: Cell) -> impl Iterator<Item = &Passage> {
        passages(&self.links, from)
    }

    /// The links that end at a position, as seen from there.
    #[inline]
    pub fn links_to(&self, to: Cell) -> impl Iterator<Item = &Passage> {
        passages(&self.links_back, to)
    }

    /// Whether some step or link may cost nothing.
    #[inline]
    pub fn has_free_steps(&self) -> bool {
        self.price_range.least == 0 || self.free_links > 0
    }

    /// Where the links that end at a position start.
    pub fn links_into(&self, to: Cell) -> impl Iterator<Item = Cell> {
        passages(&self.links_back, to).map(|link| link.far)
    }

    /// Open-ground cost with every cell at this price.
    pub fn metric(&self, price: u64) -> Metric {
        let diagonal = if self.dirs == 8 { self.lengths[4] } else { 2 * STRAIGHT };
        Metric::new(&self.shape, price * STRAIGHT, price * diagonal)
    }

    /// Open-ground steps, by which another floor is beyond any reach.
    pub fn step_metric(&self) -> Metric {
        let mut metric = Metric::new(&self.shape, 1, if self.dirs == 8 { 1 } else { 2 });
        metric.floor = 1 << 20;
        metric
    }

    /// The board's steps with no units on it.
    #[inline]
    pub fn steps(&self) -> Steps<'_> {
        Steps { board: self, patch: &[], tolls: None, surcharge: Default::default() }
    }
}

fn passages(list: &[Passage], near: Cell) -> impl Iterator<Item = &Passage> {
    let first = list.partition_point(|link| link.near < near);
    list[first..].iter().take_while(move |link| link.near == near)
}
