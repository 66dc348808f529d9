//! How many cards each player holds.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::roster::Seats;
use crate::{Player, Refusal, Roster};

/// A number of cards for each player, by name.
pub type Counts = IndexMap<String, u8>;

/// The schema of a value in [`Counts`].
#[derive(ToSchema)]
#[schema(description = "A number of cards.", maximum = 255)]
pub struct CardCount(pub u8);

/// A number of cards for each player, clockwise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hands(Vec<(Player, u8)>);

impl Hands {
    /// The whole deck, dealt one card at a time from the dealer's left.
    pub(crate) fn dealt(seated: &[Player], dealer: Player, deck: u32) -> Hands {
        let mut hands = Hands(seated.iter().map(|&player| (player, 0)).collect());
        let order: Vec<Player> = hands.left_of(dealer).collect();
        let seats = seated.len() as u32;
        for (turn, player) in (0..).zip(order) {
            hands.set(player, (deck / seats + u32::from(turn < deck % seats)) as u8);
        }
        hands
    }

    /// The counts as declared, with the names looked up and nothing else checked.
    pub(crate) fn named(seats: &Seats<'_>, counts: &Counts) -> Result<Hands, Refusal> {
        let counts = counts.iter().map(|(name, &cards)| Ok((seats.find(name)?, cards)));
        counts.collect::<Result<_, _>>().map(Hands)
    }

    /// The counts of `players`, in their order: each listed once, with at least `least` cards.
    pub(crate) fn of_each(&self, players: &[Player], least: u8) -> Result<Hands, Refusal> {
        let missing: Vec<Player> =
            players.iter().copied().filter(|&one| self.players().all(|p| p != one)).collect();
        if !missing.is_empty() {
            return Err(Refusal::CountMissing(missing));
        }
        for &player in players {
            if self.players().filter(|&listed| listed == player).count() > 1 {
                return Err(Refusal::CountedTwice(player));
            }
            if self.of(player) < least {
                return Err(Refusal::EmptyHandCounted(player));
            }
        }
        Ok(Hands(players.iter().map(|&player| (player, self.of(player))).collect()))
    }

    /// Every seat's hand as declared, which must add up to `cards`.
    pub(crate) fn counted(
        seats: &Seats<'_>,
        counts: &Counts,
        least: u8,
        cards: u32,
    ) -> Result<Hands, Refusal> {
        let hands = Hands::named(seats, counts)?.of_each(&seats.players, least)?;
        match hands.total() {
            counted if counted == cards => Ok(hands),
            counted => Err(Refusal::WrongTotal { counted, cards }),
        }
    }

    pub(crate) fn declared(&self, roster: &Roster) -> Counts {
        self.iter().map(|(player, cards)| (roster.name(player).to_owned(), cards)).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Player, u8)> {
        self.0.iter().copied()
    }

    pub fn players(&self) -> impl Iterator<Item = Player> {
        self.0.iter().map(|hand| hand.0)
    }

    pub fn of(&self, player: Player) -> u8 {
        self.0.iter().find(|hand| hand.0 == player).map_or(0, |hand| hand.1)
    }

    pub(crate) fn without(&self, player: Player) -> Hands {
        Hands(self.iter().filter(|hand| hand.0 != player).collect())
    }

    /// The hands of those of `players` who have one here, in their order.
    pub(crate) fn in_order(&self, players: &[Player]) -> Hands {
        Hands(players.iter().filter_map(|&one| self.iter().find(|hand| hand.0 == one)).collect())
    }

    pub(crate) fn recast(&self, recast: &dyn Fn(Player) -> Player) -> Hands {
        Hands(self.iter().map(|(player, cards)| (recast(player), cards)).collect())
    }

    pub(crate) fn total(&self) -> u32 {
        self.0.iter().map(|hand| u32::from(hand.1)).sum()
    }

    /// Everyone clockwise, from the player's left round to the player.
    pub(crate) fn left_of(&self, player: Player) -> impl DoubleEndedIterator<Item = Player> {
        let after = self.players().position(|seated| seated == player).map_or(0, |seat| seat + 1);
        self.0[after..].iter().chain(&self.0[..after]).map(|hand| hand.0)
    }

    pub(crate) fn next_to(&self, player: Player) -> Player {
        self.left_of(player).next().unwrap_or(player)
    }

    pub(crate) fn add(&mut self, player: Player, cards: i8) {
        self.set(player, self.of(player).saturating_add_signed(cards));
    }

    fn set(&mut self, player: Player, cards: u8) {
        if let Some(hand) = self.0.iter_mut().find(|hand| hand.0 == player) {
            hand.1 = cards;
        }
    }
}
