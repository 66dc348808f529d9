//! The files that went through to their end, so that none is recorded twice by mistake.

use serde::{Deserialize, Serialize};

use super::progress::Fingerprints;
use crate::failure::Outcome;
use crate::home::Memory;
use crate::session::Session;

const MOST_REMEMBERED: usize = 200;

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Finished {
    table: String,
    commands: usize,
    print: String,
}

impl Memory for Vec<Finished> {
    const FILE: &'static str = "recorded.json";
}

pub fn remember(session: &Session, prints: &Fingerprints) -> Outcome {
    let (Some(table), commands) = (&session.table, prints.heads.len() - 1) else { return Ok(()) };
    let file = Finished {
        table: table.id.clone(),
        commands,
        print: prints.heads[commands].current.clone(),
    };
    session.home.change(|all: &mut Vec<Finished>| {
        all.retain(|other| *other != file);
        all.insert(0, file);
        all.truncate(MOST_REMEMBERED);
    })
}

/// How many of a file's first commands are a whole file that this table has been given.
pub fn repeated(session: &Session, prints: &Fingerprints) -> Outcome<usize> {
    let is_start = |file: &&Finished| {
        session.table.as_ref().is_some_and(|table| table.id == file.table)
            && prints.heads.get(file.commands).is_some_and(|head| head.current == file.print)
    };
    let all: Vec<Finished> = session.home.read()?;
    Ok(all.iter().filter(is_start).map(|file| file.commands).max().unwrap_or(0))
}
