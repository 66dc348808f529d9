//! A game and its log: recording requests, and taking them back.

use std::ops::Range;
use std::sync::Arc;

use crate::announcing::{announce, game_over};
use crate::hearing::Hearing;
use crate::history::{AppliedRequest, History};
use crate::referee::{decide, objections};
use crate::{Call, Entry, Event, Kind, Refusal, Roster, Rules, Setup, State, unjoining};

/// A game. Cloning one and recording an event cost the same however long it has gone on, except
/// that a correction of an earlier deal goes through the ledger once.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Arc<Setup>,
    roster: Arc<Roster>,
    history: History,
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
        let (setup, roster) = Setup::decide(kind, players, rules, Hearing::New)?;
        Ok(Game::restore(setup, roster))
    }

    /// As [`start`](Game::start), for a game that was accepted once: see [`rehear`](Game::rehear).
    pub fn restart(kind: Kind, players: &[String], rules: &Rules) -> Result<Game, Refusal> {
        let (setup, roster) = Setup::decide(kind, players, rules, Hearing::Again)?;
        Ok(Game::restore(setup, roster))
    }

    /// A stored game at its start, ready to [`replay`](Game::replay) its log.
    pub fn restore(setup: Setup, roster: Roster) -> Game {
        let setup = Arc::new(setup);
        Game { history: History::new(State::new(&setup)), setup, roster: Arc::new(roster) }
    }

    /// Decides a request: all of its events, or none. `self` stays as it was.
    pub fn record(&self, events: &[Event]) -> Result<Recorded, Refused> {
        self.decide_request(events, true, Hearing::New)
    }

    /// As [`record`](Game::record) with no calls, which spares working out the scores on the way.
    pub fn record_silently(&self, events: &[Event]) -> Result<Recorded, Refused> {
        self.decide_request(events, false, Hearing::New)
    }

    /// As [`record_silently`](Game::record_silently), for a request that was accepted once. Names
    /// that only look the same, or cannot be seen, are then players of their own.
    pub fn rehear(&self, events: &[Event]) -> Result<Recorded, Refused> {
        self.decide_request(events, false, Hearing::Again)
    }

    /// A request that was accepted once, as it must be sent anew to mean the same.
    pub fn spelled_out(&self, events: &[Event]) -> Vec<Event> {
        let mut game = self.clone();
        let spell = |event: &Event| {
            let alone = std::slice::from_ref(event);
            let (Ok(heard), anew) = (game.rehear(alone), game.record_silently(alone)) else {
                return event.clone();
            };
            let mut event = event.clone();
            if let Some(anew) = anew.ok().filter(|anew| anew.entries != heard.entries) {
                event.keep_meaning(&anew.entries[0].declared(anew.game.roster()), game.state());
            }
            game = heard.game;
            event
        };
        let has_defaults = |it: &Event| it.retells() || matches!(it, Event::Seating { .. });
        if events.iter().any(has_defaults) {
            events.iter().map(spell).collect()
        } else {
            events.to_vec()
        }
    }

    /// What an overrule would pass over besides `refused`, which is this game's answer to `events`.
    pub fn further_causes(&self, events: &[Event], refused: &Refused) -> Vec<Refusal> {
        let causes = self
            .before_overrule(events, refused)
            .map(|(before, event)| objections(before.state(), &before.roster, event));
        causes.into_iter().flatten().filter(|cause| *cause != refused.refusal).collect()
    }

    /// For refused counts: the entries of which any one would make them agree with the record.
    pub fn suggestions(&self, events: &[Event], refused: &Refused) -> Vec<Entry> {
        let suggestions = || {
            let (before, event) = self.before_overrule(events, refused)?;
            let open = before.state().open_deal().filter(|_| event.is_in_deal())?;
            let seats = before.roster.among(before.state().seated());
            Some(open.play.playing().suggestions(&seats, event))
        };
        suggestions().unwrap_or_default()
    }

    /// The game just before an event that could be overruled, and that event.
    fn before_overrule<'a>(
        &self,
        events: &'a [Event],
        refused: &Refused,
    ) -> Option<(Game, &'a Event)> {
        let event = events.get(refused.index).filter(|_| refused.can_overrule)?;
        Some((self.record_silently(&events[..refused.index]).ok()?.game, event))
    }

    /// Applies one stored request.
    pub fn replay(&mut self, entries: &[Entry]) {
        self.history.replay(entries);
    }

    fn decide_request(
        &self,
        events: &[Event],
        aloud: bool,
        hearing: Hearing,
    ) -> Result<Recorded, Refused> {
        match events {
            [Event::Undo {}] => return self.undo(aloud),
            [Event::Redo {}] => return self.redo(aloud),
            [Event::Unjoin { from, to }] => return self.unjoin(from, to, aloud),
            _ => self.check_request(events)?,
        }
        let mut game = self.clone();
        let (mut state, mut entries, mut calls) = (self.state().clone(), Vec::new(), Vec::new());
        for (index, event) in events.iter().enumerate() {
            let entry = decide(&state, &mut game.roster, event, hearing).map_err(|refusal| {
                let mut roster = game.roster.clone();
                let overruling =
                    event.overruling().map(|it| decide(&state, &mut roster, &it, hearing));
                Refused { index, refusal, can_overrule: matches!(overruling, Some(Ok(_))), roster }
            })?;
            let (before, mut remarks) = (aloud.then(|| state.clone()), Vec::new());
            state.apply(&entry, &mut remarks);
            if let Some(before) = before {
                calls.extend(announce(&before, &entry, &state, remarks));
            }
            entries.push(entry);
        }
        game.history.add(&entries, state);
        Ok(Recorded { game, entries, calls })
    }

    fn check_request(&self, events: &[Event]) -> Result<(), Refused> {
        let is_join = |event: &Event| matches!(event, Event::Join { .. });
        if let Some(index) = events.iter().position(is_join).filter(|_| events.len() > 1) {
            return Err(self.refusing(index, Refusal::MustStandAlone));
        }
        let mends = events.iter().filter(|event| event.retells()).count();
        match events.iter().position(Event::retells) {
            Some(index) if !self.history.has_room_for(mends, events.len()) => {
                Err(self.refusing(index, Refusal::TooManyMends))
            }
            _ => Ok(()),
        }
    }

    fn undo(&self, aloud: bool) -> Result<Recorded, Refused> {
        let undone = self.last_request().ok_or_else(|| self.refusing(0, Refusal::NothingToUndo))?;
        let calls = Vec::from_iter(aloud.then(|| Call::Undone(undone.to_vec())));
        Ok(Recorded { game: self.after(Entry::Undo), entries: vec![Entry::Undo], calls })
    }

    fn redo(&self, aloud: bool) -> Result<Recorded, Refused> {
        let redone = self.redoable().ok_or_else(|| self.refusing(0, Refusal::NothingToRedo))?;
        let (game, mut calls) = (self.after(Entry::Redo), Vec::new());
        if aloud {
            calls.push(Call::Redone(redone.to_vec()));
            calls.extend(game_over(self.state(), game.state()));
        }
        Ok(Recorded { game, entries: vec![Entry::Redo], calls })
    }

    fn unjoin(&self, from: &str, to: &str, aloud: bool) -> Result<Recorded, Refused> {
        let [from, to] = unjoining::decide(&self.history.joins(), &self.roster, from, to)
            .map_err(|refusal| self.refusing(0, refusal))?;
        if !self.history.has_room_to_unjoin([from, to]) {
            return Err(self.refusing(0, Refusal::TooManyMends));
        }
        let entry = Entry::Unjoin { from, to };
        let game = self.after(entry.clone());
        let calls = aloud.then(|| announce(self.state(), &entry, game.state(), Vec::new()));
        Ok(Recorded { game, entries: vec![entry], calls: calls.unwrap_or_default() })
    }

    fn after(&self, entry: Entry) -> Game {
        let mut game = self.clone();
        game.replay(&[entry]);
        game
    }

    fn refusing(&self, index: usize, refusal: Refusal) -> Refused {
        Refused { index, refusal, can_overrule: false, roster: self.roster.clone() }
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
        self.history.seq
    }

    pub fn state(&self) -> &State {
        self.history.state()
    }

    /// True only if both games are sure to show the same last deal. It works out no scores.
    pub fn has_last_deal_of(&self, other: &Game) -> bool {
        let rows =
            self.state().ledger.summed_last_deal().zip(other.state().ledger.summed_last_deal());
        Arc::ptr_eq(&self.roster, &other.roster) && rows.is_some_and(|(a, b)| Arc::ptr_eq(a, b))
    }

    /// What an undo would take back.
    pub fn last_request(&self) -> Option<&[Entry]> {
        self.history.undoable().map(|request| &*request.entries)
    }

    pub fn undoable_seqs(&self) -> Option<Range<u32>> {
        self.history.undoable().map(AppliedRequest::seqs)
    }

    /// What a redo would bring back.
    pub fn redoable(&self) -> Option<&[Entry]> {
        self.history.redoable().map(|request| &*request.entries)
    }

    pub fn redoable_seqs(&self) -> Option<Range<u32>> {
        self.history.redoable().map(AppliedRequest::seqs)
    }

    /// The seqs of each request that stands, newest first.
    pub fn standing_seqs(&self) -> impl Iterator<Item = Range<u32>> {
        self.history.standing().map(AppliedRequest::seqs)
    }

    /// The lines that its mends have written anew. It may still hold them all, for undo.
    pub fn lines_mended(&self) -> usize {
        self.history.lines_mended
    }
}
