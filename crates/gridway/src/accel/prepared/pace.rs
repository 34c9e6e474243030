//! Lets an index be built a slice at a time.
//!
//! The builders are `async` functions, though nothing waits for anything: it is how the compiler
//! turns their loops into a state machine. Each counts its work with [`Pace::spend`], and is
//! suspended there once the slice's allowance has gone. Work is counted and never timed, so slices
//! end at the same places on every machine.

use std::ops::Range;
use std::pin::Pin;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI64, AtomicU32};
use std::task::{Context, Poll, Waker};

use crate::memory;
use crate::types::error::Result;

/// How many cells a pass over the map takes between two counts of its work.
const BATCH: usize = 1024;

/// What a builder and its caller share. Only one thread has it at a time.
#[derive(Default)]
pub(crate) struct Pace {
    /// In nanoseconds on a desktop processor, roughly.
    allowance: AtomicI64,
    /// The bits of an `f32` from 0 to 1.
    progress: AtomicU32,
}

impl Pace {
    /// Counts some work, and ends the slice if that was all that it was allowed.
    #[inline]
    pub fn spend(&self, work: usize) -> impl Future<Output = ()> {
        self.allowance.store(self.allowance.load(Relaxed) - work as i64, Relaxed);
        std::future::poll_fn(|_| match self.allowance.load(Relaxed) {
            1.. => Poll::Ready(()),
            _ => Poll::Pending,
        })
    }

    /// Goes over `0..count` in batches, at so much work for each item.
    pub async fn pass(&self, count: usize, work: usize, mut batch: impl FnMut(Range<u32>)) {
        for first in (0..count).step_by(BATCH) {
            let end = count.min(first + BATCH);
            batch(first as u32..end as u32);
            self.spend((end - first) * work).await;
        }
    }

    /// Says how much of the whole is done. It never goes back.
    pub fn report(&self, progress: f32) {
        self.progress.store(progress.max(self.progress()).to_bits(), Relaxed);
    }

    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.load(Relaxed))
    }
}

/// A builder that has been started.
pub(crate) struct Sliced<T> {
    pace: Arc<Pace>,
    builder: Pin<Box<dyn Future<Output = T> + Send + Sync>>,
    result: Option<T>,
}

impl<T> Sliced<T> {
    pub fn new<F>(start: impl FnOnce(Arc<Pace>) -> F) -> Self
    where
        F: Future<Output = T> + Send + Sync + 'static,
    {
        let pace = Arc::<Pace>::default();
        Self { builder: Box::pin(start(pace.clone())), pace, result: None }
    }

    /// Runs for about so many microseconds, and says whether it has finished.
    pub fn advance(&mut self, work: usize) -> bool {
        if self.result.is_none() && work > 0 {
            let allowance = i64::try_from(work).unwrap_or(i64::MAX).saturating_mul(1000);
            self.pace.allowance.store(allowance, Relaxed);
            let mut context = Context::from_waker(Waker::noop());
            if let Poll::Ready(result) = self.builder.as_mut().poll(&mut context) {
                self.result = Some(result);
                self.pace.report(1.0);
            }
        }
        self.result.is_some()
    }

    pub fn progress(&self) -> f32 {
        self.pace.progress()
    }

    /// Does whatever is left.
    pub fn finish(mut self) -> T {
        loop {
            self.advance(usize::MAX);
            if let Some(result) = self.result.take() {
                return result;
            }
        }
    }
}

/// Fails unless the system would give this much more memory.
pub(crate) fn reserve(bytes: usize) -> Result<()> {
    memory::reserve(bytes, "preparing this map")
}

/// Keeps ahead of lists whose final size is not known, so that their growth never ends the process.
#[derive(Default)]
pub(super) struct Headroom {
    /// The size up to which the lists have been allowed.
    granted: usize,
}

impl Headroom {
    /// To be called as the lists grow. Room is sought for all of them to double.
    #[inline]
    pub fn follow(&mut self, bytes: usize) -> Result<()> {
        if bytes <= self.granted {
            return Ok(());
        }
        self.granted = bytes + bytes / 4;
        reserve(self.granted + bytes / 4)
    }
}
