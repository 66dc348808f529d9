//! All that a table's figures need and no log, for a phone to keep. It comes in parts, so that only
//! what has changed is sent again.

use serde::{Deserialize, Serialize};

use super::history::games_to_add_up;
use super::{MemoryTable, TableState};
use crate::api::{KeptSettlement, Summaries, SummaryPart};
use crate::failure::{Failure, Fault};
use crate::id::{Id, fingerprint};
use crate::records::{Details, GameRecord, ListedGame, SummaryRecord};
use crate::season::best_first;
use crate::state::LoggedGame;

/// Games or settlements, by their numbers.
const PER_PART: u32 = 100;

/// Phones keep these, and fetch them anew if a later release cannot read them.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Part {
    Table {
        guests: Vec<String>,
        games_started: u32,
        households: Vec<Vec<String>>,
    },
    /// Each with its `seq`.
    Games(Vec<(SummaryRecord, GameRecord, Details, u32)>),
    /// With the part's place among them.
    Settlements(u32, Vec<KeptSettlement>),
}

/// Without the data of the parts whose tags the phone says it has.
pub fn summaries(table: &dyn TableState, have: &[&str]) -> Result<Summaries, Failure> {
    let (info, papers, mut parts) = (table.info()?, table.papers()?, Vec::new());
    let mut add = |part: Part| {
        let data = serde_json::to_string(&part).expect("it is plain data");
        let tag = fingerprint(data.as_bytes());
        parts.push(SummaryPart { data: Some(data).filter(|_| !have.contains(&&*tag)), tag });
    };
    let (guests, games_started) = (info.guests, info.games_started);
    add(Part::Table { guests, games_started, households: papers.households });
    for (at, some) in (0..).zip(papers.settlements.chunks(PER_PART as usize)) {
        let shared = some.iter().map(|it| KeptSettlement { once: None, ..it.clone() });
        add(Part::Settlements(at, shared.collect()));
    }
    let mut games = Vec::<(SummaryRecord, GameRecord, Details, u32)>::new();
    for game in games_to_add_up(table) {
        let ListedGame { summary, record, .. } = game?;
        if games.last().is_some_and(|last| last.1.number / PER_PART != record.number / PER_PART) {
            add(Part::Games(std::mem::take(&mut games)));
        }
        let (details, seq) = (record.details.clone(), table.seq(record.number)?);
        games.push((summary, record, details, seq));
    }
    add(Part::Games(games));
    Ok(Summaries { parts })
}

impl MemoryTable {
    /// The table as those parts have it, in any order. Its figures can be read, but no game of it.
    pub fn of_summaries(id: Id, parts: &[String]) -> Result<MemoryTable, Failure> {
        let (mut table, mut games, mut settlements) =
            (MemoryTable::new(id), Vec::new(), Vec::new());
        for part in parts {
            match serde_json::from_str(part).map_err(|_| Fault::Unreadable)? {
                Part::Table { guests, games_started, households } => {
                    (table.info.guests, table.info.games_started) = (guests, games_started);
                    table.papers.households = households;
                }
                Part::Games(some) => {
                    games.extend(some.into_iter().map(|(summary, record, details, seq)| {
                        let record = GameRecord { details, ..record };
                        (ListedGame { table: id, summary, record }, seq)
                    }))
                }
                Part::Settlements(at, some) => settlements.push((at, some)),
            }
        }
        table.summaries = best_first(games, &|it| (-i64::from(it.0.record.number), 0));
        let settlements = best_first(settlements, &|it| (-i64::from(it.0), 0));
        table.papers.settlements = settlements.into_iter().flat_map(|it| it.1).collect();
        Ok(table)
    }

    /// Lets a game that the phone holds stand in for its summary, where it has come further. The names
    /// are the summary's, since a held game learns of a rename only when it is next opened. Held games
    /// come oldest first.
    pub fn lay_over(&mut self, held: &LoggedGame, server_id: Option<Id>, has_waiting: bool) {
        let (mut game, seq) = (held.game.listed(), held.game.refereed.seq());
        match self.summaries.iter_mut().find(|it| Some(it.0.summary.game) == server_id) {
            Some(known) if has_waiting || seq > known.1 => {
                game.record.roster = game.record.roster.starting_with(known.0.record.roster.all());
                *known = (game, seq);
            }
            Some(_) => {}
            // It has been deleted.
            None if server_id.is_some() && game.record.number <= self.info.games_started => {}
            None => {
                let last = self.summaries.last().map_or(0, |it| it.0.record.number);
                game.record.number = game.record.number.max(last.max(self.info.games_started) + 1);
                self.summaries.push((game, seq));
            }
        }
    }
}
