//! What the table calls a file's players, as the games that both have show.

use std::collections::BTreeMap;

use kortbord_rules::{Roster, name};

#[derive(Default)]
pub struct Spellings {
    /// By the key of the file's name: that name, and the table's unless the games disagree.
    known: BTreeMap<String, (String, Option<String>)>,
}

fn are_distinct(names: &[String]) -> bool {
    names
        .iter()
        .enumerate()
        .all(|(at, it)| !names[..at].iter().any(|other| name::spelled_alike(it, other)))
}

impl Spellings {
    /// Both lists are of the same players.
    pub fn learn(&mut self, in_file: &[String], here: &[String]) {
        for (theirs, own) in in_file.iter().zip(here) {
            let first = || (theirs.clone(), Some(own.clone()));
            let known = &mut self.known.entry(name::key(theirs)).or_insert_with(first).1;
            known.take_if(|known| !name::same(known, own));
        }
    }

    pub fn of(&self, in_file: &str) -> String {
        let known = self.known.get(&name::key(in_file)).and_then(|it| it.1.as_deref());
        known.filter(|own| !name::same(own, in_file)).unwrap_or(in_file).to_owned()
    }

    /// `roster` with `first` for its first players, unless two of them would then have one name.
    pub fn continued(roster: &Roster, first: &[String]) -> Option<Roster> {
        Some(roster.starting_with(first)).filter(|it| are_distinct(it.all()))
    }

    /// `roster` under the table's names, after the first `settled`. Two players are never made one.
    pub fn apply(&self, roster: &Roster, settled: usize) -> Roster {
        let spelled =
            |(at, it): (usize, &String)| if at < settled { it.clone() } else { self.of(it) };
        let wished = Vec::from_iter(roster.all().iter().enumerate().map(spelled));
        let is_shared = |one: &String| wished.iter().filter(|it| name::same(it, one)).count() > 1;
        let names = wished
            .iter()
            .zip(roster.all())
            .map(|(new, old)| if is_shared(new) { old } else { new });
        Spellings::continued(roster, &Vec::from_iter(names.cloned()))
            .unwrap_or_else(|| roster.clone())
    }

    /// The file's name and the table's, where they differ.
    pub fn renames(&self) -> impl Iterator<Item = (&str, &str)> {
        let pairs =
            self.known.values().filter_map(|(theirs, own)| Some((&**theirs, own.as_deref()?)));
        pairs.filter(|(theirs, own)| !name::same(theirs, own))
    }
}
