//! The games, a folder each. This is the only file that lists them, so it has every type with a
//! variant or a field for each. The rest of the referee asks through the traits in `ruleset.rs`.
//!
//! [`Event`] and [`Rules`] are flat, since the order of their variants and fields is published and
//! runs across the games. A game names its own in its `Definition`.

pub mod komet;
pub mod points;
pub mod svarteper;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, IntoStaticStr, VariantArray};
use utoipa::ToSchema;

pub use komet::{Refill, Stake};
use points::{PointCount, RuleChange, Wins};
pub use svarteper::{AfterOut, DrawFrom, FirstOffer, Pairing, Variant};

use crate::ruleset::{Definition, StoredMove};
use crate::{Adjustment, CardCount, Counts, Dealers, Hands, Mend, Player, Roster, Transfer};

/// Matches an enum that has a variant for each game, and does the same with whichever it holds,
/// as in `dispatch!(play, Play(deal) => deal.prompt())`.
#[macro_export]
macro_rules! dispatch {
    ($value:expr, $enum:ident($own:ident) => $then:expr) => {
        match $value {
            $enum::Komet($own) => $then,
            $enum::Svarteper($own) => $then,
            $enum::Points($own) => $then,
        }
    };
}

/// Which game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[derive(IntoStaticStr, VariantArray)]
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
}

/// What is known of the cards in an open deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    Komet(komet::Deal),
    Svarteper(svarteper::Deal),
    Points(points::Deal),
}

/// How a deal ended. This shape is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Komet(komet::Tally),
    Svarteper(svarteper::Loss),
    Points(points::Scores),
}

/// A refusal that only one game has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameRefusal {
    Komet(komet::KometRefusal),
    Svarteper(svarteper::SvarteperRefusal),
    Points(points::PointsRefusal),
}

/// A call that only one game has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GameCall {
    Komet(komet::KometCall),
    Svarteper(svarteper::SvarteperCall),
    Points(points::PointsCall),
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
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        overrule: bool,
    },
    Transfer(Transfer),
    Adjust(Adjustment),
    Rules(Box<RuleChange>),
    Recount(Hands),
    Seating {
        players: Vec<Player>,
        dealer: Player,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        starts: Vec<(Player, i64)>,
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
    /// The latest such join that stands was never made.
    Unjoin {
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
    pub(crate) fn as_move(&self) -> Option<&dyn StoredMove> {
        match self {
            Entry::Komet(played) => Some(played),
            Entry::Svarteper(played) => Some(played),
            _ => None,
        }
    }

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
            Entry::Adjust(Adjustment { player, points, reason }) => {
                Event::Adjust { player: name(player), points: *points, reason: reason.clone() }
            }
            Entry::Rules(change) => Event::ChangeRules { rules: (**change).clone() },
            Entry::Seating { players, dealer, starts } => Event::Seating {
                players: roster.names(players),
                dealer: Some(name(dealer)),
                starts: (!starts.is_empty())
                    .then(|| starts.iter().map(|(player, start)| (name(player), *start)).collect()),
            },
            Entry::Extend { laps } => Event::Extend { laps: *laps },
            Entry::Void => Event::Void {},
            Entry::Finish => Event::Finish {},
            Entry::Undo => Event::Undo {},
            Entry::Redo => Event::Redo {},
            Entry::Mend(mend) => mend.declared(roster),
            Entry::Join { from, to } => Event::Join { from: name(from), to: name(to) },
            Entry::Unjoin { from, to } => Event::Unjoin { from: name(from), to: name(to) },
        }
    }
}

