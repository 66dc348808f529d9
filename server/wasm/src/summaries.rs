//! A server's table, from the summaries of its games and the few that the phone holds.

use std::cell::RefCell;
use std::sync::Arc;

use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::records::ListedGame;
use kortbord_core::state::LoggedGame;
use kortbord_core::table::{MemoryTable, TableState};
use serde::Deserialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::bridge::{Refused, id};

thread_local!(static SUMMARIZED: RefCell<Option<MemoryTable>> = RefCell::default());

/// How a held game stands to the server's.
#[derive(Deserialize, Tsify)]
pub struct Laid {
    #[serde(default)]
    remote: Option<Id>,
    /// Of the entries that the server has.
    seq: u32,
    waits: bool,
}

/// They take the place of any that the module has.
#[wasm_bindgen(js_name = holdSummaries)]
pub fn hold(table: &str, parts: Vec<String>) -> Result<(), Refused> {
    SUMMARIZED.set(Some(MemoryTable::of_summaries(id(table)?, &parts)?));
    Ok(())
}

fn summarized() -> Result<MemoryTable, Failure> {
    SUMMARIZED.with_borrow(Clone::clone).ok_or(Failure::NotFound)
}

/// For its figures. It has no log.
pub fn under(games: &[Arc<LoggedGame>], laid: &[Laid]) -> Result<MemoryTable, Failure> {
    let mut table = summarized()?;
    games.iter().zip(laid).for_each(|(game, it)| table.lay_over(game, it.remote, it.waits));
    Ok(table)
}

/// With every game's log, under today's names. It fails if the phone lacks any entry.
pub fn whole(games: &[Arc<LoggedGame>], laid: &[Laid]) -> Result<MemoryTable, Failure> {
    let (served, figures) = (summarized()?, under(games, laid)?);
    let mut table = MemoryTable::new(figures.id);
    for listed in figures.games() {
        let ListedGame { summary: listed, record, .. } = listed?;
        let seq = served.seq(record.number)?;
        let held = games.iter().zip(laid).find(|(held, it)| {
            (held.game.origin.id == listed.game || it.remote == Some(listed.game)) && it.seq >= seq
        });
        let LoggedGame { game, log } = &**held.ok_or(Failure::NotFound)?.0;
        let mut game = game.with_roster(game.refereed.roster().starting_with(record.roster.all()));
        (game.origin.number, game.details) = (record.number, record.details);
        table.games.push(Arc::new(LoggedGame { game, log: log.clone() }));
    }
    table.games.reverse();
    (table.info, table.papers) = (figures.info, figures.papers);
    Ok(table)
}
