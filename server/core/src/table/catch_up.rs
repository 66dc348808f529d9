//! Putting a log that was fetched under the entries that wait on a copy of the game.
//!
//! Requests are the JSON that the copy stores. They are compared as JSON, since a newer server's may
//! hold events that this referee cannot read, and one that does not change keeps its bytes.

use jiff::Timestamp;
use kortbord_rules::Game;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::api::{ExportedRequest, GameStart, PackedEvents};
use crate::failure::Failure;

/// One side's word on the request that the copy's log ends with.
#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Overlap {
    /// Of that side's whole log.
    pub seq: u32,
    pub names: Vec<String>,
    #[serde(default)]
    pub request: Option<String>,
}

/// An entry that the server has yet to confirm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Unconfirmed {
    /// Its idempotency key, which it keeps through any change. None: it is recovered from the log.
    pub key: Option<String>,
    pub request: String,
    /// How many requests it builds on.
    pub after: usize,
}

/// The copy, when the server's log does not follow on from it.
#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Rebase {
    pub start: GameStart,
    /// The copy's.
    pub log: Vec<String>,
    /// The server's.
    pub names: Vec<String>,
    /// The copy may enter things, and is not just a watcher's.
    pub plays: bool,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CatchUp {
    pub waiting: Vec<Unconfirmed>,
    /// The server's log, less its first `skipped` requests.
    pub log: Vec<String>,
    /// At most the least `after`. With `rebase`, none.
    #[serde(default)]
    pub skipped: usize,
    #[serde(default)]
    pub rebase: Option<Rebase>,
    /// A key that the server knows.
    #[serde(default)]
    pub landed: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CaughtUp {
    pub waiting: Vec<Unconfirmed>,
    /// The server has gone back to a backup, and what it lost waits again.
    pub is_behind: bool,
}

/// Whether the server has the same log as the copy, or more of it, and under the same names.
pub fn follows_on(own: &Overlap, server: &Overlap) -> bool {
    let both = own.request.as_ref().zip(server.request.as_ref());
    server.seq >= own.seq && server.names == own.names && both.is_some_and(|(a, b)| alike(a, b))
}

/// What waits once the copy has the server's log.
pub fn catch_up(asked: CatchUp) -> Result<CaughtUp, Failure> {
    let CatchUp { waiting, log, skipped, rebase, landed } = asked;
    let mut caught = match rebase {
        Some(own) => rebased(&own, waiting, &log)?,
        None => CaughtUp { waiting, is_behind: false },
    };
    let is_brought = |Unconfirmed { key, request, after }: &&Unconfirmed| {
        let theirs = after.checked_sub(skipped).and_then(|index| log.get(index));
        // Entries may also have reached the server in a file. Only those keep the copy's time.
        let is_own = |theirs| (key.is_some() && *key == landed) || time(request) == time(theirs);
        theirs.is_some_and(|theirs| is_own(theirs) && alike(request, theirs))
    };
    let brought = caught.waiting.iter().take_while(is_brought).count();
    caught.waiting.drain(..brought);
    Ok(caught)
}

fn rebased(
    Rebase { start, log, names, plays }: &Rebase,
    mut waiting: Vec<Unconfirmed>,
    theirs: &[String],
) -> Result<CaughtUp, Failure> {
    let fork = waiting.first().map_or(log.len(), |first| first.after.min(log.len()));
    let mut own = log[..fork].to_vec();
    own.extend(waiting.iter().map(|entry| entry.request.clone()));
    respell(start, &mut own, fork, names)?;
    for (entry, request) in waiting.iter_mut().zip(own.split_off(fork)) {
        entry.request = request;
    }
    let shared = own.iter().zip(theirs).take_while(|(own, theirs)| alike(own, theirs)).count();
    let is_behind = shared < fork && (*plays || !waiting.is_empty());
    if is_behind {
        let lost = own.into_iter().enumerate().skip(shared);
        let lost = lost.map(|(after, request)| Unconfirmed { key: None, request, after });
        waiting = lost.chain(waiting).collect();
    }
    Ok(CaughtUp { waiting, is_behind })
}

/// Gives the players of the first `fork` requests the server's `names`. Later ones may have other
/// numbers there. From the first request that the referee refuses, all stay as they are.
fn respell(
    start: &GameStart,
    requests: &mut [String],
    fork: usize,
    names: &[String],
) -> Result<(), Failure> {
    let rules = start.rules.clone().unwrap_or_default();
    let mut game = Game::restart(start.kind, &start.players, &rules)?;
    let (mut known, mut heard) = (game.roster().all().len(), Vec::new());
    for request in requests.iter() {
        let Ok(ExportedRequest { at, events }) = serde_json::from_str(request) else { break };
        let Ok(recorded) = game.rehear(&events.unpack()) else { break };
        game = recorded.game;
        heard.push((at, recorded.entries));
        if heard.len() <= fork {
            known = game.roster().all().len();
        }
    }
    let roster = game.roster().starting_with(&names[..known.min(names.len())]);
    for (request, (at, entries)) in requests.iter_mut().zip(heard) {
        let events = Vec::from_iter(entries.iter().map(|entry| entry.declared(&roster)));
        let spelled = ExportedRequest { at, events: PackedEvents::of(&events) };
        let spelled = serde_json::to_string(&spelled).expect("requests are plain data");
        if !alike(request, &spelled) {
            *request = spelled;
        }
    }
    Ok(())
}

fn json(request: &str) -> Value {
    serde_json::from_str(request).unwrap_or_default()
}

/// Whether two requests have the same events.
fn alike(one: &str, other: &str) -> bool {
    one == other || json(one)["events"] == json(other)["events"]
}

fn time(request: &str) -> Option<i64> {
    Some(json(request)["at"].as_str()?.parse::<Timestamp>().ok()?.as_millisecond())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// `AB1` is a chip from A to B at second 1. With `+`, the letters are a new seating.
    fn request(code: &str) -> String {
        let (names, second) = code.split_at(code.len() - 1);
        let event = match names.strip_prefix('+') {
            Some(seats) => {
                json!({"type": "seating", "players": Vec::from_iter(seats.chars()), "dealer": "A"})
            }
            None => json!({"type": "transfer", "from": names[..1], "to": names[1..], "chips": 1}),
        };
        json!({"at": format!("2026-07-12T19:00:0{second}.000Z"), "events": [event]}).to_string()
    }

    fn requests(codes: &str) -> Vec<String> {
        codes.split_whitespace().map(request).collect()
    }

    fn letters(names: &str) -> Vec<String> {
        names.chars().map(String::from).collect()
    }

    /// One with `*` has no key. A key is the second, so it outlasts new names.
    fn waiting(codes: &str, first: usize) -> Vec<Unconfirmed> {
        let entry = |(code, after): (&str, usize)| Unconfirmed {
            key: (!code.starts_with('*')).then(|| code[code.len() - 1..].to_owned()),
            request: request(code.trim_start_matches('*')),
            after,
        };
        codes.split_whitespace().zip(first..).map(entry).collect()
    }

    #[test]
    fn a_tail_follows_on_from_the_same_request_under_the_same_names() {
        let side = |seq, names, code| Overlap {
            seq,
            names: letters(names),
            request: requests(code).pop(),
        };
        for (server, follows) in [
            (side(5, "AB", "AB2"), true),
            (side(9, "AB", "AB1"), true),
            (side(4, "AB", "AB1"), false),
            (side(5, "AX", "AB1"), false),
            (side(5, "AB", "BA1"), false),
            (side(5, "AB", ""), false),
        ] {
            assert_eq!(follows_on(&side(5, "AB", "AB1"), &server), follows, "{server:?}");
        }
    }

    #[test]
    fn only_entries_that_came_in_a_file_or_landed_in_their_place_stop_waiting() {
        for (tail, landed, left, first) in [
            ("", None, "AB1 BA2", 7),
            ("AB1", None, "BA2", 8),
            ("AB1 BA2 AB3", None, "", 9),
            ("AB3 BA2", None, "AB1 BA2", 7),
            ("BA1", None, "AB1 BA2", 7),
            ("AB3 BA4", Some("1"), "BA2", 8),
            ("CA3 AB4", Some("1"), "AB1 BA2", 7),
        ] {
            let log = requests(tail).iter().map(|it| it.replace(".000Z", "Z")).collect();
            let (waits, landed) = (waiting("AB1 BA2", 7), landed.map(String::from));
            let asked = CatchUp { waiting: waits, log, skipped: 7, rebase: None, landed };
            assert_eq!(catch_up(asked).unwrap().waiting, waiting(left, first), "{tail}");
        }
    }

    #[test]
    fn a_whole_log_respells_what_waits_and_recovers_what_it_lacks() {
        // The copy's log is `AB1 BC2`.
        for (waits, theirs, names, plays, left, first, is_behind) in [
            ("AB3 AC4", "AX1 XC2", "AXC", true, "AX3 AC4", 2, false),
            ("+ABD3 AD4", "AB1 BC2 +ABE5", "ABCE", true, "+ABD3 AD4", 2, false),
            ("AB3 AZ4 AB5", "AX1 XC2", "AXC", true, "AX3 AZ4 AB5", 2, false),
            ("AB3 AC4", "AX1 XC2 AX3", "AXC", true, "AC4", 3, false),
            ("", "AX1", "AXC", true, "*XC2", 1, true),
            ("", "AB1", "ABC", false, "", 0, false),
            ("AC3", "CA5", "ABC", false, "*AB1 *BC2 AC3", 0, true),
        ] {
            let start = json!({"kind": "komet", "players": letters("ABC")});
            let (start, log) = (serde_json::from_value(start).unwrap(), requests("AB1 BC2"));
            let rebase = Some(Rebase { start, log, names: letters(names), plays });
            let (own, log) = (waiting(waits, 2), requests(theirs));
            let got = catch_up(CatchUp { waiting: own, log, skipped: 0, rebase, landed: None });
            let got = got.map(|it| (it.waiting, it.is_behind)).unwrap();
            assert_eq!(got, (waiting(left, first), is_behind), "{waits} under {theirs}");
        }
    }
}
