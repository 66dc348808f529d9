//! The core for the page. It keeps the games that the page has told it of, and answers questions.
//!
//! Each question is a function, which gives what the server would have sent, or throws its problem.

mod advice;
mod bin;
mod bridge;
mod catch_up;
mod changes;
mod games;
mod held;
mod house_rules;
mod merge;
mod season;
mod settling;
mod summaries;
mod tables;
mod views;
