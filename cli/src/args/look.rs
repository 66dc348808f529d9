//! The commands that look or settle, in the shell and at the prompt. A record file cannot hold them,
//! since a line there that starts with such a word names a player.
//!
//! Their help is in `cli/locales`, by command and field name. `after_help` holds the examples.

use clap::{Parser, Subcommand};
use kortbord_core::api::Kind;

use super::{BinCommand, ChosenGames, DetailArgs, SettleArgs, kinds};

// One of them at the prompt. clap would show a doc comment as help.
#[derive(Parser)]
#[command(name = "kort", no_binary_name = true, disable_help_subcommand = true)]
pub struct TypedLook {
    #[command(subcommand)]
    pub look: Look,
}

#[derive(Subcommand)]
pub enum Look {
    #[command(after_help = "kort settle\nkort settle --chip-value 50 öre --record\n\
        kort settle paid Anna Bo\nkort settle --week\nkort settle --games 3-7 --leftover winner")]
    Settle(SettleArgs),
    #[command(after_help = "kort player Anna\nkort player Anna --year")]
    Player {
        #[arg(value_name = "NAME")]
        whole_name: String,
        #[command(flatten)]
        chosen: ChosenGames,
    },
    #[command(after_help = "kort players")]
    Players,
    #[command(
        after_help = "kort game --date yesterday --note \"From paper\"\nkort game 3 --leave-out"
    )]
    Game {
        #[arg(value_name = "GAME")]
        described_game: Option<String>,
        #[command(flatten)]
        details: DetailArgs,
        #[arg(long, conflicts_with = "leave_out")]
        count: bool,
    },
    #[command(after_help = "kort watch\nkort watch --game 3")]
    Watch,
    #[command(after_help = "kort rules komet\nkort rules svarteper --lang nb")]
    Rules {
        #[arg(value_name = "KIND", ignore_case = true, value_parser = kinds())]
        taught: Option<Kind>,
    },
    #[command(after_help = "kort tables")]
    Tables,
    #[command(after_help = "kort bin\nkort bin restore 3\nkort bin restore table")]
    Bin {
        #[command(subcommand)]
        command: Option<BinCommand>,
    },
}
