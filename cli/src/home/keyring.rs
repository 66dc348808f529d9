//! The tables that `kort` knows, with their keys.

use jiff::Timestamp;
use kortbord_core::api::{Access, Table};
use kortbord_core::notation::fold;
use kortbord_core::table::goes_at;
use serde::{Deserialize, Serialize};

use super::folder::HomeFile;
use crate::api::ServerUrl;
use crate::error::{Error, Result};
use crate::text::Message;

const MOST_GAMES_REMEMBERED: usize = 20;

#[derive(Default, Serialize, Deserialize)]
pub struct Keyring {
    /// In the order of `kort tables`. A table is here once for each link that opens more of it.
    pub tables: Vec<KnownTable>,
}

impl HomeFile for Keyring {
    const FILE: &'static str = "tables.json";
}

#[derive(Clone, Serialize, Deserialize)]
pub struct KnownTable {
    pub id: String,
    pub name: Option<String>,
    pub server: ServerUrl,
    /// What the server calls itself, at whatever address.
    pub server_id: String,
    pub key: String,
    pub access: Access,
    /// Highest for the table that was chosen last.
    pub turn: u64,
    /// The game that `kort use` chose.
    pub chosen_game: Option<String>,
    /// `kort`'s own game, from which it goes on only with the same players.
    pub last_game: Option<String>,
    /// The game and `seq` that the latest entry at a terminal led to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entered: Option<(String, u32)>,
    /// What a table with no name goes by. Remembered, so that listing tables asks no server.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub newest: Option<Company>,
    /// The secret of a request for new keys that has had no answer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replacing: Option<String>,
    /// For the key of a game's link: that game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub only_game: Option<String>,
    /// The latest games that such a key has been on, since it can list none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub been_on: Vec<String>,
    /// For a table in the bin, whose key is kept to bring it back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub goes_at: Option<Timestamp>,
}

/// Who sat in a game, and its date.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Company {
    players: Vec<String>,
    day: String,
}

impl Company {
    pub fn of(players: &[String], played_on: &str) -> Company {
        Company { players: players.to_vec(), day: played_on.to_owned() }
    }
}

impl KnownTable {
    pub fn new(table: Table, key: String, server: ServerUrl, server_id: String) -> KnownTable {
        KnownTable {
            id: table.id,
            name: table.name,
            server,
            server_id,
            key,
            access: table.access,
            turn: 0,
            chosen_game: None,
            last_game: None,
            entered: None,
            newest: None,
            replacing: None,
            only_game: table.game,
            been_on: Vec::new(),
            goes_at: None,
        }
    }

    /// Whether they are one row of the keyring.
    pub fn is(&self, other: &KnownTable) -> bool {
        self.id == other.id && self.only_game == other.only_game
    }

    /// Whether its key opens all that `other`'s does.
    pub fn covers(&self, other: &KnownTable) -> bool {
        self.id == other.id
            && (self.only_game.is_none() || self.only_game == other.only_game)
            && (self.plays() || !other.plays())
    }

    pub fn plays(&self) -> bool {
        self.access == Access::Play
    }

    pub fn is_binned(&self) -> bool {
        self.goes_at.is_some()
    }

    pub fn go_on_to(&mut self, game: &str) {
        self.last_game = Some(game.to_owned());
        if self.only_game.is_some() && !self.been_on.iter().any(|it| it == game) {
            self.been_on.insert(0, game.to_owned());
            self.been_on.truncate(MOST_GAMES_REMEMBERED);
        }
    }

    /// One who only watches has none.
    pub fn own_game(&self) -> Option<&str> {
        self.last_game.as_deref().filter(|_| self.plays())
    }

    /// Its name, or else its newest game's players and day.
    pub fn label(&self) -> String {
        match (&self.name, &self.newest) {
            (None, Some(Company { players, day })) => format!("{} ({day})", players.join(", ")),
            _ => self.short_label(),
        }
    }

    /// Its name, or else enough of its id to tell it from the others.
    fn short_label(&self) -> String {
        self.name.clone().unwrap_or_else(|| self.id.chars().take(8).collect())
    }
}

impl Keyring {
    /// Those of `kort tables`.
    pub fn listed(&self) -> impl Iterator<Item = &KnownTable> {
        self.tables.iter().filter(|table| !table.is_binned())
    }

    /// Those that can still be brought back.
    pub fn binned(&self) -> impl Iterator<Item = &KnownTable> {
        self.tables.iter().filter(|table| table.goes_at.is_some_and(|at| at > Timestamp::now()))
    }

    /// The table chosen last among those that fit.
    pub fn latest(&self, fits: impl Fn(&KnownTable) -> bool) -> Option<&KnownTable> {
        self.tables.iter().filter(|table| fits(table)).max_by_key(|table| table.turn)
    }

    /// A table by its number in the list, its name or its id. One in the bin comes last.
    pub fn find(&self, typed: &str) -> Result<&KnownTable> {
        let numbered =
            typed.parse::<usize>().ok().and_then(|n| self.listed().nth(n.checked_sub(1)?));
        let fits = |table: &&KnownTable| {
            table.id == typed
                || [table.label(), table.short_label()].iter().any(|it| fold(it) == fold(typed))
        };
        let mut named = Vec::from_iter(self.tables.iter().filter(fits));
        named.sort_by_key(|table| (!table.is_binned(), table.turn));
        let is_alone = |one: &&KnownTable| {
            named.iter().all(|other| other.id == one.id || other.is_binned() != one.is_binned())
        };
        let found = numbered.or(named.last().copied().filter(is_alone));
        found.ok_or_else(|| Error::usage(Message::new("no-such-table").with("word", typed)))
    }

    /// Remembers `table` as the current one, in place of what was known of it.
    pub fn put(&mut self, mut table: KnownTable) {
        table.turn = self.latest(|_| true).map_or(0, |latest| latest.turn.saturating_add(1));
        match self.tables.iter_mut().find(|known| known.is(&table)) {
            Some(known) => {
                let replacing = known.replacing.take().filter(|_| known.key == table.key);
                let last_game = table.last_game.or(known.last_game.take());
                *known = KnownTable {
                    newest: table.newest.or(known.newest.take()),
                    last_game,
                    replacing,
                    been_on: std::mem::take(&mut known.been_on),
                    ..table
                }
            }
            None => self.tables.push(table),
        }
    }

    /// Keeps the key of a deleted table, and lets go of those whose time is up.
    pub fn put_in_bin(&mut self, table: KnownTable) {
        let now = Timestamp::now();
        self.tables.retain(|known| known.goes_at.is_none_or(|at| at > now));
        self.put(KnownTable { goes_at: Some(goes_at(now)), ..table });
    }
}
