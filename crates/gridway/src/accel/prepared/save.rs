//! An index as bytes, in `borsh`'s encoding, and back.
//!
//! The bytes hold a version, the tables, and how the board that was prepared differs from the board
//! now. The record of edits follows from those two boards. Nothing that is read is trusted: every
//! index into a list is checked here, so that damaged tables can cause a wrong path and no worse.

use std::io;
use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};

use super::edits::Edits;
use super::hubs::Hubs;
use super::landmarks::Landmarks;
use super::{Built, Index, Tables};
use crate::cells::shape::Cell;
use crate::memory;
use crate::profile::board::{Board, Passage, Word};
use crate::profile::stairs::Stairs;
use crate::profile::tolls::TollRow;
use crate::save::envelope::corrupt;
use crate::sorting::SortSmall;
use crate::types::error::Result;

/// Raised whenever the tables change their layout or their meaning.
const VERSION: u32 = 1;

/// What follows the version.
const NO_TABLES: u8 = 0;
const HUBS: u8 = 1;
const LANDMARKS: u8 = 2;

/// Appends a value's bytes.
pub(super) fn put(bytes: &mut Vec<u8>, value: &(impl BorshSerialize + ?Sized)) {
    value.serialize(bytes).expect("a vector takes any bytes, and no list is longer than 2^32");
}

/// Takes a value from the front of some bytes. A list takes memory only as its items are read.
pub(super) fn take<T: BorshDeserialize>(bytes: &mut &[u8]) -> io::Result<T> {
    T::deserialize(bytes)
}

/// Fails unless something that must hold of `what` does.
pub(super) fn ensure(holds: bool, what: &'static str) -> io::Result<()> {
    if holds { Ok(()) } else { Err(io::Error::other(what)) }
}

impl Index {
    /// `board` is the one that the index has followed.
    pub fn to_bytes(&self, board: &Board) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.bytes());
        put(&mut bytes, &VERSION);
        let Some(built) = &self.built else {
            put(&mut bytes, &(NO_TABLES, self.changes as u32));
            return bytes;
        };
        match &built.tables {
            Tables::Hubs(hubs) => {
                put(&mut bytes, &HUBS);
                hubs.write(&mut bytes);
            }
            Tables::Landmarks(landmarks) => {
                put(&mut bytes, &LANDMARKS);
                landmarks.write(&mut bytes);
            }
        }
        put(&mut bytes, &built.least_price);
        write_differences(&mut bytes, &built.board, board);
        bytes
    }

    /// The index of a board; none if its version is not this release's, so that it must be rebuilt.
    pub fn from_bytes(mut bytes: &[u8], board: &Board) -> Result<Option<Self>> {
        let needed = bytes.len().saturating_mul(3) + 3 * size_of_val(&board.words[..]);
        memory::reserve(needed, "a saved grid's index")?;
        Self::read(&mut bytes, board).map_err(|why| corrupt(format_args!("its index: {why}")))
    }

    fn read(bytes: &mut &[u8], board: &Board) -> io::Result<Option<Self>> {
        if take::<u32>(bytes)? != VERSION {
            return Ok(None);
        }
        let tables = match take(bytes)? {
            NO_TABLES => {
                let changes = (take::<u32>(bytes)? as usize).min(board.words.len());
                return Ok(Some(Self { built: None, changes }));
            }
            HUBS => Tables::Hubs(Hubs::read(bytes, board)?),
            LANDMARKS => Tables::Landmarks(Landmarks::read(bytes, board)?),
            _ => return Err(io::Error::other("its kind is unknown")),
        };
        let least_price: u64 = take(bytes)?;
        ensure(least_price < Word::FREE.into(), "its least price is too great")?;
        let prepared = Arc::new(read_differences(bytes, board)?);
        ensure(bytes.is_empty(), "bytes follow its end")?;
        let built =
            Built { tables, board: prepared, least_price, edits: Edits::new(board.words.len()) };
        let mut index = Self { built: Some(built), changes: 0 };
        index.catch_up(board);
        Ok(Some(index))
    }
}

/// A link's two ends and its cost.
type SavedLink = (Cell, Cell, u64);

/// The prices and exits, the tolls, the stairs and the links of `prepared`, where they differ.
fn write_differences(bytes: &mut Vec<u8>, prepared: &Board, now: &Board) {
    let (mut words, mut tolls, mut stairs) = (Vec::new(), Vec::new(), Vec::new());
    for (cell, (old, new)) in (0..).zip(prepared.words.iter().zip(&now.words)) {
        if (old.price(), old.exits()) != (new.price(), new.exits()) {
            words.push((cell, old.price() as u32, old.exits()));
        }
        let (old, new) = (prepared.tolls.of(cell), now.tolls.of(cell));
        if !(prepared.tolls.is_empty() && now.tolls.is_empty()) && old != new {
            tolls.push((cell, *old));
        }
        if (prepared.stairs.at(cell) ^ now.stairs.at(cell)) & Stairs::UP != 0 {
            stairs.push(cell);
        }
    }
    let links = (prepared.links != now.links).then(|| {
        prepared
            .links
            .iter()
            .map(|link| (link.near, link.far, link.cost))
            .collect::<Vec<SavedLink>>()
    });
    put(bytes, &(words, tolls, stairs, links));
}

/// The board that was prepared, as far as its steps go. No search runs on it.
fn read_differences(bytes: &mut &[u8], now: &Board) -> io::Result<Board> {
    let (mut board, shape, count) = (now.clone(), &now.shape, now.words.len());
    let on_map = |cell: Cell| ensure((cell as usize) < count, "an edit is off the map");
    for (cell, price, exits) in take::<Vec<(Cell, u32, u8)>>(bytes)? {
        on_map(cell)?;
        let is_real = |dir: usize| dir < now.dirs && shape.neighbor(cell, dir).is_some();
        let sound = (0..8).all(|dir| exits >> dir & 1 == 0 || is_real(dir));
        ensure(sound && price <= Word::FREE, "an edit has steps that no cell could")?;
        board.words[cell as usize] = now.words[cell as usize].with(price, exits);
    }
    for (cell, row) in take::<Vec<(Cell, TollRow)>>(bytes)? {
        on_map(cell)?;
        board.tolls.replace(cell, &row, count);
    }
    for lower in take::<Vec<Cell>>(bytes)? {
        on_map(lower.saturating_add(shape.floor_len() as Cell))?;
        board.toggle_stairs(lower);
    }
    if let Some(links) = take::<Option<Vec<SavedLink>>>(bytes)? {
        (board.links, board.links_back) = (Vec::new(), Vec::new());
        for (near, far, cost) in links {
            for end in [near, far] {
                on_map(end)?;
                board.words[end as usize].0 |= Word::IRREGULAR;
            }
            board.links.push(Passage { near, far, cost });
            board.links_back.push(Passage { near: far, far: near, cost });
        }
        board.links.sort_small();
        board.links_back.sort_small();
    }
    Ok(board)
}
