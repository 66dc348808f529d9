//! Numbers in seat order. A row is read only where nobody could see fewer numbers in it.

use kortbord_rules::limits::PLAYERS;

use super::matching::Sentence;
use super::slots::Found;
use crate::notation::grammar::{is_count, is_numeric, whole_number};

impl Sentence<'_> {
    pub fn row_of_counts(&self, from: usize) -> Found {
        self.row(&self.numbers, from, |list| list.iter().all(|it| is_count(it)))
    }

    /// Unlike cards, points may be taken for a fraction, as in `1,5`, or have their thousands marked.
    pub fn row_of_points(&self, from: usize) -> Found {
        self.row(&self.signed, from, |list| {
            let are_digits = list[1..].iter().all(|it| it.bytes().all(|c| c.is_ascii_digit()));
            let may_be_one = list.len() == 2 || list[1..].iter().all(|it| it.len() == 3);
            list.iter().all(|it| whole_number(it).is_some()) && !(are_digits && may_be_one)
        })
    }

    pub fn is_number_at(&self, at: usize) -> bool {
        !self.numbers[at].is_empty() || self.tokens.get(at).is_some_and(|it| is_numeric(&it.key))
    }

    /// Tabs are between its numbers. `is_list` judges one that is written as one word, like `3,0,4`.
    fn row(&self, numbers: &[Found], from: usize, is_list: fn(&[&str]) -> bool) -> Found {
        let Some(first) = self.tokens.get(from) else { return Vec::new() };
        let follows_number = from > 0 && self.is_number_at(from - 1) && !first.after_pause;
        let follows_blank = first.gap.matches(',').count() > usize::from(from > 0);
        let (end, row) = match Vec::from_iter(first.key.split(',')) {
            list if list.len() == 1 => self.spaced(numbers, from),
            list if is_list(&list) && !follows_number && !self.is_number_at(from + 1) => {
                (from + 1, list)
            }
            _ => return Vec::new(),
        };
        Vec::from_iter(
            (PLAYERS.contains(&row.len()) && !follows_blank).then(|| (end, row.join("\t"))),
        )
    }

    fn spaced<'a>(&self, numbers: &'a [Found], from: usize) -> (usize, Vec<&'a str>) {
        let (mut at, mut row) = (from, Vec::new());
        loop {
            let next = if row.is_empty() { Some(at) } else { self.next_number(at) };
            // Hundreds in several words could be cut anywhere.
            let is_sure = |next: usize, (end, it): &(usize, String)| {
                !self.tokens[next..*end].iter().any(|it| self.book.is("scale", &it.key))
                    || whole_number(it).is_some_and(|it| it.abs() == 100) && *end == next + 1
            };
            let longest = next.and_then(|next| numbers[next].iter().rfind(|it| is_sure(next, it)));
            let Some((end, number)) = longest else {
                return (at, row);
            };
            row.push(number.as_str());
            at = *end;
        }
    }

    /// Where another number may start, after one that ended at `at`.
    fn next_number(&self, at: usize) -> Option<usize> {
        let (last, token) = (&self.tokens[at - 1].key, self.tokens.get(at)?);
        let is_and = self.book.is("and", &token.key) && token.key.chars().all(char::is_alphabetic);
        let next = &self.tokens.get(at + usize::from(is_and))?.key;
        match token.gap.replace('"', "").trim() {
            "," => return Some(at + usize::from(is_and)),
            "" => {}
            _ => return None,
        }
        // As in "12 plus 5", "två hundra" and "en og tjue".
        let is_sum = !is_and && (self.book.is("plus", next) || self.book.is("minus", next));
        let is_scaled = self.book.is("scale", last) || !is_and && self.book.is("scale", next);
        let is_one = is_and
            && self.book.numbers.iter().any(|it| it.0 == format!("{last}{}{next}", token.key));
        (!is_sum && !is_scaled && !is_one).then_some(at + usize::from(is_and))
    }
}
