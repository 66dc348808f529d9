//! The language that `kort` speaks, and its messages in it.

pub mod catalogue;
mod kinds;
mod language;
mod message;

pub use kinds::{described, name_of};
pub use language::{choose, language};
pub use message::Message;
