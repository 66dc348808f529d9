//! The operator's commands on a data folder.

mod restore;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use kortbord_core::id::Id;

use crate::settings::{OperatorCommand, is_piped};
use crate::store::salvage::{Salvaged, salvage};
use crate::store::{Folder, Scratch, Store, Tree, backup, slots, with_workspace};

/// Gives what to tell the operator.
pub fn run(command: &OperatorCommand, path: &Path) -> anyhow::Result<String> {
    // A mistyped folder must not give an empty backup.
    ensure!(
        matches!(command, OperatorCommand::Restore { .. }) || Folder::exists(path),
        "{} is not a Kortbord data folder; name the right one with --data.",
        path.display()
    );
    let folder = path.to_owned();
    Ok(match command.clone() {
        OperatorCommand::Backup { file } => {
            if !is_piped(&file) {
                backup::check_replaceable(&file).with_context(|| cannot_write(&file))?;
            }
            let tables = write_backup(&file, move |place| {
                let records = backup::snapshot(&folder, place)?;
                let tables = records.tree.scan(&slots::tables()).count();
                Ok((records, tables))
            })?;
            format!("Wrote {}. Tables in it: {tables}.", named(&file))
        }
        OperatorCommand::Salvage { file } => {
            let is_free = is_piped(&file) || file.symlink_metadata().is_err();
            ensure!(is_free, "{} is there already; name a new file.", file.display());
            let written = file.clone();
            write_backup(&file, move |place| {
                let saved = salvage(&folder, place).context("Nothing was saved")?;
                ensure!(saved.tables > 0, "No table can be read from {}.", folder.display());
                let report = salvage_report(&saved, &written);
                Ok((saved.records, report))
            })?
        }
        OperatorCommand::Restore { file, table } => {
            restore::run(&Folder::claim(path)?, &file, table.as_deref())
                .with_context(|| format!("Nothing was restored from {}", named(&file)))?
        }
        OperatorCommand::Tables => {
            let list = move |place: &Path| list_tables(&backup::snapshot(&folder, place)?.tree);
            with_workspace(&std::env::temp_dir(), list, Ok)?
        }
        OperatorCommand::NewKeys { table } => new_keys(&Folder::claim(path)?.open()?, &table)?,
    })
}

/// Writes the records that `read` finds to `file`, and gives what it says of them.
fn write_backup<T: Send + 'static>(
    file: &Path,
    read: impl FnOnce(&Path) -> anyhow::Result<(Scratch, T)> + Send + 'static,
) -> anyhow::Result<T> {
    let cannot = cannot_write(file);
    if is_piped(file) {
        // It is sent only when it is whole, and as part of the work, so that Ctrl-C ends a pipe that is stuck.
        let work = move |place: &Path| {
            let (records, found) = read(place)?;
            let mut written = backup::write(&records.tree, place)?.reopen()?;
            let mut out = std::io::stdout().lock();
            std::io::copy(&mut written, &mut out).and_then(|_| out.flush()).context(cannot)?;
            Ok(found)
        };
        return with_workspace(&std::env::temp_dir(), work, Ok);
    }
    let work = move |place: &Path| {
        let (records, found) = read(place)?;
        Ok((backup::write(&records.tree, place).context(cannot)?, found))
    };
    with_workspace(&beside(file)?, work, |(written, found)| {
        backup::put_in_place(written, file).with_context(|| cannot_write(file))?;
        Ok(found)
    })
}

fn cannot_write(file: &Path) -> String {
    format!("Cannot write {}", named(file))
}

fn named(file: &Path) -> String {
    if is_piped(file) { "the backup".to_owned() } else { file.display().to_string() }
}

/// The folder of a file to write, where there is likely room for a copy of the store.
fn beside(file: &Path) -> anyhow::Result<PathBuf> {
    let folder = std::path::absolute(file)?.parent().filter(|it| it.is_dir()).map(Path::to_owned);
    folder.with_context(|| format!("Cannot write {}: its folder does not exist.", file.display()))
}

fn salvage_report(Salvaged { tables, games, losses, .. }: &Salvaged, file: &Path) -> String {
    let (named, file) = (named(file), file.display());
    let losses = if losses.is_empty() { "Nothing is lost.".to_owned() } else { losses.join("\n") };
    format!(
        "Wrote {named}. Tables in it: {tables}. Games: {games}.\n{losses}\n\
         To go on from it, run `kortbord restore {file} --data NEW_FOLDER`."
    )
}

fn list_tables(store: &Tree) -> anyhow::Result<String> {
    let mut lines =
        vec![format!("{:20}  {:10}  {:>5}  name (latest players)", "id", "made", "games")];
    for table in store.scan(&slots::tables()) {
        let table = table?;
        let mut games: Vec<_> = store.list_games(table.id, u32::MAX).collect::<Result<_, _>>()?;
        games.retain(|game| !game.record.details.is_binned());
        let players = games.first().map(|game| game.record.roster.names(&game.summary.seated));
        let (made, name) = (table.created_at.strftime("%F"), table.name.as_deref().unwrap_or("-"));
        let players = players.unwrap_or_default().join(", ");
        let bin = table.deleted_at.map(|at| at.strftime("  [in the bin since %F]").to_string());
        let (id, games, bin) = (table.id, games.len(), bin.unwrap_or_default());
        lines.push(format!("{id}  {made}  {games:>5}  {name} ({players}){bin}"));
    }
    Ok(lines.join("\n"))
}

fn new_keys(store: &Store, id: &str) -> anyhow::Result<String> {
    let table = Id::parse(id.trim()).map(|id| store.get(&slots::table(id))).transpose()?.flatten();
    let table = table
        .with_context(|| format!("No table has the id {id:?}; `kortbord tables` lists them."))?;
    let keys = crate::keys::new_keys();
    store.commit(store.replacing_keys(&table, &keys)?)?;
    store.settle()?;
    let bin = table.deleted_at.and(Some("\nIt lies in the bin; the play link can bring it back."));
    Ok(format!(
        "The old keys no longer work. Put the server's address before these to make the new links.\n\
         play:  /#key={}\nwatch: /#key={}{}",
        keys.play,
        keys.watch,
        bin.unwrap_or_default()
    ))
}
