//! Bringing a backup's tables into a data folder, all or none.

use std::io::Read;

use jiff::Timestamp;
use kortbord_core::records::ListedGame;
use kortbord_core::table::{WHOLE_LOG, Write};

use super::backup::{self, Dated};
use super::draft::Draft;
use super::records::TableRecord;
use super::{Changes, Folder, Store, Stored, Tree, slots};

/// A backup that has checked out, in a store beside the folder's own.
pub struct Restore<'a> {
    pub dated: Dated,
    pub store: Store,
    backup: Draft,
    folder: &'a Folder,
    now: Timestamp,
}

/// How much lies in the bins. Its time starts anew, or an old backup would lose it at the next start.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Binned {
    pub tables: usize,
    pub games: usize,
    pub joins: usize,
}

impl<'a> Restore<'a> {
    pub fn read(
        folder: &'a Folder,
        file: impl Read,
        now: Timestamp,
    ) -> anyhow::Result<Restore<'a>> {
        let store = folder.open()?;
        let mut backup = Draft::new(folder.path(), Some(store.commits.synced().mark))?;
        let dated = backup::read(file, &mut backup)?;
        Ok(Restore { dated, store, backup, folder, now })
    }

    pub fn backup(&mut self) -> Stored<&Tree> {
        self.backup.tree()
    }

    /// In the place of the folder's store, which must have no tables.
    pub fn all(mut self, tables: &[TableRecord]) -> Stored<Binned> {
        let mut binned = Binned::default();
        for table in tables {
            let deleted_at = table.deleted_at.and(Some(self.now));
            self.renew_bin(&TableRecord { deleted_at, ..table.clone() }, &mut binned)?;
        }
        drop(self.store);
        self.folder.install(self.backup.finish()?, &[])?;
        Ok(binned)
    }

    /// Adds a table that the folder does not have, out of the bin.
    pub fn table(mut self, table: &TableRecord) -> Stored<Binned> {
        let (mut binned, mut changes) = (Binned::default(), Changes::default());
        self.renew_bin(&TableRecord { deleted_at: None, ..table.clone() }, &mut binned)?;
        let (backup, contents) = (self.backup.tree()?, slots::contents_of(table.id));
        for prefix in [&slots::table(table.id).key, &slots::sweep(&contents).key, &contents] {
            for item in backup.under(prefix) {
                item.map(|(key, value)| changes.put_raw(&key, &value))?;
            }
        }
        changes.put_keys(table);
        for record in backup.scan(&slots::game_keys(table.id)) {
            record.map(|it| changes.put(slots::key(it.hash), &it.key))?;
        }
        self.commit(changes).map(|()| binned)
    }

    /// For a table that the folder has as `ours`: takes that out of the bin, and gives it the games
    /// that it lacks. They go to its bin, since some were deleted on purpose. Gives their numbers.
    pub fn games(mut self, theirs: &TableRecord, ours: &TableRecord) -> Stored<Vec<u32>> {
        let (id, backup) = (ours.id, self.backup.tree()?);
        let (mut writes, mut numbers, mut started) = (Vec::new(), Vec::new(), ours.games_started);
        for game in Vec::from_iter(backup.list_games(id, u32::MAX)).into_iter().rev() {
            let mut game = game?;
            let ListedGame { summary, record, .. } = &mut game;
            if self.store.get(&slots::game(id, summary.game))?.is_some() {
                continue;
            }
            let entries = backup.scan(&slots::entries(id, record.number, WHOLE_LOG));
            let entries = entries.collect::<Stored<_>>()?;
            // A folder that once went back to an older backup has given some numbers again.
            let is_taken = self.store.get(&slots::summary(id, record.number))?.is_some();
            if is_taken || numbers.contains(&record.number) {
                record.number = started + 1;
            }
            let (details, number) = (&mut record.details, record.number);
            details.deleted_at = Some(self.now);
            details.copies.deleted_after.get_or_insert(theirs.games_started.min(started));
            writes.push(Write::Entries { id: summary.game, number, entries });
            writes.extend(Write::listed(game));
            numbers.push(number);
            started = started.max(number);
        }
        let mut changes = self.store.changes(id, writes, None)?;
        let table = TableRecord { deleted_at: None, games_started: started, ..ours.clone() };
        changes.put(slots::table(id), &table);
        self.commit(changes).map(|()| numbers)
    }

    fn commit(&self, changes: Changes) -> Stored<()> {
        self.store.commit(changes)?;
        self.store.settle()
    }

    /// Writes `table` over the backup's record, and dates all that lies in its bin now.
    fn renew_bin(&mut self, table: &TableRecord, binned: &mut Binned) -> Stored<()> {
        let (backup, mut writes) = (self.backup.tree()?, Vec::new());
        for game in backup.list_games(table.id, u32::MAX) {
            let ListedGame { summary, record, .. } = game?;
            let (number, mut details) = (record.number, record.details);
            if details.deleted_at.replace(self.now).is_some() {
                writes.push(Write::Details { id: summary.game, number, details });
            }
        }
        let mut joins = backup.papers(table.id)?.joins;
        joins.iter_mut().for_each(|join| join.at = self.now);
        binned.tables += usize::from(table.deleted_at.is_some());
        binned.games += writes.len();
        binned.joins += joins.len();
        writes.push(Write::Joins(joins));
        let mut changes = backup.changes(table.id, writes, None)?;
        changes.put(slots::table(table.id), table);
        self.backup.change(changes)
    }
}
