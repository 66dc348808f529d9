//! The tables that `kort` knows, with their keys.

use kortbord_core::api::{Access, Table};
use kortbord_core::notation::fold;
use serde::{Deserialize, Serialize};

use super::folder::HomeFile;
use crate::api::ServerUrl;
use crate::error::{Error, Result};
use crate::text::Message;

#[derive(Default, Serialize, Deserialize)]
pub struct Keyring {
    /// In the order of `kort tables`.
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
        }
    }

    /// One who only watches has none.
    pub fn own_game(&self) -> Option<&str> {
        self.last_game.as_deref().filter(|_| self.access == Access::Play)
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
    /// The table chosen last among those that fit.
    pub fn latest(&self, fits: impl Fn(&KnownTable) -> bool) -> Option<&KnownTable> {
        self.tables.iter().filter(|table| fits(table)).max_by_key(|table| table.turn)
    }

    /// A table by its number in the list, its name or its id.
    pub fn find(&self, typed: &str) -> Result<&KnownTable> {
        let numbered = typed.parse::<usize>().ok().and_then(|n| self.tables.get(n.checked_sub(1)?));
        let fits = |table: &&KnownTable| {
            table.id == typed
                || [table.label(), table.short_label()].iter().any(|it| fold(it) == fold(typed))
        };
        match (numbered, &self.tables.iter().filter(fits).collect::<Vec<_>>()[..]) {
            (Some(table), _) | (None, &[table]) => Ok(table),
            _ => Err(Error::usage(Message::new("no-such-table").with("word", typed))),
        }
    }

    /// Remembers `table` as the current one, in place of what was known of it.
    pub fn put(&mut self, mut table: KnownTable) {
        table.turn = self.latest(|_| true).map_or(0, |latest| latest.turn.saturating_add(1));
        match self.tables.iter_mut().find(|known| known.id == table.id) {
            Some(known) => {
                let replacing = known.replacing.take().filter(|_| known.key == table.key);
                let last_game = table.last_game.or(known.last_game.take());
                *known = KnownTable {
                    newest: table.newest.or(known.newest.take()),
                    last_game,
                    replacing,
                    ..table
                }
            }
            None => self.tables.push(table),
        }
    }
}
