//! The games that the module keeps, and questions about one of them.

use std::collections::BTreeMap;

use kortbord_core::api::{Call, Event, ExportedGame, ExportedRequest, GameStart, Problem, Update};
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::language::Language;
use kortbord_core::records::utc_day;
use kortbord_core::table::{LoggedGame, Origin, Request, TableGame, Usage, export_game, moment};
use kortbord_core::view::{self, News, Separator};
use kortbord_core::{day, notation, wording};
use serde::{Deserialize, Serialize};

use crate::{Reply, json};

#[derive(Default)]
pub struct Games(BTreeMap<[u8; 10], LoggedGame>);

/// What the rest of a game's table holds, for its limits.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Others {
    games: u32,
    weight: usize,
}

impl Others {
    fn usage(self) -> Usage {
        Usage { games: self.games, weight: Usage::EMPTY.weight + self.weight }
    }
}

#[derive(Deserialize)]
pub struct Start {
    table: Id,
    game: Id,
    number: u32,
    created_at: String,
    start: GameStart,
    /// The phone's own day, for a date such as "yesterday". Left out: the day of `created_at`.
    today: Option<String>,
    /// The game was accepted before, perhaps by an older referee.
    #[serde(default)]
    kept: bool,
    #[serde(default)]
    others: Others,
}

#[derive(Deserialize)]
pub struct Hear {
    game: Id,
    requests: Vec<ExportedRequest>,
}

#[derive(Serialize)]
struct Heard {
    /// All of them, unless one was refused.
    heard: usize,
    problem: Option<Problem>,
    /// Of the last.
    calls: Vec<Call>,
}

#[derive(Deserialize)]
pub struct Try {
    game: Id,
    event: Event,
    #[serde(default)]
    others: Others,
}

#[derive(Deserialize)]
pub struct Say {
    game: Id,
    text: String,
    #[serde(default)]
    others: Others,
}

#[derive(Serialize)]
struct Tried {
    update: Update,
    /// The request to record, as resolved.
    events: Vec<Event>,
    /// The same in words.
    text: String,
    weight: usize,
}

/// An exported game, and what it adds to its table's usage.
#[derive(Serialize)]
pub struct Weighed {
    game: ExportedGame,
    weight: usize,
}

impl Weighed {
    pub fn of(game: &TableGame, logged: &LoggedGame) -> Weighed {
        Weighed { game: export_game(&game.to_record(), &logged.log), weight: game.weight() }
    }
}

#[derive(Deserialize)]
pub struct Show {
    game: Id,
    view: View,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum View {
    Game,
    Names,
    Examples,
    Sheet,
    Csv(Separator),
    StandingsAfter(u32),
    PairCheck([String; 2]),
}

impl Games {
    pub fn get(&self, id: Id) -> Result<&LoggedGame, Failure> {
        self.0.get(&id.0).ok_or(Failure::NotFound)
    }

    pub fn keep(&mut self, game: TableGame) {
        self.0.insert(game.origin.id.0, LoggedGame { game, log: Vec::new() });
    }

    /// Starts a game, or starts one over.
    pub fn start(
        &mut self,
        Start { table, game, number, created_at, start, today, kept, others }: Start,
    ) -> Reply {
        let created_at = moment("created_at", &created_at)?;
        let origin = Origin { table, id: game, number, created_at };
        let begin = if kept { TableGame::restart } else { TableGame::start };
        let started = utc_day(created_at);
        let today = today.and_then(|it| day::read("today", &it, started).ok()).unwrap_or(started);
        let (new, details) = start.apart();
        let (begun, usage) = begin(origin, &new, others.usage())?;
        self.keep(begun.changed(&details, today, usage)?.0);
        let logged = self.get(game)?;
        json(&Weighed::of(&logged.game, logged))
    }

    /// Adds requests to a game, up to the first that is refused.
    pub fn hear(&mut self, Hear { game, requests }: Hear, language: Language) -> Reply {
        let logged = self.0.get_mut(&game.0).ok_or(Failure::NotFound)?;
        let mut reply = Heard { heard: 0, problem: None, calls: Vec::new() };
        for request in &requests {
            let is_last = reply.heard + 1 == requests.len();
            let aloud =
                is_last.then(|| logged.game.refereed.record(&request.events).ok()).flatten();
            if let Err(failure) = logged.hear(request, Usage::EMPTY) {
                reply.problem = Some(wording::problem(&failure, language));
                break;
            }
            if let Some(recorded) = aloud {
                reply.calls = view::calls(&logged.game, &News::Recorded(recorded.calls), language);
            }
            reply.heard += 1;
        }
        json(&reply)
    }

    /// A dry run of an event, as a player enters it.
    pub fn try_event(&self, Try { game, event, others }: Try, language: Language) -> Reply {
        let game = &self.get(game)?.game;
        let request = Request::opening_deal(game.refereed.state(), event);
        tried(game, &request, others, language)
    }

    /// A dry run of a line of text.
    pub fn say(&self, Say { game, text, others }: Say, language: Language) -> Reply {
        let game = &self.get(game)?.game;
        tried(game, &notation::understand(&text, game, language)?.request, others, language)
    }

    pub fn show(&self, Show { game, view }: Show, language: Language) -> Reply {
        let game = &self.get(game)?.game;
        match view {
            View::Game => json(&view::game(game, language)),
            View::Names => json(&game.refereed.roster().all()),
            View::Examples => json(&notation::examples(game, language)),
            View::Sheet => json(&view::sheet(game, language)),
            View::Csv(separator) => {
                Ok(view::csv(&view::sheet(game, language), separator, language))
            }
            View::StandingsAfter(deal) => json(&view::standings(game, Some(deal))?),
            View::PairCheck(cards) => json(&view::pair_check(game, &cards, language)?),
        }
    }
}

fn tried(game: &TableGame, request: &Request, others: Others, language: Language) -> Reply {
    let usage = Others { weight: others.weight + game.weight(), ..others }.usage();
    let accepted = game.record(request, Default::default(), usage)?;
    let roster = accepted.game.refereed.roster();
    let entries = Vec::from_iter(accepted.entries.into_iter().map(|it| it.entry));
    json(&Tried {
        events: entries.iter().map(|entry| entry.declared(roster)).collect(),
        text: view::phrases(&entries, roster, language),
        weight: accepted.game.weight(),
        update: view::update(&accepted.game, &News::Recorded(accepted.calls), language),
    })
}
