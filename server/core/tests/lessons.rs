//! The lessons say what the rules do: their worked deals are played here, card by card.

use std::collections::BTreeMap;

use kortbord_core::api::{LessonRow, LessonStep};
use kortbord_core::lesson::lesson;
use kortbord_core::text::Language;
use kortbord_rules::komet::KometCall;
use kortbord_rules::svarteper::Loss;
use kortbord_rules::{Call, Card, Game, GameCall, GameRules, Kind, Payment, Play, Rules, Suit};
use serde_json::{Value, json};

type Hands = BTreeMap<String, Vec<String>>;

fn hands(rows: &[LessonRow]) -> Hands {
    rows.iter().map(|row| (row.label.clone(), row.cards.clone())).collect()
}

fn section(kind: Kind, heading: &str) -> Vec<LessonStep> {
    let sections = lesson(kind, Language::English).sections;
    sections.into_iter().find(|section| section.heading == heading).unwrap().steps
}

fn says(step: &LessonStep, words: &str) {
    assert!(step.text.contains(words), "“{words}” is not in “{}”", step.text);
}

/// A referee, and the real cards that it never sees.
struct Table {
    game: Game,
    hands: Hands,
}

impl Table {
    /// A deal of the hands in `step`, where `holder` also has the cards that went before it.
    fn deal(kind: Kind, step: &LessonStep, holder: &str) -> Table {
        let players = Vec::from_iter(step.rows.iter().map(|row| row.label.clone()));
        let game = Game::start(kind, &players, &Rules::default()).unwrap();
        let mut table = Table { game, hands: hands(&step.rows) };
        let deck = table.game.state().next_deal().unwrap().dealing.hands;
        let deck: usize = deck.iter().map(|(_, cards)| usize::from(cards)).sum();
        let gone = deck - table.hands.values().flatten().count();
        let sizes = table.hands.iter().map(|(player, cards)| {
            (player.clone(), cards.len() + if player == holder { gone } else { 0 })
        });
        let sizes = BTreeMap::from_iter(sizes);
        table.enter(json!({"type": "deal", "hands": sizes}));
        table
    }

    fn enter(&mut self, event: Value) -> Vec<Call> {
        let recorded = self.game.record(&[serde_json::from_value(event.clone()).unwrap()]);
        let recorded = recorded.unwrap_or_else(|refused| panic!("{event}: {refused:?}"));
        self.game = recorded.game;
        recorded.calls
    }

    fn in_no_hand(&self) -> Vec<Card> {
        let held = |card: &Card| self.hands.values().flatten().any(|it| *it == card.code());
        Card::deck().filter(|card| !held(card)).collect()
    }

    fn take(&mut self, player: &str, card: &str) -> String {
        let hand = self.hands.get_mut(player).unwrap();
        let place = hand.iter().position(|held| held == card);
        hand.remove(place.unwrap_or_else(|| panic!("{player} has no {card}")))
    }

    fn left(&self) -> Hands {
        self.hands.clone().into_iter().filter(|(_, cards)| !cards.is_empty()).collect()
    }

    fn play(&self) -> &Play {
        &self.game.state().open_deal().unwrap().play
    }
}

#[test]
fn the_worked_deal_of_komet_goes_as_told() {
    let steps = section(Kind::Komet, "An example");
    let [first, plays @ .., pay] = &steps[..] else { panic!("no worked deal") };
    let mut table = Table::deal(Kind::Komet, first, "Bo");
    for card in table.in_no_hand() {
        table.enter(json!({"type": "play", "player": "Bo", "card": card.code()}));
        table.enter(json!({"type": "stop", "overrule": true}));
    }
    let (roster, mut before_last, mut checked) = (table.game.roster().clone(), None, 0);
    for step in plays {
        for LessonRow { label, cards } in &step.rows {
            for card in cards {
                table.take(label, card);
                before_last = Some(table.game.clone());
                for call in table.enter(json!({"type": "play", "player": label, "card": card})) {
                    match call {
                        Call::Game(GameCall::Komet(KometCall::Stop { leader, .. })) => {
                            says(step, &format!("{} leads.", roster.name(leader)))
                        }
                        Call::Paid(Payment::Stake { chips, .. }) => {
                            says(step, &format!(" {chips}"))
                        }
                        Call::Game(GameCall::Komet(KometCall::StakeClosed { .. })) => {
                            says(step, "does not get its stake")
                        }
                        Call::Paid(Payment::CardsLeft { from, to, chips, .. }) => {
                            assert_eq!(roster.name(to), "Bo");
                            let whom = if roster.name(from) == "Anna" { " Bo" } else { "" };
                            says(pay, &format!("{} pays{whom} {chips}", roster.name(from)));
                        }
                        _ => continue,
                    }
                    checked += 1;
                }
            }
        }
    }
    assert!(checked >= 8, "three stops, three stakes and two payments, but {checked} calls");
    assert_eq!(table.left(), hands(&pay.rows));

    table.game = before_last.unwrap();
    let left = BTreeMap::from_iter(pay.rows.iter().map(|row| (&row.label, row.cards.len())));
    let caught = table.enter(json!({
        "type": "tally", "winner": "Bo", "cards_left": left, "comet_holder": "Cia", "overrule": true
    }));
    let doubled = caught.iter().find_map(|call| match call {
        Call::Paid(Payment::CardsLeft { doubled: true, chips, .. }) => Some(chips),
        _ => None,
    });
    says(pay, &format!("would have paid {}.", doubled.unwrap()));
}

