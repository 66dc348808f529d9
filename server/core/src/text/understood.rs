//! A request in words, with all that it records.

use kortbord_rules::{Change, Dealers, Entry, Event, Game, Hands, Mend, Player, game_move};

use crate::text::{Language, OutcomeWording, Words, figure};

/// `events` became `entries`, and `game` is as they left it. A deal that is only opened for the others
/// is left to the referee's calls.
pub fn in_full(events: &[Event], entries: &[Entry], game: &Game, language: Language) -> String {
    let words = Words::new(language, game.roster());
    let opens = matches!(events, [Event::Deal { dealer: None, hands: None }, _, ..]);
    let each = events.iter().zip(entries).skip(opens.into());
    Vec::from_iter(each.map(|(event, entry)| words.entry_in_full(event, entry, game))).join(", ")
}

impl Words<'_> {
    fn entry_in_full(self, event: &Event, entry: &Entry, game: &Game) -> String {
        let what = match entry {
            Entry::Result { outcome, amends: None, .. } => outcome.in_full(self),
            _ => self.entry(entry),
        };
        let details = self.details(event, entry, game);
        let told =
            if details.is_empty() { what } else { format!("{what}: {}", details.join(", ")) };
        if event.overrules() { say!(self, "did-overrule", what = told) } else { told }
    }

    /// What [`entry`](Words::entry) leaves out.
    fn details(self, event: &Event, entry: &Entry, game: &Game) -> Vec<String> {
        let counts = |hands: &Hands| {
            hands.iter().map(|(player, cards)| format!("{} {cards}", self.name(player))).collect()
        };
        match entry {
            Entry::Result { outcome, amends: Some(_), .. } => vec![outcome.in_full(self)],
            Entry::Transfer(transfer) => {
                Vec::from_iter(transfer.reason.as_deref().map(str::to_owned))
            }
            Entry::Deal { .. } if matches!(event, Event::Deal { hands: None, .. }) => Vec::new(),
            Entry::Deal { hands, .. } | Entry::Recount(hands) => counts(hands),
            Entry::Seating { players, dealer, starts } => {
                let start = |&(player, score): &(Player, i64)| {
                    say!(self, "did-start", player = self.name(player), score = figure(score))
                };
                let next = say!(self, "did-name-dealer", player = self.name(*dealer));
                [self.names(players), next].into_iter().chain(starts.iter().map(start)).collect()
            }
            Entry::Mend(mend) => self.mend(event, mend),
            Entry::Undo => Vec::from_iter(self.undone_request(game)),
            Entry::Redo => Vec::from_iter(self.last_request(game)),
            game_move!() | Entry::Result { .. } | Entry::Adjust(_) | Entry::Rules(_) => Vec::new(),
            Entry::Join { .. } | Entry::Unjoin { .. } => Vec::new(),
            Entry::Extend { .. } | Entry::Void | Entry::Finish => Vec::new(),
        }
    }

    fn mend(self, event: &Event, mend: &Mend) -> Vec<String> {
        let mut details = Vec::new();
        if let Change::Insert { dealer, players, .. } | Change::Restate { dealer, players, .. } =
            &mend.change
        {
            details =
                vec![self.names(players), say!(self, "did-deal", player = self.name(*dealer))];
            details.extend(mend.result().map(|it| it.outcome.in_full(self)));
        }
        if let Event::Strike { dealers, make_up_turns, .. }
        | Event::Insert { dealers, make_up_turns, .. }
        | Event::Restate { dealers, make_up_turns, .. } = event
        {
            details.extend(dealers.map(|way| match way {
                Dealers::Rotate => say!(self, "did-rotate"),
                Dealers::Keep => say!(self, "did-keep-dealers"),
            }));
            details.extend((*make_up_turns == Some(true)).then(|| say!(self, "did-make-up-turns")));
        }
        details
    }
}
