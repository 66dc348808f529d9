//! Each reader, with what must hold of whatever it accepts.

use std::sync::LazyLock;

use kortbord_core::api::NewGame;
use kortbord_core::id::Token;
use kortbord_core::state::{LoggedGame, Submission, TableGame, Usage};
use kortbord_core::table::{self, ExportFile, PackedExport, Table};
use kortbord_core::text::Language;
use kortbord_core::{json, notation, text, text_file, view};
use kortbord_rules::Card;

use crate::store::journal::{Head, Survey};

/// Tells whether the input was accepted.
pub type Target = fn(&[u8]) -> bool;

pub const ALL: [(&str, Target); 4] =
    [("import", import), ("card", card), ("notation", notation), ("journal", journal)];

pub fn named(name: &str) -> Target {
    ALL.into_iter().find(|target| target.0 == name).expect("no such target").1
}

/// The server's reader and the page's agree, and what they accept can be shown and exported again.
fn import(file: &[u8]) -> bool {
    let (id, mut games) = (|| Token([1; 10]), Vec::new());
    let packed = PackedExport::read(file.to_vec());
    let on_server = packed.and_then(|it| it.import(id(), id, |game| games.push(game)));
    let on_phone = table::read_export(file).and_then(|export| Table::import(export, id(), id));
    let words = |failure| serde_json::to_string(&text::problem(failure, Language::Swedish)).ok();
    assert_eq!(on_server.as_ref().err().map(words), on_phone.as_ref().err().map(words));
    let (Ok(imported), Ok(table)) = (on_server, on_phone) else { return false };

    let heads = games.iter().map(|it| (it.game.to_record(), it.game.refereed.seq())).collect();
    let file = ExportFile::new(imported.name, imported.guests, heads);
    let (mut export, mut cursor) = (Vec::new(), Some(Default::default()));
    while let Some(at) = cursor {
        let read = |number: u32, seqs: std::ops::Range<u32>| {
            Ok(games[number as usize - 1].log[seqs.start as usize - 1..seqs.end as usize - 1]
                .to_vec())
        };
        let (piece, rest) = file.piece(at, read).unwrap();
        export.extend(piece);
        cursor = rest;
    }
    for LoggedGame { game, .. } in games {
        view::game(&game, Language::Norwegian);
        let sheet = serde_json::to_vec(&view::sheet(&game, Language::English)).unwrap();
        assert!(Vec::from_iter(view::json_pieces(game, Language::English)).concat() == sheet);
    }
    assert!(export == serde_json::to_vec(&table.export()).unwrap());
    let again = Table::import(table::read_export(&export).unwrap(), id(), id).unwrap();
    assert!(export == serde_json::to_vec(&again.export()).unwrap());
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
        let mut table = Table::new(id, None).unwrap();
        table.start_game(id, &json::read::<NewGame>(&new).unwrap(), at).unwrap();
        for line in lines {
            let understood = notation::understand(
                line,
                Default::default(),
                &table.game(id).unwrap().game,
                Language::English,
            );
            table.record(id, &understood.unwrap().request, at).unwrap();
            games.push(table.game(id).unwrap().game.clone());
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
        assert_eq!((cut.end.mark, &cut.sums), (survey.end.mark, &survey.sums));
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