#[test]
fn the_worked_deal_of_svarteper_goes_as_told() {
    let steps = section(Kind::Svarteper, "An example");
    let [first, moves @ .., last] = &steps[..] else { panic!("no worked deal") };
    let mut table = Table::deal(Kind::Svarteper, first, "Anna");
    let gone = table.in_no_hand();
    for &card in &gone {
        let partner = match card {
            Card::Of(rank, Suit::Spades) => Card::Of(rank, Suit::Clubs),
            Card::Of(rank, Suit::Hearts) => Card::Of(rank, Suit::Diamonds),
            _ => continue,
        };
        assert!(gone.contains(&partner), "{partner} has lost its partner");
        table.enter(json!({"type": "pair", "player": "Anna", "cards": [card, partner]}));
    }
    for step in moves {
        for LessonRow { label, cards } in &step.rows {
            let (player, does) = label.split_once(' ').unwrap();
            if does == "draws" {
                let Play::Svarteper(deal) = table.play() else { panic!("another game") };
                let from = table.game.roster().name(deal.due_draw().unwrap().offerer).to_owned();
                assert!(step.text.starts_with(&from), "{from} offers: {}", step.text);
                let card = table.take(&from, &cards[0]);
                table.hands.get_mut(player).unwrap().push(card);
                table.enter(json!({"type": "draw", "player": player, "from": from}));
            } else {
                let pair = Vec::from_iter(cards.iter().map(|card| table.take(player, card)));
                table.enter(json!({"type": "pair", "player": player, "cards": pair}));
            }
        }
    }
    assert_eq!(table.left(), hands(&last.rows));
    let outcome = &table.game.state().finished_deal(1).unwrap().outcome;
    let kortbord_rules::Outcome::Svarteper(Loss { loser }) = *outcome else {
        panic!("another game")
    };
    says(last, &format!("{} is left with Svarteper", table.game.roster().name(loser)));
}

#[test]
fn the_pairs_shown_are_those_of_the_usual_deck() {
    let game = Game::start(Kind::Svarteper, &["A".into(), "B".into()], &Rules::default()).unwrap();
    let GameRules::Svarteper(rules) = game.state().rules() else { panic!("another game") };
    let steps = section(Kind::Svarteper, "Before you start");
    let deck = hands(&steps[0].rows);
    assert_eq!(json!(rules.deck.odd_cards(&[])), json!(deck["Svarteper"]));
    assert_eq!(json!([game.state().rules().declared(None).removed]), json!(deck["Take out"]));
    for row in &steps[1].rows {
        assert_eq!(rules.deck.read_pair(&row.cards, &[]).is_ok(), row.label == "A pair", "{row:?}");
    }
    assert_eq!(game.state().laps(), None, "the lesson says to play as long as you like");
}

#[test]
fn every_language_shows_the_same_real_cards() {
    for &kind in Kind::ALL.iter() {
        let cards = |language| {
            let steps = lesson(kind, language).sections.into_iter().flat_map(|it| it.steps);
            Vec::from_iter(steps.flat_map(|step| step.rows).flat_map(|row| row.cards))
        };
        for language in Language::ALL {
            assert_eq!(cards(language), cards(Language::English));
        }
        for code in cards(Language::English) {
            assert_eq!(Card::read(&code).unwrap().code(), code);
        }
    }
}
