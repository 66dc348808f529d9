//! What only Svarteper prints.

use kortbord_core::api::{AllTime, Game, Kind};

use super::{Printing, Records, typed};
use crate::show::cards::card;
use crate::show::terminal::Text;
use crate::text::{Message, described};

pub const PRINTING: Printing =
    Printing { stakes: |_| None, echo: |_| None, reminder, open_deal, due, next, all_time };

fn reminder(game: &Game) -> Option<Message> {
    let cards = Vec::from_iter(game.svarteper.as_ref()?.odd_cards.iter().map(|code| card(code)));
    let message = Message::new("odd-card").counting(cards.len()).with("cards", cards.join(" "));
    (!cards.is_empty()).then_some(message)
}

fn open_deal(game: &Game) -> Vec<Message> {
    game.svarteper.iter().map(|part| Message::new("pairs-left").counting(part.pairs_left)).collect()
}

fn due(game: &Game) -> Option<String> {
    let part = game.svarteper.as_ref()?;
    Some(format!("{} ← {}", part.drawer.as_ref()?, part.offerer.as_ref()?))
}

fn next(game: &Game) -> Vec<String> {
    vec![format!("loser {}", typed(&game.players[0]))]
}

fn all_time(all: &AllTime) -> Vec<Records> {
    let rows = all.svarteper.iter().map(|record| {
        let counts = [record.games, record.wins, record.deals, record.left_with_svarteper];
        [record.rank.into(), Text::from(&record.player)]
            .into_iter()
            .chain(counts.map(Text::from))
            .collect()
    });
    vec![Records {
        title: None,
        headings: vec![described(Kind::Svarteper).score_label.clone()],
        rows: rows.collect(),
    }]
}
