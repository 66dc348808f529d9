//! The files that went through to their end, so that none is recorded twice by mistake.

use serde::{Deserialize, Serialize};

use super::Fingerprints;
use super::folder::{Home, HomeFile};
use crate::error::Result;

const MOST_REMEMBERED: usize = 200;

#[derive(PartialEq, Serialize, Deserialize)]
struct Finished {
    table: String,
    commands: usize,
    print: String,
}

impl HomeFile for Vec<Finished> {
    const FILE: &'static str = "recorded.json";
}

pub fn remember(home: &Home, table: &str, prints: &Fingerprints) -> Result {
    let commands = prints.heads.len() - 1;
    let file = Finished {
        table: table.to_owned(),
        commands,
        print: prints.heads[commands].current.clone(),
    };
    home.change(|all: &mut Vec<Finished>| {
        all.retain(|other| *other != file);
        all.insert(0, file);
        all.truncate(MOST_REMEMBERED);
    })
}

/// How many of a file's first commands are a whole file that this table has been given.
pub fn repeated(home: &Home, table: Option<&str>, prints: &Fingerprints) -> Result<usize> {
    let is_start = |file: &&Finished| {
        table == Some(&file.table)
            && prints.heads.get(file.commands).is_some_and(|head| head.current == file.print)
    };
    let all: Vec<Finished> = home.read()?;
    Ok(all.iter().filter(is_start).map(|file| file.commands).max().unwrap_or(0))
}
