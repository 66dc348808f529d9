//! A first pass over JSON, for what serde lets by: a field given twice, a list in place of an
//! object, and nesting or sheer numbers of values that would cost too much to read.

use std::cell::Cell;
use std::collections::HashSet;
use std::fmt;

use kortbord_rules::Event;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_path_to_error::Track;

use crate::limits::{MAX_NESTING, MAX_TABLE_BYTES};

/// The only fields of any request that hold a list, besides an event's own.
const LISTS: [&str; 11] = [
    "players",
    "names",
    "guests",
    "events",
    "games",
    "requests",
    "settlements",
    "people",
    "parts",
    "deducted",
    "payments",
];
const LIST_OF_LISTS: &str = "households";

/// Enough for the largest export, where each object costs [`OBJECT_COST`] and any other value 1.
const BUDGET: usize = MAX_TABLE_BYTES / 8;
const OBJECT_COST: usize = 5;

pub fn check(text: &str) -> Result<(), serde_path_to_error::Error<serde_json::Error>> {
    let (mut parser, mut track) = (serde_json::Deserializer::from_str(text), Track::new());
    let value = Value { depth: 0, lists: 0, budget: &Cell::new(BUDGET) };
    let checked =
        value.deserialize(serde_path_to_error::Deserializer::new(&mut parser, &mut track));
    checked
        .and_then(|()| parser.end())
        .map_err(|why| serde_path_to_error::Error::new(track.path(), why))
}

#[derive(Clone, Copy)]
struct Value<'a> {
    depth: usize,
    /// How many lists may begin here, one inside the other.
    lists: u8,
    budget: &'a Cell<usize>,
}

impl Value<'_> {
    fn spend<E: Error>(self, cost: usize) -> Result<(), E> {
        let left =
            self.budget.get().checked_sub(cost).ok_or_else(|| E::custom("too many values"))?;
        self.budget.set(left);
        Ok(())
    }

    fn inside(self, lists: u8) -> Self {
        Value { depth: self.depth + 1, lists, ..self }
    }
}

impl<'de> DeserializeSeed<'de> for Value<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        if self.depth > MAX_NESTING {
            return Err(D::Error::custom(format_args!("nested more than {MAX_NESTING} deep")));
        }
        deserializer.deserialize_any(self)
    }
}

macro_rules! plain_values {
    ($($visit:ident($($kind:ty)?)),*) => {$(
        fn $visit<E: Error>(self $(, _: $kind)?) -> Result<(), E> {
            self.spend(1)
        }
    )*};
}

impl<'de> Visitor<'de> for Value<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    plain_values!(
        visit_unit(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_f64(f64),
        visit_str(&str)
    );

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        if self.lists == 0 {
            return Err(A::Error::custom("a list does not belong here"));
        }
        while list.next_element_seed(self.inside(self.lists - 1))?.is_some() {}
        self.spend(1)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<(), A::Error> {
        let mut seen = HashSet::new();
        while let Some(field) = object.next_key::<String>()? {
            let may_be_list = LISTS.iter().chain(Event::LISTS).any(|list| *list == field);
            let lists = if field == LIST_OF_LISTS { 2 } else { u8::from(may_be_list) };
            object.next_value_seed(self.inside(lists))?;
            if let Some(field) = seen.replace(field) {
                return Err(A::Error::custom(format_args!("duplicate field `{field}`")));
            }
        }
        self.spend(OBJECT_COST)
    }
}
