//! What can be asked of an event, whichever game it belongs to.

use strum::VariantArray;

use crate::games::correction_fields;
use crate::ruleset::Role;
use crate::{Event, EventType, Kind, State};

/// The events that every game takes.
const SHARED: &[(EventType, Role)] = &[
    (EventType::Deal, Role::Aside),
    (EventType::Undo, Role::Aside),
    (EventType::Redo, Role::Aside),
    (EventType::Finish, Role::Aside),
    (EventType::Extend, Role::Aside),
    (EventType::Seating, Role::Aside),
    (EventType::Strike, Role::Aside),
    (EventType::Insert, Role::Aside),
    (EventType::Restate, Role::Aside),
    (EventType::Join, Role::Aside),
    (EventType::Unjoin, Role::Aside),
    (EventType::Recount, Role::Move),
    (EventType::Void, Role::LastWord),
];

impl EventType {
    /// Each list that has it: the game, unless it is shared, and its place in a deal.
    fn listings(self) -> impl Iterator<Item = (Option<Kind>, Role)> {
        let own = Kind::ALL.iter().map(|&kind| (Some(kind), kind.definition().events));
        [(None, SHARED)].into_iter().chain(own).filter_map(move |(kind, events)| {
            Some((kind, events.iter().find(|event| event.0 == self)?.1))
        })
    }

    fn kind(self) -> Option<Kind> {
        self.listings().next()?.0
    }

    fn role(self) -> Role {
        self.listings().next().map_or(Role::Aside, |(_, role)| role)
    }

    /// Those that a game of `kind` takes.
    pub fn all_in(kind: Kind) -> impl Iterator<Item = EventType> {
        let all = EventType::VARIANTS.iter().copied();
        all.filter(move |event| event.kind().is_none_or(|own| own == kind))
    }

    /// Whether it can be a deal's first entry, unless it amends.
    pub fn opens_deal(self) -> bool {
        matches!(self.role(), Role::Move | Role::Result)
    }

    /// Whether it always ends the open deal, unless it amends.
    pub fn ends_deal(self) -> bool {
        matches!(self.role(), Role::LastWord | Role::Result)
    }
}

impl Event {
    /// The game that the event belongs to, if not to all.
    pub fn kind(&self) -> Option<Kind> {
        EventType::from(self).kind()
    }

    /// Whether it says how a deal ended.
    pub fn is_result(&self) -> bool {
        EventType::from(self).role() == Role::Result
    }

    /// Whether it is about the deal that is open, or the one that it opens.
    pub fn is_in_deal(&self) -> bool {
        let in_deal = EventType::from(self).role() != Role::Aside && self.amends().is_none();
        in_deal || matches!(self, Event::Deal { .. })
    }

    /// Whether it must be a request of its own, and stands in no batch.
    pub fn stands_alone(&self) -> bool {
        matches!(self, Event::Undo {} | Event::Redo {} | Event::Join { .. } | Event::Unjoin { .. })
    }

    /// Whether the whole evening is told again after it.
    pub fn retells(&self) -> bool {
        use Event::*;
        matches!(self, Strike { .. } | Insert { .. } | Restate { .. } | Join { .. } | Unjoin { .. })
    }

    /// The result that a mend holds.
    pub fn mended_result(&self) -> Option<&Event> {
        match self {
            Event::Insert { result, .. } | Event::Restate { result: Some(result), .. } => {
                Some(result)
            }
            _ => None,
        }
    }

    /// The finished deal that it amends.
    pub fn amends(&self) -> Option<u16> {
        *correction_fields!(self).0?
    }

    /// The same result as an amendment of `deal`, if it is a result.
    pub fn amending(&self, deal: u16) -> Option<Event> {
        let mut event = self.clone();
        *correction_fields!(&mut event).0? = Some(deal);
        Some(event)
    }

    pub fn overrules(&self) -> bool {
        correction_fields!(self.mended_result().unwrap_or(self)).1 == Some(&true)
    }

    /// The same event as the table's word, if it is one that can be overruled.
    pub fn overruling(&self) -> Option<Event> {
        let mut event = self.clone();
        let overruled = match &mut event {
            Event::Insert { result, .. } | Event::Restate { result: Some(result), .. } => result,
            event => event,
        };
        *correction_fields!(overruled).1? = true;
        Some(event)
    }

    /// Says outright what a log leaves out, where a new request in `state` would come to `anew`.
    pub(crate) fn keep_meaning(&mut self, anew: &Event, state: &State) {
        use Event::*;
        match (self, anew) {
            (Strike { make_up_turns, .. }, _)
            | (Insert { make_up_turns, .. }, _)
            | (Restate { make_up_turns, .. }, _) => _ = make_up_turns.get_or_insert(true),
            (Seating { starts, .. }, Seating { starts: Some(levelled), .. }) => {
                for player in levelled.keys() {
                    let start = starts.get_or_insert_default().entry(player.clone());
                    start.or_insert(state.rules().starting_score());
                }
            }
            _ => {}
        }
    }

    /// Whether a client should send `deal` before it, when no deal is open.
    pub fn opens_deal(&self) -> bool {
        EventType::from(self).opens_deal() && self.amends().is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_event_is_shared_or_belongs_to_one_game() {
        for event in EventType::VARIANTS {
            assert_eq!(event.listings().count(), 1, "{event:?}");
        }
    }
}
