//! Games to say things in.

use kortbord_core::api::{Event, Forms, NewGame, Problem};
use kortbord_core::id::Token;
use kortbord_core::state::{Origin, Submission, TableGame, Usage};
use kortbord_core::text::Language;
use kortbord_core::{notation, text};
use serde_json::json;

/// Such as `komet Anna,Bo,Cia | play Bo 4H; Cia`. The kind `pictures` is Svarteper with such a deck.
pub fn game(setting: &str) -> TableGame {
    let (start, entries) = setting.split_once(" | ").unwrap_or((setting, ""));
    let (kind, players) = start.split_once(' ').unwrap();
    let rules = if kind == "pictures" { json!({"variant": kind}) } else { json!({}) };
    let players = Vec::from_iter(players.split(',').map(|name| name.trim_matches('"')));
    let new =
        json!({"kind": kind.replace("pictures", "svarteper"), "players": players, "rules": rules});
    let new: NewGame = serde_json::from_value(new).unwrap();
    let origin = Origin {
        table: Token([1; 10]),
        id: Token([2; 10]),
        number: 1,
        created_at: Default::default(),
    };
    let mut game = TableGame::start(origin, &new, Usage::EMPTY).unwrap().0;
    for line in entries.split(';').filter(|line| !line.is_empty()) {
        let request =
            notation::understand(line, Forms::All, &game, Language::English).expect(line).request;
        game = after(&game, &request).expect(line).0;
    }
    game
}

/// The game after it, and its events as the referee resolved them.
pub fn after(
    game: &TableGame,
    request: &Submission,
) -> Result<(TableGame, Vec<Event>), kortbord_core::failure::Failure> {
    let accepted = game.record(request, Default::default(), Usage::EMPTY)?;
    let roster = accepted.game.refereed.roster();
    let events = accepted.entries.iter().map(|it| it.entry.declared(roster)).collect();
    Ok((accepted.game, events))
}

pub fn recorded(
    game: &TableGame,
    text: &str,
    language: Language,
) -> Result<Vec<Event>, Box<Problem>> {
    recorded_as(game, text, Forms::All, language)
}

pub fn recorded_as(
    game: &TableGame,
    text: &str,
    forms: Forms,
    language: Language,
) -> Result<Vec<Event>, Box<Problem>> {
    let understood = notation::understand(text, forms, game, language);
    let outcome = understood.and_then(|it| after(game, &it.request));
    outcome.map(|it| it.1).map_err(|failure| Box::new(text::problem(&failure, language)))
}

/// `meaning` is the commands that `text` stands for, or the code that it is refused with.
#[track_caller]
pub fn assert_reads(game: &TableGame, text: &str, meaning: &str) {
    match recorded(game, text, Language::English) {
        Ok(read) => {
            assert!(!["not_understood", "ambiguous"].contains(&meaning), "{text}: {read:?}");
            assert_eq!(read, meant(game, meaning), "{text}");
        }
        Err(why) => assert_eq!(why.code, meaning, "{text}: {}", why.detail),
    }
}

#[track_caller]
pub fn meant(game: &TableGame, commands: &str) -> Vec<Event> {
    recorded(game, commands, Language::English)
        .unwrap_or_else(|why| panic!("{commands}: {}", why.detail))
}
