//! What is worth asking about an entry before it is saved. Dry runs tell.

use std::io::{IsTerminal, stderr, stdin};

use jiff::{SignedDuration, Timestamp};
use kortbord_core::api::{Dealers, Event, Game, Log, Phase, Said};
use kortbord_core::notation::{dealers_word, writing};

use super::consent::{answer, confirm, left_alone};
use crate::failure::Outcome;
use crate::message::Message;
use crate::session::Session;
use crate::terminal::{self, BOLD, Text, YELLOW};

const MOST_DEALERS_SHOWN: usize = 12;
/// Too short for a whole deal to be played.
const A_MOMENT: SignedDuration = SignedDuration::from_secs(90);

pub fn can_ask(session: &Session) -> bool {
    let is_in_file = session.attempt.is_some();
    !session.options.dry_run && !is_in_file && stdin().is_terminal() && stderr().is_terminal()
}

/// Asks before a result that someone else has just entered. `said` is its dry run in `game`.
pub fn confirm_not_theirs(session: &Session, game: &Game, said: &Said) -> Outcome {
    let is_own = session.table()?.entered == Some((game.id.clone(), game.seq));
    let repeats = game.phase == Phase::BetweenDeals
        && said.game.deals_done > game.deals_done
        && said.game.last_deals_alike;
    let is_asked_anyway = said.calls.iter().any(|call| call.code == "same_as_last_deal");
    if is_own || !repeats || is_asked_anyway {
        return Ok(());
    }
    let path = format!("/v1/games/{}/events?limit=1&after={}", game.id, game.seq.saturating_sub(1));
    let last = session.client.get::<Log>(&path)?.value.events.pop();
    let at = last.and_then(|it| it.at.parse::<Timestamp>().ok());
    if at.is_none_or(|at| Timestamp::now().duration_since(at) > A_MOMENT) {
        return Ok(());
    }
    let fact = Message::new("just-entered").with("deal", game.deals_done);
    confirm(Text::new(YELLOW, fact), Message::new("record-anyway"))
}

/// The line with the answers filled in, if there were any. `said` is its dry run, of which `known`
/// events have been settled before, and `try_line` makes another.
pub fn settle(
    session: &Session,
    said: &Said,
    known: usize,
    try_line: impl Fn(&str) -> Outcome<Said>,
) -> Outcome<Option<String>> {
    let (is_dry_run, can_ask) = (session.options.dry_run, can_ask(session));
    let try_out = |events: &[Event]| try_line(&writing::request(events));
    for call in said.calls.iter().filter(|it| can_ask && it.code == "same_as_last_deal") {
        confirm(Text::new(YELLOW, &call.text), Message::new("record-anyway"))?;
    }
    let mut events = said.events.clone();
    for last in known..events.len() {
        let events = &mut events[..=last];
        let Some((&mut None, default)) = dealers_of(events) else { continue };
        let other = if default == Dealers::Keep { Dealers::Rotate } else { Dealers::Keep };
        let mut tried = |dealers| {
            set_dealers(events, dealers);
            try_out(events)
        };
        let chosen = if !show_both(tried(Dealers::Rotate)?, tried(Dealers::Keep)?) {
            default
        } else if can_ask {
            ask_for_dealers(default)?
        } else {
            let taken = if is_dry_run {
                Message::new("dealers-tried")
            } else {
                Message::new("dealers-taken")
            };
            let taken =
                taken.with("taken", dealers_word(default)).with("other", dealers_word(other));
            terminal::note(Text::new(YELLOW, taken));
            default
        };
        set_dealers(events, chosen);
    }
    Ok((events != said.events).then(|| writing::request(&events)))
}

/// If the last event is a mend: its word on who dealt the later deals, and the default.
fn dealers_of(events: &mut [Event]) -> Option<(&mut Option<Dealers>, Dealers)> {
    match events.last_mut()? {
        Event::Strike { dealers, .. } | Event::Insert { dealers, .. } => {
            Some((dealers, Dealers::Rotate))
        }
        Event::Restate { dealers, .. } => Some((dealers, Dealers::Keep)),
        _ => None,
    }
}

fn set_dealers(events: &mut [Event], chosen: Dealers) {
    if let Some((dealers, _)) = dealers_of(events) {
        *dealers = Some(chosen);
    }
}

/// Shows the later dealers from where the two answers part, if they do.
fn show_both(rotated: Said, kept: Said) -> bool {
    let deals = rotated.game.deals_done as usize;
    let [rotated, kept] = [rotated, kept].map(|update| {
        let is_mend = |code: &str| matches!(code, "struck" | "inserted" | "restated");
        let mend = update.calls.into_iter().rfind(|call| is_mend(&call.code));
        mend.and_then(|call| call.dealers).unwrap_or_default()
    });
    let Some(alike) = rotated.iter().zip(&kept).position(|(one, other)| one != other) else {
        return false;
    };
    let first = (deals + 1 + alike).saturating_sub(rotated.len());
    terminal::note(Message::new("who-dealt").with("deal", first));
    for (way, names) in
        [(Message::new("dealers-rotate"), rotated), (Message::new("dealers-keep"), kept)]
    {
        let mut names = names[alike..].to_vec();
        if names.len() > MOST_DEALERS_SHOWN {
            names.splice(MOST_DEALERS_SHOWN.., ["…".to_owned()]);
        }
        terminal::note(Text::from("  ") + way.with("players", names.join(", ")));
    }
    true
}

fn ask_for_dealers(default: Dealers) -> Outcome<Dealers> {
    let question = Message::new("which-dealers").with("default", dealers_word(default));
    match answer(Text::new(BOLD, question)).as_deref() {
        Some("") => Ok(default),
        Some("r" | "rotate") => Ok(Dealers::Rotate),
        Some("k" | "keep") => Ok(Dealers::Keep),
        _ => Err(left_alone()),
    }
}
