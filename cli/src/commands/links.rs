//! Showing a table's links, joining through one, and letting a television in.

use kortbord_core::api::{Access, Links, Table};

use super::connection::Connection;
use super::session::Session;
use super::tables;
use crate::api::{Client, Reply, TableLink};
use crate::error::{Error, Result};
use crate::home::{Keyring, KnownTable};
use crate::show::{self, Output};
use crate::text::Message;

pub fn show(session: &Session, only_watch: bool) -> Result {
    let game = session.find_named_game()?;
    let id = game.as_ref().map(|game| game.id.as_str());
    let mut reply = session.client().links(&session.connection.table()?.id, id)?;
    if only_watch {
        reply = Reply::of(Links { play: None, ..reply.value });
    }
    session.out.print(&reply, |links| show::links(links, game.as_ref()));
    Ok(())
}

pub fn pair_screen(connection: &Connection, out: Output, code: &str) -> Result {
    connection.client.pair_screen(&connection.table()?.id, code)?;
    out.tell(Message::new("on-television"));
    Ok(())
}

pub fn join(connection: &mut Connection, out: Output, link: &str) -> Result {
    let TableLink { server, key, game } =
        TableLink::parse(link).ok_or_else(|| Error::usage(Message::new("not-a-link")))?;
    connection.sit_at(None);
    if let Some(server) = server {
        connection.client = Client::new(server)?;
    }
    let client = &connection.client;
    let server_id = client.health()?.id;
    let known_as = |table: Table, key: &str| {
        KnownTable::new(table, key.to_owned(), client.server.clone(), server_id.clone())
    };
    let keyring: Keyring = connection.home.read()?;
    let reply = match client.with_key(Some(&key)).current_table() {
        Ok(reply) => reply,
        Err(error) => {
            let Some(id) = error.binned_table().map(str::to_owned) else { return Err(error) };
            let hint = Message::new("restore-table-hint").with("table", &id);
            let name = keyring.latest(|known| known.id == id).and_then(|known| known.name.clone());
            let table = Table { id, name, access: Access::Play, watch_key: None, game: None };
            let table = known_as(table, &key);
            connection.home.change(|keyring: &mut Keyring| keyring.put_in_bin(table))?;
            return Err(error.then(hint));
        }
    };
    let mut table = known_as(reply.value.clone(), &key);
    // A link that was cut short still has its game in its key.
    let game = game.or(table.only_game.clone());

    // A link must not cost a key that opens more, which may be the only copy.
    let opens_more = |known: &KnownTable| {
        known.server_id == server_id && known.covers(&table) && !table.covers(known)
    };
    if let Some(known) = keyring.latest(opens_more)
        && (known.server == client.server || client.server.is_local())
        && let Ok(opened) = client.with_key(Some(&known.key)).current_table()
    {
        table = known_as(opened.value, &known.key);
    }
    tables::adopt(connection, table)?;
    connection.meet_players()?;
    out.print(&reply, |_| {});
    tables::announce(connection, out, connection.table()?);

    if let Some(game) = game {
        let game = connection.find_game(&game)?;
        // So that no newer game takes its place.
        connection.remember(|table| table.chosen_game = Some(game.id.clone()))?;
        out.tell(Message::new("game-chosen").with("game", show::title(&game)));
    }
    Ok(())
}
