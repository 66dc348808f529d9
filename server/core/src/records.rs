//! What is kept of a table and its games. These shapes are stored for good: a change needs a new record version.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use kortbord_rules::{
    Entry, Game, GameRules, Phase, Player, Record, Roster, Setup, Standing, Standings, name,
};
use serde::{Deserialize, Serialize};

use crate::api::KeptSettlement;
use crate::id::{Digest, Id, Idempotency};

/// What a table holds besides its games.
#[derive(Clone, Debug, Default)]
pub struct TableInfo {
    pub name: Option<String>,
    pub guests: Vec<String>,
    /// Deleted games count too, so that no number is given twice.
    pub games_started: u32,
}

impl TableInfo {
    pub(crate) fn is_guest(&self, player: &str) -> bool {
        self.guests.iter().any(|guest| name::same(guest, player))
    }
}

/// What a table holds besides its games, and seldom needs. Games go by their numbers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Papers {
    /// The first has number 1. None is ever removed.
    pub settlements: Vec<KeptSettlement>,
    pub households: Vec<Vec<String>>,
    /// Oldest first.
    pub joins: Vec<JoinRecord>,
}

impl Papers {
    /// Whether one of `settlements` has deducted this payment of a reopened one.
    pub(crate) fn deducts(settlements: &[KeptSettlement], settlement: u32, payment: u32) -> bool {
        let mut deducted = settlements.iter().flat_map(|it| &it.deducted);
        deducted.any(|it| (it.settlement, it.payment) == (settlement, payment))
    }
}

/// What it takes to take back a rename that made two players one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct JoinRecord {
    pub id: u64,
    pub at: Timestamp,
    pub from: String,
    pub to: String,
    pub was_guest: bool,
    pub in_games: Vec<Respelled>,
    pub in_settlements: Vec<Respelled>,
    /// Each game whose log gained a `join`: its number, and the places of the two in its roster.
    pub joined: Vec<[u32; 3]>,
    /// Before and after, if they changed.
    pub households: Option<[Vec<Vec<String>>; 2]>,
}

/// The name that stood at a place in a game's roster, or among a settlement's people.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Respelled {
    pub number: u32,
    pub place: u32,
    pub name: String,
}

/// The game that a request started.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct StartRecord {
    pub request: Digest,
    pub game: Id,
}

/// A game's start, and its names.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameRecord {
    pub number: u32,
    pub created_at: Timestamp,
    pub setup: Setup,
    pub roster: Roster,
    /// A record of its own, since this one is as large as a record may be.
    #[serde(skip)]
    pub details: Details,
}

impl GameRecord {
    pub fn played_on(&self) -> Date {
        self.details.played_on(self.created_at)
    }

    /// The same in every copy of the game.
    pub fn started_at(&self) -> Timestamp {
        self.details.copies.started_at.unwrap_or(self.created_at)
    }
}

/// What is said about a game outside its log. The default is not stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Details {
    /// Unless it is the [`utc_day`] of the game's start.
    pub played_on: Option<Date>,
    pub note: Option<String>,
    pub left_out: bool,
    /// It lies in the bin.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deleted_at: Option<Timestamp>,
    #[serde(default, skip_serializing_if = "Copies::is_default")]
    pub copies: Copies,
}

/// What it takes to know another copy of the game, and to tell what has been changed on that one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Copies {
    /// By the clock of a client that had the game before this table did.
    pub started_at: Option<Timestamp>,
    /// What the file that it was last brought in from said.
    pub brought: Option<Box<Details>>,
    /// A detail has been set here and taken away again, so an old copy may still have it.
    pub is_reverted: bool,
    /// In the bin: the last number that had been given. A copy that has come since has a higher one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deleted_after: Option<u32>,
}

impl Copies {
    fn is_default(&self) -> bool {
        *self == Copies::default()
    }
}

impl Details {
    pub fn played_on(&self, created_at: Timestamp) -> Date {
        self.played_on.unwrap_or_else(|| utc_day(created_at))
    }

