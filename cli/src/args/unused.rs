//! The options that every command parses, but that only some can honour.

use super::{Command, Deletion, Look, Options, SettleArgs, Step, TableCommand, View};
use crate::error::{Error, Result};
use crate::text::Message;

pub fn refuse_unused(command: &Command, options: &Options) -> Result {
    if let Command::Look(Look::Settle(settle @ SettleArgs { command: Some(_), .. })) = command
        && settle.has_options()
    {
        return Err(Error::usage(Message::new("unused-settle-options")));
    }
    let unused = [
        ("--game", options.game.is_some() && !command.takes_game()),
        ("--table", options.table.is_some() && !command.takes_table()),
        ("--json", options.json && !command.takes_json()),
    ];
    match unused.into_iter().find(|(_, is_unused)| *is_unused) {
        Some((option, _)) => {
            Err(Error::usage(Message::new("unused-option").with("option", option)))
        }
        None => Ok(()),
    }
}

impl Command {
    fn takes_game(&self) -> bool {
        match self {
            Command::Step(Step::View(View::Standings { chosen, .. }))
            | Command::Look(
                Look::Settle(SettleArgs { chosen, command: None, .. })
                | Look::Player { chosen, .. },
            ) => !chosen.names_games(),
            Command::Step(Step::New(new)) => new.is_again() || new.carry_star,
            Command::Step(Step::View(View::Games) | Step::Use { .. } | Step::Rename { .. }) => {
                false
            }
            Command::Step(Step::View(_) | Step::Entry(_)) => true,
            Command::Say { .. } | Command::Record { .. } | Command::Look(Look::Watch) => true,
            Command::Join { joined_to, .. } => joined_to.is_some(),
            Command::Look(Look::Game { described_game: named, .. })
            | Command::Delete(Deletion::Game { deleted_game: named, .. }) => named.is_none(),
            Command::Delete(Deletion::Table(_))
            | Command::Table(_)
            | Command::Guest { .. }
            | Command::Look(_)
            | Command::Tv { .. }
            | Command::Export { .. }
            | Command::Import(_)
            | Command::Completions { .. }
            | Command::Help { .. } => false,
        }
    }

    fn takes_table(&self) -> bool {
        !matches!(
            self,
            Command::Table(TableCommand::New { .. } | TableCommand::Use { .. })
                | Command::Join { joined_to: None, .. }
                | Command::Look(Look::Rules { .. })
                | Command::Completions { .. }
                | Command::Help { .. }
        )
    }

    fn takes_json(&self) -> bool {
        match self {
            Command::Step(Step::View(View::Sheet { csv, semicolon, .. })) => !csv && !semicolon,
            Command::Step(Step::View(View::Standings { ranking, .. })) => !ranking.is_csv(),
            Command::Completions { .. } | Command::Help { .. } => false,
            _ => true,
        }
    }
}
