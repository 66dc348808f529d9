//! The command that brings in an export or a spreadsheet.

use std::path::PathBuf;

use clap::Args;
use clap::builder::PossibleValue;
use kortbord_core::api::{Keep, SheetScores, SheetTerms, Wins};

use super::choice;

#[derive(Args)]
pub struct ImportArgs {
    #[arg(value_name = "FILE")]
    pub import_file: PathBuf,
    #[arg(long, value_name = "COPY", ignore_case = true, value_parser = choice([
        (Keep::Table, PossibleValue::new("table")),
        (Keep::File, PossibleValue::new("file")),
    ]))]
    pub keep: Option<Keep>,
    #[arg(long = "scores", value_name = "CHOICE", ignore_case = true, value_parser = choice([
        (SheetScores::PerDeal, PossibleValue::new("per_deal").alias("per-deal")),
        (SheetScores::Totals, PossibleValue::new("totals")),
    ]))]
    sheet_scores: Option<SheetScores>,
    #[arg(long = "title", value_name = "TEXT")]
    sheet_title: Option<String>,
    #[arg(long = "wins", value_name = "CHOICE", ignore_case = true, value_parser = choice([
        (Wins::Highest, PossibleValue::new("highest")),
        (Wins::Lowest, PossibleValue::new("lowest")),
    ]))]
    sheet_wins: Option<Wins>,
    #[arg(long = "date", value_name = "DATE")]
    sheet_date: Option<String>,
    #[arg(long = "yes", short = 'y')]
    pub unasked: bool,
}

impl ImportArgs {
    pub fn terms(&self) -> SheetTerms {
        let (title, played_on) = (self.sheet_title.clone(), self.sheet_date.clone());
        SheetTerms { title, wins: self.sheet_wins, scores: self.sheet_scores, played_on }
    }
}
