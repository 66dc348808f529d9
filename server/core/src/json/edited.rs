//! A JSON file as an editor may have left it.

use std::borrow::Cow;

use super::CURLY_QUOTES;
use crate::text_file::{self, NotText};

/// No JSON string spans lines, so these are comments for sure.
pub fn is_comment(line: &str) -> bool {
    ["//", "#"].iter().any(|mark| line.trim_start().starts_with(mark))
}

/// The file without its comments, and with straight quotes.
pub fn mended(file: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let mut text = text_file::decode(file)?;
    // Their lines stay, to be counted.
    if text.lines().any(is_comment) {
        text = text
            .split_inclusive('\n')
            .map(|line| if is_comment(line) { "\n" } else { line })
            .collect();
    }
    // With no straight quote left, an editor has curled them all.
    if !text.contains('"') {
        text = text.replace(CURLY_QUOTES, "\"").into();
    }
    Ok(text)
}
