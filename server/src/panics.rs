//! Keeping a fault in the referee or in sled from failing more than the work that met it.

use std::panic::{AssertUnwindSafe, catch_unwind};

/// `None` if it panicked.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}
