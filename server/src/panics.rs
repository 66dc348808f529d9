//! Keeping a panic in the referee to the request that met it.

use std::panic::{AssertUnwindSafe, catch_unwind};

use kortbord_core::failure::Failure;

/// Runs a step of the core, which touches no store and changes nothing that others can see. The
/// panic itself has been printed by then.
pub fn contained<T>(step: impl FnOnce() -> Result<T, Failure>) -> Result<T, Failure> {
    catch_unwind(AssertUnwindSafe(step)).unwrap_or(Err(Failure::RefereePanicked))
}
