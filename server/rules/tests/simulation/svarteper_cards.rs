//! Svarteper as the players see it: the cards in their hands. The referee has no part in this.

use fastrand::Rng;

use super::komet_cards::text;

#[derive(Clone)]
pub struct Card {
    pub name: String,
    /// Cards of one kind pair with each other.
    pub kind: usize,
}

/// A deck of the variant under random house rules, and those rules.
pub fn deck(variant: &str, seats: usize, rng: &mut Rng) -> (Vec<Card>, Vec<String>) {
    let mut rules = vec![format!(r#""variant": "{variant}""#)];
    if variant == "pictures" {
        let pairs = if rng.bool() { 15 } else { rng.usize(seats.div_ceil(2)..15) };
        rules.extend((pairs != 15).then(|| format!(r#""picture_pairs": {pairs}"#)));
        let picture = |card: usize| Card { name: format!("bild{}", card / 2), kind: card / 2 };
        return ((0..=2 * pairs).map(picture).collect(), rules);
    }
    let mut by_rank = variant == "old_maid";
    if rng.u8(..3) == 0 {
        by_rank = !by_rank;
        rules.push(format!(r#""pairing": "{}""#, if by_rank { "rank" } else { "rank_and_colour" }));
    }
    let card = |card: usize| {
        let (name, rank) = (text(card), card % 13);
        Card { kind: if by_rank || name.ends_with(['S', 'C']) { rank } else { 13 + rank }, name }
    };
    let mut deck: Vec<Card> = (0..52).map(card).collect();
    if variant == "joker" {
        deck.push(Card { name: "JOKER".to_owned(), kind: 26 });
    } else if rng.bool() {
        rules.push(format!(r#""removed": "{}""#, deck.remove(rng.usize(..52)).name));
    } else {
        deck.retain(|card| card.name != if variant == "old_maid" { "QC" } else { "JC" });
    }
    (deck, rules)
}

pub struct Cards {
    pub hands: Vec<Vec<Card>>,
    /// Whose turn it is, with cards or without: to offer, or to draw if that is from the left.
    pub turn: usize,
    pub from_left: bool,
}

impl Cards {
    pub fn take_pair(&mut self, seat: usize) -> Option<[Card; 2]> {
        let hand = &mut self.hands[seat];
        let partner = |at: usize| hand[..at].iter().position(|card| card.kind == hand[at].kind);
        let (second, first) = (0..hand.len()).find_map(|at| Some((at, partner(at)?)))?;
        Some([hand.remove(second), hand.remove(first)])
    }

    pub fn in_hands(&self) -> impl Iterator<Item = &Card> {
        self.hands.iter().flatten()
    }

    pub fn kinds_out(&self) -> usize {
        self.in_hands().fold(0u32, |kinds, card| kinds | 1 << card.kind).count_ones() as usize
    }

    pub fn holders(&self) -> Vec<usize> {
        (0..self.hands.len()).filter(|&seat| !self.hands[seat].is_empty()).collect()
    }

    /// The drawer and the offerer.
    pub fn next_draw(&self, next_draws: bool) -> (usize, usize) {
        let (left, right) = (1, self.hands.len() - 1);
        if self.from_left {
            let drawer = self.nearest(self.turn + right, left);
            return (drawer, self.nearest(drawer, left));
        }
        if !self.hands[self.turn].is_empty() {
            return (self.nearest(self.turn, left), self.turn);
        }
        let next = self.nearest(self.turn, left);
        if next_draws {
            (next, self.nearest(next, right))
        } else {
            (self.nearest(next, left), next)
        }
    }

    pub fn draw(&mut self, (drawer, offerer): (usize, usize), rng: &mut Rng) {
        let at = rng.usize(..self.hands[offerer].len());
        let card = self.hands[offerer].remove(at);
        self.hands[drawer].push(card);
        self.turn = (drawer + usize::from(self.from_left)) % self.hands.len();
    }

    fn nearest(&self, mut seat: usize, step: usize) -> usize {
        loop {
            seat = (seat + step) % self.hands.len();
            if !self.hands[seat].is_empty() {
                return seat;
            }
        }
    }
}
