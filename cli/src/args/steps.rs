//! The commands that work both in the shell and in a record file.
//!
//! Their help is in `cli/locales`, by command and field name. `after_help` holds the examples.

use std::cell::RefCell;

use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use kortbord_core::notation::{OTHER_COMMANDS, Statement};

use super::{ChosenGames, Identity, NewGameArgs, Ranking, TypedEntry, explain, with_kind_joined};
use crate::text::Message;

// One command of a record file, or at the prompt. clap would show a doc comment as help.
#[derive(Clone, Debug, Parser)]
#[command(name = "kort", no_binary_name = true, disable_help_subcommand = true)]
pub struct RecordedCommand {
    #[command(subcommand)]
    pub step: Step,
    #[arg(long, global = true)]
    pub dry_run: bool,
}

#[derive(Clone, Debug, Subcommand)]
pub enum Step {
    #[command(after_help = "kort new komet Anna Bo Cia --laps 2\n\
        kort new komet Anna Bo --starting-chips 50 --stake AD=10\n\
        kort new svarteper Ola Kari --variant joker\nkort new komet --carry-star --next-dealer\n\
        kort new komet Anna Bo Cia --date \"12 july\" --note \"From paper\"")]
    New(NewGameArgs),
    #[command(flatten)]
    Entry(TypedEntry),
    #[command(flatten)]
    View(View),
    #[command(after_help = "kort use 2\nkort use")]
    Use {
        #[arg(value_name = "GAME")]
        chosen: Option<String>,
    },
    #[command(after_help = "kort rename Ana Anna\nkort rename Sia Cia --yes")]
    Rename {
        old_name: String,
        new_name: String,
        #[command(flatten)]
        consent: Consent,
    },
}

impl Step {
    /// None for a step that sends nothing that could count twice.
    pub fn identity(&self) -> Option<Identity> {
        match self {
            Step::Entry(entry) => Some(entry.identity()),
            Step::New(new) => Some(new.identity()),
            Step::View(_) | Step::Use { .. } | Step::Rename { .. } => None,
        }
    }
}

#[derive(Args, Clone, Debug)]
pub struct Consent {
    #[arg(long, short)]
    pub yes: bool,
}

#[derive(Clone, Debug, Subcommand)]
pub enum View {
    #[command(after_help = "kort status")]
    Status,
    #[command(
        after_help = "kort standings\nkort standings --after-deal 2\nkort standings --tonight\n\
        kort standings --since 2026-07-12 --until 2026-07-18 --order net-chips\n\
        kort standings --year --semicolon > season.csv"
    )]
    Standings {
        #[arg(long, alias = "after", value_name = "DEAL", conflicts_with_all = ["chosen_games", "ranking"])]
        after_deal: Option<u32>,
        #[command(flatten)]
        chosen: ChosenGames,
        #[command(flatten)]
        ranking: Ranking,
    },
    #[command(
        after_help = "kort sheet\nkort sheet --why\nkort sheet --csv > sheet.csv\nkort sheet --semicolon > sheet.csv"
    )]
    Sheet {
        #[arg(long)]
        csv: bool,
        #[arg(long)]
        semicolon: bool,
        #[arg(long, alias = "reasons", conflicts_with_all = ["csv", "semicolon"])]
        why: bool,
    },
    #[command(after_help = "kort log\nkort log --replay > game.txt")]
    Log {
        #[arg(long)]
        replay: bool,
    },
    #[command(after_help = "kort check 7S 7H")]
    Check {
        #[arg(required = true, num_args = 2.., value_name = "CARDS")]
        two_cards: Vec<String>,
    },
    #[command(after_help = "kort games")]
    Games,
    #[command(after_help = "kort link\nkort link --watch\nkort link --game 3")]
    Link {
        #[arg(long = "watch")]
        watch_link: bool,
    },
}

// Building it takes far longer than parsing a line.
thread_local!(static GRAMMAR: RefCell<clap::Command> = RefCell::new(RecordedCommand::command()));

impl RecordedCommand {
    /// Whatever is none of `kort`'s own commands is an entry, for the service to read.
    pub fn of(statement: &Statement) -> Result<RecordedCommand, Message> {
        if statement.fault.is_some() || !OTHER_COMMANDS.contains(&statement.words[0].as_str()) {
            let step = Step::Entry(TypedEntry::new(statement.text.clone()));
            return Ok(RecordedCommand { step, dry_run: statement.is_dry_run() });
        }
        let words = with_kind_joined(statement.punctuated.clone());
        let matches = GRAMMAR.with_borrow_mut(|grammar| grammar.try_get_matches_from_mut(words));
        matches
            .and_then(|matches| RecordedCommand::from_arg_matches(&matches))
            .map_err(|error| explain(&error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_core_knows_which_commands_are_no_entries() {
        let grammar = RecordedCommand::command();
        let is_entry = |name: &&str| kortbord_core::notation::commands().any(|it| it.name == *name);
        let own = grammar.get_subcommands().map(|it| it.get_name()).filter(|it| !is_entry(it));
        assert_eq!(Vec::from_iter(own), OTHER_COMMANDS);
    }
}
