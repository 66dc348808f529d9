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
    pub(super) hands: Option<Hands>,
    laid: Vec<Pair>,
    /// Who laid each of them.
    pub(super) layers: Vec<Player>,
    /// The pairs that were down at the latest recount.
    pub(super) counted: usize,
    /// The latest drawer, or until then the one who starts. Drawing from the right, they offer next.
    should_offer: Player,
    /// The pairs that were down at the latest draw.
    at_draw: Option<usize>,
}

impl Deal {
    pub(super) fn new(rules: HouseRules, dealing: &Dealing) -> Deal {
        let should_offer = match rules.first_offer {
            FirstOffer::LeftOfDealer => dealing.hands.next_to(dealing.dealer),
            FirstOffer::Dealer => dealing.dealer,
        };
        let hands = rules.track_draws.then(|| dealing.hands.clone());
        let (laid, layers) = (Vec::new(), Vec::new());
        Deal { rules, hands, laid, layers, counted: 0, should_offer, at_draw: None }
    }

    pub fn hands(&self) -> Option<&Hands> {
        self.hands.as_ref()
    }

    pub fn laid(&self) -> &[Pair] {
        &self.laid
    }

    pub fn laid_by(&self) -> impl ExactSizeIterator<Item = (&Pair, Player)> + DoubleEndedIterator {
        self.laid.iter().zip(self.layers.iter().copied())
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
        let starts = self.at_draw.is_none() && last == self.should_offer;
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
            Entry::Svarteper(Move::MovePair { pair, from, to }) => {
                self.move_pair(pair, *from, *to, remarks)
            }
            Entry::Recount(hands) => {
                (self.hands, self.counted) = (Some(hands.clone()), self.laid.len())
            }
            _ => {}
        }
        let hands = self.hands.as_ref().filter(|_| self.pairs_left() == 0)?;
        hands.players().find(|&player| hands.of(player) > 0)
    }

    pub(super) fn recast(&mut self, recast: &dyn Fn(Player) -> Player) {
        self.hands = self.hands.as_ref().map(|hands| hands.recast(recast));
        self.layers.iter_mut().for_each(|player| *player = recast(*player));
        self.should_offer = recast(self.should_offer);
    }

    fn lay(&mut self, player: Player, pair: &Pair, remarks: &mut Vec<Call>) {
        remarks.push(SvarteperCall::Paired { player, pair: pair.clone() }.into());
        // Once drawing has begun, only the drawer's first pair is on time.
        let is_late =
            |at: usize| player != self.should_offer || self.layers[at..].contains(&player);
        if self.at_draw.is_some_and(is_late) {
            remarks.push(SvarteperCall::LatePair(player).into());
        }
        self.laid.push(pair.clone());
        self.layers.push(player);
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
        self.at_draw = Some(self.laid.len());
    }

    pub(super) fn take_from(&mut self, player: Player, cards: i8, remarks: &mut Vec<Call>) {
        let Some(hands) = &mut self.hands else { return };
        hands.add(player, -cards);
        if hands.of(player) == 0 {
            remarks.push(Call::PlayerOut(player));
        }
    }
}
