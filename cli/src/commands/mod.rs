//! What each command does.

mod again;
mod consent;
mod entries;
mod games;
mod keeping;
mod keys;
mod links;
mod questions;
mod record;
mod rules;
mod season;
mod tables;
mod views;
mod watch;

use crate::arguments::{
    Command, Deletion, Entry, Options, Step, TableCommand, refuse_unused, with_minus_shown,
};
use crate::failure::{Failure, Outcome};
use crate::help;
use crate::message::Message;
use crate::session::Session;

pub fn run(command: Command, options: Options) -> Outcome {
    refuse_unused(&command, &options)?;
    match command {
        Command::Help { topic } => help::on(&topic),
        Command::Completions { shell } => {
            help::completions(shell);
            Ok(())
        }
        Command::Rules { taught } => {
            rules::teach(taught, options.json);
            Ok(())
        }
        _ => {
            let mut session = Session::start(options)?;
            at_table(command, &mut session).map_err(|failure| session.advise(failure))
        }
    }
}

fn at_table(command: Command, session: &mut Session) -> Outcome {
    let leaves_the_key = matches!(
        command,
        Command::Tables | Command::Table(TableCommand::NewKeys(_) | TableCommand::Use { .. })
    );
    if !leaves_the_key {
        keys::finish_replacing(session)?;
    }
    match command {
        Command::Join { link: from, joined_to: Some(to) } => {
            step(&Step::Entry(Entry::of_words(vec!["join".to_owned()], vec![from, to])), session)
        }
        Command::Say { mut sentence, overrule, forms } => {
            sentence.extend(overrule.then(|| "--overrule".to_owned()));
            let entry = Entry { forms, ..Entry::new(with_minus_shown(&sentence.join(" "))) };
            session.options.dry_run |= entry.statements.iter().any(|it| it.is_dry_run());
            step(&Step::Entry(entry), session)
        }
        Command::Step(wanted) => step(&wanted, session),
        Command::Record { record_file, start } => record::run(session, record_file, start),
        Command::Watch => watch::run(session),
        Command::Settle { chosen, terms } => season::settle(session, &chosen, &terms),
        Command::Player { whole_name, chosen } => season::player(session, &whole_name, &chosen),
        Command::Tables => tables::list(session),
        Command::Help { .. } | Command::Completions { .. } | Command::Rules { .. } => {
            unreachable!("they need no table")
        }
        _ if session.options.dry_run => Err(Failure::usage(Message::new("no-dry-run"))),
        Command::Join { link, joined_to: None } => links::join(session, &link),
        Command::Guest { whole_name, show } => season::set_guest(session, &whole_name, !show),
        Command::Game { described_game, details, count } => {
            games::describe(session, described_game, &details, count)
        }
        Command::Tv { screen_code } => links::pair_screen(session, &screen_code.concat()),
        Command::Table(TableCommand::New { table_name }) => tables::create(session, table_name),
        Command::Table(TableCommand::Use { known_table }) => tables::choose(session, &known_table),
        Command::Table(TableCommand::Rename { table_name }) => tables::rename(session, table_name),
        Command::Table(TableCommand::NewKeys(consent)) => keys::replace(session, &consent),
        Command::Table(TableCommand::Forget(consent)) => tables::forget(session, &consent),
        Command::Delete(Deletion::Table(consent)) => tables::delete(session, &consent),
        Command::Delete(Deletion::Game { deleted_game, consent }) => {
            games::delete(session, deleted_game, &consent)
        }
        Command::Export { export_file } => keeping::export(session, export_file.as_deref()),
        Command::Import { import_file, keep } => keeping::import(session, &import_file, keep),
    }
}

/// Carries out a command that may also stand in a record file.
fn step(step: &Step, session: &mut Session) -> Outcome {
    match step {
        Step::Entry(entry) => entries::enter(session, entry),
        Step::View(view) => views::show(session, view),
        _ if session.options.dry_run => Err(Failure::usage(Message::new("no-dry-run"))),
        Step::New(new) => games::start(session, new),
        Step::Use { chosen } => games::choose(session, chosen.as_deref()),
        Step::Rename { old_name, new_name, consent } => {
            games::rename_player(session, old_name, new_name, consent)
        }
    }
}
