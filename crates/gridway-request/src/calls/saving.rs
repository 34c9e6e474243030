//! A grid or a crowd as bytes, and back.

use gridway::Grid;

use crate::call::Run::{Ask, Make};
use crate::kind::Kind::{Bytes, Flag, Nothing};
use crate::value::Value;

keys! {
    /// What `to_bytes` gave.
    SAVED = data: Bytes;
    /// Leave out what `prepare` built, which is most of the size.
    UNPREPARED = unprepared: Flag;
}

calls! { SAVING;
    /// The whole grid as bytes that are the same on every platform: its cells, profiles, fences,
    /// links and preparations.
    TO_BYTES = Method to_bytes(; UNPREPARED) -> Bytes,
        Ask(|grid, _, request| {
            let unprepared = request.get("unprepared").flag();
            Ok(Value::Bytes(if unprepared { grid.to_bytes_unprepared() } else { grid.to_bytes() }?))
        });

    /// The grid that `to_bytes` saved. It gives the same cells as the original.
    FROM_BYTES = Method from_bytes(SAVED) -> Nothing,
        Make(|request| Ok(Grid::from_bytes(request.get("data").bytes())?));
}
