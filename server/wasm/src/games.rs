//! The games that the module keeps, and entries in one of them.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard};

use jiff::civil::DateTime;
use kortbord_core::api::{
    Call, Event, ExportedGame, ExportedRequest, Forms, GameStart, Problem, Update,
};
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::notation::Understood;
use kortbord_core::records::utc_day;
use kortbord_core::state::{LoggedGame, Origin, Submission, TableGame, Usage, export_game, moment};
use kortbord_core::view::{self, News};
use kortbord_core::{notation, text, text::day};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Reply, language, read, write};

pub struct Games(BTreeMap<[u8; 10], LoggedGame>);

pub fn games() -> MutexGuard<'static, Games> {
    static GAMES: Mutex<Games> = Mutex::new(Games(BTreeMap::new()));
    GAMES.lock().expect("a panic ends the instance")
}

impl Games {
    pub fn get(&self, id: Id) -> Result<&LoggedGame, Failure> {
        self.0.get(&id.0).ok_or(Failure::NotFound)
    }

    pub fn all(&self, ids: &[Id]) -> Result<Vec<&LoggedGame>, Failure> {
        ids.iter().map(|&id| self.get(id)).collect()
    }

    pub fn keep(&mut self, game: TableGame) {
        self.0.insert(game.origin.id.0, LoggedGame { game, log: Vec::new() });
    }
}

/// What the rest of a game's table holds, for its limits.
#[derive(Clone, Copy, Default, Deserialize, Tsify)]
pub struct Others {
    games: u32,
    weight: usize,
}

impl Others {
    fn usage(self) -> Usage {
        Usage { games: self.games, weight: Usage::EMPTY.weight + self.weight }
    }
}

#[derive(Deserialize, Tsify)]
pub struct Start {
    table: Id,
    game: Id,
    number: u32,
    created_at: String,
    start: GameStart,
    /// On the phone's clock, for a date such as "yesterday", or none. Left out: `created_at` in UTC.
    #[serde(default)]
    now: Option<String>,
    /// The game was accepted before, perhaps by an older referee.
    #[serde(default)]
    kept: bool,
    #[serde(default)]
    others: Others,
}

#[derive(Deserialize, Tsify)]
pub struct Hear {
    game: Id,
    requests: Vec<ExportedRequest>,
}

#[derive(Serialize, Tsify)]
pub struct Heard {
    /// All of them, unless one was refused.
    heard: usize,
    problem: Option<Problem>,
    /// Of the last.
    calls: Vec<Call>,
}

#[derive(Deserialize, Tsify)]
pub struct Try {
    game: Id,
    event: Event,
    #[serde(default)]
    others: Others,
}

#[derive(Deserialize, Tsify)]
pub struct Say {
    game: Id,
    text: String,
    #[serde(default)]
    forms: Forms,
    #[serde(default)]
    others: Others,
}

#[derive(Serialize, Tsify)]
pub struct Tried {
    update: Update,
    /// The request to record, as resolved.
    events: Vec<Event>,
    /// The same in words.
    text: String,
    weight: usize,
    /// The line itself asks not to be recorded.
    dry_run: bool,
}

/// An exported game, and what it adds to its table's usage.
#[derive(Serialize, Tsify)]
pub struct Weighed {
    game: ExportedGame,
    weight: usize,
}

impl Weighed {
    pub fn of(game: &TableGame, logged: &LoggedGame) -> Weighed {
        Weighed { game: export_game(&game.to_record(), &logged.log), weight: game.weight() }
    }
}

/// Starts a game, or starts one over.
#[wasm_bindgen]
pub fn start(question: Ts<Start>) -> Reply<Weighed> {
    let Start { table, game, number, created_at, start, now, kept, others } = read(question)?;
    let created_at = moment("created_at", &created_at)?;
    let origin = Origin { table, id: game, number, created_at };
    let begin = if kept { TableGame::restart } else { TableGame::start };
    let now = now.and_then(|it| it.parse::<DateTime>().ok());
    let now = now.filter(|it| day::YEARS.contains(&it.year()));
    let today = now.map_or(utc_day(created_at), DateTime::date);
    let started_at = start.started_at.clone();
    let (new, mut details) = start.apart();
    details.played_on = details.played_on.or(now.map(|now| day::evening(now).to_string()));
    let (begun, usage) = begin(origin, &new, others.usage())?;
    let mut games = games();
    games.keep(begun.known_by(started_at.as_deref())?.changed(&details, today, usage)?.0);
    let logged = games.get(game)?;
    Ok(write(&Weighed::of(&logged.game, logged)))
}

/// Adds requests to a game, up to the first that is refused.
#[wasm_bindgen]
pub fn hear(question: Ts<Hear>) -> Reply<Heard> {
    let (Hear { game, requests }, mut games) = (read(question)?, games());
    let logged = games.0.get_mut(&game.0).ok_or(Failure::NotFound)?;
    let mut reply = Heard { heard: 0, problem: None, calls: Vec::new() };
    for request in &requests {
        let is_last = reply.heard + 1 == requests.len();
        let aloud = is_last.then(|| logged.game.refereed.record(&request.events).ok()).flatten();
        if let Err(failure) = logged.hear(request, Usage::EMPTY) {
            reply.problem = Some(text::problem(&failure, language()));
            break;
        }
        if let Some(recorded) = aloud {
            reply.calls = view::calls(&logged.game, &News::Recorded(recorded.calls), language());
        }
        reply.heard += 1;
    }
    Ok(write(&reply))
}

/// A dry run of an event, as a player enters it.
#[wasm_bindgen(js_name = tryEvent)]
pub fn try_event(question: Ts<Try>) -> Reply<Tried> {
    let (Try { game, event, others }, games) = (read(question)?, games());
    let game = &games.get(game)?.game;
    Ok(write(&tried(game, &Submission::opening_deal(game.refereed.state(), event), others)?))
}

/// A dry run of a line of text.
#[wasm_bindgen]
pub fn say(question: Ts<Say>) -> Reply<Tried> {
    let (Say { game, text, forms, others }, games) = (read(question)?, games());
    let game = &games.get(game)?.game;
    let Understood { request, dry_run } = notation::understand(&text, forms, game, language())?;
    Ok(write(&Tried { dry_run, ..tried(game, &request, others)? }))
}

fn tried(game: &TableGame, request: &Submission, others: Others) -> Result<Tried, Failure> {
    let usage = Others { weight: others.weight + game.weight(), ..others }.usage();
    let accepted = game.record(request, Default::default(), usage)?;
    let roster = accepted.game.refereed.roster();
    let entries = Vec::from_iter(accepted.entries.into_iter().map(|it| it.entry));
    Ok(Tried {
        dry_run: false,
        events: entries.iter().map(|entry| entry.declared(roster)).collect(),
        text: view::phrases(&entries, roster, language()),
        weight: accepted.game.weight(),
        update: view::update(&accepted.game, &News::Recorded(accepted.calls), language()),
    })
}
