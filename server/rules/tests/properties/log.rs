//! A game beside its stored log, and the ways to get the one back from the other.

use kortbord_rules::{Entry, Event, Game, Recorded};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub struct Logged {
    pub game: Game,
    pub start: Game,
    requests: Vec<Vec<Entry>>,
}

/// All that can be seen of a game, but for its count of entries.
pub fn view(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let state = game.state();
    (
        (state.phase(), state.seated().to_vec(), state.dealer(), state.ended_by_itself()),
        (state.deals_done(), state.deals_total(), state.laps_done(), state.laps(), *state.rules()),
        (state.standings(), state.winners(), state.last_deal().cloned(), state.sheet()),
        (game.last_request().map(<[Entry]>::to_vec), Vec::from_iter(game.standing_seqs())),
    )
}

fn stored<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

impl Logged {
    pub fn new(game: Game) -> Logged {
        Logged { start: game.clone(), game, requests: Vec::new() }
    }

    pub fn keep(&mut self, recorded: Recorded) {
        self.game = recorded.game;
        self.requests.push(recorded.entries);
    }

    /// As after a restart.
    pub fn assert_replays(&self) {
        let mut game = Game::restore(stored(self.game.setup()), stored(self.game.roster()));
        self.requests.iter().for_each(|entries| game.replay(&stored(entries)));
        assert_eq!((view(&game), game.seq()), (view(&self.game), self.game.seq()));
        assert_eq!(game.redoable(), self.game.redoable());
        assert_eq!(game.seq() as usize, self.requests.concat().len());
    }

    /// As after an export and an import.
    pub fn assert_can_be_declared_again(&self) {
        let (setup, roster) = (self.game.setup(), self.game.roster());
        let rules = stored(&setup.rules.declared(setup.laps));
        let mut game =
            Game::start(setup.rules.kind(), &roster.names(&setup.players), &rules).unwrap();
        assert_eq!(game.setup(), setup);
        for entries in &self.requests {
            let events: Vec<Event> = entries.iter().map(|entry| entry.declared(roster)).collect();
            let recorded = game.rehear(&stored(&events)).unwrap();
            assert_eq!(&recorded.entries, entries);
            game = recorded.game;
        }
        assert_eq!((view(&game), game.roster()), (view(&self.game), roster));
    }
}
