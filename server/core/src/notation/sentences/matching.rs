//! Every way in which a sentence can be cut into clauses, with no word left over.

use std::cell::Cell;

use kortbord_rules::Rank;

use super::slots::{self, Found, Players};
use crate::notation::grammar::{Clause, escape};
use crate::notation::phrasebook::{Item, Phrasebook, Token};

/// A sentence that can be cut in more ways than this is refused.
const MOST_WAYS: usize = 48;
/// In a clause: the player of the clause before.
pub const SAME: &str = "^";

/// Where a match has got to, and what its slots hold.
type Progress = (usize, Vec<String>);

pub struct Sentence<'a> {
    pub tokens: Vec<Token<'a>>,
    pub book: &'static Phrasebook,
    /// What starts at each word.
    pub players: Vec<Found>,
    pub cards: Vec<Found>,
    pub numbers: Vec<Found>,
    pub signed: Vec<Found>,
    /// The furthest word that any clause has got to.
    pub reached: Cell<usize>,
}

impl<'a> Sentence<'a> {
    pub fn new(
        tokens: Vec<Token<'a>>,
        book: &'static Phrasebook,
        players: &Players<'_>,
    ) -> Sentence<'a> {
        let at_each = |find: &dyn Fn(usize) -> Found| Vec::from_iter((0..=tokens.len()).map(find));
        let numbers = at_each(&|at| slots::numbers(&tokens, at, book));
        Sentence {
            players: at_each(&|at| players.at(&tokens, at)),
            cards: at_each(&|at| slots::cards(&tokens, at, book)),
            signed: at_each(&|at| slots::signed(&tokens, at, book, &numbers)),
            numbers,
            tokens,
            book,
            reached: Cell::new(0),
        }
    }

    /// The ways to read all of it.
    pub fn readings(&self) -> Vec<Vec<Clause>> {
        let mut upto: Vec<Vec<Vec<Clause>>> = vec![Vec::new(); self.tokens.len() + 1];
        upto[0].push(Vec::new());
        for at in 0..self.tokens.len() {
            let before = std::mem::take(&mut upto[at]);
            if before.len() > MOST_WAYS {
                return Vec::new();
            }
            if before.is_empty() {
                continue;
            }
            for (meaning, pattern) in &self.book.clauses {
                for (end, values) in self.any_of(pattern, &(at, Vec::new())) {
                    // A word that only joins or opens must lead on to something.
                    if meaning.is_empty() && end == self.tokens.len() {
                        continue;
                    }
                    let clauses = filled(meaning, &values);
                    for way in before.iter().map(|before| [&before[..], &clauses].concat()) {
                        if !upto[end].contains(&way) {
                            upto[end].push(way);
                        }
                    }
                }
            }
        }
        upto.pop().unwrap_or_default()
    }

    fn any_of(&self, pattern: &[Vec<Item>], from: &Progress) -> Vec<Progress> {
        pattern.iter().flat_map(|items| self.all_of(items, from)).collect()
    }

    fn all_of(&self, items: &[Item], from: &Progress) -> Vec<Progress> {
        let Some((first, rest)) = items.split_first() else { return vec![from.clone()] };
        self.one(first, from).iter().flat_map(|it| self.all_of(rest, it)).collect()
    }

    fn one(&self, item: &Item, from: &Progress) -> Vec<Progress> {
        let (at, token) = (from.0, self.tokens.get(from.0));
        self.reached.set(self.reached.get().max(at));
        let only_if = |holds: bool, at| Vec::from_iter(holds.then(|| (at, from.1.clone())));
        match item {
            Item::Word(word) => only_if(token.is_some_and(|it| it.key == *word), at + 1),
            Item::Exact(word) => only_if(token.is_some_and(|it| it.text == *word), at + 1),
            Item::Break => {
                only_if(token.is_none_or(|it| it.after_pause || self.book.is("and", &it.key)), at)
            }
            Item::NoPause => only_if(token.is_some_and(|it| !it.after_pause), at),
            Item::NoNumber => {
                only_if(token.is_none_or(|it| it.after_pause || !self.is_number_at(at)), at)
            }
            Item::Class(place) => self.any_of(self.book.class_at(*place), from),
            Item::Group(pattern) => self.any_of(pattern, from),
            Item::Slot(name) => {
                let with = |(end, value): (usize, String)| (end, [&from.1[..], &[value]].concat());
                self.slot(name, at).into_iter().map(with).collect()
            }
        }
    }

    fn slot(&self, name: &str, at: usize) -> Found {
        match name {
            "player" => self.players[at].clone(),
            "card" => self.cards[at].clone(),
            "number" => self.numbers[at].clone(),
            "numbers" => self.row_of_counts(at),
            "sum" => slots::sums(&self.tokens, at, self.book, &self.signed),
            "signed-numbers" => self.row_of_points(at),
            "same" => vec![(at, SAME.to_owned())],
            "quoted" => {
                let quoted = self.tokens.get(at).and_then(|token| token.quoted);
                let quoted = quoted.filter(|(_, words)| at + words <= self.tokens.len());
                Vec::from_iter(quoted.map(|(text, words)| (at + words, escape(text))))
            }
            "ordinal" => self.listed(name, at, &|place| Some((place + 1).to_string())),
            // Any other class lists the ranks from the two up.
            _ => self.listed(name, at, &|place| Some(Rank::all().nth(place)?.letter().to_owned())),
        }
    }

    /// For a class whose words have their value by their place in it.
    fn listed(&self, class: &str, at: usize, value: &dyn Fn(usize) -> Option<String>) -> Found {
        let mut found = Vec::new();
        for (place, items) in self.book.class(class).iter().enumerate() {
            let ends = self.all_of(items, &(at, Vec::new())).into_iter();
            found.extend(ends.filter_map(|(end, _)| Some((end, value(place)?))));
        }
        found
    }
}

/// `$1` is the first value and `$*` is all of them. `&` stands between two clauses.
fn filled(meaning: &str, values: &[String]) -> Vec<Clause> {
    let word = |word: &str| match word.split_once('$') {
        Some((_, "*")) => values.iter().flat_map(|it| it.split('\t')).map(str::to_owned).collect(),
        Some((before, rest)) => {
            let value = &values[usize::from(rest.as_bytes()[0] - b'1')];
            vec![[before, value, &rest[1..]].concat()]
        }
        None => vec![word.to_owned()],
    };
    let clauses = meaning.split(" & ").filter(|clause| !clause.is_empty());
    clauses.map(|clause| clause.split(' ').flat_map(word).collect()).collect()
}
