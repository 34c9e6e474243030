//! Refuses work whose memory the system will not give, before any of it is done.
//!
//! A failed allocation ends the process. So whatever is about to take memory in proportion to a map
//! first asks for all of it at once, and gives it straight back. Pages that are never touched cost
//! nothing, so this takes microseconds.

use crate::types::error::{Error, ErrorKind, Result};

/// Less than this is not worth asking about: without it, the program could not go on anyway.
const TRIFLE: usize = 1 << 20;

/// Fails unless this many bytes could be allocated now. `what` completes "not enough memory for".
#[inline]
pub(crate) fn reserve(bytes: usize, what: &str) -> Result<()> {
    if bytes < TRIFLE { Ok(()) } else { probe(bytes, what) }
}

/// [`reserve`] for memory that is kept once it has been taken, of which `granted` has been already.
#[inline]
pub(crate) fn reserve_once(granted: &mut usize, bytes: usize, what: &str) -> Result<()> {
    if bytes > *granted {
        reserve(bytes, what)?;
        *granted = bytes;
    }
    Ok(())
}

#[cold]
fn probe(bytes: usize, what: &str) -> Result<()> {
    let mut room = Vec::<u8>::new();
    let granted = room.try_reserve_exact(bytes.saturating_add(TRIFLE));
    // An allocation that nothing uses could be optimised away.
    std::hint::black_box(&mut room);
    granted.map_err(|_| {
        let message = format!("not enough memory for {what}: it needs {} MB more", bytes >> 20);
        Error::new(ErrorKind::OutOfMemory, message)
    })
}
