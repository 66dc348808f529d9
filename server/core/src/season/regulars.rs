//! Whom to offer a seat, without replaying any game.

use kortbord_rules::{follow_joins, name};
use serde::Deserialize;

use crate::api::ExportedRequest;

/// Who started a game, and what may have changed their names since.
#[derive(Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Lineup {
    pub players: Vec<String>,
    /// As JSON, oldest first. Those with no `join` or `unjoin` may be left out.
    pub requests: Vec<String>,
}

/// Those `seated` now, and then those who started `games`, the latest game first. No guests.
pub fn regulars(seated: Vec<String>, games: Vec<Lineup>, guests: &[String]) -> Vec<String> {
    let mut all = Vec::new();
    for player in seated.into_iter().chain(games.into_iter().rev().flat_map(as_joined)) {
        if !all.contains(&player) {
            all.push(player);
        }
    }
    let guests = Vec::from_iter(guests.iter().map(|guest| name::key(guest)));
    all.retain(|player| !guests.contains(&name::key(player)));
    all
}

/// A rename that joins two names leaves the old one in the game's start.
fn as_joined(Lineup { mut players, requests }: Lineup) -> Vec<String> {
    let requests = requests.iter().flat_map(|it| serde_json::from_str::<ExportedRequest>(it));
    follow_joins(&mut players, &Vec::from_iter(requests.flat_map(|it| it.events.unpack())));
    players
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_latest_come_first_under_their_joined_names() {
        let names = |letters: &str| Vec::from_iter(letters.chars().map(String::from));
        let join = |pair: &str| {
            let kind = if pair.ends_with('-') { "unjoin" } else { "join" };
            let event = json!({"type": kind, "from": pair[..1], "to": pair[1..2]});
            json!({"at": "", "events": [event]}).to_string()
        };
        // A game is its players, and then its joins. With `-` one is taken back.
        let lineup = |game: &str| Lineup {
            players: names(&game[..2]),
            requests: game.split(',').skip(1).map(join).collect(),
        };
        for (seated, games, guests, wanted) in [
            ("", "", "", ""),
            ("EC", "AB CA", "", "ECAB"),
            ("AB", "CD", "ad", "BC"),
            ("", "AB,AX,XY CA", "", "CAYB"),
            ("", "AB,AX,BY,XZ,AX-", "", "AY"),
        ] {
            let lineups = games.split_whitespace().map(lineup).collect();
            assert_eq!(regulars(names(seated), lineups, &names(guests)), names(wanted), "{games}");
        }
    }
}
