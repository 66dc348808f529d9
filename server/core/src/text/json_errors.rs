//! A wrong shape, in words. serde explains one only in English, and in terms of Rust's types.

use crate::limits::MAX_NESTING;
use crate::text::{Words, echo};

const LONGEST_CHOICES: usize = 400;

impl Words<'_> {
    /// `cause` is the parser's message.
    pub(super) fn shape(self, field: Option<&str>, cause: &str) -> String {
        // What was sent comes first in it, so only its start and its end can be trusted.
        let cause = cause.rsplit_once(" at line ").map_or(cause, |(cause, _)| cause);
        let is = |start| cause.starts_with(start);
        let expected = cause.rsplit_once("expected ").map(|(_, expected)| expected);
        let expected = expected.filter(|_| !cause.contains(", there are no ")).unwrap_or_default();
        let choices = expected.split('`').skip(1).step_by(2).map(|choice| format!("`{choice}`"));
        let choices = echo(&choices.collect::<Vec<_>>().join(", "), LONGEST_CHOICES);
        // The calendar's own parser speaks of integers.
        let wanted = match field.and_then(|it| it.rsplit('.').next()) {
            Some("played_on") if !is("invalid type") => Some("day"),
            Some("recorded_at" | "ticked_at") => Some("time"),
            _ => wanted(cause, expected),
        };
        let id = match () {
            _ if is("nested more") => return say!(self, "bad-nesting", most = MAX_NESTING),
            _ if is("a list does not") && field.is_some() => "bad-list",
            _ if is("missing field") => "bad-missing",
            _ if is("duplicate field") => "bad-twice",
            _ if is("unknown field") && choices.is_empty() => "bad-unknown",
            _ if is("unknown field") => "bad-unknown-among",
            _ if is("unknown variant") => "bad-choice",
            _ if field.is_none() && is("too many") => "bad-request",
            _ if field.is_none() => "bad-shape",
            _ if wanted.is_some() => "bad-value",
            _ => "bad-field",
        };
        let wanted = wanted.unwrap_or_default();
        say!(self, id, field = field.unwrap_or_default(), choices = choices, wanted = wanted)
    }
}

/// The kind of value that was due, as the catalogue selects on it.
fn wanted(cause: &str, expected: &str) -> Option<&'static str> {
    let named = match expected.split(' ').collect::<Vec<_>>()[..] {
        ["u8"] => "cards",
        ["u16" | "u32"] => "number",
        ["i64"] => "whole",
        ["a", "boolean"] => "flag",
        ["a", "sequence"] => "list",
        ["a", "time", ..] => "time",
        ["a", "string"] | ["variant", ..] | ["value"] => "text",
        ["a", "map"] | ["struct" | "internally", ..] => "object",
        // The rest come from a query, or from a number that JSON cannot hold.
        _ if cause.contains("`true`") => "flag",
        _ if ["digit", "integer", "number"].iter().any(|word| cause.contains(word)) => "number",
        _ => return None,
    };
    Some(named)
}
