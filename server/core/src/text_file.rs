//! Text files as editors really save them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// A file that is not text in any one encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotText {
    /// The first line that cannot be read, from 1.
    pub line: usize,
}

/// Reads UTF-8 or UTF-16, with or without a byte-order mark, or else Windows-1252.
///
/// A file that mixes UTF-8 with other bytes is refused: either reading would garble some name.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let (text, malformed) = encoding.decode_without_bom_handling(&bytes[mark..]);
    // Windows-1252 reads its five unused bytes as control characters.
    let unused = |c: char| encoding == WINDOWS_1252 && ('\u{80}'..='\u{9f}').contains(&c);
    match text.find(|c| c == '\0' || unused(c) || (malformed && c == char::REPLACEMENT_CHARACTER)) {
        Some(at) => Err(NotText { line: 1 + text[..at].matches('\n').count() }),
        None => Ok(text),
    }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let has_utf8 = || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    match bytes {
        [1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, ..] => UTF_16BE,
        _ if str::from_utf8(bytes).is_ok() || has_utf8() => UTF_8,
        _ => WINDOWS_1252,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "pair Åse “kløver sju”\r\n";
        let le: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let be: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            text.as_bytes().to_vec(),
            [b"\xef\xbb\xbf", text.as_bytes()].concat(),
            [b"\xff\xfe", &le[..]].concat(),
            [b"\xfe\xff", &be[..]].concat(),
            le,
            be,
            WINDOWS_1252.encode(text).0.into_owned(),
        ] {
            assert_eq!(decode(&bytes).unwrap(), text);
        }
    }

    #[test]
    fn mixed_encodings_and_binary_files_name_the_line() {
        let mixed = ["loser Åse\n".as_bytes(), b"loser \xc5se\n"].concat();
        assert_eq!(decode(&mixed), Err(NotText { line: 2 }));
        assert_eq!(decode(b"PK\x03\x04\0\0"), Err(NotText { line: 1 }));
        assert_eq!(decode(b"deal\nloser \x81sa"), Err(NotText { line: 2 }));
    }
}
