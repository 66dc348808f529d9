//! The score sheet.

use kortbord_rules::{self as rules, Dealing, FinishedDeal, Marks, Player, Row, SheetLine};

use super::RowView;
use super::standings::shown_standings;
use crate::api::{Payment, PaymentReason, RowType, Sheet, SheetRow, Standings, StruckDeal, stakes};
use crate::state::TableGame;
use crate::text::{Language, OutcomeWording, Words};

pub fn sheet(game: &TableGame, language: Language) -> Sheet {
    sheet_of(game, &game.refereed.state().sheet(), language)
}

impl Sheet {
    /// With no row's payments. Wording them is most of the work, and a grid shows none.
    pub fn without_payments(game: &TableGame, language: Language) -> Sheet {
        let rows = game.refereed.state().sheet_rows().map(|it| Row { payments: Vec::new(), ..it });
        sheet_of(game, &Vec::from_iter(rows), language)
    }
}

impl SheetRow {
    /// One of the sheet's rows in full, counted from 0.
    pub fn in_full(game: &TableGame, index: usize, language: Language) -> Option<SheetRow> {
        game.refereed.state().sheet_rows().nth(index).map(|it| row(game, &it, language))
    }
}

pub(crate) fn finished_deal(game: &TableGame, number: u32, language: Language) -> Option<SheetRow> {
    let is_it =
        |it: &Row| matches!(&it.line, SheetLine::Deal(deal) if deal.dealing.number == number);
    game.refereed.state().sheet_rows().find(is_it).map(|it| row(game, &it, language))
}

fn sheet_of(game: &TableGame, rows: &[Row], language: Language) -> Sheet {
    let shown = rows.iter().map(|it| row(game, it, language)).collect();
    Sheet { rows: shown, ..sheet_around(game, rows.last(), language) }
}

/// All of the sheet but its rows.
pub(super) fn sheet_around(game: &TableGame, last: Option<&Row>, language: Language) -> Sheet {
    let (state, roster) = (game.refereed.state(), game.refereed.roster());
    let words = game.words(language);
    let first_seated = || roster.names(state.seated());
    let Standings { standings, stakes } = shown_standings(&state.standings(), roster);
    let struck = |((before, deal), row): ((u32, &FinishedDeal), Row)| StruckDeal {
        before,
        dealer: words.owned_name(deal.dealing.dealer),
        text: deal.outcome.in_full(words) + ".",
        changes: words.by_name(&row.changes),
        put_back: deal.put_back(before, roster),
    };
    Sheet {
        game: game.origin.id.to_string(),
        kind: state.rules().kind(),
        seq: game.refereed.seq(),
        players: last
            .map_or_else(first_seated, |row| words.by_name(&row.scores).into_keys().collect()),
        starting_score: state.rules().starting_score(),
        rows: Vec::new(),
        standings,
        stakes,
        struck: state.struck().into_iter().zip(state.struck_rows()).map(struck).collect(),
    }
}

pub(super) fn row(game: &TableGame, row: &Row, language: Language) -> SheetRow {
    let (state, words) = (game.refereed.state(), game.words(language));
    let name = |player: Player| words.owned_name(player);
    let mut shown = SheetRow {
        text: words.line(&row.line),
        payments: row.payments.iter().map(|it| payment(it, words)).collect(),
        changes: words.by_name(&row.changes),
        scores: words.by_name(&row.scores),
        stakes: row.star.map(stakes),
        ..SheetRow::default()
    };
    let dealt = |shown: &mut SheetRow, dealing: &Dealing| {
        (shown.deal, shown.dealer) = (Some(dealing.number), Some(name(dealing.dealer)));
        shown.players = dealing.hands.players().map(name).collect();
    };
    match &row.line {
        SheetLine::Deal(deal) => {
            dealt(&mut shown, &deal.dealing);
            (shown.amended, shown.overruled) = (deal.amended, deal.overruled);
            Marks { inserted: shown.inserted, restated: shown.restated } =
                state.marks(deal.dealing.number);
            deal.outcome.show(&mut shown, words);
        }
        SheetLine::OpenDeal(deal) => {
            dealt(&mut shown, &deal.dealing);
            (shown.row_type, shown.overruled) = (RowType::OpenDeal, deal.overruled);
            deal.play.show(&mut shown, words);
        }
        SheetLine::Transfer(_) => shown.row_type = RowType::Transfer,
        SheetLine::Adjustment(_) => shown.row_type = RowType::Adjustment,
        SheetLine::Seating(seating) => {
            (shown.row_type, shown.players) =
                (RowType::Seating, words.roster.names(&seating.players));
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
    let name = |side: Option<Player>| side.map(|player| words.owned_name(player));
    let (from, to) = payment.sides();
    Payment {
        reason,
        from: name(from),
        to: name(to),
        chips: payment.chips(),
        card,
        cards,
        doubled,
        text: words.payment(payment),
    }
}
