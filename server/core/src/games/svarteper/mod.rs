//! Svarteper, as a table reads it.

mod view;
mod wording;

pub use view::*;
pub use wording::*;
