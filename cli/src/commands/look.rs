//! Carrying out a command that looks or settles.

use super::session::Session;
use super::{bin, games, players, rules, season, settle, tables, watch};
use crate::args::Look;
use crate::error::{Error, Result};
use crate::text::Message;

pub fn run(session: &mut Session, look: Look) -> Result {
    let (connection, out) = (&mut session.connection, session.out);
    match look {
        Look::Watch => watch::run(session),
        Look::Settle(args) => settle::run(session, &args),
        Look::Bin { command: None } => bin::list(connection, out),
        Look::Player { whole_name, chosen } => season::player(session, &whole_name, &chosen),
        Look::Players => players::list(connection, out),
        Look::Tables => tables::list(connection, out),
        Look::Rules { taught } => rules::teach(taught, out),
        _ if session.dry_run => Err(Error::usage(Message::new("no-dry-run"))),
        Look::Game { described_game, details, count } => {
            games::describe(session, described_game, &details, count)
        }
        Look::Bin { command: Some(command) } => bin::run(connection, out, &command),
    }
}
