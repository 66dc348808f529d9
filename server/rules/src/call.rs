//! What the referee says aloud.

use crate::{Call, Entry, Line, Payment, Phase, Row, State, game_move};

/// All that is said when `entry` takes a game from `before` to `after`, around the `remarks` that
/// were made on the play itself.
pub(crate) fn announce(
    before: &State,
    entry: &Entry,
    after: &State,
    remarks: Vec<Call>,
) -> Vec<Call> {
    let mut calls = Vec::from_iter(entry.overrules().then_some(Call::Overruled));
    let ended = after.last_deal().filter(|_| after.deals_done() > before.deals_done());
    let payments = ended.map_or_else(|| after.open_payments(), |row| row.payments.clone());
    // An amendment may resize the open deal's stakes, but nobody takes them a second time.
    let amends = matches!(entry, Entry::Result { amends: Some(_), .. });
    let paid_before = if amends { payments.clone() } else { before.open_payments() };
    let withdrawn = paid_before.iter().filter(|p| ended.is_some() && !payments.contains(p));
    calls.extend(withdrawn.filter_map(Payment::returned));
    let mut paid: Vec<Payment> =
        payments.into_iter().filter(|p| !paid_before.contains(p)).collect();
    calls.extend(paid.extract_if(.., |payment| payment.is_taken_in_play()).map(Call::Paid));

    match entry {
        Entry::Deal { dealer, .. } => {
            let pays = paid.iter().map(Payment::chips).sum();
            calls.push(Call::Dealt { deal: after.deals_done() + 1, dealer: *dealer, pays });
        }
        Entry::Result { amends: Some(deal), .. } => {
            let changes = after.standings().changes_since(&before.standings());
            calls.push(Call::Amended { deal: u32::from(*deal), changes });
        }
        Entry::Transfer(transfer) => calls.push(Call::Paid(Payment::Transfer(transfer.clone()))),
        Entry::Recount(_) => calls.push(Call::Recounted),
        Entry::Seating { players, .. } => calls.push(Call::Seated(players.clone())),
        Entry::Extend { .. } => calls.extend(after.laps().map(|laps| Call::Extended { laps })),
        Entry::Void => calls.extend(after.dealer().map(|dealer| Call::Voided { dealer })),
        Entry::Finish => {
            calls.extend(after.lap_leaders().map(|leaders| Call::UnevenFinish { leaders }));
        }
        game_move!() | Entry::Result { .. } | Entry::Undo => {}
    }
    calls.extend(remarks);

    if let Some(Row { line: Line::Deal(deal), .. }) = ended {
        calls.push(Call::DealOver { deal: deal.dealing.number, outcome: deal.outcome.clone() });
        calls.extend(paid.into_iter().map(Call::Paid));
    }
    if after.phase() == Phase::Finished && after.winners() != before.winners() {
        calls.push(Call::GameOver { winners: after.winners() });
    }
    calls
}
