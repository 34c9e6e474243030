//! Gridway for C. The doc comments on public items become `gridway.h`.
//!
//! Handles cross as `Option<&T>` and `Option<Box<T>>`, which are nullable pointers. Outputs, lists,
//! strings and option structs are raw pointers, read and written in `pointer`.
//! A handle that a call changes is `*mut T`: not `const` for C, and not `&mut`, since threads share it.
//!
//! # Safety
//!
//! Every `unsafe` function here has one contract, the header's: a pointer that is not null is valid
//! for its stated count, its `struct_size` or up to its NUL, and so is each pointer that it leads to.

#![allow(non_camel_case_types, reason = "enum variants carry their C names")]
#![allow(clippy::missing_safety_doc, reason = "the one contract is stated above")]

#[cfg(panic = "abort")]
compile_error!("the C library turns a panic into an error code, which needs panic = \"unwind\"");

pub mod answer;
pub mod call;
pub mod edit;
pub mod error;
pub mod field;
pub mod file;
pub mod grid;
pub mod inspect;
pub mod options;
pub mod path;
mod pointer;
pub mod pool;
pub mod profile;
pub mod pursuit;
pub mod range;
mod request;
pub mod route;
pub mod search;
pub mod tagged;
pub mod values;
