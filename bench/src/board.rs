//! The benchmark's maps as plain arrays of prices, from which each side builds its own grid.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gridway::{Fence, Grid, Layout, Link, Moves, Pos, Profile, ProfileId};
use gridway_formats::{ReadOptions, Scenario, ScenarioQuery};

/// The price that marks a wall.
pub const WALL: u8 = 0;

#[derive(Clone)]
pub struct Board {
    pub name: String,
    pub width: i32,
    pub height: i32,
    /// By rows.
    pub prices: Vec<u8>,
    /// Empty where the map has no scenario file.
    pub scenario: Vec<ScenarioQuery>,
    /// Whether the map is as its file has it, so that the scenario's lengths hold.
    pub as_published: bool,
    /// Its scenario lists the units of one crowd, and only the crowds' rows use it.
    pub for_crowds: bool,
    /// The pairs of cells that have a two-way fence between them.
    pub fences: Vec<[Pos; 2]>,
    /// No two start from one cell.
    pub links: Vec<PricedLink>,
}

#[derive(Clone, Copy)]
pub struct PricedLink {
    pub from: Pos,
    pub to: Pos,
    pub price: u32,
}

/// How the unit steps.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Steps {
    Four,
    Eight,
    /// `odd-r` hexagons.
    Six,
}

impl Steps {
    /// A diagonal that avoids corners joins nothing that straight steps do not.
    pub fn without_diagonals(self) -> Steps {
        if self == Steps::Eight { Steps::Four } else { self }
    }
}

/// The movement rules of a row.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rules {
    pub steps: Steps,
    pub size: i32,
}

impl Rules {
    pub const FOUR: Rules = Rules { steps: Steps::Four, size: 1 };
    pub const EIGHT: Rules = Rules { steps: Steps::Eight, size: 1 };
    pub const HEX: Rules = Rules { steps: Steps::Six, size: 1 };

    pub const fn size(self, size: i32) -> Rules {
        Rules { size, ..self }
    }

    /// Builds Gridway's grid from a map in its text format.
    pub fn grid(self, text: &str) -> Result<Grid> {
        let profile = Profile::new().size(self.size as u32);
        let builder = match self.steps {
            Steps::Four => Grid::builder().profile(profile.moves(Moves::Four)),
            Steps::Eight => Grid::builder().profile(profile.moves(Moves::Eight)),
            Steps::Six => Grid::builder().layout(Layout::OddR),
        };
        Ok(builder.from_text(text)?)
    }
}

/// The character that has this price in Gridway's text format.
pub fn symbol(price: u8) -> char {
    match price {
        WALL => '#',
        1 => '.',
        _ => char::from(b'0' + price),
    }
}

