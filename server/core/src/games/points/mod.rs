//! A game of points, as a table reads it.

mod lesson;
mod notation;
mod view;
mod wording;

pub use lesson::lesson;
pub(crate) use notation::NOTATION;
pub use view::*;
pub use wording::*;
