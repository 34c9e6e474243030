//! The public API of `gridway` and `gridway-formats`, restated so that a change which would break a
//! user's program fails to compile here. Add a line for each new item, and never change an old one.
//! The first release's items are frozen under `tests/released/rust`.

// Most of this is checked by the compiler and never called.
#![allow(dead_code)]

use std::panic::{RefUnwindSafe, UnwindSafe};

/// Calls each method from a function with the stated signature. The arguments stay generic, so a
/// narrowed bound fails as surely as a changed type. `it` is the receiver.
macro_rules! methods {
    ($owner:ty: $(
        fn $name:ident $(<$generic:ident: $bound:path>)? ($($argument:ident: $type:ty),*)
            $(-> $result:ty)?;
    )*) => {$(
        const _: () = {
            fn $name $(<$generic: $bound>)? ($($argument: $type),*) $(-> $result)? {
                <$owner>::$name $(::<$generic>)? ($($argument),*)
            }
        };
    )*};
}

/// Checks the type of each public field.
macro_rules! fields {
    ($($owner:ty { $($field:ident: $type:ty),* })*) => {$($(
        const _: fn($owner) -> $type = |it| it.$field;
    )*)*};
}

/// Checks that each type meets the bounds.
macro_rules! traits {
    ([$($type:ty),*]: $($bounds:tt)*) => {
        const _: () = {
            const fn meets<T: $($bounds)*>() {}
            $(meets::<$type>();)*
        };
    };
}

/// The traits that the compiler gives a type by itself, and that a new private field can take away.
trait Plain: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static> Plain for T {}

mod crowds;
mod geometry;
mod preparing;
#[path = "../../../../tests/released/rust/mod.rs"]
mod released;
mod world;
