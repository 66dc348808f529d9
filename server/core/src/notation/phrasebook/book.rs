//! One language's words and clauses, read from the text files.

use std::collections::HashMap;

use crate::api::Kind;
use crate::notation::grammar::{HasNotation, loose_keys};
use crate::text::{Language, PerLanguage};

/// Any one of these sequences.
pub type Pattern = Vec<Vec<Item>>;

#[derive(Debug)]
pub enum Item {
    /// Without its accents, and with them spelt out.
    Word([String; 2]),
    /// A class, by its place in the phrasebook. None may hold itself.
    Class(usize),
    Slot(&'static str),
    Group(Pattern),
    /// Any number of times.
    Repeat(Box<Item>),
    /// A word that must be written just so.
    Exact(&'static str),
    /// The end, a pause or an "and" comes here.
    Break,
    /// No punctuation may stand here.
    NoPause,
    /// A number may come here only after a pause.
    NoNumber,
}

#[derive(Default)]
pub struct Phrasebook {
    pub classes: Vec<(&'static str, Pattern)>,
    /// What each stands for, with `$1` for its first slot.
    pub clauses: Vec<(&'static str, Pattern)>,
    /// Each as one word.
    pub numbers: Vec<(String, u32)>,
    /// All the words in its patterns, as they are written, by each of their two keys.
    pub words: [HashMap<String, String>; 2],
}

const IS_CALLED: &str = " is called ";

/// The shared lines, and then those of `kinds`.
fn lines(kinds: &[Kind], language: Language) -> impl Iterator<Item = &'static str> {
    let shared = file_in!(language, ".txt");
    let own = kinds.iter().map(move |&kind| (kind.notation().phrasebook)(language));
    let lines = [shared].into_iter().chain(own).flat_map(str::lines);
    lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The words that `language` has for commands, each with its command.
pub fn command_words(language: Language) -> &'static [(&'static str, &'static str)] {
    static WORDS: PerLanguage<Vec<(&str, &str)>> = PerLanguage::new();
    WORDS.get_or_init(language, || {
        let called = lines(Kind::ALL, language).filter_map(|line| line.split_once(IS_CALLED));
        called.flat_map(|(command, words)| words.split(' ').map(move |it| (it, command))).collect()
    })
}

impl Phrasebook {
    /// With no `kind`: what all games share.
    pub fn of(kind: Option<Kind>, language: Language) -> &'static Phrasebook {
        static BOOKS: [PerLanguage<Phrasebook>; Kind::ALL.len() + 1] =
            [const { PerLanguage::new() }; _];
        BOOKS[kind.map_or(0, |kind| kind as usize + 1)].get_or_init(language, || {
            let mut book = Phrasebook::default();
            lines(kind.as_slice(), language).for_each(|line| book.add(line));
            book.spell_numbers();
            book
        })
    }

    /// Empty if the language has no such class.
    pub fn class(&self, name: &str) -> &[Vec<Item>] {
        self.place_of(name).map_or(&[], |place| &self.classes[place].1)
    }

    fn place_of(&self, name: &str) -> Option<usize> {
        self.classes.iter().position(|class| class.0 == name)
    }

    pub fn class_at(&self, place: usize) -> &Pattern {
        &self.classes[place].1
    }

    /// Whether the class has this word on its own.
    pub fn is(&self, class: &str, key: &str) -> bool {
        self.has_word(self.class(class), &|keys| keys[0] == key)
    }

    pub fn has_word(&self, pattern: &[Vec<Item>], fits: &dyn Fn(&[String; 2]) -> bool) -> bool {
        pattern.iter().any(|items| match &items[..] {
            [Item::Word(keys)] => fits(keys),
            [Item::Group(pattern)] => self.has_word(pattern, fits),
            [Item::Class(place)] => self.has_word(self.class_at(*place), fits),
            _ => false,
        })
    }

    /// Panics on a faulty line. They are compiled in, and tested.
    fn add(&mut self, line: &'static str) {
        if let Some((name, pattern)) = line.split_once(" = ") {
            let pattern = self.pattern(&mut &*pattern);
            match self.place_of(name) {
                Some(place) => self.classes[place].1.extend(pattern),
                None => self.classes.push((name, pattern)),
            }
        } else if !line.contains(IS_CALLED) {
            let (meaning, pattern) = line.split_once(": ").expect("a class, a command or a clause");
            let pattern = self.pattern(&mut &*pattern);
            self.clauses.push((meaning, pattern));
        }
    }

    /// Reads up to a closing bracket, or to the end.
    fn pattern(&mut self, rest: &mut &'static str) -> Pattern {
        let (mut pattern, mut items) = (Vec::new(), Vec::new());
        loop {
            *rest = rest.trim_start();
            let length = rest.find(|c| " ()[]|*".contains(c)).unwrap_or(rest.len()).max(1);
            let (piece, after) = rest.split_at_checked(length).unwrap_or_default();
            *rest = after;
            let inner = piece.trim_matches(['<', '>', '{', '}']);
            match piece.chars().next() {
                None | Some(')' | ']') => break,
                Some('|') => pattern.push(std::mem::take(&mut items)),
                Some('(') => items.push(Item::Group(self.pattern(rest))),
                Some('[') => {
                    let mut optional = self.pattern(rest);
                    optional.push(Vec::new());
                    items.push(Item::Group(optional));
                }
                Some('*') => {
                    let repeated = items.pop().expect("something to repeat");
                    items.push(Item::Repeat(Box::new(repeated)));
                }
                Some('~') => items.push(Item::NoPause),
                Some('!') => items.push(Item::NoNumber),
                Some('.') => items.push(Item::Break),
                Some(first) if first.is_uppercase() => items.push(Item::Exact(piece)),
                Some('{') => items.push(Item::Slot(inner)),
                Some('<') => items
                    .push(Item::Class(self.place_of(inner).expect("a class that stands above"))),
                Some(_) => items.push(match piece.split_once('/') {
                    Some((stem, endings)) => {
                        let words =
                            endings.split('/').map(|it| vec![self.word(stem.to_owned() + it)]);
                        Item::Group(words.collect())
                    }
                    None => self.word(piece.to_owned()),
                }),
            }
        }
        pattern.push(items);
        pattern
    }

    fn word(&mut self, word: String) -> Item {
        let keys = loose_keys(&word);
        for (words, key) in self.words.iter_mut().zip(&keys) {
            words.entry(key.clone()).or_insert_with(|| word.clone());
        }
        Item::Word(keys)
    }

    /// From the classes `units`, which counts from 0, and `tens`, which counts from 20.
    fn spell_numbers(&mut self) {
        let spellings = |class: &str, first: u32, step: u32| {
            let mut all = Vec::new();
            for (place, items) in (0..).zip(self.class(class)) {
                let variants = match &items[..] {
                    [Item::Group(variants)] => variants.iter().flatten().collect(),
                    items => Vec::from_iter(items),
                };
                for variant in variants {
                    if let Item::Word([word, _]) = variant {
                        all.push((word.clone(), first + place * step));
                    }
                }
            }
            all
        };
        let (units, tens) = (spellings("units", 0, 1), spellings("tens", 20, 10));
        let links = spellings("units-first", 0, 0);
        for (ten, tens) in tens.iter().filter(|it| it.1 < 100) {
            for (unit, units) in units.iter().filter(|it| (1..10).contains(&it.1)) {
                let backwards = links.iter().map(|(link, _)| format!("{unit}{link}{ten}"));
                let words = backwards.chain([format!("{ten}{unit}")]);
                self.numbers.extend(words.map(|word| (word, tens + units)));
            }
        }
        self.numbers.extend(units.into_iter().chain(tens));
    }
}
