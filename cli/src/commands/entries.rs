//! Recording an entry, or trying it.

use std::mem::take;

use kortbord_core::api::{Game, Line, MAX_BATCH, Phase, Said, Update};
use kortbord_core::notation::{self, Form, Given, writing};
use kortbord_core::text::Language;
use serde_json::json;

use super::consent::confirm;
use super::questions;
use crate::arguments::Entry;
use crate::client::{Client, Reply};
use crate::failure::{Exit, Failure, Outcome};
use crate::message::Message;
use crate::outbox::{Intent, Outbox, Request};
use crate::session::Session;
use crate::terminal::{self, Text, YELLOW};
use crate::{show, wording};

pub fn enter(session: &mut Session, entry: &Entry) -> Outcome {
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
    let intent = Intent {
        target: game.id.clone(),
        command: entry.identity(),
        attempt: session.attempt.clone(),
    };
    let can_ask = questions::can_ask(session);
    let compose = || {
        let is_in_doubt = remark_on(entry.doubtful_card(&game)) || session.is_guessing;
        let mut line = Line { text: entry.text.clone(), forms: entry.forms };
        if can_ask || entry.commands().iter().any(Given::is_mend) {
            let said = try_out(&session.client, &game, &line, seen)?.value;
            if can_ask && is_in_doubt {
                confirm(Text::from(&said.text) + ".", Message::new("record-it"))?;
            } else if can_ask {
                questions::confirm_not_theirs(session, &game, &said)?;
            }
            let tried = |text: &str| Ok(try_out(&session.client, &game, &typed(text), seen)?.value);
            line = questions::settle(session, &said, 0, tried)?.map_or(line, |text| typed(&text));
        }
        Ok(request(&game, &line, seen))
    };
    let reply: Reply<Update> = outbox
        .send(&session.client, intent, compose)
        .map_err(|failure| advise(failure, entry, &game))?;
    if reply.value.replayed {
        session.tell(Message::new("had-landed"));
    }
    session.print(&reply, |update| show::update(&update.game, &update.calls));
    let (Game { id, seq, .. }, makes_own) = (&reply.value.game, take(&mut session.is_guessing));
    if can_ask || makes_own {
        // The entry has landed, and without this a question is at worst asked once too often.
        _ = session.remember(|table| {
            table.entered = Some((id.clone(), *seq));
            table.last_game = makes_own.then(|| id.clone()).or(table.last_game.take());
        });
    }
    session.game = Some(reply.value.game);
    Ok(())
}

/// A dry run. Nothing is stored, so a file's earlier entries are sent again before each new one.
fn rehearse(session: &mut Session, entry: &Entry) -> Outcome {
    let game = session.game()?;
    let (earlier, heard) = &session.rehearsed;
    let stands_alone =
        |failure: &Failure| failure.has_code("bad_request") || failure.has_code("too_large");
    let seen = game.seq.saturating_sub(earlier.len() as u32);
    remark_on(entry.doubtful_card(&game));
    let tried = |line: &Line| {
        try_out(&session.client, &game, line, seen).map_err(|failure| match failure {
            _ if !earlier.is_empty() && stands_alone(&failure) => {
                failure.then(Message::new("dry-run-ends").with("most", MAX_BATCH))
            }
            _ => advise(failure, entry, &game),
        })
    };
    let mut reply = tried(&Line {
        text: format!("{}\n{}", writing::request(earlier), entry.text),
        forms: entry.forms,
    })?;
    if let Some(text) =
        questions::settle(session, &reply.value, earlier.len(), |it| Ok(tried(&typed(it))?.value))?
    {
        reply = tried(&typed(&text))?;
    }
    if earlier.is_empty() {
        terminal::note(Text::new(YELLOW, Message::new("dry-run")));
    }
    session.print(&reply, |said| {
        show::update(&said.game, said.calls.get(*heard..).unwrap_or_default())
    });
    let Said { game, calls, events, .. } = reply.value;
    (session.rehearsed, session.game) = ((events, calls.len()), Some(game));
    Ok(())
}

fn typed(text: &str) -> Line {
    Line { text: text.to_owned(), forms: None }
}

fn try_out(client: &Client, game: &Game, line: &Line, seen: u32) -> Outcome<Reply<Said>> {
    client.ask(request(game, line, seen).build(client).query(&[("dry_run", true)]))
}

/// Says how `KD` or `DK` was read, in the languages where it could be "klöver dam". True if it did.
pub fn remark_on(card: Option<&String>) -> bool {
    let card = card
        .filter(|card| notation::reads_two_ways(card) && wording::language() != Language::English);
    if let Some(card) = card {
        terminal::note(Text::new(YELLOW, Message::new("read-as-king").with("word", card)));
    }
    card.is_some()
}

fn request(game: &Game, line: &Line, seen: u32) -> Request {
    Request { path: format!("/v1/games/{}/say", game.id), body: json!(line), seen: Some(seen) }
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
    let commands = entry.commands();
    let can_amend = |given: &Given| given.command.arguments.iter().any(|it| it.id == "amend");
    if failure.has_code("wrong_phase")
        && commands.first().is_some_and(can_amend)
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
    } else if failure.has_code("impossible_comet") && commands.iter().any(|it| it.has("amend")) {
        failure = failure.then(Message::new("comet-stays"));
    }
    let is_long = |form| matches!(form, Form::Words(words) if words.len() > 2);
    if entry.statements.iter().flat_map(|it| it.form()).any(is_long)
        && failure.exit == Exit::Refused
    {
        failure = failure.then(Message::new("run-not-recorded"));
    }
    failure
}
