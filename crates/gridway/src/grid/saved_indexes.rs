//! What `prepare` built, as sections of a save.

use super::Grid;
use crate::accel::prepared::Index;
use crate::memory;
use crate::profile::builder::ProfileId;
use crate::save::envelope::{Name, Reader, Writer, corrupt};
use crate::types::error::Result;

/// The number of a profile that was prepared.
const PREPARED: Name = *b"prep";
/// That number again, and the bytes of its index for paths. Without one that this release
/// understands, the profile is prepared afresh.
const INDEX: Name = *b"indx";

impl Grid {
    pub(super) fn write_indexes(&self, file: &mut Writer) -> Result<()> {
        for (profile, mover) in (0u32..).zip(&self.movers) {
            if let Some(index) = &mover.indexes.prepared {
                memory::reserve(index.bytes().saturating_mul(2), "saving")?;
                file.section(PREPARED, &profile)?;
                file.section(INDEX, &(profile, index.to_bytes(&mover.view.board)))?;
            }
        }
        Ok(())
    }

    pub(super) fn read_indexes(&mut self, file: &Reader) -> Result<()> {
        let mut read = vec![false; self.movers.len()];
        for section in file.each(INDEX) {
            let (profile, bytes): (u32, Vec<u8>) = section?;
            let mover = self.mover(ProfileId::from_index(profile)).map_err(corrupt)?;
            if std::mem::replace(&mut read[profile as usize], true) {
                return Err(corrupt(format_args!("profile {profile} has two indexes")));
            }
            let index = Index::from_bytes(&bytes, &mover.view.board)?;
            self.movers[profile as usize].indexes.prepared = index.map(Box::new);
        }
        for profile in file.each(PREPARED) {
            let profile = ProfileId::from_index(profile?);
            if self.mover(profile).map_err(corrupt)?.indexes.prepared.is_none() {
                self.prepare(profile)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
impl Grid {
    /// Replaces the default profile's index by one read from its bytes, after `damage`.
    pub(crate) fn reload_index(&mut self, damage: impl FnOnce(&mut Vec<u8>)) -> Result<()> {
        let super::Mover { view, indexes, .. } = &mut self.movers[0];
        let mut bytes = indexes.prepared.as_ref().expect("it is prepared").to_bytes(&view.board);
        damage(&mut bytes);
        indexes.prepared = Index::from_bytes(&bytes, &view.board)?.map(Box::new);
        Ok(())
    }
}
