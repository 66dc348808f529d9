//! Each reader, with what must hold of whatever it accepts.

use std::sync::LazyLock;

use kortbord_core::api::{Line, SheetScores, SheetTerms};
use kortbord_core::failure::Failure;
use kortbord_core::id::Token;
use kortbord_core::state::{TableGame, Usage};
use kortbord_core::table::{self, Conditions, ExportFile, MemoryTable, Start};
use kortbord_core::text::Language;
use kortbord_core::{json, notation, old_sheet, text, text_file, view};
use kortbord_rules::Card;

use crate::store::journal::{Head, Survey};

/// Tells whether the input was accepted.
pub type Target = fn(&[u8]) -> bool;

pub const ALL: [(&str, Target); 5] = [
    ("import", import),
    ("sheet", sheet),
    ("card", card),
    ("notation", notation),
    ("journal", journal),
];

pub fn named(name: &str) -> Target {
    ALL.into_iter().find(|target| target.0 == name).expect("no such target").1
}

fn imported(file: &[u8]) -> Result<MemoryTable, Failure> {
    let (mut table, mut games) = (MemoryTable::new(Token([0; 10])), 0u128);
    let new_id = &mut || {
        games += 1;
        Token(*games.to_le_bytes().first_chunk().unwrap())
    };
    table.keep(table::import(table::read_export(file)?, table.id, new_id)?);
    Ok(table)
}

/// Every refusal can be worded, and what is accepted can be shown and exported again.
fn import(file: &[u8]) -> bool {
    let worded = |why: &Failure| _ = text::problem(why, Language::Swedish);
    let Ok(table) = imported(file).inspect_err(worded) else { return false };
    for game in table.games.iter().map(|it| it.game.clone()) {
        view::game(&game, Language::Norwegian);
        let sheet = serde_json::to_vec(&view::sheet(&game, Language::English)).unwrap();
        assert!(Vec::from_iter(view::json_pieces(game, Language::English)).concat() == sheet);
    }
    table::settlement(&table, &Default::default(), &Default::default(), Language::Swedish).unwrap();
    table::settlements(&table, (None, 100), false, Language::Norwegian).unwrap();
    let export = ExportFile::whole(&table).unwrap();
    assert!(export == serde_json::to_vec(&table::read_export(&export).unwrap()).unwrap());
    assert!(export == ExportFile::whole(&imported(&export).unwrap()).unwrap());
    true
}

/// Every refusal can be worded. What is accepted adds nothing a second time, can be exported, and comes
/// back from its own sheet as the same scores.
fn sheet(file: &[u8]) -> bool {
    let (id, language) = (Token([1; 10]), Language::ALL[file.len() % 3]);
    let start = Start {
        id,
        at: Default::default(),
        today: jiff::civil::date(2026, 7, 15),
        idempotency: None,
        is_kept: false,
    };
    let scores = [None, Some(SheetScores::PerDeal), Some(SheetScores::Totals)][file.len() / 3 % 3];
    let add = |table: &MemoryTable, file: &[u8]| {
        old_sheet::add(table, (file, &SheetTerms { scores, ..Default::default() }), start, language)
    };
    old_sheet::is_pasted(&String::from_utf8_lossy(file));
    let (mut table, worded) =
        (MemoryTable::new(id), |why: &Failure| _ = text::problem(why, language));
    let Ok(added) = add(&table, file).inspect_err(worded) else { return false };
    let sheet = table.keep(added).sheet.unwrap();
    assert!(add(&table, file).is_ok_and(|again| again.writes.is_empty()));
    assert!(import(&ExportFile::whole(&table).unwrap()));
    let own = view::csv(&sheet, Default::default(), language);
    let back = add(&MemoryTable::new(id), &own).unwrap().reply.sheet.unwrap();
    assert_eq!(back.rows.last().unwrap().scores, sheet.rows.last().unwrap().scores);
    true
}

