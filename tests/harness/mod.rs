//! Starts the real programs for a test, each test with its own port and folder.

pub mod api;
mod server;
pub mod stream;

pub use server::Server;
