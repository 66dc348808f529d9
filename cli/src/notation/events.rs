//! From an entry as typed to the events that it stands for in a given game.

use kortbord::api::{Event, Game, Phase, SheetRow};

use super::names::Names;
use super::{Entry, Message, counts, games, run};

/// The events to send as one request. `amended` is the deal that `--amend` names, if it exists.
pub fn events(
    entry: &Entry,
    game: &Game,
    amended: Option<&SheetRow>,
) -> Result<Vec<Event>, Message> {
    let names = Names::new(amended.map_or(&game.players, |row| &row.players), game);
    let event = match entry {
        Entry::Run(words) => return Ok(with_deal(run::events(words, &names, game)?, game)),
        Entry::Deal { hands, dealer } => match (&hands[..], dealer) {
            ([name], None) if !name.contains('=') && !counts::is_count(name) => {
                Event::Deal { dealer: Some(names.full(name)?), hands: None }
            }
            _ => Event::Deal {
                dealer: names.full_if_given(dealer)?,
                hands: Some(counts::hands(hands, &names)?).filter(|hands| !hands.is_empty()),
            },
        },
        Entry::Game(entry) => entry.own().event(&names, game, amended)?,
        Entry::Undo => Event::Undo {},
        Entry::Void => Event::Void {},
        Entry::Recount { hands } => Event::Recount { hands: counts::hands(hands, &names)? },
        Entry::Transfer { payer, receiver, chips, reason } => Event::Transfer {
            from: names.full(payer)?,
            to: names.full(receiver)?,
            chips: *chips,
            reason: (!reason.is_empty()).then(|| reason.join(" ")),
        },
        // A newcomer's name may be the start of another, so only whole names count here.
        Entry::Seating { players, dealer } => {
            let known = |typed: &String| names.exact(typed).unwrap_or(typed).clone();
            let players: Vec<String> = players.iter().map(known).collect();
            Event::Seating { dealer: Names::new(&players, game).full_if_given(dealer)?, players }
        }
        Entry::Extend { more_laps } => Event::Extend { laps: more_laps.unwrap_or(1) },
        Entry::Finish => Event::Finish {},
    };
    Ok(with_deal(vec![event], game))
}

impl Entry {
    fn result(&self) -> Option<Option<u16>> {
        if let Entry::Game(entry) = self { entry.own().result() } else { None }
    }

    /// The finished deal that this entry amends.
    pub fn amends(&self) -> Option<u16> {
        self.result().flatten()
    }

    /// Whether it says how the open deal ended.
    pub fn ends_deal(&self) -> bool {
        self.result() == Some(None)
    }
}

/// Sends the `deal` along with a deal's first entry.
fn with_deal(mut events: Vec<Event>, game: &Game) -> Vec<Event> {
    // Straight after a deal that ended by itself, a result is likely that deal's over again.
    let is_repeat = game.ended_by_itself && events[0].is_result();
    if game.phase == Phase::BetweenDeals && events[0].opens_deal() && !is_repeat {
        events.insert(0, Event::Deal { dealer: None, hands: None });
    }
    events
}

/// Whether Swedes and Norwegians could read `card` as the queen of clubs, not the king of diamonds.
pub fn reads_two_ways(card: &str) -> bool {
    matches!(card.to_uppercase().replace(' ', "").as_str(), "KD" | "DK")
}

/// The first `KD` or `DK` in `events` that stands where the queen of clubs could.
pub fn doubtful_card<'a>(events: &'a [Event], game: &Game) -> Option<&'a String> {
    let doubtful = games::notation(game.kind).doubtful_cards;
    events.iter().flat_map(|event| doubtful(event, game)).find(|card| reads_two_ways(card))
}
