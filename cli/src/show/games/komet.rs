//! What only Komet prints.

use kortbord_core::api::{AllTime, Event, Game, Phase};

use super::{Printing, Records, by_name, seats, typed};
use crate::show::cards::card;
use crate::show::columns::score;
use crate::show::terminal::Text;
use crate::text::Message;

pub const PRINTING: Printing = Printing {
    stakes: |game| Some(&game.komet.as_ref()?.stakes),
    echo,
    reminder: |_| None,
    open_deal,
    due,
    next,
    all_time,
};

fn echo(event: &Event) -> Option<Message> {
    let Event::Play { player, card: Some(code) } = event else { return None };
    Some(Message::new("played").with("player", player).with("card", card(code)))
}

fn open_deal(game: &Game) -> Vec<Message> {
    let Some(komet) = &game.komet else { return Vec::new() };
    let taken = komet.stakes_taken.iter().map(|(code, player)| format!("{} {player}", card(code)));
    let taken = Vec::from_iter(taken).join(", ");
    let stakes = (!taken.is_empty()).then(|| Message::new("stakes-taken").with("stakes", taken));
    stakes.into_iter().chain(komet.comet_played.then(|| Message::new("comet-is-down"))).collect()
}

fn due(game: &Game) -> Option<String> {
    Some(game.komet.as_ref()?.due.as_deref().map_or_else(|| seats(game), card))
}

fn next(game: &Game) -> Vec<String> {
    let (first, others) = (typed(&game.players[0]), &game.players[1..]);
    if game.phase == Phase::Settling {
        return vec![format!("held {first}")];
    }
    let stake = game.komet.iter().filter_map(|komet| komet.claimable.first());
    let claim = stake.map(|card| format!("claim {first} {card}"));
    claim.chain([format!("tally {first} {}", by_name(others, [3, 4, 2]))]).collect()
}

fn all_time(all: &AllTime) -> Vec<Records> {
    let headings = [
        Message::new("deals-won"),
        Message::new("net-chips"),
        Message::new("with-star"),
        Message::new("caught"),
    ];
    let rows = all.komet.iter().map(|record| {
        let counts = [record.games, record.wins, record.deals, record.deals_won].map(Text::from);
        let rest =
            [score(record.net_chips), score(record.with_star), record.caught_with_comet.into()];
        [record.rank.into(), Text::from(&record.player)]
            .into_iter()
            .chain(counts)
            .chain(rest)
            .collect()
    });
    vec![Records {
        title: None,
        headings: headings.iter().map(Message::to_string).collect(),
        rows: rows.collect(),
    }]
}
