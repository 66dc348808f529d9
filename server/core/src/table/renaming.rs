//! Renaming a player in all of a table's games, or in none.

use jiff::Timestamp;
use kortbord_rules::{Event, Refusal, name};

use super::guests;
use crate::api::{Rename, Renamed};
use crate::failure::Failure;
use crate::id::Id;
use crate::records::{GameRecord, ListedGame};
use crate::state::{Accepted, LoggedGame, Submission, TableGame, Usage};

/// What a rename comes to. It takes two steps, since only a join needs a game's log.
#[derive(Debug)]
pub struct Renaming {
    rename: Rename,
    /// The games where only the roster changes.
    pub respelled: Vec<(Id, GameRecord)>,
    /// The games that have seen both names. Hand each to [`Renaming::join`].
    pub with_both: Vec<Id>,
    /// Some game has the new name already.
    is_known: bool,
    /// Both names are on some sheet, and they are not two spellings of one.
    joins_two: bool,
}

impl Renaming {
    pub fn of(
        games: impl IntoIterator<Item = ListedGame>,
        rename: Rename,
    ) -> Result<Renaming, Failure> {
        let (mut respelled, mut with_both) = (Vec::new(), Vec::new());
        let (mut is_known, mut plays) = (false, [false; 2]);
        for ListedGame { summary, record, .. } in games {
            let id = summary.game;
            for (plays, name) in plays.iter_mut().zip([&rename.from, &rename.to]) {
                *plays |=
                    summary.places.iter().any(|it| name::same(record.roster.name(it.player), name));
            }
            is_known |= record.roster.has(&rename.to);
            if !record.roster.has(&rename.from) {
                continue;
            }
            match record.roster.renamed(&rename.from, &rename.to) {
                Err(Refusal::NameTaken(_)) => with_both.push(id),
                roster => respelled.push((id, GameRecord { roster: roster?, ..record })),
            }
        }
        let joins_two = plays == [true; 2] && !name::same(&rename.from, &rename.to);
        Ok(Renaming { rename, respelled, with_both, is_known, joins_two })
    }

    /// The table's guests afterwards.
    pub fn guests(&self, before: &[String]) -> Result<Vec<String>, Failure> {
        guests::with_renamed(before, (&self.rename.from, &self.rename.to), self.is_known)
    }

    /// The join in a game that has seen both names, if it needs one.
    pub fn join(
        &self,
        game: &TableGame,
        at: Timestamp,
        usage: Usage,
    ) -> Result<Option<Accepted>, Failure> {
        let (from, to) = self.names();
        match game.record(&Submission::single(Event::Join { from, to }), at, usage) {
            // Only the log has the name: it was undone, or is joined already.
            Err(Failure::Refused(it, _)) if matches!(it.refusal, Refusal::UnknownPlayer { .. }) => {
                Ok(None)
            }
            accepted => accepted.map(Some),
        }
    }

    /// Once so many games have been `joined`. A join that cannot be is refused before consent is missed.
    pub fn reply(&self, joined: usize) -> Result<Renamed, Failure> {
        let (from, to) = self.names();
        match (self.respelled.len() + joined) as u32 {
            0 => Err(Failure::Stranger(from)),
            _ if (self.joins_two || joined > 0 && name::same(&from, &to)) && !self.rename.join => {
                Err(Failure::WouldJoin { from, to })
            }
            games => Ok(Renamed { from, to, games }),
        }
    }

    fn names(&self) -> (String, String) {
        (self.rename.from.trim().to_owned(), self.rename.to.trim().to_owned())
    }
}

/// Both steps, for `games` that are all at hand. It gives those that change, and changes `guests`.
pub fn rename_in(
    games: &[&LoggedGame],
    guests: &mut Vec<String>,
    rename: Rename,
    at: Timestamp,
    usage: Usage,
) -> Result<(Renamed, Vec<LoggedGame>), Failure> {
    let renaming = Renaming::of(games.iter().map(|it| it.game.listed()), rename)?;
    let by_id =
        |id: Id| games.iter().find(|it| it.game.origin.id == id).expect("it came from these");
    let mut joined = Vec::new();
    for &id in &renaming.with_both {
        let usage = joined.last().map_or(usage, |last: &Accepted| last.usage);
        joined.extend(renaming.join(&by_id(id).game, at, usage)?);
    }
    let renamed = renaming.reply(joined.len())?;
    *guests = renaming.guests(guests)?;
    let respelled = renaming.respelled.into_iter().map(|(id, record)| {
        let LoggedGame { game, log } = by_id(id);
        LoggedGame { game: game.with_roster(record.roster), log: log.clone() }
    });
    let joined = joined.into_iter().map(|Accepted { game, entries, .. }| LoggedGame {
        log: [&by_id(game.origin.id).log[..], &entries].concat(),
        game,
    });
    Ok((renamed, respelled.chain(joined).collect()))
}
