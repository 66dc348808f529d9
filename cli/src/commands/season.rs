//! What a table's games add up to: the standings, settling up, and one player's record.

use kortbord_core::notation::unescape;

use super::clock;
use super::session::Session;
use crate::api::{SeasonQuery, StandingsQuery};
use crate::args::{ChosenGames, Ranking, Terms};
use crate::error::Result;
use crate::show;
use crate::show::terminal::{self, DIM, Text};
use crate::text::Message;

fn query(session: &Session, chosen: &ChosenGames) -> Result<SeasonQuery> {
    Ok(SeasonQuery {
        table: session.connection.table()?.id.clone(),
        selection: chosen.selection(clock::now_with_offset()),
        game: session.find_named_game()?.map(|game| game.number),
    })
}

pub fn standings(session: &Session, chosen: &ChosenGames, ranking: &Ranking) -> Result {
    let Ranking { order, with_guests, semicolon, .. } = *ranking;
    let query = StandingsQuery { season: query(session, chosen)?, order, with_guests };
    if ranking.is_csv() {
        terminal::print_file(&session.client().standings_csv(&query, semicolon)?);
    } else {
        session.out.print(&session.client().standings(&query)?, show::all_time);
    }
    Ok(())
}

pub fn settle(session: &Session, chosen: &ChosenGames, terms: &Terms) -> Result {
    let query = query(session, chosen)?;
    let reply = session.client().settlement(&query, terms.chip_value.as_deref(), terms.leftover)?;
    session.out.print(&reply, show::settlement);
    if reply.value.games.len() > 1 && !chosen.is_given() {
        terminal::note(Text::new(DIM, Message::new("settled-all")));
    }
    Ok(())
}

pub fn player(session: &Session, name: &str, chosen: &ChosenGames) -> Result {
    let reply = session.client().player_record(&query(session, chosen)?, &unescape(name))?;
    session.out.print(&reply, show::player);
    Ok(())
}
