//! Replacing a table's keys, so that a lost reply does not lock its owner out.
//!
//! The request's secret is written down before it is sent, and the same request gives the same keys.

use kortbord_core::api::TableWithKeys;
use reqwest::Method;

use crate::arguments::Consent;
use crate::client::Reply;
use crate::failure::{Cause, Failure, Outcome};
use crate::message::Message;
use crate::outbox::{ask_until_sure, random_id};
use crate::session::Session;
use crate::terminal;

pub fn replace(session: &mut Session, consent: &Consent) -> Outcome {
    let table = session.table()?.clone();
    consent.require(Message::new("will-replace-keys").with("table", table.label()))?;
    let secret = table.replacing.clone().unwrap_or_else(random_id);
    session.remember(|table| table.replacing = Some(secret.clone()))?;
    let reply = ask(session, &secret, table.replacing.is_some())?;
    session.print(&reply, |_| terminal::print(Message::new("keys-replaced")));
    Ok(())
}

/// Carries out a replacement that an earlier run got no answer to.
pub fn finish_replacing(session: &mut Session) -> Outcome {
    let secret = session.table.as_ref().and_then(|table| table.replacing.clone());
    match secret.map(|secret| ask(session, &secret, true)) {
        Some(Ok(_)) => terminal::note(Message::new("keys-replaced")),
        // The command itself will say what is wrong, if it needs the server.
        Some(Err(failure)) if matches!(failure.cause, Cause::NoServer | Cause::Lost) => {}
        Some(Err(failure)) if failure.has_code("unauthorized") => {}
        Some(Err(failure)) => return Err(failure),
        None => {}
    }
    Ok(())
}

fn ask(session: &mut Session, secret: &str, was_sent: bool) -> Outcome<Reply<TableWithKeys>> {
    let (table, client) = (session.table()?.clone(), session.client.clone());
    let request = || client.request(Method::POST, &table.path("/keys"));
    let reply: Reply<TableWithKeys> = match ask_until_sure(&client, request, secret, was_sent) {
        (Ok(reply), _) => reply,
        (Err(failure), true) if !failure.has_code("unauthorized") => {
            return Err(failure.then(Message::new("keys-unsure")));
        }
        (Err(failure), _) => {
            return session.remember(|table| table.replacing = None).and(Err(failure));
        }
    };
    let key = &reply.value.keys.play;
    let link = format!("{}/#key={key}", table.server);
    let rescue = |failure: Failure| failure.then(Message::new("keep-this-link").with("link", link));
    session.remember(|table| (table.key, table.replacing) = (key.clone(), None)).map_err(rescue)?;
    session.client = client.with_key(Some(key));
    Ok(reply)
}
