//! Whether the referee hears a request for the first time.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hearing {
    /// Names that look the [`same`](crate::name::same) are one player's.
    New,
    /// The request was accepted once, and must mean what it did then. Only names that are
    /// [`spelled_alike`](crate::name::spelled_alike) are one player's, a skipped turn is made up
    /// unless it says not, and a latecomer starts as everyone did unless it gives a start.
    Again,
}
