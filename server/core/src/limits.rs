//! The limits of a table and of a request. docs/hosting/limits.md lists them.

pub const MAX_BODY_BYTES: usize = 1 << 20;
/// Both the largest import and the most that a table may weigh, so every export imports.
pub const MAX_TABLE_BYTES: usize = 64 << 20;
/// A spreadsheet: its bytes, its filled rows times its filled columns, and its deals and bonuses.
pub const MAX_SHEET_BYTES: usize = 1 << 20;
pub const MAX_SHEET_CELLS: usize = 100_000;
pub const MAX_SHEET_LINES: usize = 2000;
pub const MAX_NESTING: usize = 16;
pub const MAX_ENTRIES: u32 = 50_000;
pub const MAX_GAMES: u32 = 10_000;
pub const MAX_TABLE_NAME_LENGTH: usize = 80;
pub const MAX_NAMES_COMPARED: usize = 100;
pub const MAX_IDEMPOTENCY_KEY_BYTES: usize = 255;
/// Each amendment, mend and `finish` sums the whole game again, while its table waits.
pub const MAX_RESUMS_PER_BATCH: usize = 50;
/// Characters. A whole batch fits, as `kort log --replay` writes it.
pub const MAX_LINE_LENGTH: usize = 100_000;
/// In a sentence, or in one command.
pub const MAX_SENTENCE_WORDS: usize = 150;
pub const MAX_NOTE_LENGTH: usize = 500;
/// Of all guests' names as JSON, since they are kept in the table's own record.
pub const MAX_GUEST_BYTES: usize = 5000;
/// Numbers, or runs of them, in one choice of games.
pub const MAX_CHOSEN_GAMES: usize = 1000;
pub const MAX_CHIP_VALUE: u32 = 10_000;
/// Reopened ones count too.
pub const MAX_SETTLEMENTS: usize = 10_000;
pub const MAX_NAMES_IN_HOUSEHOLDS: usize = 500;
/// How long a deletion or a join can be taken back.
pub const BIN_DAYS: i64 = 30;
/// Of the latest joins, so many can be taken back.
pub const MAX_JOINS: usize = 100;
/// Of a table's newest games, so many are looked at for those that are being played.
pub const MAX_RUNNING_GAMES: usize = 200;
/// A watcher who comes back is told of so many games, and of so many of the latest entries in each.
pub const MAX_MISSED_GAMES: usize = 12;
pub const MAX_MISSED_ENTRIES: u32 = 200;
