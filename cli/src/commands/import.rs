//! Bringing in a file: an export, or a spreadsheet.

use kortbord_core::api::{AddedGames, GameChange, SheetScores, SheetTerms};
use kortbord_core::id::Token;
use kortbord_core::old_sheet;
use kortbord_core::table::{MemoryTable, Start, as_dry_run, may_be_export};

use super::consent::{answer, confirm, left_alone};
use super::session::Session;
use super::{clock, input, questions, tables};
use crate::api::Reply;
use crate::args::ImportArgs;
use crate::error::{Error, Exit, Result};
use crate::show;
use crate::show::terminal::{self, BOLD, Text};
use crate::text::{self, Message};

const LARGEST_MIB: u64 = 64;

pub fn run(session: &mut Session, args: &ImportArgs) -> Result {
    let path = &args.import_file;
    if args.keep.is_some() && !session.connection.is_table_named {
        return Err(Error::usage(Message::new("keep-needs-table")));
    }
    if path == "-" && questions::can_ask(session) {
        terminal::note(Message::new("paste-cells"));
    }
    let file = input::read(path, LARGEST_MIB)?;
    let is_export = may_be_export(&file);
    let has_stray_option =
        if is_export { args.terms() != SheetTerms::default() } else { args.keep.is_some() };
    if has_stray_option {
        return Err(Error::usage(Message::new("for-other-file")));
    }
    if is_export && session.dry_run && !session.connection.is_table_named {
        return Err(Error::usage(Message::new("no-dry-run")));
    }
    let bring_in = if is_export { bring_in_export } else { bring_in_sheet };
    bring_in(session, args, &file).map_err(|error| match error.exit {
        _ if error.has_code("ambiguous") => error.then(Message::new("say-scores")),
        // A faulty file is no fault in the command line.
        Exit::Usage => Error { exit: Exit::Other, ..error }
            .then(Message::new("not-imported").with("path", path.display())),
        _ => error,
    })
}

/// Into the table that `--table` names, or else as a new one.
fn bring_in_export(session: &mut Session, args: &ImportArgs, file: &[u8]) -> Result {
    let (connection, out) = (&mut session.connection, session.out);
    if connection.is_table_named {
        let table = &connection.table()?.id;
        let reply = connection.client.import_games(table, file, args.keep, session.dry_run)?;
        out.print(&reply, |added| terminal::print(&added.text));
        if !reply.value.differing.is_empty() {
            out.tell(Message::new("choose-copy"));
        }
        return Ok(());
    }
    let reply = tables::make_by(connection, |client| client.import_table(file))?;
    let path = args.import_file.display();
    out.print(&reply, |_| terminal::print(Message::new("imported").with("path", path)));
    connection.meet_players()?;
    tables::announce(connection, out, connection.table()?);
    Ok(())
}

/// Into the table that `kort` is at. A person sees it first.
fn bring_in_sheet(session: &mut Session, args: &ImportArgs, file: &[u8]) -> Result {
    let typed = GameChange { played_on: args.terms().played_on, ..GameChange::default() };
    let mut terms = SheetTerms { played_on: clock::dated(typed)?.played_on, ..args.terms() };
    let asks = questions::can_ask(session) && !args.unasked && !session.out.json;
    let has_table = session.connection.table.is_some();
    if asks || !has_table {
        let preview = match preview(session, file, &terms) {
            Err(error) if asks && error.has_code("ambiguous") => {
                terms.scores = Some(which_scores(&error)?);
                preview(session, file, &terms)
            }
            preview => preview,
        }?;
        if session.dry_run || asks {
            session.out.print(&Reply::of(preview.clone()), show_added);
        }
        if session.dry_run || preview.added.is_empty() {
            return Ok(());
        }
        if asks {
            confirm(Text::default(), Message::new("save-sheet"))?;
        }
    }
    if !has_table {
        tables::make(&mut session.connection, session.out, None)?;
    }
    let table = &session.connection.table()?.id;
    let reply = session.client().import_sheet(table, file, &terms, session.dry_run)?;
    session
        .out
        .print(&reply, |added| if asks { terminal::print(&added.text) } else { show_added(added) });
    Ok(())
}

/// With no table yet, none is made for a sheet that may be refused.
fn preview(session: &Session, file: &[u8], terms: &SheetTerms) -> Result<AddedGames> {
    if let Some(table) = &session.connection.table {
        return Ok(session.client().import_sheet(&table.id, file, terms, true)?.value);
    }
    let (id, today, language) = (Token([0; 10]), clock::now().date(), text::language());
    let start = Start { id, at: Default::default(), today, idempotency: None, is_kept: false };
    let added = old_sheet::add(&MemoryTable::new(id), (file, terms), start, language);
    Ok(as_dry_run(added.map_err(Error::foreseen)?, language).reply)
}

fn show_added(added: &AddedGames) {
    if let Some((game, sheet)) = added.game.as_ref().zip(added.sheet.as_ref()) {
        show::details(game);
        show::sheet(sheet);
        terminal::print(&game.prompt);
    }
    terminal::print(&added.text);
}

fn which_scores(doubt: &Error) -> Result<SheetScores> {
    terminal::warn(doubt.lines.join(" "));
    match answer(Text::new(BOLD, Message::new("which-scores"))).as_deref() {
        Some("1") => Ok(SheetScores::PerDeal),
        Some("2") => Ok(SheetScores::Totals),
        _ => Err(left_alone()),
    }
}
