//! Deleting, and the commands under `kort bin`.

use std::num::ParseIntError;

use clap::{Args, Subcommand};

use super::Consent;

#[derive(Subcommand)]
pub enum Deletion {
    #[command(
        after_help = "kort delete game\nkort delete game 3 --yes\nkort delete game 3 --forever"
    )]
    Game {
        #[arg(value_name = "GAME")]
        deleted_game: Option<String>,
        #[command(flatten)]
        manner: Manner,
    },
    #[command(after_help = "kort delete table\nkort delete table --forever")]
    Table(Manner),
}

#[derive(Args)]
pub struct Manner {
    #[arg(long)]
    pub forever: bool,
    #[command(flatten)]
    pub consent: Consent,
}

#[derive(Subcommand)]
pub enum BinCommand {
    #[command(after_help = "kort bin restore 3\nkort bin restore table\n\
        kort bin restore table --table Hytta")]
    Restore {
        #[arg(value_name = "NUMBER|table", value_parser = binned)]
        binned: Binned,
    },
    #[command(after_help = "kort bin delete 3\nkort bin delete table")]
    Delete {
        #[arg(value_name = "NUMBER|table", value_parser = binned)]
        binned: Binned,
        #[command(flatten)]
        consent: Consent,
    },
    #[command(after_help = "kort bin unjoin Sia")]
    Unjoin {
        #[arg(value_name = "NAME")]
        joined_name: String,
    },
}

#[derive(Clone, Copy)]
pub enum Binned {
    Game(u32),
    Table,
}

fn binned(word: &str) -> Result<Binned, ParseIntError> {
    match &*word.to_lowercase() {
        "table" | "bord" | "bordet" => Ok(Binned::Table),
        number => number.parse().map(Binned::Game),
    }
}
