//! The index for any-angle questions, as a question finds it and as a save marks it.

use super::Grid;
use crate::any_angle::Graph;
use crate::profile::builder::ProfileId;

impl Grid {
    /// A profile's prepared graph of corners, while it holds.
    pub(crate) fn tangent_graph(&self, profile: ProfileId) -> Option<&Graph> {
        self.mover(profile).ok()?.tangents.as_ref()?.graph()
    }
}

#[cfg(feature = "save")]
mod saving {
    use crate::any_angle::{Snapshot, Tangents};
    use crate::grid::Grid;
    use crate::save::envelope::{Name, Reader, Writer};
    use crate::types::error::Result;

    /// The numbers of the profiles whose graphs hold. The cells say all that there is to those graphs.
    const TANGENTS: Name = *b"tang";

    impl Grid {
        pub(in crate::grid) fn write_tangents(&self, file: &mut Writer) -> Result<()> {
            let holding = (0u32..)
                .zip(&self.movers)
                .filter(|(_, mover)| mover.tangents.as_ref().is_some_and(Tangents::holds));
            let profiles = Vec::from_iter(holding.map(|(profile, _)| profile));
            if profiles.is_empty() { Ok(()) } else { file.section(TANGENTS, &profiles) }
        }

        pub(in crate::grid) fn read_tangents(&mut self, file: &Reader) -> Result<()> {
            let profiles: Vec<u32> = file.optional(TANGENTS)?.unwrap_or_default();
            for (profile, mover) in (0..).zip(&mut self.movers) {
                let snapshot =
                    profiles.contains(&profile).then(|| Snapshot::new(&self.cells, &mover.view));
                mover.tangents = snapshot.flatten().map(Tangents::unbuilt);
            }
            Ok(())
        }
    }
}
