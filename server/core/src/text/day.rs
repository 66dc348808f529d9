//! Dates as people type them, in Swedish, Norwegian and English. A text is read in every way that it
//! could be meant, and taken only if all of them give the same day.

use std::iter::successors;
use std::ops::RangeInclusive;

use jiff::civil::{Date, DateTime};
use kortbord_rules::name;

use crate::failure::{Failure, Fault};
use crate::text::Language;

pub const YEARS: RangeInclusive<i16> = 1900..=2199;
const DAWN: i8 = 6;
const LONGEST_TEXT: usize = 60;

/// In the order of [`Language::ALL`].
const MONTHS: [&str; 3] = [
    "january february march april may june july august september october november december",
    "januari februari mars april maj juni juli augusti september oktober november december",
    "januar februar mars april mai juni juli august september oktober november desember",
];
/// From here on, words are without their accents.
const WEEKDAYS: [&str; 4] = [
    "mondays tuesdays wednesdays thursdays fridays saturdays sundays",
    "mandags tisdags onsdags torsdags fredags lordags sondags",
    "mandagen tisdagen onsdagen torsdagen fredagen lordagen sondagen",
    "mandags tirsdags onsdags torsdags fredags lordags sondags",
];
/// Today, and each day before it.
const RECENT: [&str; 3] = [
    "today tonight dag idag kvall ikvall kveld ikveld",
    "yesterday gar igar",
    "forrgar iforrgar forgars iforgars",
];
/// Small words, and the endings of "12th" and "12:e".
const FILLERS: &str = "i den pa the of on st nd rd th a e";

/// Reads the date in `field`. One with no year is the latest such day, `today` at most.
pub fn read(field: &str, text: &str, today: Date) -> Result<Date, Failure> {
    read_up_to(field, text, today, today)
}

/// As [`read`], where a date with no year may be as late as `latest`.
pub fn read_up_to(field: &str, text: &str, today: Date, latest: Date) -> Result<Date, Failure> {
    let mut days = readings(text, today, latest).unwrap_or_default();
    days.dedup();
    match days[..] {
        [day] => Ok(day),
        [] => Err(Failure::in_field(field, Fault::NotADay(text.to_owned()))),
        [one, other, ..] => {
            Err(Failure::in_field(field, Fault::TwoDays(text.to_owned(), one, other)))
        }
    }
}

/// The evening that `moment` belongs to. It runs from 06:00 to 06:00, and goes by its first day.
pub fn evening(moment: DateTime) -> Date {
    back_from(moment.date()).nth(usize::from(moment.hour() < DAWN)).unwrap_or(moment.date())
}

/// `day`, and each day before it.
pub fn back_from(day: Date) -> impl Iterator<Item = Date> {
    successors(Some(day), |day| day.yesterday().ok())
}

/// `day`, and each day after it.
pub fn on_from(day: Date) -> impl Iterator<Item = Date> {
    successors(Some(day), |day| day.tomorrow().ok())
}

/// Such as "12 July 2026".
pub fn spoken(day: Date, language: Language) -> String {
    let own = MONTHS[language as usize];
    let mut month = own.split(' ').nth(day.month() as usize - 1).unwrap_or_default().to_owned();
    if language == Language::English {
        month[..1].make_ascii_uppercase();
    }
    let point = if language == Language::Norwegian { "." } else { "" };
    format!("{}{point} {month} {}", day.day(), day.year())
}

/// Monday is 0.
pub fn weekday(day: Date) -> usize {
    day.weekday().to_monday_zero_offset() as usize
}

