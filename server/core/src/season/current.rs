//! Which game a client is on when its user has chosen none, and how sure that is.

use crate::api::{GameSummary, RunningGames};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basis {
    /// It has no game of its own, and this one may be other people's.
    Guessed,
    /// This is another game than it had.
    MovedOn,
    /// The game that it had, which is being played.
    Running,
    /// The game that it had, which is no longer being played.
    Over,
}

/// For a client that `had` a game, or none. One that only watches never guesses.
pub fn current_game<'a>(
    running: &'a RunningGames,
    had: Option<&str>,
    plays: bool,
) -> Option<(&'a GameSummary, Basis)> {
    let RunningGames { games, own, latest, .. } = running;
    let game = own.as_ref().or(latest.as_ref())?;
    // Once its own game is deleted, even a lone one may be other people's.
    let is_in_doubt = if had.is_some() { !games.is_empty() } else { games.len() > 1 };
    let basis = if plays && own.is_none() && is_in_doubt {
        Basis::Guessed
    } else if had != Some(&game.id) {
        Basis::MovedOn
    } else if games.iter().any(|it| it.id == game.id) {
        Basis::Running
    } else {
        Basis::Over
    };
    Some((game, basis))
}
