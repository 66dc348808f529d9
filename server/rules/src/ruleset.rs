//! What a game must tell the code that all games share. Seats, dealers, laps, misdeals, undo,
//! amendments and the sheet are built on this, and need nothing more from it.

use indexmap::IndexMap;

use crate::hearing::Hearing;
use crate::komet::Star;
use crate::roster::Seats;
use crate::{
    Call, Counts, Dealing, Entry, Event, EventType, FinishedDeal, GameRules, Hands, HouseRule,
    Outcome, Payment, Play, Player, Refusal, Roster, Rules, State,
};

/// A kind of game, before any table has chosen its house rules.
pub(crate) struct Definition {
    /// The length of a game that names none.
    pub laps: Option<u32>,
    /// Its scores are chips that change hands, and so can be settled.
    pub has_chips: bool,
    /// The events that only this game takes, each with its place in a deal.
    pub events: &'static [(EventType, Role)],
    /// All but `laps`. The referee refuses any other, and clients draw their forms from these.
    pub house_rules: fn() -> Vec<HouseRule>,
    /// Checks the rules as declared, and fills in the defaults.
    pub decide: fn(&Rules) -> Result<GameRules, Refusal>,
}

/// An event's place in a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// It needs no open deal.
    Aside,
    /// It may be the first thing that is said of a deal.
    Move,
    /// It makes sense only once play has begun.
    LaterMove,
    /// It ends a deal that has begun.
    LastWord,
    /// It says how a deal ended: the open one, or a finished one that it amends.
    Result,
}

/// A game's house rules in force.
pub(crate) trait Ruleset {
    fn declared(&self) -> Rules;

    /// 0 in a game whose cards the referee knows nothing of.
    fn deck_size(&self) -> u32;

    fn begin(&self, dealing: &Dealing) -> Play;

    /// Refuses one of the game's own events if these rules have no place for it.
    fn admit(&self, _event: &Event) -> Result<(), Refusal> {
        Ok(())
    }

    fn starting_score(&self) -> i64;

    /// Whether the end of the game or a latecomer's start may depend on the [`points`](DealScore::points).
    fn needs_totals(&self) -> bool {
        false
    }

    fn end_score(&self) -> Option<i64> {
        None
    }

    /// Whether the game is over when someone has `score`.
    fn is_at_end(&self, _score: i64) -> bool {
        false
    }

    /// The game's length, if it is set in deals.
    fn deals(&self) -> Option<u32> {
        None
    }

    /// Decides one of the game's own events that needs no deal. `known` are all who have been seated.
    fn decide_aside(&self, _known: &Seats<'_>, _event: &Event) -> Result<Entry, Refusal> {
        Err(Refusal::NoDealOpen)
    }

    /// The rules after an entry that puts them right.
    fn changed(&self, _entry: &Entry) -> Option<GameRules> {
        None
    }

    /// The scores that the latecomers among `seats` start with. Any other starts as everyone did.
    fn decide_starts(
        &self,
        state: &State,
        _seats: &Seats<'_>,
        named: &IndexMap<String, i64>,
        _hearing: Hearing,
    ) -> Result<Vec<(Player, i64)>, Refusal> {
        named.is_empty().then(Vec::new).ok_or(Refusal::WrongGame(state.rules.kind()))
    }

    /// What the game itself says of an entry that is made in `state`.
    fn remarks(&self, _state: &State, _entry: &Entry) -> Vec<Call> {
        Vec::new()
    }

    /// What the table calls the game, if it has its own name for it.
    fn title(&self) -> Option<&str> {
        None
    }

    /// The stakes that pass from deal to deal, in a game that has any.
    fn opening_star(&self) -> Option<Star> {
        None
    }

    /// A score as it compares: more is better.
    fn merit(&self, score: i64) -> i64;

