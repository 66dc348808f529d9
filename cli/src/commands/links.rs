//! Showing a table's links, joining through one, and letting a television in.

use kortbord::qr;
use kortbord_core::api::{Access, Link, Links, Table};
use reqwest::Method;
use serde_json::json;

use super::{games, tables};
use crate::address::Address;
use crate::client::{Client, Reply};
use crate::failure::{Failure, Outcome};
use crate::keyring::{Keyring, KnownTable};
use crate::message::Message;
use crate::session::Session;
use crate::terminal::{self, BOLD, Text, YELLOW};

/// Prints both links, and the QR code of one: side by side, a camera could take the wrong one.
pub fn show(session: &Session, watch: bool) -> Outcome {
    let game = session.options.game.as_deref().map(|typed| session.find_game(typed)).transpose()?;
    let query = game.map(|game| format!("/links?game={}", game.id));
    let mut reply: Reply<Links> =
        session.client.get(&session.table()?.path(query.as_deref().unwrap_or("/links")))?;
    if watch {
        reply.value.play = None;
        reply.json = json!(reply.value).to_string();
    }
    let line =
        |label: Message, link: &Link| terminal::print(Text::new(BOLD, label) + " " + &link.url);
    session.print(&reply, |links| {
        let play = links.play.as_ref();
        terminal::print_own(&qr::for_terminal(&play.unwrap_or(&links.watch).url));
        if let Some(play) = play {
            line(Message::new("link-play"), play);
        }
        line(Message::new("link-watch"), &links.watch);
        if play.is_some() {
            terminal::print(Message::new("code-is-play"));
        }
        if let Some((origin, _)) = links.watch.url.split_once('#') {
            terminal::print(Message::new("television-how").with("address", format!("{origin}tv")));
        }
        if !links.reachable {
            terminal::print(Text::new(YELLOW, Message::new("needs-lan")));
        }
    });
    Ok(())
}

pub fn pair_screen(session: &Session, code: &str) -> Outcome {
    let request = session.client.request(Method::POST, &session.table()?.path("/screens"));
    session.client.order(request.json(&json!({ "code": code })))?;
    session.tell(Message::new("on-television"));
    Ok(())
}

/// The server, key and game of a link, as it may come out of a chat. A key alone names no server.
fn read(link: &str) -> Option<(Option<Address>, &str, Option<&str>)> {
    let link = link.trim().trim_matches(['<', '>', '"', '\'', '“', '”', '(', ')', '.', ',']);
    let (server, key, game) = match link.split_once('#') {
        Some((server, rest)) => {
            let part = |name| rest.split('&').find_map(|part| part.strip_prefix(name));
            (Some(Address::parse(server)?), part("key=")?, part("game="))
        }
        None => (None, link, None),
    };
    let is_key =
        !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    is_key.then_some((server, key, game))
}

pub fn join(session: &mut Session, link: &str) -> Outcome {
    let (server, key, game) =
        read(link).ok_or_else(|| Failure::usage(Message::new("not-a-link")))?;
    session.sit_at(None);
    if let Some(server) = server {
        session.client = Client::new(server)?;
    }
    let server_id = session.server_id()?;
    let reply: Reply<Table> = session.client.with_key(Some(key)).get("/v1/tables/current")?;
    let (mut table, mut key) = (reply.value.clone(), key.to_owned());

    // A watch link must not cost the play key, which may be the only copy.
    let keyring: Keyring = session.home.read()?;
    let is_same = |known: &KnownTable| known.id == table.id && known.server_id == server_id;
    if let Some(known) = keyring.latest(is_same).filter(|_| table.access == Access::Watch)
        && (known.server == *session.address() || session.address().is_local())
        && let Ok(opened) = session.client.with_key(Some(&known.key)).get("/v1/tables/current")
    {
        (table, key) = (opened.value, known.key.clone());
    }
    tables::adopt(session, table, key, server_id)?;
    session.meet_players()?;
    session.print(&reply, |_| {});
    tables::announce(session, session.table()?)?;
    let Some(game) = game else { return Ok(()) };
    let game = session.find_game(game)?;
    games::stay_on(session, &game)
}
