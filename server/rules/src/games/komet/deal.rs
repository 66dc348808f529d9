//! An open deal of Komet: what is known of it, and how each move adds to that.

use super::star::point_of;
use super::{COMET, HouseRules, KometCall, KometRefusal, Move, STAR_CARDS, Takers, Tally};
use crate::{Call, Card, Dealing, Entry, Hands, Player, Refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub(super) rules: HouseRules,
    /// Exact, except in a deal told by its highlights: there, the most that each can hold.
    pub(super) hands: Hands,
    pub(super) on_table: Vec<Card>,
    /// How each card of `on_table` came there.
    pub(super) laid: Vec<Laid>,
    /// The cards that were on the table at the latest recount.
    pub(super) counted: usize,
    pub(super) takers: Takers,
    pub(super) first_leader: Player,
    pub(super) next: Next,
    /// In a deal told by its highlights: how many cards came before them, and what was expected then.
    pub(super) left_off: Option<(usize, Next)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Laid {
    /// Unknown for a comet that is only said to have fallen.
    pub by: Option<Player>,
    /// Nobody but the leader could have played it.
    pub led: bool,
}

/// What the referee expects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Next {
    Lead(Player),
    Due {
        card: Card,
        after: Player,
    },
    /// The deal is no longer followed card by card.
    Highlights,
    /// `winner` is out, and the comet is in one of the other hands.
    CometHolder {
        winner: Player,
    },
}

impl Next {
    pub fn player(&mut self) -> Option<&mut Player> {
        match self {
            Next::Lead(player)
            | Next::Due { after: player, .. }
            | Next::CometHolder { winner: player } => Some(player),
            Next::Highlights => None,
        }
    }
}

/// The card that must follow the last of `cards`, unless that is a stop.
pub(super) fn due_after(cards: &[Card]) -> Option<Card> {
    let last = cards.last().filter(|&&last| last != COMET)?;
    last.above().filter(|above| !cards.contains(above))
}

impl Deal {
    pub(super) fn new(rules: HouseRules, dealing: &Dealing) -> Deal {
        let first_leader = dealing.hands.next_to(dealing.dealer);
        Deal {
            rules,
            hands: dealing.hands.clone(),
            on_table: Vec::new(),
            laid: Vec::new(),
            counted: 0,
            takers: Takers::default(),
            first_leader,
            next: Next::Lead(first_leader),
            left_off: None,
        }
    }

    pub fn hands(&self) -> Option<&Hands> {
        (self.next != Next::Highlights).then_some(&self.hands)
    }

    pub fn hands_at_most(&self) -> &Hands {
        &self.hands
    }

    /// In the order in which they were played.
    pub fn on_table(&self) -> &[Card] {
        &self.on_table
    }

    pub(super) fn place_of(&self, card: Card) -> Result<usize, Refusal> {
        self.on_table.iter().position(|&it| it == card).ok_or(KometRefusal::NotPlayed(card).into())
    }

    /// The cards on the table whose players are known.
    pub fn played_by(&self) -> impl Iterator<Item = (Card, Player)> {
        self.on_table.iter().zip(&self.laid).filter_map(|(&card, laid)| Some((card, laid.by?)))
    }

    pub fn takers(&self) -> &Takers {
        &self.takers
    }

    pub fn comet_played(&self) -> bool {
        self.on_table.contains(&COMET)
    }

    pub fn stakes_closed(&self) -> bool {
        self.rules.comet_closes_stakes && self.comet_played()
    }

    pub fn due(&self) -> Option<Card> {
        if let Next::Due { card, .. } = self.next { Some(card) } else { None }
    }

    pub fn leader(&self) -> Option<Player> {
        if let Next::Lead(leader) = self.next { Some(leader) } else { None }
    }

    /// Who went out, while the referee waits to hear who holds the comet.
    pub fn out(&self) -> Option<Player> {
        if let Next::CometHolder { winner } = self.next { Some(winner) } else { None }
    }

    /// The star cards whose stakes can still be taken.
    pub fn claimable(&self) -> impl Iterator<Item = Card> {
        let open = !self.stakes_closed() && self.out().is_none();
        STAR_CARDS.into_iter().filter(move |card| open && !self.on_table.contains(card))
    }

