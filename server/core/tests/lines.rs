//! The model-written lines in `lines/`: what is meant is recorded, and table chatter is not.
//!
//! A line is `TEXT => LABEL`, in the game that the last `@` line sets. The label is the commands that it
//! means, `-` for chatter, `?QUESTION` for a question, or `offer COMMANDS` for a misspelt name. A `~`
//! before it marks a line that the phrasebooks do not reach.

#[allow(dead_code, reason = "other tests use the rest")]
mod scenes;

use kortbord_core::api::{Event, Forms};
use kortbord_core::notation;
use kortbord_core::state::TableGame;
use kortbord_core::text::Language::{self, English, Norwegian, Swedish};
use scenes::{game, recorded_as};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    Understood,
    Refused,
    Misread,
    ChatterRefused,
}

/// The answer to a question in its plainest words.
fn answer_to(label: &str, game: &TableGame, language: Language) -> String {
    let plain = match label.split_once(' ').unwrap_or((label, "")) {
        ("leader", _) => "who is ahead".to_owned(),
        ("dealer", _) => "who deals".to_owned(),
        ("deals-left", _) => "how many deals are left".to_owned(),
        ("score", player) => format!("what has {player} got"),
        (_, card) => format!("how much is on {card}"),
    };
    notation::answer(&plain, game, language).expect(label)
}

/// What a line is read as, whether or not the referee then accepts it. The labels do not say whom a
/// card is drawn from, or tell a star card that is played from its stake.
fn reading(game: &TableGame, text: &str, forms: Forms, language: Language) -> Option<Vec<Event>> {
    let asked = notation::understand(text, forms, game, language).ok()?.request;
    let events = scenes::after(game, &asked).map_or(asked.events().to_vec(), |it| it.1);
    let plain = |event| match event {
        Event::Draw { player, overrule, .. } => Some(Event::Draw { player, from: None, overrule }),
        Event::Claim { player, card, .. } => Some(Event::Play { player, card: Some(card) }),
        Event::Pair { player, mut cards } => {
            cards.iter_mut().for_each(|it| it.sort());
            Some(Event::Pair { player, cards })
        }
        Event::Deal { .. } if events.len() > 1 => None,
        event => Some(event),
    };
    Some(events.iter().cloned().filter_map(plain).collect())
}

/// Speech is judged as it is typed. Neither it nor chatter may be misread when it is dictated.
fn judge(game: &TableGame, text: &str, label: &str, language: Language) -> (Verdict, String) {
    use Verdict::*;
    if let Some(answer) = notation::answer(text, game, language) {
        let is_right = |asked| answer == answer_to(asked, game, language);
        let verdict =
            if label.strip_prefix('?').is_some_and(is_right) { Understood } else { Misread };
        return (if label == "-" { ChatterRefused } else { verdict }, answer);
    }
    let wanted =
        || reading(game, label.trim_start_matches("offer "), Forms::All, English).expect(label);
    let is_wanted =
        |text, forms| reading(game, text, forms, language).is_some_and(|it| it == wanted());
    let is_entry = label != "-" && !label.starts_with('?');
    let tries =
        [Forms::All, Forms::Sentences].map(|it| (it, recorded_as(game, text, it, language)));
    let about = format!("{:?}", tries[0].1.as_ref().map_err(|why| &why.detail));
    let verdict = match &tries[0].1 {
        _ if tries.iter().any(|it| it.1.is_ok() && !(is_entry && is_wanted(text, it.0))) => Misread,
        _ if label == "-" => ChatterRefused,
        Ok(_) => Understood,
        Err(_) if is_entry && is_wanted(text, Forms::All) => Understood,
        Err(why) if label.starts_with("offer ") => match &why.readings[..] {
            [one] if is_wanted(&one.line, Forms::All) => Understood,
            _ => Refused,
        },
        Err(_) => Refused,
    };
    (verdict, about)
}

/// Each line with its verdict, and what was made of it.
fn hear(folder: &str, language: Language) -> Vec<(String, Verdict, String)> {
    let path = format!("{}/tests/{folder}/{}.txt", env!("CARGO_MANIFEST_DIR"), language.tag());
    let (file, mut scene, mut heard) = (std::fs::read_to_string(path).unwrap(), None, Vec::new());
    for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(setting) = line.strip_prefix("@ ") {
            scene = Some(game(setting));
            continue;
        }
        let (text, label) = line.split_once(" => ").unwrap();
        let (verdict, about) =
            judge(scene.as_ref().unwrap(), text, label.trim_start_matches('~'), language);
        heard.push((line.to_owned(), verdict, about));
    }
    heard
}

fn check_fitted(language: Language) {
    let heard = hear("lines", language);
    let faults = heard.iter().filter(|(line, verdict, _)| {
        *verdict == Verdict::Misread || (*verdict == Verdict::Refused) != line.contains(" => ~")
    });
    let faults = faults.map(|(line, verdict, about)| format!("{verdict:?}: {line}: {about}\n"));
    let faults = String::from_iter(faults);
    assert!(faults.is_empty(), "\n{faults}");
    assert!(heard.len() > 300);
}

#[test]
fn swedish_lines_are_read_as_they_are_meant() {
    check_fitted(Swedish);
}

#[test]
fn norwegian_lines_are_read_as_they_are_meant() {
    check_fitted(Norwegian);
}

#[test]
fn english_lines_are_read_as_they_are_meant() {
    check_fitted(English);
}

/// The figure in docs/developing/performance.md. Nothing may be fitted to these lines, so it shows none
/// that it only refuses.
#[test]
fn unseen_lines_are_mostly_understood_and_never_misread() {
    let heard = Language::ALL.map(|it| std::thread::spawn(move || hear("lines/unseen", it)));
    let heard = heard.map(|it| it.join().unwrap());
    let count = |lines: &[(String, Verdict, String)], verdict| {
        lines.iter().filter(|it| it.1 == verdict).count()
    };
    for (language, lines) in Language::ALL.iter().zip(&heard) {
        let verdicts =
            [Verdict::Understood, Verdict::Refused, Verdict::Misread, Verdict::ChatterRefused];
        println!("{language:?}: {:?}", verdicts.map(|it| (it, count(lines, it))));
    }
    let all = heard.concat();
    let misread = Vec::from_iter(all.iter().filter(|it| it.1 == Verdict::Misread));
    assert!(misread.is_empty(), "{misread:#?}");
    assert!(count(&all, Verdict::Understood) > 4 * count(&all, Verdict::Refused));
}
