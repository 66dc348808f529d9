//! The commands that only read.

use kortbord_core::api::{GameList, GameOrder};
use kortbord_core::notation::{self, writing};

use super::session::Session;
use super::{links, questions, season};
use crate::api::Reply;
use crate::args::{Ranking, View, house_rules};
use crate::error::{Error, Result};
use crate::show;
use crate::show::terminal::{self, DIM, Text};
use crate::text::Message;

pub fn show(session: &mut Session, view: &View) -> Result {
    let out = session.out;
    match *view {
        View::Status => out.print(&session.read_game()?, show::status),
        View::Standings { ref chosen, ref ranking, .. }
            if chosen.is_given() || *ranking != Ranking::default() =>
        {
            season::standings(session, chosen, ranking)?;
        }
        View::Standings { after_deal, .. } => {
            let game = session.read_game()?.value;
            let reply = session.client().game_standings(&game.id, after_deal)?;
            out.print(&reply, |then| match after_deal {
                Some(_) => show::past_standings(game.kind, &then.standings, then.stakes.as_ref()),
                None => show::standings(&game),
            });
        }
        View::Sheet { csv: false, semicolon: false, why } => {
            let game = session.game_id()?;
            let named = session.named_game.as_deref();
            out.print(&session.client().sheet(&game)?, |sheet| {
                if why {
                    return show::sheet_with_reasons(sheet, named);
                }
                show::sheet(sheet);
                if sheet.rows.iter().any(|row| !row.payments.is_empty()) || !sheet.struck.is_empty()
                {
                    terminal::note(Text::new(DIM, Message::new("why-hint")));
                }
            });
        }
        View::Sheet { semicolon, .. } => {
            let game = session.game_id()?;
            terminal::print_file(&session.client().sheet_csv(&game, semicolon)?);
        }
        View::Log { replay: false } => {
            let game = session.game_id()?;
            out.print(&Reply::of(session.client().whole_log(&game)?), |log| show::log(&log.events));
        }
        View::Log { replay: true } => replay(session)?,
        View::Check { ref two_cards } => check(session, two_cards)?,
        View::Games => {
            // Scripts take the first for the one that was started last.
            let order = if out.json { GameOrder::Number } else { GameOrder::PlayedOn };
            let list = GameList { games: session.connection.games_by(order)?, next: None };
            let current = session.own_game()?.map(|game| game.number);
            out.print(&Reply::of(list), |list| show::games(&list.games, current));
            if !session.has_whole_table() {
                terminal::note(Message::new("game-only"));
            }
        }
        View::Link { watch_link } => links::show(session, watch_link)?,
    }
    Ok(())
}

/// For `kort` alone: the game and what to type next, or how to begin.
pub fn overview(session: &mut Session) -> Result {
    let game = if session.connection.table.is_some() { session.find_game_id()? } else { None };
    if game.is_none() && !session.out.json {
        terminal::print_all(Message::new("welcome").to_string().lines().map(Text::from));
        return Ok(());
    }
    let game = game.map_or_else(|| session.game_id(), Ok)?;
    let (reply, plays) = (session.client().game(&game)?, session.connection.table()?.plays());
    session.out.print(&reply, |game| {
        show::status(game);
        show::next_commands(game, plays);
    });
    Ok(())
}

/// The game as a record file.
fn replay(session: &mut Session) -> Result {
    let game = session.game_id()?;
    session.out.print(&Reply::of(session.client().all_requests(&game)?), |game| {
        let lines = writing::replay(game, &house_rules::as_options(game.kind, &game.rules));
        terminal::print_file(&(lines.join("\n") + "\n"));
    });
    Ok(())
}

fn check(session: &mut Session, words: &[String]) -> Result {
    let cards = notation::two_cards(words);
    let [first, second] = &cards[..] else {
        return Err(Error::usage(Message::new("needs-two-cards")));
    };
    questions::remark_on_king(&cards);
    let game = session.game_id()?;
    let reply = session.client().pair_check(&game, first, second)?;
    session.out.print(&reply, |check| terminal::print(&check.text));
    Ok(())
}
