//! Which of a table's games are asked about.

use std::ops::RangeInclusive;

use jiff::civil::{Date, DateTime};
use jiff::fmt::temporal::Pieces;
use jiff::tz::Offset;
use serde::Deserialize;

use crate::api::Period;
use crate::failure::{Failure, Fault};
use crate::limits::MAX_CHOSEN_GAMES;
use crate::records::{GameRecord, ListedGame};
use crate::text::Words;
use crate::text::day::{self, YEARS};

/// So that "until 31 dec" means this year's when it is typed in December.
const DAYS_AHEAD: usize = 31;

/// All of a table's games, newest first.
pub type Games<'a> = &'a mut dyn Iterator<Item = Result<ListedGame, Failure>>;

/// A selection as it was typed. A game must meet all of it.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct TypedSelection {
    pub period: Option<Period>,
    pub since: Option<String>,
    pub until: Option<String>,
    pub games: Option<String>,
    /// On the asker's clock, with or without its offset from UTC.
    pub now: Option<String>,
}

/// The default is every game that counts.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    days: Option<RangeInclusive<Date>>,
    evenings: Option<RangeInclusive<Date>>,
    /// Of the asker's clock.
    offset: Option<Offset>,
    numbers: Vec<RangeInclusive<u32>>,
}

impl Selection {
    /// `clock` stands in for the asker's.
    pub fn read(typed: &TypedSelection, clock: (DateTime, Offset)) -> Result<Selection, Failure> {
        let (now, offset) = match typed.now.as_deref() {
            Some(text) => local_time(text)?,
            None => (clock.0, None),
        };
        let today = now.date();
        let soon = day::on_from(today).nth(DAYS_AHEAD).unwrap_or(today);
        let since = typed.since.as_deref().map(|it| day::read("since", it, today)).transpose()?;
        let until = typed.until.as_deref().map(|it| day::read_up_to("until", it, today, soon));
        let days = match (since, until.transpose()?) {
            (None, None) => None,
            (Some(since), Some(until)) if since > until => {
                return Err(Failure::in_field("since", Fault::Reversed(since, until)));
            }
            (since, until) => Some(since.unwrap_or(Date::MIN)..=until.unwrap_or(Date::MAX)),
        };
        let evenings = typed.period.and_then(|period| evenings_of(period, day::evening(now)));
        let numbers = typed.games.as_deref().map(|text| {
            numbers_in(text).ok_or_else(|| Failure::in_field("games", Fault::GameNumbers))
        });
        let numbers = numbers.transpose()?.unwrap_or_default();
        Ok(Selection { days, evenings, offset: offset.or(Some(clock.1)), numbers })
    }

    /// A game that is dated by the calendar, and began in the small hours, is of the evening before.
    fn evening_of(&self, record: &GameRecord) -> Date {
        let began = self.offset.unwrap_or(Offset::UTC).to_datetime(record.created_at);
        let is_by_calendar = record.details.played_on.is_none_or(|day| day == began.date());
        let (day, evening) = (record.played_on(), day::evening(began));
        if is_by_calendar { day.min(evening) } else { day }
    }

    /// Whether it would be chosen, if it counted.
    pub(super) fn spans(&self, record: &GameRecord) -> bool {
        self.has(record.number, record.played_on(), &|| self.evening_of(record))
    }

    /// For a game of which no more is known.
    pub(super) fn takes_day(&self, number: u32, day: Date) -> bool {
        self.has(number, day, &|| day)
    }

    fn has(&self, number: u32, day: Date, evening: &dyn Fn() -> Date) -> bool {
        self.days.iter().all(|days| days.contains(&day))
            && self.evenings.iter().all(|evenings| evenings.contains(&evening()))
            && (self.numbers.is_empty() || self.numbers.iter().any(|it| it.contains(&number)))
    }

    /// Hands over every game, with whether it is chosen. A number that no game has is refused, so that
    /// a slip of the finger cannot settle too little.
    pub(super) fn go_through(
        &self,
        games: Games<'_>,
        visit: &mut dyn FnMut(&ListedGame, bool),
    ) -> Result<(), Failure> {
        let mut unmet = self.numbers.clone();
        for game in games {
            let game = game?;
            unmet.retain(|numbers| !numbers.contains(&game.record.number));
            visit(&game, game.record.details.counts() && self.spans(&game.record));
        }
        let unknown = unmet.first().map(|numbers| Fault::NoSuchGame(*numbers.start()));
        unknown.map_or(Ok(()), |fault| Err(Failure::in_field("games", fault)))
    }

