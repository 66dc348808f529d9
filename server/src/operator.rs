//! The operator's commands, which work on the data folder while no server runs.

use std::path::Path;

use anyhow::{Context, ensure};
use kortbord_core::id::Id;

use crate::settings::OperatorCommand;
use crate::store::{Changes, Folder, Store, backup, slots};

/// Gives what to tell the operator.
pub fn run(command: &OperatorCommand, path: &Path) -> anyhow::Result<String> {
    // A mistyped folder must not give an empty backup.
    ensure!(
        matches!(command, OperatorCommand::Restore { .. }) || Folder::exists(path),
        "{} is not a Kortbord data folder; name the right one with --data.",
        path.display()
    );
    let folder = Folder::claim(path)?;
    let count = |store: &Store| store.scan(&slots::tables()).count();
    Ok(match command {
        OperatorCommand::Backup { file } => {
            let store = folder.open()?;
            backup::write(&store, file)
                .with_context(|| format!("Cannot write {}", file.display()))?;
            format!("Wrote {}. Tables in it: {}.", file.display(), count(&store))
        }
        OperatorCommand::Restore { file } => {
            let tables = backup::restore(&folder, file);
            let tables =
                tables.with_context(|| format!("Nothing was restored from {}", file.display()))?;
            format!("Restored into {}. Tables in it: {tables}.", path.display())
        }
        OperatorCommand::Tables => list_tables(&folder.open()?)?,
        OperatorCommand::NewKeys { table } => new_keys(&folder.open()?, table)?,
    })
}

fn list_tables(store: &Store) -> anyhow::Result<String> {
    let mut lines =
        vec![format!("{:20}  {:10}  {:>5}  name (latest players)", "id", "made", "games")];
    for table in store.scan(&slots::tables()) {
        let table = table?;
        let games: Vec<_> = store.list_games(table.id, u32::MAX).collect::<Result<_, _>>()?;
        let players = games.first().map(|game| game.record.roster.names(&game.summary.seated));
        let (made, name) = (table.created_at.strftime("%F"), table.name.as_deref().unwrap_or("-"));
        let players = players.unwrap_or_default().join(", ");
        lines.push(format!("{}  {made}  {:>5}  {name} ({players})", table.id, games.len()));
    }
    Ok(lines.join("\n"))
}

fn new_keys(store: &Store, id: &str) -> anyhow::Result<String> {
    let table = Id::parse(id.trim()).map(|id| store.get(&slots::table(id))).transpose()?.flatten();
    let table = table
        .with_context(|| format!("No table has the id {id:?}; `kortbord tables` lists them."))?;
    let mut changes = Changes::default();
    let keys = changes.put_with_new_keys(table).keys;
    store.write(changes)?;
    store.sync()?;
    Ok(format!(
        "The old keys no longer work. Put the server's address before these to make the new links.\n\
         play:  /#key={}\nwatch: /#key={}",
        keys.play, keys.watch
    ))
}
