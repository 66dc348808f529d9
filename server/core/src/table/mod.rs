//! Everything that can be done to a table, once.
//!
//! An operation looks at a [`TableState`] and changes nothing. One that would change the table gives
//! an [`Outcome`]: the records to keep, and the reply. The server keeps them on disk, and the page's
//! module in a [`MemoryTable`].

mod adding;
mod bin;
pub mod catch_up;
mod entries;
mod export;
mod games;
mod guests;
mod history;
mod households;
mod import;
mod joins;
mod memory;
pub mod merge;
mod missed;
mod naming;
mod outcome;
mod players;
mod settlement_files;
mod settling;
mod source;
mod summaries;

pub use adding::{add_games, as_dry_run};
pub use bin::{bin, delete_game, delete_game_for_good, empty_bin, goes_at, restore_game};
pub use entries::{Conditions, check_seq, record, say};
pub use export::{ExportFile, FORMAT};
pub use games::{Start, change_game, start_game};
pub use history::{game_list, player_list, player_record, running_games, standings};
pub use households::{households, set_households};
pub use import::{import, may_be_export, read_export};
pub use joins::take_back_join;
pub use memory::MemoryTable;
pub use missed::{Bookmark, Missed, missed};
pub use naming::{create, name_keys, rename_table, table_name};
pub use outcome::{Announcement, Outcome, Shown, Write};
pub use players::{rename_player, set_guest};
pub use settling::{
    Agreed, record_settlement, reopen_settlement, settlement, settlements, tick_payment,
};
pub use source::{Listed, StartKey, TableState, WHOLE_LOG};
pub use summaries::summaries;
