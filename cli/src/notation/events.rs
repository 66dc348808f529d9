//! From an entry as typed to the events that it stands for in a given game.

use kortbord::api::{Event, Game, Phase, SheetRow};

use super::names::Names;
use super::{Entry, Message, counts, games, run, unescape};

/// The events to send as one request. `row` is the deal that the entry starts from, if it exists.
pub fn events(entry: &Entry, game: &Game, row: Option<&SheetRow>) -> Result<Vec<Event>, Message> {
    Ok(with_deal(stated(entry, game, row)?, game))
}

fn stated(entry: &Entry, game: &Game, row: Option<&SheetRow>) -> Result<Vec<Event>, Message> {
    let names = Names::new(row.map_or(&game.players, |row| &row.players), game);
    let event = match entry {
        Entry::Run(words) => return run::events(words, &names, game),
        // Each may change what the next would take for granted, so none takes anything from the game.
        Entry::Together(entries) => {
            let blank = Game { kind: game.kind, rules: game.rules.clone(), ..Game::default() };
            let parts = entries.iter().map(|entry| stated(entry, &blank, None));
            return Ok(parts.collect::<Result<Vec<_>, _>>()?.concat());
        }
        Entry::Deal { hands, dealer } => match (&hands[..], dealer) {
            ([name], None) if !name.contains('=') && !counts::is_count(name) => {
                Event::Deal { dealer: Some(names.full(name)?), hands: None }
            }
            _ => Event::Deal {
                dealer: names.full_if_given(dealer)?,
                hands: Some(counts::hands(hands, &names)?).filter(|hands| !hands.is_empty()),
            },
        },
        Entry::Game(entry) => entry.own().event(&names, game, row)?,
        Entry::Mend(mend) => mend.event(&names, game, row)?,
        Entry::Undo => Event::Undo {},
        Entry::Redo => Event::Redo {},
        Entry::Void => Event::Void {},
        Entry::Recount { hands } => Event::Recount { hands: counts::hands(hands, &names)? },
        Entry::Transfer { payer, receiver, chips, reason } => Event::Transfer {
            from: names.anyone(payer)?,
            to: names.anyone(receiver)?,
            chips: *chips,
            reason: (!reason.is_empty()).then(|| unescape(&reason.join(" "))),
        },
        Entry::Seating { players, dealer } => {
            let players: Vec<String> = players.iter().map(|typed| names.whole(typed)).collect();
            Event::Seating { dealer: Names::new(&players, game).full_if_given(dealer)?, players }
        }
        Entry::Join { link: from, joined_to } => {
            let to = joined_to.as_ref().ok_or_else(|| Message::new("join-needs-two"))?;
            Event::Join { from: names.whole(from), to: names.whole(to) }
        }
        Entry::Extend { more_laps } => Event::Extend { laps: more_laps.unwrap_or(1) },
        Entry::Finish => Event::Finish {},
    };
    Ok(vec![event])
}

impl Entry {
    fn result(&self) -> Option<Option<u16>> {
        if let Entry::Game(entry) = self { entry.own().result() } else { None }
    }

    /// The finished deal that this entry amends.
    pub fn amends(&self) -> Option<u16> {
        self.result().flatten()
    }

    /// The finished deal whose row on the sheet it is read against.
    pub fn starts_from(&self) -> Option<u16> {
        if let Entry::Mend(mend) = self { mend.starts_from() } else { self.amends() }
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