impl Board {
    /// Reads the maps whose names contain one of `wanted`, or all of them if it is empty.
    pub fn load_all(folder: &Path, wanted: &[String]) -> Result<Vec<Board>> {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder);
        let mut files = Vec::new();
        for (part, extension) in [("movingai/bench", "map"), ("terrain", "txt"), ("crowds", "map")]
        {
            let part = folder.join(part);
            let entries =
                fs::read_dir(&part).with_context(|| format!("cannot read {}", part.display()))?;
            for entry in entries {
                let file = entry?.path();
                if file.extension().is_some_and(|found| found == extension) {
                    files.push(file);
                }
            }
        }
        files.sort();
        for part in wanted {
            let names: Vec<String> = files.iter().map(|file| name_of(file)).collect();
            ensure!(
                names.iter().any(|name| name.contains(part)),
                "no map's name contains `{part}`; the maps are {}",
                names.join(", ")
            );
        }
        files
            .iter()
            .filter(|file| wanted.is_empty() || wanted.iter().any(|w| name_of(file).contains(w)))
            .map(|file| Board::load(file))
            .collect()
    }

    fn load(file: &Path) -> Result<Board> {
        let grid = gridway_formats::load(file, &ReadOptions::default())?.grid;
        let (width, height) = (grid.width() as i32, grid.height() as i32);
        let price = |at| match grid.price(at, ProfileId::DEFAULT)? {
            Some(price) => anyhow::Ok(price.as_f64() as u8),
            None => Ok(WALL),
        };
        let prices = positions(width, height).map(price).collect::<Result<_>>()?;
        let mut scenario = Vec::new();
        if file.extension().is_some_and(|extension| extension == "map") {
            let lines = Scenario::load(file.with_extension("map.scen"))?;
            lines.check(&grid)?;
            scenario = lines.queries().to_vec();
        }
        let blank = Board::from_fn(name_of(file), width, height, |_| WALL);
        let for_crowds = file.parent().is_some_and(|folder| folder.ends_with("crowds"));
        Ok(Board { prices, scenario, for_crowds, ..blank })
    }

    pub fn from_fn(name: String, width: i32, height: i32, price: impl Fn(Pos) -> u8) -> Board {
        Board {
            name,
            width,
            height,
            prices: positions(width, height).map(price).collect(),
            scenario: Vec::new(),
            as_published: true,
            for_crowds: false,
            fences: Vec::new(),
            links: Vec::new(),
        }
    }

    /// Gridway's grid, with the fences and links.
    pub fn grid(&self, rules: Rules) -> Result<Grid> {
        let mut grid = rules.grid(&self.text())?;
        for &[a, b] in &self.fences {
            grid.add_fence(Fence::new(a, b))?;
            grid.add_fence(Fence::new(b, a))?;
        }
        for link in &self.links {
            grid.add_link(Link::new(link.from, link.to, link.price))?;
        }
        Ok(grid)
    }

    pub fn set(&mut self, at: Pos, price: u8) {
        self.prices[(at.y * self.width + at.x) as usize] = price;
    }

    /// Everything off the map is a wall.
    pub fn price(&self, at: Pos) -> u8 {
        if (0..self.width).contains(&at.x) && (0..self.height).contains(&at.y) {
            self.prices[(at.y * self.width + at.x) as usize]
        } else {
            WALL
        }
    }

    /// Every cell, by rows.
    pub fn cells(&self) -> impl Iterator<Item = Pos> + use<> {
        positions(self.width, self.height)
    }

    /// The map in Gridway's text format.
    pub fn text(&self) -> String {
        self.prices
            .chunks(self.width as usize)
            .flat_map(|row| row.iter().map(|&price| symbol(price)).chain(['\n']))
            .collect()
    }

    /// Mirrored copies side by side. Corridors through each seam join copies that have a wall all
    /// round, since separate copies would be no harder than one.
    pub fn tiled(&self, across: i32, down: i32) -> Board {
        let mirror = |at: i32, side: i32| match at / side % 2 {
            0 => at % side,
            _ => side - 1 - at % side,
        };
        let name = format!("{} {across} by {down}", self.name);
        let mut tiled = Board::from_fn(name, self.width * across, self.height * down, |at| {
            self.price(Pos::new(mirror(at.x, self.width), mirror(at.y, self.height)))
        });
        const SPACING: usize = 64;
        for x in (1..across).map(|copy| copy * self.width) {
            for y in (SPACING as i32 / 2..tiled.height).step_by(SPACING) {
                tiled.dig((x..x + self.width).map(|x| Pos::new(x, y)));
                tiled.dig((x - self.width..x).rev().map(|x| Pos::new(x, y)));
            }
        }
        for y in (1..down).map(|copy| copy * self.height) {
            for x in (SPACING as i32 / 2..tiled.width).step_by(SPACING) {
                tiled.dig((y..y + self.height).map(|y| Pos::new(x, y)));
                tiled.dig((y - self.height..y).rev().map(|y| Pos::new(x, y)));
            }
        }
        tiled
    }

    /// Opens walls along a line until it meets open ground.
    fn dig(&mut self, line: impl Iterator<Item = Pos>) {
        for at in line {
            if self.price(at) != WALL {
                return;
            }
            self.set(at, 1);
        }
    }
}

fn positions(width: i32, height: i32) -> impl Iterator<Item = Pos> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
}

fn name_of(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
