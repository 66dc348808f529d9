//! The prompt: one line at a time, with history and completion.

use kortbord_core::api::{Game, Phase};
use kortbord_core::notation::{self, Statement, command_words, in_english};
use kortbord_core::text::Language;
use rustyline::error::ReadlineError;
use rustyline::history::DefaultHistory;
use rustyline::{CompletionType, Config, Editor};
use unicode_width::UnicodeWidthStr;

use super::completion::Completion;
use super::looking;
use super::statement::carry_out;
use crate::commands::session::Session;
use crate::commands::{consent, help};
use crate::error::{Error, Result};
use crate::show::terminal::{self, BOLD, DIM, Text};
use crate::show::{self, Output};
use crate::text::Message;

const WIDEST_PROMPT: usize = 40;

pub fn run(session: &mut Session) -> Result {
    let config = Config::builder().completion_type(CompletionType::List).build();
    let mut editor = Editor::<Completion, DefaultHistory>::with_config(config).map_err(unusable)?;
    // History is a comfort, and the prompt works without it.
    let history = session.connection.home.history();
    _ = editor.load_history(&history);

    match session.game() {
        Ok(game) => show::status(&game),
        // With no table or game yet, `new` is the way on.
        Err(error) if error.is_local() => Output::PLAIN.report(&error),
        Err(error) => return Err(error),
    }
    terminal::print(Text::new(DIM, Message::new("prompt-welcome")));
    while !terminal::is_closed() {
        let standings = session.game.iter().flat_map(|game| &game.standings);
        let players = standings.map(|standing| standing.player.clone()).collect();
        editor.set_helper(Some(Completion { players }));
        let typed = match editor.readline(&terminal::harmless(&prompt(session.game.as_ref()))) {
            Ok(typed) => typed,
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => break,
            Err(error) => return Err(unusable(error)),
        };
        if in_english(typed.trim()) == Some("quit") {
            match meaning_of_quit(session, typed.trim()) {
                Quit::Leave => break,
                Quit::Finish => answer(session, "finish"),
                Quit::Neither => terminal::note(Message::new("left-alone")),
            }
            continue;
        }
        if editor.add_history_entry(&typed).unwrap_or(false) {
            _ = editor.append_history(&history);
        }
        answer(session, &typed);
    }
    Ok(())
}

enum Quit {
    Leave,
    Finish,
    Neither,
}

/// "avsluta" and "avslutt" are also what a table says to end its game.
fn meaning_of_quit(session: &Session, typed: &str) -> Quit {
    let is_english =
        command_words(Language::English).iter().any(|it| it.0.eq_ignore_ascii_case(typed));
    let is_on = session.game.as_ref().is_some_and(|game| game.phase != Phase::Finished);
    let plays = session.connection.table.as_ref().is_some_and(|table| table.plays());
    if is_english || !is_on || !plays || session.dry_run {
        return Quit::Leave;
    }
    match consent::answer(Text::new(BOLD, Message::new("leave-or-finish"))).as_deref() {
        Some("1") | None => Quit::Leave,
        Some("2") => Quit::Finish,
        Some(_) => Quit::Neither,
    }
}

fn unusable(error: ReadlineError) -> Error {
    Error::other(Message::new("no-prompt").with("why", error))
}

fn prompt(game: Option<&Game>) -> String {
    let due = game.and_then(show::due);
    format!("{}> ", due.filter(|due| due.width() <= WIDEST_PROMPT).as_deref().unwrap_or("kort"))
}

fn answer(session: &mut Session, typed: &str) {
    // The line answers the game that was in sight. If a phone has moved it on, the service says so.
    let in_sight = if session.dry_run { session.game.clone() } else { session.game.take() };
    session.in_sight = in_sight.as_ref().map(|game| (game.id.clone(), game.seq));
    let statements = notation::statements(typed);
    let result = (1..).zip(&statements).try_for_each(|(number, statement)| {
        help_or_carry_out(session, statement).map_err(|error| match statements.len() {
            1 => error,
            total => {
                error.then(Message::new("stopped-at").with("number", number).with("total", total))
            }
        })
    });
    if let Err(error) = &result {
        session.out.report(error);
        session.game.take_if(|_| error.has_code("stale"));
    }

    let is_told = result.is_ok() && session.game.is_some();
    let is_news = |game: &Game| {
        !is_told
            && in_sight.as_ref().is_none_or(|seen| (&seen.id, seen.seq) != (&game.id, game.seq))
    };
    match session.game() {
        Ok(game) if statements.is_empty() || is_news(&game) => show::what_comes_next(&game),
        Ok(_) => {}
        // The next line is still an answer to what was shown last.
        Err(_) => session.game = in_sight,
    }
}

fn help_or_carry_out(session: &mut Session, statement: &Statement) -> Result {
    let is_help = |word: &String| word == "?" || in_english(word) == Some("help");
    match &statement.words[..] {
        [word] if is_help(word) => {
            help::at_prompt();
            Ok(())
        }
        [word, topic @ ..] if is_help(word) => help::on(topic),
        [topic @ .., last] if last == "--help" || last == "-h" => help::on(topic),
        _ => {
            looking::carry_out(session, statement).unwrap_or_else(|| carry_out(session, statement))
        }
    }
}
