//! Starting a game, and entries in one.

use jiff::civil::DateTime;
use kortbord_core::api::{
    Call, Dealers, Event, ExportedGame, ExportedRequest, Forms, GameStart, Line, Problem, Update,
};
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::notation;
use kortbord_core::records::{EntryRecord, utc_day};
use kortbord_core::season;
use kortbord_core::state::{LoggedGame, Submission, TableGame, Usage, export_game, moment};
use kortbord_core::table::{self, Conditions, MemoryTable, Outcome, Shown, TableState};
use kortbord_core::text::{self, day};
use kortbord_core::view;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Reply, language, read, write};
use crate::held::{Others, games};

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
    /// It lies in the bin.
    #[serde(default)]
    deleted_at: Option<String>,
    #[serde(default)]
    deleted_after: Option<u32>,
}

#[derive(Deserialize, Tsify)]
pub struct Hear {
    game: Id,
    requests: Vec<ExportedRequest>,
}

#[derive(Serialize, Tsify)]
pub struct Heard {
    /// The deals done after each. That is all of them, unless one was refused.
    heard: Vec<u32>,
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
    /// Who dealt the deals after any mend that does not say so itself.
    #[tsify(optional)]
    dealers: Option<Dealers>,
    #[serde(default)]
    others: Others,
}

/// The request to record, and what its game then weighs.
#[derive(Serialize, Tsify)]
pub struct Resolved {
    events: Vec<Event>,
    weight: usize,
}

impl Resolved {
    fn of(Shown { game, entries, .. }: &Shown) -> Resolved {
        let events = entries.iter().map(|entry| entry.declared(game.refereed.roster())).collect();
        Resolved { events, weight: game.weight() }
    }
}

#[derive(Serialize, Tsify)]
pub struct Tried {
    update: Update,
    #[serde(flatten)]
    resolved: Resolved,
    /// The request in words.
    text: String,
    /// The line itself asks not to be recorded.
    dry_run: bool,
}

/// An exported game, and what it adds to its table's usage.
#[derive(Serialize, Tsify)]
pub struct Weighed {
    game: ExportedGame,
    weight: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    deleted_at: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    deleted_after: Option<u32>,
}

impl Weighed {
    pub fn of(game: &TableGame, log: &[EntryRecord]) -> Weighed {
        Weighed {
            game: export_game(&game.to_record(), log),
            weight: game.weight(),
            deleted_at: game.details.deleted_at.map(|at| at.to_string()),
            deleted_after: game.details.copies.deleted_after,
        }
    }
}

/// Starts a game, or starts one over.
#[wasm_bindgen]
pub fn start(question: Ts<Start>) -> Reply<Weighed> {
    let asked = read(question)?;
    let Start { table, game: id, number, created_at, mut start, now, kept, others, .. } = asked;
    let at = moment("created_at", &created_at)?;
    let now = now.and_then(|it| it.parse::<DateTime>().ok());
    let now = now.filter(|it| day::YEARS.contains(&it.year()));
    start.played_on = start.played_on.or(now.map(|now| day::evening(now).to_string()));
    let today = now.map_or(utc_day(at), DateTime::date);

    let mut table = MemoryTable::new(table);
    (table.others, table.info.games_started) = (others.usage(), number.saturating_sub(1));
    let given = table::Start { id, at, today, idempotency: None, is_kept: kept };
    let mut game = table::start_game(&table, &start, given)?.reply.game;
    game.details.deleted_at = asked.deleted_at.map(|at| moment("deleted_at", &at)).transpose()?;
    game.details.copies.deleted_after = asked.deleted_after;
    let weighed = Weighed::of(&game, &[]);
    games().hold(LoggedGame { game, log: Vec::new() });
    Ok(write(&weighed))
}

/// Adds requests to a game, up to the first that is refused.
#[wasm_bindgen]
pub fn hear(question: Ts<Hear>) -> Reply<Heard> {
    let (Hear { game, requests }, mut games) = (read(question)?, games());
    let logged = games.get_mut(game)?;
    let mut reply = Heard { heard: Vec::new(), problem: None, calls: Vec::new() };
    for request in &requests {
        let is_last = reply.heard.len() + 1 == requests.len();
        let aloud = is_last.then(|| view::calls_again(&logged.game, &request.events.unpack()));
        if let Err(failure) = logged.hear(request, Usage::EMPTY) {
            reply.problem = Some(text::problem(&failure, language()));
            break;
        }
        if let Some(news) = aloud {
            reply.calls = view::calls(&logged.game, &news, language());
        }
        reply.heard.push(logged.game.refereed.state().deals_done());
    }
    Ok(write(&reply))
}

/// A dry run of an event, as a player enters it.
#[wasm_bindgen(js_name = tryEvent)]
pub fn try_event(question: Ts<Try>) -> Reply<Tried> {
    Ok(write(&tried(decide(question)?)))
}

/// Only what to record of an event. Wording a dry run takes longer than deciding it.
#[wasm_bindgen]
pub fn resolve(question: Ts<Try>) -> Reply<Resolved> {
    Ok(write(&Resolved::of(&decide(question)?.reply)))
}

fn decide(question: Ts<Try>) -> Result<Outcome<Shown>, Failure> {
    let Try { game, event, others } = read(question)?;
    let (table, at) = (others.with(game)?, Default::default());
    let submission = Submission::opening_deal(table.game(game)?.refereed.state(), event);
    table::record(&table, game, &submission, &Conditions::default(), at)
}

/// A dry run of a line of text.
#[wasm_bindgen]
pub fn say(question: Ts<Say>) -> Reply<Tried> {
    let Say { game, text, forms, dealers, others } = read(question)?;
    let table = others.with(game)?;
    let say = |line: Line, dry_run| {
        let conditions = Conditions { dry_run, ..Conditions::default() };
        table::say(&table, game, (&line, language()), &conditions, Default::default())
    };
    let said = say(Line { text, forms: Some(forms) }, false)?;
    let Some(dealers) = dealers else { return Ok(write(&tried(said))) };
    let Shown { mut events, is_dry_run, .. } = said.reply;
    for mend in events.iter_mut().filter(|it| season::assumed_dealers(it).is_some()) {
        season::set_dealers(mend, dealers);
    }
    let text = notation::writing::request(&events);
    Ok(write(&tried(say(Line { text, forms: None }, is_dry_run)?)))
}

#[derive(Deserialize, Tsify)]
pub struct Next {
    game: Id,
    events: Vec<Event>,
}

#[derive(Serialize, Tsify)]
pub struct SpelledOut(Vec<Event>);

/// A game's next request as a server must be sent it, even if an earlier release resolved it.
#[wasm_bindgen(js_name = spellOut)]
pub fn spell_out(question: Ts<Next>) -> Reply<SpelledOut> {
    let Next { game, events } = read(question)?;
    Ok(write(&SpelledOut(games().get(game)?.game.refereed.spelled_out(&events))))
}

/// What a box on the keypad comes to, if it holds a whole number or a sum.
#[wasm_bindgen]
pub fn sum(typed: &str) -> Option<f64> {
    notation::sum(typed).map(|it| it as f64)
}

/// The page keeps the entry, and has the module [`hear`] it.
fn tried(Outcome { writes, reply, .. }: Outcome<Shown>) -> Tried {
    let Shown { game, news, .. } = &reply;
    Tried {
        dry_run: writes.is_empty(),
        resolved: Resolved::of(&reply),
        text: reply.text(language()),
        update: view::update(game, news, language()),
    }
}
