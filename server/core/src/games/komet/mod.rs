//! Komet, as a table reads it.

mod lesson;
mod view;
mod wording;

pub use lesson::lesson;
pub use view::*;
pub use wording::*;
