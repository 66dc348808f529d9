//! What the referee says aloud.

use crate::svarteper::{Draw, Pair};
use crate::{Card, Entry, Line, Outcome, Payment, Phase, Player, Row, State};

/// Something that the referee says, with its facts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Call {
    Dealt {
        deal: u32,
        dealer: Player,
        pays: i64,
    },
    DealtTwice(Player),
    /// `card` is the stop card, where the referee knows it without being told.
    Stop {
        leader: Player,
        card: Option<Card>,
    },
    Comet(Option<Player>),
    StakeClosed {
        player: Player,
        card: Card,
    },
    Paid(Payment),
    /// An overruling tally took back a stake that `player` had been paid in this deal.
    StakeReturned {
        player: Player,
        card: Card,
        chips: i64,
    },
    PlayerOut(Player),
    Drew(Draw),
    Paired {
        player: Player,
        pair: Pair,
    },
    LatePair(Player),
    MissedPair(Player),
    Overruled,
    DealOver {
        deal: u32,
        outcome: Outcome,
    },
    Amended {
        deal: u32,
        changes: Vec<(Player, i64)>,
    },
    Voided {
        dealer: Player,
    },
    Recounted,
    Seated(Vec<Player>),
    Extended {
        laps: u32,
    },
    Undone(Vec<Entry>),
    /// `leaders` led after the last full lap; there are none in the first.
    UnevenFinish {
        leaders: Vec<Player>,
    },
    GameOver {
        winners: Vec<Player>,
    },
}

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
    for payment in paid_before.iter().filter(|p| ended.is_some() && !payments.contains(p)) {
        if let Payment::Stake { taker: player, card, chips } = *payment {
            calls.push(Call::StakeReturned { player, card, chips });
        }
    }
    let mut paid: Vec<Payment> =
        payments.into_iter().filter(|p| !paid_before.contains(p)).collect();
    let stakes = paid.extract_if(.., |payment| matches!(payment, Payment::Stake { .. }));
    calls.extend(stakes.map(Call::Paid));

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
        Entry::Komet(_) | Entry::Svarteper(_) | Entry::Result { .. } | Entry::Undo => {}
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
