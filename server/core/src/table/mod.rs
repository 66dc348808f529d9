//! Everything that can be done to a table, once.
//!
//! An operation looks at a [`TableState`] and changes nothing. One that would change the table gives
//! an [`Outcome`]: the records to keep, and the reply. The server keeps them on disk, and the page's
//! module in a [`MemoryTable`].

mod adding;
pub mod catch_up;
mod entries;
mod export;
mod games;
mod guests;
mod history;
mod import;
mod memory;
pub mod merge;
mod naming;
mod outcome;
mod players;
mod source;

pub use adding::add_games;
pub use entries::{Conditions, record, say};
pub use export::{ExportFile, FORMAT};
pub use games::{Start, change_game, delete_game, start_game};
pub use history::{game_list, player_record, running_games, settlement, standings};
pub use import::{import, read_export};
pub use memory::MemoryTable;
pub use naming::{create, name_keys, rename_table, table_name};
pub use outcome::{Announcement, Outcome, Shown, Write};
pub use players::{rename_player, set_guest};
pub use source::{StartKey, TableState, WHOLE_LOG};
