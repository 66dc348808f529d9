//! Which deal is which, on two copies of a game whose strikes and inserts have renumbered them.

use kortbord_rules::{Entry, Event, Game};

/// A deal's place in the evening, whatever its number has become.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    /// By the number that it had, or would have got, when the copies parted.
    Played(u32),
    /// The nth that came back when a strike from before the parting was undone.
    Restored(u32),
    /// The nth that one copy has inserted. The other copy's nth is no relation.
    Inserted(u32),
}

/// A finished deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Deal {
    pub turn: Turn,
    /// Entered since the parting, so another copy may have something else in the same turn.
    pub is_new: bool,
}

/// What an entry does to the row of finished deals, at which number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shift {
    Ended,
    Reopened,
    Inserted(u16),
    Struck(u16),
    Restored(u16),
}

impl Shift {
    /// One for each of `entries`, which are a request that `game` has accepted.
    pub fn of_each(game: &Game, entries: &[Entry]) -> Vec<Option<Shift>> {
        let mut game = game.clone();
        let shift = |entry: &Entry| {
            let done = game.state().deals_done();
            game.replay(std::slice::from_ref(entry));
            match entry.declared(game.roster()) {
                Event::Strike { deal, .. } => Some(Shift::Struck(deal)),
                Event::Insert { before, .. } => Some(Shift::Inserted(before)),
                _ => (game.state().deals_done() > done).then_some(Shift::Ended),
            }
        };
        entries.iter().map(shift).collect()
    }

    pub fn undone(self) -> Shift {
        match self {
            Shift::Ended => Shift::Reopened,
            Shift::Reopened => Shift::Ended,
            Shift::Inserted(number) | Shift::Restored(number) => Shift::Struck(number),
            Shift::Struck(number) => Shift::Restored(number),
        }
    }
}

/// One copy's deals.
#[derive(Clone, Debug)]
pub(super) struct Numbering {
    /// Deal 1 first.
    pub deals: Vec<Deal>,
    /// Turns whose ends were undone. The last is played again first.
    reopened: Vec<Turn>,
    played: u32,
    added: u32,
}

impl Numbering {
    pub fn at_parting(game: &Game) -> Numbering {
        let played = game.state().deals_done();
        let deals = (1..=played).map(|number| Deal { turn: Turn::Played(number), is_new: false });
        Numbering { deals: deals.collect(), reopened: Vec::new(), played, added: 0 }
    }

    /// Of the deal that is open, or comes next.
    pub fn turn(&self) -> Turn {
        self.reopened.last().copied().unwrap_or(Turn::Played(self.played + 1))
    }

    /// Whether it has been played to its end, even if it was struck afterwards.
    pub fn is_past(&self, turn: Turn) -> bool {
        let to_come = matches!(turn, Turn::Played(number) if number > self.played);
        !to_come && !self.reopened.contains(&turn)
    }

    pub fn deal(&self, number: u16) -> Option<Deal> {
        self.deals.get(usize::from(number).checked_sub(1)?).copied()
    }

    pub fn deal_in(&self, turn: Turn) -> Option<Deal> {
        self.deals.iter().copied().find(|deal| deal.turn == turn)
    }

    pub fn number_of(&self, deal: Deal) -> Option<u16> {
        u16::try_from(self.deals.iter().position(|it| *it == deal)? + 1).ok()
    }

    /// The finished deal that `event` amends, strikes or restates.
    pub fn subject_of(&self, event: &Event) -> Option<Deal> {
        self.deal(number_in(event).filter(|_| !matches!(event, Event::Insert { .. }))?)
    }

    /// The deal to show `event` under: its number at the parting, so that both sides agree.
    pub fn heading(&self, event: &Event) -> u32 {
        let named = number_in(event);
        match named.map_or(Some(self.turn()), |number| Some(self.deal(number)?.turn)) {
            Some(Turn::Played(number)) => number,
            _ => named.map_or(self.deals.len() as u32 + 1, u32::from),
        }
    }

    /// Gives the deals that the shifts add.
    pub fn follow(&mut self, shifts: &[Option<Shift>]) -> Vec<Deal> {
        shifts.iter().flatten().filter_map(|&shift| self.shift(shift)).collect()
    }

    fn shift(&mut self, shift: Shift) -> Option<Deal> {
        let place = |number: u16| usize::from(number).saturating_sub(1);
        let (at, turn) = match shift {
            Shift::Ended => {
                let turn = self.turn();
                self.played += u32::from(self.reopened.pop().is_none());
                (self.deals.len(), turn)
            }
            Shift::Inserted(number) => (place(number), Turn::Inserted(self.added)),
            Shift::Restored(number) => (place(number), Turn::Restored(self.added)),
            Shift::Reopened => {
                self.reopened.extend(self.deals.pop().map(|deal| deal.turn));
                return None;
            }
            Shift::Struck(number) => {
                let struck = self.deal(number);
                self.deals.retain(|&deal| Some(deal) != struck);
                return None;
            }
        };
        self.added += u32::from(shift != Shift::Ended);
        let deal = Deal { turn, is_new: !matches!(shift, Shift::Restored(_)) };
        self.deals.insert(at.min(self.deals.len()), deal);
        Some(deal)
    }
}

/// The number of the deal that `event` points at.
pub(super) fn number_in(event: &Event) -> Option<u16> {
    match *event {
        Event::Strike { deal, .. } | Event::Restate { deal, .. } => Some(deal),
        Event::Insert { before, .. } => Some(before),
        _ => event.amends(),
    }
}

/// `event` pointing at deal `number`, if it points at any.
pub(super) fn pointed_at(event: &Event, number: u16) -> Event {
    let mut event = event.amends().and(event.amending(number)).unwrap_or_else(|| event.clone());
    if let Event::Strike { deal, .. }
    | Event::Restate { deal, .. }
    | Event::Insert { before: deal, .. } = &mut event
    {
        *deal = number;
    }
    event
}
