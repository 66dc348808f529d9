//! Svarteper's part of a game.

use kortbord_rules::svarteper::{Deal, Pair};
use kortbord_rules::{GameRules, Play, Player, Refusal, Roster, State};

use crate::api::{Draw, PairCheck, SvarteperState};
use crate::desk::KeptGame;
use crate::language::Language;
use crate::wording::Words;

pub fn state(state: &State, roster: &Roster) -> Option<SvarteperState> {
    let GameRules::Svarteper(rules) = state.rules() else { return None };
    let open = state.open_deal().and_then(|deal| match &deal.play {
        Play::Svarteper(play) => Some(play),
        _ => None,
    });
    let (laid, due) = (open.map_or(&[][..], Deal::laid), open.and_then(Deal::due_draw));
    let name = |player: Player| roster.name(player).to_owned();
    let other_draw = open.and_then(Deal::other_draw);
    Some(SvarteperState {
        pairs_left: open.map_or(rules.deck.pairs(), Deal::pairs_left),
        drawer: due.map(|draw| name(draw.drawer)),
        offerer: due.map(|draw| name(draw.offerer)),
        other_draw: other_draw
            .map(|draw| Draw { drawer: name(draw.drawer), offerer: name(draw.offerer) }),
        odd_cards: rules.deck.odd_cards(laid).iter().map(|card| card.code()).collect(),
        on_table: laid.iter().filter_map(Pair::names).flatten().collect(),
    })
}

pub fn pair_check(
    kept: &KeptGame,
    cards: [String; 2],
    language: Language,
) -> Result<PairCheck, Refusal> {
    let rules = kept.game.state().rules();
    let GameRules::Svarteper(rules) = rules else { return Err(Refusal::WrongGame(rules.kind())) };
    let words = Words::new(language, kept.game.roster());
    match rules.deck.read_pair(&cards, &[]) {
        Ok(pair) => {
            Ok(PairCheck { pair: true, text: say!(words, "is-a-pair", pair = words.pair(&pair)) })
        }
        Err(refusal @ (Refusal::NotACard(_) | Refusal::BadPicture(_))) => Err(refusal),
        Err(refusal) => Ok(PairCheck { pair: false, text: words.refusal(&refusal) }),
    }
}
