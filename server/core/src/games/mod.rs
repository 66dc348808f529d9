//! The games, a folder each. The layers below declare traits for what they ask of a game, and a
//! game's folder implements them for its own types. Here the referee's enums pass each question on.

mod komet;
mod parts;
pub(crate) mod points;
mod svarteper;

use kortbord_rules::{
    Entry, Event, GameCall, GameRefusal, GameRules, Kind, Outcome, Play, Player, Refusal,
    Standings, State, dispatch,
};
use parts::Parts;

use crate::api::{Call, Game, LessonSection, PairCheck, SheetRow};
use crate::lesson::{Taught, Teacher};
use crate::notation::grammar::{HasNotation, Notation};
use crate::season::{HasRanking, Ranking};
use crate::text::{
    CallWording, HasBrief, HasCatalogue, HasMove, Language, MoveWording, OutcomeWording,
    PlayWording, Reason, RefusalWording, Words,
};
use crate::view::highlights::{Feat, HasFeats};
use crate::view::{GameView, RowView};

fn parts(kind: Kind) -> &'static Parts {
    match kind {
        Kind::Komet => &komet::PARTS,
        Kind::Svarteper => &svarteper::PARTS,
        Kind::Points => &points::PARTS,
    }
}

// A game need have no moves of its own, so these are matched by hand.
impl HasMove for Entry {
    fn worded_move(&self) -> Option<&dyn MoveWording> {
        match self {
            Entry::Komet(played) => Some(played),
            Entry::Svarteper(played) => Some(played),
            Entry::Adjust(adjustment) => Some(adjustment),
            Entry::Rules(change) => Some(&**change),
            Entry::Deal { .. } | Entry::Result { .. } | Entry::Transfer(_) => None,
            Entry::Recount(_) | Entry::Seating { .. } | Entry::Extend { .. } => None,
            Entry::Void | Entry::Finish | Entry::Undo | Entry::Redo => None,
            Entry::Mend(_) | Entry::Join { .. } | Entry::Unjoin { .. } => None,
        }
    }
}

impl CallWording for GameCall {
    fn worded(&self, words: Words<'_>) -> Call {
        dispatch!(self, GameCall(own) => own.worded(words))
    }
}

impl HasCatalogue for Kind {
    fn catalogues(self, language: Language) -> Vec<&'static str> {
        parts(self).catalogues.iter().map(|catalogue| catalogue(language)).collect()
    }
}

impl HasBrief for Kind {
    fn brief(self, event: &Event, words: Words<'_>) -> String {
        (parts(self).brief)(event, words)
    }
}

impl HasNotation for Kind {
    fn notation(self) -> &'static Notation {
        &parts(self).notation
    }
}

impl HasRanking for Kind {
    fn ranking(self) -> &'static Ranking {
        &parts(self).ranking
    }
}

impl RefusalWording for GameRefusal {
    fn reason(&self, words: Words<'_>) -> Reason {
        dispatch!(self, GameRefusal(own) => own.reason(words))
    }
}

impl PlayWording for Play {
    fn prompt(&self, words: Words<'_>) -> String {
        dispatch!(self, Play(own) => own.prompt(words))
    }
}

impl OutcomeWording for Outcome {
    fn player(&self) -> Option<Player> {
        dispatch!(self, Outcome(own) => own.player())
    }

    fn phrase(&self, words: Words<'_>) -> String {
        dispatch!(self, Outcome(own) => own.phrase(words))
    }

    fn in_full(&self, words: Words<'_>) -> String {
        dispatch!(self, Outcome(own) => own.in_full(words))
    }
}

impl GameView for GameRules {
    fn show(&self, shown: &mut Game, state: &State, now: &Standings, words: Words<'_>) {
        dispatch!(self, GameRules(own) => own.show(shown, state, now, words))
    }

    fn pair_check(
        &self,
        cards: &[String; 2],
        words: Words<'_>,
    ) -> Option<Result<PairCheck, Refusal>> {
        dispatch!(self, GameRules(own) => own.pair_check(cards, words))
    }
}

impl HasFeats for GameRules {
    fn feats(&self, state: &State, end: &Standings, words: Words<'_>) -> Vec<Feat> {
        dispatch!(self, GameRules(own) => own.feats(state, end, words))
    }
}

impl RowView for Play {
    fn show(&self, row: &mut SheetRow, words: Words<'_>) {
        dispatch!(self, Play(own) => own.show(row, words))
    }
}

impl RowView for Outcome {
    fn show(&self, row: &mut SheetRow, words: Words<'_>) {
        dispatch!(self, Outcome(own) => own.show(row, words))
    }
}

impl Taught for GameRules {
    fn catalogue(&self, language: Language) -> &'static str {
        dispatch!(self, GameRules(own) => own.catalogue(language))
    }

    fn sections(&self, teacher: &mut Teacher) -> Vec<LessonSection> {
        dispatch!(self, GameRules(own) => own.sections(teacher))
    }
}
