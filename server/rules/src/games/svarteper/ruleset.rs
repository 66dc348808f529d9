//! Svarteper as the shared code asks for it, and its scoring.

use super::{Deal, HouseRules, Loss, SvarteperRefusal};
use crate::komet::Star;
use crate::roster::Seats;
use crate::ruleset::{DealScore, Definition, Objection, Playing, Role, Ruleset};
use crate::{
    Call, Counts, Dealing, Entry, Event, EventType, FinishedDeal, GameRules, Hands, Outcome, Play,
    Player, Refusal, Rules,
};

pub(crate) const DEFINITION: Definition = Definition {
    laps: None,
    has_chips: false,
    events: &[
        (EventType::Pair, Role::Move),
        (EventType::Draw, Role::Move),
        (EventType::MovePair, Role::LaterMove),
        (EventType::Loser, Role::Result),
    ],
    house_rules: HouseRules::described,
    decide: |declared| HouseRules::decide(declared).map(GameRules::Svarteper),
};

impl Ruleset for HouseRules {
    fn declared(&self) -> Rules {
        self.written()
    }

    fn deck_size(&self) -> u32 {
        self.deck.size()
    }

    fn begin(&self, dealing: &Dealing) -> Play {
        Play::Svarteper(Deal::new(*self, dealing))
    }

    fn admit(&self, event: &Event) -> Result<(), Refusal> {
        let untracked = matches!(event, Event::Draw { .. }) && !self.track_draws;
        if untracked { Err(SvarteperRefusal::DrawsNotTracked.into()) } else { Ok(()) }
    }

    fn starting_score(&self) -> i64 {
        0
    }

    fn merit(&self, losses: i64) -> i64 {
        -losses
    }

    fn score(&self, deal: &FinishedDeal, _: &mut Option<Star>) -> DealScore {
        let Outcome::Svarteper(Loss { loser }) = deal.outcome else { return DealScore::default() };
        DealScore { points: vec![(loser, 1)], caught: vec![loser], ..DealScore::default() }
    }
}

impl Playing for Deal {
    fn known_hands(&self) -> Option<&Hands> {
        self.hands()
    }

    fn settling(&self) -> bool {
        self.pairs_left() == 0
    }

    fn decide_move(&self, seats: &Seats<'_>, event: &Event) -> Result<Entry, Refusal> {
        self.read_move(seats, event).map(Entry::Svarteper)
    }

    fn decide_result(
        &self,
        seats: &Seats<'_>,
        event: &Event,
        _: Option<&Outcome>,
        object: Objection<'_>,
    ) -> Result<Outcome, Refusal> {
        self.read_loss(seats, event, object).map(Outcome::Svarteper)
    }

    fn decide_recount(&self, seats: &Seats<'_>, counts: &Counts) -> Result<Hands, Refusal> {
        self.still_playing()?;
        self.hands().ok_or(Refusal::HandsUnknown)?;
        Hands::counted(seats, counts, 0, 2 * self.pairs_left() + 1)
    }

    fn apply(&mut self, entry: &Entry, remarks: &mut Vec<Call>) -> Option<Outcome> {
        self.follow(entry, remarks).map(|loser| Outcome::Svarteper(Loss { loser }))
    }

    fn recast(&mut self, recast: &dyn Fn(Player) -> Player) {
        Deal::recast(self, recast);
    }
}
