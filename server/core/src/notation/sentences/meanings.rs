//! From what a pattern has matched to the clauses that it stands for.

use crate::notation::grammar::{Clause, STAND_IN};

/// In a clause's values: the one before it was taken back.
const INSTEAD: &str = "instead";

/// Without those that the speaker took back.
fn corrected(said: Vec<String>) -> Vec<String> {
    let mut values = Vec::new();
    for value in said {
        match value.strip_prefix(STAND_IN) {
            Some(INSTEAD) => drop(values.pop()),
            _ => values.push(value),
        }
    }
    values
}

/// `$1` is the first value, `$*` is all of them, and `$+` all but the first. `&` stands between two clauses.
pub fn filled(meaning: &str, said: Vec<String>) -> Vec<Clause> {
    let values = &corrected(said);
    let each = |values: &[String]| {
        Vec::from_iter(values.iter().flat_map(|it| it.split('\t')).map(str::to_owned))
    };
    let word = |word: &str| match word {
        "$*" => each(values),
        "$+" => each(&values[1..]),
        _ => {
            let mut pieces = word.split('$');
            let start = pieces.next().unwrap_or_default().to_owned();
            let value = |it: &str| &values[usize::from(it.as_bytes()[0] - b'1')];
            vec![pieces.fold(start, |word, piece| word + value(piece) + &piece[1..])]
        }
    };
    let clauses = meaning.split(" & ").filter(|clause| !clause.is_empty());
    clauses.map(|clause| clause.split(' ').flat_map(word).collect()).collect()
}

/// Remarks come first, each once and in order. Else every one that may be left out would double the ways.
pub fn joined(before: &[Clause], more: &[Clause]) -> Vec<Clause> {
    let mut all = before.to_vec();
    for clause in more {
        let place = all.iter().take_while(|it| is_remark(it) && *it < clause).count();
        if !is_remark(clause) {
            all.push(clause.clone());
        } else if all.get(place) != Some(clause) {
            all.insert(place, clause.clone());
        }
    }
    all
}

pub fn is_remark(clause: &Clause) -> bool {
    clause[0].starts_with('@')
}