    /// What was chosen, as the catalogue selects on it.
    pub(super) fn scope(&self) -> &'static str {
        match (self.numbers.is_empty(), self.days.is_none() && self.evenings.is_none()) {
            (false, _) => "games",
            (true, false) => "period",
            (true, true) => "all",
        }
    }
}

/// Reads `2026-07-12T21:30`, or `2026-07-12T21:30+02:00`.
fn local_time(text: &str) -> Result<(DateTime, Option<Offset>), Failure> {
    // A plus sign that a query has not escaped comes as a space.
    let text = if text.contains('T') { text.replace(' ', "+") } else { text.to_owned() };
    let time = text.parse::<DateTime>().ok().filter(|time| YEARS.contains(&time.year()));
    let time = time.ok_or_else(|| Failure::in_field("now", Fault::LocalTime))?;
    Ok((time, Pieces::parse(&text).ok().and_then(|it| it.to_numeric_offset())))
}

fn evenings_of(period: Period, evening: Date) -> Option<RangeInclusive<Date>> {
    Some(match period {
        Period::Tonight => evening..=evening,
        Period::Week => {
            let monday = day::back_from(evening).nth(day::weekday(evening))?;
            monday..=day::on_from(monday).nth(6)?
        }
        Period::Year => evening.first_of_year()..=evening.last_of_year(),
        Period::All => return None,
    })
}

/// Reads `3,4` or `3-7, 9`.
fn numbers_in(text: &str) -> Option<Vec<RangeInclusive<u32>>> {
    let run = |run: &str| {
        let (first, last) = run.split_once(['-', '–']).unwrap_or((run, run));
        let numbers = first.parse::<u32>().ok()?..=last.parse().ok()?;
        (!numbers.is_empty()).then_some(numbers)
    };
    let runs = text.split([',', ' ']).filter(|run| !run.is_empty()).map(run);
    let runs: Vec<_> = runs.collect::<Option<_>>()?;
    (1..=MAX_CHOSEN_GAMES).contains(&runs.len()).then_some(runs)
}

/// The message `id`, which takes the games' numbers and how many they are.
pub fn about_games(id: &str, numbers: &[u32], words: Words<'_>) -> String {
    say!(words, id, count = numbers.len(), games = words.numbers(numbers))
}

/// The games that came to count, for a sentence on them.
#[derive(Default)]
pub(super) struct Counted {
    pub games: u32,
    days: Option<(Date, Date)>,
    /// Of those that would have counted, had they been chosen.
    latest_evening: Option<Date>,
}

impl Counted {
    pub fn add(&mut self, day: Date) {
        let (first, last) = self.days.unwrap_or((day, day));
        (self.games, self.days) = (self.games + 1, Some((first.min(day), last.max(day))));
    }

    pub fn pass_over(&mut self, ListedGame { record, .. }: &ListedGame, selection: &Selection) {
        let evening = record.details.counts().then(|| selection.evening_of(record));
        self.latest_evening = self.latest_evening.max(evening);
    }

    /// `none` is the message for no games.
    pub fn summary(&self, selection: &Selection, none: &str, words: Words<'_>) -> String {
        self.in_words(words).unwrap_or_else(|| {
            let none = say!(words, none, scope = selection.scope());
            let Some(latest) = self.latest_evening.filter(|_| selection.scope() == "period") else {
                return none;
            };
            say!(words, "latest-evening", none = none, day = day::spoken(latest, words.language))
        })
    }

    /// None if there are no games.
    pub fn in_words(&self, words: Words<'_>) -> Option<String> {
        let (first, last) = self.days?;
        let id = if first == last { "games-on-day" } else { "games-between-days" };
        let [first, last] = [first, last].map(|day| day::spoken(day, words.language));
        Some(say!(words, id, count = self.games, first = first, last = last))
    }
}
