//! What a table's games add up to: the standings, and one player's record.

use kortbord_core::notation::unescape;

use super::clock;
use super::session::Session;
use crate::api::{SeasonQuery, StandingsQuery};
use crate::args::{ChosenGames, Ranking};
use crate::error::Result;
use crate::show::{self, terminal};

pub fn query(session: &Session, chosen: &ChosenGames) -> Result<SeasonQuery> {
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

pub fn player(session: &Session, name: &str, chosen: &ChosenGames) -> Result {
    let reply = session.client().player_record(&query(session, chosen)?, &unescape(name))?;
    session.out.print(&reply, show::player);
    Ok(())
}
