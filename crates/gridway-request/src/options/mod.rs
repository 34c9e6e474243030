//! Every option, declared once with its kind, its help and the builders that it sets.

mod grid;
mod profile;
mod question;

use crate::key::Key;
pub(crate) use profile::WALL;

/// Every option, in the order in which help lists them.
pub fn all() -> impl Iterator<Item = &'static Key> + Clone {
    static LISTS: [&[Key]; 3] = [question::QUESTION, grid::GRID, profile::PROFILE];
    LISTS.iter().copied().flatten()
}
