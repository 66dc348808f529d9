//! Who gets the chips that a game leaves on the star, and who pays for those that it opened with.

use kortbord_rules::name;

use super::order::best_first;
use crate::api::Leftover;
use crate::records::ListedGame;

/// How far back the game that a star was carried from is looked for.
const MOST_GAMES_BETWEEN: usize = 50;

/// A game for chips in which some have changed hands.
pub struct ChipGame {
    /// It is chosen, or has been settled.
    pub is_counted: bool,
    rule: Leftover,
    /// Lowest first, since the odd chips go to those. Between equals, whoever sat down first.
    parts: Vec<PlayerNet>,
    /// On the star before the first deal.
    pub opening: i64,
    /// On the star at the end.
    pub left: i64,
    /// The place of the counted game that left the opening star.
    pub source: Option<usize>,
    is_carried_on: bool,
}

struct PlayerNet {
    name: String,
    net: i64,
    has_played: bool,
    is_seated: bool,
}

/// A name, its net chips, and its share of the star.
pub type Part<'a> = (&'a str, i64, i64);

impl ChipGame {
    pub fn of(
        ListedGame { summary, record, .. }: &ListedGame,
        is_counted: bool,
        rule: Leftover,
    ) -> Option<ChipGame> {
        let rules = &record.setup.rules;
        if !rules.kind().has_chips() || !record.details.counts() {
            return None;
        }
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
        let game =
            ChipGame { is_counted, rule, parts, opening, left, source: None, is_carried_on: false };
        Some(game).filter(|game| !game.parts.is_empty())
    }

    /// For each of `parts`, if `left` were on the star. An opening star from outside is borne equally, so
    /// that nobody pays for winning.
    fn shares(&self, left: i64) -> Vec<i64> {
        let merit = |it: &PlayerNet| (it.has_played, it.is_seated, it.net);
        let best = self.parts.iter().map(merit).max();
        let prize = if self.rule == Leftover::Winner { left } else { 0 };
        let opening = if self.source.is_some() { 0 } else { self.opening };
        let won = self.split(prize, &|part| Some(merit(part)) == best);
        let shared = self.split(left - prize - opening, &|part| part.has_played);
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

/// What `games[at]` comes to. It adds up to 0 by itself, so that it can be settled by itself: each game
/// shares out its star, and one that took a star over takes those shares back.
pub fn parts_of(games: &[ChipGame], at: usize) -> Vec<Part<'_>> {
    let game = &games[at];
    let own = game.parts.iter().zip(game.shares(game.left));
    let mut parts = Vec::from_iter(own.map(|(it, share)| (&*it.name, it.net, share)));
    if let Some(source) = game.source.map(|it| &games[it]) {
        let shares = source.shares(0).into_iter().zip(source.shares(source.left));
        let returned = source.parts.iter().zip(shares).map(|(it, (a, b))| (&*it.name, 0, a - b));
        parts.extend(returned.filter(|it| it.2 != 0));
    }
    parts
}

/// A star was carried if a game opened with just what was left by its players' game before, or
/// else by the table's. Where both games are counted, those chips count only where they last lie.
/// `games` come newest first.
pub fn carry_stars(games: &mut [ChipGame]) {
    for at in (0..games.len()).rev() {
        let game = &games[at];
        if !game.is_counted || game.opening == 0 {
            continue;
        }
        let earlier = (at + 1..games.len()).filter(|&it| games[it].has_deals());
        let mut earlier = earlier.take(MOST_GAMES_BETWEEN).peekable();
        let last = earlier.peek().copied();
        let theirs = earlier.find(|&it| games[it].shares_a_player_with(game));
        let left_it = |&it: &usize| !games[it].is_carried_on && games[it].left == game.opening;
        let source = theirs.into_iter().chain(last).find(left_it);
        if let Some(source) = source.filter(|&it| games[it].is_counted) {
            (games[source].is_carried_on, games[at].source) = (true, Some(source));
        }
    }
}
