//! From an entry as typed to the events that it stands for in a given game.

use kortbord::api::{Event, Game, Phase, SheetRow, Variant, card_code};

use super::names::Names;
use super::{Entry, Message, run, tally};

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
            ([name], None) if !name.contains('=') && !tally::is_count(name) => {
                Event::Deal { dealer: Some(names.full(name)?), hands: None }
            }
            _ => Event::Deal {
                dealer: names.full_if_given(dealer)?,
                hands: Some(tally::hands(hands, &names)?).filter(|hands| !hands.is_empty()),
            },
        },
        Entry::Play { player, card } => play(names.full(player)?, card),
        Entry::Stop { overrule } => Event::Stop { overrule: *overrule },
        Entry::Claim { player, star_card } => {
            Event::Claim { player: names.full(player)?, card: star_card.join(" ") }
        }
        Entry::CometPlayed => Event::CometPlayed {},
        Entry::CometHeld { player } => Event::CometHeld { player: names.full(player)? },
        Entry::Tally(words) => tally::event(words, game, amended)?,
        Entry::Pair { player, cards } => pair(names.full(player)?, cards, game),
        Entry::Draw { drawer, offerer, overrule } => Event::Draw {
            player: names.full_if_given(drawer)?,
            from: names.full_if_given(offerer)?,
            overrule: *overrule,
        },
        Entry::Loser { player, amend, overrule } => {
            Event::Loser { player: names.full(player)?, amends: *amend, overrule: *overrule }
        }
        Entry::Undo => Event::Undo {},
        Entry::Void => Event::Void {},
        Entry::Recount { hands } => Event::Recount { hands: tally::hands(hands, &names)? },
        Entry::Transfer { payer, receiver, chips, reason } => Event::Transfer {
            from: names.full(payer)?,
            to: names.full(receiver)?,
            chips: *chips,
            reason: joined(reason),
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
    /// The finished deal that this entry amends.
    pub fn amends(&self) -> Option<u16> {
        match self {
            Entry::Tally(tally) => tally.amend,
            Entry::Loser { amend, .. } => *amend,
            _ => None,
        }
    }
}

/// Sends the `deal` along with a deal's first entry.
fn with_deal(mut events: Vec<Event>, game: &Game) -> Vec<Event> {
    let opens_a_deal = match events[0] {
        Event::Play { .. } | Event::Claim { .. } | Event::CometPlayed {} => true,
        Event::Pair { .. } | Event::Draw { .. } | Event::Recount { .. } => true,
        // Straight after a deal that ended by itself, this is likely its result over again.
        Event::Tally { amends: None, .. } | Event::Loser { amends: None, .. } => {
            !game.ended_by_itself
        }
        _ => false,
    };
    if opens_a_deal && game.phase == Phase::BetweenDeals {
        events.insert(0, Event::Deal { dealer: None, hands: None });
    }
    events
}

fn joined(words: &[String]) -> Option<String> {
    (!words.is_empty()).then(|| words.join(" "))
}

pub(super) fn play(player: String, card: &[String]) -> Event {
    Event::Play { player, card: joined(card) }
}

pub(super) fn pair(player: String, words: &[String], game: &Game) -> Event {
    let cards = match words {
        [] => None,
        [picture] if game.rules.variant == Some(Variant::Pictures) => {
            Some(vec![picture.clone(); 2])
        }
        _ => Some(two_cards(words)),
    };
    Event::Pair { player, cards }
}

/// Finds the two cards in words such as `spar sju kløver sju`, or leaves the words as they are.
pub fn two_cards(words: &[String]) -> Vec<String> {
    const LONGEST_CARD: usize = 4;
    let halves = |at: usize| vec![words[..at].join(" "), words[at..].join(" ")];
    let mut splits = (1..words.len()).take(LONGEST_CARD).map(halves);
    let found = splits.find(|cards| cards.iter().all(|card| card_code(card).is_some()));
    found.unwrap_or_else(|| words.to_vec())
}

/// Whether Swedes and Norwegians could read `card` as the queen of clubs, not the king of diamonds.
pub fn reads_two_ways(card: &str) -> bool {
    matches!(card.to_uppercase().replace(' ', "").as_str(), "KD" | "DK")
}

/// The first `KD` or `DK` in `events` that stands where the queen of clubs could.
pub fn doubtful_card<'a>(events: &'a [Event], game: &Game) -> Option<&'a String> {
    let laid = |cards: &[String]| cards.iter().any(|card| card == "QC");
    let ruled_out = match (&game.komet, &game.svarteper) {
        (Some(komet), _) => laid(&komet.on_table) || komet.due.as_deref() == Some("KD"),
        (_, Some(part)) => laid(&part.on_table) || game.rules.variant == Some(Variant::Pictures),
        _ => true,
    };
    let mut cards = events.iter().flat_map(|event| match event {
        Event::Play { card, .. } => card.as_slice(),
        Event::Pair { cards: Some(cards), .. } => cards,
        _ => &[],
    });
    cards.find(|card| !ruled_out && reads_two_ways(card))
}
