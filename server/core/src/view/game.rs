//! A game as it stands.

use std::sync::Arc;

use kortbord_rules::{self as rules, Entry, Refusal};

use super::recap::recap;
use super::standings::shown_standings;
use super::{GameView, sheet};
use crate::api::{Call, Game, PairCheck, SheetRow, Undoable, Update};
use crate::state::TableGame;
use crate::text::{Language, called};

/// Why a game is being shown.
#[derive(Debug)]
pub enum News {
    Nothing,
    Recorded(Vec<rules::Call>),
    /// The request had landed before.
    Replayed,
    Renamed {
        from: String,
        to: String,
    },
    /// Its date, its note or whether it counts.
    Described,
    /// The answer to a question.
    Asked(String),
}

pub fn update(shown: &TableGame, news: &News, language: Language) -> Update {
    update_with(shown, last_deal(shown, language), news, language)
}

/// For a caller that keeps the [`last_deal`].
pub fn update_with(
    shown: &TableGame,
    last_deal: LastDeal,
    news: &News,
    language: Language,
) -> Update {
    let (game, replayed) = (game_with(shown, last_deal, language), matches!(news, News::Replayed));
    Update { game, calls: calls(shown, news, language), replayed, dry_run: false }
}

/// What the referee calls at a request that was accepted once. Nothing, if today's would refuse it.
pub fn calls_again(game: &TableGame, events: &[rules::Event]) -> News {
    game.refereed.record(events).map_or(News::Nothing, |it| News::Recorded(it.calls))
}

pub fn calls(game: &TableGame, news: &News, language: Language) -> Vec<Call> {
    let words = game.words(language);
    match news {
        News::Recorded(calls) => words.calls(calls, game.refereed.state()),
        News::Renamed { from, to } => vec![words.renamed(from, to)],
        News::Described => vec![words.described(game.origin.created_at, &game.details)],
        News::Asked(answer) => vec![called("answer", answer.clone())],
        News::Nothing | News::Replayed => Vec::new(),
    }
}

pub fn game(game: &TableGame, language: Language) -> Game {
    game_with(game, last_deal(game, language), language)
}

/// A third of the work of showing a game. It stays the same for a whole deal, and so is worth keeping.
pub type LastDeal = Option<Arc<SheetRow>>;

pub fn last_deal(game: &TableGame, language: Language) -> LastDeal {
    game.refereed.state().last_deal().map(|row| Arc::new(sheet::row(game, row, language)))
}

/// For a caller that keeps the [`last_deal`].
pub fn game_with(game: &TableGame, last_deal: LastDeal, language: Language) -> Game {
    let (state, roster) = (game.refereed.state(), game.refereed.roster());
    let words = game.words(language);
    let now = state.standings();
    let request = |entries: Option<&[Entry]>, text: Option<String>| {
        let (count, last) = (entries?.len() as u32, entries?.last()?);
        Some(Undoable { count, event: last.declared(roster), text: text? })
    };
    let mut shown = Game {
        id: game.origin.id.to_string(),
        table: game.origin.table.to_string(),
        number: game.origin.number,
        created_at: game.origin.created_at.to_string(),
        played_on: game.played_on().to_string(),
        note: game.details.note.clone(),
        counts: game.details.counts(),
        kind: state.rules().kind(),
        rules: state.rules().declared(state.laps()),
        starting_laps: game.refereed.setup().laps,
        seq: game.refereed.seq(),
        phase: state.phase(),
        players: roster.names(state.seated()),
        deals_done: state.deals_done(),
        laps_done: state.laps_done(),
        deals_total: state.deals_total(),
        dealer: state.dealer().map(|dealer| words.owned_name(dealer)),
        hands: state.open_deal().and_then(|deal| deal.play.hands()).map(|it| words.hands(it)),
        standings: shown_standings(&now, roster).standings,
        winners: roster.names(&state.winners()),
        leaders: roster.names(&now.ahead()),
        recap: recap(state, &now, words),
        prompt: words.prompt(state),
        undo: request(game.refereed.last_request(), words.last_request(&game.refereed)),
        redo: request(game.refereed.redoable(), words.undone_request(&game.refereed)),
        ended_by_itself: state.ended_by_itself(),
        last_deals_alike: state.last_deals_are_alike(),
        last_deal,
        ..Game::default()
    };
    state.rules().show(&mut shown, state, &now, words);
    shown
}

pub fn pair_check(
    game: &TableGame,
    cards: &[String; 2],
    language: Language,
) -> Result<PairCheck, Refusal> {
    let rules = game.refereed.state().rules();
    rules.pair_check(cards, game.words(language)).unwrap_or(Err(Refusal::WrongGame(rules.kind())))
}
