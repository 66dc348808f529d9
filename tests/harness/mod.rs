//! Starts the real programs for a test, each test with its own port and folder.

pub mod api;
mod kort;
mod server;
pub mod stream;

pub use kort::{Kort, Ran};
pub use server::Server;
