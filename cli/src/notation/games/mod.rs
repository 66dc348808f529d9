//! The games' own commands and short forms, a folder each. These matches are the only way to them.

mod komet;
pub mod svarteper;

use std::fmt::Debug;

use clap::Subcommand;
use kortbord::api::{Event, Game, Kind, SheetRow};

use super::counts::{counts, is_count};
use super::mends::Ending;
use super::names::Names;
use super::{Message, unescape};

#[derive(Clone, Debug, Subcommand)]
pub enum GameEntry {
    #[command(flatten)]
    Komet(komet::Entry),
    #[command(flatten)]
    Svarteper(svarteper::Entry),
}

/// One of a game's own commands.
pub trait Command: Debug {
    /// `amended` is the deal that it amends, if that exists.
    fn event(
        &self,
        names: &Names,
        game: &Game,
        amended: Option<&SheetRow>,
    ) -> Result<Event, Message>;

    /// If it says how a deal ended: the finished deal that it amends, if any.
    fn result(&self) -> Option<Option<u16>>;
}

impl GameEntry {
    pub fn own(&self) -> &dyn Command {
        match self {
            GameEntry::Komet(entry) => entry,
            GameEntry::Svarteper(entry) => entry,
        }
    }
}

/// How a game is typed, besides its commands.
pub struct Notation {
    /// Other spellings of its kind.
    pub aliases: &'static [&'static str],
    /// Options of `new` that do not go by their rule's name alone: the rule, the option, its alias.
    pub options: &'static [(&'static str, &'static str, &'static str)],
    /// The command that ends a deal.
    pub result_command: &'static str,
    /// The result of a deal that is inserted or restated, laid over what its row holds.
    pub result: fn(Ending, SheetRow, &Game) -> Result<Event, Message>,
    /// What a name means on a line of bare names, with the cards after it.
    pub turn: fn(String, &[String], &Game) -> Result<Event, Message>,
    /// Whether such a line must name a card straight after its first name.
    pub card_comes_first: fn(&Game) -> bool,
    /// The cards that an event names and that the queen of clubs could be among.
    pub doubtful_cards: for<'a> fn(&'a Event, &Game) -> &'a [String],
}

pub fn notation(kind: Kind) -> &'static Notation {
    match kind {
        Kind::Komet => &komet::NOTATION,
        Kind::Svarteper => &svarteper::NOTATION,
    }
}
