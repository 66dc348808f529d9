//! What the table and the referee say to each other, with each match that must know every game's words.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use strum::{EnumDiscriminants, IntoStaticStr, VariantArray};
use utoipa::ToSchema;

use super::komet::{Refill, Stake};
use super::points::{self, PointCount, Wins};
use super::svarteper::{AfterOut, Draw, DrawFrom, FirstOffer, Pair, Pairing, Variant};
use super::{Entry, Kind, Outcome};
use crate::event::{Role, is_false};
use crate::{Card, CardCount, Counts, Dealers, Mend, Payment, Player};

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
        #[serde(default, skip_serializing_if = "is_false")]
        overrule: bool,
    },
    /// Komet, by highlights: a player played a star card and takes its stake.
    Claim {
        player: String,
        card: String,
        /// The card came before a `comet_played` that is entered already.
        #[serde(default, skip_serializing_if = "is_false")]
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
        #[serde(default, skip_serializing_if = "is_false")]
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
    /// Puts in a deal that was forgotten. No deal may be open.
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
    /// Komet, by highlights: takes back the `claim` of a card, or with `9D` the `comet_played`. The
    /// deal's other entries stay, and if it has none it is no longer open.
    Withdraw { card: String },
}

/// Matches each event that only an open deal of its own game can judge.
macro_rules! game_event {
    () => {
        Event::Play { .. }
            | Event::Stop { .. }
            | Event::Claim { .. }
            | Event::CometPlayed {}
            | Event::CometHeld { .. }
            | Event::Reassign { .. }
            | Event::Withdraw { .. }
            | Event::Tally { .. }
            | Event::Pair { .. }
            | Event::Draw { .. }
            | Event::Loser { .. }
            | Event::Points { .. }
    };
}
pub(crate) use game_event;

impl EventType {
    /// The game that it belongs to, if not to all, and its place in a deal.
    pub(crate) fn facts(self) -> (Option<Kind>, Role) {
        use EventType::*;
        match self {
            Deal | Undo | Finish | Extend | Seating => (None, Role::Aside),
            Redo | Strike | Insert | Restate | Join => (None, Role::Aside),
            Recount => (None, Role::Move),
            Void => (None, Role::LastWord),

            Play | Claim | CometPlayed => (Some(Kind::Komet), Role::Move),
            Stop | Reassign | Withdraw => (Some(Kind::Komet), Role::LaterMove),
            CometHeld => (Some(Kind::Komet), Role::LastWord),
            Tally => (Some(Kind::Komet), Role::Result),
            Transfer => (Some(Kind::Komet), Role::Aside),

            Pair | Draw => (Some(Kind::Svarteper), Role::Move),
            Loser => (Some(Kind::Svarteper), Role::Result),

            Points => (Some(Kind::Points), Role::Result),
        }
    }
}

/// The fields `amends` and `overrule` of an event, where it has them, borrowed as the event is.
macro_rules! marks {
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
            Reassign { .. } | Withdraw { .. } | Join { .. } => (None, None),
        }
    }};
}

impl Event {
    /// The finished deal that it amends.
    pub fn amends(&self) -> Option<u16> {
        *marks!(self).0?
    }

    /// The same result as an amendment of `deal`, if it is a result.
    pub fn amending(&self, deal: u16) -> Option<Event> {
        let mut event = self.clone();
        *marks!(&mut event).0? = Some(deal);
        Some(event)
    }

    pub(crate) fn overrules(&self) -> bool {
        marks!(self.mended_result().unwrap_or(self)).1 == Some(&true)
    }

    /// The same event as the table's word, if it is one that can be overruled.
    pub fn overruling(&self) -> Option<Event> {
        let mut event = self.clone();
        let overruled = match &mut event {
            Event::Insert { result, .. } | Event::Restate { result: Some(result), .. } => result,
            event => event,
        };
        *marks!(overruled).1? = true;
        Some(event)
    }
}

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
    /// A game of points. Default: `highest`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wins: Option<Wins>,
    /// A game of points: it is over after a deal that leaves someone with this score, or more.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(minimum = 1, maximum = 1000000)]
    pub ends_at: Option<u32>,
}

