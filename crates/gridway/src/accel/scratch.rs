//! What an engine is given to work in.

use super::Switches;
use super::fewest_turns::FewestTurns;
use super::jump::Jumper;
use super::panes::Panes;
use super::prepared::Meeting;
use crate::search::scene::Overlay;
use crate::search::spaces::turns::TurnSearch;
use crate::search::spaces::walks::WalkSearch;
use crate::search::trail::Footprint;
use crate::search::turn::Turn;
use crate::search::wave::Wave;

/// Every engine's working memory.
#[derive(Clone, Default)]
pub(crate) struct Scratch {
    pub overlay: Overlay,
    pub wave: Wave,
    pub panes: Panes,
    pub turn: Turn,
    pub turns: TurnSearch,
    pub fewest_turns: FewestTurns,
    pub walks: WalkSearch,
    pub switches: Switches,
    pub prints: Vec<Footprint>,
    pub(super) jumper: Jumper,
    pub(super) meeting: Meeting,
}
