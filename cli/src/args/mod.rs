//! The command line, and the lines of a record file.

mod choice;
mod command;
mod entry;
mod games;
pub mod house_rules;
mod identity;
mod new_game;
mod rule_options;
mod season;
mod shell;
mod steps;
mod unused;
mod usage;

use choice::choice;
pub use command::{Arguments, Command, Deletion, Options, TableCommand};
pub use entry::{TypedEntry, with_minus_hidden, with_minus_shown};
use games::{kinds, with_kind_joined};
pub use identity::Identity;
pub use new_game::NewGameArgs;
pub use rule_options::{RuleOption, rule_options};
pub use season::{ChosenGames, DetailArgs, Ranking, Terms};
pub use shell::{language_among_words, variable, words};
pub use steps::{Consent, RecordedCommand, Step, View};
pub use unused::refuse_unused;
pub use usage::explain;
