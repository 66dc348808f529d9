//! Every way in which a sentence can be cut into clauses, with no word left over but asides.

use std::cell::{Cell, RefCell};
use std::ops::Range;

use kortbord_rules::Rank;

use super::meanings::{filled, joined};
use super::slots::{self, Found, Players};
use super::words::Spelling;
use crate::notation::grammar::{Clause, STAND_IN, escape};
use crate::notation::phrasebook::{Item, Pattern, Phrasebook, Token};

/// A sentence that can be cut in more ways than this is refused.
const MOST_WAYS: usize = 48;
/// Words that are passed over in one place inside a clause. Between clauses there may be any number.
const MOST_PASSED: usize = 5;
/// Enough for a list of all players.
const MOST_REPEATS: usize = 12;
/// What the reading of a sentence may take, for each word. One that takes more is refused.
const STEPS_PER_WORD: usize = 3000;

/// Where a match has got to, and what its slots hold.
type Progress = (usize, Vec<String>);

pub struct Sentence<'a> {
    pub tokens: Vec<Token<'a>>,
    pub spellings: Vec<Spelling>,
    pub book: &'static Phrasebook,
    /// What starts at each word.
    pub players: Vec<Found>,
    pub owners: Vec<Found>,
    pub cards: Vec<Found>,
    pub numbers: Vec<Found>,
    pub signed: Vec<Found>,
    /// For each word, where the next may be found once asides are passed over. It is the first itself.
    pub starts: Vec<Vec<usize>>,
    /// The furthest word that any clause has got to.
    pub reached: Cell<usize>,
    steps_left: Cell<usize>,
    /// By word, and then by class.
    known: RefCell<Vec<Option<Vec<Progress>>>>,
}

