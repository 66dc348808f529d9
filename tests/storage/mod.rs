//! An evening is never lost: kills, power cuts, full disks, damage, backups and old formats.
//!
//! The tests in `as_root` mount file systems or trace the server, so they run only when asked for.

#[cfg(target_os = "linux")]
mod as_root;
mod backup;
#[cfg(unix)]
mod copying;
#[cfg(unix)]
mod damage;
mod deleting;
mod files;
mod format_3;
mod formats;
#[cfg(target_os = "linux")]
mod full_disk;
mod homes;
mod kills;
#[cfg(unix)]
mod others_files;
// Its panic is an overflow, which only a debug build checks.
#[cfg(debug_assertions)]
mod panics;
mod resources;
mod restoring;
#[cfg(unix)]
mod salvage;
mod start_and_stop;
mod writers;
