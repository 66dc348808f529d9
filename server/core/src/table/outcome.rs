//! What an operation comes to.

use kortbord_rules::{Entry, Event};

use super::StartKey;
use crate::api::{KeptSettlement, Said, Update};
use crate::id::Id;
use crate::records::{
    Details, EntryRecord, GameRecord, JoinRecord, ListedGame, Papers, StartRecord, SummaryRecord,
    TableInfo,
};
use crate::state::{TableGame, Usage};
use crate::text::{self, Language};
use crate::view::{self, News};

/// Nothing has changed until the writes are kept, all or none.
#[must_use]
#[derive(Debug)]
pub struct Outcome<T> {
    pub writes: Vec<Write>,
    /// Of the table after them, if the operation has worked it out.
    pub usage: Option<Usage>,
    /// For those who watch. A reply that is [`Shown`] is its own announcement.
    pub announcements: Vec<Announcement>,
    pub reply: T,
}

/// A record to keep. No outcome has the same one twice, and a game's start comes before its entries.
#[derive(Debug)]
pub enum Write {
    Info(TableInfo),
    /// Its start and its names, without its details.
    Game {
        id: Id,
        record: Box<GameRecord>,
    },
    Summary {
        number: u32,
        summary: SummaryRecord,
    },
    Details {
        id: Id,
        number: u32,
        details: Details,
    },
    /// To add to the log.
    Entries {
        id: Id,
        number: u32,
        entries: Vec<EntryRecord>,
    },
    Start(StartKey, StartRecord),
    /// `game` is "Same again" of the other.
    Sequel {
        game: Id,
        of: Id,
    },
    /// With its number.
    Settlement(u32, Box<KeptSettlement>),
    Households(Vec<Vec<String>>),
    Joins(Vec<JoinRecord>),
    /// For good.
    Deletion {
        id: Id,
        number: u32,
    },
}

#[derive(Debug)]
pub enum Announcement {
    Game(Id, News),
    /// The table's newest game, if it has any.
    Newest(News),
    Deleted(Id),
    /// Any game may have changed, so the streams end.
    StartOver,
}

/// The reply of an operation on one game.
#[derive(Debug)]
pub struct Shown {
    pub game: TableGame,
    pub news: News,
    /// What was recorded, or would have been.
    pub entries: Vec<Entry>,
    /// The same, as it was declared or understood.
    pub events: Vec<Event>,
    pub is_dry_run: bool,
}

impl<T> Outcome<T> {
    /// One that changes nothing.
    pub(crate) fn of(reply: T) -> Outcome<T> {
        Outcome { writes: Vec::new(), usage: None, announcements: Vec::new(), reply }
    }

    /// For a write that changes no game, but may change the figures that watchers show.
    pub(super) fn announced(write: Write, reply: T) -> Outcome<T> {
        let announcements = vec![Announcement::Newest(News::Nothing)];
        Outcome { writes: vec![write], announcements, ..Outcome::of(reply) }
    }
}

impl Write {
    /// All of a game but its log.
    pub fn listed(ListedGame { summary, mut record, .. }: ListedGame) -> [Write; 3] {
        let (id, number, details) =
            (summary.game, record.number, std::mem::take(&mut record.details));
        [
            Write::Game { id, record: Box::new(record) },
            Write::Summary { number, summary },
            Write::Details { id, number, details },
        ]
    }

    /// All of `game`, and these entries of its log.
    pub fn game_with(
        game: &TableGame,
        entries: Vec<EntryRecord>,
    ) -> impl Iterator<Item = Write> + use<> {
        let (id, number) = (game.origin.id, game.origin.number);
        Write::listed(game.listed()).into_iter().chain([Write::Entries { id, number, entries }])
    }

    /// All of them, for a table that has none.
    pub fn papers(papers: Papers) -> impl Iterator<Item = Write> {
        let Papers { settlements, households, joins } = papers;
        let settlements =
            (1..).zip(settlements).map(|(at, it)| Write::Settlement(at, Box::new(it)));
        settlements.chain([Write::Households(households), Write::Joins(joins)])
    }

    /// The game that it changes. A summary only follows from other writes.
    pub fn game(&self) -> Option<Id> {
        match *self {
            Write::Game { id, .. }
            | Write::Details { id, .. }
            | Write::Entries { id, .. }
            | Write::Deletion { id, .. } => Some(id),
            _ => None,
        }
    }
}

impl Shown {
    pub(super) fn new(game: TableGame, news: News) -> Shown {
        Shown { game, news, entries: Vec::new(), events: Vec::new(), is_dry_run: false }
    }

    /// As the reply to a line of text.
    pub fn said(&self, language: Language) -> Said {
        let Update { game, calls, replayed, .. } = view::update(&self.game, &self.news, language);
        let (events, text) = (self.events.clone(), self.text(language));
        Said { game, calls, replayed, dry_run: self.is_dry_run, events, text }
    }

    /// All that was recorded, or the answer to a question.
    pub fn text(&self, language: Language) -> String {
        match &self.news {
            News::Asked(answer) => answer.clone(),
            _ => text::in_full(&self.events, &self.entries, &self.game.refereed, language),
        }
    }
}