/// Something that the referee says, with its facts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    Dealt {
        deal: u32,
        dealer: Player,
        pays: i64,
    },
    DealtTwice(Player),
    /// `card` is the stop card, where the referee knows it without being told.
    Stop {
        leader: Player,
        card: Option<Card>,
    },
    Comet(Option<Player>),
    StakeClosed {
        player: Player,
        card: Card,
    },
    Paid(Payment),
    /// A stake that `player` had been paid in this deal was overruled, reassigned or withdrawn.
    StakeReturned {
        player: Player,
        card: Card,
        chips: i64,
    },
    PlayerOut(Player),
    Drew(Draw),
    Paired {
        player: Player,
        pair: Pair,
    },
    LatePair(Player),
    MissedPair(Player),
    Overruled,
    DealOver {
        deal: u32,
        outcome: Outcome,
    },
    Amended {
        deal: u32,
        changes: Vec<(Player, i64)>,
    },
    Voided {
        dealer: Player,
    },
    Recounted,
    Seated(Vec<Player>),
    Extended {
        laps: u32,
    },
    Undone(Vec<Entry>),
    /// `leaders` led after the last full lap; there are none in the first.
    UnevenFinish {
        leaders: Vec<Player>,
    },
    GameOver {
        winners: Vec<Player>,
    },
    Redone(Vec<Entry>),
    /// `dealers` dealt the deals after it.
    Mended {
        mend: Box<Mend>,
        changes: Vec<(Player, i64)>,
        dealers: Vec<Player>,
    },
    /// The result is that of this deal, next to it: it may have been entered twice.
    SameAsDeal(u32),
    /// The same chips have gone the same way since the last deal. Another phone may have entered them.
    RepeatedTransfer,
    Reassigned {
        cards: Vec<Card>,
        from: Player,
        to: Player,
    },
    Joined {
        from: Player,
        to: Player,
    },
    Withdrawn(Card),
    /// A correction has opened a game that was over. It may have no set length.
    Reopened {
        deals_left: Option<u32>,
    },
    /// A correction has changed how many deals the game will have.
    Resized {
        from: u32,
        to: u32,
    },
    EndScoreDropped(i64),
}

/// A reason to refuse, with the facts that a sentence about it needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    OutOfRange {
        field: &'static str,
        least: u32,
        most: u32,
    },
    BadReason,
    UndoInBatch,

    PlayerCount(usize),
    BadName(String),
    NameTwice(String),
    NameTaken(String),
    TooManyNames,
    TooManyLaps,
    ForeignRule {
        rule: &'static str,
        has: Vec<&'static str>,
    },
    BadStakeRule(String),
    BadRemoved(String),
    DeckTooSmall {
        cards: u32,
        players: usize,
    },

    /// The event is not one of this kind of game.
    WrongGame(Kind),
    DrawsNotTracked,

    GameOver,
    NoDealOpen,
    DealOpen,
    AwaitsCometHolder,
    AwaitsLoser,
    NobodyIsOut,
    ToldByHighlights,
    HandsUnknown,

    UnknownPlayer {
        name: String,
        seated: Vec<Player>,
    },
    NotACard(String),
    NotInDeck(Card),
    BadPicture(String),
    CardOnTable(Card),
    PictureOnTable(String),

    NotYourLead {
        leader: Player,
    },
    MustFollow {
        due: Card,
    },
    CardNeeded {
        leader: Player,
    },
    StillDue(Card),
    NothingPlayed {
        leader: Player,
    },

    NotTwoCards,
    SameCardTwice(Card),
    NotAPair {
        cards: [Card; 2],
        pairing: Pairing,
    },
    PicturesDiffer([String; 2]),
    NotYourDraw(Draw),
    DrawNeedsBothSides,
    TooFewForAPair {
        player: Player,
        holds: u8,
    },
    NobodyToDrawFrom,
    EmptyOfferer(Player),
    EmptyLoser(Player),

    CountMissing(Vec<Player>),
    CountedTwice(Player),
    EmptyHandCounted(Player),
    WrongTotal {
        counted: u32,
        cards: u32,
    },
    WinnerHasCards(Player),
    TooManyCards {
        player: Player,
        most: u8,
    },
    MoreThanTheDeck {
        counted: u32,
        most: u32,
    },
    OtherWinner(Player),
    OtherCount {
        player: Player,
        holds: u8,
    },
    TransferToSelf(Player),

    WinnerHoldsComet(Player),
    CometWasPlayed,
    CometHolderNeeded,

    NotAStarCard(Card),
    StakeNamedTwice(Card),
    StakeTaken {
        card: Card,
        by: Player,
    },
    StakesClosed(Card),
    TooManyStakes {
        player: Player,
        played: u8,
    },
    NoCardToClaim(Player),

    NothingToUndo,
    UnknownDeal {
        deal: u32,
        done: u32,
    },
    NothingToRedo,
    NoPlaceBefore {
        deal: u32,
        done: u32,
    },
    /// A mend's `result` closes no deal, or amends one.
    NotAResult,
    ResultNeeded {
        deal: u32,
    },
    TooManyMends,
    SatTogether([Player; 2]),

    /// A restated deal would keep a stake that was taken by someone who is no longer in it.
    TakerLeftOut {
        card: Card,
        by: Player,
    },
    NotPlayed(Card),
    AlreadyTheirs {
        player: Player,
        card: Card,
    },
    /// The card is the deal's first, or tied to it by leads.
    FirstLead {
        leader: Player,
        card: Card,
    },
    WouldBeOut(Player),
    /// The card is not on the table by a claim, or as a comet that was called.
    NotAHighlight(Card),

    BadTitle(String),
    Points(points::Refusal),
}

