//! `kort record`: many commands, from a file, a pipe or a prompt.

mod completion;
mod file;
mod looking;
mod prompt;
mod statement;

use std::io::{IsTerminal, stdin};
use std::path::{Path, PathBuf};

use super::session::Session;
use crate::error::{Error, Result};
use crate::text::Message;

pub fn run(session: &mut Session, file: Option<PathBuf>, start: Option<(usize, usize)>) -> Result {
    match file {
        None if stdin().is_terminal() && start.is_some() => {
            Err(Error::usage(Message::new("unused-option").with("option", "--from")))
        }
        None if stdin().is_terminal() => prompt::run(session),
        _ => file::record(session, file.as_deref().unwrap_or(Path::new("-")), start),
    }
}
