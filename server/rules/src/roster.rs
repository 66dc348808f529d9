//! Who is who. The log holds players by number, so a rename touches only the roster.

use serde::{Deserialize, Serialize};

use crate::hearing::Hearing;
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
        let everyone: Vec<Player> = (0..self.0.len() as u8).map(Player).collect();
        let from = self.among(&everyone).find(from).map_or(from, |player| self.name(player));
        let is_renamed = |known: &String| name::spelled_alike(known, from);
        if self.0.iter().any(|known| !is_renamed(known) && name::same(known, &to)) {
            return Err(Refusal::NameTaken(to));
        }
        let rename = |known: &String| if is_renamed(known) { &to } else { known }.clone();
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
        hearing: Hearing,
    ) -> Result<Vec<Player>, Refusal> {
        if !PLAYERS.contains(&names.len()) {
            return Err(Refusal::PlayerCount(names.len()));
        }
        let (mut seated, mut known) = (Vec::new(), known.to_vec());
        for text in names {
            let player = self.admit(text, &known, hearing)?;
            if seated.contains(&player) {
                return Err(Refusal::NameTwice(text.trim().to_owned()));
            }
            seated.push(player);
            known.push(player);
        }
        Ok(seated)
    }

    /// The one of `known` who is called `text`, or else a newcomer.
    pub(crate) fn admit(
        &mut self,
        text: &str,
        known: &[Player],
        hearing: Hearing,
    ) -> Result<Player, Refusal> {
        let bad = || Refusal::BadName(text.to_owned());
        let (new, known) = (name::fitting(text).ok_or_else(bad)?, self.among(known));
        let (found, new) = match hearing {
            Hearing::Again => (known.spelled(&new), Some(new)),
            Hearing::New => (known.find(&new).ok(), name::clean(&new)),
        };
        found.map_or_else(|| self.number(new.ok_or_else(bad)?), Ok)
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
        // A stored game may seat two whose names look the same.
        let found = self.spelled(text).or_else(|| self.first(|known| name::same(known, text)));
        found.ok_or_else(|| Refusal::UnknownPlayer {
            name: text.to_owned(),
            seated: self.players.clone(),
        })
    }

    fn spelled(&self, text: &str) -> Option<Player> {
        let exact = self.first(|known| known == text);
        exact.or_else(|| self.first(|known| name::spelled_alike(known, text)))
    }

    fn first(&self, is_called: impl Fn(&str) -> bool) -> Option<Player> {
        self.players.iter().copied().find(|&player| is_called(self.roster.name(player)))
    }

    pub fn find_if_named(&self, text: &Option<String>) -> Result<Option<Player>, Refusal> {
        text.as_deref().map(|text| self.find(text)).transpose()
    }
}