impl Refusal {
    /// The stable code that programs match on.
    pub fn code(&self) -> &'static str {
        use Refusal::*;
        match self {
            OutOfRange { .. } | BadReason | UndoInBatch => "bad_request",
            PlayerCount(_) | BadName(_) | NameTwice(_) | NameTaken(_) => "bad_setup",
            TooManyNames | TooManyLaps | ForeignRule { .. } => "bad_setup",
            BadStakeRule(_) | BadRemoved(_) | DeckTooSmall { .. } => "bad_setup",
            WrongGame(_) | DrawsNotTracked => "wrong_game",
            GameOver | NoDealOpen | DealOpen | AwaitsCometHolder | AwaitsLoser => "wrong_phase",
            NobodyIsOut | ToldByHighlights | HandsUnknown => "wrong_phase",
            UnknownPlayer { .. } => "unknown_player",
            NotACard(_) | NotInDeck(_) | BadPicture(_) => "unknown_card",
            CardOnTable(_) | PictureOnTable(_) => "card_on_table",
            NotYourLead { .. } => "not_your_lead",
            MustFollow { .. } => "must_follow",
            CardNeeded { .. } => "card_needed",
            StillDue(_) | NothingPlayed { .. } => "not_a_stop",
            NotTwoCards | SameCardTwice(_) | NotAPair { .. } | PicturesDiffer(_) => "not_a_pair",
            NotYourDraw(_) | DrawNeedsBothSides => "not_your_draw",
            TooFewForAPair { .. } | NobodyToDrawFrom => "not_enough_cards",
            EmptyOfferer(_) | EmptyLoser(_) => "not_enough_cards",
            CountMissing(_) | CountedTwice(_) | EmptyHandCounted(_) => "impossible_count",
            WrongTotal { .. } | WinnerHasCards(_) | TooManyCards { .. } => "impossible_count",
            MoreThanTheDeck { .. } | OtherWinner(_) | OtherCount { .. } => "impossible_count",
            TransferToSelf(_) => "impossible_count",
            WinnerHoldsComet(_) | CometWasPlayed | CometHolderNeeded => "impossible_comet",
            NotAStarCard(_) | StakeNamedTwice(_) | StakeTaken { .. } => "impossible_stake",
            StakesClosed(_) | TooManyStakes { .. } | NoCardToClaim(_) => "impossible_stake",
            NothingToUndo => "nothing_to_undo",
            NothingToRedo => "nothing_to_redo",
            UnknownDeal { .. } | NoPlaceBefore { .. } => "unknown_deal",
            NotAResult => "bad_request",
            ResultNeeded { .. } => "result_needed",
            TooManyMends => "too_large",
            SatTogether(_) | BadTitle(_) => "bad_setup",
            TakerLeftOut { .. } => "impossible_stake",
            NotPlayed(_) | NotAHighlight(_) => "unknown_card",
            FirstLead { .. } => "not_your_lead",
            AlreadyTheirs { .. } | WouldBeOut(_) => "impossible_count",
            Points(refusal) => refusal.code(),
        }
    }
}
