//! A grid together with what its file said about it.

use gridway::{Grid, Pos, ProfileId};

use crate::error::{Error, listed, quoted};
use crate::projection::Size;
use crate::{Format, Placement};

/// A map that was read from a file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Map {
    /// The cells, with the file's prices in the default profile.
    pub grid: Grid,
    /// The kind of file.
    pub format: Format,
    /// The rule that told walls from open cells, in words for a person.
    pub wall_rule: String,
    /// What was ignored or assumed and could matter. Show these to the map's author.
    pub warnings: Vec<String>,
    /// A cell's width and height in pixels, where the file gives them.
    pub tile_size: Option<(u32, u32)>,
    /// The file's own coordinates of its top left cell, whatever the grid's are. Only an infinite
    /// Tiled map or a save has any but (0, 0).
    pub origin: (i32, i32),
    /// The `S` of a text map or a save that has exactly one.
    pub start: Option<Pos>,
    /// The `G` of a text map or a save that has exactly one.
    pub goal: Option<Pos>,
    pub(crate) file_name: String,
    /// The line that each row came from, in the formats that have lines.
    pub(crate) lines: Vec<usize>,
    pub(crate) placement: Placement,
    /// What `--origin file` would give, where the caller said nothing of the origin.
    pub(crate) unused_origin: Pos,
}

impl Map {
    pub(crate) fn new(grid: Grid, format: Format, wall_rule: impl Into<String>) -> Self {
        Self {
            placement: Placement::even(&grid, Size::ONE),
            grid,
            format,
            wall_rule: wall_rule.into(),
            warnings: Vec::new(),
            tile_size: None,
            origin: (0, 0),
            start: None,
            goal: None,
            file_name: String::new(),
            lines: Vec::new(),
            unused_origin: Pos::default(),
        }
    }

    /// Fails if the default profile has no price for some terrain, and says where each first is.
    pub fn check_prices(&self) -> Result<(), Error> {
        let mut unpriced = self.grid.unpriced(ProfileId::DEFAULT)?;
        unpriced.sort_by_key(|&(_, at)| at);
        let Some((first, _)) = unpriced.first() else {
            return Ok(());
        };
        let found = listed(unpriced.iter().map(|(terrain, at)| {
            let name = quoted(&terrain.to_string());
            match self.line_of(at).zip(self.placement.locate(*at)) {
                Some((line, place)) => format!("{name} (line {line}, column {})", place.x + 1),
                None => format!("{name} at {at}"),
            }
        }));
        let example = quoted(&format!("{first}=wall,*=1"));
        let mut message = format!(
            "no price for terrain {found}; give each a number or wall, as in --costs {example}"
        );
        let numeric = |name: String| name.parse::<f64>().is_ok_and(f64::is_finite);
        if self.format == Format::Csv && unpriced.iter().all(|(name, _)| numeric(name.to_string()))
        {
            message += ", or read each number as its price with --costs values";
        }
        Err(Error::new(message).at(&self.file_name))
    }

    /// The line of the file, from 1, that holds a cell of a text, Moving AI or CSV map.
    pub fn line_of(&self, cell: impl Into<Pos>) -> Option<usize> {
        self.lines.get(self.placement.locate(cell.into())?.y as usize).copied()
    }

    /// Fails if paths on the grid would not be paths on the map. No map that is read fails this.
    pub fn check_questions(&self) -> Result<(), Error> {
        Ok(())
    }

    /// What to add to the message about a cell that is off the map, if the editor has other names
    /// for the cells than the grid has.
    pub fn origin_note(&self) -> Option<String> {
        let own = self.unused_origin;
        (own != Pos::default()).then(|| {
            format!(
                "the file's origin is {own}, which is (0, 0) here; --origin file names cells as \
                 the editor does"
            )
        })
    }

    /// The cell under a pixel of the map as its editor draws it, or `None` off the map.
    ///
    /// Where the file gives no tile size, a cell is one pixel wide and high.
    ///
    /// ```
    /// # use gridway_formats::{ReadOptions, read};
    /// # let map = read("a.txt", b"...\n...", &ReadOptions::default(), |_| unreachable!())?;
    /// assert_eq!(map.center((2, 1)), (2.5, 1.5));
    /// assert_eq!(map.cell_at((2.9, 1.1)), Some((2, 1).into()));
    /// assert_eq!(map.cell_at((3.0, 1.1)), None);
    /// # Ok::<(), gridway_formats::Error>(())
    /// ```
    pub fn cell_at(&self, pixel: (f64, f64)) -> Option<Pos> {
        self.placement.cell_at(pixel).filter(|&cell| self.grid.contains(cell))
    }

    /// The pixel at the centre of a cell: the way back from [`cell_at`](Self::cell_at).
    pub fn center(&self, cell: impl Into<Pos>) -> (f64, f64) {
        self.placement.center(cell)
    }

    /// What answers [`cell_at`](Self::cell_at) and [`center`](Self::center) without the map.
    pub fn placement(&self) -> Placement {
        self.placement
    }
}
