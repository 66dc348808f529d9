//! Saving what can still be read from a data folder that cannot be mended. It writes nothing there.

mod papers;

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use kortbord_core::id::{Id, Token};
use kortbord_core::records::{EntryRecord, GameRecord, SummaryRecord};
use kortbord_core::state::TableGame;
use kortbord_core::table::Write;

use super::copies::Witnesses;
use super::draft::Scratch;
use super::error::unless_damaged;
use super::files::{JOURNAL, SLED};
use super::format::{self, Format};
use super::journal::Mark;
use super::records::{KeyRecord, TableRecord, decode};
use super::{Changes, Stored, Tree, format_1, journal, slots};
use crate::clock::now;
use crate::keys::new_keys;
use crate::panics::catch_panic;

pub struct Salvaged {
    /// Sound records, of whole games and of the first part of others.
    pub records: Scratch,
    pub tables: usize,
    pub games: usize,
    /// A sentence for each thing that is known to be lost, or may be.
    pub losses: Vec<String>,
}

/// The copies are made inside `place`.
pub fn salvage(folder: &Path, place: &Path) -> anyhow::Result<Salvaged> {
    let whole = match format::read(folder)? {
        Format::Journalled => unless_damaged(Witnesses::read(folder).newest(folder, place))?,
        Format::One | Format::None => None,
    };
    let whole = whole.filter(|it| !it.is_short).map(|it| it.records);
    let is_whole = whole.is_some();
    let found = whole.map_or_else(|| gather(folder, place), Ok)?;
    let mut saved =
        Salvaged { records: Scratch::new(place)?, tables: 0, games: 0, losses: Vec::new() };
    let mut changes = Changes::default();
    found.tree.get(&slots::server())?.inspect(|id| changes.put(slots::server(), id));
    saved.records.tree.apply(&changes)?;
    let mut tables = Vec::new();
    for item in found.tree.all() {
        tables.extend(slots::table_of(&item?.0).filter(|table| tables.last() != Some(table)));
    }
    let mut seen = HashSet::new();
    for table in tables.into_iter().filter(|&table| seen.insert(table)) {
        // One that is being swept was deleted, or never fully imported.
        if found.tree.get(&slots::sweep(&slots::contents_of(table)))?.is_none() {
            saved.table(&found.tree, table, is_whole)?;
        }
    }
    if !is_whole {
        let doubt = "Other entries, games, settlements or tables may be lost without a trace, most likely the latest.";
        saved.losses.push(doubt.to_owned());
    }
    Ok(saved)
}

/// The latest of each record that either copy still has.
fn gather(folder: &Path, place: &Path) -> Stored<Scratch> {
    let (found, file) = (Scratch::new(place)?, folder.join(JOURNAL));
    let sled = open_copy(folder, place)?;
    let settled = sled.as_ref().and_then(|sled| sled.tree.settled().ok()?).unwrap_or_default();
    // A journal from before a purge would bring back what was deleted.
    let (first, settled) = (Mark::start_of(settled.generation()).number, settled.number);
    journal::replay(&file, 0, settled, |number, changes| {
        if number > first { found.tree.apply(&changes) } else { Ok(()) }
    })?;
    if let Some(Scratch { tree: sled, .. }) = &sled {
        drop(format_1::finish_noted(sled));
        copy_readable(sled, &found.tree)?;
    }
    journal::replay(&file, 0, u64::MAX, |number, changes| {
        if number > settled { found.tree.apply(&changes) } else { Ok(()) }
    })?;
    Ok(found)
}

/// sled can do without its settings and its snapshot, so it is also tried with `db` alone.
fn open_copy(folder: &Path, place: &Path) -> Stored<Option<Scratch>> {
    let sled = folder.join(SLED);
    unless_damaged(Scratch::copy_of(&sled, place).or_else(|_| Scratch::copy_of_db(&sled, place)))
}

/// A scan ends at a bad page, so it is begun again from both ends of each table and each game.
fn copy_readable(from: &Tree, to: &Tree) -> Stored<()> {
    let (mut prefixes, mut seen) = (["i", "t", "x", ""].map(Vec::from).to_vec(), HashSet::new());
    while let Some(prefix) = prefixes.pop() {
        let mut is_whole = true;
        let forwards = from.under(&prefix).inspect(|item| is_whole &= item.is_ok());
        let mut keep = |(key, value): (sled::IVec, sled::IVec)| {
            let mut changes = Changes::default();
            changes.put_raw(&key, &value);
            let inner = prefixes_led_to(&key, &value).into_iter();
            prefixes.extend(inner.filter(|inner| seen.insert(inner.clone())));
            to.apply(&changes)
        };
        forwards.flatten().try_for_each(&mut keep)?;
        if !is_whole {
            from.under(&prefix).rev().flatten().try_for_each(&mut keep)?;
        } else if prefix.is_empty() {
            break;
        }
    }
    Ok(())
}

/// Where a record says that there are more.
fn prefixes_led_to(key: &[u8], value: &[u8]) -> Vec<Vec<u8>> {
    let Some(table) = slots::table_of(key) else { return Vec::new() };
    let game = key.starts_with(&slots::games_of(table)).then(|| decode::<GameRecord>(key, value));
    match game {
        Some(Ok(game)) => vec![slots::log_of(table, game.number)],
        _ => vec![slots::contents_of(table), slots::games_of(table)],
    }
}

