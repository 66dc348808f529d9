//! CSV, out to a spreadsheet and in from one.

mod read;
mod write;

pub use read::{Cell, Grid, is_figure, read};
pub use write::{Separator, text, unguarded, write};
