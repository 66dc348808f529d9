//! The command line, and the lines of a record file.

mod bin;
mod choice;
mod command;
mod entry;
mod games;
pub mod house_rules;
mod identity;
mod import;
mod look;
mod names;
mod new_game;
mod rule_options;
mod season;
mod settle;
mod shell;
mod steps;
mod unused;
mod usage;

pub use bin::{BinCommand, Binned, Deletion, Manner};
use choice::choice;
pub use command::{Arguments, Command, Options, TableCommand};
pub use entry::{TypedEntry, with_minus_hidden, with_minus_shown};
use games::kinds;
pub use games::with_kind_joined;
pub use identity::Identity;
pub use import::ImportArgs;
pub use look::{Look, TypedLook};
pub use names::names;
pub use new_game::NewGameArgs;
pub use rule_options::{RuleOption, rule_options};
pub use season::{ChosenGames, DetailArgs, Ranking};
pub use settle::{NamedPayment, SettleArgs, SettleCommand};
pub use shell::{language_among_words, variable, words};
pub use steps::{Consent, RecordedCommand, Step, View};
pub use unused::refuse_unused;
pub use usage::explain;
