//! The events that a line's statements come to: choosing between its readings, or refusing to.

use super::grammar::{Guess, Misreading, Read};
use super::phrasebook::{is_article, is_talk};
use super::scene::Scene;
use super::statements::{Form, Statement};
use super::{sentences, writing};
use crate::api::{Event, Forms, MAX_BATCH, Reading};
use crate::limits::MAX_RESUMS_PER_BATCH;
use crate::state::resums;
use crate::text;

const MOST_READINGS: usize = 12;
/// Doubtful words in one statement whose readings are all worked out.
const MOST_DOUBTS: usize = 2;

pub(super) fn events(statements: &[Statement], scene: &Scene) -> Read<Vec<Event>> {
    match statements {
        [] => return Err(Misreading::new("say-empty")),
        [only] => return Ok(of_statement(only, scene)?.0),
        _ => {}
    }
    let in_turn = one_after_another(statements, scene);
    let is_accepted = in_turn.as_ref().is_ok_and(|(events, _)| scene.tried(events).is_some());
    if is_accepted && matches!(in_turn, Ok((_, false)))
        || statements.iter().any(|it| it.fault.is_some())
    {
        return in_turn.map(|it| it.0);
    }
    // A semicolon or a new line may be only a pause in one sentence.
    let text = Vec::from_iter(statements.iter().map(|it| it.text.as_str())).join("; ");
    match (in_turn, sentences::read(&text, scene)) {
        (Ok((events, _)), Ok(whole)) if is_accepted => {
            one_of([vec![events], whole].concat(), scene)
        }
        (_, Ok(whole)) => one_of(whole, scene),
        (in_turn, Err(_)) => in_turn.map(|it| it.0),
    }
}

/// Each is read against the game that the others leave. Also tells whether any was a sentence.
fn one_after_another(statements: &[Statement], first: &Scene) -> Read<(Vec<Event>, bool)> {
    let (mut all, mut has_sentence, mut later, mut resummed) = (Vec::new(), false, None, 0);
    for statement in statements {
        let scene = later.as_ref().unwrap_or(first);
        let (events, is_sentence) = of_statement(statement, scene).map_err(|mut why| {
            for reading in &mut why.readings {
                *reading = shown([&all[..], &reading.events].concat(), first);
            }
            // Without the statements after it, a reading would record too little.
            why.readings.retain(|_| std::ptr::eq(statement, &statements[statements.len() - 1]));
            why
        })?;
        has_sentence |= is_sentence;
        all.extend(events.iter().cloned());
        resummed += usize::from(events.iter().any(resums));
        // What is read so far will then be refused, so the rest does not matter.
        let is_too_much = all.len() > MAX_BATCH || resummed > MAX_RESUMS_PER_BATCH;
        let Some(recorded) = scene.tried(&events).filter(|_| !is_too_much) else { break };
        later = Some(scene.after(recorded));
    }
    Ok((all, has_sentence))
}

/// The events, and whether it was read as a sentence.
fn of_statement(statement: &Statement, scene: &Scene) -> Read<(Vec<Event>, bool)> {
    if let Some(why) = &statement.fault {
        return Err(why.clone());
    }
    if scene.forms == Forms::Sentences {
        return Ok((one_of(sentences::read(&statement.text, scene)?, scene)?, true));
    }
    let form = statement.form_in(scene.game.kind);
    let short = form.clone().and_then(|form| as_short_form(&form, scene));
    let is_bare =
        matches!(&form, Ok(Form::Words(words)) if matches!(scene.command_in(words), Ok(None)));
    match (short, sentences::read(&statement.text, scene)) {
        (Ok(short), Ok(spoken)) if !spoken.contains(&short) => {
            let is_initial = |word: &String| {
                is_article(word) && matches!(scene.names(&[]).find(word), Ok(Some(_)))
            };
            // In "Bo a 4H", the start of Anna's name is likelier than an article.
            let has_initial = is_bare && statement.words.iter().any(is_initial);
            if !has_initial && scene.tried(&short).is_none() {
                return Ok((one_of(spoken, scene)?, true));
            }
            // "Ola la 7S 7C" is also a draw by Ola and a pair of Lars's.
            let may_be_either = is_bare && !has_initial && statement.words.len() > 2;
            let rivals = spoken.into_iter().filter(|it| may_be_either && scene.tried(it).is_some());
            Ok((one_of([short].into_iter().chain(rivals).collect(), scene)?, false))
        }
        (Ok(short), _) => Ok((short, false)),
        (Err(_), Ok(spoken)) => Ok((one_of(spoken, scene)?, true)),
        (Err(short), Err(spoken)) => {
            let is_plain = !short.choices.is_empty()
                || !is_bare
                || short.id == "say-exclamation"
                || statement.words.len() == 1 && short.id != "say-unknown";
            let has_options = statement.words.iter().any(|word| word.starts_with("--"));
            let says_more = is_talk(&spoken)
                || spoken.is_parsed && short.choices.is_empty() && !statement.text.contains('=');
            let is_deeper = (says_more && !has_options) || spoken.code() != "not_understood";
            Err(if is_plain && !is_deeper { short } else { spoken })
        }
    }
}

fn as_short_form(form: &Form, scene: &Scene) -> Read<Vec<Event>> {
    let read = |chosen: &[Guess]| scene.with_deal(scene.events(form, chosen)?);
    read(&[]).map_err(|mut why| {
        let mut found = Vec::new();
        follow(&why.choices, &[], &read, &mut found);
        why.readings = found.into_iter().map(|events| shown(events, scene)).collect();
        why
    })
}

/// Collects what each of `choices` leads to.
fn follow(
    choices: &[Guess],
    chosen: &[Guess],
    read: &dyn Fn(&[Guess]) -> Read<Vec<Event>>,
    found: &mut Vec<Vec<Event>>,
) {
    for choice in choices {
        if found.len() == MOST_READINGS || chosen.len() == MOST_DOUBTS {
            return;
        }
        let chosen = [chosen, std::slice::from_ref(choice)].concat();
        match read(&chosen) {
            Ok(events) => found.push(events),
            Err(why) => follow(&why.choices, &chosen, read, found),
        }
    }
}

fn one_of(mut readings: Vec<Vec<Event>>, scene: &Scene) -> Read<Vec<Event>> {
    readings.dedup();
    if readings.len() == 1 {
        return Ok(readings.remove(0));
    }
    let mut why = Misreading::new("say-two-ways");
    why.readings = readings.into_iter().take(MOST_READINGS).map(|it| shown(it, scene)).collect();
    Err(why)
}

pub(super) fn shown(events: Vec<Event>, scene: &Scene) -> Reading {
    let text = scene
        .tried(&events)
        .map(|it| text::in_full(&events, &it.entries, &it.game, scene.language));
    // One entry opens its deal by itself.
    let opens = match &events[..] {
        [Event::Deal { dealer: None, hands: None }, entry] => {
            !entry.is_result() || !scene.game.ended_by_itself
        }
        _ => false,
    };
    Reading { line: writing::request(&events[opens.into()..]), events, text }
}
