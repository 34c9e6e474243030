//! Turns bad input into an error in Godot's debugger, after which the script carries on.

use godot::prelude::*;

/// A cause, in words for the game's author.
pub struct Error(pub String);

pub type Result<T> = std::result::Result<T, Error>;

impl<E: std::error::Error> From<E> for Error {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

/// Fails with a formatted cause.
macro_rules! refuse {
    ($($message:tt)*) => { return Err($crate::error::Error(format!($($message)*))) };
}
pub(crate) use refuse;

/// Does the work of the method `name`. If it fails, reports why and gives the type's empty value.
pub fn attempt<T: Default>(name: &str, work: impl FnOnce() -> Result<T>) -> T {
    work().unwrap_or_else(|Error(cause)| {
        godot_error!("{name}: {cause}");
        T::default()
    })
}
