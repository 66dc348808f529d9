//! Starting a game, and changing its details.

use jiff::Timestamp;
use jiff::civil::Date;

use super::{Conditions, Outcome, Shown, StartKey, TableState, Write, entries};
use crate::api::{Event, GameChange, GameStart, RuleChange};
use crate::failure::{Failure, Fault};
use crate::id::{Id, Idempotency};
use crate::records::StartRecord;
use crate::state::{Accepted, Origin, Submission, TableGame, moment};
use crate::view::News;

/// What a start takes besides the request's body.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    /// For the game, if it is new.
    pub id: Id,
    pub at: Timestamp,
    /// "Yesterday" counts from it.
    pub today: Date,
    pub idempotency: Option<Idempotency>,
    /// It was accepted before, perhaps by an older referee.
    pub is_kept: bool,
}

/// Gives the game that the request has started already, if there is one.
pub fn start_game(
    table: &dyn TableState,
    asked: &GameStart,
    start: Start,
) -> Result<Outcome<Shown>, Failure> {
    let mut info = table.info()?;
    let again_from = asked.again_from.as_deref().map(|it| {
        Id::parse(it).ok_or_else(|| Failure::in_field("again_from", Fault::Shape(String::new())))
    });
    let again_from = again_from.transpose()?;
    let started_at = asked.started_at.as_deref().map(|it| moment("started_at", it)).transpose()?;
    if let Some(at) = started_at
        && let Some(brought) = brought_in(table, asked, at)?
    {
        return Ok(Outcome::of(Shown::new(table.game(brought)?, News::Nothing)));
    }
    if let Some(sent) = start.idempotency
        && let Some(earlier) = table.start_with(StartKey::Idempotency(sent.key))?
    {
        if earlier.request != sent.request {
            return Err(Failure::KeyReused);
        }
        let game = table.game(earlier.game)?;
        let other = started_at.filter(|&it| it != game.to_record().started_at());
        let writes = Vec::from_iter(other.map(|at| Write::Start(StartKey::StartedAt(at), earlier)));
        return Ok(Outcome { writes, ..Outcome::of(Shown::new(game, News::Nothing)) });
    }

    info.games_started += 1;
    let origin = Origin {
        table: table.id(),
        id: start.id,
        number: info.games_started,
        created_at: start.at,
    };
    let (new, details) = asked.clone().apart();
    let begin = if start.is_kept { TableGame::restart } else { TableGame::start };
    let (game, usage) = begin(origin, &new, table.usage()?)?;
    let (game, usage) = game.known_by(started_at).changed(&details, start.today, usage)?;

    let mut writes = vec![Write::Info(info)];
    writes.extend(Write::listed(game.listed()));
    writes.extend(again_from.map(|of| Write::Sequel { game: start.id, of }));
    writes.extend(start.idempotency.map(|Idempotency { key, request }| {
        Write::Start(StartKey::Idempotency(key), StartRecord { request, game: start.id })
    }));
    Ok(Outcome { writes, usage: Some(usage), ..Outcome::of(Shown::new(game, News::Nothing)) })
}

/// The game that a client is about to start, if it has come in a file already.
fn brought_in(
    table: &dyn TableState,
    asked: &GameStart,
    started_at: Timestamp,
) -> Result<Option<Id>, Failure> {
    for game in table.games() {
        let game = game?;
        let setup = &game.record.setup;
        let is_like =
            setup.rules.kind() == asked.kind && setup.players.len() == asked.players.len();
        if game.record.created_at == started_at && is_like {
            return Ok(Some(game.summary.game));
        }
    }
    Ok(None)
}

pub fn change_game(
    table: &dyn TableState,
    id: Id,
    change: &GameChange,
    (at, today): (Timestamp, Date),
) -> Result<Outcome<Shown>, Failure> {
    let before = table.game(id)?;
    let (game, usage) = before.changed(change, today, table.usage()?)?;
    let is_described = game.details != before.details;
    let details = Write::Details { id, number: game.origin.number, details: game.details.clone() };
    let put_right = change.rules.clone().filter(|rules| *rules != RuleChange::default());
    let put_right = put_right.map(|rules| Submission::single(Event::ChangeRules { rules }));
    let accepted = put_right.map(|it| game.record(&it, at, usage)).transpose()?;
    let is_new = |it: &Accepted| it.game.refereed.state().rules() != game.refereed.state().rules();
    let mut outcome = match accepted.filter(is_new) {
        Some(accepted) => entries::outcome(&game, accepted, &Conditions::default()),
        None => {
            let news = if is_described { News::Described } else { News::Nothing };
            Outcome { usage: Some(usage), ..Outcome::of(Shown::new(game, news)) }
        }
    };
    outcome.writes.extend(is_described.then_some(details));
    Ok(outcome)
}
