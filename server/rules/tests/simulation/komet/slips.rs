//! A card is credited to the wrong player, and given to the right one later in the deal.

use kortbord_rules::{Event, Phase};

use super::Deal;
use crate::notation::request;
use crate::simulation::komet_cards::{COMET, Cards, Played, STAR, text};
use crate::simulation::paper::{NAMES, by_seat, counts};
use crate::simulation::sitting::sizes;

impl Deal<'_, '_> {
    /// Tells the first cards with one slip, and mends it. Says whether the deal is over.
    pub(super) fn slip_and_mend(&mut self) -> bool {
        let (mut end, mut plays, mut tied) = (self.cards.clone(), Vec::new(), Vec::new());
        while end.winner().is_none() {
            let played = end.choose(&mut self.at.rng);
            // A lead is the last player's, so a slip in a stop card goes on into it.
            tied.push(end.due.is_none() && !(played.card == COMET && end.comet_after_stop));
            end.play(played);
            plays.push(played);
        }
        let free = (1..plays.len()).filter(|&turn| !tied[turn]);
        let Some(first) = self.at.rng.choice(Vec::from_iter(free)) else { return false };
        let slip = first..(first + 1..plays.len()).find(|&turn| !tied[turn]).unwrap_or(plays.len());
        let (owner, winner) = (plays[first].seat, end.winner().unwrap());
        let wrong = self.at.anyone_but(owner);
        let mut heard = plays.clone();
        heard[slip.clone()].iter_mut().for_each(|played| played.seat = wrong);

        let most = self.cards_before_the_deal_would_close(&heard);
        if most < slip.end {
            return false;
        }
        let told = if self.at.one_in(3) { self.at.rng.usize(slip.end..=most) } else { most };
        for (&played, heard) in plays.iter().zip(&heard).take(told) {
            self.at.table.says(&format!("play {} {}", NAMES[heard.seat], text(played.card)));
            if let Some(point) = self.cards.play(played) {
                self.take_stake(point, played.seat);
            }
            self.told.at_most[played.seat] -= 1;
            self.told.comet |= played.card == COMET;
        }
        let slipped = Vec::from_iter(plays[slip].iter().map(|played| played.card));
        let mut mends = Vec::from_iter(
            slipped
                .iter()
                .map(|&it| Event::Reassign { card: text(it), player: NAMES[owner].into() }),
        );
        if told + 1 >= plays.len() && wrong != winner {
            let suggested = self.suggestions_for_the_true_counts(&end);
            mends.retain(|mend| suggested.contains(mend));
            assert!(!mends.is_empty(), "{suggested:?} after\n{}", self.at.table.story());
            self.at.seen.note("suggested");
        }
        let was_out = self.at.table.game.state().phase() == Phase::Settling;
        let mend = self.at.rng.choice(mends).unwrap();
        let mended = self.at.table.game.record(std::slice::from_ref(&mend));
        let fail = |why| panic!("{mend:?} got {why:?} after\n{}", self.at.table.story());
        self.at.table.game = mended.unwrap_or_else(fail).game;
        let (seen, is_out) = (&mut self.at.seen, told == plays.len());
        seen.note("reassigned");
        seen.note_if(slipped.len() > 1, "tied cards reassigned");
        seen.note_if(slipped.iter().any(|card| STAR.contains(card)), "stake reassigned");
        seen.note_if(is_out && owner == winner, "out by a reassign");
        seen.note_if(was_out && !is_out, "no longer out");
        if !is_out {
            self.at.table.shows("hands", &by_seat(&sizes(&self.cards.hands)));
            self.check_chips();
        } else if self.told.comet || self.at.paper.seats() == 2 {
            self.pay(winner);
            self.at.paper.deal_done();
        } else {
            self.at.table.shows("phase", "settling");
            self.tally([None; 5]);
        }
        is_out
    }

    /// How many of `heard` the referee can be told with the deal still open.
    fn cards_before_the_deal_would_close(&self, heard: &[Played]) -> usize {
        let (mut left, mut comet_down) = (sizes(&self.cards.hands), false);
        for (turn, played) in heard.iter().enumerate() {
            left[played.seat] -= 1;
            comet_down |= played.card == COMET;
            if left[played.seat] == 0 {
                return turn + usize::from(!comet_down && left.len() > 2);
            }
        }
        heard.len()
    }

    fn suggestions_for_the_true_counts(&self, end: &Cards) -> Vec<Event> {
        let (winner, left) = (NAMES[end.winner().unwrap()], counts(&sizes(&end.hands)));
        let comet = end.holder(COMET).map(|seat| format!("comet:{}", NAMES[seat]));
        let tally = request(&format!("tally {winner} {left} {}", comet.unwrap_or_default()));
        let game = &self.at.table.game;
        let refused = game.record(&tally).expect_err("the counts were accepted");
        game.suggestions(&tally, &refused).iter().map(|it| it.declared(game.roster())).collect()
    }
}
