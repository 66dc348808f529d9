//! What a chip is worth. It is counted in öre, so that nothing is ever rounded.

use crate::failure::{Failure, Fault};
use crate::limits::MAX_CHIP_VALUE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChipValue {
    ore: i64,
}

impl ChipValue {
    /// Reads `0,50`, `0.5` or `2 kr`. A third decimal is refused, since `1,000` could be one or a thousand.
    pub fn read(text: &str) -> Result<ChipValue, Failure> {
        let text = text.trim().to_ascii_lowercase();
        let number = ["kr", ":-", ",-"].iter().find_map(|unit| text.strip_suffix(unit));
        let number = number.unwrap_or(&text).trim();
        let (whole, decimals) = number.split_once([',', '.']).unwrap_or((number, ""));
        let digits = format!("{whole}{decimals:0<2}");
        let is_plain = decimals.len() <= 2 && digits.bytes().all(|byte| byte.is_ascii_digit());
        let ore = digits.parse().ok().filter(|ore| (1..=100 * MAX_CHIP_VALUE).contains(ore));
        let ore = ore.filter(|_| is_plain);
        ore.map(|ore| ChipValue { ore }).ok_or(Failure::in_field("chip_value", Fault::ChipValue))
    }

    /// Such as `-12.50`. No table holds chips enough to overflow it.
    pub(super) fn of(self, chips: i64) -> String {
        let (sign, ore) = (if chips < 0 { "-" } else { "" }, chips.abs() * self.ore);
        format!("{sign}{}.{:02}", ore / 100, ore % 100)
    }
}
