//! What was played: a kind of game, and within it a title, which may be spelled in different ways.
//! Games that are won in opposite ways are never added up.

use std::collections::HashSet;

use indexmap::IndexMap;
use kortbord_rules::{GameRules, Kind, name};

use super::order::best_first;
use crate::text::Words;

pub struct KindAndTitle {
    pub kind: Kind,
    pub title: Option<String>,
    /// A heading that tells it from the same title, won the other way.
    pub label: Option<String>,
}

/// A sum for each, under the first spelling met, which is that of the newest game.
#[derive(Default)]
pub struct ByTitle<T>(IndexMap<(String, bool), (KindAndTitle, T)>);

impl<T: Default> ByTitle<T> {
    pub fn of(&mut self, rules: &GameRules) -> &mut T {
        let (kind, title) = (rules.kind(), rules.title());
        let key = format!("{} {}", kind.code(), name::key(title.unwrap_or_default()));
        let played = || KindAndTitle { kind, title: title.map(str::to_owned), label: None };
        &mut self.0.entry((key, rules.merit(1) < 0)).or_insert_with(|| (played(), T::default())).1
    }

    /// Kind by kind, and within one the latest played first.
    pub fn in_order(self, words: Words<'_>) -> Vec<(KindAndTitle, T)> {
        let keys: HashSet<(String, bool)> = self.0.keys().cloned().collect();
        let labelled = self.0.into_iter().map(|((key, lowest_wins), (mut played, sum))| {
            if keys.contains(&(key, !lowest_wins)) {
                let id = if lowest_wins { "title-lowest-wins" } else { "title-highest-wins" };
                played.label = Some(say!(words, id, title = played.heading(words)));
            }
            (played, sum)
        });
        best_first(labelled.collect(), &|(played, _)| (-(played.kind as i64), 0))
    }
}

impl KindAndTitle {
    pub fn heading(&self, words: Words<'_>) -> String {
        let own = self.label.clone().or_else(|| self.title.clone());
        own.unwrap_or_else(|| say!(words, &format!("kind-{}", self.kind.code())))
    }
}
