//! Svarteper's commands and short forms.

use clap::Subcommand;
use kortbord::api::{Event, Game, Phase, SheetRow, Variant, card_code};

use super::{Command, Ending, Message, Names, Notation, unescape};

pub const NOTATION: Notation = Notation {
    aliases: &["sorteper", "svartepetter", "svarte petter"],
    options: &[],
    result_command: "loser",
    result,
    turn,
    card_comes_first: |_| false,
    doubtful_cards,
};

#[derive(Clone, Debug, Subcommand)]
pub enum Entry {
    #[command(after_help = "kort pair Ola 7S 7C\nkort pair Ola \"spar sju\" \"kløver sju\"")]
    Pair { player: String, cards: Vec<String> },
    #[command(
        after_help = "kort draw\nkort draw Dag --from Bo\nkort draw Dag --from Bo --overrule"
    )]
    Draw {
        drawer: Option<String>,
        #[arg(long = "from", value_name = "NAME")]
        offerer: Option<String>,
        #[arg(long)]
        overrule: bool,
    },
    #[command(after_help = "kort loser Kari\nkort loser Ola --amend 2")]
    Loser {
        player: String,
        #[arg(long, alias = "amends", value_name = "DEAL")]
        amend: Option<u16>,
        #[arg(long)]
        overrule: bool,
    },
}

impl Command for Entry {
    fn event(&self, names: &Names, game: &Game, _: Option<&SheetRow>) -> Result<Event, Message> {
        Ok(match self {
            Entry::Pair { player, cards } => pair(names.full(player)?, cards, game),
            Entry::Draw { drawer, offerer, overrule } => Event::Draw {
                player: names.full_if_given(drawer)?,
                from: names.full_if_given(offerer)?,
                overrule: *overrule,
            },
            Entry::Loser { player, amend, overrule } => {
                Event::Loser { player: names.full(player)?, amends: *amend, overrule: *overrule }
            }
        })
    }

    fn result(&self) -> Option<Option<u16>> {
        if let Entry::Loser { amend, .. } = self { Some(*amend) } else { None }
    }
}

fn result(ending: Ending, recorded: SheetRow, game: &Game) -> Result<Event, Message> {
    let Ending { its_result, comet: None, no_comet: false, takers, overrule } = ending else {
        return Err(Message::new("loser-only"));
    };
    let ([loser], []) = (&its_result[..], &takers[..]) else {
        return Err(Message::new("loser-only"));
    };
    let player = Names::new(&recorded.players, game).full(loser)?;
    Ok(Event::Loser { player, amends: None, overrule })
}

fn pair(player: String, words: &[String], game: &Game) -> Event {
    let words: Vec<String> = words.iter().map(|word| unescape(word)).collect();
    let cards = match &words[..] {
        [] => None,
        [picture] if game.rules.variant == Some(Variant::Pictures) => {
            Some(vec![picture.clone(); 2])
        }
        _ => Some(two_cards(&words)),
    };
    Event::Pair { player, cards }
}

/// Finds the two cards in words such as `spar sju kløver sju`, or leaves the words as they are.
pub fn two_cards(words: &[String]) -> Vec<String> {
    const LONGEST_CARD: usize = 4;
    let halves = |at: usize| vec![words[..at].join(" "), words[at..].join(" ")];
    let mut splits = (1..words.len()).take(LONGEST_CARD).map(halves);
    let found = splits.find(|cards| cards.iter().all(|card| card_code(card).is_some()));
    found.unwrap_or_else(|| words.to_vec())
}

fn turn(player: String, cards: &[String], game: &Game) -> Result<Event, Message> {
    if !cards.is_empty() {
        Ok(pair(player, cards, game))
    } else if game.phase == Phase::Settling {
        Ok(Event::Loser { player, amends: None, overrule: false })
    } else if game.svarteper.as_ref().is_some_and(|part| part.drawer.is_some()) {
        Ok(Event::Draw { player: Some(player), from: None, overrule: false })
    } else {
        Err(Message::new("no-draw-due").with("player", player))
    }
}

fn doubtful_cards<'a>(event: &'a Event, game: &Game) -> &'a [String] {
    let (Event::Pair { cards: Some(cards), .. }, Some(part)) = (event, &game.svarteper) else {
        return &[];
    };
    let ruled_out = part.on_table.iter().any(|card| card == "QC")
        || game.rules.variant == Some(Variant::Pictures);
    if ruled_out { &[] } else { cards }
}
