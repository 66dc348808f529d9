//! Starts the real programs for a test, each test with its own port and folder.

mod server;

pub use server::Server;
