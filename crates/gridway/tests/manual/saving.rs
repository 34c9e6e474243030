//! Saves of every format version, and bytes that are not saves.

use gridway::{
    Corners, ErrorKind, Fence, Goal, Grid, Link, Moves, Profile, ProfileId, Transition, Wrap,
};

const HEADER: usize = 28;

/// A grid that has one of everything that format version 1 holds.
fn furnished() -> Grid {
    let walker = Profile::new()
        .moves(Moves::Eight)
        .cost('<', 2)
        .free('>')
        .other_cost(1.5)
        .stairs(['<'])
        .climb(2)
        .drop(5)
        .uphill(0.5);
    let builder = Grid::builder()
        .origin((-3, 5))
        .floors(2)
        .wrap(Wrap::X)
        .elevation((0..48).map(|cell| cell % 3));
    let mut grid = builder
        .profile(walker)
        .from_text("..#..<\n.>#.3.\n..~...\n......\n\n.....<\n.####.\n.#....\n......")
        .unwrap();
    let ship = Profile::new()
        .alternating()
        .corners(Corners::Cut)
        .slip(true)
        .size_xy(2, 1)
        .ignore(["ladder"])
        .opaque(['~']);
    let transitions =
        [Transition::new('~', '~', 0.25), Transition::wall("*", 3), Transition::free('>', '.')];
    let ship = grid
        .add_profile(
            ship.transitions(transitions).downhill(0.1).eye(1.5).rotation(1).max_rotation(2),
        )
        .unwrap();
    grid.name_profile(ship, "ship").unwrap();
    grid.add_profile(Profile::new().diagonal(1.25).other_wall()).unwrap();
    grid.add_fence(Fence::new((-3, 5), (-2, 5)).kind("river").cost(2)).unwrap();
    grid.add_fence(Fence::new((0, 8), (1, 8)).clear(true)).unwrap();
    grid.add_link(Link::new((-3, 8), (-1, 7, 1), 0).kind("ladder")).unwrap();
    grid.set_price((1, 7), 2.5).unwrap();
    grid.set_price((2, 7), 0).unwrap();
    grid.set_surcharge((0, 5), 0.75).unwrap();
    grid
}

/// The cost from every cell to one, for each profile.
fn costs(grid: &Grid) -> Vec<Vec<Option<gridway::Cost>>> {
    let field = |index| {
        let query = gridway::FieldQuery::new(Goal::new(grid.origin()))
            .profile(ProfileId::from_index(index));
        Some(gridway::Searcher::new().field(grid, query).ok()?.costs().collect())
    };
    (0..3).filter_map(field).collect()
}

/// The bytes with their length and checksum made right.
fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let (header, body) = bytes.split_at_mut(HEADER);
    header[16..24].copy_from_slice(&(body.len() as u64).to_le_bytes());
    header[24..].copy_from_slice(&crc32fast::hash(body).to_le_bytes());
    bytes
}

#[test]
fn files_of_version_1_open_whole() {
    let original = furnished();
    let files: [&[u8]; 2] =
        [include_bytes!("saves/v1.gridway"), include_bytes!("saves/v1-prepared.gridway")];
    for (file, prepared) in files.into_iter().zip([false, true]) {
        let copy = Grid::from_bytes(file).unwrap();
        assert_eq!(copy.to_bytes_unprepared().unwrap(), original.to_bytes().unwrap());
        assert_eq!(
            (costs(&copy), copy.fences(), copy.links()),
            (costs(&original), original.fences(), original.links())
        );
        assert_eq!(copy.profile_named("ship"), Some(ProfileId::from_index(1)));
        let (from, to) = ((-3, 5, 0), (0, 7, 1));
        assert_eq!(copy.path(from, to).unwrap().cost(), original.path(from, to).unwrap().cost());
        assert_eq!(copy.to_bytes().unwrap().len() > files[0].len(), prepared);
    }
}

#[test]
fn a_damaged_or_newer_file_says_which_it_is() {
    let bytes = furnished().to_bytes().unwrap();
    let message = |bytes: &[u8]| Grid::from_bytes(bytes).unwrap_err().to_string();
    let changed = |at: usize, byte| [&bytes[..at], &[byte], &bytes[at + 1..]].concat();
    let with_section = |name: &[u8]| sealed([&bytes, name, &[0; 8]].concat());
    assert!((1..bytes.len()).all(|length| message(&bytes[..length]).contains("cut short")));
    assert_eq!(message(b"....\n...."), "this is not a saved grid");
    assert!(message(&[&bytes[..8], &bytes[9..]].concat()).contains("copied as text"));
    assert!(message(&changed(12, 2)).contains("version 2, from a newer Gridway"));
    assert!(message(&changed(99, !bytes[99])).contains("checksum"));
    assert!(message(&with_section(b"WIND")).contains("newer Gridway, for its section WIND"));
    assert_eq!(costs(&Grid::from_bytes(&with_section(b"note")).unwrap()), costs(&furnished()));
}

#[test]
fn no_change_behind_the_checksum_causes_a_panic() {
    let (bytes, mut random, mut loaded) =
        (furnished().to_bytes().unwrap(), fastrand::Rng::with_seed(1), 0);
    for at in HEADER..bytes.len() {
        for byte in [0, 255, random.u8(..)] {
            match Grid::from_bytes(&sealed([&bytes[..at], &[byte], &bytes[at + 1..]].concat())) {
                Ok(grid) => loaded += costs(&grid).len(),
                Err(error) => assert_eq!(error.kind(), ErrorKind::BadMap, "{error}"),
            }
        }
    }
    assert!(loaded > 100, "only {loaded} fields were asked");
}

#[cfg(feature = "serde")]
#[test]
fn serde_carries_a_grid() {
    use serde::Deserialize;
    use serde::de::value::{BytesDeserializer, Error};
    let bytes = furnished().to_bytes().unwrap();
    let copy = Grid::deserialize(BytesDeserializer::<Error>::new(&bytes)).unwrap();
    assert_eq!(costs(&copy), costs(&furnished()));
}
