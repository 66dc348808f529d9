//! A change to the list of finished deals: one crossed out, added, or told again.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{Event, FinishedDeal, Outcome, Player, Roster};

/// Who really dealt the deals after a mend. With `rotate` the deal went round the table, so they
/// are worked out again from the seats. With `keep` the table followed the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Dealers {
    Rotate,
    Keep,
}

/// This shape is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mend {
    /// The deal's number. An inserted deal takes it from the one that it comes before.
    pub deal: u16,
    pub change: Change,
    pub dealers: Dealers,
    /// The deal went past someone whose turn had been skipped. Without it, they make that turn up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub passes_skipped: bool,
}

/// This shape is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Strike,
    Insert {
        dealer: Player,
        players: Vec<Player>,
        result: Ending,
        /// It is the same as a deal that is crossed out there, which counts again instead.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        put_back: bool,
    },
    Restate {
        dealer: Player,
        players: Vec<Player>,
        result: Option<Ending>,
    },
}

/// The table's word on how a mended deal ended. This shape is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub outcome: Outcome,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub overrule: bool,
}

/// What mends have done to a deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub inserted: bool,
    pub restated: bool,
}

impl FinishedDeal {
    /// The event that puts it back, when it is crossed out `before` that deal.
    pub fn put_back(&self, before: u32, roster: &Roster) -> Event {
        Event::Insert {
            before: u16::try_from(before).unwrap_or(u16::MAX),
            result: Box::new(self.outcome.declared(roster, None, false)),
            dealer: Some(roster.name(self.dealing.dealer).to_owned()),
            players: Some(roster.names(&self.dealing.players())),
            dealers: None,
            make_up_turns: None,
            put_back: true,
        }
    }
}

impl Mend {
    /// Who sat in the deal, as the mend has it.
    pub fn players(&self) -> &[Player] {
        match &self.change {
            Change::Strike => &[],
            Change::Insert { players, .. } | Change::Restate { players, .. } => players,
        }
    }

    pub fn result(&self) -> Option<&Ending> {
        match &self.change {
            Change::Strike => None,
            Change::Insert { result, .. } => Some(result),
            Change::Restate { result, .. } => result.as_ref(),
        }
    }

    /// The number that the next deal on the sheet has, once the mend is made.
    pub(crate) fn first_later_deal(&self) -> u32 {
        u32::from(self.deal) + u32::from(self.change != Change::Strike)
    }

    pub(crate) fn declared(&self, roster: &Roster) -> Event {
        let (deal, dealers) = (self.deal, Some(self.dealers));
        let make_up_turns = self.passes_skipped.then_some(false);
        let players = Some(roster.names(self.players()));
        let name = |dealer: &Player| Some(roster.name(*dealer).to_owned());
        let event = |it: &Ending| Box::new(it.outcome.declared(roster, None, it.overrule));
        match &self.change {
            Change::Strike => Event::Strike { deal, dealers, make_up_turns },
            Change::Insert { dealer, result, put_back, .. } => {
                let (before, dealer, result, put_back) =
                    (deal, name(dealer), event(result), *put_back);
                Event::Insert { before, result, dealer, players, dealers, make_up_turns, put_back }
            }
            Change::Restate { dealer, result, .. } => {
                let (dealer, result) = (name(dealer), result.as_ref().map(event));
                Event::Restate { deal, dealer, players, result, dealers, make_up_turns }
            }
        }
    }
}
