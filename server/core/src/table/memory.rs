//! A table that is kept in memory.

use std::ops::Range;
use std::sync::Arc;

use super::{Listed, Outcome, StartKey, TableState, Write};
use crate::failure::Failure;
use crate::id::{Digest, Id};
use crate::records::{EntryRecord, ListedGame, Papers, StartRecord, TableInfo};
use crate::state::{LoggedGame, TableGame, Usage};

#[derive(Clone, Debug)]
pub struct MemoryTable {
    pub id: Id,
    pub info: TableInfo,
    /// Oldest first.
    pub games: Vec<Arc<LoggedGame>>,
    /// Of the table without `games`, which may be only some of its own.
    pub others: Usage,
    pub papers: Papers,
    /// Games that it has no log of, oldest first, each with its `seq`. A table has these or `games`.
    pub(super) summaries: Vec<(ListedGame, u32)>,
    starts: Vec<(StartKey, StartRecord)>,
}

impl MemoryTable {
    pub fn new(id: Id) -> MemoryTable {
        let (info, games, papers, summaries, starts) = Default::default();
        MemoryTable { id, info, games, others: Usage::EMPTY, papers, summaries, starts }
    }

    /// Gives the reply.
    pub fn keep<T>(&mut self, outcome: Outcome<T>) -> T {
        outcome.writes.into_iter().for_each(|write| self.write(write));
        outcome.reply
    }

    fn write(&mut self, write: Write) {
        let place = write.game().and_then(|id| self.place_of(id));
        match (write, place.map(|at| Arc::make_mut(&mut self.games[at]))) {
            (Write::Info(info), _) => self.info = info,
            (Write::Start(key, start), _) => self.starts.push((key, start)),
            // It has no keys.
            (Write::Sequel { .. }, _) => {}
            (Write::Settlement(number, kept), _) => {
                match self.papers.settlements.get_mut(number as usize - 1) {
                    Some(old) => *old = *kept,
                    None => self.papers.settlements.push(*kept),
                }
            }
            (Write::Households(households), _) => self.papers.households = households,
            (Write::Joins(joins), _) => self.papers.joins = joins,
            (Write::Game { id, record }, None) => {
                let game = TableGame::restore(self.id, id, *record, &[]);
                self.games.push(Arc::new(LoggedGame { game, log: Vec::new() }));
            }
            (Write::Game { record, .. }, Some(own)) => {
                own.game = own.game.with_roster(record.roster)
            }
            (Write::Details { details, .. }, Some(own)) => own.game.details = details,
            (Write::Entries { entries, .. }, Some(own)) => {
                own.game.replay(&entries);
                own.log.extend(entries);
            }
            (Write::Deletion { id, .. }, _) => self.games.retain(|it| it.game.origin.id != id),
            // A summary is made from its game when it is asked for.
            (Write::Summary { .. } | Write::Details { .. } | Write::Entries { .. }, _) => {}
        }
    }

    pub fn logged(&self, id: Id) -> Result<&Arc<LoggedGame>, Failure> {
        self.place_of(id).map(|at| &self.games[at]).ok_or(Failure::NotFound)
    }

    fn place_of(&self, id: Id) -> Option<usize> {
        self.games.iter().rposition(|it| it.game.origin.id == id)
    }

    fn log(&self, number: u32) -> &[EntryRecord] {
        self.games.iter().find(|it| it.game.origin.number == number).map_or(&[], |it| &it.log)
    }
}

impl TableState for MemoryTable {
    fn id(&self) -> Id {
        self.id
    }

    fn info(&self) -> Result<TableInfo, Failure> {
        Ok(self.info.clone())
    }

    fn usage(&self) -> Result<Usage, Failure> {
        let games = self.games.iter().filter(|it| !it.game.details.is_binned());
        let others = self.others.with_papers(&self.papers);
        Ok(games.fold(others, |usage, it| usage.with_game(it.game.weight())))
    }

    fn papers(&self) -> Result<Papers, Failure> {
        Ok(self.papers.clone())
    }

    fn kept_game(&self, id: Id) -> Result<TableGame, Failure> {
        Ok(self.logged(id)?.game.clone())
    }

    fn kept(&self, id: Id) -> Result<Option<ListedGame>, Failure> {
        Ok(self.logged(id).ok().map(|it| it.game.listed()))
    }

    fn kept_before(&self, end: u32) -> Listed<'_> {
        let games = self.games.iter().rev().filter(move |it| it.game.origin.number < end);
        let summaries = self.summaries.iter().rev().filter(move |it| it.0.record.number < end);
        Box::new(games.map(|it| it.game.listed()).chain(summaries.map(|it| it.0.clone())).map(Ok))
    }

    fn seq(&self, number: u32) -> Result<u32, Failure> {
        let place = self.summaries.binary_search_by_key(&number, |it| it.0.record.number);
        Ok(place.map_or(self.log(number).len() as u32, |at| self.summaries[at].1))
    }

    fn entries(&self, number: u32, seqs: Range<u32>) -> Result<Vec<EntryRecord>, Failure> {
        let log = self.log(number);
        let place = |seq: u32| log.len().min(seq.saturating_sub(1) as usize);
        Ok(log[place(seqs.start)..place(seqs.end)].to_vec())
    }

    fn last_entry(&self, number: u32) -> Result<Option<EntryRecord>, Failure> {
        Ok(self.log(number).last().cloned())
    }

    fn request_with(&self, game: Id, key: Digest) -> Result<Option<Digest>, Failure> {
        let mut used = self.logged(game)?.log.iter().filter_map(|it| it.idempotency);
        Ok(used.find(|it| it.key == key).map(|it| it.request))
    }

    fn start_with(&self, key: StartKey) -> Result<Option<StartRecord>, Failure> {
        Ok(self.starts.iter().find(|it| it.0 == key).map(|it| it.1))
    }
}
