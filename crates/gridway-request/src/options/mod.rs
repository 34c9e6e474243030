//! Every option, declared once with its kind, its help and the builders that it sets.

mod grid;
mod profile;
mod question;

use crate::key::Key;
pub(crate) use profile::WALL;

/// Every option, in the order in which help lists them.
pub fn all() -> impl Iterator<Item = &'static Key> + Clone {
    const READS_FILES: bool = cfg!(any(not(target_family = "wasm"), feature = "files"));
    static LISTS: [&[Key]; 4] = [
        question::QUESTION,
        grid::GRID,
        profile::PROFILE,
        if READS_FILES { grid::FILE } else { &[] },
    ];
    LISTS.iter().copied().flatten()
}
