//! The score sheet: the running totals, and on request why each chip moved.

use kortbord_core::api::{RowType, Sheet, SheetRow, StruckDeal};
use kortbord_core::notation::{quote, writing};
use kortbord_core::text::signed;

use super::columns::{Columns, LEFT, RIGHT, score};
use super::terminal::{self, BOLD, DIM, Text, YELLOW};
use crate::text::Message;

/// One row for each deal, and for whatever else moved a score.
pub fn sheet(sheet: &Sheet) {
    grid(sheet, false);
}

fn grid(sheet: &Sheet, is_whole: bool) {
    let has_star = sheet.stakes.is_some();
    let mut headings =
        vec![(RIGHT, Message::new("deal").to_string()), (LEFT, Message::new("dealer").to_string())];
    headings.extend(sheet.players.iter().map(|player| (RIGHT, player.clone())));
    headings.extend(has_star.then(|| (RIGHT, Message::new("star").to_string())));
    headings.push((LEFT, String::new()));
    let mut totals = Columns::new(headings);
    let mut struck = sheet.struck.iter().peekable();
    let mut struck_before = |deal: u32, totals: &mut Columns| {
        while let Some(gone) = struck.next_if(|gone| gone.before <= deal) {
            let blanks = vec![Text::default(); sheet.players.len() + usize::from(has_star)];
            let result = if is_whole { Text::new(DIM, &gone.text) + " " } else { Text::default() };
            let text = result + Text::new(YELLOW, Message::new("struck"));
            let first = [Text::new(DIM, "×"), Text::new(DIM, &gone.dealer)];
            totals.row(first.into_iter().chain(blanks).chain([text]));
        }
    };
    let moves = |row: &&SheetRow| row.row_type != RowType::Seating || !row.changes.is_empty();
    for row in sheet.rows.iter().filter(|row| is_whole || moves(row)) {
        struck_before(row.deal.unwrap_or(0), &mut totals);
        let mut cells = vec![or_blank(row.deal), or_blank(row.dealer.as_ref())];
        cells.extend(sheet.players.iter().map(|player| or_blank_score(row.scores.get(player))));
        cells.extend(
            has_star.then(|| or_blank(row.stakes.as_ref().map(|star| star.values().sum::<i64>()))),
        );
        let text = if is_whole || row.row_type != RowType::Deal { &row.text } else { "" };
        cells.push(Text::from(text) + marks(row));
        totals.row(cells);
    }
    struck_before(u32::MAX, &mut totals);
    totals.print();
}

/// `named` is what `--game` said.
pub fn sheet_with_reasons(sheet: &Sheet, named: Option<&str>) {
    grid(sheet, true);
    for row in sheet
        .rows
        .iter()
        .filter(|row| row.row_type != RowType::Transfer && !row.payments.is_empty())
    {
        terminal::print("");
        terminal::print(
            Text::new(BOLD, Message::new("deal")) + " " + or_blank(row.deal) + marks(row),
        );
        terminal::print_all(row.payments.iter().map(|payment| Text::from("  ") + &payment.text));
    }
    sheet.struck.iter().for_each(|deal| struck_deal(deal, named));
    terminal::print("");
    super::past_standings(sheet.kind, &sheet.standings, sheet.stakes.as_ref());
}

fn struck_deal(deal: &StruckDeal, named: Option<&str>) {
    let changes = deal.changes.iter().map(|(player, &by)| format!("{player} {}", signed(by)));
    let game = named.map(|game| format!(" --game {}", quote(game))).unwrap_or_default();
    let command = format!("kort {}{game}", writing::command(&deal.put_back));
    terminal::print("");
    terminal::print(
        Text::new(BOLD, Message::new("struck-before").with("deal", deal.before)) + " " + &deal.text,
    );
    terminal::print(Text::from("  ") + Vec::from_iter(changes).join(", "));
    terminal::print(Text::from("  ") + Message::new("put-back").with("command", command));
}

fn or_blank(cell: Option<impl Into<Text>>) -> Text {
    cell.map(Into::into).unwrap_or_default()
}

fn or_blank_score(points: Option<&i64>) -> Text {
    or_blank(points.copied().map(score))
}

fn marks(row: &SheetRow) -> Text {
    let marks = [
        (row.inserted, Message::new("inserted")),
        (row.restated, Message::new("restated")),
        (row.amended, Message::new("amended")),
        (row.overruled, Message::new("overruled")),
    ];
    let set = marks.into_iter().filter(|(is_set, _)| *is_set);
    set.fold(Text::default(), |text, (_, mark)| text + " " + Text::new(YELLOW, mark))
}
