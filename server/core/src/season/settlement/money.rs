//! What a chip is worth. It is counted in öre, so that nothing is ever rounded.

use crate::failure::{Failure, Fault};
use crate::limits::MAX_CHIP_VALUE;
use crate::text::Words;

/// Each with the decimals that it may have. An ending comes before any shorter one that it ends with.
const UNITS: [(&str, usize); 14] = [
    ("öre", 0),
    ("øre", 0),
    ("ore", 0),
    ("kronor", 2),
    ("kroner", 2),
    ("krona", 2),
    ("krone", 2),
    ("kr", 2),
    ("sek", 2),
    ("nok", 2),
    (":-", 2),
    (",-", 2),
    (".-", 2),
    ("", 2),
];

/// Reads `0,50`, `50 öre` or `2 kr`. A third decimal is refused, since `1,000` could be one or a thousand.
pub fn ore_in(text: &str) -> Result<u32, Failure> {
    let text = text.trim().to_lowercase();
    let text = text.strip_suffix('.').unwrap_or(&text);
    let text = text.strip_prefix("kr").filter(|it| !it.ends_with('e')).unwrap_or(text);
    let mut readings = UNITS.iter().filter_map(|&(unit, it)| Some((text.strip_suffix(unit)?, it)));
    let ore = readings.next().and_then(|(number, places)| {
        let (whole, decimals) = number.trim().split_once([',', '.']).unwrap_or((number.trim(), ""));
        let digits = format!("{whole}{decimals:0<places$}");
        let is_plain = decimals.len() <= places && digits.bytes().all(|byte| byte.is_ascii_digit());
        digits.parse().ok().filter(|&ore| is_plain && is_chip_value(ore))
    });
    ore.ok_or(Failure::in_field("chip_value", Fault::ChipValue))
}

pub fn is_chip_value(ore: u32) -> bool {
    (1..=100 * MAX_CHIP_VALUE).contains(&ore)
}

/// A number with no unit, and of a size that people more often mean in öre.
pub(super) fn doubtful_kronor(text: &str) -> Option<u32> {
    text.trim().parse().ok().filter(|number| (10..100).contains(number))
}

/// Such as `-12.50`.
pub(super) fn amount(chips: i64, ore_per_chip: Option<u32>) -> Option<String> {
    let ore = u128::from(chips.unsigned_abs()) * u128::from(ore_per_chip?);
    Some(format!("{}{}.{:02}", if chips < 0 { "-" } else { "" }, ore / 100, ore % 100))
}

/// As money if a chip has a value, else as chips.
pub(super) fn worth(chips: i64, ore_per_chip: Option<u32>, words: Words<'_>) -> String {
    match amount(chips, ore_per_chip) {
        Some(it) => say!(words, "kronor", amount = it.replace('.', &say!(words, "decimal-mark"))),
        None => say!(words, "some-chips", count = chips),
    }
}
