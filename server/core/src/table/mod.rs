//! What can be done to a table. Each step takes what it needs and gives the records to keep, so the
//! server can work on a table that lies on disk. [`Table`] takes the same steps in memory.

mod adding;
mod export;
mod export_file;
mod guests;
mod import;
mod in_memory;
pub mod merge;
mod names;
mod packed;
mod renaming;

pub use adding::{Added, Adding, Entries};
pub use export::{FORMAT, export};
pub use export_file::{ExportCursor, ExportFile};
pub use guests::with_guest;
pub use import::{Imported, import, read_export};
pub use in_memory::Table;
pub use names::{name_keys, table_name};
pub use packed::PackedExport;
pub use renaming::{Renaming, rename_in};
