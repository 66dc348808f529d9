//! The words and clauses that each language has, and what can be told of a single word from them.

mod book;
mod lookup;
mod tokens;

pub use book::{Item, Pattern, Phrasebook, command_words};
pub use lookup::*;
pub use tokens::{SENTENCE_ENDS, Token, tokens};
