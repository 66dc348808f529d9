//! Showing a table's links, joining through one, and letting a television in.

use kortbord_core::api::{Access, Links};

use super::connection::Connection;
use super::session::Session;
use super::tables;
use crate::api::{Client, Reply, TableLink};
use crate::error::{Error, Result};
use crate::home::{Keyring, KnownTable};
use crate::show::{self, Output};
use crate::text::Message;

pub fn show(session: &Session, only_watch: bool) -> Result {
    let game = session.find_named_game()?.map(|game| game.id);
    let mut reply = session.client().links(&session.connection.table()?.id, game.as_deref())?;
    if only_watch {
        reply = Reply::of(Links { play: None, ..reply.value });
    }
    session.out.print(&reply, show::links);
    Ok(())
}

pub fn pair_screen(connection: &Connection, out: Output, code: &str) -> Result {
    connection.client.pair_screen(&connection.table()?.id, code)?;
    out.tell(Message::new("on-television"));
    Ok(())
}

pub fn join(connection: &mut Connection, out: Output, link: &str) -> Result {
    let TableLink { server, mut key, game } =
        TableLink::parse(link).ok_or_else(|| Error::usage(Message::new("not-a-link")))?;
    connection.sit_at(None);
    if let Some(server) = server {
        connection.client = Client::new(server)?;
    }
    let client = &connection.client;
    let server_id = client.health()?.id;
    let reply = client.with_key(Some(&key)).current_table()?;
    let mut table = reply.value.clone();

    // A watch link must not cost the play key, which may be the only copy.
    let keyring: Keyring = connection.home.read()?;
    let is_same = |known: &KnownTable| known.id == table.id && known.server_id == server_id;
    if let Some(known) = keyring.latest(is_same).filter(|_| table.access == Access::Watch)
        && (known.server == client.server || client.server.is_local())
        && let Ok(opened) = client.with_key(Some(&known.key)).current_table()
    {
        (table, key) = (opened.value, known.key.clone());
    }
    tables::adopt(connection, table, key, server_id)?;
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
