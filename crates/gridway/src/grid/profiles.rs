//! Adding, changing and naming a grid's profiles. A refusal changes nothing.

use super::{Grid, Mover, Stamp};
use crate::profile::builder::{Profile, ProfileId};
use crate::types::error::Result;

impl Grid {
    /// Adds a kind of unit: the default profile as it is now, with `profile` laid over it.
    pub fn add_profile(&mut self, profile: Profile) -> Result<ProfileId> {
        let mover = self.laid_over(ProfileId::DEFAULT, profile)?;
        self.restamp();
        self.movers.push(mover);
        Ok(ProfileId::from_index(self.movers.len() as u32 - 1))
    }

    /// Starts a profile again from the default one, with `profile` laid over it. This walks the
    /// whole map, and undoes that profile's [`Grid::prepare`].
    pub fn replace_profile(&mut self, id: ProfileId, profile: Profile) -> Result<()> {
        self.mover(id)?;
        let mover = self.laid_over(ProfileId::DEFAULT, profile)?;
        self.restamp();
        self.movers[id.index() as usize] = mover;
        Ok(())
    }

    /// Changes only what `changes` names in a profile, the default one too. This walks the whole
    /// map, and undoes that profile's [`Grid::prepare`].
    ///
    /// ```
    /// use gridway::{Grid, Profile, ProfileId};
    /// let mut grid = Grid::from_text(".~.")?;
    /// grid.update_profile(ProfileId::DEFAULT, Profile::new().wall('~'))?;
    /// assert!(!grid.path((0, 0), (2, 0))?.is_found());
    /// grid.update_profile(ProfileId::DEFAULT, Profile::new().cost('~', 2))?; // the river freezes
    /// assert!(grid.path((0, 0), (2, 0))?.is_found());
    /// # Ok::<(), gridway::Error>(())
    /// ```
    pub fn update_profile(&mut self, id: ProfileId, changes: Profile) -> Result<()> {
        let mover = self.laid_over(id, changes)?;
        self.restamp();
        self.movers[id.index() as usize] = mover;
        Ok(())
    }

    /// Gives a profile a name, which a saved grid keeps. No other profile has that name afterwards.
    pub fn name_profile(&mut self, id: ProfileId, name: impl Into<String>) -> Result<()> {
        self.mover(id)?;
        self.names.insert(name.into(), id);
        Ok(())
    }

    /// The profile that has this name.
    pub fn profile_named(&self, name: &str) -> Option<ProfileId> {
        self.names.get(name).copied()
    }

    /// Every name that a profile has, in order.
    pub fn profile_names(&self) -> impl ExactSizeIterator<Item = (&str, ProfileId)> {
        self.names.iter().map(|(name, &id)| (name.as_str(), id))
    }

    /// Notes an edit that leaves the steps of the present profiles as they are.
    fn restamp(&mut self) {
        let before = std::mem::replace(&mut self.stamp, Stamp::fresh());
        self.movers.iter_mut().for_each(|mover| mover.journal.record(before, &[]));
    }

    fn laid_over(&self, base: ProfileId, profile: Profile) -> Result<Mover> {
        Mover::new(&self.cells, self.mover(base)?.view.profile.clone().merge(profile))
    }
}
