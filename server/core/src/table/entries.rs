//! Recording events, and lines of text.

use jiff::Timestamp;

use super::{Outcome, Shown, TableState, Write};
use crate::api::Line;
use crate::failure::Failure;
use crate::id::{Id, Idempotency};
use crate::notation::{self, Understood};
use crate::state::{Accepted, Submission, TableGame};
use crate::text::Language;
use crate::view::News;

/// What came with a request. The default asks for nothing.
#[derive(Clone, Debug, Default)]
pub struct Conditions {
    pub idempotency: Option<Idempotency>,
    /// The game must be at one of these.
    pub if_seq: Option<Vec<u32>>,
    pub dry_run: bool,
}

pub fn record(
    table: &dyn TableState,
    game: Id,
    submission: &Submission,
    conditions: &Conditions,
    at: Timestamp,
) -> Result<Outcome<Shown>, Failure> {
    let game = table.game(game)?;
    if has_landed(table, &game, conditions)? {
        return Ok(unchanged(game, News::Replayed, conditions));
    }
    enter(table, &game, submission, conditions, at)
}

/// The line is read here, since its meaning depends on how the game stands.
pub fn say(
    table: &dyn TableState,
    game: Id,
    (line, language): (&Line, Language),
    conditions: &Conditions,
    at: Timestamp,
) -> Result<Outcome<Shown>, Failure> {
    let game = table.game(game)?;
    // A question writes nothing, so it is answered however the game has moved on.
    if let Some(answer) = notation::answer(&line.text, &game, language) {
        return Ok(unchanged(game, News::Asked(answer), conditions));
    }
    if has_landed(table, &game, conditions)? {
        return Ok(unchanged(game, News::Replayed, conditions));
    }
    let Understood { request, dry_run } =
        notation::understand(&line.text, line.forms.unwrap_or_default(), &game, language)?;
    let conditions = Conditions { dry_run: dry_run || conditions.dry_run, ..conditions.clone() };
    enter(table, &game, &request, &conditions, at)
}

fn enter(
    table: &dyn TableState,
    game: &TableGame,
    request: &Submission,
    conditions: &Conditions,
    at: Timestamp,
) -> Result<Outcome<Shown>, Failure> {
    let mut outcome = outcome(game, game.record(request, at, table.usage()?)?, conditions);
    outcome.reply.events = request.events().to_vec();
    Ok(outcome)
}

fn unchanged(game: TableGame, news: News, conditions: &Conditions) -> Outcome<Shown> {
    Outcome::of(Shown { is_dry_run: conditions.dry_run, ..Shown::new(game, news) })
}

/// If the request has not, the game must be where it expects it.
fn has_landed(
    table: &dyn TableState,
    game: &TableGame,
    conditions: &Conditions,
) -> Result<bool, Failure> {
    if let Some(sent) = conditions.idempotency
        && let Some(earlier) = table.request_with(game.origin.id, sent.key)?
    {
        return if earlier == sent.request { Ok(true) } else { Err(Failure::KeyReused) };
    }
    check_seq(game, conditions.if_seq.as_deref()).map(|()| false)
}

/// With `if_seq`, the game must be at one of those.
pub fn check_seq(game: &TableGame, if_seq: Option<&[u32]>) -> Result<(), Failure> {
    if if_seq.is_some_and(|seqs| !seqs.contains(&game.refereed.seq())) {
        return Err(Failure::Stale(Box::new(game.refereed.clone())));
    }
    Ok(())
}

pub(super) fn outcome(
    before: &TableGame,
    accepted: Accepted,
    conditions: &Conditions,
) -> Outcome<Shown> {
    let Accepted { game, mut entries, calls, usage } = accepted;
    let recorded = entries.iter().map(|it| it.entry.clone()).collect();
    let reply = Shown { entries: recorded, ..Shown::new(game, News::Recorded(calls)) };
    if conditions.dry_run {
        return Outcome::of(Shown { is_dry_run: true, ..reply });
    }
    let (after, mut writes) = (&reply.game, Vec::new());
    let (id, number) = (after.origin.id, after.origin.number);
    if after.refereed.roster() != before.refereed.roster() {
        writes.push(Write::Game { id, record: Box::new(after.to_record()) });
    }
    if let Some(last) = entries.last_mut() {
        last.idempotency = conditions.idempotency;
    }
    writes.push(Write::Entries { id, number, entries });
    let summary = after.summary();
    if summary != before.summary() {
        writes.push(Write::Summary { number, summary });
    }
    Outcome { writes, usage: Some(usage), ..Outcome::of(reply) }
}
