//! A game as it stands now.

use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use super::{Event, Kind, RuleChange, Rules};

/// What the referee needs of a [`GameStart`]. It is a whole request too.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGame {
    pub kind: Kind,
    pub players: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
}

/// A game to start.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = NewGame)]
pub struct GameStart {
    pub kind: Kind,
    /// Clockwise, and the first deals first. A name has 1 to 40 characters, once trimmed.
    #[schema(min_items = 2, max_items = 12)]
    pub players: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Rules>,
    /// Send your own day, such as `2026-07-12`. Left out: the day in UTC.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_on: Option<String>,
    /// One line of text.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(max_length = 500)]
    pub note: Option<String>,
    /// False leaves it out of the table's standings and settlements.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counts: Option<bool>,
    /// For a client that has had the game by itself: the `created_at` that its own files give it. The game
    /// is then not counted twice if such a file is brought in, before or after. From 1970 on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(format = DateTime)]
    pub started_at: Option<String>,
    /// For "Same again": the id of the game that this one follows. That game's links then open this one too.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(pattern = "^[0-9a-f]{20}$")]
    pub again_from: Option<String>,
}

impl GameStart {
    pub fn of(new: NewGame, details: GameChange) -> GameStart {
        let (NewGame { kind, players, rules }, GameChange { played_on, note, counts, .. }) =
            (new, details);
        GameStart {
            kind,
            players,
            rules,
            played_on,
            note,
            counts,
            started_at: None,
            again_from: None,
        }
    }

    pub(crate) fn apart(self) -> (NewGame, GameChange) {
        let GameStart { kind, players, rules, played_on, note, counts, .. } = self;
        (NewGame { kind, players, rules }, GameChange { played_on, note, counts, rules: None })
    }
}

/// What to change about a game. A field that is left out stays as it is.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct GameChange {
    /// `2026-07-12`, or as people type it: `12.7.2026`, `12 juli`, `i går`. One that could be two days
    /// is refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_on: Option<String>,
    /// One line of text. Empty or null takes the note away.
    #[serde(default, deserialize_with = "null_as_empty", skip_serializing_if = "Option::is_none")]
    #[schema(max_length = 500)]
    pub note: Option<String>,
    /// False leaves it out of the table's standings and settlements.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counts: Option<bool>,
    /// For a game of points. If they change anything, they are entered as the event `change_rules`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<RuleChange>,
}

fn null_as_empty<'de, D: Deserializer<'de>>(text: D) -> Result<Option<String>, D::Error> {
    Ok(Some(Option::deserialize(text)?.unwrap_or_default()))
}

pub use kortbord_rules::Phase;

/// A player's place.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Standing {
    pub player: String,
    /// Equal scores share a place: 1, 1, 3.
    pub rank: u32,
    /// Chips in Komet, losses in Svarteper, and otherwise points.
    pub score: i64,
    pub seated: bool,
}

/// The standings at one moment.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
// A generated Python class trips over a field of its own name.
#[schema(as = StandingList)]
pub struct Standings {
    /// Best first.
    pub standings: Vec<Standing>,
    /// Komet: the chips on each star card at the same moment.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stakes: Option<IndexMap<String, i64>>,
}

/// A request that can be taken back, or brought back.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Undoable {
    /// How many events it holds.
    pub count: u32,
    /// The last of them, as resolved.
    pub event: Event,
    /// A short phrase for it, such as "Cia takes the stake on the ace of diamonds".
    pub text: String,
}
