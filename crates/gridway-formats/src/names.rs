//! Guesses what a map's author meant by a name. A guess gives a warning, and never a wall.

const SOLID: [&str; 6] = ["wall", "solid", "block", "colli", "obstacle", "barrier"];
const PASSABLE: [&str; 3] = ["passable", "walkable", "traversable"];
const GROUND: [&str; 7] = ["floor", "ground", "path", "road", "grass", "open", "empty"];
const NEGATIONS: [&str; 5] = ["im", "un", "non", "not", "no"];

/// Whether two names differ in letter case at most.
pub(crate) fn same_name(a: &str, b: &str) -> bool {
    a.chars().flat_map(char::to_lowercase).eq(b.chars().flat_map(char::to_lowercase))
}

/// Whether a name says that something blocks ("solid", "unwalkable"), or that it does not
/// ("walkable", "no_collision"). `None` if it says neither.
pub(crate) fn says_solid(name: &str) -> Option<bool> {
    let name = name.chars().take(120).collect::<String>().to_lowercase();
    // "Swallow" and "wallpaper" hold a wall by accident.
    let name = name.replace("wallow", "").replace("wallpaper", "");
    let is_affirmed = |word: &&str| {
        let before = name[..name.find(word)?].trim_end_matches(['_', '-', ' ']);
        let last_word = before.rsplit(['_', '-', ' ', '.']).next().unwrap_or("");
        Some(!NEGATIONS.contains(&last_word.strip_prefix("is").unwrap_or(last_word)))
    };
    let solid = SOLID.iter().find_map(is_affirmed);
    solid.or_else(|| PASSABLE.iter().find_map(is_affirmed).map(|passable| !passable))
}

pub(crate) fn sounds_solid(name: &str) -> bool {
    says_solid(name) == Some(true)
}

/// Whether a name is one for ground that is walked on.
pub(crate) fn sounds_open(name: &str) -> bool {
    let lower = name.to_lowercase();
    says_solid(name).map_or_else(|| GROUND.iter().any(|word| lower.contains(word)), |solid| !solid)
}
