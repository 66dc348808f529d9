//! `kort record`: many commands, from a file, a pipe or a prompt.

mod completion;
mod file;
mod finished;
mod progress;
mod prompt;

use std::io::{IsTerminal, stdin};
use std::path::{Path, PathBuf};

use kortbord_core::notation::{OTHER_COMMANDS, Statement, fold, in_english};

use crate::arguments::Line;
use crate::commands;
use crate::failure::{Failure, Outcome};
use crate::message::Message;
use crate::session::Session;

pub fn run(session: &mut Session, file: Option<PathBuf>, start: Option<(usize, usize)>) -> Outcome {
    match file {
        None if stdin().is_terminal() && start.is_some() => {
            Err(Failure::usage(Message::new("unused-option").with("option", "--from")))
        }
        None if stdin().is_terminal() => prompt::run(session),
        _ => file::record(session, file.as_deref().unwrap_or(Path::new("-")), start),
    }
}

/// `kort`'s own commands may be in any language, unless a player's name starts that way.
fn meaning(session: &Session, statement: &Statement) -> Outcome<Line> {
    let (first, mut statement) = (fold(&statement.words[0]), statement.clone());
    if let Some(command) = in_english(&first).filter(|it| OTHER_COMMANDS.contains(it))
        && !session
            .game
            .iter()
            .flat_map(|it| &it.standings)
            .any(|it| fold(&it.player).starts_with(&first))
    {
        statement.rename(command);
    }
    Line::of(&statement).map_err(Failure::usage)
}

fn carry_out(session: &mut Session, statement: &Statement) -> Outcome {
    if in_english(&statement.words[0]).is_some() {
        // For the players' names. With no game there are none.
        _ = session.game();
    }
    let line = meaning(session, statement)?;
    if !line.dry_run || session.options.dry_run {
        return commands::step(&line.step, session).map_err(|failure| session.advise(failure));
    }
    // A dry run of this line alone leaves no trace in the next.
    let before = session.game.clone();
    session.options.dry_run = true;
    let outcome = commands::step(&line.step, session);
    (session.options.dry_run, session.game) = (false, before);
    session.rehearsed = Default::default();
    outcome
}
