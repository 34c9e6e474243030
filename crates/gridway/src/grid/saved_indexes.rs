//! What `prepare` built, as sections of a save.

use super::Grid;
use crate::profile::builder::ProfileId;
use crate::save::envelope::{Name, Reader, Writer, corrupt};
use crate::types::error::Result;

/// The number of a profile that was prepared.
const PREPARED: Name = *b"prep";

impl Grid {
    pub(super) fn write_indexes(&self, file: &mut Writer) -> Result<()> {
        let prepared =
            (0u32..).zip(&self.movers).filter(|(_, mover)| mover.indexes.prepared.is_some());
        prepared.into_iter().try_for_each(|(profile, _)| file.section(PREPARED, &profile))
    }

    pub(super) fn read_indexes(&mut self, file: &Reader) -> Result<()> {
        for profile in file.each(PREPARED) {
            let profile = ProfileId::from_index(profile?);
            if self.mover(profile).map_err(corrupt)?.indexes.prepared.is_none() {
                self.prepare(profile)?;
            }
        }
        Ok(())
    }
}