    /// Whether `outcome` is so like `earlier` that it may be the same deal, entered twice.
    fn repeats(&self, _outcome: &Outcome, _earlier: &Outcome) -> bool {
        false
    }

    /// Whether one of the game's own calls explains an entry's payments, and so comes before them.
    fn is_called_first(&self, _call: &Call) -> bool {
        false
    }

    /// What is said when a payment in the open deal is taken back.
    fn call_returned(&self, _payment: &Payment) -> Option<Call> {
        None
    }

    /// It is asked again for every deal after an amendment, so it must look at nothing else.
    fn score(&self, deal: &FinishedDeal, star: &mut Option<Star>) -> DealScore;
}

/// What a finished deal is worth.
#[derive(Debug, Default)]
pub(crate) struct DealScore {
    pub payments: Vec<Payment>,
    /// Added to scores, and paid by nobody.
    pub points: Vec<(Player, i64)>,
    pub won: Vec<Player>,
    pub caught: Vec<Player>,
}

/// Hears each way in which a result goes against the record. It is an error unless it is overruled.
pub(crate) type Objection<'a> = &'a mut dyn FnMut(Refusal) -> Result<(), Refusal>;

/// An open deal. It is given only its own game's events and entries.
pub(crate) trait Playing {
    /// The hand sizes, if they are known exactly.
    fn known_hands(&self) -> Option<&Hands>;

    /// Whether the cards have ended the deal, and the referee waits to hear the rest.
    fn settling(&self) -> bool;

    /// Asked after a move: whether all moves have been taken back.
    fn is_blank(&self) -> bool {
        false
    }

    fn decide_move(&self, seats: &Seats<'_>, event: &Event) -> Result<Entry, Refusal>;

    /// An amendment comes to the deal as it was dealt, with the outcome that it replaces.
    fn decide_result(
        &self,
        seats: &Seats<'_>,
        event: &Event,
        amended: Option<&Outcome>,
        object: Objection<'_>,
    ) -> Result<Outcome, Refusal>;

    /// The moves of which any one would make a refused result agree with the record.
    fn suggestions(&self, _seats: &Seats<'_>, _result: &Event) -> Vec<Entry> {
        Vec::new()
    }

    fn decide_recount(&self, seats: &Seats<'_>, counts: &Counts) -> Result<Hands, Refusal>;

    /// Applies a move or a recount, and gives the outcome if that ends the deal.
    fn apply(&mut self, entry: &Entry, remarks: &mut Vec<Call>) -> Option<Outcome>;

    /// Puts other players in the place of some, when two names turn out to be one person's.
    fn recast(&mut self, recast: &dyn Fn(Player) -> Player);

    /// The chips that have moved before the deal's end.
    fn paid_so_far(&self, _dealer: Player, _star: &mut Option<Star>) -> Vec<Payment> {
        Vec::new()
    }
}

/// One of a game's moves, as it is stored.
pub(crate) trait StoredMove {
    /// The event that resolves to it, with nothing left out.
    fn declared(&self, roster: &Roster) -> Event;

    /// The most names that its event can hold.
    fn most_names(&self) -> usize;

    /// With each player as `recast` has them.
    fn recast(&self, recast: &dyn Fn(Player) -> Player) -> Entry;

    fn overrules(&self) -> bool {
        false
    }
}

/// How one of a game's deals ended, as it is stored.
pub(crate) trait StoredOutcome {
    /// The event that resolves to it, with nothing left out.
    fn declared(&self, roster: &Roster, amends: Option<u16>, overrule: bool) -> Event;

    /// The most names that its event can hold.
    fn most_names(&self) -> usize;

    /// With each player as `recast` has them, and listed in the order of `seats`.
    fn recast(&self, recast: &dyn Fn(Player) -> Player, seats: &[Player]) -> Outcome;

    /// See [`Outcome::with_late_move`].
    fn with_late_move(&self, _call: &Call) -> Option<(Outcome, bool)> {
        None
    }
}