    /// The date, the note and whether it counts, alone.
    pub fn said(&self) -> Details {
        Details { copies: Copies::default(), ..self.clone() }
    }

    pub fn is_binned(&self) -> bool {
        self.deleted_at.is_some()
    }

    pub fn counts(&self) -> bool {
        !self.left_out
    }

    pub fn is_default(&self) -> bool {
        *self == Details::default()
    }
}

pub fn utc_day(moment: Timestamp) -> Date {
    Offset::UTC.to_datetime(moment).date()
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EntryRecord {
    pub seq: u32,
    #[serde(with = "jiff::fmt::serde::timestamp::millisecond::required")]
    pub at: Timestamp,
    pub entry: Entry,
    /// The next entry belongs to the same request.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub more: bool,
    /// On a request's last entry.
    #[serde(rename = "once", skip_serializing_if = "Option::is_none")]
    pub idempotency: Option<Idempotency>,
    /// Of the game up to here; see [`crate::state::Usage`].
    pub weight: usize,
}

/// How a game stands, so that a table's history needs no log. It is rewritten when it changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SummaryRecord {
    pub game: Id,
    pub phase: Phase,
    pub seated: Vec<Player>,
    pub laps: Option<u32>,
    pub laps_done: u32,
    pub deals_done: u32,
    pub places: Vec<Place>,
    pub winners: Vec<Player>,
    /// While a deal is open: how much of each score comes from it. Format 1 did not store this.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub open_deal: Option<Vec<(Player, i64)>>,
    /// If they are no longer those that it started with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rules: Option<Box<GameRules>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub player: Player,
    pub rank: u32,
    pub score: i64,
    pub deals: u32,
    pub won: u32,
    pub caught: u32,
}

impl SummaryRecord {
    /// Format 1 also stored winners who had played no deal, so the referee is asked again.
    pub(crate) fn rightful_winners(&self) -> Vec<Player> {
        let standing = |&Place { player, rank, score, deals, won, caught }| {
            let (seated, record) = (self.seated.contains(&player), Record { deals, won, caught });
            Standing { player, rank, score, seated, record }
        };
        let places = self.places.iter().filter(|_| self.phase == Phase::Finished).map(standing);
        Standings { places: places.collect(), star: None }.leaders()
    }

    /// Whether it must be made again from the log before its game can be settled.
    pub fn lacks_open_deal(&self) -> bool {
        matches!(self.phase, Phase::Playing | Phase::Settling) && self.open_deal.is_none()
    }

    pub(crate) fn moved_in_open_deal(&self, player: Player) -> i64 {
        self.open_deal.iter().flatten().find(|it| it.0 == player).map_or(0, |it| it.1)
    }

    pub fn of(id: Id, game: &Game) -> SummaryRecord {
        let state = game.state();
        let standings = state.standings();
        let places = standings.places.iter().map(|place| Place {
            player: place.player,
            rank: place.rank,
            score: place.score,
            deals: place.record.deals,
            won: place.record.won,
            caught: place.record.caught,
        });
        SummaryRecord {
            game: id,
            phase: state.phase(),
            seated: state.seated().to_vec(),
            laps: state.laps(),
            laps_done: state.laps_done(),
            deals_done: state.deals_done(),
            places: places.collect(),
            winners: state.winners(),
            open_deal: state.moved_in_open_deal(&standings),
            rules: (*state.rules() != game.setup().rules).then(|| Box::new(*state.rules())),
        }
    }
}

/// A game as a table's history needs it, with no log.
#[derive(Clone, Debug)]
pub struct ListedGame {
    pub table: Id,
    pub summary: SummaryRecord,
    pub record: GameRecord,
}

impl ListedGame {
    /// As they have been put right.
    pub fn rules(&self) -> &GameRules {
        self.summary.rules.as_deref().unwrap_or(&self.record.setup.rules)
    }
}