fn readings(text: &str, today: Date, latest: Date) -> Option<Vec<Date>> {
    if text.len() > LONGEST_TEXT {
        return None;
    }
    let plain = |c: char| match c {
        '\u{300}'..='\u{36f}' => None,
        'ø' => Some('o'),
        c => Some(c),
    };
    let text = String::from_iter(name::key(text).chars().filter_map(plain));
    let has = |list: &str, word: &str| list.split(' ').any(|it| it == word);
    let (mut month, mut named_day, mut days_ago) = (None, None, None);
    let is_apart = |c: char| c.is_ascii_digit() || " .,/-:".contains(c);
    for word in text.split(is_apart).filter(|word| !word.is_empty() && !has(FILLERS, word)) {
        let (slot, value) = match RECENT.iter().position(|list| has(list, word)) {
            Some(ago) => (&mut days_ago, ago),
            None => match place_in(&MONTHS, word) {
                Some(place) => (&mut month, place + 1),
                None => (&mut named_day, place_in(&WEEKDAYS, word)?),
            },
        };
        if slot.replace(value).is_some() {
            return None;
        }
    }
    let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
    let numbers = Vec::from_iter(numbers);
    let mut days = match (days_ago, month, &numbers[..]) {
        (Some(ago), None, []) => vec![back_from(today).nth(ago)?],
        // On a Friday, "Friday" could be today or a week ago.
        (None, None, []) if named_day.is_some() => back_from(today).take(8).collect(),
        (None, Some(month), _) => with_month(&month.to_string(), &numbers, latest),
        (None, None, _) => in_digits(&text, &numbers, latest),
        _ => return None,
    };
    days.retain(|&day| named_day.is_none_or(|named| named == weekday(day)));
    Some(days)
}

/// Of the word that `start` begins, in any language. It takes three letters.
fn place_in(lists: &[&str], start: &str) -> Option<usize> {
    let place = |list: &&str| list.split(' ').position(|word| word.starts_with(start));
    lists.iter().find_map(place).filter(|_| start.chars().count() >= 3)
}

fn with_month(month: &str, numbers: &[&str], latest: Date) -> Vec<Date> {
    let day = match *numbers {
        [day] => without_year(month, day, latest),
        [year, day] if year.len() == 4 => dated(year, month, day, latest),
        [day, year] => dated(year, month, day, latest),
        _ => None,
    };
    day.into_iter().collect()
}

fn in_digits(text: &str, numbers: &[&str], latest: Date) -> Vec<Date> {
    let dated = |year, month, day| dated(year, month, day, latest);
    // Points are Norwegian, and "12/7 2026" is Swedish: both put the day first. Only English has the
    // month first.
    let marks = String::from_iter(text.matches(['.', '/', '-']));
    let day_first = marks.starts_with('.') || marks == "/-" || (marks == "/" && numbers.len() == 3);
    let days = match *numbers {
        [all] if all.len() == 8 => {
            vec![dated(&all[..4], &all[4..6], &all[6..]), dated(&all[4..], &all[2..4], &all[..2])]
        }
        [all] if all.len() == 6 => {
            vec![dated(&all[..2], &all[2..4], &all[4..]), dated(&all[4..], &all[2..4], &all[..2])]
        }
        [day, month] if day_first => vec![without_year(month, day, latest)],
        [one, other] => vec![without_year(other, one, latest), without_year(one, other, latest)],
        [year, month, day] if year.len() == 4 => vec![dated(year, month, day)],
        [day, month, year] if day_first => vec![dated(year, month, day)],
        [one, other, last] => {
            let year_first = dated(one, other, last).filter(|_| marks == "--");
            vec![year_first, dated(last, other, one), dated(last, one, other)]
        }
        _ => Vec::new(),
    };
    days.into_iter().flatten().collect()
}

fn without_year(month: &str, day: &str, latest: Date) -> Option<Date> {
    // Far enough back for 29 February.
    let years = (latest.year() - 8..=latest.year()).rev();
    years.filter_map(|year| numbered(&year.to_string(), month, day)).find(|&day| day <= latest)
}

/// A year of two digits is the latest that ends so, next year at most.
fn dated(year: &str, month: &str, day: &str, latest: Date) -> Option<Date> {
    if year.len() != 2 {
        return numbered(year, month, day);
    }
    let next = latest.year() + 1;
    let year = next - (next - year.parse::<i16>().ok()?).rem_euclid(100);
    numbered(&year.to_string(), month, day)
}

fn numbered(year: &str, month: &str, day: &str) -> Option<Date> {
    let small =
        |digits: &str| Some(digits.parse::<i16>().ok().filter(|_| digits.len() <= 2)? as i8);
    let year = year.parse().ok().filter(|year| YEARS.contains(year))?;
    Date::new(year, small(month)?, small(day)?).ok()
}
