//! Events as the referee resolved them.

use serde::{Deserialize, Serialize};

use crate::event::is_false;
use crate::{Event, Hands, Outcome, Player, Roster, komet, svarteper};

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
    Transfer(komet::Transfer),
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
}

impl Entry {
    /// The event that resolves to this entry, with nothing left out.
    pub fn declared(&self, roster: &Roster) -> Event {
        let name = |player: &Player| roster.name(*player).to_owned();
        match self {
            Entry::Deal { dealer, hands } => {
                Event::Deal { dealer: Some(name(dealer)), hands: Some(hands.declared(roster)) }
            }
            Entry::Komet(played) => played.declared(roster),
            Entry::Svarteper(played) => played.declared(roster),
            Entry::Result { outcome: Outcome::Komet(tally), amends, overrule } => {
                tally.declared(roster, *amends, *overrule)
            }
            Entry::Result { outcome: Outcome::Svarteper { loser }, amends, overrule } => {
                Event::Loser { player: name(loser), amends: *amends, overrule: *overrule }
            }
            Entry::Transfer(komet::Transfer { from, to, chips, reason }) => Event::Transfer {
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
        }
    }

    pub(crate) fn overrules(&self) -> bool {
        matches!(
            self,
            Entry::Result { overrule: true, .. }
                | Entry::Komet(komet::Move::Stop { overrule: true })
                | Entry::Svarteper(svarteper::Move::Draw { overrule: true, .. })
        )
    }
}
