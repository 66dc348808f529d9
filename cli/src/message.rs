//! Something to say, before it is put into a language.

use std::fmt::Display;

use fluent_bundle::FluentValue;

/// A message of the catalogues in `cli/locales`, with its arguments.
#[derive(Clone, Debug)]
pub struct Message {
    pub id: &'static str,
    pub args: Vec<(&'static str, FluentValue<'static>)>,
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
