//! How far a record file got, so that the next try goes on from there and nothing counts twice.

use serde::{Deserialize, Serialize};

use super::Fingerprints;
use super::folder::{Home, HomeFile};
use crate::error::Result;

/// Stands for standard input, where a path would.
pub const PIPE: &str = "-";
const MOST_REMEMBERED: usize = 20;

/// A game's id and `seq`.
pub type Position = Option<(String, u32)>;

#[derive(Clone, Serialize, Deserialize)]
pub struct Progress {
    /// The file's full path.
    pub source: String,
    /// How many of its commands are recorded.
    pub done: usize,
    /// The line and part of the next one.
    pub next: (usize, usize),
    /// The fingerprints of the commands before the next one, and after it.
    pub head: String,
    pub tail: String,
    /// Where the recorded commands left the game.
    pub position: Position,
    /// Ties an unanswered request in the outbox to the next command.
    pub attempt: String,
}

impl HomeFile for Vec<Progress> {
    const FILE: &'static str = "unfinished.json";
}

impl Progress {
    pub fn save(&self, home: &Home) -> Result {
        home.change(|all: &mut Vec<Progress>| {
            all.retain(|other| other.source != self.source);
            all.insert(0, self.clone());
            all.truncate(MOST_REMEMBERED);
        })
    }

    pub fn forget(home: &Home, source: &str) -> Result {
        home.change(|all: &mut Vec<Progress>| all.retain(|other| other.source != source))
    }
}

/// What an earlier try means for this one.
pub enum Earlier {
    Nothing,
    /// The file is as it was up to where it stopped, which is now the command at this index.
    GoOn(Progress, usize),
    /// The game has had other entries since, so the place to go on from is the user's to say.
    GameMoved(Progress),
    /// Lines that are recorded have been edited.
    FileChanged(Progress),
}

impl Fingerprints {
    /// Compares this file with those left unfinished. `stands` tells whether the game is where a
    /// try left it, given the index of the command that would come next.
    pub fn earlier(
        &self,
        source: &str,
        unfinished: Vec<Progress>,
        now: &Position,
        stands: impl Fn(&Progress, usize) -> bool,
    ) -> Earlier {
        let (own, others): (Vec<_>, Vec<_>) =
            unfinished.into_iter().partition(|other| other.source == source);
        let starts_alike = |progress: &Progress| {
            self.heads.get(progress.done).is_some_and(|head| head.is(&progress.head))
        };
        let game = |position: &Position| position.as_ref().map(|(id, _)| id.clone());
        if let Some(progress) = own.into_iter().next() {
            let recorded_lines_are_cut =
                self.tails.iter().take(2).any(|tail| tail.is(&progress.tail));
            let is_mended_in_place =
                self.tails.get(progress.done + 1).is_some_and(|tail| tail.is(&progress.tail));
            let next = match (starts_alike(&progress), recorded_lines_are_cut) {
                // What was left after cutting may well start as the recorded lines did.
                (true, true) if progress.done > 0 && !is_mended_in_place => {
                    return Earlier::FileChanged(progress);
                }
                (true, _) => Some(progress.done),
                (false, cut) => cut.then_some(0),
            };
            match next {
                Some(next) if stands(&progress, next) => return Earlier::GoOn(progress, next),
                Some(next) if source != PIPE || next > 0 => return Earlier::GameMoved(progress),
                None if source != PIPE && game(&progress.position) == game(now) => {
                    return Earlier::FileChanged(progress);
                }
                _ => {}
            }
        }
        // A mended copy under another name.
        let mut copies = others.into_iter().filter(|other| other.done > 0 && starts_alike(other));
        match copies.find(|other| stands(other, other.done)) {
            Some(progress) => Earlier::GoOn(progress.clone(), progress.done),
            None => Earlier::Nothing,
        }
    }
}
