//! The games, a folder each. Here are the stored types that tell them apart, and the only matches
//! that choose between them. The rest of the referee asks through the traits in `ruleset.rs`.

pub mod komet;
pub mod points;
pub mod svarteper;
mod vocabulary;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};
use utoipa::ToSchema;

pub use komet::{Refill, Stake};
pub use svarteper::{AfterOut, DrawFrom, FirstOffer, Pairing, Variant};
pub(crate) use vocabulary::game_event;
pub use vocabulary::{Call, Event, EventType, Refusal, Rules};

use crate::event::is_false;
use crate::ruleset::{Definition, Playing, Ruleset};
use crate::{Hands, Mend, Player, Roster, Transfer};

/// Which game is played.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    ToSchema,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    #[default]
    Komet,
    Svarteper,
    Points,
}

impl Kind {
    pub const ALL: &[Kind] = Kind::VARIANTS;

    /// As the API writes it.
    pub fn code(self) -> &'static str {
        self.into()
    }

    pub(crate) fn definition(self) -> &'static Definition {
        match self {
            Kind::Komet => &komet::DEFINITION,
            Kind::Svarteper => &svarteper::DEFINITION,
            Kind::Points => &points::DEFINITION,
        }
    }
}

/// The rules of one kind of game. This shape is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameRules {
    Komet(komet::HouseRules),
    Svarteper(svarteper::HouseRules),
    Points(points::HouseRules),
}

impl GameRules {
    pub fn kind(&self) -> Kind {
        match self {
            GameRules::Komet(_) => Kind::Komet,
            GameRules::Svarteper(_) => Kind::Svarteper,
            GameRules::Points(_) => Kind::Points,
        }
    }

    pub(crate) fn ruleset(&self) -> &dyn Ruleset {
        match self {
            GameRules::Komet(rules) => rules,
            GameRules::Svarteper(rules) => rules,
            GameRules::Points(rules) => rules,
        }
    }
}

/// What is known of the cards in an open deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    Komet(komet::Deal),
    Svarteper(svarteper::Deal),
    Points(points::Deal),
}

impl Play {
    pub(crate) fn playing(&self) -> &dyn Playing {
        match self {
            Play::Komet(deal) => deal,
            Play::Svarteper(deal) => deal,
            Play::Points(deal) => deal,
        }
    }

    pub(crate) fn playing_mut(&mut self) -> &mut dyn Playing {
        match self {
            Play::Komet(deal) => deal,
            Play::Svarteper(deal) => deal,
            Play::Points(deal) => deal,
        }
    }
}

/// How a deal ended. This shape is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Komet(komet::Tally),
    Svarteper { loser: Player },
    Points(points::Scores),
}

impl Outcome {
    /// The same outcome with what a late move would have added to it, going by the move's `calls`,
    /// and whether that takes the place of something. None if the move bears on no outcome.
    pub fn with_late_move(&self, call: &Call) -> Option<(Outcome, bool)> {
        match self {
            Outcome::Komet(tally) => {
                tally.with_late_stake(call).map(|(tally, rival)| (Outcome::Komet(tally), rival))
            }
            Outcome::Svarteper { .. } | Outcome::Points(_) => None,
        }
    }

    /// With each player as `recast` has them, and listed in the order of `seats`.
    pub(crate) fn recast(&self, recast: &dyn Fn(Player) -> Player, seats: &[Player]) -> Outcome {
        match self {
            Outcome::Komet(tally) => Outcome::Komet(tally.recast(recast, seats)),
            Outcome::Svarteper { loser } => Outcome::Svarteper { loser: recast(*loser) },
            Outcome::Points(scores) => Outcome::Points(scores.recast(recast, seats)),
        }
    }

    pub(crate) fn declared(&self, roster: &Roster, amends: Option<u16>, overrule: bool) -> Event {
        match self {
            Outcome::Komet(tally) => tally.declared(roster, amends, overrule),
            Outcome::Svarteper { loser } => {
                Event::Loser { player: roster.name(*loser).to_owned(), amends, overrule }
            }
            Outcome::Points(scores) => scores.declared(roster, amends),
        }
    }
}

/// An accepted event, with players by number and nothing left out. This shape is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Deal {
        dealer: Player,
        hands: Hands,
    },
    Komet(komet::Move),
    Svarteper(svarteper::Move),
    /// The table's word on how the open deal ended, or how a finished one did.
    Result {
        outcome: Outcome,
        #[serde(skip_serializing_if = "Option::is_none")]
        amends: Option<u16>,
        #[serde(default, skip_serializing_if = "is_false")]
        overrule: bool,
    },
    Transfer(Transfer),
    Recount(Hands),
    Seating {
        players: Vec<Player>,
        dealer: Player,
    },
    Extend {
        laps: u32,
    },
    Void,
    Finish,
    Undo,
    Redo,
    Mend(Box<Mend>),
    /// All that `from` has done so far, `to` did.
    Join {
        from: Player,
        to: Player,
    },
}

/// A pattern for an [`Entry`] that is some game's move, so that shared code can match every entry
/// without naming the games.
#[macro_export]
macro_rules! game_move {
    () => {
        $crate::Entry::Komet(_) | $crate::Entry::Svarteper(_)
    };
}

impl Entry {
    /// The event that resolves to this entry, with nothing left out.
    pub fn declared(&self, roster: &Roster) -> Event {
        let name = |player: &Player| roster.name(*player).to_owned();
        match self {
            Entry::Deal { dealer, hands } => {
                let hands = (hands.total() > 0).then(|| hands.declared(roster));
                Event::Deal { dealer: Some(name(dealer)), hands }
            }
            Entry::Komet(played) => played.declared(roster),
            Entry::Svarteper(played) => played.declared(roster),
            Entry::Result { outcome, amends, overrule } => {
                outcome.declared(roster, *amends, *overrule)
            }
            Entry::Transfer(Transfer { from, to, chips, reason }) => Event::Transfer {
                from: name(from),
                to: name(to),
                chips: *chips,
                reason: reason.clone(),
            },
            Entry::Recount(hands) => Event::Recount { hands: hands.declared(roster) },
            Entry::Seating { players, dealer } => {
                Event::Seating { players: roster.names(players), dealer: Some(name(dealer)) }
            }
            Entry::Extend { laps } => Event::Extend { laps: *laps },
            Entry::Void => Event::Void {},
            Entry::Finish => Event::Finish {},
            Entry::Undo => Event::Undo {},
            Entry::Redo => Event::Redo {},
            Entry::Mend(mend) => mend.declared(roster),
            Entry::Join { from, to } => Event::Join { from: name(from), to: name(to) },
        }
    }

    /// Whether the whole evening is told again after it.
    pub(crate) fn retells(&self) -> bool {
        matches!(self, Entry::Mend(_) | Entry::Join { .. })
    }

    pub(crate) fn overrules(&self) -> bool {
        match self {
            Entry::Komet(played) => played.overrules(),
            Entry::Svarteper(played) => played.overrules(),
            Entry::Result { overrule, .. } => *overrule,
            Entry::Deal { .. } | Entry::Transfer(_) | Entry::Recount(_) => false,
            Entry::Mend(mend) => mend.result().is_some_and(|result| result.overrule),
            Entry::Seating { .. } | Entry::Extend { .. } | Entry::Join { .. } => false,
            Entry::Void | Entry::Finish | Entry::Undo | Entry::Redo => false,
        }
    }
}
