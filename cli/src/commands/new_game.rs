//! Starting a game, with what it takes over from those before it.

use kortbord_core::api::{Game, GameStart, GameSummary, NewGame, Phase, Rules};
use kortbord_core::failure::Failure;
use kortbord_core::id::Token;
use kortbord_core::season::{self, KeptRules};
use kortbord_core::table::{self, MemoryTable, Start};
use kortbord_core::text::day;

use super::consent::yes_or_no;
use super::session::Session;
use super::{clock, questions, tables};
use crate::api;
use crate::args::{NewGameArgs, house_rules};
use crate::error::{Error, Result};
use crate::home::{Company, Outbox};
use crate::show::{self, terminal};
use crate::text::Message;

pub fn start(session: &mut Session, new: &NewGameArgs) -> Result {
    let outbox = Outbox::open(&session.connection.home)?;
    // Another kort may have made the first table while this one waited for the outbox.
    session.connection.look_for_table()?;
    let Plan { game, again_from, remarks } = plan(session, new)?;
    let mut details = clock::dated(new.details.change())?;
    details.played_on.get_or_insert_with(|| day::evening(clock::now()).to_string());
    let start = GameStart { again_from, ..GameStart::of(game, details) };
    if session.connection.table.is_none() {
        foresee(&start).map_err(Error::foreseen)?;
        tables::make(&mut session.connection, session.out, None)?;
    }
    questions::remark_on_king(new.cards());
    let table = &session.connection.table()?.id;
    let intent = session.intent(table, new.identity());
    let reply = outbox.send(session.client(), intent, || Ok(api::start_game(table, &start)))?;

    remark_on_open_game(session, &reply.value);
    remarks.into_iter().for_each(|remark| session.out.tell(remark));
    session.out.print(&reply, show::new_game);
    let game = reply.value;
    session.connection.remember(|table| {
        table.chosen_game = None;
        table.go_on_to(&game.id);
        table.newest = Some(Company::of(&game.players, &game.played_on));
    })?;
    session.leave_game();
    session.game = Some(game);
    Ok(())
}

struct Plan {
    game: NewGame,
    /// The game whose players go on, and whose links then open this one too.
    again_from: Option<String>,
    /// What to say once it has started.
    remarks: Vec<Message>,
}

fn plan(session: &Session, new: &NewGameArgs) -> Result<Plan> {
    let mut rules = new.rules().map_err(Error::usage)?;
    let mut players = new.players().map_err(Error::usage)?;
    let looks_back = new.is_again() || new.carry_star || !new.default_rules;
    let own =
        if looks_back && session.connection.table.is_some() { session.own_game()? } else { None };
    let last = match &own {
        Some(own) => last_alike(session, own, |game| season::is_alike(game, new.kind, &rules))?,
        None => None,
    };
    let mut again_from = None;
    if new.is_again() {
        let own = own.ok_or_else(|| Error::usage(Message::new("no-players")))?;
        players = season::next_seats(&own.players, new.next_dealer);
        again_from = Some(own.id);
    }
    let mut remarks = Vec::new();
    if let Some(last) = last.as_ref().filter(|_| !new.default_rules) {
        remarks.extend(keep_rules(session, new, last, &mut rules)?);
    }
    remarks.extend(carry_star(session, new, last.as_ref(), &mut rules)?);
    Ok(Plan { game: NewGame { kind: new.kind, players, rules: Some(rules) }, again_from, remarks })
}

/// `own` if it is alike, or else the newest that is.
fn last_alike(
    session: &Session,
    own: &GameSummary,
    is_alike: impl Fn(&GameSummary) -> bool,
) -> Result<Option<Game>> {
    let id = if is_alike(own) {
        Some(own.id.clone())
    } else {
        session.connection.games()?.into_iter().find(is_alike).map(|game| game.id)
    };
    id.map(|id| Ok(session.client().game(&id)?.value)).transpose()
}

/// Adds `last`'s house rules to `rules`: for the same players, or else after a yes.
fn keep_rules(
    session: &Session,
    new: &NewGameArgs,
    last: &Game,
    rules: &mut Rules,
) -> Result<Option<Message>> {
    let KeptRules { kept, all } = season::kept_rules(last, rules);
    let options = house_rules::as_options(new.kind, &kept).join(" ");
    let about = |message: Message| message.with("number", last.number).with("options", &options);
    let keeps = if options.is_empty() {
        false
    } else if new.is_again() {
        true
    } else if questions::can_ask(session) {
        yes_or_no(about(Message::new("rules-were")), Message::new("keep-rules"))?
    } else {
        terminal::warn(about(Message::new("rules-not-kept")));
        false
    };
    if keeps {
        *rules = all;
    }
    Ok(keeps.then(|| about(Message::new("rules-kept"))))
}

/// Opens with `last`'s star if that is asked for, or else says that it could have.
fn carry_star(
    session: &Session,
    new: &NewGameArgs,
    last: Option<&Game>,
    rules: &mut Rules,
) -> Result<Option<Message>> {
    let no_star = || Error::usage(Message::new("no-star-to-carry"));
    let remark = |message: Message| last.map(|last| message.with("number", last.number));
    let chips = last.and_then(season::left_on_star);
    if new.carry_star {
        rules.opening_star = Some(last.and_then(season::carried_star).ok_or_else(no_star)?);
        return Ok(remark(Message::new("star-carried").counting(chips.unwrap_or(0))));
    }
    // The remark's way on is to delete the game, which a game's key cannot.
    let is_told = new.is_again() && session.has_whole_table();
    let forgone = chips.filter(|_| is_told && rules.opening_star.is_none());
    Ok(forgone.and_then(|chips| remark(Message::new("star-not-carried").counting(chips))))
}

/// Asks the core, so that no table is made for a game that will be refused.
fn foresee(start: &GameStart) -> Result<(), Failure> {
    let (id, at, today) = (Token([0; 10]), jiff::Timestamp::now(), clock::now().date());
    let given = Start { id, at, today, idempotency: None, is_kept: false };
    table::start_game(&MemoryTable::new(id), start, given).map(drop)
}

/// Says so if the game before `new` was played in and never finished. `new` has started, so a
/// failure to find out is no failure of the command.
fn remark_on_open_game(session: &Session, new: &Game) {
    if new.number == 1 {
        return;
    }
    let before = session.client().games(&new.table, 1, Some(new.number));
    let mut before = before.into_iter().flat_map(|page| page.games);
    let Some(open) = before.find(|it| it.phase != Phase::Finished && it.deals_done > 0) else {
        return;
    };
    let running = session.connection.running_games();
    let is_on = running.is_ok_and(|running| running.games.iter().any(|it| it.id == open.id));
    let remark = if is_on { Message::new("also-on") } else { Message::new("left-open") };
    terminal::warn(remark.with("game", show::title(&open)).with("number", open.number));
}
