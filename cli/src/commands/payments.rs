//! Ticking a payment as paid, and taking the tick back. It goes by who pays whom.

use std::cmp::Reverse;

use kortbord_core::notation::{fold, quote, unescape};

use super::connection::Connection;
use crate::api::SettlementQuery;
use crate::args::NamedPayment;
use crate::error::{Error, Result};
use crate::show::{self, Output};
use crate::text::Message;

struct Payment {
    settlement: String,
    place: u32,
    from: String,
    to: String,
    text: String,
    paid: bool,
}

pub fn tick(connection: &Connection, out: Output, named: &NamedPayment, paid: bool) -> Result {
    let is = |typed: &String, name: &str| fold(&unescape(typed)) == fold(name);
    let mut fitting = all(connection)?;
    fitting.retain(|it| {
        is(&named.debtor, &it.from)
            && named.creditor.iter().all(|typed| is(typed, &it.to))
            && named.settlement.iter().all(|number| number.to_string() == it.settlement)
    });
    let Some(newest) = fitting.first().map(|it| it.settlement.clone()) else {
        return Err(Error::usage(Message::new("no-such-payment").with("word", &named.debtor)));
    };
    // Old ticks pile up, and the same command twice must not take back two of them.
    fitting.retain(|it| it.settlement == newest || paid && !it.paid);
    let payment = match Vec::from_iter(fitting.iter().filter(|it| it.paid != paid))[..] {
        [] => &fitting[0],
        [payment] => payment,
        ref several => return Err(which(several, paid)),
    };
    let (client, table) = (&connection.client, &connection.table()?.id);
    let reply = client.tick_payment(table, &payment.settlement, payment.place, paid)?;
    let done = if paid { Message::new("ticked") } else { Message::new("unticked") };
    let done = done.with("payment", &payment.text).with("number", &payment.settlement);
    out.print(&reply, |_| show::terminal::print(done));
    Ok(())
}

/// Newest first, with those that were paid in a settlement that has been reopened.
fn all(connection: &Connection) -> Result<Vec<Payment>> {
    let (client, table) = (&connection.client, &connection.table()?.id);
    let mut all = Vec::new();
    for recorded in client.all_settlements(table, false)?.settlements {
        all.extend((0..).zip(recorded.settlement.payments).map(|(place, it)| Payment {
            settlement: recorded.id.clone(),
            place,
            from: it.from,
            to: it.to,
            text: it.text,
            paid: it.paid == Some(true),
        }));
    }
    let owed = client.settlement(&SettlementQuery::of_all(table))?.value;
    all.extend(owed.already_paid.into_iter().map(|it| Payment {
        settlement: it.settlement,
        place: it.payment,
        from: it.from,
        to: it.to,
        text: it.text,
        paid: true,
    }));
    all.sort_by_key(|it| Reverse(it.settlement.parse::<u32>().ok()));
    Ok(all)
}

fn which(several: &[&Payment], paid: bool) -> Error {
    let verb = if paid { "paid" } else { "unpaid" };
    let mut error = Error::usage(Message::new("which-payment"));
    error.lines.extend(several.iter().map(|Payment { settlement, from, to, text, .. }| {
        let (from, to) = (quote(from), quote(to));
        format!("  kort settle {verb} {from} {to} --settlement {settlement}   # {text}")
    }));
    error
}
