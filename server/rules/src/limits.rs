//! The bounds of a game. They keep every sum far inside an `i64`.

use std::ops::RangeInclusive;

use crate::Refusal;

/// Seated at once.
pub const PLAYERS: RangeInclusive<usize> = 2..=12;
/// Seated at some time in one game.
pub const MAX_NAMES: usize = 40;
/// Characters in the name of a player, a picture or a game.
pub const MAX_NAME_LENGTH: usize = 40;
/// Bytes in such a name, as JSON writes it.
pub const MAX_NAME_BYTES: usize = 4 * MAX_NAME_LENGTH;
/// Characters in the reason for a transfer, a bonus or a penalty.
pub const MAX_REASON_LENGTH: usize = 200;
pub const LAPS: RangeInclusive<u32> = 1..=1000;
/// In a stake, a transfer or the starting chips.
pub(crate) const MAX_CHIPS: u32 = 1_000_000;
pub(crate) const PICTURE_PAIRS: RangeInclusive<u32> = 1..=100;
/// Each mend and join goes through the whole ledger, and does so again whenever the game is read in.
pub const MAX_LINES_MENDED: usize = 500_000;
pub(crate) const LEAST_LINES_PER_MEND: usize = 50;

pub(crate) fn within(
    field: &'static str,
    value: u32,
    range: RangeInclusive<u32>,
) -> Result<u32, Refusal> {
    let refusal = Refusal::OutOfRange { field, least: *range.start(), most: *range.end() };
    range.contains(&value).then_some(value).ok_or(refusal)
}
