//! From a command line to the function that carries it out.

use super::connection::Connection;
use super::session::Session;
use super::{
    bin, export, help, import, keys, links, look, players, record, rules, step, tables, views,
};
use crate::args::{
    Command, Deletion, Look, Options, Step, TableCommand, TypedEntry, refuse_unused,
    with_minus_shown,
};
use crate::error::{Error, Result};
use crate::show::Output;
use crate::text::Message;

pub fn run(command: Option<Command>, options: Options, out: Output) -> Result {
    let Some(command) = command else {
        let mut session = Session::new(Connection::open(&options)?, options, out);
        let shown = keys::finish_replacing(&mut session.connection)
            .and_then(|()| views::overview(&mut session));
        return shown
            .map_err(|error| session.connection.advise(error).then(Message::new("see-help")));
    };
    refuse_unused(&command, &options)?;
    match command {
        Command::Help { topic } => help::on(&topic),
        Command::Completions { shell } => {
            help::completions(shell);
            Ok(())
        }
        Command::Look(Look::Rules { taught }) => rules::teach(taught, out),
        _ => {
            let mut session = Session::new(Connection::open(&options)?, options, out);
            at_table(command, &mut session).map_err(|error| session.connection.advise(error))
        }
    }
}

fn at_table(command: Command, session: &mut Session) -> Result {
    let (connection, out) = (&mut session.connection, session.out);
    let leaves_the_key = matches!(
        command,
        Command::Look(Look::Tables)
            | Command::Table(TableCommand::NewKeys(_) | TableCommand::Use { .. })
    );
    if !leaves_the_key {
        keys::finish_replacing(connection)?;
    }
    match command {
        Command::Join { link: from, joined_to: Some(to) } => {
            let entry = TypedEntry::of_words(vec!["join".to_owned()], vec![from, to]);
            step::run(session, &Step::Entry(entry))
        }
        Command::Say { mut sentence, overrule, forms } => {
            sentence.extend(overrule.then(|| "--overrule".to_owned()));
            let entry =
                TypedEntry { forms, ..TypedEntry::new(with_minus_shown(&sentence.join(" "))) };
            session.dry_run |= entry.statements.iter().any(|it| it.is_dry_run());
            step::run(session, &Step::Entry(entry))
        }
        Command::Step(step) => step::run(session, &step),
        Command::Record { record_file, start } => record::run(session, record_file, start),
        Command::Import(args) => import::run(session, &args),
        Command::Look(look) => look::run(session, look),
        Command::Help { .. } | Command::Completions { .. } => {
            unreachable!("they need no table")
        }
        _ if session.dry_run => Err(Error::usage(Message::new("no-dry-run"))),
        Command::Join { link, joined_to: None } => links::join(connection, out, &link),
        Command::Guest { whole_name, show } => {
            players::set_guest(connection, out, &whole_name, !show)
        }
        Command::Tv { screen_code } => links::pair_screen(connection, out, &screen_code.concat()),
        Command::Table(command) => match command {
            TableCommand::New { table_name } => tables::create(connection, out, table_name),
            TableCommand::Use { known_table } => tables::choose(connection, out, &known_table),
            TableCommand::Rename { table_name } => tables::rename(connection, out, table_name),
            TableCommand::NewKeys(consent) => keys::replace(connection, out, &consent),
            TableCommand::Forget(consent) => tables::forget(connection, out, &consent),
        },
        Command::Delete(Deletion::Table(manner)) => {
            bin::delete_table(connection, out, manner.forever, &manner.consent)
        }
        Command::Delete(Deletion::Game { deleted_game, manner }) => {
            bin::delete_game(session, deleted_game, &manner)
        }
        Command::Export { export_file } => export::export(connection, out, export_file.as_deref()),
    }
}
