//! Komet as the shared code asks for it, and its scoring.

use super::{DECK_SIZE, Deal, HouseRules, KometCall, Star, Takers};
use crate::roster::Seats;
use crate::ruleset::{DealScore, Definition, Objection, Playing, Role, Ruleset};
use crate::{
    Call, Counts, Dealing, Entry, Event, EventType, FinishedDeal, GameRules, Hands, Outcome,
    Payment, Play, Player, Refusal, Rules,
};

pub(crate) const DEFINITION: Definition = Definition {
    laps: Some(2),
    has_chips: true,
    events: &[
        (EventType::Play, Role::Move),
        (EventType::Claim, Role::Move),
        (EventType::CometPlayed, Role::Move),
        (EventType::Stop, Role::LaterMove),
        (EventType::Reassign, Role::LaterMove),
        (EventType::Withdraw, Role::LaterMove),
        (EventType::Replace, Role::LaterMove),
        (EventType::CometHeld, Role::LastWord),
        (EventType::Tally, Role::Result),
        (EventType::Transfer, Role::Aside),
    ],
    house_rules: HouseRules::described,
    decide: |declared| HouseRules::decide(declared).map(GameRules::Komet),
};

impl Ruleset for HouseRules {
    fn declared(&self) -> Rules {
        self.written()
    }

    fn deck_size(&self) -> u32 {
        DECK_SIZE
    }

    fn begin(&self, dealing: &Dealing) -> Play {
        Play::Komet(Deal::new(*self, dealing))
    }

    fn starting_score(&self) -> i64 {
        self.starting_chips.into()
    }

    fn opening_star(&self) -> Option<Star> {
        Some(Star::opening(self))
    }

    fn merit(&self, chips: i64) -> i64 {
        chips
    }

    fn repeats(&self, outcome: &Outcome, earlier: &Outcome) -> bool {
        matches!((outcome, earlier), (Outcome::Komet(it), Outcome::Komet(earlier)) if it.repeats(earlier))
    }

    fn is_called_first(&self, call: &Call) -> bool {
        use KometCall::*;
        matches!(KometCall::of(call), Some(Reassigned { .. } | Replaced { .. } | MovedDown { .. }))
    }

    fn call_returned(&self, payment: &Payment) -> Option<Call> {
        let Payment::Stake { taker: player, card, chips } = *payment else { return None };
        Some(KometCall::StakeReturned { player, card, chips }.into())
    }

    fn score(&self, deal: &FinishedDeal, star: &mut Option<Star>) -> DealScore {
        let Outcome::Komet(tally) = &deal.outcome else { return DealScore::default() };
        let mut payments = self.stakes_paid(deal.dealing.dealer, &tally.takers, star);
        payments.extend(tally.payments());
        let (won, caught) = (vec![tally.winner], Vec::from_iter(tally.comet_holder));
        DealScore { payments, won, caught, ..DealScore::default() }
    }
}

impl HouseRules {
    fn stakes_paid(
        &self,
        dealer: Player,
        takers: &Takers,
        star: &mut Option<Star>,
    ) -> Vec<Payment> {
        star.get_or_insert_default().deal(self, dealer, takers)
    }
}

impl Playing for Deal {
    fn known_hands(&self) -> Option<&Hands> {
        self.hands()
    }

    fn settling(&self) -> bool {
        self.out().is_some()
    }

    fn is_blank(&self) -> bool {
        self.on_table.is_empty()
    }

    fn decide_move(&self, seats: &Seats<'_>, event: &Event) -> Result<Entry, Refusal> {
        self.read_move(seats, event).map(Entry::Komet)
    }

    fn decide_result(
        &self,
        seats: &Seats<'_>,
        event: &Event,
        amended: Option<&Outcome>,
        object: Objection<'_>,
    ) -> Result<Outcome, Refusal> {
        self.read_tally(seats, event, amended, object).map(Outcome::Komet)
    }

    fn suggestions(&self, seats: &Seats<'_>, result: &Event) -> Vec<Entry> {
        self.explain(seats, result).into_iter().map(Entry::Komet).collect()
    }

    fn decide_recount(&self, seats: &Seats<'_>, counts: &Counts) -> Result<Hands, Refusal> {
        self.still_playing()?;
        self.hands().ok_or(Refusal::HandsUnknown)?;
        Hands::counted(seats, counts, 1, DECK_SIZE - self.on_table.len() as u32)
    }

    fn apply(&mut self, entry: &Entry, remarks: &mut Vec<Call>) -> Option<Outcome> {
        self.follow(entry, remarks).map(Outcome::Komet)
    }

    fn recast(&mut self, recast: &dyn Fn(Player) -> Player) {
        Deal::recast(self, recast);
    }

    fn paid_so_far(&self, dealer: Player, star: &mut Option<Star>) -> Vec<Payment> {
        self.rules.stakes_paid(dealer, &self.takers, star)
    }
}
