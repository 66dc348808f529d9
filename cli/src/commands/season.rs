//! What a table's games add up to: the standings, settling up, and one player's record.

use kortbord_core::api::{GuestChange, GuestList};
use kortbord_core::notation::unescape;
use reqwest::Method;
use reqwest::blocking::RequestBuilder;

use crate::arguments::{ChosenGames, Ranking, Terms};
use crate::client::Reply;
use crate::failure::Outcome;
use crate::message::Message;
use crate::session::Session;
use crate::terminal::{self, DIM, Text};
use crate::{clock, show};

fn asking(session: &Session, route: &str, chosen: &ChosenGames) -> Outcome<RequestBuilder> {
    let mut query = chosen.query();
    if let Some(typed) = session.options.game.as_deref() {
        query.push(("games", session.find_game(typed)?.number.to_string()));
    }
    query.push(("now", clock::now_with_offset()));
    Ok(session.client.request(Method::GET, &session.table()?.path(route)).query(&query))
}

pub fn standings(session: &Session, chosen: &ChosenGames, ranking: &Ranking) -> Outcome {
    let is_csv = ranking.is_csv();
    let request = asking(session, if is_csv { "/standings.csv" } else { "/standings" }, chosen)?
        .query(&[("order", ranking.order)])
        .query(&[("guests", ranking.with_guests.then_some(true))])
        .query(&[("separator", ranking.semicolon.then_some("semicolon"))]);
    if is_csv {
        terminal::print_file(&session.client.csv(request)?);
    } else {
        session.print(&session.client.ask(request)?, show::all_time);
    }
    Ok(())
}

pub fn settle(session: &Session, chosen: &ChosenGames, terms: &Terms) -> Outcome {
    let request = asking(session, "/settlement", chosen)?
        .query(&[("chip_value", &terms.chip_value)])
        .query(&[("leftover", terms.leftover)]);
    let reply = session.client.ask(request)?;
    session.print(&reply, show::settlement);
    if reply.value.games.len() > 1 && !chosen.is_given() {
        terminal::note(Text::new(DIM, Message::new("settled-all")));
    }
    Ok(())
}

pub fn player(session: &Session, name: &str, chosen: &ChosenGames) -> Outcome {
    let request = asking(session, "/players/record", chosen)?.query(&[("player", unescape(name))]);
    session.print(&session.client.ask(request)?, show::player);
    Ok(())
}

pub fn set_guest(session: &Session, name: &str, guest: bool) -> Outcome {
    let request = session.client.request(Method::POST, &session.table()?.path("/players/guest"));
    let change = GuestChange { player: unescape(name), guest };
    let reply: Reply<GuestList> = session.client.ask(request.json(&change))?;
    let done = if guest { Message::new("guest-hidden") } else { Message::new("guest-shown") };
    session.print(&reply, |_| terminal::print(done.with("player", &change.player)));
    Ok(())
}
