//! The score sheet.

use kortbord_rules::{self as rules, Dealing, Line, Outcome, Play, Player, Row};

use super::{by_name, hands, komet, standings};
use crate::api::{Payment, PaymentReason, RowType, Sheet, SheetRow, Standings};
use crate::desk::KeptGame;
use crate::language::Language;
use crate::wording::Words;

pub fn sheet(kept: &KeptGame, language: Language) -> Sheet {
    let (state, roster) = (kept.game.state(), kept.game.roster());
    let words = Words::new(language, roster);
    let rows: Vec<SheetRow> = state.sheet().iter().map(|it| row(it, words)).collect();
    let first_seated = || roster.names(state.seated());
    let Standings { standings, stakes } = standings(&state.standings(), roster);
    Sheet {
        game: kept.id.to_string(),
        kind: state.rules().kind(),
        seq: kept.game.seq(),
        players: rows.last().map_or_else(first_seated, |row| row.scores.keys().cloned().collect()),
        starting_score: state.rules().starting_score(),
        rows,
        standings,
        stakes,
    }
}

pub fn row(row: &Row, words: Words<'_>) -> SheetRow {
    let roster = words.roster;
    let name = |player: Player| roster.name(player).to_owned();
    let mut shown = SheetRow {
        text: words.line(&row.line),
        payments: row.payments.iter().map(|it| payment(it, words)).collect(),
        changes: by_name(&row.changes, roster),
        scores: by_name(&row.scores, roster),
        stakes: row.star.map(komet::stakes),
        ..SheetRow::default()
    };
    let dealt = |shown: &mut SheetRow, dealing: &Dealing| {
        (shown.deal, shown.dealer) = (Some(dealing.number), Some(name(dealing.dealer)));
        shown.players = dealing.hands.players().map(name).collect();
    };
    match &row.line {
        Line::Deal(deal) => {
            dealt(&mut shown, &deal.dealing);
            (shown.amended, shown.overruled) = (deal.amended, deal.overruled);
            match &deal.outcome {
                Outcome::Komet(tally) => {
                    shown.winner = Some(name(tally.winner));
                    shown.cards_left = Some(hands(&tally.cards_left, roster));
                    shown.comet_holder = tally.comet_holder.map(name);
                    shown.stakes_taken = Some(tally.takers.declared(roster));
                }
                Outcome::Svarteper { loser } => shown.loser = Some(name(*loser)),
            }
        }
        Line::OpenDeal(deal) => {
            dealt(&mut shown, &deal.dealing);
            (shown.row_type, shown.overruled) = (RowType::OpenDeal, deal.overruled);
            if let Play::Komet(play) = &deal.play {
                shown.stakes_taken = Some(play.takers().declared(roster));
            }
        }
        Line::Transfer(_) => shown.row_type = RowType::Transfer,
        Line::Seating(players) => {
            (shown.row_type, shown.players) = (RowType::Seating, roster.names(players))
        }
    }
    shown
}

fn payment(payment: &rules::Payment, words: Words<'_>) -> Payment {
    let (reason, card, cards, doubled) = match *payment {
        rules::Payment::Dealing { .. } => (PaymentReason::Dealing, None, None, false),
        rules::Payment::Stake { card, .. } => {
            (PaymentReason::Stake, Some(card.code()), None, false)
        }
        rules::Payment::CardsLeft { cards, doubled, .. } => {
            (PaymentReason::CardsLeft, None, Some(cards.into()), doubled)
        }
        rules::Payment::Transfer(_) => (PaymentReason::Transfer, None, None, false),
    };
    let name = |side: Option<Player>| side.map(|player| words.name(player).to_owned());
    let ((from, to), text) = (payment.sides(), words.payment(payment));
    Payment {
        reason,
        from: name(from),
        to: name(to),
        chips: payment.chips(),
        card,
        cards,
        doubled,
        text,
    }
}
