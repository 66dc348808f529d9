//! Recording an entry, or trying it.

use std::mem::take;

use kortbord_core::api::{Call, Game, Line, MAX_BATCH, Phase, Said};
use kortbord_core::notation::{Form, Given, writing};

use super::consent::confirm;
use super::questions;
use super::session::Session;
use crate::api;
use crate::args::TypedEntry;
use crate::error::{Error, Exit, Result};
use crate::home::Outbox;
use crate::show;
use crate::show::terminal::{self, Text};
use crate::text::Message;

pub fn enter(session: &mut Session, entry: &TypedEntry) -> Result {
    if session.dry_run {
        return rehearse(session, entry);
    }
    let outbox = Outbox::open(&session.connection.home)?;
    let game = session.game()?;
    let seen = match session.in_sight.take() {
        Some((id, _)) if id != game.id => return Err(Error::other(Message::new("other-game"))),
        Some((_, seq)) => seq,
        None => game.seq,
    };
    let (client, intent) = (session.client(), session.intent(&game.id, entry.identity()));
    let can_ask = questions::can_ask(session);
    let compose = || {
        let is_in_doubt =
            questions::remark_on_king(entry.doubtful_card(&game)) || session.is_guessing;
        let mut line = Line { text: entry.text.clone(), forms: entry.forms };
        if can_ask || entry.commands().iter().any(Given::is_mend) {
            let said = match client.try_line(&game.id, &line, seen) {
                Err(error) if can_ask => {
                    line = typed(&questions::offer(error)?);
                    client.try_line(&game.id, &line, seen)
                }
                said => said,
            };
            let said = said?.value;
            if can_ask && is_in_doubt {
                confirm(Text::from(&said.text) + ".", Message::new("record-it"))?;
            } else if can_ask {
                questions::confirm_not_theirs(session, &game, &said)?;
            }
            let tried = |text: &str| Ok(client.try_line(&game.id, &typed(text), seen)?.value);
            line = questions::resolve_doubts(session, &said, 0, tried)?
                .map_or(line, |text| typed(&text));
        }
        Ok(api::say(&game.id, &line, seen))
    };
    let reply =
        outbox.send(client, intent, compose).map_err(|error| advise(error, entry, &game))?;
    if reply.value.replayed {
        session.out.tell(Message::new("had-landed"));
    }
    if is_answer(&reply.value.calls) {
        session.out.print(&reply, |update| show::calls(&update.calls));
        session.game = Some(reply.value.game);
        return Ok(());
    }
    session.out.print(&reply, |update| {
        show::update(&update.game, &update.calls, session.has_whole_table())
    });
    let (Game { id, seq, .. }, makes_own) = (&reply.value.game, take(&mut session.is_guessing));
    if can_ask || makes_own {
        // The entry has landed, and without this a question is at worst asked once too often.
        _ = session.connection.remember(|table| {
            table.entered = Some((id.clone(), *seq));
            if makes_own {
                table.go_on_to(id);
            }
        });
    }
    session.game = Some(reply.value.game);
    Ok(())
}

/// A dry run. Nothing is stored, so a file's earlier entries are sent again before each new one.
fn rehearse(session: &mut Session, entry: &TypedEntry) -> Result {
    let game = session.game()?;
    let (earlier, heard) = &session.rehearsed;
    let stands_alone = |error: &Error| error.has_code("bad_request") || error.has_code("too_large");
    let seen = game.seq.saturating_sub(earlier.len() as u32);
    questions::remark_on_king(entry.doubtful_card(&game));
    let tried = |line: &Line| {
        session.client().try_line(&game.id, line, seen).map_err(|error| match error {
            _ if !earlier.is_empty() && stands_alone(&error) => {
                error.then(Message::new("dry-run-ends").with("most", MAX_BATCH))
            }
            _ => advise(error, entry, &game),
        })
    };
    let after = |before: &str| {
        tried(&Line { text: format!("{before}\n{}", entry.text), forms: entry.forms })
    };
    let mut reply = match after(&writing::request(earlier)) {
        // A question about entries that were only tried has no answer, and is no fault.
        Err(_) if !earlier.is_empty() && after("").is_ok_and(|it| is_answer(&it.value.calls)) => {
            return Ok(());
        }
        reply => reply?,
    };
    if let Some(text) = questions::resolve_doubts(session, &reply.value, earlier.len(), |it| {
        Ok(tried(&typed(it))?.value)
    })? {
        reply = tried(&typed(&text))?;
    }
    if is_answer(&reply.value.calls) {
        session.out.print(&reply, |said| show::calls(&said.calls));
        return Ok(());
    }
    if earlier.is_empty() {
        terminal::warn(Message::new("dry-run"));
    }
    session.out.print(&reply, |said| {
        show::update(
            &said.game,
            said.calls.get(*heard..).unwrap_or_default(),
            session.has_whole_table(),
        )
    });
    let Said { game, calls, events, .. } = reply.value;
    (session.rehearsed, session.game) = ((events, calls.len()), Some(game));
    Ok(())
}

fn is_answer(calls: &[Call]) -> bool {
    calls.iter().any(|call| call.code == "answer")
}

fn typed(text: &str) -> Line {
    Line { text: text.to_owned(), forms: None }
}

/// Adds the way on in the shell's own words.
fn advise(mut error: Error, entry: &TypedEntry, game: &Game) -> Error {
    let suggested = error.problem().into_iter().flat_map(|problem| &problem.suggestions);
    let lines =
        Vec::from_iter(suggested.map(|event| format!("  kort {}", writing::command(event))));
    if !lines.is_empty() {
        error = error.then(Message::new("suggestions").counting(lines.len()));
        error.lines.extend(lines);
    }
    let commands = entry.commands();
    let can_amend = |given: &Given| given.command.arguments.iter().any(|it| it.id == "amend");
    if error.has_code("wrong_phase")
        && commands.first().is_some_and(can_amend)
        && game.ended_by_itself
        && game.phase == Phase::BetweenDeals
    {
        error.lines =
            vec![Message::new("already-counted").with("deal", game.deals_done).to_string()];
    } else if error.problem().is_some_and(|problem| problem.can_overrule) {
        let is_second_way = error.lines.len() > 1;
        error = error.then(if is_second_way {
            Message::new("or-overrule")
        } else {
            Message::new("can-overrule")
        });
    } else if error.has_code("impossible_comet") && commands.iter().any(|it| it.has("amend")) {
        error = error.then(Message::new("comet-stays"));
    }
    let is_long = |form| matches!(form, Form::Words(words) if words.len() > 2);
    if entry.statements.iter().flat_map(|it| it.form()).any(is_long) && error.exit == Exit::Refused
    {
        error = error.then(Message::new("run-not-recorded"));
    }
    error
}
