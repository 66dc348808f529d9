//! What the referee says back about Komet: lines that would work, and what lies on a card.

use kortbord_rules::Card;

use crate::api::{Game, Phase, star_card_code};
use crate::notation::grammar::{Example, Mentioned};
use crate::text::Words;

pub const AMOUNT: &str = "answer-komet";

pub fn examples(game: &Game, said: &Mentioned, words: Words<'_>) -> Vec<Example> {
    let Some(komet) = &game.komet else { return Vec::new() };
    let named = said.players.iter().find(|it| game.players.contains(it));
    let first = komet.leader.as_ref().or(komet.first_leader.as_ref()).unwrap_or(&game.players[0]);
    let first = named.or(komet.out.as_ref()).unwrap_or(first);
    let others = Vec::from_iter(game.players.iter().filter(|player| *player != first));
    let taker = named.unwrap_or(others[others.len() - 1]);
    if game.phase == Phase::Settling {
        return vec![("comet-held", say!(words, "did-hold-comet", player = taker))];
    }
    let card = |code: &String| Card::read(code).ok().map(|card| words.card(card));
    let stakes =
        Vec::from_iter(said.cards.iter().chain(&said.numbers).filter_map(|it| star_card_code(it)));
    let stake = stakes.iter().find(|it| komet.claimable.contains(it)).or(komet.claimable.first());
    let leads = [&said.cards[..], &["4H", "4S", "4C"].map(str::to_owned)].concat();
    let lead = leads.iter().find(|it| !komet.on_table.contains(it) && card(it).is_some());
    let counts = others.iter().zip(said.numbers_for(others.len(), &["3", "2", "1"]));
    let counts = Vec::from_iter(counts.map(|(it, n)| format!("{it} {n}"))).join(", ");
    let comet = if komet.comet_played { "played" } else { "held" };
    let play = komet.due.as_ref().or(lead).and_then(card);
    let lines = [
        (
            "took claim",
            stake.and_then(card).map(|it| say!(words, "did-claim", player = taker, card = it)),
        ),
        ("laid play", play.map(|card| say!(words, "did-play", player = first, card = card))),
        (
            "out left each tally",
            Some(say!(words, "say-a-tally", player = first, counts = counts, comet = comet)),
        ),
        ("comet-played comet-fell", Some(say!(words, "did-comet"))),
        ("stop", Some(say!(words, "say-a-stop"))),
    ];
    lines.into_iter().filter_map(|(clauses, line)| Some((clauses, line?))).collect()
}

/// For `stake CARD`.
pub fn answer(question: &[String], game: &Game, words: Words<'_>) -> Option<String> {
    let (komet, code) = (game.komet.as_ref()?, star_card_code(question.get(1)?)?);
    let (card, now) = (words.card(Card::read(&code).ok()?), *komet.stakes.get(&code)?);
    let amount = |chips: i64| say!(words, AMOUNT, count = chips);
    let to_come = komet.stakes_after_dealing.as_ref().and_then(|it| it.get(&code));
    Some(match (komet.stakes_taken.get(&code), to_come.zip(game.dealer.as_ref())) {
        (Some(player), _) => say!(words, "answer-stake-taken", player = player, card = card),
        (_, Some((&chips, dealer))) if chips != now => {
            say!(
                words,
                "answer-stake-to-come",
                card = card,
                amount = amount(chips),
                dealer = dealer,
                before = now
            )
        }
        _ => say!(words, "answer-stake", card = card, amount = amount(now)),
    })
}
