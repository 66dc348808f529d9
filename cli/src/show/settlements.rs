//! What is owed, the settlements that are recorded, and the households.

use kortbord_core::api::{Balance, Debt, Households, RecordedSettlement, Settlement};
use kortbord_core::notation::quote;
use kortbord_core::text::figure;

use super::columns::{Columns, LEFT, RIGHT, score};
use super::local_time;
use super::terminal::{self, BOLD, DIM, Text, YELLOW};
use crate::text::Message;

pub fn settlement(settlement: &Settlement) {
    let Settlement { players, payments, summary, remarks, notices, .. } = settlement;
    terminal::print(summary);
    if !players.is_empty() {
        balances(players);
    }
    let plain = remarks.iter().filter(|remark| notices.iter().all(|it| it.text != **remark));
    terminal::print_all(plain.map(Text::from));
    terminal::print_all(notices.iter().map(|notice| Text::new(YELLOW, &notice.text)));
    terminal::print_all((!payments.is_empty()).then(Text::default));
    terminal::print_all(payments.iter().map(payment));
}

fn balances(players: &[Balance]) {
    type Figure = fn(&Balance) -> i64;
    let mut figures: Vec<(Message, Figure)> =
        vec![(Message::new("net-chips"), |it| it.net), (Message::new("star-share"), |it| it.share)];
    if players.iter().any(|it| it.paid.is_some()) {
        figures.push((Message::new("already-paid"), |it| it.paid.unwrap_or(0)));
    }
    figures.push((Message::new("in-all"), |it| it.chips));

    let mut headings = vec![(LEFT, Message::new("player"))];
    headings.extend(figures.iter().map(|(heading, _)| (RIGHT, heading.clone())));
    let mut list = Columns::new(headings);
    for balance in players {
        let scores = figures.iter().map(|(_, of)| score(of(balance)));
        list.row([Text::from(&balance.player)].into_iter().chain(scores));
    }
    let sums = figures.iter().map(|(_, it)| Text::new(DIM, figure(players.iter().map(it).sum())));
    list.row([Text::new(DIM, Message::new("sum"))].into_iter().chain(sums));
    list.print();
}

fn payment(debt: &Debt) -> Text {
    match debt.paid {
        None => Text::new(BOLD, &debt.text),
        Some(false) => Text::from("[ ] ") + Text::new(BOLD, &debt.text),
        Some(true) => Text::from("[x] ") + &debt.text,
    }
}

fn about(message: Message, recorded: &RecordedSettlement) -> Message {
    message.with("number", &recorded.id).with("day", local_time(&recorded.recorded_at, "%Y-%m-%d"))
}

pub fn recorded(recorded: &RecordedSettlement) {
    terminal::print(Text::new(BOLD, about(Message::new("settlement-heading"), recorded)));
    settlement(&recorded.settlement);
}

pub fn settlements(all: &[RecordedSettlement]) {
    if all.is_empty() {
        return terminal::print(Message::new("no-settlements"));
    }
    for recorded in all {
        let Settlement { summary, payments, .. } = &recorded.settlement;
        let heading = Text::new(BOLD, about(Message::new("settlement-heading"), recorded));
        terminal::print(heading + "  " + summary);
        terminal::print_all(payments.iter().map(|debt| Text::from("  ") + payment(debt)));
    }
}

fn unpaid(recorded: &RecordedSettlement) -> impl Iterator<Item = &Debt> {
    recorded.settlement.payments.iter().filter(|debt| debt.paid == Some(false))
}

pub fn still_unpaid(all: &[RecordedSettlement]) {
    for recorded in all {
        terminal::print("");
        terminal::print(about(Message::new("still-unpaid"), recorded));
        terminal::print_all(unpaid(recorded).map(payment));
    }
    all.iter().take(1).for_each(how_to_tick);
}

pub fn how_to_tick(recorded: &RecordedSettlement) {
    if let Some(Debt { from, to, .. }) = unpaid(recorded).next() {
        let hint = Message::new("tick-hint").with("from", quote(from)).with("to", quote(to));
        terminal::note(Text::new(DIM, hint));
    }
}

pub fn households(Households { households }: &Households) {
    if households.is_empty() {
        terminal::print(Message::new("no-households"));
    }
    for (first, rest) in households.iter().filter_map(|household| household.split_first()) {
        terminal::print(
            Message::new("household").with("player", first).with("players", rest.join(", ")),
        );
    }
}
