//! Komet, as a table reads it.

mod lesson;
mod notation;
mod view;
mod wording;

pub use lesson::lesson;
pub(crate) use notation::{COMET, NO_COMET, NOTATION, TAKERS};
pub use view::*;
pub use wording::*;
