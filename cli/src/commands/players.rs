//! A table's players, and changing one in all of its games.

use kortbord_core::api::{GuestChange, Rename, Renamed};
use kortbord_core::limits::BIN_DAYS;
use kortbord_core::notation::{quote, unescape};

use super::connection::Connection;
use super::session::Session;
use crate::args::Consent;
use crate::error::Result;
use crate::show::{self, Output, terminal};
use crate::text::Message;

pub fn rename(session: &mut Session, from: &str, to: &str, consent: &Consent) -> Result {
    let (client, table) = (session.client(), &session.connection.table()?.id);
    let rename = Rename { from: unescape(from), to: unescape(to), join: consent.yes };
    let reply = match client.rename_player(table, &rename) {
        Err(error) if error.has_code("would_join") => {
            let Rename { from, to, .. } = &rename;
            consent.require(Message::new("will-join").with("from", from).with("to", to))?;
            client.rename_player(table, &Rename { join: true, ..rename })?
        }
        reply => reply?,
    };
    session.out.print(&reply, |Renamed { from, to, games, join }| {
        terminal::print(Message::new("renamed").with("from", from).with("to", to).counting(*games));
        if join.is_some() {
            terminal::print(
                Message::new("unjoin-hint").with("from", quote(from)).with("days", BIN_DAYS),
            );
        }
    });
    session.game = None;
    Ok(())
}

pub fn list(connection: &Connection, out: Output) -> Result {
    out.print(&connection.client.players(&connection.table()?.id)?, show::players);
    Ok(())
}

pub fn set_guest(connection: &Connection, out: Output, name: &str, guest: bool) -> Result {
    let change = GuestChange { player: unescape(name), guest };
    let reply = connection.client.set_guest(&connection.table()?.id, &change)?;
    let done = if guest { Message::new("guest-hidden") } else { Message::new("guest-shown") };
    out.print(&reply, |_| terminal::print(done.with("player", &change.player)));
    Ok(())
}
