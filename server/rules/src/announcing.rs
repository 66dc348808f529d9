//! Which calls an entry leads to, and in what order.

use crate::{Call, Change, Entry, Payment, Phase, Row, SheetLine, State, game_move};

/// All that is said when `entry` takes a game from `before` to `after`, around the `remarks` that
/// were made on the play itself.
pub(crate) fn announce(
    before: &State,
    entry: &Entry,
    after: &State,
    mut remarks: Vec<Call>,
) -> Vec<Call> {
    let ruleset = after.rules.ruleset();
    let mut calls = Vec::from_iter(entry.overrules().then_some(Call::Overruled));
    calls.extend(remarks.extract_if(.., |remark| ruleset.is_called_first(remark)));
    let ended = after.deals_done() > before.deals_done() && !entry.retells();
    let ended = after.last_deal().filter(|_| ended);
    let payments = ended.map_or_else(|| after.open_payments(), |row| row.payments.clone());
    // An amendment may resize the open deal's stakes, but nobody takes them a second time.
    let amends = matches!(entry, Entry::Result { amends: Some(_), .. }) || entry.retells();
    let paid_before = if amends { payments.clone() } else { before.open_payments() };
    let withdrawn = paid_before.iter().filter(|p| *entry != Entry::Void && !payments.contains(p));
    calls.extend(withdrawn.filter_map(|payment| ruleset.call_returned(payment)));
    let mut paid: Vec<Payment> =
        payments.into_iter().filter(|p| !paid_before.contains(p)).collect();
    calls.extend(paid.extract_if(.., |payment| payment.is_taken_in_play()).map(Call::Paid));

    let changes =
        || after.standings().changes_since(&before.standings(), after.rules.starting_score());
    match entry {
        Entry::Deal { dealer, .. } => {
            let pays = paid.iter().map(Payment::chips).sum();
            calls.push(Call::Dealt { deal: after.deals_done() + 1, dealer: *dealer, pays });
        }
        Entry::Result { amends: Some(deal), .. } => {
            calls.push(Call::Amended { deal: u32::from(*deal), changes: changes() });
        }
        Entry::Mend(mend) => {
            let later = (mend.first_later_deal()..).map_while(|deal| after.finished_deal(deal));
            let dealers = later.map(|deal| deal.dealing.dealer).collect();
            calls.push(Call::Mended { mend: mend.clone(), changes: changes(), dealers });
            if let Change::Insert { .. } = mend.change {
                let deal = u32::from(mend.deal);
                calls.extend(repeats(after, deal, deal - 1).or(repeats(after, deal, deal + 1)));
            }
        }
        Entry::Join { from, to } => calls.push(Call::Joined { from: *from, to: *to }),
        Entry::Unjoin { from, to } => calls.push(Call::Unjoined { from: *from, to: *to }),
        Entry::Transfer(transfer) => {
            calls.push(Call::Paid(Payment::Transfer(transfer.clone())));
            calls.extend(before.ledger.has_recent(transfer).then_some(Call::RepeatedTransfer));
        }
        Entry::Recount(_) => calls.push(Call::Recounted),
        Entry::Seating { players, .. } => calls.push(Call::Seated(players.clone())),
        Entry::Extend { .. } => {
            let resized = before.deals_total().zip(after.deals_total());
            let resized = resized.map(|(from, to)| Call::Resized { from, to });
            calls.extend(after.laps().map(|laps| Call::Extended { laps }).or(resized));
            let dropped = before.end_score().filter(|_| after.end_score().is_none());
            calls.extend(dropped.map(Call::EndScoreDropped));
        }
        Entry::Void => calls.extend(after.dealer().map(|dealer| Call::Voided { dealer })),
        Entry::Finish => {
            calls.extend(after.lap_leaders().map(|leaders| Call::UnevenFinish { leaders }));
        }
        Entry::Result { amends: None, .. } => {
            calls.extend(repeats(after, after.deals_done(), before.deals_done()));
        }
        game_move!() | Entry::Adjust(_) | Entry::Rules(_) | Entry::Undo | Entry::Redo => {}
    }
    calls.extend(remarks);
    calls.extend(ruleset.remarks(before, entry));
    if amends || matches!(entry, Entry::Adjust(_) | Entry::Rules(_)) {
        calls.extend(new_length(before, after));
    }

    if let Some(Row { line: SheetLine::Deal(deal), .. }) = ended {
        calls.push(Call::DealOver { deal: deal.dealing.number, outcome: deal.outcome.clone() });
        calls.extend(paid.into_iter().map(Call::Paid));
    }
    calls.extend(game_over(before, after));
    calls
}

/// What a correction has done to the rest of a game that goes on.
fn new_length(before: &State, after: &State) -> Option<Call> {
    match (before.phase(), after.phase()) {
        (_, Phase::Finished) => None,
        (Phase::Finished, _) => {
            let deals_left = after.deals_total().map(|total| total - after.deals_done());
            Some(Call::Reopened { deals_left })
        }
        _ => {
            let (from, to) = before.deals_total().zip(after.deals_total())?;
            (from != to).then_some(Call::Resized { from, to })
        }
    }
}

/// Said when a game ends, and again if its winners change.
pub(crate) fn game_over(before: &State, after: &State) -> Option<Call> {
    let winners = |state: &State| (state.phase() == Phase::Finished).then(|| state.winners());
    let winners = winners(after).filter(|now| winners(before).as_ref() != Some(now))?;
    Some(Call::GameOver { winners })
}

fn repeats(state: &State, deal: u32, other: u32) -> Option<Call> {
    let (deal, earlier) = (state.finished_deal(deal)?, state.finished_deal(other)?);
    let repeats = state.rules.ruleset().repeats(&deal.outcome, &earlier.outcome);
    repeats.then_some(Call::SameAsDeal(other))
}
