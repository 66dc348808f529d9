//! What was played: a kind of game, and within it a title, which may be spelled in different ways.

use indexmap::IndexMap;
use kortbord_rules::{GameRules, Kind, name};

use super::order::best_first;

pub struct KindAndTitle {
    pub kind: Kind,
    pub title: Option<String>,
}

/// A sum for each, under the first spelling met, which is that of the newest game.
#[derive(Default)]
pub struct ByTitle<T>(IndexMap<String, (KindAndTitle, T)>);

impl<T: Default> ByTitle<T> {
    pub fn of(&mut self, rules: &GameRules) -> &mut T {
        let (kind, title) = (rules.kind(), rules.title());
        let key = format!("{} {}", kind.code(), name::key(title.unwrap_or_default()));
        let first = || (KindAndTitle { kind, title: title.map(str::to_owned) }, T::default());
        &mut self.0.entry(key).or_insert_with(first).1
    }

    /// Kind by kind, and within one the latest played first.
    pub fn in_order(self) -> Vec<(KindAndTitle, T)> {
        best_first(self.0.into_values().collect(), &|(played, _)| (-(played.kind as i64), 0))
    }
}
