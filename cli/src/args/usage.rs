//! The argument parser's complaints, as messages that can be translated.

use clap::error::{ContextKind, ErrorKind};

use super::with_minus_shown;
use crate::text::Message;

/// What is wrong with a command, in one sentence.
pub fn explain(error: &clap::Error) -> Message {
    let fact = |kind: ContextKind| {
        error.get(kind).map(|it| with_minus_shown(&it.to_string())).unwrap_or_default()
    };
    let (argument, value) = (fact(ContextKind::InvalidArg), fact(ContextKind::InvalidValue));
    let unknown = |word: String, meant: String| match meant.as_str() {
        "" => Message::new("usage-unknown").with("word", word),
        _ => Message::new("usage-misspelt").with("word", word).with("meant", meant),
    };
    match error.kind() {
        ErrorKind::InvalidSubcommand => {
            unknown(fact(ContextKind::InvalidSubcommand), fact(ContextKind::SuggestedSubcommand))
        }
        ErrorKind::UnknownArgument => unknown(argument, fact(ContextKind::SuggestedArg)),
        ErrorKind::InvalidValue if !value.is_empty() => Message::new("usage-choice")
            .with("word", value)
            .with("choices", fact(ContextKind::ValidValue)),
        ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            Message::new("usage-value").with("word", value).with("argument", argument)
        }
        ErrorKind::InvalidValue | ErrorKind::MissingRequiredArgument | ErrorKind::TooFewValues => {
            Message::new("usage-missing").with("argument", argument)
        }
        ErrorKind::ArgumentConflict => match fact(ContextKind::PriorArg) {
            other if other == argument => Message::new("given-twice").with("word", argument),
            other => Message::new("usage-conflict").with("argument", argument).with("other", other),
        },
        ErrorKind::InvalidUtf8 => Message::new("usage-not-text"),
        _ => Message::new("usage-incomplete"),
    }
}
