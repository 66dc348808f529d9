//! The command line: the options, and the commands that only the shell takes.
//!
//! Their help is in `cli/locales`, by command and field name. `after_help` holds the examples.

use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;
use kortbord_core::api::Forms;
use kortbord_core::text::Language;

use super::{Consent, Deletion, ImportArgs, Look, Step, choice};

#[derive(Parser)]
#[command(name = "kort", bin_name = "kort", version, disable_help_subcommand = true)]
#[command(after_help = "kort new komet Anna Bo Cia --laps 2\nkort claim Cia AD\n\
    kort tally Bo Anna=3 Cia=4 --comet Cia\nkort standings\nkort record\nkort tally --help")]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Args)]
pub struct Options {
    #[arg(long, global = true, value_name = "URL")]
    pub server: Option<String>,
    #[arg(long, global = true)]
    pub table: Option<String>,
    #[arg(long, global = true)]
    pub game: Option<String>,
    #[arg(long, global = true, ignore_case = true, value_parser = choice([
        (Language::Swedish, PossibleValue::new("sv")),
        (Language::Norwegian, PossibleValue::new("nb").aliases(["no", "nn"])),
        (Language::English, PossibleValue::new("en")),
    ]))]
    pub lang: Option<Language>,
    #[arg(long, global = true)]
    pub json: bool,
    #[arg(long, global = true)]
    pub dry_run: bool,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Step(Step),
    #[command(flatten)]
    Look(Look),
    #[command(
        after_help = "kort say Cia took the ace\nkort say \"Bo gick ut, Anna har tre och Cia fyra med kometen\"\n\
        kort say Kari er Svarteper"
    )]
    Say {
        #[arg(value_name = "WORDS", required = true)]
        sentence: Vec<String>,
        #[arg(long)]
        overrule: bool,
        #[arg(long, ignore_case = true, value_parser = choice([
            (Forms::All, PossibleValue::new("all")),
            (Forms::Sentences, PossibleValue::new("sentences")),
        ]))]
        forms: Option<Forms>,
    },
    #[command(after_help = "kort join 'http://192.168.1.5:8080/#key=…'\nkort join Sia Cia")]
    Join {
        #[arg(value_name = "LINK|FROM")]
        link: String,
        #[arg(value_name = "TO")]
        joined_to: Option<String>,
    },
    #[command(
        after_help = "kort record\nkort record evening.txt\nkort record evening.txt --from 12\n\
        echo \"3 0 4k A=Cia\" | kort record"
    )]
    Record {
        #[arg(value_name = "FILE")]
        record_file: Option<PathBuf>,
        #[arg(long = "from", value_name = "LINE", value_parser = place)]
        start: Option<(usize, usize)>,
    },
    #[command(after_help = "kort guest Dag\nkort guest Dag --show")]
    Guest {
        #[arg(value_name = "NAME")]
        whole_name: String,
        #[arg(long)]
        show: bool,
    },
    #[command(after_help = "kort tv 402 917")]
    Tv {
        #[arg(value_name = "CODE", required = true)]
        screen_code: Vec<String>,
    },
    #[command(subcommand, after_help = "kort table new Fredagsgänget\nkort table use 2")]
    Table(TableCommand),
    #[command(subcommand, after_help = "kort delete game 3\nkort delete table --yes")]
    Delete(Deletion),
    #[command(after_help = "kort export table.json\nkort export | gzip > table.json.gz")]
    Export {
        #[arg(value_name = "FILE")]
        export_file: Option<PathBuf>,
    },
    #[command(
        after_help = "kort import table.json\nkort import cabin.json --table Fredagsgänget\n\
        kort import plump.csv --title Plump --dry-run\nkort import - --scores totals --wins lowest"
    )]
    Import(ImportArgs),
    #[command(after_help = "source <(kort completions bash)\n\
        kort completions fish > ~/.config/fish/completions/kort.fish")]
    Completions { shell: Shell },
    #[command(after_help = "kort help tally\nkort help all")]
    Help {
        #[arg(value_name = "COMMAND")]
        topic: Vec<String>,
    },
}

#[derive(Subcommand)]
pub enum TableCommand {
    #[command(after_help = "kort table new Fredagsgänget")]
    New {
        #[arg(value_name = "NAME")]
        table_name: Option<String>,
    },
    #[command(after_help = "kort table use 2\nkort table use Fredagsgänget")]
    Use {
        #[arg(value_name = "TABLE")]
        known_table: String,
    },
    #[command(after_help = "kort table rename Hytta")]
    Rename {
        #[arg(value_name = "NAME")]
        table_name: String,
    },
    #[command(after_help = "kort table new-keys")]
    NewKeys(Consent),
    #[command(after_help = "kort table forget\nkort table forget --table 2")]
    Forget(Consent),
}

/// Reads `12`, or `12.3` for the third command on line 12.
fn place(text: &str) -> Result<(usize, usize), std::num::ParseIntError> {
    let (line, part) = text.split_once('.').unwrap_or((text, "1"));
    Ok((line.parse()?, part.parse()?))
}
