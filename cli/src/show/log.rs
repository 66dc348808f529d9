//! A game's log, with each event as the command that would enter it.

use kortbord_core::api::LogEntry;
use kortbord_core::notation::writing;

use super::columns::{Columns, LEFT, RIGHT};
use super::local_time;
use super::terminal::{DIM, Text};
use crate::text::Message;

pub fn log(entries: &[LogEntry]) {
    let mut list = Columns::new([
        (RIGHT, Message::new("place")),
        (LEFT, Message::new("time")),
        (LEFT, Message::new("entry")),
    ]);
    for entry in entries {
        let command = writing::command(&entry.event);
        let text = if entry.undone {
            Text::new(DIM, Message::new("undone").with("entry", command))
        } else {
            command.into()
        };
        list.row([entry.seq.into(), local_time(&entry.at, "%H:%M:%S").into(), text]);
    }
    list.print();
}
