//! Saving: the file's envelope, and the records that its sections hold. docs/saving.md gives the format.
//!
//! Only what a user could have set is read back. Words, tolls and all else that unchecked code relies
//! on are compiled again from that, so no bytes can break their invariants.

pub(crate) mod cells;
pub(crate) mod envelope;
pub(crate) mod profile;
pub(crate) mod record;
