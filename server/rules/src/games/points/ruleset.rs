//! A game of points as the shared code asks for it.

use indexmap::IndexMap;

use super::{HouseRules, Scores, Wins, asides, call, latecomers};
use crate::hearing::Hearing;
use crate::komet::Star;
use crate::roster::Seats;
use crate::ruleset::{DealScore, Definition, Objection, Playing, Role, Ruleset};
use crate::{
    Call, Counts, Dealing, Entry, Event, EventType, FinishedDeal, GameRules, Hands, Kind, Outcome,
    Play, Player, Refusal, Rules, State, Title,
};

pub(crate) const DEFINITION: Definition = Definition {
    laps: None,
    has_chips: false,
    events: &[
        (EventType::Points, Role::Result),
        (EventType::Adjust, Role::Aside),
        (EventType::ChangeRules, Role::Aside),
    ],
    house_rules: HouseRules::described,
    decide: |declared| HouseRules::decide(declared).map(GameRules::Points),
};

const ABOUT_CARDS: Refusal = Refusal::WrongGame(Kind::Points);

/// An open deal, of which nothing is known until it ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal;

impl Ruleset for HouseRules {
    fn declared(&self) -> Rules {
        self.written()
    }

    fn deck_size(&self) -> u32 {
        0
    }

    fn begin(&self, _: &Dealing) -> Play {
        Play::Points(Deal)
    }

    fn admit(&self, event: &Event) -> Result<(), Refusal> {
        match event {
            Event::Deal { hands: Some(_), .. } | Event::Recount { .. } => Err(ABOUT_CARDS),
            _ => Ok(()),
        }
    }

    fn starting_score(&self) -> i64 {
        self.start().into()
    }

    fn needs_totals(&self) -> bool {
        true
    }

    fn end_score(&self) -> Option<i64> {
        self.ends_at.map(i64::from)
    }

    fn is_at_end(&self, score: i64) -> bool {
        self.end_score()
            .is_some_and(|end| if self.counts_down() { score <= end } else { score >= end })
    }

    fn deals(&self) -> Option<u32> {
        self.deals
    }

    fn decide_aside(&self, known: &Seats<'_>, event: &Event) -> Result<Entry, Refusal> {
        asides::decide(self, known, event)
    }

    fn changed(&self, entry: &Entry) -> Option<GameRules> {
        let Entry::Rules(change) = entry else { return None };
        self.with(change).ok().map(GameRules::Points)
    }

    fn decide_starts(
        &self,
        state: &State,
        seats: &Seats<'_>,
        named: &IndexMap<String, i64>,
        hearing: Hearing,
    ) -> Result<Vec<(Player, i64)>, Refusal> {
        latecomers::decide(state, seats, named, hearing)
    }

    fn remarks(&self, state: &State, entry: &Entry) -> Vec<Call> {
        call::remarks(state, self.counts_down(), entry)
    }

    fn title(&self) -> Option<&str> {
        self.title.as_ref().map(Title::as_str)
    }

    fn merit(&self, points: i64) -> i64 {
        match self.wins {
            Wins::Highest => points,
            Wins::Lowest => -points,
        }
    }

    fn repeats(&self, outcome: &Outcome, earlier: &Outcome) -> bool {
        outcome == earlier
    }

    fn score(&self, deal: &FinishedDeal, _: &mut Option<Star>) -> DealScore {
        let Outcome::Points(scores) = &deal.outcome else { return DealScore::default() };
        DealScore { points: scores.all().to_vec(), ..DealScore::default() }
    }
}

impl Playing for Deal {
    fn known_hands(&self) -> Option<&Hands> {
        None
    }

    fn settling(&self) -> bool {
        false
    }

    fn decide_move(&self, _: &Seats<'_>, _: &Event) -> Result<Entry, Refusal> {
        Err(ABOUT_CARDS)
    }

    fn decide_result(
        &self,
        seats: &Seats<'_>,
        event: &Event,
        _: Option<&Outcome>,
        _: Objection<'_>,
    ) -> Result<Outcome, Refusal> {
        let Event::Points { points, .. } = event else { return Err(ABOUT_CARDS) };
        Scores::decide(seats, points).map(Outcome::Points)
    }

    fn decide_recount(&self, _: &Seats<'_>, _: &Counts) -> Result<Hands, Refusal> {
        Err(ABOUT_CARDS)
    }

    fn apply(&mut self, _: &Entry, _: &mut Vec<Call>) -> Option<Outcome> {
        None
    }

    fn recast(&mut self, _: &dyn Fn(Player) -> Player) {}
}
