//! What one cell holds: a score, or a word that people head their rows and columns with.

use jiff::civil::Date;

use crate::failure::{Failure, Fault, Misreading};
use crate::notation::grammar::{loose_key, sum};
use crate::spreadsheet::{Cell, is_figure};
use crate::text::{day, figure};

/// Far more than the referee takes, and too little for a sheet's sums to overflow.
const LARGEST: i64 = 1 << 40;
/// Stands for today where it only matters whether a cell is a date, and not which.
pub const ANY_DAY: Date = Date::constant(2000, 12, 31);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Total,
    Start,
    Bonus,
    Dealer,
    /// Over the players' names, where they go down the side.
    Player,
    /// What follows from the scores, or stands beside them.
    Aside,
    /// Its number or its date.
    Deal,
}

/// In English, Swedish and Norwegian, without accents. A cell is the first label that has one of its
/// words, if all of them are here.
const LABELS: [(Label, &str); 8] = [
    (Label::Total, TOTALS),
    (Label::Start, "start starting startpoang startpoeng"),
    (Label::Bonus, "bonus penalty straff avdrag trekk"),
    (Label::Dealer, "dealer givare giver"),
    (
        Label::Player,
        "player players name names who spelare namn vem spiller spillere navn hvem deltagare deltaker",
    ),
    (
        Label::Aside,
        "place placing rank position average mean winner diff difference cards trump trumps note notes \
        comment comments plats placering snitt medel vinnare kort trumf kommentar anteckning notering \
        plass plassering gjennomsnitt vinner notat merknad",
    ),
    (
        Label::Deal,
        "deal deals round rounds hand game no nr num number rd rnd date day time giv given givar omgang \
        omg runda rond varv spel parti nummer datum tid antal runde spill dato antall",
    ),
    (
        Label::Total,
        "score scores points result results final poang resultat slutresultat stallning slutstallning \
        poeng sluttresultat stilling",
    ),
];
/// One of these is enough, as in "Anna's total" or "Sum so far".
const TOTALS: &str = "total totals totalt totalen tot sum summa summan summor summer subtotal delsumma \
    slutsumma totalsumma totalpoang sammanlagt delsum sluttsum totalsum sammenlagt sammen tilsammen";

pub fn label(text: &str) -> Option<Label> {
    let key = loose_key(text);
    let words = Vec::from_iter(key.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()));
    let has = |list: &str, word: &str| list.split(' ').any(|it| it == word);
    let is_numbered = key.contains(|c: char| c.is_ascii_digit());
    match &words[..] {
        _ if words.iter().any(|word| has(TOTALS, word)) => Some(Label::Total),
        _ if ["s:a", "σ", "∑", "="].contains(&&*key) => Some(Label::Total),
        [] => key.starts_with(['#', '№']).then_some(Label::Deal),
        ["r" | "g" | "d" | "o"] if is_numbered => Some(Label::Deal),
        _ if !words.iter().all(|word| LABELS.iter().any(|it| has(it.1, word))) => None,
        _ => {
            let label = LABELS.iter().find(|it| words.iter().any(|word| has(it.1, word)))?.0;
            // "Player 1" is somebody.
            (label != Label::Player || !is_numbered).then_some(label)
        }
    }
}

pub fn is_name(cell: &Cell) -> bool {
    !cell.text.is_empty() && !is_figure(&cell.text) && label(&cell.text).is_none()
}

/// Of a score: empty, or with the mark for someone who sat out.
pub fn is_blank(cell: &Cell) -> bool {
    ["", "-", "−", "–", "—", "x", "X", "×", "/"].contains(&&*cell.text)
}

/// `12`, `−3`, `12 + 5`, `=12+5`, `1 200` or `12,0`. With three noughts, a mark may part thousands.
pub fn number(text: &str) -> Option<i64> {
    let text = text.trim_start_matches(['\'', '=']);
    let text =
        [",0", ".0", ",00", ".00"].iter().find_map(|it| text.strip_suffix(it)).unwrap_or(text);
    let mut joined = String::new();
    for piece in text.split(' ') {
        let digits = piece.bytes().take_while(u8::is_ascii_digit).count();
        if joined.ends_with(|c: char| c.is_ascii_digit()) && ![0, 3].contains(&digits) {
            return None;
        }
        joined += piece;
    }
    sum(&joined).filter(|it| (-LARGEST..=LARGEST).contains(it))
}

/// Such as `1,5`, which could be a date too.
pub fn is_fraction(text: &str) -> bool {
    let is_number =
        |it: &str| it.ends_with(|c: char| c.is_ascii_digit()) && !it.contains(char::is_alphabetic);
    text.matches([',', '.']).count() == 1 && is_number(text)
}

/// None for whoever sat out.
pub fn score(cell: &Cell, player: &Cell) -> Result<Option<i64>, Failure> {
    let number = number(&cell.text);
    if number.is_some() || is_blank(cell) {
        return Ok(number);
    }
    let is_marked = |text: &str| text.contains(|c: char| !c.is_ascii_digit() && c != ' ');
    let id = match &*cell.text {
        text if is_fraction(text) => "sheet-not-whole",
        text if is_figure(text) && is_marked(text) && is_date(text, ANY_DAY) => {
            "sheet-date-for-score"
        }
        _ => "sheet-not-a-number",
    };
    Err(cell.fails(Misreading::at(id, &cell.text).with_text("player", &player.text)))
}

/// The `player`'s total in `cell` should have been `due`, as the message `id` says.
pub fn wrong_total(id: &'static str, cell: &Cell, player: &Cell, due: i64) -> Failure {
    let why = Misreading::at(id, &cell.text).with("due", figure(due));
    cell.fails(why.with_text("player", &player.text))
}

/// A time of day may follow it.
pub fn date(text: &str, today: Date) -> Result<Date, Failure> {
    let time = text.rsplit_once([' ', 'T']).filter(|it| it.1.contains(':'));
    day::read("played_on", time.map_or(text, |it| it.0), today)
}

pub fn is_date(text: &str, today: Date) -> bool {
    let read = || date(text, today);
    number(text).is_none()
        && matches!(read(), Ok(_) | Err(Failure::Malformed { fault: Fault::TwoDays(..), .. }))
}