/// Something that the table declares. Players go by name, and cards may be spelled as people do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, EnumDiscriminants)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[strum_discriminants(name(EventType), derive(IntoStaticStr, VariantArray))]
#[strum_discriminants(strum(serialize_all = "snake_case"), doc = "An event's `type`.")]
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
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        overrule: bool,
    },
    /// Komet, by highlights: a player played a star card and takes its stake.
    Claim {
        player: String,
        card: String,
        /// The card came before a `comet_played` that is entered already.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        before_comet: bool,
    },
    /// Komet, by highlights: the comet fell, which closes the stakes unless a house rule says not.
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
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        overrule: bool,
    },
    /// Komet: moves chips from one player to another. Either may have left the table.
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
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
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
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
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
        /// A game of points: the scores that latecomers start with. One who is left out starts level
        /// with whoever is last, or in an imported file as everyone did.
        #[serde(skip_serializing_if = "Option::is_none")]
        starts: Option<IndexMap<String, i64>>,
    },
    /// Brings back what the latest `undo` took, if nothing else has been entered since.
    Redo {},
    /// Crosses out a finished deal. No deal may be open.
    Strike {
        #[schema(maximum = 65535)]
        deal: u16,
        /// Default: `rotate`.
        #[serde(skip_serializing_if = "Option::is_none")]
        dealers: Option<Dealers>,
        /// With `rotate`: a skipped turn is made up later in its lap. Default: false, and in an
        /// imported file true. The log has `false` wherever that decides a dealer.
        #[serde(skip_serializing_if = "Option::is_none")]
        make_up_turns: Option<bool>,
    },
    /// Puts in a deal that was forgotten, or crossed out. No deal may be open.
    Insert {
        /// The number that it gets: that of a finished deal, or the one after the last.
        #[schema(maximum = 65535)]
        before: u16,
        #[schema(value_type = Object)]
        result: Box<Event>,
        /// Left out: the one who was due then.
        #[serde(skip_serializing_if = "Option::is_none")]
        dealer: Option<String>,
        /// Clockwise. Left out: those of the deal that it comes before, else those seated.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(min_items = 2, max_items = 12)]
        players: Option<Vec<String>>,
        /// Default: `rotate`.
        #[serde(skip_serializing_if = "Option::is_none")]
        dealers: Option<Dealers>,
        /// With `rotate`: a skipped turn is made up later in its lap. Default: false, and in an
        /// imported file true. The log has `false` wherever that decides a dealer.
        #[serde(skip_serializing_if = "Option::is_none")]
        make_up_turns: Option<bool>,
        /// It is a deal that was crossed out at this place, and comes back as it was. The sheet's
        /// `struck` has the event ready.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        put_back: bool,
    },
    /// Changes who dealt a finished deal, or who sat in it. No deal may be open.
    Restate {
        #[schema(maximum = 65535)]
        deal: u16,
        /// Left out: the same, if they still sit in it, else the one who was due then.
        #[serde(skip_serializing_if = "Option::is_none")]
        dealer: Option<String>,
        /// Clockwise. Other players than before need a `result`. Who is seated now stays the same.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(min_items = 2, max_items = 12)]
        players: Option<Vec<String>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(value_type = Option<Object>)]
        result: Option<Box<Event>>,
        /// Default: `keep`.
        #[serde(skip_serializing_if = "Option::is_none")]
        dealers: Option<Dealers>,
        /// With `rotate`: a skipped turn is made up later in its lap. Default: false, and in an
        /// imported file true. The log has `false` wherever that decides a dealer.
        #[serde(skip_serializing_if = "Option::is_none")]
        make_up_turns: Option<bool>,
    },
    /// Komet: a card on the table was played by `player`, and not by the one it was credited to. Its
    /// stake goes with it, and a stop card and the lead after it go together.
    Reassign { card: String, player: String },
    /// Two names in this game are one player's, who is called `to` from now on. They must not have
    /// sat in one deal, or both be seated. A rename enters this by itself, and `undo` passes over it.
    Join { from: String, to: String },
    /// A game of points: closes the open deal, or replaces the points of a finished one.
    Points {
        /// For everyone who sits in the deal.
        #[schema(value_type = IndexMap<String, PointCount>)]
        points: IndexMap<String, i64>,
        /// The number of the finished deal to amend.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(maximum = 65535)]
        amends: Option<u16>,
    },
    /// Komet: takes back the `claim` or the `play` of a card, or with `9D` the `comet_played`. The
    /// deal's other entries stay, and if it has none it is no longer open. Those who came after it in
    /// a sequence played a card lower.
    Withdraw { card: String },
    /// Takes back the `join` with the same names, whatever has been entered since. It is not
    /// undone: `undo` passes over it.
    Unjoin { from: String, to: String },
    /// Komet, card by card: what was entered as `card` was `really` another. The rest of its sequence
    /// changes with it, and stakes and stops are worked out again.
    Replace { card: String, really: String },
    /// Svarteper: a pair on the table was laid by `player`, and not by the one it was credited to.
    MovePair {
        player: String,
        /// One of its cards, or its picture's name. Left out: the latest pair with no name, else the latest.
        #[serde(skip_serializing_if = "Option::is_none")]
        card: Option<String>,
        /// Whom it was credited to. Left out: anyone.
        #[serde(skip_serializing_if = "Option::is_none")]
        from: Option<String>,
    },
    /// A game of points: a bonus, or below 0 a penalty. It is no deal, and the player may have left.
    Adjust {
        player: String,
        /// Not 0.
        #[schema(minimum = -1000000, maximum = 1000000)]
        points: i64,
        /// No control characters.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(max_length = 200)]
        reason: Option<String>,
    },
    /// A game of points: puts its rules right, for all of the game.
    ChangeRules { rules: RuleChange },
}

