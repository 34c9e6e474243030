//! A whole grid to bytes and back.

use super::{Grid, Mover, Stamp};
use crate::memory;
use crate::profile::builder::ProfileId;
use crate::save::cells::{self, ELEVATIONS, FENCES, LINKS, SHAPE, SURCHARGES, TERRAIN};
use crate::save::envelope::{self, Name, Reader, Writer, corrupt};
use crate::save::profile::{self, PROFILE};
use crate::types::error::{Error, ErrorKind, Result};

/// Each name with its profile's number.
const NAMES: Name = *b"NAME";

impl Grid {
    /// The grid as bytes, whole: cells, floors, profiles, fences, links, and what [`Grid::prepare`]
    /// built. They are the same on every platform, and every later release reads them.
    ///
    /// ```
    /// use gridway::Grid;
    /// let grid = Grid::from_text(".#.\n...")?;
    /// let copy = Grid::from_bytes(&grid.to_bytes()?)?;
    /// assert_eq!(copy.path((0, 0), (2, 0))?, grid.path((0, 0), (2, 0))?);
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut file = self.write_map()?;
        self.write_indexes(&mut file)?;
        self.write_tangents(&mut file)?;
        Ok(file.finish())
    }

    /// [`Grid::to_bytes`] without what [`Grid::prepare`] built, which is most of the size. The copy
    /// gives the same costs, and may give another of several cheapest paths.
    pub fn to_bytes_unprepared(&self) -> Result<Vec<u8>> {
        Ok(self.write_map()?.finish())
    }

    /// The grid that [`Grid::to_bytes`] saved. It gives the same cells as the original, now and after
    /// the same edits. Bytes that are cut short, corrupt or from a newer release get an error.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let known = [SHAPE, TERRAIN, ELEVATIONS, SURCHARGES, FENCES, LINKS, PROFILE, NAMES];
        let file = Reader::new(bytes, &known, "grid")?;
        let cells = cells::read(&file)?;
        let each =
            cells.shape.len().saturating_mul(Mover::KEPT_PER_CELL).saturating_add(Mover::KEPT);
        memory::reserve(each.saturating_mul(file.count(PROFILE)), "the save's profiles")?;
        let blame = |error: Error| {
            if error.kind() == ErrorKind::OutOfMemory { error } else { corrupt(error) }
        };
        let mover = |rules: Result<_>| Mover::new(&cells, profile::load(rules?)?).map_err(blame);
        let movers = file.each(PROFILE).map(mover).collect::<Result<Vec<_>>>()?;
        if movers.is_empty() {
            return Err(corrupt("it has no profile"));
        }
        let mut grid = Self { cells, movers, names: Default::default(), stamp: Stamp::fresh() };
        for (name, index) in file.optional::<Vec<(String, u32)>>(NAMES)?.unwrap_or_default() {
            grid.name_profile(ProfileId::from_index(index), name).map_err(corrupt)?;
        }
        grid.read_indexes(&file)?;
        grid.read_tangents(&file)?;
        Ok(grid)
    }

    /// Whether bytes begin as a save does, whatever follows.
    pub fn is_saved(bytes: &[u8]) -> bool {
        envelope::is_saved(bytes)
    }

    fn write_map(&self) -> Result<Writer> {
        let mut file = Writer::new();
        cells::write(&self.cells, &mut file)?;
        for mover in &self.movers {
            file.section(PROFILE, &profile::save(&mover.view.profile))?;
        }
        if !self.names.is_empty() {
            file.section(
                NAMES,
                &Vec::from_iter(self.profile_names().map(|(name, id)| (name, id.index()))),
            )?;
        }
        Ok(file)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Grid {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.to_bytes().map_err(serde::ser::Error::custom)?)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Grid {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_bytes(&serde_bytes::ByteBuf::deserialize(deserializer)?)
            .map_err(serde::de::Error::custom)
    }
}
