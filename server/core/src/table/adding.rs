//! Bringing an export's games into a table that may have some of them already.
//!
//! An export has no ids, and names can change, so a game is known by when and how it started.

use std::hash::{DefaultHasher, Hasher};

use kortbord_rules::{Roster, name};

use super::{LoggedGame, Usage, guests};
use crate::api::AddedGames;
use crate::failure::Failure;
use crate::language::Language;
use crate::records::{EntryRecord, GameRecord};
use crate::words::Words;

/// Gives the log of the table's game with this number.
pub type ReadLog<'a> = &'a dyn Fn(u32) -> Result<Vec<EntryRecord>, Failure>;

pub struct Adding {
    /// The table's games that no game of the file has been taken for.
    unmatched: Vec<Known>,
    /// What all spellings of each of the table's names have in common.
    names: Vec<String>,
    pub usage: Usage,
    pub games_started: u32,
    reply: AddedGames,
}

struct Known {
    record: GameRecord,
    /// Read when it is first needed.
    trail: Option<Vec<u64>>,
}

/// How like two games are that started at the same moment, by the same rules.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness {
    /// Each has entries that the other lacks.
    Parted,
    /// One goes on where the other ends.
    Continued,
    Equal,
}

impl Adding {
    pub fn new(games: Vec<GameRecord>, usage: Usage, games_started: u32) -> Adding {
        let names = games.iter().flat_map(|game| game.roster.all()).map(|it| name::key(it));
        let names = names.collect();
        let unmatched = games.into_iter().map(|record| Known { record, trail: None }).collect();
        Adding { unmatched, names, usage, games_started, reply: AddedGames::default() }
    }

    /// The game under its number at this table, unless the table has it.
    pub fn take(
        &mut self,
        mut logged: LoggedGame,
        read_log: ReadLog<'_>,
    ) -> Result<Option<LoggedGame>, Failure> {
        if let Some((at, has_more)) = self.find(&logged, read_log)? {
            let number = self.unmatched.swap_remove(at).record.number;
            self.reply.already.push(number);
            self.reply.differing.extend(has_more.then_some(number));
            return Ok(None);
        }
        self.usage = self.usage.with_game(logged.game.weight()).checked()?;
        self.games_started += 1;
        logged.game.origin.number = self.games_started;
        self.reply.added.push(self.games_started);
        Ok(Some(logged))
    }

    /// Which of `unmatched` is the same game, and whether `logged` has entries that it lacks.
    fn find(
        &mut self,
        logged: &LoggedGame,
        read_log: ReadLog<'_>,
    ) -> Result<Option<(usize, bool)>, Failure> {
        let record = logged.game.to_record();
        let mut own: Option<Vec<u64>> = None;
        let mut best: Option<(Likeness, usize, bool)> = None;
        for (at, known) in self.unmatched.iter_mut().enumerate() {
            if known.record.created_at != record.created_at || known.record.setup != record.setup {
                continue;
            }
            let theirs = match &mut known.trail {
                Some(read) => read,
                unread => unread.insert(trail(&read_log(known.record.number)?)),
            };
            let own = own.get_or_insert_with(|| trail(&logged.log));
            let likeness = likeness(own, theirs);
            if best.is_none_or(|(best, ..)| likeness > best)
                && is_same(&record, &known.record, likeness, own.len().min(theirs.len()) > 1)
            {
                best =
                    Some((likeness, at, likeness == Likeness::Parted || own.len() > theirs.len()));
            }
        }
        Ok(best.map(|(_, at, has_more)| (at, has_more)))
    }

    /// The table's guests, and those of the file that are new to it.
    pub fn guests(&self, own: &[String], of_file: Vec<String>) -> Result<Vec<String>, Failure> {
        let is_new = |guest: &String| {
            !self.names.contains(&name::key(guest)) && !own.iter().any(|it| name::same(it, guest))
        };
        guests::checked(own.iter().cloned().chain(of_file.into_iter().filter(is_new)).collect())
    }

    pub fn reply(self, language: Language) -> AddedGames {
        let nobody = Roster::default();
        let words = Words::new(language, &nobody);
        let AddedGames { added, already, differing, .. } = &self.reply;
        let mut sentences = vec![say!(words, "games-added", count = added.len())];
        if !already.is_empty() {
            sentences.push(say!(words, "games-already", count = already.len()));
        }
        if !differing.is_empty() {
            let games = words.list(differing.iter().map(u32::to_string).collect());
            sentences.push(say!(words, "games-differing", count = differing.len(), games = games));
        }
        AddedGames { text: sentences.join(" "), ..self.reply }
    }
}

/// A hash of each beginning of the log, from the empty one on. Entries hold no names and no times.
fn trail(log: &[EntryRecord]) -> Vec<u64> {
    let mut hasher = DefaultHasher::new();
    let hashes = log.iter().map(|record| {
        let declared = serde_json::to_vec(&record.entry).expect("it is plain data");
        hasher.write(&declared);
        hasher.finish()
    });
    [0].into_iter().chain(hashes).collect()
}

fn likeness(one: &[u64], other: &[u64]) -> Likeness {
    let shared = one.len().min(other.len()) - 1;
    match (one[shared] == other[shared], one.len() == other.len()) {
        (true, true) => Likeness::Equal,
        (true, false) => Likeness::Continued,
        (false, _) => Likeness::Parted,
    }
}

/// A file that was typed from paper may give many games the same round time, so there it takes more.
fn is_same(one: &GameRecord, other: &GameRecord, likeness: Likeness, both_played: bool) -> bool {
    let is_round = one.created_at.subsec_nanosecond() == 0;
    let shares_a_name = || one.roster.all().iter().any(|name| other.roster.has(name));
    match likeness {
        Likeness::Parted => !is_round && shares_a_name(),
        Likeness::Continued | Likeness::Equal => (both_played && !is_round) || shares_a_name(),
    }
}
