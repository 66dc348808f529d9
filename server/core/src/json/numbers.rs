//! To JSON Schema `3.0` is an integer, and programs that hold numbers as floats write it so.

use std::io::{self, Write};

use serde_json::ser::{CompactFormatter, Formatter};
use serde_json::{Deserializer, Serializer};

/// The same JSON, with each whole number written as an integer.
pub fn as_integers(text: &str) -> Option<String> {
    let mut json = Serializer::with_formatter(Vec::with_capacity(text.len()), Integers);
    serde_transcode::transcode(&mut Deserializer::from_str(text), &mut json).ok()?;
    String::from_utf8(json.into_inner()).ok()
}

struct Integers;

impl Formatter for Integers {
    fn write_f64<W: ?Sized + Write>(&mut self, out: &mut W, number: f64) -> io::Result<()> {
        // Further from 0, a float no longer holds every whole number.
        if number.fract() == 0.0 && number.abs() <= (1u64 << 53) as f64 {
            self.write_i64(out, number as i64)
        } else {
            CompactFormatter.write_f64(out, number)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::as_integers;

    #[test]
    fn a_large_whole_number_keeps_every_digit() {
        for number in [-4_329_876_239_562_702_i64, -8_203_023_244_533_359, (1 << 53) - 1] {
            assert_eq!(as_integers(&format!("{number}.0")), Some(number.to_string()));
        }
    }
}
