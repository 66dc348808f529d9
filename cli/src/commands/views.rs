//! The commands that only read.

use kortbord_core::api::{Game, GameList, Log, PairCheck, RequestPage, Standings};
use kortbord_core::notation::{self, writing};
use reqwest::Method;
use serde_json::json;

use super::{entries, links, season};
use crate::arguments::{Ranking, View, house_rules};
use crate::client::Reply;
use crate::failure::{Failure, Outcome};
use crate::message::Message;
use crate::session::Session;
use crate::{show, terminal};

pub fn show(session: &mut Session, view: &View) -> Outcome {
    match *view {
        View::Status => {
            let reply = session.read_game()?;
            session.print(&reply, show::status);
        }
        View::Standings { ref chosen, ref ranking, .. }
            if chosen.is_given() || *ranking != Ranking::default() =>
        {
            season::standings(session, chosen, ranking)?;
        }
        View::Standings { after_deal, .. } => {
            let query = after_deal.map(|deal| format!("?after_deal={deal}")).unwrap_or_default();
            let Game { id, kind, .. } = session.read_game()?.value;
            let reply: Reply<Standings> =
                session.client.get(&format!("/v1/games/{id}/standings{query}"))?;
            session.print(&reply, |now| show::standings(kind, &now.standings, now.stakes.as_ref()));
        }
        View::Sheet { csv: false, semicolon: false } => {
            let path = session.game_path("/sheet")?;
            session.print(&session.client.get(&path)?, show::sheet);
        }
        View::Sheet { semicolon, .. } => {
            let query = if semicolon { "?separator=semicolon" } else { "" };
            let path = session.game_path(&format!("/sheet.csv{query}"))?;
            terminal::print_file(&session.client.csv(session.client.request(Method::GET, &path))?);
        }
        View::Log { replay: false } => log(session)?,
        View::Log { replay: true } => replay(session)?,
        View::Check { ref two_cards } => check(session, two_cards)?,
        View::Games => games(session)?,
        View::Link { watch_link } => links::show(session, watch_link)?,
    }
    Ok(())
}

/// Prints all of a paged list, as if it were one page.
fn print_whole<T: serde::Serialize>(session: &Session, value: T, show: impl FnOnce(&T)) {
    session.print(&Reply { json: json!(value).to_string(), value }, show);
}

fn log(session: &mut Session) -> Outcome {
    let path = session.game_path("/events?limit=1000")?;
    let mut log: Log = session.client.get(&path)?.value;
    while let Some(after) = log.next {
        let page: Log = session.client.get(&format!("{path}&after={after}"))?.value;
        log.events.extend(page.events);
        log.next = page.next;
    }
    print_whole(session, log, |log| show::log(&log.events));
    Ok(())
}

/// The game as a record file.
fn replay(session: &mut Session) -> Outcome {
    let path = session.game_path("/requests?limit=1000")?;
    let mut game: RequestPage = session.client.get(&path)?.value;
    while let Some(after) = game.next {
        let page: RequestPage = session.client.get(&format!("{path}&after={after}"))?.value;
        game.requests.extend(page.requests);
        game.next = page.next;
    }
    print_whole(session, game, |game| {
        let lines = writing::replay(game, &house_rules::as_options(game.kind, &game.rules));
        terminal::print_file(&(lines.join("\n") + "\n"));
    });
    Ok(())
}

fn games(session: &Session) -> Outcome {
    let list = GameList { games: session.games()?, next: None };
    let chosen = session.table()?.chosen_game.as_deref();
    print_whole(session, list, |list| show::games(&list.games, chosen));
    Ok(())
}

fn check(session: &mut Session, words: &[String]) -> Outcome {
    let cards = notation::two_cards(words);
    let [first, second] = &cards[..] else {
        return Err(Failure::usage(Message::new("needs-two-cards")));
    };
    entries::remark_on(cards.iter().find(|card| notation::reads_two_ways(card)));
    let path = session.game_path("/pair-check")?;
    let request = session.client.request(Method::GET, &path);
    let reply: Reply<PairCheck> =
        session.client.ask(request.query(&[("first", first), ("second", second)]))?;
    session.print(&reply, |check| terminal::print(&check.text));
    Ok(())
}
