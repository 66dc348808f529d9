//! Recording a settlement, ticking its payments, and reopening it.

use jiff::Timestamp;

use super::history::games_to_add_up;
use super::{Outcome, TableState, Write};
use crate::api::{KeptSettlement, RecordedSettlement, Settlement, SettlementList};
use crate::failure::{Failure, Limit};
use crate::id::Idempotency;
use crate::limits::MAX_SETTLEMENTS;
use crate::records::Papers;
use crate::season::{Owed, Selection, Terms, is_due, recorded};
use crate::state::settlement_weight;
use crate::text::Language;

/// What came with a request to record a settlement.
#[derive(Clone, Debug, Default)]
pub struct Agreed {
    /// What is owed must have one of these.
    pub if_tag: Option<Vec<String>>,
    pub idempotency: Option<Idempotency>,
    pub at: Timestamp,
}

pub fn settlement(
    table: &dyn TableState,
    selection: &Selection,
    terms: &Terms,
    language: Language,
) -> Result<Settlement, Failure> {
    let owed = Owed::of(&mut games_to_add_up(table), &table.papers()?, selection, terms)?;
    Ok(owed.shown(selection, language))
}

pub fn record_settlement(
    table: &dyn TableState,
    (selection, terms): (&Selection, &Terms),
    Agreed { if_tag, idempotency, at }: &Agreed,
    language: Language,
) -> Result<Outcome<RecordedSettlement>, Failure> {
    let papers = table.papers()?;
    for (number, earlier) in (1..).zip(&papers.settlements) {
        match earlier.once.zip(*idempotency).filter(|(used, sent)| used.key == sent.key) {
            Some((used, sent)) if used.request == sent.request && !earlier.reopened => {
                return Ok(Outcome::of(recorded(number, earlier, language)));
            }
            Some(_) => return Err(Failure::KeyReused),
            None => {}
        }
    }
    let owed = Owed::of(&mut games_to_add_up(table), &papers, selection, terms)?;
    if if_tag.as_ref().is_some_and(|tags| !tags.contains(&owed.tag())) {
        return Err(Failure::StaleSettlement);
    }
    if owed.is_nothing() {
        return Err(Failure::NothingToSettle(owed.shown(selection, language).summary));
    }
    if papers.settlements.len() >= MAX_SETTLEMENTS {
        return Err(Failure::TooLarge(Limit::Settlements));
    }
    let kept = KeptSettlement { recorded_at: *at, once: *idempotency, ..owed.draft };
    let number = papers.settlements.len() as u32 + 1;
    let usage = Some(table.usage()?.reweighed(0, settlement_weight(&kept))?);
    let reply = recorded(number, &kept, language);
    Ok(Outcome { usage, ..Outcome::announced(Write::Settlement(number, Box::new(kept)), reply) })
}

/// Up to `limit` of those before number `after`, newest first.
pub fn settlements(
    table: &dyn TableState,
    (after, limit): (Option<u32>, u32),
    only_unpaid: bool,
    language: Language,
) -> Result<SettlementList, Failure> {
    let all = table.papers()?.settlements;
    let mut listed = (1..all.len() as u32 + 1).zip(&all).rev().filter(|&(number, it)| {
        let is_wanted = !only_unpaid || it.payments.iter().any(|payment| is_due(it, payment));
        number < after.unwrap_or(u32::MAX) && !it.reopened && is_wanted
    });
    let page = Vec::from_iter(listed.by_ref().take(limit as usize));
    Ok(SettlementList {
        next: listed.next().and(page.last()).map(|last| last.0),
        settlements: page.into_iter().map(|(number, it)| recorded(number, it, language)).collect(),
    })
}

/// Once its settlement is reopened, a tick can only be taken back, and only until it has been deducted.
pub fn tick_payment(
    table: &dyn TableState,
    (number, payment): (u32, u32),
    (paid, at): (bool, Timestamp),
    language: Language,
) -> Result<Outcome<RecordedSettlement>, Failure> {
    let all = table.papers()?.settlements;
    let mut kept = numbered(&all, number)?;
    let is_fixed = kept.reopened && (paid || Papers::deducts(&all, number, payment));
    let ticked = kept.payments.get_mut(payment as usize).filter(|_| !is_fixed);
    let ticked = ticked.ok_or(Failure::NotFound)?;
    if ticked.paid == paid {
        return Ok(Outcome::of(recorded(number, &kept, language)));
    }
    (ticked.paid, ticked.ticked_at) = (paid, Some(at));
    let reply = recorded(number, &kept, language);
    let usage = Some(table.usage()?);
    Ok(Outcome { usage, ..Outcome::announced(Write::Settlement(number, Box::new(kept)), reply) })
}

pub fn reopen_settlement(table: &dyn TableState, number: u32) -> Result<Outcome<()>, Failure> {
    let kept = numbered(&table.papers()?.settlements, number)?;
    if kept.reopened {
        return Err(Failure::NotFound);
    }
    Ok(Outcome::announced(Write::Settlement(number, Box::new(reopened(kept))), ()))
}

/// It stays, so that no number is given twice and a file cannot bring it back. So do its payments.
pub(super) fn reopened(mut kept: KeptSettlement) -> KeptSettlement {
    kept.games.iter_mut().for_each(|game| game.parts.clear());
    KeptSettlement { reopened: true, deducted: Vec::new(), ..kept }
}

fn numbered(all: &[KeptSettlement], number: u32) -> Result<KeptSettlement, Failure> {
    all.get((number as usize).wrapping_sub(1)).cloned().ok_or(Failure::NotFound)
}
