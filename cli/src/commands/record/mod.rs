//! `kort record`: many commands, from a file, a pipe or a prompt.

mod completion;
mod file;
mod progress;
mod prompt;

use std::io::{IsTerminal, stdin};
use std::path::{Path, PathBuf};

use crate::commands;
use crate::failure::{Failure, Outcome};
use crate::notation::Statement;
use crate::session::Session;

pub fn run(session: &mut Session, file: Option<PathBuf>, start: Option<(usize, usize)>) -> Outcome {
    match file {
        None if stdin().is_terminal() => prompt::run(session),
        _ => file::record(session, file.as_deref().unwrap_or(Path::new("-")), start),
    }
}

fn carry_out(session: &mut Session, statement: &Statement) -> Outcome {
    let line = statement.meaning.clone().map_err(Failure::usage)?;
    if !line.dry_run || session.options.dry_run {
        return commands::step(&line.step, session).map_err(|failure| session.advise(failure));
    }
    // A dry run of this line alone leaves no trace in the next.
    let before = session.game.clone();
    session.options.dry_run = true;
    let outcome = commands::step(&line.step, session);
    (session.options.dry_run, session.game) = (false, before);
    session.rehearsed.clear();
    outcome
}
