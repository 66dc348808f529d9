//! Settling up: what is owed, recording it, and the settlements that are recorded.

use kortbord_core::api::Settlement;

use super::connection::Connection;
use super::consent::confirm;
use super::session::Session;
use super::{households, payments, questions, season};
use crate::api::{Reply, SettlementQuery};
use crate::args::{Consent, SettleArgs, SettleCommand};
use crate::error::{Error, Result};
use crate::show::terminal::{self, DIM, Text};
use crate::show::{self, Output};
use crate::text::Message;

pub fn run(session: &Session, args: &SettleArgs) -> Result {
    let (connection, out) = (&session.connection, session.out);
    match &args.command {
        None if !args.record => show_owed(session, args),
        Some(SettleCommand::List { listed_settlement }) => {
            list(connection, out, *listed_settlement)
        }
        _ if session.dry_run => Err(Error::usage(Message::new("no-dry-run"))),
        None => record(session, args),
        Some(SettleCommand::Paid(named)) => payments::tick(connection, out, named, true),
        Some(SettleCommand::Unpaid(named)) => payments::tick(connection, out, named, false),
        Some(SettleCommand::Reopen { reopened, consent }) => {
            reopen(connection, out, *reopened, consent)
        }
        Some(SettleCommand::Household { members, clear }) => {
            households::run(connection, out, members, *clear)
        }
    }
}

fn query(
    session: &Session,
    SettleArgs { chosen, terms, .. }: &SettleArgs,
) -> Result<SettlementQuery> {
    let season = season::query(session, chosen)?;
    Ok(SettlementQuery { season, chip_value: terms.chip_value(), leftover: terms.leftover })
}

fn show_owed(session: &Session, args: &SettleArgs) -> Result {
    let query = query(session, args)?;
    let reply = session.client().settlement(&query)?;
    session.out.print(&reply, show::settlement);
    if session.out.json {
        return Ok(());
    }
    show::still_unpaid(&session.client().all_settlements(&query.season.table, true)?.settlements);
    let Settlement { games, payments, .. } = &reply.value;
    if games.len() > 1 && !args.chosen.is_given() {
        terminal::note(Text::new(DIM, Message::new("settled-all")));
    }
    if !payments.is_empty() && session.connection.table()?.plays() {
        terminal::note(Text::new(DIM, Message::new("record-hint")));
    }
    Ok(())
}

fn record(session: &Session, args: &SettleArgs) -> Result {
    let query = query(session, args)?;
    let shown = session.client().settlement(&query)?.value;
    // With nobody in it there is nothing to ask, and the service says why.
    let has_figures = !shown.players.is_empty();
    let asks = has_figures && !args.consent.yes && questions::can_ask(session);
    if has_figures && !session.out.json {
        show::settlement(&shown);
    } else if asks {
        shown.text.lines().for_each(terminal::note);
    }
    if asks {
        confirm(Message::new("will-record").into(), Message::new("record-it"))?;
    }
    let reply =
        session.client().record_settlement(&query, &shown.tag).map_err(|error| match error {
            _ if error.unsure => error.then(Message::new("record-unsure")),
            _ if error.has_code("stale") => error.then(Message::new("record-stale")),
            _ => error,
        })?;
    session.out.print(&reply, |recorded| {
        terminal::print("");
        terminal::print(Message::new("settlement-recorded").with("number", &recorded.id));
        show::how_to_tick(recorded);
    });
    Ok(())
}

fn list(connection: &Connection, out: Output, number: Option<u32>) -> Result {
    match number {
        Some(number) => out.print(&Reply::of(connection.find_settlement(number)?), show::recorded),
        None => {
            let all = connection.client.all_settlements(&connection.table()?.id, false)?;
            out.print(&Reply::of(all), |all| show::settlements(&all.settlements));
        }
    }
    Ok(())
}

fn reopen(connection: &Connection, out: Output, number: u32, consent: &Consent) -> Result {
    let recorded = connection.find_settlement(number)?;
    let about = |message: Message| message.with("number", number);
    consent
        .require(about(Message::new("will-reopen")).with("games", &recorded.settlement.summary))?;
    connection.client.reopen_settlement(&connection.table()?.id, &recorded.id)?;
    out.tell(about(Message::new("reopened")));
    Ok(())
}
