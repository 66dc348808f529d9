//! A Kortbord table with no I/O, for the server, the shell and the phone to share.
//!
//! [`table`] holds what can be done to one, and [`view`] turns the result into the wire types of
//! [`api`]. [`season`] adds up its games, and [`notation`] reads lines of text. Times and ids are handed
//! in: nothing here has a clock or a source of randomness.

#[macro_use]
pub mod text;

pub mod api;
pub mod failure;
mod games;
pub mod id;
pub mod json;
pub mod lesson;
pub mod limits;
pub mod notation;
pub mod records;
pub mod season;
mod spreadsheet;
pub mod state;
pub mod table;
pub mod text_file;
pub mod view;