impl<'a> Sentence<'a> {
    pub fn new(
        tokens: Vec<Token<'a>>,
        book: &'static Phrasebook,
        players: &Players<'_>,
    ) -> Sentence<'a> {
        let at_each = |find: &dyn Fn(usize) -> Found| Vec::from_iter((0..=tokens.len()).map(find));
        let numbers = at_each(&|at| slots::numbers(&tokens, at, book));
        let words = tokens.len() + 1;
        let mut sentence = Sentence {
            players: at_each(&|at| players.at(&tokens, at)),
            owners: at_each(&|at| players.owner_at(&tokens, at)),
            cards: at_each(&|at| slots::cards(&tokens, at, book)),
            signed: at_each(&|at| slots::signed(&tokens, at, book, &numbers)),
            numbers,
            spellings: tokens.iter().map(|it| Spelling::of(it, book)).collect(),
            starts: (0..=tokens.len()).map(|at| vec![at]).collect(),
            tokens,
            book,
            reached: Cell::new(0),
            steps_left: Cell::new(words * STEPS_PER_WORD),
            known: RefCell::new(vec![None; words * book.classes.len()]),
        };
        sentence.pass_over(&|it, at| it.ends_of("aside", at));
        sentence
    }

    /// Lets any clause pass over the words from `at` to each of their `ends`.
    pub fn pass_over(&mut self, ends: &dyn Fn(&Sentence<'_>, usize) -> Vec<usize>) {
        let all = Vec::from_iter((0..self.tokens.len()).map(|at| ends(self, at)));
        for (at, ends) in all.into_iter().enumerate().rev() {
            let further = ends.iter().chain(&self.starts[at][1..]).flat_map(|&it| &self.starts[it]);
            let near = further.filter(|&&it| it <= at + MOST_PASSED);
            self.starts[at] = distinct([&at].into_iter().chain(near).copied().collect());
        }
        self.known.get_mut().fill(None);
        self.reached.set(0);
    }

    /// Where a phrase of this class that starts `at` may end. It holds no name.
    fn ends_of(&self, class: &str, at: usize) -> Vec<usize> {
        let ends = self.any_of(self.book.class(class), at).into_iter().map(|it| it.0);
        ends.filter(|&end| !self.has_name_in(at..end)).collect()
    }

    pub fn has_name_in(&self, mut words: Range<usize>) -> bool {
        words.any(|at| slots::covers(&self.players, at))
    }

    /// The ways to read all of it.
    pub fn readings(&self) -> Vec<Vec<Clause>> {
        let last = self.tokens.len();
        let mut upto: Vec<Vec<Vec<Clause>>> = vec![Vec::new(); last + 1];
        upto[0].push(Vec::new());
        for at in 0..last {
            let before = std::mem::take(&mut upto[at]);
            if before.len() > MOST_WAYS {
                return Vec::new();
            }
            if before.is_empty() {
                continue;
            }
            let passed = self.ends_of("filler", at).into_iter().chain(self.starts[at].clone());
            let steps = passed.map(|end| (end, Vec::new())).chain(self.clauses_at(at));
            for (end, clauses) in steps.filter(|it| it.0 > at) {
                for way in before.iter().map(|before| joined(before, &clauses)) {
                    if !upto[end].contains(&way) {
                        upto[end].push(way);
                    }
                }
            }
        }
        upto.pop().filter(|_| self.steps_left.get() > 0).unwrap_or_default()
    }

    /// Each clause that starts at this word, with where it ends.
    fn clauses_at(&self, at: usize) -> Vec<(usize, Vec<Clause>)> {
        let mut found = Vec::new();
        for (meaning, pattern) in &self.book.clauses {
            for (end, values) in self.any_of(pattern, at) {
                // A word that only joins or opens must lead on to something.
                if !meaning.is_empty() || end < self.tokens.len() && !self.has_name_in(at..end) {
                    found.push((end, filled(meaning, values)));
                }
            }
        }
        found
    }

    /// The name of each clause, with the most words of it that stand together anywhere.
    pub fn beginnings(&self) -> Vec<(&'static str, usize)> {
        let longest = |(meaning, pattern): &'static (&str, Pattern)| {
            let lengths = (0..self.tokens.len()).map(|at| {
                self.reached.set(at);
                let whole = self.any_of(pattern, at).into_iter().map(|it| it.0).max();
                whole.unwrap_or(at).max(self.reached.get()) - at
            });
            (meaning.split(' ').next().unwrap_or_default(), lengths.max().unwrap_or(0))
        };
        self.book.clauses.iter().map(longest).collect()
    }

    fn any_of(&self, pattern: &[Vec<Item>], at: usize) -> Vec<Progress> {
        let mut ways = Vec::new();
        for items in pattern {
            // Most fail at their first word.
            if let [Item::Word(keys), ..] = &items[..]
                && !self.starts[at]
                    .iter()
                    .any(|&it| self.spellings.get(it).is_some_and(|it| it.is(keys)))
            {
                continue;
            }
            ways.append(&mut self.all_of(items, at));
        }
        distinct(ways)
    }

    fn all_of(&self, items: &[Item], at: usize) -> Vec<Progress> {
        let mut ways = self.one(&items[..items.len().min(1)], at);
        for item in items.iter().skip(1) {
            if ways.is_empty() {
                break;
            }
            ways = self.after_each(&ways, item);
        }
        ways
    }

    fn after_each(&self, ways: &[Progress], item: &Item) -> Vec<Progress> {
        let mut further = Vec::new();
        for (at, before) in ways {
            let next = self.one(std::slice::from_ref(item), *at).into_iter();
            further.extend(next.map(|(end, values)| (end, [&before[..], &values].concat())));
        }
        distinct(further)
    }

    /// For one item, or none.
    fn one(&self, item: &[Item], at: usize) -> Vec<Progress> {
        let only_if = |holds: bool| Vec::from_iter(holds.then(|| (at, Vec::new())));
        if self.steps_left.replace(self.steps_left.get().saturating_sub(1)) == 0 {
            return Vec::new();
        }
        let [item] = item else { return only_if(true) };
        let starts = || self.starts[at].iter().map(|&it| (it, self.tokens.get(it)));
        let words = |fits: &dyn Fn(usize) -> bool| {
            let fitting = starts().filter(|it| it.1.is_some() && fits(it.0));
            fitting.map(|it| (it.0 + 1, Vec::new())).collect()
        };
        let is_break = |it: &Token| it.after_pause || self.book.is("and", &it.key);
        self.reached.set(self.reached.get().max(at));
        match item {
            Item::Word(keys) => words(&|at| self.spellings[at].is(keys)),
            Item::Exact(word) => words(&|at| self.tokens[at].text == *word),
            Item::Break => only_if(starts().any(|it| it.1.is_none_or(is_break))),
            Item::NoPause => only_if(starts().all(|it| it.1.is_some_and(|it| !it.after_pause))),
            Item::NoNumber => only_if(
                starts()
                    .all(|(at, it)| it.is_none_or(|it| it.after_pause || !self.is_number_at(at))),
            ),
            Item::Class(place) => {
                let slot = at * self.book.classes.len() + place;
                if let Some(known) = &self.known.borrow()[slot] {
                    return known.clone();
                }
                let ways = self.any_of(self.book.class_at(*place), at);
                self.known.borrow_mut()[slot].insert(ways).clone()
            }
            Item::Group(pattern) => self.any_of(pattern, at),
            Item::Repeat(item) => {
                let (mut all, mut latest) = (Vec::new(), only_if(true));
                for _ in 0..=MOST_REPEATS {
                    all.extend(latest.clone());
                    latest = self.after_each(&latest, item);
                    latest.retain(|it| !all.contains(it));
                }
                all
            }
            Item::Slot(name) => {
                let found = starts().flat_map(|it| self.slot(name, it.0));
                found.map(|(end, value)| (end, vec![value])).collect()
            }
        }
    }

    pub fn slot(&self, name: &str, at: usize) -> Found {
        if let Some(value) = name.strip_prefix('=') {
            return vec![(at, value.to_owned())];
        }
        if let Some(role) = name.strip_prefix('^') {
            return vec![(at, format!("{STAND_IN}{role}"))];
        }
        match name {
            "player" => self.players[at].clone(),
            "owner" => self.owners[at].clone(),
            "card" => self.cards[at].clone(),
            "number" => self.numbers[at].clone(),
            "numbers" => self.row_of_counts(at),
            "sum" => slots::sums(&self.tokens, at, self.book, &self.signed),
            "signed-numbers" => self.row_of_points(at),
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
            let ends = self.all_of(items, at).into_iter();
            found.extend(ends.filter_map(|(end, _)| Some((end, value(place)?))));
        }
        found
    }
}

fn distinct<T: PartialEq>(mut all: Vec<T>) -> Vec<T> {
    for at in (1..all.len()).rev() {
        if all[..at].contains(&all[at]) {
            all.remove(at);
        }
    }
    all
}
