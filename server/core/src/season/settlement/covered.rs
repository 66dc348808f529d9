//! What the recorded settlements have covered of each game.

use std::collections::BTreeMap;

use crate::api::{KeptGame, KeptSettlement, Leftover, SettledFor};
use crate::season::star::Part;

pub struct Covered<'a> {
    pub parts: Vec<Part<'a>>,
    /// As the game was first settled. None if that settlement is reopened, and only differences stand.
    pub rule: Option<Leftover>,
    pub latest: &'a KeptGame,
}

/// By the games' numbers.
pub fn covered(settlements: &[KeptSettlement]) -> BTreeMap<u32, Covered<'_>> {
    let mut all = BTreeMap::new();
    for KeptSettlement { games, people, leftover, .. } in
        settlements.iter().filter(|it| !it.reopened)
    {
        for game in games {
            let first = Covered { parts: Vec::new(), rule: None, latest: game };
            let covered = all.entry(game.number).or_insert(first);
            let parts = game.parts.iter();
            covered
                .parts
                .extend(parts.map(|it| (&*people[it.person as usize].name, it.net, it.share)));
            covered.latest = game;
            if game.reason == SettledFor::New {
                covered.rule = Some(*leftover);
            }
        }
    }
    all
}
