//! What is worth asking about an entry before it is saved. Dry runs tell.

use std::io::{IsTerminal, stderr, stdin};

use jiff::Timestamp;
use kortbord_core::api::{Dealers, Game, Phase, Said};
use kortbord_core::notation::{dealers_word, reads_two_ways, writing};
use kortbord_core::season::{self, DealerLists};
use kortbord_core::text::Language;

use super::consent::{answer, confirm, left_alone};
use super::session::Session;
use crate::error::{Error, Result};
use crate::show;
use crate::show::terminal::{self, BOLD, Text, YELLOW};
use crate::text::{self, Message};

pub fn can_ask(session: &Session) -> bool {
    let is_in_file = session.attempt.is_some();
    !session.dry_run && !is_in_file && stdin().is_terminal() && stderr().is_terminal()
}

/// Says how `KD` or `DK` was read, in the languages where it could be "klöver dam". True if it did.
pub fn remark_on_king<'a>(cards: impl IntoIterator<Item = &'a String>) -> bool {
    let is_doubtful =
        |card: &&String| reads_two_ways(card) && text::language() != Language::English;
    let Some(card) = cards.into_iter().find(is_doubtful) else { return false };
    terminal::warn(Message::new("read-as-king").with("word", card));
    true
}

/// The line that the referee offers for one that it cannot read, if the person takes it.
pub fn offer(error: Error) -> Result<String> {
    let Some([only]) = error.problem().map(|problem| &problem.readings[..]) else {
        return Err(error);
    };
    confirm(Text::new(YELLOW, error.lines.join(" ")), Message::new("record-it"))?;
    Ok(only.line.clone())
}

/// Asks before a result that someone else has just entered. `said` is its dry run in `game`.
pub fn confirm_not_theirs(session: &Session, game: &Game, said: &Said) -> Result {
    let is_own = session.connection.table()?.entered == Some((game.id.clone(), game.seq));
    let repeats = game.phase != Phase::Finished && season::repeats_last_deal(game, &said.game);
    let is_asked_anyway = said.calls.iter().any(|call| call.code == "same_as_last_deal");
    if is_own || !repeats || is_asked_anyway {
        return Ok(());
    }
    let last = session.client().log(&game.id, 1, Some(game.seq.saturating_sub(1)))?.events.pop();
    let at = last.and_then(|it| it.at.parse::<Timestamp>().ok());
    if !at.is_some_and(|at| season::is_just_entered(Timestamp::now().duration_since(at))) {
        return Ok(());
    }
    let fact = Message::new("just-entered").with("deal", game.deals_done);
    confirm(Text::new(YELLOW, fact), Message::new("record-anyway"))
}

/// The line with the answers filled in, if there were any. `said` is its dry run, of which `known`
/// events have been through this before, and `try_line` makes another.
pub fn resolve_doubts(
    session: &Session,
    said: &Said,
    known: usize,
    try_line: impl Fn(&str) -> Result<Said>,
) -> Result<Option<String>> {
    let is_doubt =
        |code: &str| ["same_as_last_deal", "repeated_totals", "counts_up"].contains(&code);
    for call in said.calls.iter().filter(|it| is_doubt(&it.code) && can_ask(session)) {
        confirm(Text::new(YELLOW, &call.text), Message::new("record-anyway"))?;
    }
    let mut events = said.events.clone();
    for last in known..events.len() {
        let Some(default) = season::assumed_dealers(&events[last]) else { continue };
        let mut tried = |dealers| {
            season::set_dealers(&mut events[last], dealers);
            try_line(&writing::request(&events[..=last]))
        };
        let (rotated, kept) = (tried(Dealers::Rotate)?, tried(Dealers::Keep)?);
        let chosen =
            match season::dealer_lists(&rotated.calls, &kept.calls, rotated.game.deals_done) {
                Some(lists) => choose_dealers(session, lists, default)?,
                None => default,
            };
        season::set_dealers(&mut events[last], chosen);
    }
    Ok((events != said.events).then(|| writing::request(&events)))
}

/// Shows both lists, and asks which is true or else says which is taken.
fn choose_dealers(session: &Session, lists: DealerLists, default: Dealers) -> Result<Dealers> {
    show::dealer_lists(lists);
    if can_ask(session) {
        return ask_for_dealers(default);
    }
    let other = if default == Dealers::Keep { Dealers::Rotate } else { Dealers::Keep };
    let taken =
        if session.dry_run { Message::new("dealers-tried") } else { Message::new("dealers-taken") };
    terminal::warn(taken.with("taken", dealers_word(default)).with("other", dealers_word(other)));
    Ok(default)
}

fn ask_for_dealers(default: Dealers) -> Result<Dealers> {
    let question = Message::new("which-dealers").with("default", dealers_word(default));
    match answer(Text::new(BOLD, question)).as_deref() {
        Some("") => Ok(default),
        Some("r" | "rotate") => Ok(Dealers::Rotate),
        Some("k" | "keep") => Ok(Dealers::Keep),
        _ => Err(left_alone()),
    }
}
