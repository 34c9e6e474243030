//! Prepared indexes through their bytes: whole ones give the same cells, and damaged ones no panic.

use super::prepared::Town;
use crate::{PathQuery, ProfileId};

/// Prepared towns with a few edits since. Every tenth is rough.
fn towns(count: u64) -> impl Iterator<Item = Town> {
    (0..count).map(|seed| {
        let mut town = Town::new(seed, seed % 10 == 9);
        town.grid.prepare(ProfileId::DEFAULT).unwrap();
        (0..seed % 5).for_each(|_| town.edit());
        town
    })
}

#[test]
fn a_copy_gives_the_same_cells_and_follows_the_same_edits() {
    for mut town in towns(60) {
        let (mut copy, mut saved) = (town.grid.clone(), Vec::new());
        copy.reload_index(|bytes| saved.clone_from(bytes)).unwrap();
        copy.reload_index(|bytes| assert!(*bytes == saved, "the copy saves other bytes")).unwrap();
        for _ in 0..3 {
            let queries: Vec<PathQuery> = (0..10).map(|_| town.query()).collect();
            assert_eq!(copy.paths(&queries), town.grid.paths(&queries));
            let mut twin = Town { grid: copy, rng: town.rng.clone() };
            twin.edit();
            town.edit();
            copy = twin.grid;
        }
    }
}

#[test]
fn an_index_of_another_version_is_left_out() {
    let mut grid = towns(1).next().unwrap().grid;
    grid.reload_index(|bytes| bytes[0] += 1).unwrap();
    assert!(grid.worth_preparing(ProfileId::DEFAULT).unwrap());
}

#[test]
fn damaged_bytes_are_refused_or_harmless() {
    let (mut refused, mut taken) = (0, 0);
    for mut town in towns(30) {
        let mut cut = town.grid.clone();
        let error = cut.reload_index(|bytes| bytes.truncate(town.rng.usize(..bytes.len())));
        assert!(error.unwrap_err().to_string().contains("corrupt"));
        for _ in 0..20 {
            let (mut grid, rng) = (town.grid.clone(), &mut town.rng);
            let loaded = grid.reload_index(|bytes| {
                // The head and the tail hold the numbers that everything else depends on.
                let (len, few) = (bytes.len(), bytes.len().min(64));
                let (span, count) =
                    [(0..few, 1), (len - few..len, 1), (0..len, 3), (len / 2..len, len / 20)]
                        [rng.usize(..4)]
                    .clone();
                (0..count).for_each(|_| bytes[rng.usize(span.clone())] ^= 1 << rng.u8(..8));
            });
            if loaded.is_err() {
                refused += 1;
                continue;
            }
            taken += 1;
            let mut damaged = Town { grid, rng: town.rng.fork() };
            for _ in 0..3 {
                let queries: Vec<PathQuery> =
                    (0..4).map(|_| damaged.query().smooth(true)).collect();
                damaged
                    .grid
                    .paths(&queries)
                    .into_iter()
                    .for_each(|path| drop(path.unwrap().steps()));
                damaged.edit();
            }
        }
    }
    assert!(refused > 50 && taken > 50, "{refused} were refused and {taken} taken");
}
