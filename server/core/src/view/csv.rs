//! The score sheet for a spreadsheet.

use crate::api::{RowType, Sheet, SheetRow, StruckDeal};
use crate::spreadsheet::{self, Separator, text};
use crate::text::{Language, Words};

/// A line for each row of the sheet: the scores after it, the star, each score's change, and why.
/// A struck deal has a line with no numbers.
pub fn csv(sheet: &Sheet, separator: Separator, language: Language) -> Vec<u8> {
    let words = Words::without_players(language);
    let number = |value: Option<&i64>| value.map(i64::to_string).unwrap_or_default();

    let mut heading = vec![say!(words, "csv-deal"), say!(words, "csv-dealer")];
    heading.extend(sheet.players.iter().map(|name| text(name)));
    heading.extend(sheet.stakes.as_ref().map(|_| say!(words, "csv-star")));
    heading
        .extend(sheet.players.iter().map(|name| text(&say!(words, "csv-change", player = name))));
    heading.extend([say!(words, "csv-marks"), say!(words, "csv-why")]);

    let row_line = |row: &SheetRow| {
        let mut line = vec![row.deal.map(|deal| deal.to_string()).unwrap_or_default()];
        line.push(text(row.dealer.as_deref().unwrap_or_default()));
        line.extend(sheet.players.iter().map(|name| number(row.scores.get(name))));
        line.extend(row.stakes.as_ref().map(|star| star.values().sum::<i64>().to_string()));
        line.extend(sheet.players.iter().map(|name| number(row.changes.get(name))));
        line.extend([marks(row, words), text(&why(row))]);
        line
    };
    let width = heading.len();
    let struck_line = |deal: &StruckDeal| {
        let mut line = vec![String::new(); width - 2];
        line[1] = text(&deal.dealer);
        line.extend([say!(words, "csv-struck"), text(&deal.text)]);
        line
    };
    let mut struck = sheet.struck.iter().peekable();
    let lines = sheet.rows.iter().map(Some).chain([None]).flat_map(|row| {
        let next = row.map_or(Some(u32::MAX), |row| row.deal);
        let before = std::iter::from_fn(|| struck.next_if(|deal| Some(deal.before) <= next));
        before.map(struck_line).chain(row.map(row_line)).collect::<Vec<_>>()
    });

    spreadsheet::write(&mut std::iter::once(heading).chain(lines), separator)
}

fn marks(row: &SheetRow, words: Words<'_>) -> String {
    let marks = [
        (row.inserted, "csv-inserted"),
        (row.restated, "csv-restated"),
        (row.amended, "csv-amended"),
        (row.overruled, "csv-overruled"),
    ];
    let marks = marks.into_iter().filter(|mark| mark.0).map(|mark| say!(words, mark.1));
    marks.collect::<Vec<_>>().join(" ")
}

fn why(row: &SheetRow) -> String {
    // A transfer's own sentence is its payment's.
    let payments = row.payments.iter().filter(|_| row.row_type != RowType::Transfer);
    let sentences = std::iter::once(&row.text).chain(payments.map(|payment| &payment.text));
    sentences.map(String::as_str).collect::<Vec<_>>().join(" ")
}
