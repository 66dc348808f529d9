//! The server's own limits. docs/hosting/limits.md lists them, with those of the core and the referee.

use std::num::NonZeroU32;
use std::time::Duration;

pub const DEFAULT_PAGE: u32 = 100;
pub const MAX_PAGE: u32 = 1000;
pub const MAX_STREAMS: usize = 10_000;
pub const MAX_STREAMS_PER_TABLE: usize = 100;
/// Updates waiting for one watcher. One more ends its stream.
pub const MAX_WATCHER_BACKLOG: usize = 256;
/// The same, when the next update has more than [`LONG_UPDATE_CALLS`] calls, as a long batch's may.
pub const MAX_BACKLOG_FOR_LONG_UPDATE: usize = 8;
pub const LONG_UPDATE_CALLS: usize = 100;
/// The longest pause in a request's body.
pub const BODY_PAUSE: Duration = Duration::from_secs(10);
/// The same for an import that will be refused anyway, after which the refusal is sent.
pub const PAUSE_IN_REFUSED_BODY: Duration = Duration::from_secs(3);
/// A body that takes longer than the pause must also keep up this many bytes a second.
pub const SLOWEST_BODY: usize = 10_000;
/// A client that takes nothing of a reply for this long loses its connection.
#[cfg(any(target_os = "linux", target_os = "android"))]
pub const REPLY_PAUSE: Duration = Duration::from_secs(30);
/// The games of all exports that are being sent.
pub const MAX_GAMES_IN_EXPORTS: usize = 200_000;
/// The memory that each takes. Settlements count as a game for as much.
pub const EXPORTED_GAME_BYTES: usize = 500;
/// An export's buffers count as this many games.
pub const EXPORT_AS_GAMES: u32 = 500;
/// What the imports that are coming in may take of the disk.
pub const MAX_SPOOLED_BYTES: usize = 1 << 30;
pub const SHORTEST_OPERATOR_KEY: usize = 16;
pub const FEWEST_SIGNS_IN_OPERATOR_KEY: usize = 8;
/// A shorter `Idempotency-Key` could be guessed by whoever has the old link, so it gives no keys again.
pub const SHORTEST_KEY_SECRET: usize = 32;
/// How long a screen's code can be used.
pub const SCREEN_CODE_LIFE: Duration = Duration::from_secs(600);
/// Codes alive at once. So at most one guess in a thousand names a screen.
pub const MAX_SCREENS: usize = 1000;
pub const MAX_SCREENS_PER_ADDRESS: usize = 20;
/// From one address.
pub const WRONG_CODES_PER_MINUTE: NonZeroU32 = NonZeroU32::new(10).unwrap();
/// For an address that has used them up.
pub const WAIT_AFTER_WRONG_CODES: Duration = Duration::from_secs(60);

/// Further jobs wait, but no ordinary entry does. The allocator keeps megabytes for each thread.
pub const JOB_THREADS_PER_CORE: usize = 6;
