//! What each command does. [`dispatch`] leads to them all.

mod bin;
mod clock;
mod connection;
mod consent;
mod dispatch;
mod entries;
mod export;
mod games;
pub mod help;
mod households;
mod import;
mod input;
mod keys;
mod links;
mod look;
mod new_game;
mod payments;
mod players;
mod questions;
mod record;
mod rules;
mod season;
mod session;
mod settle;
mod step;
mod tables;
mod views;
mod watch;

pub use dispatch::run;
