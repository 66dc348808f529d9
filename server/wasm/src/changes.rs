//! What the page must store of an operation on a table.

use std::collections::HashSet;

use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::table::{MemoryTable, Outcome, Write};
use serde::Serialize;
use tsify::{Ts, Tsify};

use crate::bridge::read;
use crate::games::Weighed;
use crate::held::HeldTable;

#[derive(Serialize, Tsify)]
pub struct Changes {
    name: Option<String>,
    guests: Vec<String>,
    papers: String,
    /// Each with its id, or with one that no game has if it is new. The page gives it a real one.
    games: Vec<(Id, Weighed)>,
}

impl Changes {
    pub fn of(mut table: MemoryTable, writes: Vec<Write>) -> Changes {
        let changed: HashSet<Id> = writes.iter().filter_map(Write::game).collect();
        table.keep(Outcome { writes, usage: None, announcements: Vec::new(), reply: () });
        let games = table.games.iter().filter(|it| changed.contains(&it.game.origin.id));
        let games = games.map(|it| (it.game.origin.id, Weighed::of(&it.game, &it.log))).collect();
        let papers = serde_json::to_string(&table.papers).expect("it is plain data");
        Changes { name: table.info.name, guests: table.info.guests, papers, games }
    }
}

/// Gives what the page must store of `operation`, and its reply.
pub fn change<T>(
    table: Ts<HeldTable>,
    operation: impl FnOnce(&MemoryTable) -> Result<Outcome<T>, Failure>,
) -> Result<(Changes, T), Failure> {
    let table = read(table)?.load()?;
    let Outcome { writes, reply, .. } = operation(&table)?;
    Ok((Changes::of(table, writes), reply))
}
