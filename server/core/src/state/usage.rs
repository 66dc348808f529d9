//! How full a table is.
//!
//! A weight is the most that something can take up in an export. Every name counts as the longest
//! possible, so that no rename can make a table too large to import.

use kortbord_rules::limits::MAX_NAME_BYTES;
use kortbord_rules::{Entry, Setup, Transfer, game_move};

use crate::api::KeptSettlement;
use crate::failure::{Failure, Limit};
use crate::limits::{MAX_GAMES, MAX_TABLE_BYTES};
use crate::records::{Details, EntryRecord, GameRecord, Papers};

const START_WEIGHT: usize = 384;
const NAME_WEIGHT: usize = MAX_NAME_BYTES + 16;
const ENTRY_WEIGHT: usize = 128;

/// How much a table holds, for its limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Usage {
    pub games: u32,
    pub weight: usize,
}

impl Usage {
    pub const EMPTY: Usage = Usage { games: 0, weight: 512 };

    /// Counts in a game that is kept already, by the last entry of its log.
    pub fn counting(self, game: &GameRecord, last: Option<&EntryRecord>) -> Usage {
        let logged = last.map_or_else(|| game_weight(&game.setup), |last| last.weight);
        self.with_game(logged + details_weight(&game.details))
    }

    pub fn with_papers(self, papers: &Papers) -> Usage {
        let settlements: usize = papers.settlements.iter().map(settlement_weight).sum();
        Usage { weight: self.weight + settlements + households_weight(&papers.households), ..self }
    }

    pub(crate) fn with_game(self, weight: usize) -> Usage {
        Usage { games: self.games + 1, weight: self.weight + weight }
    }

    /// After a game's weight has gone from `before` to `after`. A full table can still be tidied.
    pub(crate) fn reweighed(self, before: usize, after: usize) -> Result<Usage, Failure> {
        let usage = Usage { weight: self.weight + after - before, ..self };
        if after > before { usage.checked() } else { Ok(usage) }
    }

    pub(crate) fn checked(self) -> Result<Usage, Failure> {
        if self.games > MAX_GAMES {
            return Err(Failure::TooLarge(Limit::Games));
        }
        if self.weight > MAX_TABLE_BYTES { Err(Failure::TooLarge(Limit::Table)) } else { Ok(self) }
    }
}

/// No weight may grow, or a full table's export would no longer import.
pub(crate) fn game_weight(setup: &Setup) -> usize {
    let title = setup.rules.declared(None).title.map_or(0, |_| MAX_NAME_BYTES);
    START_WEIGHT + title + ENTRY_WEIGHT + setup.players.len() * NAME_WEIGHT
}

pub(crate) fn settlement_weight(kept: &KeptSettlement) -> usize {
    let parts: usize = kept.games.iter().map(|game| game.parts.len()).sum();
    let lines = kept.games.len() + kept.payments.len() + kept.deducted.len();
    START_WEIGHT + kept.people.len() * (NAME_WEIGHT + 32) + lines * 160 + parts * 96
}

pub(crate) fn households_weight(households: &[Vec<String>]) -> usize {
    households.iter().flatten().count() * NAME_WEIGHT
}

/// A quote in the note takes two bytes. The date and `counts` fit in what the game's start has to spare.
pub(crate) fn details_weight(details: &Details) -> usize {
    details.note.as_ref().map_or(0, |note| 16 + 2 * note.len())
}

/// A full table must still take `void` and `finish`, so they are weighed beforehand, with whatever
/// makes them possible: the game's start, a deal, an extension, a mend, a bonus, other rules,
/// an undo or a redo.
pub(crate) fn entry_weight(entry: &Entry) -> usize {
    let names = match entry {
        Entry::Void | Entry::Finish => return 0,
        Entry::Deal { hands, .. } | Entry::Recount(hands) => 2 + hands.iter().count(),
        Entry::Seating { players, starts, .. } => 1 + players.len() + 2 * starts.len(),
        Entry::Result { outcome, .. } => outcome.most_names(),
        // The reason is as long as five names.
        Entry::Transfer(Transfer { reason, .. }) => 2 + 5 * usize::from(reason.is_some()),
        Entry::Adjust(it) => 2 + 5 * usize::from(it.reason.is_some()),
        Entry::Rules(_) => 3,
        game_move!() => entry.names_in_move(),
        Entry::Mend(mend) => {
            3 + mend.players().len() + mend.result().map_or(0, |it| it.outcome.most_names())
        }
        Entry::Join { .. } | Entry::Unjoin { .. } => 3,
        Entry::Extend { .. } | Entry::Undo | Entry::Redo => 1,
    };
    ENTRY_WEIGHT + names * NAME_WEIGHT
}
