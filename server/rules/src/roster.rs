//! Who is who. The log holds players by number, so a rename touches only the roster.

use serde::{Deserialize, Serialize};

use crate::limits::{MAX_NAMES, PLAYERS};
use crate::{Refusal, name};

/// A player's number in one game's roster. It never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Player(u8);

/// Every name that a game has seen. It only grows, so undone entries keep their names too.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster(Vec<String>);

impl Roster {
    pub fn name(&self, player: Player) -> &str {
        self.0.get(usize::from(player.0)).map_or("?", String::as_str)
    }

    pub fn names(&self, players: &[Player]) -> Vec<String> {
        players.iter().map(|&player| self.name(player).to_owned()).collect()
    }

    /// Every name, in the order in which they came.
    pub fn all(&self) -> &[String] {
        &self.0
    }

    /// The roster with its first players called `names`, as another copy of the game has them.
    pub fn starting_with(&self, names: &[String]) -> Roster {
        let name = |(number, own): (usize, &String)| names.get(number).unwrap_or(own).clone();
        Roster(self.0.iter().enumerate().map(name).collect())
    }

    pub fn has(&self, text: &str) -> bool {
        self.0.iter().any(|known| name::same(known, text))
    }

    /// The roster with `from` called `to`.
    pub fn renamed(&self, from: &str, to: &str) -> Result<Roster, Refusal> {
        let to = name::clean(to).ok_or_else(|| Refusal::BadName(to.to_owned()))?;
        if !name::same(from, &to) && self.has(&to) {
            return Err(Refusal::NameTaken(to));
        }
        let rename = |known: &String| if name::same(known, from) { &to } else { known }.clone();
        Ok(Roster(self.0.iter().map(rename).collect()))
    }

    pub(crate) fn among(&self, players: &[Player]) -> Seats<'_> {
        Seats { roster: self, players: players.to_vec() }
    }

    /// Numbers a seating. Those in `known` keep their numbers and spellings; others are newcomers.
    pub(crate) fn enrol(
        &mut self,
        names: &[String],
        known: &[Player],
    ) -> Result<Vec<Player>, Refusal> {
        if !PLAYERS.contains(&names.len()) {
            return Err(Refusal::PlayerCount(names.len()));
        }
        let mut seated: Vec<Player> = Vec::new();
        for text in names {
            let new = name::clean(text).ok_or_else(|| Refusal::BadName(text.clone()))?;
            if self.among(&seated).find(&new).is_ok() {
                return Err(Refusal::NameTwice(new));
            }
            seated.push(self.among(known).find(&new).or_else(|_| self.number(new))?);
        }
        Ok(seated)
    }

    fn number(&mut self, new: String) -> Result<Player, Refusal> {
        let number = self.0.iter().position(|known| *known == new).unwrap_or(self.0.len());
        if number >= MAX_NAMES {
            return Err(Refusal::TooManyNames);
        }
        if number == self.0.len() {
            self.0.push(new);
        }
        Ok(Player(number as u8))
    }
}

/// The players whom an event may name, clockwise.
pub(crate) struct Seats<'a> {
    roster: &'a Roster,
    pub players: Vec<Player>,
}

impl Seats<'_> {
    pub fn find(&self, text: &str) -> Result<Player, Refusal> {
        let found = self.players.iter().find(|&&player| name::same(self.roster.name(player), text));
        found.copied().ok_or_else(|| Refusal::UnknownPlayer {
            name: text.to_owned(),
            seated: self.players.clone(),
        })
    }

    pub fn find_if_named(&self, text: &Option<String>) -> Result<Option<Player>, Refusal> {
        text.as_deref().map(|text| self.find(text)).transpose()
    }
}