fn card(text: &[u8]) -> bool {
    let read = Card::read(&String::from_utf8_lossy(text));
    read.inspect(|card| assert_eq!(Card::read(&card.code()).ok(), Some(*card))).is_ok()
}

/// Each game, between deals and in one.
static GAMES: LazyLock<Vec<TableGame>> = LazyLock::new(|| {
    let (id, at, mut games) = (Token([1; 10]), jiff::Timestamp::UNIX_EPOCH, Vec::new());
    for (kind, lines) in [
        (r#""komet""#, ["Bo 4H", "3 4k 0"]),
        (r#""svarteper", "rules": {"variant": "pictures"}"#, ["deal", "loser Cia"]),
        (r#""svarteper""#, ["loser Cia", "draw"]),
        (r#""points", "rules": {"ends_at": 50}"#, ["12 -3 0", "deal"]),
    ] {
        let new = format!(r#"{{"kind": {kind}, "players": ["Åsa", "Bo Ek", "Cia"]}}"#);
        let mut table = MemoryTable::new(id);
        let start = Start { id, at, today: Default::default(), idempotency: None, is_kept: false };
        table.keep(table::start_game(&table, &json::read(&new).unwrap(), start).unwrap());
        for text in lines {
            let line = (&Line { text: text.to_owned(), forms: None }, Language::English);
            games.push(
                table.keep(table::say(&table, id, line, &Conditions::default(), at).unwrap()).game,
            );
        }
    }
    games
});

/// Every word can be typed again, every refusal can be worded, and what is recorded reads back the same.
fn notation(file: &[u8]) -> bool {
    let Ok(text) = text_file::decode(file) else { return false };
    for statement in notation::statements(&text).iter().filter(|it| it.fault.is_none()) {
        let again = Vec::from_iter(statement.words.iter().map(|word| notation::quote(word)));
        assert_eq!(
            notation::statements(&format!("kort {}", again.join(" ")))[0].words,
            statement.words
        );
    }
    let (game, language) = (&GAMES[file.len() % GAMES.len()], Language::ALL[file.len() / 7 % 3]);
    let recorded = |text: &str| {
        let request = notation::understand(text, Default::default(), game, language)?.request;
        let after = game.record(&request, jiff::Timestamp::UNIX_EPOCH, Usage::EMPTY)?;
        Ok(Vec::from_iter(
            after.entries.iter().map(|it| it.entry.declared(after.game.refereed.roster())),
        ))
    };
    let Ok(events) = recorded(&text).inspect_err(|why| _ = text::problem(why, language)) else {
        return false;
    };
    assert_eq!(recorded(&notation::writing::request(&events)).ok(), Some(events));
    true
}

/// A head and then a journal, as they are and with their checksums put right.
fn journal(files: &[u8]) -> bool {
    let survey = |files: &[u8]| {
        let (head, journal) = files.split_at(files.len().min(24));
        let head = Head::parse(head);
        let survey = Survey::read(journal, head);
        // Opening cuts the file there, which must change nothing.
        let cut = Survey::read(&journal[..survey.end.offset as usize], head);
        assert_eq!(cut.end.mark, survey.end.mark);
        survey.is_whole
    };
    let mut sealed = files.to_vec();
    let mut seal = |crc: usize, covered: std::ops::Range<usize>| {
        let sum = crc32fast::hash(sealed.get(covered)?).to_le_bytes();
        sealed.get_mut(crc..crc + 4).map(|crc| crc.copy_from_slice(&sum))
    };
    seal(20, 0..20);
    for at in memchr::memmem::rfind_iter(files, b"\xffKJ2") {
        let length = files[at..].get(8..12).map(|it| u32::from_le_bytes(it.try_into().unwrap()));
        seal(at + 4, at + 8..at + 37 + length.unwrap_or(0) as usize);
    }
    survey(files) | survey(&sealed)
}
