//! What the referee says in Svarteper.

use kortbord_rules::svarteper::{self, Deal, Draw, Loss, Pair, SvarteperCall, SvarteperRefusal};
use kortbord_rules::{Event, Pairing, Player};

use crate::api::Call;
use crate::text::{
    CallWording, MoveWording, OutcomeWording, PlayWording, Reason, RefusalWording, Words,
};

pub(super) fn pair(pair: &Pair, words: Words<'_>) -> String {
    match pair {
        Pair::Cards(cards) => words.list(cards.map(|card| words.card(card)).into()),
        Pair::Picture(Some(name)) => say!(words, "picture-pair", name = &**name),
        Pair::Picture(None) => say!(words, "any-pair"),
    }
}

fn drawing(id: &str, Draw { drawer, offerer }: Draw, words: Words<'_>) -> String {
    say!(words, id, player = words.name(drawer), from = words.name(offerer))
}

fn laying(id: &str, player: Player, laid: &Pair, words: Words<'_>) -> String {
    say!(words, id, player = words.name(player), pair = pair(laid, words))
}

impl PlayWording for Deal {
    fn prompt(&self, words: Words<'_>) -> String {
        match self.due_draw() {
            Some(draw) => drawing("next-draw", draw, words),
            None => say!(words, "next-pairs", pairs = self.pairs_left()),
        }
    }
}

impl OutcomeWording for Loss {
    fn player(&self) -> Option<Player> {
        Some(self.loser)
    }

    fn phrase(&self, words: Words<'_>) -> String {
        say!(words, "did-lose", player = words.name(self.loser))
    }
}

impl MoveWording for svarteper::Move {
    fn phrase(&self, words: Words<'_>) -> String {
        match *self {
            Self::Pair { player, ref pair } => laying("did-pair", player, pair, words),
            Self::MovePair { ref pair, to, .. } => laying("did-move-pair", to, pair, words),
            Self::Draw { drawer, offerer, .. } => {
                drawing("did-draw", Draw { drawer, offerer }, words)
            }
        }
    }
}

impl CallWording for SvarteperCall {
    fn worded(&self, words: Words<'_>) -> Call {
        match *self {
            SvarteperCall::Drew(draw) => Call {
                from: Some(words.owned_name(draw.offerer)),
                ..words.call_about(draw.drawer, "drew", drawing("call-drew", draw, words))
            },
            SvarteperCall::Paired { player, ref pair } => {
                words.call_about(player, "paired", laying("call-paired", player, pair, words))
            }
            SvarteperCall::PairMoved { pair: ref moved, from, to } => {
                let (player, from, pair) = (words.name(to), words.name(from), pair(moved, words));
                let text =
                    say!(words, "call-pair-moved", player = player, from = from, pair = pair);
                Call { from: Some(from.to_owned()), ..words.call_about(to, "reassigned", text) }
            }
            SvarteperCall::LatePair(player) => {
                words.call_naming(player, "late_pair", "call-late-pair")
            }
            SvarteperCall::MissedPair(player) => {
                words.call_naming(player, "missed_pair", "call-missed-pair")
            }
        }
    }
}

impl RefusalWording for SvarteperRefusal {
    fn reason(&self, words: Words<'_>) -> Reason {
        use SvarteperRefusal::*;
        match *self {
            BadRemoved(ref text) => words.reason_quoting("no-removed", text),
            DrawsNotTracked => words.reason("no-draws-not-tracked"),
            AwaitsLoser => words.reason("no-awaits-loser"),

            BadPicture(ref text) => words.reason_quoting("no-bad-picture", text),
            PictureOnTable(ref text) => words.reason_quoting("no-picture-on-table", text),
            NotTwoCards => words.reason("no-not-two-cards"),
            SameCardTwice(card) => words.reason_showing("no-same-card-twice", card),
            NotAPair { cards: [first, second], pairing } => {
                let id =
                    if pairing == Pairing::Rank { "no-pair-by-rank" } else { "no-pair-by-colour" };
                say!(words, id, first = words.card(first), second = words.card(second)).into()
            }
            PicturesDiffer([ref first, ref second]) => {
                say!(words, "no-pictures-differ", first = first, second = second).into()
            }
            TooFewForAPair { player, holds } => {
                words.reason_counting("no-too-few-for-a-pair", player, holds)
            }
            NoSuchPair => words.reason("no-such-pair"),
            AlreadyTheirPair(player) => words.reason_naming("no-already-their-pair", player),

            NotYourDraw(due) => Reason {
                player: Some(due.drawer),
                ..drawing("no-not-your-draw", due, words).into()
            },
            DrawNeedsBothSides => words.reason("no-draw-needs-both-sides"),
            NobodyToDrawFrom => words.reason("no-nobody-to-draw-from"),
            EmptyOfferer(player) => words.reason_naming("no-empty-offerer", player),
            EmptyLoser(player) => words.reason_naming("no-empty-loser", player),
        }
    }
}

pub(super) fn brief(event: &Event, words: Words<'_>) -> String {
    match event {
        Event::Pair { player, .. } => say!(words, "entry-pair", player = player),
        Event::MovePair { player, .. } => say!(words, "entry-move-pair", player = player),
        Event::Draw { .. } => say!(words, "entry-draw"),
        Event::Loser { player, .. } => say!(words, "entry-loser", player = player),
        _ => String::new(),
    }
}
