//! Carrying out a command that may also stand in a record file.

use super::session::Session;
use super::{entries, games, new_game, players, views};
use crate::args::Step;
use crate::error::{Error, Result};
use crate::text::Message;

pub fn run(session: &mut Session, step: &Step) -> Result {
    match step {
        Step::Entry(entry) => entries::enter(session, entry),
        Step::View(view) => views::show(session, view),
        _ if session.dry_run => Err(Error::usage(Message::new("no-dry-run"))),
        Step::New(new) => new_game::start(session, new),
        Step::Use { chosen } => games::choose(session, chosen.as_deref()),
        Step::Rename { old_name, new_name, consent } => {
            players::rename(session, old_name, new_name, consent)
        }
    }
}
