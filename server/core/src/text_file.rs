//! Text files as editors really save them.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Bytes that are not text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotText {
    /// The first line that cannot be read, from 1.
    pub line: usize,
}

impl NotText {
    /// At the end of the bytes that came `before` it.
    pub(crate) fn after(before: &[u8]) -> NotText {
        NotText { line: before.split(|&byte| byte == b'\n').count() }
    }
}

/// Reads UTF-8, UTF-16 with a byte-order mark, or an older encoding such as Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The domain tips a short file towards Windows-1252, which Nordic editors write.
    let (text, _, is_broken) = detector.guess(Some(b"se"), Utf8Detection::Allow).decode(bytes);
    match text.find(|c| c == '\0' || (is_broken && c == char::REPLACEMENT_CHARACTER)) {
        Some(at) => Err(NotText::after(&text.as_bytes()[..at])),
        None => Ok(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let names =
            "Åse Åsa Bjørn Björn Märta Øystein Örjan Sæbjørn André Zoë Müller Pål O’Brien Æ Ø È Õ";
        for name in names.split(' ') {
            for text in [format!("loser {name}"), format!("pair {name} “kløver sju”\r\n")] {
                let marked = format!("\u{feff}{text}");
                let utf16 =
                    |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
                let saved: [Vec<u8>; 5] = [
                    text.clone().into(),
                    marked.clone().into(),
                    utf16(u16::to_le_bytes),
                    utf16(u16::to_be_bytes),
                    encoding_rs::WINDOWS_1252.encode(&text).0.into(),
                ];
                for bytes in saved {
                    assert_eq!(decode(&bytes).unwrap(), text);
                }
            }
        }
    }

    #[test]
    fn what_is_not_text_names_its_line() {
        for (bytes, line) in [
            (&b"PK\x03\x04\0\0"[..], 1),
            (b"a\0\n\0b\0", 1),
            (b"\xff\xfea\0\n\0\0\xd8b\0", 2),
            (b"\xff\xfea\0\n\0b", 2),
            (b"\xef\xbb\xbfdeal\nloser \xc5se", 2),
        ] {
            assert_eq!(decode(bytes), Err(NotText { line }));
        }
    }
}
