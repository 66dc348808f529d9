//! What the table declares, as it was typed: names and cards are still text.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Kind;

/// A number of cards for each player, by name.
pub type Counts = IndexMap<String, u8>;

/// The schema of a value in [`Counts`].
#[derive(ToSchema)]
#[schema(description = "A number of cards.", maximum = 255)]
pub struct CardCount(pub u8);

/// Something that the table declares. Players go by name, and cards may be spelled as people do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Event {
    /// Opens a deal. In Komet the dealer pays the stakes.
    Deal {
        /// Left out: the one who is due.
        #[serde(skip_serializing_if = "Option::is_none")]
        dealer: Option<String>,
        /// Every hand's size, if the deck was not dealt one card at a time from the dealer's left.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(value_type = Option<IndexMap<String, CardCount>>)]
        hands: Option<Counts>,
    },
    /// Komet, card by card: a player plays a card.
    Play {
        player: String,
        /// Left out: the card that is due.
        #[serde(skip_serializing_if = "Option::is_none")]
        card: Option<String>,
    },
    /// Komet, card by card: the table says that the sequence has ended.
    Stop {
        /// End the sequence although a card is due.
        #[serde(default, skip_serializing_if = "is_false")]
        overrule: bool,
    },
    /// Komet, by highlights: a player played a star card and takes its stake.
    Claim { player: String, card: String },
    /// Komet, by highlights: the comet fell, which closes the stakes.
    CometPlayed {},
    /// Komet: who was left with the comet, when the referee waits to hear it.
    CometHeld { player: String },
    /// Komet: closes the open deal, or replaces the outcome of a finished one.
    Tally {
        winner: String,
        /// The cards left of everyone but the winner.
        #[schema(value_type = IndexMap<String, CardCount>)]
        cards_left: Counts,
        /// Left out: the comet was played.
        #[serde(skip_serializing_if = "Option::is_none")]
        comet_holder: Option<String>,
        /// Who took each stake, by star card. With `amends` or `overrule` it replaces all takers,
        /// and leaving it out keeps them.
        #[serde(skip_serializing_if = "Option::is_none")]
        stakes: Option<IndexMap<String, String>>,
        /// The number of the finished deal to amend.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(maximum = 65535)]
        amends: Option<u16>,
        /// The table's word against the referee's records.
        #[serde(default, skip_serializing_if = "is_false")]
        overrule: bool,
    },
    /// Komet: moves chips from one player to another.
    Transfer {
        from: String,
        to: String,
        #[schema(minimum = 1, maximum = 1000000)]
        chips: u32,
        /// No control characters.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(max_length = 200)]
        reason: Option<String>,
    },
    /// Svarteper: a player lays down a pair.
    Pair {
        player: String,
        /// Two cards. With a picture deck: the picture's name twice, or nothing.
        #[serde(skip_serializing_if = "Option::is_none")]
        cards: Option<Vec<String>>,
    },
    /// Svarteper: `player` draws a card from `from`. A side that is left out is the one due.
    Draw {
        #[serde(skip_serializing_if = "Option::is_none")]
        player: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        from: Option<String>,
        /// Draw out of turn. Both sides must be named.
        #[serde(default, skip_serializing_if = "is_false")]
        overrule: bool,
    },
    /// Svarteper: closes the open deal, or replaces the loser of a finished one.
    Loser {
        player: String,
        /// The number of the finished deal to amend.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(maximum = 65535)]
        amends: Option<u16>,
        /// The table's word against the referee's records.
        #[serde(default, skip_serializing_if = "is_false")]
        overrule: bool,
    },
    /// Takes back the latest request that stands: one event, or a whole batch.
    Undo {},
    /// A misdeal: all is as before the open deal, and the same player deals again.
    Void {},
    /// Ends the game, between deals.
    Finish {},
    /// Adds laps, and reopens a finished game.
    Extend {
        #[schema(minimum = 1, maximum = 1000)]
        laps: u32,
    },
    /// Sets the hand sizes of the deal that is being played.
    Recount {
        #[schema(value_type = IndexMap<String, CardCount>)]
        hands: Counts,
    },
    /// The new clockwise order, between deals. Players may come and go.
    Seating {
        #[schema(min_items = 2, max_items = 12)]
        players: Vec<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        dealer: Option<String>,
    },
}

impl Event {
    /// The game that the event belongs to, if not to all.
    pub fn kind(&self) -> Option<Kind> {
        use Event::*;
        match self {
            Play { .. } | Stop { .. } | Claim { .. } | CometPlayed {} => Some(Kind::Komet),
            CometHeld { .. } | Tally { .. } | Transfer { .. } => Some(Kind::Komet),
            Pair { .. } | Draw { .. } | Loser { .. } => Some(Kind::Svarteper),
            Deal { .. } | Undo {} | Void {} | Finish {} => None,
            Extend { .. } | Recount { .. } | Seating { .. } => None,
        }
    }

    /// The same event as the table's word, if it is one that can be overruled.
    pub fn overruling(&self) -> Option<Event> {
        let mut event = self.clone();
        match &mut event {
            Event::Stop { overrule }
            | Event::Tally { overrule, .. }
            | Event::Draw { overrule, .. }
            | Event::Loser { overrule, .. } => *overrule = true,
            _ => return None,
        }
        Some(event)
    }
}

pub(crate) fn is_false(flag: &bool) -> bool {
    !flag
}
