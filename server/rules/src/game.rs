//! A game and its log: recording requests, and taking them back.

use std::ops::Range;
use std::sync::Arc;

use rpds::ListSync;

use crate::call::announce;
use crate::referee::{decide, objections};
use crate::{Call, Entry, Event, Kind, Refusal, Roster, Rules, Setup, State};

/// An undo replays at most about this many entries.
const ENTRIES_PER_CHECKPOINT: usize = 64;

/// A game. Cloning one and recording an event cost the same however long it has gone on.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Arc<Setup>,
    roster: Arc<Roster>,
    seq: u32,
    state: State,
    /// The requests that have not been undone, newest first.
    standing: ListSync<Request>,
}

/// One event, or one batch.
#[derive(Debug)]
struct Request {
    first_seq: u32,
    entries: Box<[Entry]>,
    /// The state before it, kept for every few.
    checkpoint: Option<Box<State>>,
    /// Entries from the latest checkpoint up to and with these.
    since_checkpoint: usize,
}

/// A request that the referee accepted.
#[derive(Debug)]
pub struct Recorded {
    /// The game after it.
    pub game: Game,
    /// To store, and give to [`Game::replay`] together.
    pub entries: Vec<Entry>,
    pub calls: Vec<Call>,
}

/// A request that the referee refused.
#[derive(Debug)]
pub struct Refused {
    /// The event that failed, from 0.
    pub index: usize,
    pub refusal: Refusal,
    /// The same event would pass as an overrule.
    pub can_overrule: bool,
    /// Names the refusal's players, who may have been seated earlier in the same batch.
    pub roster: Arc<Roster>,
}

impl Game {
    pub fn start(kind: Kind, players: &[String], rules: &Rules) -> Result<Game, Refusal> {
        let (setup, roster) = Setup::decide(kind, players, rules)?;
        Ok(Game::restore(setup, roster))
    }

    /// A stored game at its start, ready to [`replay`](Game::replay) its log.
    pub fn restore(setup: Setup, roster: Roster) -> Game {
        let setup = Arc::new(setup);
        let state = State::new(&setup);
        Game { setup, roster: Arc::new(roster), seq: 0, state, standing: ListSync::new_sync() }
    }

    /// Decides a request: all of its events, or none. `self` stays as it was.
    pub fn record(&self, events: &[Event]) -> Result<Recorded, Refused> {
        self.decide_request(events, true)
    }

    /// As [`record`](Game::record) with no calls, which spares working out the scores on the way.
    pub fn record_silently(&self, events: &[Event]) -> Result<Recorded, Refused> {
        self.decide_request(events, false)
    }

    /// What an overrule would pass over besides `refused`, which is this game's answer to `events`.
    pub fn further_causes(&self, events: &[Event], refused: &Refused) -> Vec<Refusal> {
        let causes = || {
            let event = events.get(refused.index).filter(|_| refused.can_overrule)?;
            let before = self.record_silently(&events[..refused.index]).ok()?.game;
            Some(objections(&before.state, &before.roster, event))
        };
        causes().into_iter().flatten().filter(|cause| *cause != refused.refusal).collect()
    }

    /// Applies one stored request.
    pub fn replay(&mut self, entries: &[Entry]) {
        if entries == [Entry::Undo] {
            self.undo();
        } else {
            self.stand(entries);
            entries.iter().for_each(|entry| self.state.apply(entry, &mut Vec::new()));
        }
    }

    fn decide_request(&self, events: &[Event], aloud: bool) -> Result<Recorded, Refused> {
        let mut game = self.clone();
        if let [Event::Undo {}] = events {
            let undone = self.last_request().ok_or_else(|| Refused {
                index: 0,
                refusal: Refusal::NothingToUndo,
                can_overrule: false,
                roster: self.roster.clone(),
            })?;
            game.undo();
            let calls = Vec::from_iter(aloud.then(|| Call::Undone(undone.to_vec())));
            return Ok(Recorded { game, entries: vec![Entry::Undo], calls });
        }
        let (mut state, mut entries, mut calls) = (self.state.clone(), Vec::new(), Vec::new());
        for (index, event) in events.iter().enumerate() {
            let entry = decide(&state, &mut game.roster, event).map_err(|refusal| {
                let mut roster = game.roster.clone();
                let overruling = event.overruling().map(|it| decide(&state, &mut roster, &it));
                Refused { index, refusal, can_overrule: matches!(overruling, Some(Ok(_))), roster }
            })?;
            let (before, mut remarks) = (aloud.then(|| state.clone()), Vec::new());
            state.apply(&entry, &mut remarks);
            if let Some(before) = before {
                calls.extend(announce(&before, &entry, &state, remarks));
            }
            entries.push(entry);
        }
        game.stand(&entries);
        game.state = state;
        Ok(Recorded { game, entries, calls })
    }

    /// Logs a request that is about to be applied.
    fn stand(&mut self, entries: &[Entry]) {
        if entries.is_empty() {
            return;
        }
        let since = self.standing.first().map(|last| last.since_checkpoint);
        let since = since.filter(|&since| since < ENTRIES_PER_CHECKPOINT);
        self.standing.push_front_mut(Request {
            first_seq: self.seq + 1,
            entries: entries.into(),
            checkpoint: since.is_none().then(|| Box::new(self.state.clone())),
            since_checkpoint: since.unwrap_or(0) + entries.len(),
        });
        self.seq += entries.len() as u32;
    }

    fn undo(&mut self) {
        self.seq += 1;
        let mut recent = Vec::new();
        for request in &self.standing {
            recent.push(request);
            if let Some(checkpoint) = &request.checkpoint {
                self.state = State::clone(checkpoint);
                break;
            }
        }
        for entry in recent.iter().skip(1).rev().flat_map(|request| &request.entries) {
            self.state.apply(entry, &mut Vec::new());
        }
        self.standing.drop_first_mut();
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The same game under other names.
    pub fn with_roster(&self, roster: Roster) -> Game {
        Game { roster: Arc::new(roster), ..self.clone() }
    }

    /// The entries in the log, undos included.
    pub fn seq(&self) -> u32 {
        self.seq
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// True only if both games are sure to show the same last deal. It works out no scores.
    pub fn has_last_deal_of(&self, other: &Game) -> bool {
        let rows = self.state.ledger.summed_last_deal().zip(other.state.ledger.summed_last_deal());
        Arc::ptr_eq(&self.roster, &other.roster) && rows.is_some_and(|(a, b)| Arc::ptr_eq(a, b))
    }

    /// What an undo would take back.
    pub fn last_request(&self) -> Option<&[Entry]> {
        self.standing.first().map(|request| &*request.entries)
    }

    /// The seqs of each request that stands, newest first.
    pub fn standing_seqs(&self) -> impl Iterator<Item = Range<u32>> {
        self.standing.iter().map(|it| it.first_seq..it.first_seq + it.entries.len() as u32)
    }
}
