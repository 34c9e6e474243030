//! Reads and writes through the caller's pointers, refusing whatever can be seen to be wrong.

use std::ffi::{CStr, c_char};
use std::{mem, ptr, slice};

use crate::error::GridwayCode::{
    self, GRIDWAY_BAD_VALUE, GRIDWAY_NULL_POINTER, GRIDWAY_SHORT_BUFFER, GRIDWAY_TOO_LARGE,
};
use crate::error::{Outcome, guard};

pub fn need<T>(name: &str, pointer: Option<T>) -> Outcome<T> {
    pointer.ok_or_else(|| GRIDWAY_NULL_POINTER.because(format!("`{name}` is NULL")))
}

/// The body of a call that gives one value. Like every output, it is written through a raw pointer,
/// and last: the caller's memory may be uninitialised, or be one of the call's own inputs.
pub unsafe fn give<T>(out: *mut T, body: impl FnOnce() -> Outcome<T>) -> GridwayCode {
    guard(|| {
        // Checked first, so that an edit is not made when its result has nowhere to go.
        let out = need("out", ptr::NonNull::new(out))?;
        let value = body()?;
        // SAFETY: not null, and valid for a write.
        unsafe { out.write(value) };
        Ok(())
    })
}

/// The same, where a failure gives `failed`.
pub unsafe fn give_or<T>(out: *mut T, failed: T, body: impl FnOnce() -> Outcome<T>) -> GridwayCode {
    // SAFETY: the caller's contract.
    unsafe {
        let code = give(out, body);
        if code != GridwayCode::GRIDWAY_OK && !out.is_null() {
            out.write(failed);
        }
        code
    }
}

/// The body of a call that may give a new handle.
pub unsafe fn give_optional<T>(
    out: *mut *mut T,
    body: impl FnOnce() -> Outcome<Option<T>>,
) -> GridwayCode {
    let handle = || Ok(body()?.map_or(ptr::null_mut(), |value| Box::into_raw(Box::new(value))));
    // SAFETY: the caller's contract.
    unsafe { give_or(out, ptr::null_mut(), handle) }
}

/// The body of a call that gives a new handle.
pub unsafe fn give_handle<T>(out: *mut *mut T, body: impl FnOnce() -> Outcome<T>) -> GridwayCode {
    // SAFETY: the caller's contract.
    unsafe { give_optional(out, || body().map(Some)) }
}

/// The body of a call that gives a list. The list must borrow nothing of the caller's.
pub unsafe fn give_list<T, L>(
    buffer: *mut T,
    capacity: usize,
    count: *mut usize,
    body: impl FnOnce() -> Outcome<L>,
) -> GridwayCode
where
    L: IntoIterator<Item: Into<T>, IntoIter: ExactSizeIterator>,
{
    let mut length = 0;
    let code = guard(|| {
        need("count", ptr::NonNull::new(count))?;
        let items = body()?.into_iter();
        length = items.len();
        // SAFETY: the caller's contract.
        unsafe { fill(buffer, capacity, items.map(Into::into)) }
    });
    if !count.is_null() {
        // SAFETY: not null, and valid for a write.
        unsafe { count.write(length) };
    }
    code
}

/// Writes all of the items, or none.
pub unsafe fn fill<T>(
    buffer: *mut T,
    capacity: usize,
    items: impl ExactSizeIterator<Item = T>,
) -> Outcome {
    if capacity > 0 {
        need("buffer", ptr::NonNull::new(buffer))?;
    }
    if items.len() > capacity {
        return Err(GRIDWAY_SHORT_BUFFER.because(format!(
            "the buffer holds {capacity} items, and {} are needed",
            items.len()
        )));
    }
    for (index, item) in (0..capacity).zip(items) {
        // SAFETY: the buffer is not null and has room for `capacity` items.
        unsafe { buffer.add(index).write(item) };
    }
    Ok(())
}

/// The body of a `gridway_*_free`.
pub fn release<T>(handle: Option<Box<T>>) {
    guard(|| {
        drop(handle);
        Ok(())
    });
}

pub unsafe fn list<'a, T>(name: &str, items: *const T, count: usize) -> Outcome<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    need(name, ptr::NonNull::new(items.cast_mut()))?;
    // No list has reason to be longer than the largest map, and a negative count arrives as a huge one.
    if count as u64 > gridway::MAX_CELLS {
        return Err(GRIDWAY_TOO_LARGE
            .because(format!("`{name}` has {count} items; the limit is {}", gridway::MAX_CELLS)));
    }
    // SAFETY: not null, and valid for `count` items.
    Ok(unsafe { slice::from_raw_parts(items, count) })
}

pub unsafe fn optional_text<'a>(name: &str, text: *const c_char) -> Outcome<Option<&'a str>> {
    // SAFETY: not null, and it ends in NUL.
    let text = (!text.is_null()).then(|| unsafe { CStr::from_ptr(text) }.to_str());
    text.transpose()
        .map_err(|error| GRIDWAY_BAD_VALUE.because(format!("`{name}` is not UTF-8: {error}")))
}

pub unsafe fn text<'a>(name: &str, text: *const c_char) -> Outcome<&'a str> {
    // SAFETY: the caller's contract.
    need(name, unsafe { optional_text(name, text) }?)
}

pub unsafe fn texts<'a>(
    name: &str,
    items: *const *const c_char,
    count: usize,
) -> Outcome<Vec<&'a str>> {
    // SAFETY: the caller's contract covers the list and each string.
    unsafe { list(name, items, count)?.iter().map(|&item| text(name, item)).collect() }
}

/// An option struct, which later versions may lengthen.
///
/// # Safety
///
/// It is `repr(C)`, starts with `struct_size: usize`, and every bit pattern is valid for it. It must
/// also end without padding, or an old caller's padding would one day be read as a new field.
pub unsafe trait Growable {}

/// Far more than any version will need, so a larger size is a field that was never set.
const LARGEST_STRUCT: usize = 4096;

/// Copies as much of the struct as the caller has, and leaves the rest zero. Null is all zero.
pub unsafe fn growable<T: Growable>(name: &str, source: *const T) -> Outcome<T> {
    // SAFETY: zero is valid for a `Growable`.
    let mut value: T = unsafe { mem::zeroed() };
    if source.is_null() {
        return Ok(value);
    }
    // SAFETY: every version of the struct starts with its size.
    let size = unsafe { source.cast::<usize>().read() };
    if size == 0 || size > LARGEST_STRUCT || size % align_of::<usize>() != 0 {
        return Err(GRIDWAY_BAD_VALUE
            .because(format!("`{name}` has a struct_size of {size}; start it with GRIDWAY_INIT")));
    }
    let known = size.min(size_of::<T>());
    // SAFETY: the source has `size` bytes, `value` has at least `known`, and any bytes are valid for it.
    let newer = unsafe {
        ptr::copy_nonoverlapping(source.cast::<u8>(), (&raw mut value).cast(), known);
        slice::from_raw_parts(source.cast::<u8>().add(known), size - known)
    };
    if newer.iter().any(|&byte| byte != 0) {
        return Err(GRIDWAY_BAD_VALUE
            .because(format!("`{name}` sets a field that is newer than this library")));
    }
    Ok(value)
}

/// The characters that `give_list` writes for a string.
pub fn c_string(text: &str) -> Vec<c_char> {
    text.bytes().chain([0]).map(|byte| byte as c_char).collect()
}
