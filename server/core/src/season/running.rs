//! Which games are being played now. Many are never finished: the table just stops.

use jiff::{SignedDuration, Timestamp};
use kortbord_rules::Phase;

use super::people::People;
use crate::records::ListedGame;

const LONGEST_PAUSE: SignedDuration = SignedDuration::from_hours(12);

/// For each game, whether it is running: it is not finished, it has been played in lately, and most
/// of its players have not gone on to another since. One that is copied from paper is no such other.
/// Each comes with the time of its last entry, or else of its start.
pub fn running(games: &[(&ListedGame, Timestamp)], now: Timestamp) -> Vec<bool> {
    let mut people = People::default();
    let seats = Vec::from_iter(games.iter().map(|(ListedGame { summary, record, .. }, _)| {
        Vec::from_iter(summary.seated.iter().map(|&it| people.number(record.roster.name(it))))
    }));
    let is_running = |(&(game, played_at), seated): (&(&ListedGame, Timestamp), &Vec<usize>)| {
        let took_over = |(&(other, _), theirs): (&(&ListedGame, Timestamp), &Vec<usize>)| {
            other.record.number > game.record.number
                && other.record.created_at >= played_at
                && other.record.played_on() >= game.record.played_on()
                && 2 * seated.iter().filter(|it| theirs.contains(it)).count() > seated.len()
        };
        game.summary.phase != Phase::Finished
            && now.duration_since(played_at) < LONGEST_PAUSE
            && !games.iter().zip(&seats).any(took_over)
    };
    games.iter().zip(&seats).map(is_running).collect()
}
