//! Something to say, before it is put into a language.

use std::fmt::{self, Display};
use std::sync::LazyLock;

use fluent_bundle::FluentValue;
use kortbord_core::text::Catalogue;

use super::{catalogue, language};

/// A message of the catalogues in `cli/locales`, with its arguments.
#[derive(Clone, Debug)]
pub struct Message {
    id: &'static str,
    args: Vec<(&'static str, FluentValue<'static>)>,
}

impl Message {
    pub fn new(id: &'static str) -> Message {
        Message { id, args: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Display) -> Message {
        self.args.push((name, value.to_string().into()));
        self
    }

    /// Adds the number that chooses between singular and plural.
    pub fn counting(mut self, count: impl Into<FluentValue<'static>>) -> Message {
        self.args.push(("count", count.into()));
        self
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        static MESSAGES: LazyLock<Catalogue> = LazyLock::new(|| catalogue::messages(language()));
        f.write_str(&MESSAGES.text(self.id, self.args.clone()))
    }
}
