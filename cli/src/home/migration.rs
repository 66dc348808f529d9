//! Reads the command that format 1 of `kort`'s home kept with an unanswered request. It is Rust's
//! `Debug` text in small letters, such as `entry(loser { player: "kari", amend: none })`.

use kortbord_core::notation::{commands, unescape};
use kortbord_rules::Takes;
use regex_lite::{Captures, Regex};
use serde::{Deserialize, Deserializer};

use crate::args::{Identity, rule_options};

pub fn identity<'de, D: Deserializer<'de>>(stored: D) -> Result<Identity, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Stored {
        Format1(String),
        Format2(Identity),
    }

    Ok(match Stored::deserialize(stored)? {
        Stored::Format1(text) => from_format_1(&text),
        Stored::Format2(identity) => identity,
    })
}

fn from_format_1(text: &str) -> Identity {
    let tokens = Regex::new(r#""((?:[^"\\]|\\.)*)"|(\w+)(:|\(| \{)?"#).expect("a valid pattern");
    let (mut identity, mut id) = (Identity::default(), Identity::WORDS);
    for token in tokens.captures_iter(text) {
        let part = |index| token.get(index).map_or("", |it| it.as_str());
        identity = match (part(2), part(3)) {
            ("", _) => identity.with(id, [unquoted(part(1))]),
            (field, ":") => {
                id = field;
                identity
            }
            ("entry" | "run" | "newgame" | "none" | "false", _) => identity,
            (name, _) if id == Identity::WORDS => Identity::named(respelled(name)),
            (value, "") => identity.with(id, [respelled(value)]),
            // Such as `some(`.
            _ => identity,
        };
    }
    identity
}

fn unquoted(text: &str) -> String {
    let escapes = Regex::new(r"\\u\{(\w+)\}|\\(.)").expect("a valid pattern");
    let meant = |escape: &Captures<'_>| match escape.get(1) {
        Some(code) => unescape(&format!("{{U+{}}}", code.as_str())),
        None => escape[2].to_owned(),
    };
    escapes.replace_all(text, meant).into_owned()
}

/// A command or a choice lost what stood between its words.
fn respelled(word: &str) -> &str {
    let choices = rule_options().iter().flat_map(|option| match &option.rule.takes {
        Takes::Choice(choices) => &choices[..],
        _ => &[],
    });
    let mut names = commands().map(|command| command.name).chain(choices.copied());
    names.find(|name| name.replace(['-', '_'], "") == word).unwrap_or(word)
}

#[cfg(test)]
mod tests {
    use kortbord_core::notation::statements;

    use super::*;
    use crate::args::RecordedCommand;

    #[test]
    fn a_command_that_format_1_kept_is_known_again_and_taken_for_no_other() {
        let kept = [
            ("claim Cia Q", r#"entry(claim { player: "cia", star_card: ["q"] })"#),
            ("loser Kari", r#"entry(loser { player: "kari", amend: none, overrule: false })"#),
            (
                "loser Kari --overrule",
                r#"entry(loser { player: "kari", amend: none, overrule: true })"#,
            ),
            ("loser None", r#"entry(loser { player: "none", amend: none, overrule: false })"#),
            ("void", "entry(void)"),
            ("komet", "entry(cometplayed)"),
            ("Bo 4H", r#"entry(run(["bo", "4h"]))"#),
            ("Bo 4H --and stop", r#"entry([["bo", "4h", "--and", "stop"]])"#),
            ("extend +2", "entry(extend { more_laps: some(2) })"),
            (
                "transfer Bo Cia 2",
                r#"entry(transfer { payer: "bo", receiver: "cia", chips: 2, reason: [] })"#,
            ),
            (
                "transfer Bo Cia 2 'a \"b\": c' x\u{301}",
                r#"entry(transfer { payer: "bo", receiver: "cia", chips: 2, reason: ["a \"b\": c", "x\u{301}"] })"#,
            ),
            (
                "3 0 --amend 1 --comet Bo",
                "entry(tally(tally { result: [\"3\", \"0\"], comet: some(\"bo\"), no_comet: false, \
                 takers: [], amend: some(1), overrule: false }))",
            ),
            (
                "new sorteper Ola --variant old-maid --removed kd --stake A=9 --laps 1 --no-track-draws",
                "new(newgame { kind: svarteper, first_players: [\"ola\"], laps: some(1), \
                 starting_chips: none, stakes: [\"a=9\"], comet_after_stop: false, \
                 variant: some(oldmaid), removed: some(\"kd\"), pairing: none, picture_pairs: none, \
                 first_offer: none, after_out: none, no_track_draws: true })",
            ),
            (
                "new points --next-dealer --title Plump --note Hytta",
                "new(newgame { kind: points, first_players: [], laps: none, title: some(\"plump\"), \
                 next_dealer: true, details: details { date: none, note: some(\"hytta\"), leave_out: false } })",
            ),
        ];
        for (line, text) in kept {
            for (typed, _) in kept {
                let identity =
                    RecordedCommand::of(&statements(typed)[0]).unwrap().step.identity().unwrap();
                assert_eq!(from_format_1(text) == identity, typed == line, "{text}: {identity:?}");
            }
        }
    }
}
