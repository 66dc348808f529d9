//! A table that talks to the referee in the words of `notation.rs` and `facts.rs`.
//!
//! | A line of a script | Means |
//! |---|---|
//! | `play Bo KH` | The referee accepts it. |
//! | `play Cia -> stop Cia` | It does, and makes just these calls. |
//! | `play Bo 2S !! must_follow` | It refuses with this code. |
//! | `stop !! not_a_stop, can overrule` | It refuses, and offers to be overruled. |
//! | `due: AH` | It shows this. |

use kortbord_rules::{Game, Kind, Refusal};

use crate::facts::{call, fact, joined};
use crate::notation::request;

pub struct Table {
    pub game: Game,
    /// For the message of a test that fails.
    said: Vec<String>,
}

pub fn start(kind: Kind, players: &[&str], rules: &str) -> Result<Game, Refusal> {
    let players: Vec<String> = players.iter().map(|&name| name.to_owned()).collect();
    Game::start(kind, &players, &serde_json::from_str(&format!("{{{rules}}}")).unwrap())
}

/// Anna, Bo and Cia play Komet by the usual rules.
pub fn three_play_komet(script: &str) {
    Table::komet("Anna Bo Cia", "").script(script);
}

impl Table {
    /// `rules` is JSON without its outer braces.
    pub fn new(kind: Kind, players: &str, rules: &str) -> Table {
        let game = start(kind, &Vec::from_iter(players.split(' ')), rules).unwrap();
        Table { game, said: vec![format!("{kind:?} for {players} with {{{rules}}}")] }
    }

    pub fn komet(players: &str, rules: &str) -> Table {
        Table::new(Kind::Komet, players, rules)
    }

    pub fn svarteper(players: &str, rules: &str) -> Table {
        Table::new(Kind::Svarteper, players, rules)
    }

    pub fn script(&mut self, script: &str) -> &mut Table {
        for line in script.lines().map(str::trim).filter(|line| !line.is_empty()) {
            if let Some((said, calls)) = line.split_once(" -> ") {
                self.hears(said, calls);
            } else if let Some((said, code)) = line.split_once(" !! ") {
                assert_eq!(self.refusal(said), code, "`{said}` after\n{}", self.story());
            } else if let Some((what, expected)) = line.split_once(": ") {
                self.shows(what, expected);
            } else {
                self.says(line);
            }
        }
        self
    }

    pub fn says(&mut self, line: &str) -> Vec<String> {
        let recorded = self.game.record(&request(line)).unwrap_or_else(|refused| {
            panic!("`{line}` got {:?} after\n{}", refused.refusal, self.story())
        });
        self.game = recorded.game;
        self.said.push(line.to_owned());
        recorded.calls.iter().map(|it| call(&self.game, it)).collect()
    }

    pub fn hears(&mut self, line: &str, calls: &str) {
        assert_eq!(joined(self.says(line), ", "), calls, "the calls after\n{}", self.story());
    }

    pub fn refusal(&self, line: &str) -> String {
        let events = request(line);
        let Err(refused) = self.game.record(&events) else {
            panic!("`{line}` was accepted after\n{}", self.story());
        };
        let index = if events.len() > 1 { format!(" at {}", refused.index) } else { String::new() };
        let way_on = if refused.can_overrule { ", can overrule" } else { "" };
        format!("{}{index}{way_on}", refused.refusal.code())
    }

    pub fn shows(&self, what: &str, expected: &str) {
        assert_eq!(fact(&self.game, what), expected, "`{what}` after\n{}", self.story());
    }

    pub fn story(&self) -> String {
        self.said.join("\n")
    }
}
