//! `kortbord restore`: what to bring back, and what to say of it.

use std::fs::File;
use std::io::{IsTerminal, Read, stdin};
use std::path::Path;
use std::time::Duration;

use anyhow::{bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use jiff::Timestamp;
use kortbord_core::table::goes_at;
use kortbord_rules::name;

use super::list_tables;
use crate::clock::now;
use crate::settings::is_piped;
use crate::store::backup::Dated;
use crate::store::records::TableRecord;
use crate::store::restore::{Binned, Restore};
use crate::store::{Folder, Tree, slots};

const LINKS: &str = "Links are as they were then: those that were replaced since work again, and newer ones do not.";

pub fn run(folder: &Folder, file: &Path, wanted: Option<&str>) -> anyhow::Result<String> {
    let (file, length): (Box<dyn Read>, _) = if is_piped(file) {
        ensure!(
            !stdin().is_terminal(),
            "standard input is a terminal; pipe a backup in, or name its file"
        );
        (Box::new(stdin()), None)
    } else {
        (Box::new(File::open(file)?), Some(file.metadata()?.len()))
    };
    // It is drawn only on a terminal, and cleared when it is dropped.
    let template = if length.is_some() {
        "{spinner} {msg} {bar:20} {percent}% {elapsed}"
    } else {
        "{spinner} {msg} {bytes} {elapsed}"
    };
    let bar = ProgressBar::new(length.unwrap_or(0))
        .with_style(ProgressStyle::with_template(template)?)
        .with_message("Reading");
    bar.enable_steady_tick(Duration::from_millis(100));
    let now = now();
    let mut restore = Restore::read(folder, bar.wrap_read(file), now)?;
    bar.set_message("Storing");
    let (age, until) = (age(restore.dated, now), goes_at(now).strftime("%F").to_string());
    let tables: Vec<_> = restore.backup()?.scan(&slots::tables()).collect::<Result<_, _>>()?;
    let place = folder.path().display();
    let Some(wanted) = wanted else {
        if restore.store.scan(&slots::tables()).next().is_some() {
            bail!(
                "the data folder already holds tables; name an empty one with --data, or one of the backup's tables with --table ID_OR_NAME:\n{}",
                list_tables(restore.backup()?)?
            );
        }
        let (count, bin) = (tables.len(), in_bin(restore.all(&tables)?, &until));
        return Ok(format!("Restored into {place}. Tables in it: {count}.\n{age}\n{LINKS}{bin}"));
    };
    let table = chosen(&tables, wanted, restore.backup()?)?;
    let Some(ours) = restore.store.get(&slots::table(table.id))? else {
        let (named, bin) = (table.label(), in_bin(restore.table(table)?, &until));
        let out = if table.deleted_at.is_some() { ", out of the bin," } else { "" };
        return Ok(format!("Restored table {named}{out} into {place}.\n{age}\n{LINKS}{bin}"));
    };
    let (numbers, named) = (restore.games(table, &ours)?, ours.label());
    let mut lines = vec![match ours.deleted_at {
        Some(_) => format!("Table {named} lay in the bin of {place}, and is out of it."),
        None if numbers.is_empty() => bail!(
            "the data folder has table {named} already, with every game that the backup has; to see it as it was then, name a new folder with --data. {age}"
        ),
        None => format!("Table {named} was in {place} already."),
    }];
    lines.extend([age, "Its links, and the games that it had, are as they are now.".into()]);
    if !numbers.is_empty() {
        let numbers = Vec::from_iter(numbers.iter().map(u32::to_string)).join(", ");
        lines.push(format!(
            "Games that it lacked: {numbers}. They lie in its bin until {until}, with the names that they had then; bring back those you want with its play link."
        ));
    }
    Ok(lines.join("\n"))
}

/// An id wins over a name that looks like it.
fn chosen<'a>(
    tables: &'a [TableRecord],
    wanted: &str,
    backup: &Tree,
) -> anyhow::Result<&'a TableRecord> {
    let has_id = |it: &&TableRecord| it.id.to_string().eq_ignore_ascii_case(wanted.trim());
    let has_name = |it: &&TableRecord| it.name.as_ref().is_some_and(|it| name::same(it, wanted));
    let fault =
        match (tables.iter().find(has_id), &Vec::from_iter(tables.iter().filter(has_name))[..]) {
            (Some(table), _) | (None, &[table]) => return Ok(table),
            (None, []) => "it has no table with the id or name",
            (None, _) => "it has several tables with the name",
        };
    bail!("{fault} {wanted:?}; give --table one of these ids:\n{}", list_tables(backup)?)
}

fn age(dated: Dated, now: Timestamp) -> String {
    let (what, at) = match dated {
        Dated::Written(at) => ("The backup was written", at),
        Dated::ByEntry(Some(at)) => ("The backup is undated, but its latest entry was made", at),
        Dated::ByEntry(None) => return "The backup is undated, and has no entry to go by.".into(),
    };
    let ago = match now.duration_since(at).as_mins() {
        ..0 => "which is ahead of this computer's clock".to_owned(),
        0..2 => "just now".to_owned(),
        minutes @ 2..120 => format!("{minutes} minutes ago"),
        minutes @ 120..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    };
    format!("{what} on {}, {ago}.", at.strftime("%F at %R UTC"))
}

fn in_bin(binned @ Binned { tables, games, joins }: Binned, until: &str) -> String {
    if binned == Binned::default() {
        return String::new();
    }
    format!(
        "\nTables in the bin: {tables}. Games: {games}. Joins of players: {joins}. Their time there starts anew, and ends on {until}."
    )
}
