//! An open deal of Svarteper: what is known of it, and how each move adds to that.

use super::{AfterOut, DrawFrom, FirstOffer, HouseRules, Move, Pair, SvarteperCall};
use crate::{Call, Dealing, Entry, Hands, Player};

/// The two sides of a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    pub drawer: Player,
    pub offerer: Player,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(super) rules: HouseRules,
    /// Unknown when draws are not tracked.
    hands: Option<Hands>,
    laid: Vec<Pair>,
    /// The latest drawer, or until then the one who starts. Drawing from the right, they offer next.
    should_offer: Player,
    on_time: OnTime,
}

/// Whose pair would not be late.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum OnTime {
    Anyone,
    Drawer,
    Nobody,
}

impl Deal {
    pub(super) fn new(rules: HouseRules, dealing: &Dealing) -> Deal {
        let should_offer = match rules.first_offer {
            FirstOffer::LeftOfDealer => dealing.hands.next_to(dealing.dealer),
            FirstOffer::Dealer => dealing.dealer,
        };
        let hands = rules.track_draws.then(|| dealing.hands.clone());
        Deal { rules, hands, laid: Vec::new(), should_offer, on_time: OnTime::Anyone }
    }

    pub fn hands(&self) -> Option<&Hands> {
        self.hands.as_ref()
    }

    pub fn laid(&self) -> &[Pair] {
        &self.laid
    }

    pub fn pairs_left(&self) -> u32 {
        self.rules.deck.pairs().saturating_sub(self.laid.len() as u32)
    }

    pub fn due_draw(&self) -> Option<Draw> {
        self.draw_under(self.rules.after_out)
    }

    /// The draw that tables with the other `after_out` rule would make now, if it differs.
    pub fn other_draw(&self) -> Option<Draw> {
        let draws = [AfterOut::NextOffers, AfterOut::NextDraws].map(|rule| self.draw_under(rule));
        draws.into_iter().flatten().find(|&draw| Some(draw) != self.due_draw())
    }

    fn draw_under(&self, after_out: AfterOut) -> Option<Draw> {
        let hands = self.hands.as_ref()?;
        let with_cards = || hands.left_of(self.should_offer).filter(|&player| hands.of(player) > 0);
        let (first, second) = (with_cards().next()?, with_cards().nth(1)?);
        // The nearest hand on the first one's right, which is the one who should offer if they can.
        let last = with_cards().next_back()?;
        let starts = self.on_time == OnTime::Anyone && last == self.should_offer;
        Some(match after_out {
            _ if self.rules.draw_from == DrawFrom::Left => match starts {
                true => Draw { drawer: last, offerer: first },
                false => Draw { drawer: first, offerer: second },
            },
            AfterOut::NextOffers if last != self.should_offer => {
                Draw { drawer: second, offerer: first }
            }
            _ => Draw { drawer: first, offerer: last },
        })
    }

    /// Gives the loser if the entry ends the deal.
    pub(super) fn follow(&mut self, entry: &Entry, remarks: &mut Vec<Call>) -> Option<Player> {
        match entry {
            Entry::Svarteper(Move::Pair { player, pair }) => self.lay(*player, pair, remarks),
            Entry::Svarteper(Move::Draw { drawer, offerer, .. }) => {
                self.draw(Draw { drawer: *drawer, offerer: *offerer }, remarks);
            }
            Entry::Recount(hands) => self.hands = Some(hands.clone()),
            _ => {}
        }
        let hands = self.hands.as_ref().filter(|_| self.pairs_left() == 0)?;
        hands.players().find(|&player| hands.of(player) > 0)
    }

    pub(super) fn recast(&mut self, recast: &dyn Fn(Player) -> Player) {
        self.hands = self.hands.as_ref().map(|hands| hands.recast(recast));
        self.should_offer = recast(self.should_offer);
    }

    fn lay(&mut self, player: Player, pair: &Pair, remarks: &mut Vec<Call>) {
        self.laid.push(pair.clone());
        remarks.push(SvarteperCall::Paired { player, pair: pair.clone() }.into());
        match self.on_time {
            OnTime::Anyone => {}
            OnTime::Drawer if player == self.should_offer => self.on_time = OnTime::Nobody,
            OnTime::Drawer | OnTime::Nobody => remarks.push(SvarteperCall::LatePair(player).into()),
        }
        self.take_from(player, 2, remarks);
    }

    fn draw(&mut self, draw: Draw, remarks: &mut Vec<Call>) {
        remarks.push(SvarteperCall::Drew(draw).into());
        if let Some(hands) = &mut self.hands {
            let kinds = self.rules.deck.kinds_out(&self.laid);
            let hiding = hands.iter().filter(|&(_, cards)| usize::from(cards) > kinds);
            remarks.extend(hiding.map(|(player, _)| SvarteperCall::MissedPair(player).into()));
            hands.add(draw.drawer, 1);
        }
        self.take_from(draw.offerer, 1, remarks);
        self.should_offer = draw.drawer;
        self.on_time = OnTime::Drawer;
    }

    fn take_from(&mut self, player: Player, cards: i8, remarks: &mut Vec<Call>) {
        let Some(hands) = &mut self.hands else { return };
        hands.add(player, -cards);
        if hands.of(player) == 0 {
            remarks.push(Call::PlayerOut(player));
        }
    }
}
