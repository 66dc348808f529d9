//! Text files as editors really save them.

use std::borrow::Cow;

/// Windows-1252 from 0x80 to 0x9f, where it differs from Latin-1. Its five unused bytes are NUL.
/// encoding_rs has this too, but its other tables would add 135 KB to the page's download.
const WINDOWS_1252: &str = "€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ";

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
    let has_utf8 = || bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    // What cannot be read becomes NUL, which no text holds.
    let text = match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => utf8(rest),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ if bytes.is_ascii() || has_utf8() => utf8(bytes),
        _ => bytes.iter().copied().map(windows_1252).collect(),
    };
    match text.find('\0') {
        Some(at) => Err(NotText { line: 1 + text[..at].matches('\n').count() }),
        None => Ok(text),
    }
}

fn utf8(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.into(),
        Err(error) => String::from_utf8_lossy(&bytes[..error.valid_up_to()]) + "\0",
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Cow<'_, str> {
    let (pairs, odd) = bytes.as_chunks();
    let chars = char::decode_utf16(pairs.iter().copied().map(unit));
    chars.map(|c| c.unwrap_or('\0')).chain(odd.iter().map(|_| '\0')).collect()
}

fn windows_1252(byte: u8) -> char {
    match byte {
        0x80..=0x9f => WINDOWS_1252.chars().nth(usize::from(byte - 0x80)).unwrap_or('\0'),
        _ => byte.into(),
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
            encoding_rs::WINDOWS_1252.encode(text).0.into_owned(),
        ] {
            assert_eq!(decode(&bytes).unwrap(), text);
        }
    }

    #[test]
    fn every_byte_of_windows_1252_reads_as_in_the_standard() {
        for byte in 1..=255 {
            let bytes = [b'a', byte];
            let standard = encoding_rs::WINDOWS_1252.decode(&bytes).0;
            let unused = standard.contains(|c| ('\u{80}'..='\u{9f}').contains(&c));
            assert_eq!(decode(&bytes).ok(), (!unused).then_some(standard), "{byte}");
        }
    }

    #[test]
    fn broken_utf16_names_the_line() {
        assert_eq!(decode(b"a\0\n\0\0\xd8b\0"), Err(NotText { line: 2 }));
        assert_eq!(decode(b"a\0\n\0b"), Err(NotText { line: 2 }));
    }

    #[test]
    fn mixed_encodings_and_binary_files_name_the_line() {
        let mixed = ["loser Åse\n".as_bytes(), b"loser \xc5se\n"].concat();
        assert_eq!(decode(&mixed), Err(NotText { line: 2 }));
        assert_eq!(decode(b"PK\x03\x04\0\0"), Err(NotText { line: 1 }));
        assert_eq!(decode(b"deal\nloser \x81sa"), Err(NotText { line: 2 }));
    }
}
