//! The games, a folder each with its view and its sentences. Shared code reaches them through the
//! matches here, and those for calls and refusals in `wording`. None has a wildcard.

pub mod komet;
pub mod points;
pub mod svarteper;

use kortbord_rules::{Entry, GameRules, Kind, Outcome, Play, Player, Standings, State};

use crate::api::LessonSection;
use crate::api::{AllTime, Game, Order, SheetRow};
use crate::notation::grammar::Notation;
use crate::teacher::Teacher;
use crate::text::Language;
use crate::text::Words;

/// One player's games of one kind, added up.
#[derive(Default)]
pub struct Total {
    pub player: String,
    pub rank: u32,
    pub games: u32,
    pub wins: u32,
    pub deals: u32,
    pub won: u32,
    pub caught: u32,
    /// The scores, less the starting scores.
    pub net: i64,
    /// `net` as it compares: more is better.
    pub merit: i64,
}

/// A heading's message, and the figure under it.
pub type Column = (&'static str, fn(&Total) -> i64);

/// How a game's totals are ranked and shown.
pub struct SeasonRules {
    /// Its scores are chips that changed hands, and so can be settled.
    pub has_chips: bool,
    /// Higher is better, by the first figure and then by the second.
    pub merit: fn(&Total, Order) -> (i64, i64),
    /// In a spreadsheet, after those that all games have.
    pub columns: &'static [Column],
    /// Adds the totals of one title, or of the games that have none.
    pub show: fn(&mut AllTime, Option<String>, Vec<Total>),
}

/// A game's stored move.
pub trait Move {
    /// Such as "Cia took the ace of diamonds".
    fn phrase(&self, words: Words<'_>) -> String;

    /// The most names that its event can hold.
    fn names(&self) -> usize;
}

pub fn move_in(entry: &Entry) -> Option<&dyn Move> {
    match entry {
        Entry::Komet(played) => Some(played),
        Entry::Svarteper(played) => Some(played),
        Entry::Deal { .. } | Entry::Result { .. } | Entry::Transfer(_) | Entry::Recount(_) => None,
        Entry::Seating { .. } | Entry::Extend { .. } | Entry::Mend(_) | Entry::Join { .. } => None,
        Entry::Void | Entry::Finish | Entry::Undo | Entry::Redo => None,
    }
}

/// The catalogue for `$language` in `$folder`.
macro_rules! in_folder {
    ($folder:literal, $language:expr) => {
        match $language {
            Language::English => include_str!(concat!($folder, "/en.ftl")),
            Language::Swedish => include_str!(concat!($folder, "/sv.ftl")),
            Language::Norwegian => include_str!(concat!($folder, "/nb.ftl")),
        }
    };
}

/// The game's messages. `view::kinds` says which it must have.
pub fn catalogue(kind: Kind, language: Language) -> &'static str {
    match kind {
        Kind::Komet => in_folder!("komet", language),
        Kind::Svarteper => in_folder!("svarteper", language),
        Kind::Points => in_folder!("points", language),
    }
}

/// The messages of the game's lesson, with a `title` and a `summary`.
pub fn lesson_catalogue(kind: Kind, language: Language) -> &'static str {
    match kind {
        Kind::Komet => in_folder!("komet/lesson", language),
        Kind::Svarteper => in_folder!("svarteper/lesson", language),
        Kind::Points => in_folder!("points/lesson", language),
    }
}

/// `usual` is a new game by the default house rules.
pub fn lesson(usual: &State, teacher: &mut Teacher) -> Vec<LessonSection> {
    match usual.rules() {
        GameRules::Komet(rules) => komet::lesson(rules, usual.laps().unwrap_or_default(), teacher),
        GameRules::Svarteper(_) => svarteper::lesson(teacher),
        GameRules::Points(_) => points::lesson(teacher),
    }
}

/// Fills in the game's own part. `now` is the standings of `state`.
pub fn show_game(shown: &mut Game, state: &State, now: &Standings, words: Words<'_>) {
    match state.rules() {
        GameRules::Komet(rules) => shown.komet = komet::state(rules, state, now, words),
        GameRules::Svarteper(rules) => {
            shown.svarteper = Some(svarteper::state(rules, state, words))
        }
        GameRules::Points(rules) => shown.points = Some(points::state(rules, state, words)),
    }
}

/// What comes next in an open deal.
pub fn prompt(play: &Play, words: Words<'_>) -> String {
    match play {
        Play::Komet(deal) => komet::prompt(deal, words),
        Play::Svarteper(deal) => svarteper::prompt(deal, words),
        Play::Points(_) => points::prompt(words),
    }
}

pub fn show_open_deal(row: &mut SheetRow, play: &Play, words: Words<'_>) {
    match play {
        Play::Komet(deal) => row.stakes_taken = Some(deal.takers().declared(words.roster)),
        Play::Svarteper(_) | Play::Points(_) => {}
    }
}

pub fn show_outcome(row: &mut SheetRow, outcome: &Outcome, words: Words<'_>) {
    match outcome {
        Outcome::Komet(tally) => komet::show_tally(row, tally, words),
        Outcome::Svarteper { loser } => row.loser = Some(words.owned_name(*loser)),
        Outcome::Points(scores) => row.points = Some(words.by_name(scores.all())),
    }
}

/// Whom a deal's end is about, and a phrase for it.
pub fn outcome(outcome: &Outcome, words: Words<'_>) -> (Option<Player>, String) {
    match outcome {
        Outcome::Komet(tally) => (Some(tally.winner), komet::went_out(tally, words)),
        Outcome::Svarteper { loser } => (Some(*loser), svarteper::lost(*loser, words)),
        Outcome::Points(scores) => (None, points::scored(scores, words)),
    }
}

/// A phrase with all that a deal's end holds.
pub fn outcome_in_full(outcome: &Outcome, words: Words<'_>) -> String {
    match outcome {
        Outcome::Komet(tally) => komet::tally_in_full(tally, words),
        Outcome::Svarteper { loser } => svarteper::lost(*loser, words),
        Outcome::Points(scores) => points::scored(scores, words),
    }
}

/// The most names that the event for `outcome` can hold.
pub fn names_in(outcome: &Outcome) -> usize {
    match outcome {
        Outcome::Komet(tally) => komet::names_in(tally),
        Outcome::Svarteper { .. } => 1,
        Outcome::Points(scores) => scores.all().len(),
    }
}

pub fn season(kind: Kind) -> &'static SeasonRules {
    match kind {
        Kind::Komet => &komet::SEASON,
        Kind::Svarteper => &svarteper::SEASON,
        Kind::Points => &points::SEASON,
    }
}

pub(crate) fn notation(kind: Kind) -> &'static Notation {
    match kind {
        Kind::Komet => &komet::NOTATION,
        Kind::Svarteper => &svarteper::NOTATION,
        Kind::Points => &points::NOTATION,
    }
}
