//! Deleting a game or a table, and what can be brought back.

use kortbord_core::api::{Bin, GameSummary};
use kortbord_core::limits::BIN_DAYS;
use kortbord_core::notation::{fold, unescape};

use super::connection::Connection;
use super::session::Session;
use super::tables;
use crate::args::{BinCommand, Binned, Consent, Manner};
use crate::error::{Error, Result};
use crate::home::{Keyring, KnownTable};
use crate::show::{self, Output, terminal};
use crate::text::Message;

pub fn run(connection: &mut Connection, out: Output, command: &BinCommand) -> Result {
    match command {
        BinCommand::Restore { binned: Binned::Game(number) } => {
            restore_game(connection, out, *number)
        }
        BinCommand::Restore { binned: Binned::Table } => restore_table(connection, out),
        BinCommand::Delete { binned: Binned::Game(number), consent } => {
            let game = connection.binned_game(&number.to_string())?;
            remove_game(connection, out, &game.ok_or_else(|| not_in_bin(*number))?, true, consent)
        }
        BinCommand::Delete { binned: Binned::Table, consent } => {
            turn_to_binned(connection)?;
            // Someone else may have brought it back, and be playing at it.
            if !connection.is_binned()? {
                connection.remember(|table| table.goes_at = None)?;
                let table = connection.table()?.label();
                return Err(Error::usage(Message::new("table-not-in-bin").with("table", table)));
            }
            delete_table(connection, out, true, consent)
        }
        BinCommand::Unjoin { joined_name } => unjoin(connection, out, joined_name),
    }
}

pub fn list(connection: &Connection, out: Output) -> Result {
    let keyring: Keyring = connection.home.read()?;
    let tables = Vec::from_iter(keyring.binned());
    if !out.json {
        show::binned_tables(&tables);
        if !tables.is_empty() && connection.table.as_ref().is_none_or(KnownTable::is_binned) {
            return Ok(());
        }
    }
    let reply = connection.client.bin(&connection.table()?.id)?;
    out.print(&reply, |bin @ Bin { games, joins }| {
        if games.is_empty() && joins.is_empty() && tables.is_empty() {
            terminal::print(Message::new("bin-is-empty").with("days", BIN_DAYS));
        }
        show::bin(bin);
    });
    Ok(())
}

pub fn delete_game(session: &mut Session, typed: Option<String>, manner: &Manner) -> Result {
    session.connection.whole_table()?;
    let typed = match typed.or(session.named_game.take()) {
        Some(typed) => typed,
        None => session.game()?.id,
    };
    let connection = &mut session.connection;
    let binned = if manner.forever { connection.binned_game(&typed)? } else { None };
    let game = binned.map_or_else(|| connection.find_game(&typed), Ok)?;
    remove_game(connection, session.out, &game, manner.forever, &manner.consent)
}

fn remove_game(
    connection: &mut Connection,
    out: Output,
    game: &GameSummary,
    forever: bool,
    consent: &Consent,
) -> Result {
    let (will, done) = if forever {
        (Message::new("will-delete-game"), Message::new("game-deleted"))
    } else {
        (Message::new("will-bin-game"), Message::new("game-binned"))
    };
    let about = |message: Message| message.with("game", show::title(game)).with("days", BIN_DAYS);
    consent.require(about(will).counting(game.deals_done))?;
    connection.client.delete_game(&game.id, forever)?;
    out.tell(about(done).with("number", game.number));
    connection.remember(|table| _ = table.chosen_game.take_if(|chosen| *chosen == game.id))
}

fn not_in_bin(number: u32) -> Error {
    Error::usage(Message::new("game-not-in-bin").with("number", number))
}

fn restore_game(connection: &Connection, out: Output, number: u32) -> Result {
    let game = match connection.binned_game(&number.to_string())? {
        Some(game) => Some(game),
        // It may be back already, if the reply to an earlier try was lost.
        None => connection.games()?.into_iter().find(|game| game.number == number),
    };
    let game = game.ok_or_else(|| not_in_bin(number))?;
    let done = Message::new("game-restored").with("game", show::title(&game));
    let reply = connection.client.restore_game(&game.id)?;
    out.print(&reply, |_| terminal::print(done.with("number", number)));
    Ok(())
}

pub fn delete_table(
    connection: &mut Connection,
    out: Output,
    forever: bool,
    consent: &Consent,
) -> Result {
    let table = connection.whole_table()?.clone();
    let about = |message: Message| message.with("table", table.label()).with("days", BIN_DAYS);
    consent.require(about(match connection.games() {
        Ok(games) if forever => Message::new("will-delete-table").counting(games.len()),
        Ok(games) => Message::new("will-bin-table").counting(games.len()),
        Err(error) if forever && error.binned_table().is_some() => {
            Message::new("will-delete-binned-table")
        }
        Err(error) => return Err(error),
    }))?;
    connection.client.delete_table(&table.id, forever)?;
    connection.home.change(|keyring: &mut Keyring| {
        keyring.tables.retain(|known| known.id != table.id);
        if !forever {
            keyring.put_in_bin(table.clone());
        }
    })?;
    out.tell(about(if forever {
        Message::new("table-deleted")
    } else {
        Message::new("table-binned")
    }));
    tables::announce_next(connection, out)
}

fn restore_table(connection: &mut Connection, out: Output) -> Result {
    turn_to_binned(connection)?;
    let known = connection.whole_table()?.clone();
    let reply = connection.client.restore_table(&known.id)?;
    let table = KnownTable { name: reply.value.name.clone(), goes_at: None, ..known };
    connection.home.change(|keyring: &mut Keyring| keyring.put(table.clone()))?;
    connection.sit_at(Some(table));
    connection.meet_players()?;
    let table = connection.table()?;
    out.print(&reply, |_| {
        terminal::print(Message::new("table-restored").with("table", table.label()))
    });
    tables::announce(connection, out, table);
    Ok(())
}

/// The table that `--table` names, the current one if someone has deleted it, or else the one that
/// was deleted last.
fn turn_to_binned(connection: &mut Connection) -> Result {
    // The current table's server may be another, and away.
    if connection.is_table_named
        || connection.table.is_some() && connection.is_binned().unwrap_or(false)
    {
        return Ok(());
    }
    let keyring: Keyring = connection.home.read()?;
    match keyring.binned().max_by_key(|table| table.turn) {
        Some(table) => connection.turn_to(&table.id),
        None => connection.is_binned().and(Err(Error::usage(Message::new("no-binned-table")))),
    }
}

/// Takes back the latest join that did away with this name, or else the only one that kept it.
fn unjoin(connection: &Connection, out: Output, typed: &str) -> Result {
    let (client, table) = (&connection.client, &connection.table()?.id);
    let (joins, name) = (client.bin(table)?.value.joins, fold(&unescape(typed)));
    let kept = Vec::from_iter(joins.iter().filter(|join| fold(&join.to) == name));
    let join = match (joins.iter().find(|join| fold(&join.from) == name), &kept[..]) {
        (Some(join), _) | (None, &[join]) => join,
        _ => return Err(Error::usage(Message::new("no-such-join").with("word", typed))),
    };
    let done = Message::new("unjoined").with("from", &join.from).with("to", &join.to);
    out.print(&client.take_back_join(table, &join.id)?, |_| terminal::print(done));
    Ok(())
}
