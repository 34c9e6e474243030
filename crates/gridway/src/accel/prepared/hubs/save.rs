//! Hub labels as bytes, and back with every index checked.

use std::io::{self, Read, Write};

use borsh::{BorshDeserialize, BorshSerialize};

use super::access::{AccessNodes, line_count, vertex_of};
use super::labels::{Entry, Header, Labels, Waypoint};
use super::plain::Plain;
use super::{Hubs, legs_fit};
use crate::accel::prepared::legs::Legs;
use crate::accel::prepared::save::{ensure, put, take};
use crate::profile::board::{Board, Word};
use crate::types::choices::Layout;

/// Encodes a struct as its fields in turn.
macro_rules! by_fields {
    ($($name:ident { $($field:tt),* })*) => {$(
        impl BorshSerialize for $name {
            #[inline]
            fn serialize<W: Write>(&self, writer: &mut W) -> io::Result<()> {
                $(self.$field.serialize(writer)?;)*
                Ok(())
            }
        }

        impl BorshDeserialize for $name {
            #[inline]
            fn deserialize_reader<R: Read>(reader: &mut R) -> io::Result<Self> {
                Ok(Self { $($field: BorshDeserialize::deserialize_reader(reader)?),* })
            }
        }
    )*};
}

by_fields! {
    Entry { 0 }
    Waypoint { cell, next }
    Header { cell, bounds }
    Labels { directed, headers, entries, ways, waypoints }
    AccessNodes { lines, starts, entries }
}

impl Hubs {
    pub fn write(&self, bytes: &mut Vec<u8>) {
        put(bytes, &[self.plain.price, self.least_price, self.unit]);
        put(bytes, &self.plain.exits);
        put(bytes, &self.access);
        put(bytes, &self.labels);
    }

    pub fn read(bytes: &mut &[u8], board: &Board) -> io::Result<Self> {
        let [price, least_price, unit]: [u64; 3] = take(bytes)?;
        let (exits, access, labels): (Vec<u8>, AccessNodes, Labels) = take(bytes)?;
        let (shape, cells) = (&board.shape, board.words.len());
        let sizes = (exits.len(), access.starts.len(), access.lines.len());
        ensure(
            shape.layout == Layout::Square && sizes == (cells, cells, line_count(shape)),
            "it is for another shape of map",
        )?;
        let priced = price > 0 && price.max(least_price) < Word::FREE.into();
        ensure(priced && unit > 0 && legs_fit(board, price, unit), "its prices are out of range")?;
        let last = access.entries.iter().copied().max().map_or(0, vertex_of);
        ensure((last as usize) < labels.headers.len(), "an access node is no vertex")?;
        ensure(access.entries.chunks(1 << 17).all(|some| some.contains(&0)), "a list has no end")?;
        check_labels(&labels, cells)?;
        let (legs, least) = (Legs::new(board, price, unit), Legs::new(board, least_price, unit));
        let plain = Plain::from_exits(board, price, exits);
        Ok(Self { plain, access, labels, unit, legs, least_price, least })
    }
}

fn check_labels(labels: &Labels, cells: usize) -> io::Result<()> {
    let Labels { headers, entries, ways, waypoints, .. } = labels;
    let fits = |&Header { cell, bounds: [first, middle, end] }: &Header| {
        (cell as usize) < cells
            && first <= middle
            && middle <= end
            && end as usize <= entries.len()
            && (end - first) as usize <= 2 * headers.len()
    };
    ensure(headers.iter().all(fits) && ways.len() == entries.len(), "a label is out of range")?;
    let furthest = ways.iter().copied().max().unwrap_or(0) as usize / 2;
    // Each leads to an earlier one, so no way goes round in a circle.
    let leads_back = |(index, waypoint): (usize, &Waypoint)| {
        (waypoint.cell as usize) < cells && waypoint.next as usize / 2 < index.max(1)
    };
    let sound = furthest < waypoints.len() && waypoints.iter().enumerate().all(leads_back);
    ensure(sound, "a waypoint is out of range")
}
