//! Setting a game's date and note, and whether it counts.

use jiff::Timestamp;
use jiff::civil::Date;
use kortbord_rules::name;

use super::{TableGame, Usage};
use crate::api::GameChange;
use crate::failure::{Failure, Fault};
use crate::limits::MAX_NOTE_LENGTH;
use crate::records::{Details, utc_day};
use crate::text::day;

impl TableGame {
    pub fn played_on(&self) -> Date {
        self.details.played_on(self.origin.created_at)
    }

    /// The game, known by the `started_at` of a start or an export, if that has one.
    pub(crate) fn known_by(mut self, started_at: Option<Timestamp>) -> TableGame {
        self.details.copies.started_at = started_at.filter(|&it| it != self.origin.created_at);
        self
    }

    /// The game after `change`, and the usage of its table then. "Yesterday" counts from `today`.
    pub(crate) fn changed(
        &self,
        change: &GameChange,
        today: Date,
        usage: Usage,
    ) -> Result<(TableGame, Usage), Failure> {
        // A clock that was far off gave a day that nobody could type, and a copy of the game has it too.
        let started = utc_day(self.origin.created_at);
        let read = |text: &String| {
            if *text == started.to_string() {
                Ok(started)
            } else {
                day::read("played_on", text, today)
            }
        };
        let day = change.played_on.as_ref().map(read).transpose()?;
        let note = change.note.as_ref().or(self.details.note.as_ref()).map(|note| note.trim());
        if note.is_some_and(|note| !name::is_short_line(note, MAX_NOTE_LENGTH)) {
            return Err(Failure::in_field("note", Fault::Note));
        }
        let mut details = Details {
            played_on: day.or(self.details.played_on).filter(|&day| day != started),
            note: note.filter(|note| !note.is_empty()).map(str::to_owned),
            left_out: change.counts.map_or(self.details.left_out, |counts| !counts),
            ..self.details.clone()
        };
        let are_set = |it: &Details| [it.played_on.is_some(), it.note.is_some(), it.left_out];
        let mut before_and_after = are_set(&self.details).into_iter().zip(are_set(&details));
        details.copies.is_reverted |= before_and_after.any(|(was, is)| was && !is);
        let game = TableGame { details, ..self.clone() };
        usage.reweighed(self.weight(), game.weight()).map(|usage| (game, usage))
    }
}

/// Reads the time in `field`.
pub fn moment(field: &str, text: &str) -> Result<Timestamp, Failure> {
    let wrong = |why: String| Failure::in_field(field, Fault::Shape(why));
    match text.parse::<Timestamp>() {
        Ok(moment) if moment >= Timestamp::UNIX_EPOCH => Ok(moment),
        Ok(_) => Err(wrong("expected a time in 1970 or later".to_owned())),
        Err(_) => Err(wrong("expected a time such as 2026-01-31T19:30:00Z".to_owned())),
    }
}
