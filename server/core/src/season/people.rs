//! The same person in different games, where a name may be spelled in different ways.

use indexmap::IndexMap;
use kortbord_rules::{Player, name};

use crate::records::{ListedGame, Place};

/// Numbers people from 0. Each goes by the first spelling met, which is that of the newest game.
#[derive(Default)]
pub struct People {
    /// Each name, by what its spellings have in common.
    names: IndexMap<String, String>,
}

/// One person's part in one game.
pub struct Appearance {
    pub person: usize,
    pub won_game: bool,
    /// With the score less the starting score.
    pub place: Place,
}

impl People {
    pub fn number(&mut self, written: &str) -> usize {
        let known = self.names.entry(name::key(written));
        let number = known.index();
        known.or_insert_with(|| written.to_owned());
        number
    }

    /// The number, as a settlement keeps it.
    pub fn place(&mut self, written: &str) -> u32 {
        self.number(written) as u32
    }

    pub fn find(&self, written: &str) -> Option<usize> {
        self.names.get_index_of(&name::key(written))
    }

    pub fn name(&self, person: usize) -> String {
        self.names[person].clone()
    }

    pub fn count(&self) -> usize {
        self.names.len()
    }

    /// For each person, whether they are among `names`.
    pub fn among(&self, names: &[String]) -> Vec<bool> {
        let mut among = vec![false; self.count()];
        names.iter().filter_map(|name| self.find(name)).for_each(|person| among[person] = true);
        among
    }

    /// Best first. A stored game may hold two spellings of one name, and they make one part.
    pub fn parts(&mut self, ListedGame { summary, record, .. }: &ListedGame) -> Vec<Appearance> {
        let seated = summary.seated.iter().copied();
        let left =
            summary.places.iter().map(|it| it.player).filter(|it| !summary.seated.contains(it));
        let numbered = |player: Player| (player, self.number(record.roster.name(player)));
        let numbers = Vec::from_iter(seated.chain(left).map(numbered));
        let (winners, mut parts) = (summary.rightful_winners(), Vec::<Appearance>::new());
        for &place in &summary.places {
            let Some(&(_, person)) = numbers.iter().find(|it| it.0 == place.player) else {
                continue;
            };
            let (score, won_game) = (
                place.score - record.setup.rules.starting_score(),
                winners.contains(&place.player),
            );
            let Some(part) = parts.iter_mut().find(|part| part.person == person) else {
                parts.push(Appearance { person, won_game, place: Place { score, ..place } });
                continue;
            };
            part.won_game |= won_game;
            part.place.score += score;
            part.place.deals += place.deals;
            part.place.won += place.won;
            part.place.caught += place.caught;
        }
        parts
    }
}
