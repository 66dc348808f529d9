//! `kort settle`, and the commands under it.

use clap::builder::PossibleValue;
use clap::{Args, Subcommand};
use kortbord_core::api::Leftover;

use super::{ChosenGames, Consent, choice};

#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    // Two words, for `50 öre` without quotes.
    #[arg(long, alias = "value", value_name = "AMOUNT", num_args = 1..=2, allow_negative_numbers = true)]
    chip_value: Option<Vec<String>>,
    #[arg(long, conflicts_with = "chip_value")]
    in_chips: bool,
    #[arg(long, ignore_case = true, value_parser = choice([
        (Leftover::Split, PossibleValue::new("split")),
        (Leftover::Winner, PossibleValue::new("winner")),
    ]))]
    pub leftover: Option<Leftover>,
}

impl Terms {
    /// As the API takes it.
    pub fn chip_value(&self) -> Option<String> {
        let typed = self.chip_value.as_ref().map(|words| words.join(" "));
        typed.or((!self.in_chips).then(|| "last".to_owned()))
    }
}

#[derive(Args)]
pub struct SettleArgs {
    #[command(flatten)]
    pub chosen: ChosenGames,
    #[command(flatten)]
    pub terms: Terms,
    #[arg(long)]
    pub record: bool,
    #[command(flatten)]
    pub consent: Consent,
    #[command(subcommand)]
    pub command: Option<SettleCommand>,
}

impl SettleArgs {
    pub fn has_options(&self) -> bool {
        self.chosen.is_given() || self.terms != Terms::default() || self.record || self.consent.yes
    }
}

#[derive(Subcommand)]
pub enum SettleCommand {
    #[command(after_help = "kort settle list\nkort settle list 3")]
    List {
        #[arg(value_name = "NUMBER")]
        listed_settlement: Option<u32>,
    },
    #[command(after_help = "kort settle paid Anna\nkort settle paid Anna Bo --settlement 3")]
    Paid(NamedPayment),
    #[command(after_help = "kort settle unpaid Anna Bo")]
    Unpaid(NamedPayment),
    #[command(after_help = "kort settle reopen 3")]
    Reopen {
        #[arg(value_name = "NUMBER")]
        reopened: u32,
        #[command(flatten)]
        consent: Consent,
    },
    #[command(
        alias = "households",
        after_help = "kort settle household\nkort settle household Anna Bo Cia\n\
        kort settle household Anna --clear"
    )]
    Household {
        #[arg(value_name = "PLAYERS")]
        members: Vec<String>,
        #[arg(long)]
        clear: bool,
    },
}

#[derive(Args)]
pub struct NamedPayment {
    #[arg(value_name = "FROM")]
    pub debtor: String,
    #[arg(value_name = "TO")]
    pub creditor: Option<String>,
    #[arg(long, value_name = "NUMBER")]
    pub settlement: Option<u32>,
}
