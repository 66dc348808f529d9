//! What tells that a command is given again, however it is typed the second time.

use std::collections::BTreeMap;
use std::fmt::Display;

use serde::{Deserialize, Serialize};

/// `kort`'s home keeps it with a request that got no answer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    /// Empty for a sentence, a short form or several commands.
    name: String,
    /// The values of each argument that was given, by its id.
    given: BTreeMap<String, Vec<String>>,
}

impl Identity {
    /// The id of words that belong to no command.
    pub const WORDS: &str = "words";

    pub fn named(name: &str) -> Identity {
        Identity { name: name.to_owned(), given: BTreeMap::new() }
    }

    pub fn with(mut self, id: &str, values: impl IntoIterator<Item = impl Display>) -> Identity {
        for value in values {
            let plain = value.to_string().trim_start_matches('+').to_lowercase();
            self.given.entry(id.to_owned()).or_default().push(plain);
        }
        self
    }

    pub fn with_flag(self, id: &str, is_given: bool) -> Identity {
        self.with(id, is_given.then_some(true))
    }
}
