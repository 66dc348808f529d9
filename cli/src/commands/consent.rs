//! Asking before something that cannot be undone.

use std::io::{IsTerminal, stdin};

use crate::arguments::Consent;
use crate::failure::{Failure, Outcome};
use crate::notation::Message;
use crate::terminal::{self, BOLD, Text};

impl Consent {
    /// Succeeds with `--yes`, or when a person answers yes to `consequence`.
    pub fn require(&self, consequence: Message) -> Outcome {
        if self.yes {
            return Ok(());
        }
        if !stdin().is_terminal() {
            return Err(Failure::usage(consequence).then(Message::new("needs-yes")));
        }
        terminal::note(Text::from(consequence) + " " + Text::new(BOLD, Message::new("go-on")));
        let answer = stdin().lines().next().and_then(Result::ok).unwrap_or_default();
        match answer.trim().to_lowercase().as_str() {
            "y" | "yes" | "j" | "ja" => Ok(()),
            _ => Err(Failure::other(Message::new("left-alone"))),
        }
    }
}
