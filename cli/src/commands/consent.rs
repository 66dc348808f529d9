//! Asking the person at the terminal.

use std::io::{IsTerminal, stdin};

use crate::args::Consent;
use crate::error::{Error, Result};
use crate::show::terminal::{self, BOLD, Text};
use crate::text::Message;

impl Consent {
    /// Succeeds with `--yes`, or when a person answers yes to `consequence`.
    pub fn require(&self, consequence: Message) -> Result {
        if self.yes {
            return Ok(());
        }
        if !stdin().is_terminal() {
            return Err(Error::usage(consequence).then(Message::new("needs-yes")));
        }
        confirm(consequence.into(), Message::new("go-on"))
    }
}

/// Succeeds when a person answers yes to `question`.
pub fn confirm(fact: Text, question: Message) -> Result {
    yes_or_no(fact, question)?.then_some(()).ok_or_else(left_alone)
}

/// Any other answer cancels the command.
pub fn yes_or_no(fact: impl Into<Text>, question: Message) -> Result<bool> {
    match answer(fact.into() + " " + Text::new(BOLD, question)).as_deref() {
        Some("y" | "yes" | "j" | "ja") => Ok(true),
        Some("n" | "no" | "nej" | "nei") => Ok(false),
        _ => Err(left_alone()),
    }
}

pub fn left_alone() -> Error {
    Error::other(Message::new("left-alone"))
}

/// The line that a person types after `question`, in small letters.
pub fn answer(question: Text) -> Option<String> {
    terminal::note(question);
    Some(stdin().lines().next()?.ok()?.trim().to_lowercase())
}
