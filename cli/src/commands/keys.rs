//! Replacing a table's keys, so that a lost reply does not lock its owner out.
//!
//! The request's secret is written down before it is sent, and the same request gives the same keys.

use kortbord_core::api::TableWithKeys;

use super::connection::Connection;
use crate::api::{Reply, random_id};
use crate::args::Consent;
use crate::error::{Cause, Result};
use crate::show::{Output, terminal};
use crate::text::Message;

pub fn replace(connection: &mut Connection, out: Output, consent: &Consent) -> Result {
    let table = connection.whole_table()?.clone();
    consent.require(Message::new("will-replace-keys").with("table", table.label()))?;
    let secret = table.replacing.clone().unwrap_or_else(random_id);
    connection.remember(|table| table.replacing = Some(secret.clone()))?;
    let reply = ask(connection, &secret, table.replacing.is_some())?;
    out.print(&reply, |_| terminal::print(Message::new("keys-replaced")));
    Ok(())
}

/// Carries out a replacement that an earlier run got no answer to.
pub fn finish_replacing(connection: &mut Connection) -> Result {
    let secret = connection.table.as_ref().and_then(|table| table.replacing.clone());
    let Some(secret) = secret else { return Ok(()) };
    match ask(connection, &secret, true) {
        Ok(_) => terminal::note(Message::new("keys-replaced")),
        // The command itself will say what is wrong, if it needs the server.
        Err(error) if matches!(error.cause, Cause::NoServer | Cause::Lost) => {}
        Err(error) if error.has_code("unauthorized") => {}
        Err(error) => return Err(error),
    }
    Ok(())
}

fn ask(connection: &mut Connection, secret: &str, was_sent: bool) -> Result<Reply<TableWithKeys>> {
    let reply = match connection.client.replace_keys(&connection.table()?.id, secret, was_sent) {
        Ok(reply) => reply,
        Err(error) if error.unsure && !error.has_code("unauthorized") => {
            return Err(error.then(Message::new("keys-unsure")));
        }
        Err(error) => return connection.remember(|table| table.replacing = None).and(Err(error)),
    };
    let key = &reply.value.keys.play;
    let rescue = Message::new("keep-this-link").with("link", connection.client.server.link(key));
    let kept = connection.remember(|table| (table.key, table.replacing) = (key.clone(), None));
    kept.map_err(|error| error.then(rescue))?;
    connection.client = connection.client.with_key(Some(key));
    Ok(reply)
}
