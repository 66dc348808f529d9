//! Komet's commands and short forms.

mod tally;

use clap::{Args, Subcommand};
use kortbord::api::{Event, Game, Phase, SheetRow};

use super::{Command, Message, Names, Notation};

pub const NOTATION: Notation = Notation {
    aliases: &["comet"],
    options: &[("starting_chips", "starting-chips", "chips"), ("stakes", "stake", "stakes")],
    result_command: "tally",
    result: tally::of_mend,
    turn,
    card_comes_first: |game| game.komet.as_ref().is_some_and(|komet| komet.due.is_none()),
    doubtful_cards,
};

#[derive(Clone, Debug, Subcommand)]
pub enum Entry {
    #[command(after_help = "kort play Bo \"hjärter kung\"\nkort play Cia\nkort play Anna komet")]
    Play { player: String, card: Vec<String> },
    #[command(after_help = "kort stop\nkort stop --overrule")]
    Stop {
        #[arg(long)]
        overrule: bool,
    },
    #[command(after_help = "kort claim Cia AD\nkort claim Bo K")]
    Claim {
        player: String,
        #[arg(required = true)]
        star_card: Vec<String>,
    },
    #[command(visible_alias = "comet", aliases = ["comet_played", "komet"], after_help = "kort comet")]
    CometPlayed,
    #[command(visible_alias = "held", alias = "comet_held", after_help = "kort held Cia")]
    CometHeld { player: String },
    #[command(after_help = "kort reassign 7H Bo\nkort reassign \"hjärter sju\" Bo")]
    Reassign {
        #[arg(value_name = "CARD")]
        credited: String,
        player: String,
    },
    #[command(after_help = "kort tally Bo Anna=3 Cia=4 --comet Cia --stake KD=Anna\n\
        kort tally 3 0 4k K=Anna\nkort tally --amend 2 Anna=5\nkort tally --amend 2 --stake AD=-")]
    Tally(Tally),
}

#[derive(Clone, Debug, Args)]
pub struct Tally {
    pub result: Vec<String>,
    #[arg(long, alias = "komet", value_name = "NAME")]
    pub comet: Option<String>,
    #[arg(long, conflicts_with = "comet")]
    pub no_comet: bool,
    #[arg(long = "stake", value_name = "CARD=NAME")]
    pub takers: Vec<String>,
    #[arg(long, alias = "amends", value_name = "DEAL")]
    pub amend: Option<u16>,
    #[arg(long)]
    pub overrule: bool,
}

impl Command for Entry {
    fn event(
        &self,
        names: &Names,
        game: &Game,
        amended: Option<&SheetRow>,
    ) -> Result<Event, Message> {
        Ok(match self {
            Entry::Play { player, card } => play(names.full(player)?, card),
            Entry::Stop { overrule } => Event::Stop { overrule: *overrule },
            Entry::Claim { player, star_card } => {
                Event::Claim { player: names.full(player)?, card: star_card.join(" ") }
            }
            Entry::CometPlayed => Event::CometPlayed {},
            Entry::CometHeld { player } => Event::CometHeld { player: names.full(player)? },
            Entry::Reassign { credited, player } => {
                Event::Reassign { card: credited.clone(), player: names.full(player)? }
            }
            Entry::Tally(words) => tally::event(words, game, amended)?,
        })
    }

    fn result(&self) -> Option<Option<u16>> {
        if let Entry::Tally(tally) = self { Some(tally.amend) } else { None }
    }
}

fn play(player: String, card: &[String]) -> Event {
    Event::Play { player, card: (!card.is_empty()).then(|| card.join(" ")) }
}

fn turn(player: String, cards: &[String], game: &Game) -> Result<Event, Message> {
    let answers = game.phase == Phase::Settling && cards.is_empty();
    Ok(if answers { Event::CometHeld { player } } else { play(player, cards) })
}

fn doubtful_cards<'a>(event: &'a Event, game: &Game) -> &'a [String] {
    if let (Event::Reassign { card, .. }, Some(komet)) = (event, &game.komet)
        && komet.on_table.iter().any(|card| card == "QC")
    {
        return std::slice::from_ref(card);
    }
    let (Event::Play { card, .. }, Some(komet)) = (event, &game.komet) else { return &[] };
    let ruled_out =
        komet.on_table.iter().any(|card| card == "QC") || komet.due.as_deref() == Some("KD");
    if ruled_out { &[] } else { card.as_slice() }
}
