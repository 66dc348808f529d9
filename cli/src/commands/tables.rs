//! Making, choosing, renaming and deleting tables.

use kortbord_core::api::{Access, Table, TableName, TableWithKeys};
use reqwest::Method;
use reqwest::blocking::RequestBuilder;
use serde_json::json;

use crate::arguments::{Consent, variable};
use crate::client::Reply;
use crate::failure::Outcome;
use crate::keyring::{Keyring, KnownTable};
use crate::message::Message;
use crate::session::Session;
use crate::{show, terminal};

pub fn list(session: &Session) -> Outcome {
    let keyring: Keyring = session.home.read()?;
    let current = session.table.as_ref().map(|table| table.id.as_str());
    if session.options.json {
        let without_key = |table: &KnownTable| {
            let KnownTable { id, name, server, access, .. } = table;
            json!({"id": id, "name": name, "server": server, "access": access, "current": current == Some(id)})
        };
        let tables: Vec<_> = keyring.tables.iter().map(without_key).collect();
        terminal::print_json(&json!({ "tables": tables }).to_string());
    } else if keyring.tables.is_empty() {
        terminal::print(Message::new("no-table").with("server", session.address()));
    } else {
        show::tables(&keyring.tables, current);
    }
    Ok(())
}

pub fn create(session: &mut Session, name: Option<String>) -> Outcome {
    let reply = make(session, name)?;
    session.print(&reply, |_| {});
    Ok(())
}

pub fn make(session: &mut Session, name: Option<String>) -> Outcome<Reply<TableWithKeys>> {
    let reply = found(session, "/v1/tables", |request| request.json(&TableName { name }))?;
    session.tell(Message::new("table-made").with("server", session.address()));
    Ok(reply)
}

/// Sends a request that makes a table, and sits down at that table.
pub fn found(
    session: &mut Session,
    path: &str,
    fill: impl FnOnce(RequestBuilder) -> RequestBuilder,
) -> Outcome<Reply<TableWithKeys>> {
    let server_id = session.server_id()?;
    ensure_room_for_keys(session)?;
    let operator = session.client.with_key(variable("KORT_OPERATOR_KEY").as_deref());
    let reply: Reply<TableWithKeys> =
        operator.ask(fill(operator.request(Method::POST, path))).map_err(|failure| {
            let is_locked = failure.has_code("unauthorized");
            if is_locked { failure.then(Message::new("needs-operator")) } else { failure }
        })?;
    let TableWithKeys { id, name, keys } = reply.value.clone();
    adopt(
        session,
        Table { id, name, access: Access::Play, watch_key: None },
        keys.play,
        server_id,
    )?;
    Ok(reply)
}

/// A play key is shown once, so find out beforehand that it can be kept.
fn ensure_room_for_keys(session: &Session) -> Outcome {
    session.home.change(|_: &mut Keyring| {})
}

/// Remembers a table of the session's server, and makes it the current one.
pub fn adopt(session: &mut Session, table: Table, key: String, server_id: String) -> Outcome {
    let Table { id, name, access, .. } = table;
    let server = session.address().clone();
    let rescue = Message::new("keep-this-link").with("link", format!("{server}/#key={key}"));
    let (chosen_game, last_game, newest) = (None, None, None);
    let table = KnownTable {
        id,
        name,
        server,
        server_id,
        key,
        access,
        turn: 0,
        chosen_game,
        last_game,
        newest,
        entered: None,
        replacing: None,
    };
    session.sit_at(Some(table.clone()));
    session
        .home
        .change(|keyring: &mut Keyring| keyring.put(table))
        .map_err(|failure| failure.then(rescue))
}

pub fn choose(session: &mut Session, typed: &str) -> Outcome {
    let table = session.home.read::<Keyring>()?.find(typed)?.clone();
    session.home.change(|keyring: &mut Keyring| keyring.put(table.clone()))?;
    announce(session, &table)
}

/// Says which table is the current one now, and whether a setting stands in its way.
pub fn announce(session: &Session, table: &KnownTable) -> Outcome {
    let message = match table.access {
        Access::Play => Message::new("now-at-table"),
        Access::Watch => Message::new("now-watching"),
    };
    session.tell(message.with("table", table.label()).with("server", &table.server));
    if let Some(named) = session.options.server()?.filter(|named| *named != table.server) {
        terminal::note(Message::new("other-server-named").with("server", named));
    }
    Ok(())
}

pub fn rename(session: &mut Session, name: String) -> Outcome {
    let request = session.client.request(Method::PATCH, &session.table()?.path(""));
    let reply: Reply<Table> = session.client.ask(request.json(&TableName { name: Some(name) }))?;
    session.remember(|table| table.name = reply.value.name.clone())?;
    let renamed = Message::new("table-renamed").with("table", session.table()?.label());
    session.print(&reply, |_| terminal::print(renamed));
    Ok(())
}

pub fn forget(session: &mut Session, consent: &Consent) -> Outcome {
    let table = session.table()?.label();
    consent.require(Message::new("will-forget-table").with("table", &table))?;
    leave(session, Message::new("table-forgotten").with("table", table))
}

pub fn delete(session: &mut Session, consent: &Consent) -> Outcome {
    let table = session.table()?;
    let games = session.games()?.len();
    consent
        .require(Message::new("will-delete-table").with("table", table.label()).counting(games))?;
    session.client.order(session.client.request(Method::DELETE, &table.path("")))?;
    leave(session, Message::new("table-deleted").with("table", table.label()))
}

fn leave(session: &Session, farewell: Message) -> Outcome {
    let id = &session.table()?.id;
    session.home.change(|keyring: &mut Keyring| keyring.tables.retain(|table| table.id != *id))?;
    session.tell(farewell);
    let named = session.options.server()?;
    let keyring: Keyring = session.home.read()?;
    let next = keyring.latest(|table| named.as_ref().is_none_or(|named| *named == table.server));
    next.map_or(Ok(()), |table| announce(session, table))
}
