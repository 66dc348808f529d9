//! Dates as people type them.

use jiff::civil::{Date, date};
use kortbord_core::failure::{Failure, Fault};
use kortbord_core::text::day;

/// A Tuesday.
const TODAY: Date = date(2026, 12, 29);

fn read(text: &str) -> String {
    match day::read("played_on", text, TODAY) {
        Ok(day) => day.to_string(),
        Err(Failure::Malformed { fault: Fault::TwoDays(_, one, other), .. }) => {
            format!("{one} or {other}")
        }
        Err(_) => "refused".to_owned(),
    }
}

#[test]
fn one_day_is_read_in_all_its_usual_forms() {
    let forms = "2026-07-12|2026-7-12|2026/07/12|2026.07.12|20260712|12.07.2026|12.7.26|12.7|12.7.\
        |12/7 2026|12/7-26|12/7 -26|12 juli|den 12 juli 2026|12:e juli|12. juli 2026|12 JUL|July 12\
        |July 12th, 2026|the 12th of July|12-Jul-26|2026 jul 12|söndag 12 juli|SØNDAG 12. JULI\
        | 2026‑07‑12 |so\u{308}ndagen den 12 juli";
    for form in forms.split('|') {
        assert_eq!(read(form), "2026-07-12", "{form}");
    }
}

#[test]
fn a_day_with_no_year_is_the_latest_such_day() {
    for (text, day) in [
        ("i dag", "2026-12-29"),
        ("Yesterday", "2026-12-28"),
        ("igår", "2026-12-28"),
        ("i forgårs", "2026-12-27"),
        ("i fredags", "2026-12-25"),
        ("på lørdag", "2026-12-26"),
        ("Wed", "2026-12-23"),
        ("24/12", "2026-12-24"),
        ("12/24", "2026-12-24"),
        ("30 des", "2025-12-30"),
        ("29 feb", "2024-02-29"),
        ("7/7/2026", "2026-07-07"),
        ("3.4.87", "1987-04-03"),
    ] {
        assert_eq!(read(text), day, "{text}");
    }
}

#[test]
fn what_could_be_two_days_is_refused_with_both() {
    for (text, days) in [
        ("03/04/2026", "2026-04-03 or 2026-03-04"),
        ("3/4", "2026-04-03 or 2026-03-04"),
        ("03-04-2026", "2026-04-03 or 2026-03-04"),
        ("26-07-12", "2026-07-12 or 2012-07-26"),
        ("260712", "2026-07-12 or 2012-07-26"),
        ("tisdag", "2026-12-22 or 2026-12-29"),
    ] {
        let mut both = Vec::from_iter(days.split(" or "));
        let answer = read(text);
        both.retain(|day| !answer.contains(day));
        assert!(both.is_empty() && answer.contains(" or "), "{text}: {answer}");
    }
}

#[test]
fn what_is_no_day_is_refused() {
    let texts = "|12|juli|juli 2026|ju 12|2026-02-30|2026-13-01|2026-07|0026-07-12|3026-07-12|måndag 12 juli\
        |12 juli augusti|i morgon|igår 12|1.2.3.4|2026-07-12T19:30:00Z|2026-007-12|٢٠٢٦-٠٧-١٢|-1|12.7.2026 x";
    for text in texts.split('|').chain([&*"1".repeat(500)]) {
        assert_eq!(read(text), "refused", "{text}");
    }
}
