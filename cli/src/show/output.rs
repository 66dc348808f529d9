//! What goes to standard output: words for people, or with `--json` only the service's replies.

use super::terminal::{self, RED, Text};
use crate::api::Reply;
use crate::error::{Cause, Error};
use crate::text::Message;

#[derive(Clone, Copy)]
pub struct Output {
    pub json: bool,
}

impl Output {
    pub const PLAIN: Output = Output { json: false };

    /// Prints a reply: as it came, or else through `show`.
    pub fn print<T>(self, reply: &Reply<T>, show: impl FnOnce(&T)) {
        if self.json { terminal::print_json(&reply.json) } else { show(&reply.value) }
    }

    /// Says that something was done, which is no part of the JSON.
    pub fn tell(self, message: Message) {
        if self.json { terminal::note(message) } else { terminal::print(message) }
    }

    /// Says it on standard error. With `--json`, the service's problem also goes to standard output.
    pub fn report(self, error: &Error) {
        if let (true, Cause::Problem(_, reply)) = (self.json, &error.cause) {
            terminal::print_json(reply);
        }
        for (place, line) in error.lines.iter().enumerate() {
            terminal::note(if place == 0 { Text::new(RED, line) } else { line.into() });
        }
    }
}
