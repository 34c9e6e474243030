//! Error codes, their messages, and the guard that keeps panics out of C.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::PoisonError;

use gridway::ErrorKind;

/// Whether a call worked. Later versions may add codes.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridwayCode {
    /// It worked.
    GRIDWAY_OK = 0,
    /// A pointer that was needed is NULL.
    GRIDWAY_NULL_POINTER = 1,
    /// The buffer is too short. `*count` holds the size needed.
    GRIDWAY_SHORT_BUFFER = 2,
    /// A cell is off the map.
    GRIDWAY_OFF_MAP = 3,
    /// The profile has no price for a terrain on the map.
    GRIDWAY_UNPRICED = 4,
    /// A number, a name or an option is not allowed.
    GRIDWAY_BAD_VALUE = 5,
    /// The map or its file cannot be read.
    GRIDWAY_BAD_MAP = 6,
    /// A limit on size is passed.
    GRIDWAY_TOO_LARGE = 7,
    /// Two rules cannot work together.
    GRIDWAY_CONFLICT = 8,
    /// The grid has no such profile.
    GRIDWAY_UNKNOWN_PROFILE = 9,
    /// A bug in Gridway, or a refusal from the operating system.
    GRIDWAY_INTERNAL = 10,
    /// Memory ran out. Everything is still usable.
    GRIDWAY_OUT_OF_MEMORY = 11,
}

pub(crate) struct Failure {
    pub code: GridwayCode,
    pub message: String,
}

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

impl GridwayCode {
    pub(crate) fn because(self, message: impl ToString) -> Failure {
        Failure { code: self, message: message.to_string() }
    }
}

impl From<gridway::Error> for Failure {
    fn from(error: gridway::Error) -> Self {
        gridway_request::Error::from(error).into()
    }
}

impl From<gridway_request::Error> for Failure {
    fn from(error: gridway_request::Error) -> Self {
        let code = match error.kind {
            ErrorKind::OutOfMemory => GridwayCode::GRIDWAY_OUT_OF_MEMORY,
            ErrorKind::OffMap => GridwayCode::GRIDWAY_OFF_MAP,
            ErrorKind::Unpriced => GridwayCode::GRIDWAY_UNPRICED,
            ErrorKind::BadMap => GridwayCode::GRIDWAY_BAD_MAP,
            ErrorKind::TooLarge => GridwayCode::GRIDWAY_TOO_LARGE,
            ErrorKind::Conflict => GridwayCode::GRIDWAY_CONFLICT,
            ErrorKind::UnknownProfile => GridwayCode::GRIDWAY_UNKNOWN_PROFILE,
            _ => GridwayCode::GRIDWAY_BAD_VALUE,
        };
        code.because(error)
    }
}

impl<T> From<PoisonError<T>> for Failure {
    fn from(_: PoisonError<T>) -> Self {
        GridwayCode::GRIDWAY_INTERNAL
            .because("an earlier internal error may have left this handle half changed")
    }
}

/// The failure for a variant that the engine has gained and this library has no name for.
pub(crate) fn unnamed(what: &str) -> Failure {
    GridwayCode::GRIDWAY_INTERNAL.because(format!("the C library has no name for this {what}"))
}

thread_local! {
    static MESSAGE: RefCell<CString> = RefCell::default();
}

/// Runs the body of an exported function, and turns its failure or panic into a code and a message.
pub(crate) fn guard(body: impl FnOnce() -> Outcome) -> GridwayCode {
    // Unwind safety: all shared state is behind locks, which a panic poisons.
    let failure = match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => return GridwayCode::GRIDWAY_OK,
        Ok(Err(failure)) => failure,
        Err(panic) => {
            let text = panic
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(panic.downcast_ref().copied());
            GridwayCode::GRIDWAY_INTERNAL
                .because(format!("internal error: {}", text.unwrap_or("a panic")))
        }
    };
    let message = CString::new(failure.message.replace('\0', "\\0")).unwrap_or_default();
    // A thread that is exiting has nowhere left to keep the message; the code still tells.
    let _ = MESSAGE.try_with(|slot| slot.replace(message));
    failure.code
}

/// Why this thread's last failed call failed. Never NULL, and valid until the next one fails.
#[unsafe(no_mangle)]
pub extern "C" fn gridway_error_message() -> *const c_char {
    MESSAGE.try_with(|message| message.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

/// The library's version, such as "0.1.0". The string is static.
#[unsafe(no_mangle)]
pub extern "C" fn gridway_version() -> *const c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_code_and_a_message() {
        let cell = 7;
        assert_eq!(guard(|| panic!("lost cell {cell}")), GridwayCode::GRIDWAY_INTERNAL);
        MESSAGE
            .with_borrow(|message| assert_eq!(message.to_str(), Ok("internal error: lost cell 7")));
        assert_eq!(guard(|| panic!("lost")), GridwayCode::GRIDWAY_INTERNAL);
        MESSAGE.with_borrow(|message| assert_eq!(message.to_str(), Ok("internal error: lost")));
    }
}
