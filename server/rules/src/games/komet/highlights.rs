//! A deal told by its highlights: claims and the comet's fall, and taking one of them back.

use super::deal::{Laid, Next};
use super::{COMET, Deal, KometRefusal, Move};
use crate::{Call, Card, Player, Refusal};

impl Deal {
    pub(super) fn claim(
        &mut self,
        player: Player,
        card: Card,
        before_comet: bool,
        remarks: &mut Vec<Call>,
    ) {
        if before_comet {
            self.withdraw(COMET);
        }
        self.leave_off();
        self.lay(player, card, false, remarks);
        if before_comet {
            self.call_comet();
        }
    }

    pub(super) fn call_comet(&mut self) {
        self.leave_off();
        self.on_table.push(COMET);
        self.laid.push(Laid { by: None, led: false });
    }

    fn leave_off(&mut self) {
        self.left_off.get_or_insert((self.on_table.len(), self.next));
        self.next = Next::Highlights;
    }

    /// The place on the table of a card that came there as a highlight.
    pub(super) fn highlight(&self, card: Card) -> Result<usize, Refusal> {
        let at = self.place_of(card)?;
        let is_highlight = self.left_off.is_some_and(|(followed, _)| at >= followed);
        is_highlight.then_some(at).ok_or(KometRefusal::NotAHighlight(card).into())
    }

    pub(super) fn decide_withdraw(&self, card: Card) -> Result<Move, Refusal> {
        if self.highlight(card).is_err() {
            self.without(card)?;
        }
        Ok(Move::Withdraw { card })
    }

    pub(super) fn withdraw(&mut self, card: Card) {
        let Ok(at) = self.highlight(card) else { return };
        self.on_table.remove(at);
        self.takers.clear(card);
        if let Some(player) = self.laid.remove(at).by {
            self.hands.add(player, 1);
        }
        // With no highlight left, play goes on card by card, unless a reassigned card emptied a hand.
        let can_go_on = self.hands.iter().all(|(_, cards)| cards > 0);
        let left_off = self.left_off.take_if(|it| can_go_on && it.0 == self.on_table.len());
        if let Some((_, mut next)) = left_off {
            if let (Some(player), Some(last)) = (next.player(), self.last_player()) {
                *player = last;
            }
            self.next = next;
        }
    }
}
