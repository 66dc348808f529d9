//! Setting a game's date and note, and whether it counts.

use jiff::civil::Date;
use kortbord_rules::name;

use super::{TableGame, Usage};
use crate::api::GameChange;
use crate::day;
use crate::failure::{Failure, Fault};
use crate::limits::MAX_NOTE_LENGTH;
use crate::records::{Details, utc_day};

impl TableGame {
    pub fn played_on(&self) -> Date {
        self.details.played_on(self.origin.created_at)
    }

    /// The game after `change`, and the usage of its table then. "Yesterday" counts from `today`.
    pub fn changed(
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
        let details = Details {
            played_on: day.or(self.details.played_on).filter(|&day| day != started),
            note: note.filter(|note| !note.is_empty()).map(str::to_owned),
            left_out: change.counts.map_or(self.details.left_out, |counts| !counts),
        };
        let game = TableGame { details, ..self.clone() };
        let after = Usage { weight: usage.weight + game.weight() - self.weight(), ..usage };
        // A full table can still be tidied.
        Ok((game, if after.weight > usage.weight { after.checked()? } else { after }))
    }
}
