//! Small cases with known answers, for what the random scripts cannot ask: messages, files, and
//! work that must survive an edit.

mod edits;
#[cfg(feature = "save")]
mod saving;
mod world;
