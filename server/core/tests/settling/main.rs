//! Settling up, over weeks of games.

mod owed;
mod recording;
mod week;
