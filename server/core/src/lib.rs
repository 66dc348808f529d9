//! A Kortbord table with no I/O, for the server, the shell and the phone to share. Times and ids are
//! handed in: nothing here has a clock or a source of randomness.
//!
//! Start at [`table`], which has everything that can be done to one.

// Sentences, in three languages. It comes first for its macros.
#[macro_use]
pub mod text;

// The operations, the game that they work on, what they keep, and how they fail.
pub mod failure;
pub mod records;
pub mod state;
pub mod table;

// What is shown: of one game, of many, and of the rules.
pub mod lesson;
pub mod season;
mod spreadsheet;
pub mod view;

// What is read: JSON, lines of text, and files.
pub mod json;
pub mod notation;
pub mod text_file;
pub use games::points::import as old_sheet;

// What all of these share.
pub mod api;
pub mod id;
pub mod limits;

// Each game's part in all of the above.
mod games;
