//! What an operation may look up.

use std::ops::Range;

use jiff::Timestamp;

use crate::failure::Failure;
use crate::id::{Digest, Id};
use crate::records::{EntryRecord, ListedGame, Papers, StartRecord, TableInfo};
use crate::state::{TableGame, Usage};

pub const WHOLE_LOG: Range<u32> = 0..u32::MAX;

pub type Listed<'a> = Box<dyn Iterator<Item = Result<ListedGame, Failure>> + 'a>;

/// What a client may know a game's start by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartKey {
    Idempotency(Digest),
    /// A second phone started the same game, and its files know it by this time.
    StartedAt(Timestamp),
}

/// One table at one moment.
pub trait TableState {
    fn id(&self) -> Id;

    fn info(&self) -> Result<TableInfo, Failure>;

    fn usage(&self) -> Result<Usage, Failure>;

    fn papers(&self) -> Result<Papers, Failure>;

    /// A game as its log leaves it. Those that are `kept` may lie in the bin.
    fn kept_game(&self, id: Id) -> Result<TableGame, Failure>;

    fn kept(&self, id: Id) -> Result<Option<ListedGame>, Failure>;

    /// The games with a lower number than `end`, newest first.
    fn kept_before(&self, end: u32) -> Listed<'_>;

    /// Of the game with this number.
    fn entries(&self, number: u32, seqs: Range<u32>) -> Result<Vec<EntryRecord>, Failure>;

    fn last_entry(&self, number: u32) -> Result<Option<EntryRecord>, Failure>;

    /// The request that has landed in `game` with this idempotency key.
    fn request_with(&self, game: Id, key: Digest) -> Result<Option<Digest>, Failure>;

    fn start_with(&self, key: StartKey) -> Result<Option<StartRecord>, Failure>;

    fn game(&self, id: Id) -> Result<TableGame, Failure> {
        Some(self.kept_game(id)?).filter(|it| !it.details.is_binned()).ok_or(Failure::NotFound)
    }

    fn listed(&self, id: Id) -> Result<Option<ListedGame>, Failure> {
        Ok(self.kept(id)?.filter(|it| !it.record.details.is_binned()))
    }

    /// With those in the bin, newest first.
    fn all_kept(&self) -> Listed<'_> {
        self.kept_before(u32::MAX)
    }

    fn games_before(&self, end: u32) -> Listed<'_> {
        Box::new(
            self.kept_before(end)
                .filter(|it| !it.as_ref().is_ok_and(|it| it.record.details.is_binned())),
        )
    }

    /// All of them, newest first.
    fn games(&self) -> Listed<'_> {
        self.games_before(u32::MAX)
    }

    /// The length of a game's log.
    fn seq(&self, number: u32) -> Result<u32, Failure> {
        Ok(self.last_entry(number)?.map_or(0, |last| last.seq))
    }
}