/// Then the change that replaced them is lost, and with it the end of the games' keys.
fn has_old_keys(found: &Tree, table: &TableRecord) -> bool {
    let own = [table.play_key, table.watch_key].map(|hash| slots::key(hash).key);
    let others = found.under(b"k").flatten().filter(|(key, _)| own.iter().all(|own| key != own));
    let mut others = others.flat_map(|(key, it)| decode::<KeyRecord>(&key, &it));
    others.any(|key| key.table == table.id && key.game.is_none())
}

impl Salvaged {
    fn table(&mut self, found: &Tree, id: Id, is_whole: bool) -> Stored<()> {
        let mut games = BTreeMap::new();
        for item in found.under(&slots::games_of(id)) {
            let (key, value) = item?;
            let game = key.last_chunk().map(|&game| Token(game));
            if let (Some(game), Ok(record)) = (game, decode::<GameRecord>(&key, &value)) {
                games.insert(record.number, (game, record));
            }
        }
        let record = found.get(&slots::table(id)).ok().flatten();
        let has_its_keys = record.is_some();
        let mut table = record.unwrap_or_else(|| {
            self.losses.push(format!(
                "Table {id} lost its name and its keys: after the restore, run `kortbord new-keys {id}`."
            ));
            TableRecord::new(id, now(), &new_keys())
        });
        let named = table.label();
        let last_log = found.under(&slots::logs_of(id)).next_back().transpose()?;
        let last = last_log.and_then(|(key, _)| slots::game_number_in(&key));
        let last = last.max(games.keys().next_back().copied()).unwrap_or(0);
        let (mut papers, mut losses) = papers::readable(found, id);
        let settled = papers.settlements.iter().flat_map(|it| &it.games).map(|it| it.number);
        table.games_started = settled.fold(table.games_started.max(last), u32::max);

        let mut are_games_whole = true;
        for number in 1..=table.games_started {
            let start = games.remove(&number);
            if start.is_none() && is_whole {
                continue;
            }
            if let Some(loss) = self.game(found, id, number, start)? {
                self.losses.push(format!("Table {named}, game {number}: {loss}."));
                losses.extend(papers::warning_about(number, &papers));
                are_games_whole = false;
            }
        }
        // A join goes by places in games and settlements.
        if !(are_games_whole && losses.is_empty() || papers.joins.is_empty()) {
            papers.joins.clear();
            losses.push(papers::JOINS_LOST.to_owned());
        }
        let mut changes = self.records.tree.changes(id, Write::papers(papers), None)?;
        for sequel in found.scan(&slots::sequels(id)).flatten() {
            changes.put(slots::sequel(id, sequel.game), &sequel);
        }
        let game_keys = Vec::from_iter(found.scan(&slots::game_keys(id)).flatten());
        if game_keys.is_empty() || has_its_keys && (is_whole || !has_old_keys(found, &table)) {
            game_keys.into_iter().for_each(|it| changes.put_game_key(it));
        } else {
            losses.push("its links to single games may have been ended, so invite anew".to_owned());
        }
        self.losses.extend(losses.iter().map(|loss| format!("Table {named}: {loss}.")));
        for item in found.under(&slots::starts_of(id)) {
            item.map(|(key, value)| changes.put_raw(&key, &value))?;
        }
        changes.put_keys(&table);
        changes.put(slots::table(id), &table);
        self.tables += 1;
        self.records.tree.apply(&changes)
    }

    /// Keeps the game as far as its log is unbroken, and says what is lost.
    fn game(
        &mut self,
        found: &Tree,
        table: Id,
        number: u32,
        start: Option<(Id, GameRecord)>,
    ) -> Stored<Option<String>> {
        let log = found.scan(&slots::entries(table, number, 0..u32::MAX));
        let mut log: Vec<EntryRecord> = log.flatten().collect();
        let listed = found.get::<SummaryRecord>(&slots::summary(table, number)).ok().flatten();
        if found.get(&slots::sweep(&slots::log_of(table, number)))?.is_some() {
            return Ok(None);
        }
        let Some((id, record)) = start else {
            let was_there = listed.is_some() || !log.is_empty();
            let loss = if was_there {
                "its start is lost, so none of it is saved"
            } else {
                "it was deleted, or is lost"
            };
            return Ok(Some(loss.to_owned()));
        };
        let details = found.get(&slots::details(table, number)).ok().flatten().unwrap_or_default();
        let record = GameRecord { details, ..record };
        let known = log.last().map_or(0, |last| last.seq) as usize;
        log.truncate(log.iter().zip(1..).take_while(|(entry, seq)| entry.seq == *seq).count());
        log.truncate(log.iter().rposition(|entry| !entry.more).map_or(0, |last| last + 1));
        let replayed = catch_panic(|| {
            let game = TableGame::restore(table, id, record, &log);
            (game.summary(), game)
        });
        let Some((summary, game)) = replayed else {
            return Ok(Some("the referee cannot follow its log, so none of it is saved".into()));
        };
        let (kept, deals, tree) = (log.len(), summary.deals_done, &self.records.tree);
        tree.apply(&tree.changes(table, Write::game_with(&game, log), None)?)?;
        self.games += 1;
        // One that format 1 stored does not say what came of the open deal.
        let open_deal = summary.open_deal.clone();
        let listed = listed
            .map(|it| if it.lacks_open_deal() { SummaryRecord { open_deal, ..it } } else { it });
        let is_short = kept < known || listed.is_some_and(|listed| listed != summary);
        Ok(is_short.then(|| format!("saved up to entry {kept} and deal {deals}; the rest is lost")))
    }
}
