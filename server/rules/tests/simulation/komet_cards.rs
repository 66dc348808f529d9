//! Komet as the players see it: the cards in their hands. The referee has no part in this.

use fastrand::Rng;

/// 13 to a suit, from the 2 up: spades, hearts, diamonds, clubs.
pub type Card = usize;

pub const COMET: Card = 26 + 7;
/// From the ace down to the ten.
pub const STAR: [Card; 5] = [38, 37, 36, 35, 34];

pub fn text(card: Card) -> String {
    let rank = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"][card % 13];
    format!("{rank}{}", ["S", "H", "D", "C"][card / 13])
}

#[derive(Clone, Copy)]
pub struct Played {
    pub seat: usize,
    pub card: Card,
}

#[derive(Clone)]
pub struct Cards {
    pub hands: Vec<Vec<Card>>,
    pub down: Vec<Card>,
    pub due: Option<Card>,
    /// Who played last, and so leads when nothing is due.
    pub leader: usize,
    pub comet_after_stop: bool,
    pub comet_closes_stakes: bool,
    /// Everyone keeps clear of the comet, since it is seldom left in a hand by chance.
    pub shy: bool,
}

impl Cards {
    pub fn holder(&self, card: Card) -> Option<usize> {
        self.hands.iter().position(|hand| hand.contains(&card))
    }

    pub fn winner(&self) -> Option<usize> {
        self.hands.iter().position(Vec::is_empty)
    }

    pub fn choose(&self, rng: &mut Rng) -> Played {
        let may_cut_in = self.due.is_some() || self.comet_after_stop;
        let cuts_in = may_cut_in && !self.shy && self.holder(COMET).is_some() && rng.u8(..12) == 0;
        let card = match self.due {
            _ if cuts_in => COMET,
            Some(due) => due,
            None => {
                let hand = &self.hands[self.leader];
                let safe = hand.iter().filter(|card| !self.shy || !(26..=COMET).contains(card));
                *rng.choice(Vec::from_iter(safe)).unwrap_or(&hand[0])
            }
        };
        Played { seat: self.holder(card).unwrap(), card }
    }

    /// Gives the point of the star whose stake the card takes.
    pub fn play(&mut self, Played { seat, card }: Played) -> Option<usize> {
        self.hands[seat].retain(|&held| held != card);
        self.down.push(card);
        self.leader = seat;
        let goes_on = card != COMET && card % 13 != 12 && self.holder(card + 1).is_some();
        self.due = goes_on.then_some(card + 1);
        let open = !self.comet_closes_stakes || self.holder(COMET).is_some();
        STAR.iter().position(|&point| point == card).filter(|_| open)
    }
}
