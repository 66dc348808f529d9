//! What can be asked of an entry, whichever game it belongs to.

use crate::{Entry, game_move};

impl Entry {
    /// The most names that the event for a game's move can hold. 0 for any other entry.
    pub fn names_in_move(&self) -> usize {
        self.as_move().map_or(0, |played| played.most_names())
    }

    /// Whether the whole evening is told again after it.
    pub(crate) fn retells(&self) -> bool {
        matches!(self, Entry::Mend(_) | Entry::Join { .. } | Entry::Unjoin { .. })
    }

    pub(crate) fn overrules(&self) -> bool {
        match self {
            game_move!() => self.as_move().is_some_and(|played| played.overrules()),
            Entry::Result { overrule, .. } => *overrule,
            Entry::Deal { .. } | Entry::Transfer(_) | Entry::Recount(_) => false,
            Entry::Mend(mend) => mend.result().is_some_and(|result| result.overrule),
            Entry::Seating { .. } | Entry::Extend { .. } => false,
            Entry::Adjust(_) | Entry::Rules(_) => false,
            Entry::Join { .. } | Entry::Unjoin { .. } => false,
            Entry::Void | Entry::Finish | Entry::Undo | Entry::Redo => false,
        }
    }
}
