//! Striking, inserting and restating a finished deal.

use clap::builder::PossibleValue;
use clap::{Args, Subcommand};
use kortbord::api::{Dealers, Event, Game, SheetRow};

use super::names::Names;
use super::{Message, choice, games};

#[derive(Clone, Debug, Subcommand)]
pub enum Mend {
    #[command(after_help = "kort strike 3\nkort strike 3 --dealers keep --dry-run")]
    Strike {
        deal: u16,
        #[command(flatten)]
        later: Later,
    },
    #[command(after_help = "kort insert 3 Bo Anna=3 Cia=4 --comet Cia\n\
        kort insert 3 3 0 4k A=Cia --dealer Bo\nkort insert 2 Kari --players Ola,Kari")]
    Insert {
        #[arg(value_name = "DEAL")]
        before: u16,
        #[command(flatten)]
        facts: Facts,
    },
    #[command(after_help = "kort restate 3 --dealer Bo\n\
        kort restate 3 --players Anna,Bo,Cia,Dag Dag=4\nkort restate 2 --players Ola,Kari Kari")]
    Restate {
        deal: u16,
        #[command(flatten)]
        facts: Facts,
    },
}

#[derive(Clone, Debug, Args)]
pub struct Later {
    #[arg(long, value_name = "CHOICE", ignore_case = true, value_parser = choice(
        [Dealers::Rotate, Dealers::Keep].map(|it| (it, PossibleValue::new(dealers_word(it))))
    ))]
    dealers: Option<Dealers>,
}

pub fn dealers_word(dealers: Dealers) -> &'static str {
    match dealers {
        Dealers::Rotate => "rotate",
        Dealers::Keep => "keep",
    }
}

/// What is said of the deal that is inserted or restated.
#[derive(Clone, Debug, Args)]
pub struct Facts {
    #[arg(long = "dealer", value_name = "NAME")]
    its_dealer: Option<String>,
    #[arg(long = "players", value_name = "NAME,NAME", value_delimiter = ',')]
    its_players: Vec<String>,
    #[command(flatten)]
    later: Later,
    #[command(flatten)]
    ending: Ending,
}

/// How that deal ended, in the words of `tally` or `loser`. `Tally` cannot share these fields, for
/// its shape is part of a command's [identity](super::Step::identity).
#[derive(Clone, Debug, Default, PartialEq, Eq, Args)]
pub struct Ending {
    #[arg(value_name = "RESULT")]
    pub its_result: Vec<String>,
    #[arg(long, alias = "komet", value_name = "NAME")]
    pub comet: Option<String>,
    #[arg(long, conflicts_with = "comet")]
    pub no_comet: bool,
    #[arg(long = "stake", value_name = "CARD=NAME")]
    pub takers: Vec<String>,
    #[arg(long)]
    pub overrule: bool,
}

impl Mend {
    /// The finished deal that it takes its players from.
    pub fn starts_from(&self) -> Option<u16> {
        match *self {
            Mend::Strike { .. } => None,
            Mend::Insert { before: deal, .. } | Mend::Restate { deal, .. } => Some(deal),
        }
    }

    /// `row` is the deal that it starts from, if that exists.
    pub fn event(
        &self,
        names: &Names,
        game: &Game,
        row: Option<&SheetRow>,
    ) -> Result<Event, Message> {
        Ok(match *self {
            Mend::Strike { deal, ref later } => Event::Strike { deal, dealers: later.dealers },
            Mend::Insert { before, ref facts } => {
                let (dealer, players, result) = facts.read(names, game, SheetRow::default())?;
                let result = result.ok_or_else(|| Message::new("insert-what"))?;
                Event::Insert { before, result, dealer, players, dealers: facts.later.dealers }
            }
            Mend::Restate { deal, ref facts } => {
                let (dealers, is_unknown) = (facts.later.dealers, row.is_none());
                // The referee's refusal is then about the deal, whatever is said of it.
                let (dealer, players, result) = if is_unknown && !names.seated.is_empty() {
                    (None, None, None)
                } else {
                    facts.read(names, game, row.cloned().unwrap_or_default())?
                };
                let said = (&dealer, &players, &result, dealers);
                if !is_unknown && matches!(said, (None, None, None, None)) {
                    return Err(Message::new("restate-what"));
                }
                Event::Restate { deal, dealer, players, result, dealers }
            }
        })
    }
}

type Read = (Option<String>, Option<Vec<String>>, Option<Box<Event>>);

impl Facts {
    /// The dealer, players and result that are given. The result starts from `recorded`.
    fn read(&self, names: &Names, game: &Game, recorded: SheetRow) -> Result<Read, Message> {
        let players = match &self.its_players[..] {
            [] => None,
            [_] => return Err(Message::new("players-with-commas")),
            typed => Some(typed.iter().map(|typed| names.whole(typed)).collect::<Vec<_>>()),
        };
        let seated = players.as_deref().unwrap_or(names.seated);
        let names = Names::new(seated, game);
        let notation = games::notation(game.kind);
        let mut ending = self.ending.clone();
        if let [first, _, ..] = &ending.its_result[..]
            && first.eq_ignore_ascii_case(notation.result_command)
            && (first == notation.result_command || names.exact(first).is_none())
        {
            ending.its_result.remove(0);
        }
        let recorded = SheetRow { players: seated.to_vec(), ..recorded };
        let result = (ending != Ending::default())
            .then(|| (notation.result)(ending, recorded, game).map(Box::new))
            .transpose()?;
        Ok((names.full_if_given(&self.its_dealer)?, players.clone(), result))
    }
}
