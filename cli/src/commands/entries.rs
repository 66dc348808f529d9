//! Recording an entry, or trying it.

use kortbord::api::{Event, Game, MAX_BATCH, Phase, RowType, Sheet, Update};
use kortbord::language::Language;
use serde_json::json;

use super::questions;
use crate::client::{Client, Reply};
use crate::failure::{Exit, Failure, Outcome};
use crate::notation::{self, Entry, Message, writing};
use crate::outbox::{Intent, Outbox, Request};
use crate::session::Session;
use crate::terminal::{self, Text, YELLOW};
use crate::{show, wording};

pub fn enter(session: &mut Session, entry: &Entry, command: String) -> Outcome {
    if session.options.dry_run {
        return rehearse(session, entry);
    }
    let outbox = Outbox::open(&session.home)?;
    let game = session.game()?;
    let seen = match session.in_sight.take() {
        Some((id, _)) if id != game.id => return Err(Failure::other(Message::new("other-game"))),
        Some((_, seq)) => seq,
        None => game.seq,
    };
    let intent = Intent { target: game.id.clone(), command, attempt: session.attempt.clone() };
    let compose = || {
        let mut events = events(&session.client, entry, &game)?;
        let tried = |events: &[Event]| Ok(try_out(&session.client, &game, events, seen)?.value);
        questions::settle(session, &mut events, tried)?;
        Ok(request(&game, &events, seen))
    };
    let reply: Reply<Update> = outbox
        .send(&session.client, intent, compose)
        .map_err(|failure| advise(failure, entry, &game))?;
    if reply.value.replayed {
        session.tell(Message::new("had-landed"));
    }
    session.print(&reply, |update| show::update(&update.game, &update.calls));
    session.game = Some(reply.value.game);
    Ok(())
}

/// A dry run. Nothing is stored, so a file's earlier entries are sent again before each new one.
fn rehearse(session: &mut Session, entry: &Entry) -> Outcome {
    let game = session.game()?;
    let all: Vec<Event> = session.rehearsed.iter().flat_map(|(events, _)| events.clone()).collect();
    let seen = game.seq.saturating_sub(all.len() as u32);
    let mut new = events(&session.client, entry, &game)?;
    let stands_alone =
        |event: &Event| matches!(event, Event::Undo {} | Event::Redo {} | Event::Join { .. });
    let looks_back = entry.starts_from().is_some() || all.iter().chain(&new).any(stands_alone);
    if !all.is_empty() && (looks_back || all.len() + new.len() > MAX_BATCH) {
        return Err(Failure::usage(Message::new("dry-run-ends").with("most", MAX_BATCH)));
    }
    let tried = |new: &[Event]| try_out(&session.client, &game, &[&all[..], new].concat(), seen);
    let reply = questions::settle(session, &mut new, |new| Ok(tried(new)?.value))
        .and_then(|()| tried(&new))
        .map_err(|failure| advise(failure, entry, &game))?;
    let heard = session.rehearsed.last().map_or(0, |(_, calls)| *calls);
    if session.rehearsed.is_empty() {
        terminal::note(Text::new(YELLOW, Message::new("dry-run")));
    }
    session.print(&reply, |update| {
        show::update(&update.game, update.calls.get(heard..).unwrap_or_default())
    });
    session.rehearsed.push((new, reply.value.calls.len()));
    session.game = Some(reply.value.game);
    Ok(())
}

fn try_out(client: &Client, game: &Game, events: &[Event], seen: u32) -> Outcome<Reply<Update>> {
    client.ask(request(game, events, seen).build(client).query(&[("dry_run", true)]))
}

fn events(client: &Client, entry: &Entry, game: &Game) -> Outcome<Vec<Event>> {
    let mut recorded = None;
    if let Some(deal) = entry.starts_from() {
        let sheet: Sheet = client.get(&format!("/v1/games/{}/sheet", game.id))?.value;
        let mut deals = sheet.rows.into_iter().filter(|row| row.row_type == RowType::Deal);
        recorded = deals.find(|row| row.deal == Some(deal.into()));
    }
    let events = notation::events(entry, game, recorded.as_ref()).map_err(Failure::usage)?;
    remark_on(notation::doubtful_card(&events, game));
    Ok(events)
}

/// Says how `KD` or `DK` was read, in the languages where it could be "klöver dam".
pub fn remark_on(card: Option<&String>) {
    if let Some(card) = card.filter(|card| notation::reads_two_ways(card))
        && wording::language() != Language::English
    {
        terminal::note(Text::new(YELLOW, Message::new("read-as-king").with("word", card)));
    }
}

fn request(game: &Game, events: &[Event], seen: u32) -> Request {
    let (route, body) = match events {
        [event] => ("events", json!(event)),
        _ => ("events/batch", json!({ "events": events })),
    };
    Request { path: format!("/v1/games/{}/{route}", game.id), body, seen: Some(seen) }
}

/// Adds the way on in the shell's own words.
fn advise(mut failure: Failure, entry: &Entry, game: &Game) -> Failure {
    let suggested = failure.problem().into_iter().flat_map(|problem| &problem.suggestions);
    let lines =
        Vec::from_iter(suggested.map(|event| format!("  kort {}", writing::command(event))));
    if !lines.is_empty() {
        failure = failure.then(Message::new("suggestions").counting(lines.len()));
        failure.lines.extend(lines);
    }
    if failure.has_code("wrong_phase")
        && entry.ends_deal()
        && game.ended_by_itself
        && game.phase == Phase::BetweenDeals
    {
        failure.lines =
            vec![Message::new("already-counted").with("deal", game.deals_done).to_string()];
    } else if failure.problem().is_some_and(|problem| problem.can_overrule) {
        let is_second_way = failure.lines.len() > 1;
        failure = failure.then(if is_second_way {
            Message::new("or-overrule")
        } else {
            Message::new("can-overrule")
        });
    } else if failure.has_code("impossible_comet") && entry.amends().is_some() {
        failure = failure.then(Message::new("comet-stays"));
    }
    if matches!(entry, Entry::Run(words) if words.len() > 2) && failure.exit == Exit::Refused {
        failure = failure.then(Message::new("run-not-recorded"));
    }
    failure
}
