//! The marks that an answer leaves on cells, and how each one looks.

use super::colour::Colour;

/// Where several fall on one cell, the later one in this list shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Unseen,
    Seen,
    Opened,
    Closed,
    Threat,
    Range,
    AttackFrom,
    /// Under a large unit on its way.
    Covered,
    Extra,
    StairsBoth,
    StairsDown,
    StairsUp,
    Link,
    Path,
    Waypoint,
    /// Where a path leaves for a lower floor, and for a higher one.
    Descent,
    Ascent,
    Blocked,
    Ally,
    Enemy,
    Stop,
    Goal,
    Start,
    Viewer,
}

pub struct Look {
    pub label: &'static str,
    /// A terminal uses the first of these that the map itself does not. With none, the cell keeps
    /// its own.
    pub glyphs: &'static str,
    pub colour: Colour,
}

impl Mark {
    pub fn look(self) -> Look {
        let (label, glyphs, colour) = match self {
            Mark::Unseen => ("not seen", "░▒", 0x2a3040),
            Mark::Seen => ("seen", "", 0xffe680),
            Mark::Opened => ("opened", "?¿", 0x2fb380),
            Mark::Closed => ("closed", ":;¦", 0x5b9bf0),
            Mark::Threat => ("threat", "!¡", 0xf0605d),
            Mark::Range => ("range", "+±", 0x4c94f5),
            Mark::AttackFrom => ("attack from here", "&§", 0xffc21a),
            Mark::Covered => ("covered by the unit", "+±", 0xf5a08c),
            Mark::Extra => ("extra price", "$¤", 0xa66300),
            Mark::StairsBoth => ("stairs up and down", "◆◇", 0x5f6b7a),
            Mark::StairsDown => ("stairs down", "▼▽", 0x5f6b7a),
            Mark::StairsUp => ("stairs up", "▲△", 0x5f6b7a),
            Mark::Link => ("link", "@¶", 0x8e44c9),
            Mark::Path => ("path", "*•·", 0xe0301e),
            Mark::Waypoint => ("waypoint", "o°", 0x0b62d6),
            Mark::Descent => ("path goes down", "↓v", 0xe0301e),
            Mark::Ascent => ("path goes up", "↑^", 0xe0301e),
            Mark::Blocked => ("blocked", "X×", 0x57606a),
            Mark::Ally => ("ally", "Aa^", 0x0a7ea4),
            Mark::Enemy => ("enemy", "Ee€", 0x8b1030),
            Mark::Stop => ("end of a turn", "o°", 0xd96b00),
            Mark::Goal => ("goal", "G»", 0xc2185b),
            Mark::Start => ("start", "S«", 0x14863c),
            Mark::Viewer => ("viewer", "V«", 0x14863c),
        };
        Look { label, glyphs, colour: Colour::hex(colour) }
    }

    /// A tint colours its whole cell. Any other mark stands on it.
    pub fn is_tint(self) -> bool {
        self <= Mark::Covered
    }

    /// Whether it is there whatever the question.
    pub fn is_of_the_map(self) -> bool {
        self.is_stairs() || self == Mark::Link
    }

    pub fn is_stairs(self) -> bool {
        (Mark::StairsBoth..=Mark::StairsUp).contains(&self)
    }

    /// The colour of ground under this tint. Some of the terrain's own shows through.
    pub fn over(self, ground: Colour) -> Colour {
        ground.mix(self.look().colour, if self == Mark::Seen { 0.3 } else { 0.55 })
    }
}

impl Look {
    pub fn glyph(&self, is_taken: impl Fn(char) -> bool) -> char {
        let free = self.glyphs.chars().find(|&glyph| !is_taken(glyph));
        free.or(self.glyphs.chars().next()).unwrap_or('?')
    }
}
