//! Who gets the chips that a game leaves on the star, and who pays for those that it opened with.

use kortbord_rules::name;

use super::order::best_first;
use crate::api::Leftover;
use crate::records::ListedGame;

/// How far back the game that a star was carried from is looked for.
const MOST_GAMES_BETWEEN: usize = 50;

/// A game for chips in which some have changed hands.
pub struct ChipGame {
    pub is_chosen: bool,
    /// Lowest first, since the odd chips go to those. Between equals, whoever sat down first.
    pub parts: Vec<PlayerNet>,
    /// On the star before the first deal, unless a chosen game left them there.
    pub opening: i64,
    /// On the star at the end, unless a chosen game took them over.
    pub left: i64,
}

pub struct PlayerNet {
    pub name: String,
    pub net: i64,
    has_played: bool,
    is_seated: bool,
}

impl ChipGame {
    pub fn of(
        ListedGame { summary, record, .. }: &ListedGame,
        is_chosen: bool,
    ) -> Option<ChipGame> {
        let rules = &record.setup.rules;
        let parts = summary.places.iter().map(|place| PlayerNet {
            name: record.roster.name(place.player).to_owned(),
            net: place.score - rules.starting_score() - summary.moved_in_open_deal(place.player),
            has_played: place.deals > 0,
            is_seated: summary.seated.contains(&place.player),
        });
        let parts = parts.filter(|part| part.has_played || part.net != 0).collect();
        let parts: Vec<PlayerNet> = best_first(parts, &|part: &PlayerNet| (-part.net, 0));
        // A star that was never played for is nobody's business.
        let opening = if summary.deals_done > 0 { rules.opening_chips() } else { 0 };
        // Chips are only ever with a player or on the star.
        let left = opening - parts.iter().map(|part| part.net).sum::<i64>();
        (record.details.counts() && !parts.is_empty()).then_some(ChipGame {
            is_chosen,
            parts,
            opening,
            left,
        })
    }

    /// For each of `parts`. The opening star is borne equally, so that nobody pays for winning.
    pub fn shares(&self, rule: Leftover) -> Vec<i64> {
        let merit = |it: &PlayerNet| (it.has_played, it.is_seated, it.net);
        let best = self.parts.iter().map(merit).max();
        let prize = if rule == Leftover::Winner { self.left } else { 0 };
        let won = self.split(prize, &|part| Some(merit(part)) == best);
        let shared = self.split(self.left - prize - self.opening, &|part| part.has_played);
        won.into_iter().zip(shared).map(|(won, shared)| won + shared).collect()
    }

    fn split(&self, chips: i64, shares_in: &dyn Fn(&PlayerNet) -> bool) -> Vec<i64> {
        let sharers = self.parts.iter().filter(|part| shares_in(part)).count().max(1) as i64;
        let (each, mut odd) = (chips.div_euclid(sharers), chips.rem_euclid(sharers));
        let share = |part: &PlayerNet| {
            odd -= i64::from(shares_in(part));
            if shares_in(part) { each + i64::from(odd >= 0) } else { 0 }
        };
        self.parts.iter().map(share).collect()
    }

    fn shares_a_player_with(&self, other: &ChipGame) -> bool {
        self.parts.iter().any(|one| other.parts.iter().any(|it| name::same(&one.name, &it.name)))
    }

    fn has_deals(&self) -> bool {
        self.parts.iter().any(|part| part.has_played)
    }
}

/// A star was carried if a game opened with just what was left by its players' game before, or
/// else by the table's. Where both games are chosen, those chips count only where they last lie.
/// `games` come newest first.
pub fn carry_stars(games: &mut [ChipGame]) {
    for at in (0..games.len()).rev() {
        let game = &games[at];
        if !game.is_chosen || game.opening == 0 {
            continue;
        }
        let earlier = (at + 1..games.len()).filter(|&it| games[it].has_deals());
        let mut earlier = earlier.take(MOST_GAMES_BETWEEN).peekable();
        let last = earlier.peek().copied();
        let theirs = earlier.find(|&it| games[it].shares_a_player_with(game));
        let source = theirs.into_iter().chain(last).find(|&it| games[it].left == game.opening);
        if let Some(source) = source.filter(|&it| games[it].is_chosen) {
            (games[source].left, games[at].opening) = (0, 0);
        }
    }
}