    pub(super) fn follow(&mut self, entry: &Entry, remarks: &mut Vec<Call>) -> Option<Tally> {
        match *entry {
            Entry::Komet(Move::Play { player, card }) => {
                let led =
                    self.leader().is_some() && !(card == COMET && self.rules.comet_after_stop);
                self.lay(player, card, led, remarks);
                return self.after(player, card, remarks);
            }
            Entry::Komet(Move::Reassign { card, player }) => {
                return self.reassign(card, player, remarks);
            }
            Entry::Komet(Move::Stop { .. }) => {
                if let Next::Due { after: leader, .. } | Next::Lead(leader) = self.next {
                    self.next = Next::Lead(leader);
                    remarks.push(KometCall::Stop { leader, card: None }.into());
                }
            }
            Entry::Komet(Move::Claim { player, card, before_comet }) => {
                self.claim(player, card, before_comet, remarks);
            }
            Entry::Komet(Move::CometPlayed) => {
                self.call_comet();
                let closes_stakes = self.rules.comet_closes_stakes;
                remarks.push(KometCall::Comet { player: None, closes_stakes }.into());
            }
            Entry::Komet(Move::Replace { card, really }) => {
                return self.go_on_as(self.replaced(card, really).ok()?, remarks);
            }
            Entry::Komet(Move::Withdraw { card }) if self.highlight(card).is_err() => {
                return self.go_on_as(self.without(card).ok()?, remarks);
            }
            Entry::Komet(Move::Withdraw { card }) => {
                self.withdraw(card);
                remarks.push(KometCall::Withdrawn(card).into());
            }
            Entry::Komet(Move::CometHeld { player }) => {
                return self.out().map(|winner| self.tally(winner, Some(player)));
            }
            Entry::Recount(ref hands) => {
                (self.hands, self.counted) = (hands.clone(), self.laid.len())
            }
            _ => {}
        }
        None
    }

    pub(super) fn recast(&mut self, recast: &dyn Fn(Player) -> Player) {
        (self.hands, self.takers) = (self.hands.recast(recast), self.takers.recast(recast));
        self.first_leader = recast(self.first_leader);
        self.laid.iter_mut().for_each(|laid| laid.by = laid.by.map(recast));
        for next in self.left_off.iter_mut().map(|it| &mut it.1).chain([&mut self.next]) {
            next.player().into_iter().for_each(|player| *player = recast(*player));
        }
    }

    /// Works out what follows the last card on the table.
    pub(super) fn after(
        &mut self,
        player: Player,
        card: Card,
        remarks: &mut Vec<Call>,
    ) -> Option<Tally> {
        if self.hands.of(player) == 0 {
            return self.go_out(player, remarks);
        }
        self.next = match due_after(&self.on_table) {
            Some(due) => Next::Due { card: due, after: player },
            None => {
                remarks.push(KometCall::Stop { leader: player, card: Some(card) }.into());
                Next::Lead(player)
            }
        };
        None
    }

    /// Moves a card from a hand to the table, where it takes its stake if it still can.
    pub(super) fn lay(&mut self, player: Player, card: Card, led: bool, remarks: &mut Vec<Call>) {
        if card == COMET {
            let closes_stakes = self.rules.comet_closes_stakes;
            remarks.push(KometCall::Comet { player: Some(player), closes_stakes }.into());
        } else if !self.stakes_closed() {
            self.takers.set(card, player);
        } else if point_of(card).is_some() {
            remarks.push(KometCall::StakeClosed { player, card }.into());
        }
        self.on_table.push(card);
        self.laid.push(Laid { by: Some(player), led });
        self.hands.add(player, -1);
    }

    fn go_out(&mut self, winner: Player, remarks: &mut Vec<Call>) -> Option<Tally> {
        let others: Vec<Player> = self.hands.players().filter(|&other| other != winner).collect();
        match others[..] {
            _ if self.comet_played() => Some(self.tally(winner, None)),
            [only_other] => Some(self.tally(winner, Some(only_other))),
            _ => {
                remarks.push(Call::PlayerOut(winner));
                self.next = Next::CometHolder { winner };
                None
            }
        }
    }

    fn tally(&self, winner: Player, comet_holder: Option<Player>) -> Tally {
        Tally { winner, cards_left: self.hands.without(winner), comet_holder, takers: self.takers }
    }
}
