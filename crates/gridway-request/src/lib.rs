//! Gridway's options, calls and answers, each declared once. The command and the bindings read the
//! declarations, and `cargo xtask generate` writes their types and wrappers from them. This crate
//! serves those alone, and promises no stable interface.
//!
//! | To add | Declare it in | With |
//! |---|---|---|
//! | An option | [`options`] | Its kind, its help, and the engine's builders that it sets |
//! | A question or an edit | [`calls`] | Its arguments, the builders whose options it takes, and its answer |
//! | A kind of answer | [`answers`] | Its parts, and how each is read from the engine's value |
//!
//! A front end reads its host's values into a [`Request`], key by key as each [`Kind`] says, runs
//! it, and writes the resulting [`Value`] back. It knows kinds, and no option by name.
#![doc(hidden)]

#[macro_use]
mod declare;

pub mod answers;
mod call;
pub mod calls;
pub mod choices;
mod error;
mod key;
mod kind;
mod object;
pub mod options;
mod request;
mod value;

pub use call::{Access, Call, Run, Style};
pub use error::{Error, Result};
pub use key::{Form, Key};
pub use kind::{Choice, Kind, Span, Word};
pub use object::{Class, Object, Part};
pub use request::{Request, with_searcher};
pub use value::Value;
