//! Starting, choosing, describing and deleting games, and renaming a player in them.

use kortbord_core::api::{
    Game, GameChange, GameList, GameStart, GameSummary, Phase, Rename, Renamed,
};
use kortbord_core::id::Token;
use kortbord_core::notation::{self, unescape};
use kortbord_core::state::{Origin, TableGame, Usage};
use kortbord_core::text::day;
use reqwest::Method;
use serde_json::json;

use super::{again, entries, tables};
use crate::arguments::{Consent, Details, NewGame};
use crate::client::Reply;
use crate::failure::{Failure, Outcome};
use crate::keyring::Company;
use crate::message::Message;
use crate::outbox::{Intent, Outbox, Request};
use crate::session::Session;
use crate::terminal::{Text, YELLOW};
use crate::{clock, show, terminal};

pub fn start(session: &mut Session, new: &NewGame) -> Outcome {
    let outbox = Outbox::open(&session.home)?;
    // Another kort may have made the first table while this one waited for the outbox.
    session.look_for_table()?;
    let (game, remarks) = again::plan(session, new)?;
    let mut details = clock::dated(new.details.change())?;
    details.played_on.get_or_insert_with(|| day::evening(clock::now()).to_string());
    let game = GameStart::of(game, details);
    if session.table.is_none() {
        foresee(&game).map_err(Failure::foreseen)?;
        tables::make(session, None)?;
    }
    entries::remark_on(new.cards().find(|card| notation::reads_two_ways(card)));
    let table = session.table()?;
    let intent = Intent {
        target: table.id.clone(),
        command: new.identity(),
        attempt: session.attempt.clone(),
    };
    let request = Request { path: table.path("/games"), body: json!(game), seen: None };
    let reply: Reply<Game> = outbox.send(&session.client, intent, || Ok(request))?;
    // It has started, so a failure to find out about the others is no failure of the command.
    let running = if reply.value.number > 1 {
        session.running_games().map(|it| it.games).unwrap_or_default()
    } else {
        Vec::new()
    };
    remark_on_open_game(session, &reply.value, &running);
    remarks.into_iter().for_each(|remark| session.tell(remark));
    session.print(&reply, show::new_game);
    session.remember(|table| {
        table.chosen_game = None;
        table.last_game = Some(reply.value.id.clone());
        table.newest = Some(Company::of(&reply.value.players, &reply.value.played_on));
    })?;
    (session.options.game, session.in_sight, session.is_guessing) = (None, None, false);
    session.game = Some(reply.value);
    Ok(())
}

/// Asks the core, so that no table is made for a game that will be refused.
fn foresee(start: &GameStart) -> Result<(), kortbord_core::failure::Failure> {
    let (none, (new, details)) = (Token([0; 10]), start.clone().apart());
    let origin = Origin { table: none, id: none, number: 1, created_at: jiff::Timestamp::now() };
    let (game, usage) = TableGame::start(origin, &new, Usage::EMPTY)?;
    game.changed(&details, clock::now().date(), usage).map(drop)
}

/// Says so if the game before `new` was played in and never finished.
fn remark_on_open_game(session: &Session, new: &Game, running: &[GameSummary]) {
    if new.number == 1 {
        return;
    }
    let path = format!("/v1/tables/{}/games?limit=1&after={}", new.table, new.number);
    let before = session.client.get::<GameList>(&path).into_iter().flat_map(|it| it.value.games);
    for open in before.filter(|game| game.phase != Phase::Finished && game.deals_done > 0) {
        let title = show::title(open.number, open.kind, &open.rules, &open.players);
        let is_on = running.iter().any(|it| it.id == open.id);
        let remark = if is_on { Message::new("also-on") } else { Message::new("left-open") };
        terminal::note(Text::new(YELLOW, remark.with("game", title).with("number", open.number)));
    }
}

/// Stays on one game, or with none named makes the newest `kort`'s own.
pub fn choose(session: &mut Session, typed: Option<&str>) -> Outcome {
    let game = match typed {
        Some(typed) => session.find_game(typed)?,
        None => session.newest_game()?.ok_or_else(|| Failure::other(Message::new("no-game")))?,
    };
    session.remember(|table| {
        table.chosen_game = typed.map(|_| game.id.clone());
        table.last_game = Some(game.id.clone());
    })?;
    (session.options.game, session.game, session.in_sight) = (None, None, None);
    session.is_guessing = false;
    let message =
        if typed.is_some() { Message::new("game-chosen") } else { Message::new("now-on-newest") };
    session.tell(
        message.with("game", show::title(game.number, game.kind, &game.rules, &game.players)),
    );
    let reply = session.read_game()?;
    session.print(&reply, show::what_comes_next);
    session.game = Some(reply.value);
    Ok(())
}

/// So that no newer game takes its place.
pub fn stay_on(session: &mut Session, game: &GameSummary) -> Outcome {
    session.remember(|table| table.chosen_game = Some(game.id.clone()))?;
    session.tell(
        Message::new("game-chosen")
            .with("game", show::title(game.number, game.kind, &game.rules, &game.players)),
    );
    Ok(())
}

/// With nothing to change, it only shows what is set.
pub fn describe(
    session: &mut Session,
    typed: Option<String>,
    details: &Details,
    count: bool,
) -> Outcome {
    let change = clock::dated(details.change())?;
    let change = GameChange { counts: change.counts.or(count.then_some(true)), ..change };
    session.options.game = typed.or(session.options.game.take());
    let reply = if count || *details != Details::default() {
        let path = session.game_path("")?;
        session.client.ask(session.client.request(Method::PATCH, &path).json(&change))?
    } else {
        session.read_game()?
    };
    session.print(&reply, show::details);
    Ok(())
}

pub fn delete(session: &mut Session, typed: Option<String>, consent: &Consent) -> Outcome {
    let game = match typed {
        Some(typed) => session.find_game(&typed)?,
        None => session.game().and_then(|game| session.find_game(&game.id))?,
    };
    let title = show::title(game.number, game.kind, &game.rules, &game.players);
    consent
        .require(Message::new("will-delete-game").with("game", &title).counting(game.deals_done))?;
    session
        .client
        .order(session.client.request(Method::DELETE, &format!("/v1/games/{}", game.id)))?;
    session.tell(Message::new("game-deleted").with("game", title));
    session.remember(|table| _ = table.chosen_game.take_if(|chosen| *chosen == game.id))
}

pub fn rename_player(session: &mut Session, from: &str, to: &str, consent: &Consent) -> Outcome {
    let (path, from, to) = (session.table()?.path("/players/rename"), unescape(from), unescape(to));
    let rename = |join| {
        let rename = Rename { from: from.clone(), to: to.clone(), join };
        session.client.ask(session.client.request(Method::POST, &path).json(&rename))
    };
    let reply: Reply<Renamed> = match rename(consent.yes) {
        Err(failure) if failure.has_code("would_join") => {
            consent.require(Message::new("will-join").with("from", &from).with("to", &to))?;
            rename(true)?
        }
        reply => reply?,
    };
    session.print(&reply, |Renamed { from, to, games }| {
        session.tell(Message::new("renamed").with("from", from).with("to", to).counting(*games));
    });
    session.game = None;
    Ok(())
}
