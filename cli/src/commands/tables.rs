//! Making, choosing, renaming and forgetting tables.

use kortbord_core::api::{Access, Table, TableWithKeys};

use super::connection::Connection;
use crate::api::{Client, Reply};
use crate::args::{Consent, variable};
use crate::error::{Error, Result};
use crate::home::{Keyring, KnownTable};
use crate::show::{self, Output, terminal};
use crate::text::Message;

pub fn list(connection: &Connection, out: Output) -> Result {
    let keyring: Keyring = connection.home.read()?;
    let (tables, current) = (Vec::from_iter(keyring.listed()), connection.table.as_ref());
    if out.json {
        show::tables_as_json(&keyring, current);
    } else if tables.is_empty() {
        terminal::print(Message::new("no-table").with("server", &connection.client.server));
    } else {
        show::tables(&tables, current);
    }
    Ok(())
}

pub fn create(connection: &mut Connection, out: Output, name: Option<String>) -> Result {
    out.print(&make(connection, out, name)?, |_| {});
    Ok(())
}

pub fn make(
    connection: &mut Connection,
    out: Output,
    name: Option<String>,
) -> Result<Reply<TableWithKeys>> {
    let reply = make_by(connection, |client| client.create_table(name))?;
    out.tell(Message::new("table-made").with("server", &connection.client.server));
    Ok(reply)
}

/// Sends a request that makes a table, and sits down at that table.
pub fn make_by(
    connection: &mut Connection,
    request: impl FnOnce(&Client) -> Result<Reply<TableWithKeys>>,
) -> Result<Reply<TableWithKeys>> {
    let server_id = connection.client.health()?.id;
    // A play key is shown once, so find out beforehand that it can be kept.
    connection.home.change(|_: &mut Keyring| {})?;
    let operator = connection.client.with_key(variable("KORT_OPERATOR_KEY").as_deref());
    let reply = request(&operator).map_err(|error| {
        let is_locked = error.has_code("unauthorized");
        if is_locked { error.then(Message::new("needs-operator")) } else { error }
    })?;
    let TableWithKeys { id, name, keys } = reply.value.clone();
    let table = Table { id, name, access: Access::Play, watch_key: None, game: None };
    let table = KnownTable::new(table, keys.play, connection.client.server.clone(), server_id);
    adopt(connection, table)?;
    Ok(reply)
}

/// Remembers a table of the connection's server, and makes it the current one.
pub fn adopt(connection: &mut Connection, table: KnownTable) -> Result {
    let rescue = Message::new("keep-this-link").with("link", table.server.link(&table.key));
    connection.sit_at(Some(table.clone()));
    let kept = connection.home.change(|keyring: &mut Keyring| {
        // Only here is the key known to work, so that those which open less can go.
        keyring.tables.retain(|known| known.is(&table) || !table.covers(known));
        keyring.put(table);
    });
    kept.map_err(|error| error.then(rescue))
}

pub fn choose(connection: &Connection, out: Output, typed: &str) -> Result {
    let table = connection.home.read::<Keyring>()?.find(typed)?.clone();
    if table.is_binned() {
        return Err(Error::usage(Message::new("restore-table-hint").with("table", &table.id)));
    }
    connection.home.change(|keyring: &mut Keyring| keyring.put(table.clone()))?;
    announce(connection, out, &table);
    Ok(())
}

/// Says which table is the current one now, and whether a setting stands in its way.
pub fn announce(connection: &Connection, out: Output, table: &KnownTable) {
    let message = match table.access {
        Access::Play => Message::new("now-at-table"),
        Access::Watch => Message::new("now-watching"),
    };
    out.tell(message.with("table", table.label()).with("server", &table.server));
    if table.only_game.is_some() {
        out.tell(Message::new("game-only"));
    }
    if let Some(named) = connection.named_server.as_ref().filter(|it| **it != table.server) {
        terminal::note(Message::new("other-server-named").with("server", named));
    }
}

pub fn rename(connection: &mut Connection, out: Output, name: String) -> Result {
    let reply = connection.client.rename_table(&connection.table()?.id, name)?;
    connection.remember(|table| table.name = reply.value.name.clone())?;
    let renamed = Message::new("table-renamed").with("table", connection.table()?.label());
    out.print(&reply, |_| terminal::print(renamed));
    Ok(())
}

pub fn forget(connection: &Connection, out: Output, consent: &Consent) -> Result {
    let table = connection.table()?;
    consent.require(Message::new("will-forget-table").with("table", table.label()))?;
    connection.home.change(|keyring: &mut Keyring| keyring.tables.retain(|it| !it.is(table)))?;
    out.tell(Message::new("table-forgotten").with("table", table.label()));
    announce_next(connection, out)
}

/// Once the current table has left the list.
pub fn announce_next(connection: &Connection, out: Output) -> Result {
    let is_in_reach = |table: &KnownTable| {
        !table.is_binned() && connection.named_server.iter().all(|named| *named == table.server)
    };
    if let Some(next) = connection.home.read::<Keyring>()?.latest(is_in_reach) {
        announce(connection, out, next);
    }
    Ok(())
}