impl Event {
    /// The only fields of any event that hold a list.
    pub const LISTS: &[&str] = &["players", "cards"];
}

/// The fields `amends` and `overrule` of an event, where it has them, borrowed as the event is.
macro_rules! correction_fields {
    ($event:expr) => {{
        use Event::*;
        match $event {
            Tally { amends, overrule, .. } | Loser { amends, overrule, .. } => {
                (Some(amends), Some(overrule))
            }
            Stop { overrule } | Draw { overrule, .. } => (None, Some(overrule)),
            Points { amends, .. } => (Some(amends), None),
            Deal { .. } | Undo {} | Void {} | Finish {} | Extend { .. } => (None, None),
            Recount { .. } | Seating { .. } | Transfer { .. } | Pair { .. } => (None, None),
            Play { .. } | Claim { .. } | CometPlayed {} | CometHeld { .. } => (None, None),
            Redo {} | Strike { .. } | Insert { .. } | Restate { .. } => (None, None),
            Reassign { .. } | Withdraw { .. } | Join { .. } | Unjoin { .. } => (None, None),
            Replace { .. } | MovePair { .. } | Adjust { .. } | ChangeRules { .. } => (None, None),
        }
    }};
}
pub(crate) use correction_fields;

/// House rules. One that is left out has its default; one that the game or variant lacks is refused.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    /// The game's length, with any extensions. Default: 2 in Komet, and otherwise no set length.
    #[schema(minimum = 1, maximum = 1000)]
    pub laps: Option<u32>,
    /// Komet. Default: 100.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(maximum = 1000000)]
    pub starting_chips: Option<u32>,
    /// Komet: what the dealer pays onto each star card. Default: AD 5, KD 4, QD 3, JD 2, 10D 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<IndexMap<String, Stake>>)]
    pub stakes: Option<IndexMap<String, u32>>,
    /// Komet: anyone may play the comet after a stop, and not only the leader. Default: false.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comet_after_stop: Option<bool>,
    /// Svarteper. Default: `norwegian`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<Variant>,
    /// Svarteper: the card taken out. Default: JC in `norwegian`, QC in `old_maid`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub removed: Option<String>,
    /// Svarteper, but not `pictures`. Default: `rank` in `old_maid`, else `rank_and_colour`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pairing: Option<Pairing>,
    /// Svarteper with `pictures`. Default: 15.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 100)]
    pub picture_pairs: Option<u32>,
    /// Svarteper. Default: `left_of_dealer`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_offer: Option<FirstOffer>,
    /// Svarteper. Default: `next_offers`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after_out: Option<AfterOut>,
    /// Svarteper: whether the referee follows the draws, and so the hand sizes. Default: true.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub track_draws: Option<bool>,
    /// Komet. Default: `add`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refill: Option<Refill>,
    /// Komet: no stake can be taken once the comet has fallen. Default: true.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comet_closes_stakes: Option<bool>,
    /// Komet: the chips on each star card before deal 1, as left by the game before. Default: none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<IndexMap<String, Stake>>)]
    pub opening_star: Option<IndexMap<String, u32>>,
    /// Svarteper. Default: `right`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draw_from: Option<DrawFrom>,
    /// A game of points: what the table calls it, such as `Plump`. Standings go by it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(max_length = 40)]
    pub title: Option<String>,
    /// A game of points. Default: `highest`, but `lowest` in one that counts down.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wins: Option<Wins>,
    /// A game of points: it is over when someone has reached or passed this score, which is not
    /// the one that it starts at. Default: none, but 0 with a `starts_at`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(maximum = 1000000)]
    pub ends_at: Option<u32>,
    /// A game of points: everyone's score before the first deal. Points are added to it, so those
    /// that count down are below 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(maximum = 1000000)]
    pub starts_at: Option<u32>,
    /// A game of points: its length in deals, before any `extend`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 10000)]
    pub deals: Option<u32>,
}
