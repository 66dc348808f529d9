//! Real games to play: shuffled hands, played out as the referee calls them.

use std::sync::Arc;

use fastrand::Rng;
use kortbord_rules::komet::{COMET, STAR_CARDS};
use kortbord_rules::{Card, Game, Kind, Phase, Play, Player, Rank, Rules, Suit};
use serde_json::{Value, json};

const NAMES: [&str; 8] = ["Anna", "Bo", "Cia", "Dag", "Åse", "Ola", "Kari", "Märta"];

/// The bodies of one game's requests.
pub struct Script {
    pub new_game: String,
    pub events: Vec<String>,
}

/// Five-player games: Komet card by card, Komet by its highlights, and refereed Svarteper.
pub fn mixed() -> Arc<[Script]> {
    let game = |seed: u64| match seed % 3 {
        0 => komet(seed, 5, 2),
        1 => play(seed, Kind::Komet, 5, 2, Sitting::highlights),
        _ => play(seed, Kind::Svarteper, 5, 1, Sitting::svarteper),
    };
    (0..24).map(game).collect()
}

/// Komet, card by card.
pub fn komet(seed: u64, players: usize, laps: u32) -> Script {
    play(seed, Kind::Komet, players, laps, Sitting::card_by_card)
}

fn play(seed: u64, kind: Kind, players: usize, laps: u32, deal: fn(&mut Sitting)) -> Script {
    let names: Vec<String> = NAMES[..players].iter().map(|name| name.to_string()).collect();
    let rules = Rules { laps: Some(laps), ..Rules::default() };
    let game = Game::start(kind, &names, &rules).unwrap();
    let mut sitting =
        Sitting { game, rng: Rng::with_seed(seed), cards: Vec::new(), events: Vec::new() };
    while sitting.game.state().phase() != Phase::Finished {
        sitting.deal(kind);
        deal(&mut sitting);
    }
    Script {
        new_game: json!({"kind": kind, "players": names, "rules": rules}).to_string(),
        events: sitting.events,
    }
}

struct Sitting {
    game: Game,
    rng: Rng,
    /// The cards in hands, shuffled, and who holds each.
    cards: Vec<(Card, Player)>,
    events: Vec<String>,
}

impl Sitting {
    fn declare(&mut self, event: Value) {
        self.events.push(event.to_string());
        self.game = self.game.record(&[serde_json::from_value(event).unwrap()]).unwrap().game;
    }

    fn name(&self, player: Player) -> String {
        self.game.roster().name(player).to_owned()
    }

    fn play(&self) -> Option<Play> {
        self.game.state().open_deal().map(|deal| deal.play.clone())
    }

    fn deal(&mut self, kind: Kind) {
        self.declare(json!({"type": "deal"}));
        let in_deck =
            |card: &Card| kind == Kind::Komet || *card != Card::Of(Rank::JACK, Suit::Clubs);
        let mut deck: Vec<Card> = Card::deck().filter(in_deck).collect();
        self.rng.shuffle(&mut deck);
        let hands = &self.game.state().open_deal().unwrap().dealing.hands;
        let holders = hands.iter().flat_map(|(player, cards)| (0..cards).map(move |_| player));
        self.cards = deck.into_iter().zip(holders).collect();
    }

    fn find(&self, wanted: impl Fn(Card, Player) -> bool) -> usize {
        self.cards.iter().position(|&(card, holder)| wanted(card, holder)).unwrap()
    }

    fn card_by_card(&mut self) {
        while let Some(Play::Komet(deal)) = self.play() {
            let next = self.find(|card, holder| match deal.out() {
                Some(_) => card == COMET,
                None => deal.due() == Some(card) || deal.leader() == Some(holder),
            });
            let (card, holder) = self.cards.remove(next);
            self.declare(match deal.out() {
                Some(_) => json!({"type": "comet_held", "player": self.name(holder)}),
                None => json!({"type": "play", "player": self.name(holder), "card": card}),
            });
        }
    }

    /// Plays the deal card by card in silence, and then tells its stakes and its end.
    fn highlights(&mut self) {
        let (dealt, told) = (self.game.clone(), self.events.len());
        self.card_by_card();
        let kortbord_rules::SheetLine::Deal(deal) =
            self.game.state().last_deal().unwrap().line.clone()
        else {
            unreachable!()
        };
        let result =
            kortbord_rules::Entry::Result { outcome: deal.outcome, amends: None, overrule: false };
        let tally = json!(result.declared(self.game.roster()));
        self.game = dealt;
        self.events.truncate(told);
        for card in STAR_CARDS {
            if let Some(taker) = tally["stakes"].get(card.to_string()) {
                self.declare(json!({"type": "claim", "player": taker, "card": card}));
            }
        }
        self.declare(tally);
    }

    fn svarteper(&mut self) {
        let kind = |(card, holder): (Card, Player)| match card {
            Card::Of(rank, suit) => Some((rank, suit.is_red(), holder)),
            Card::Joker => None,
        };
        while let Some(Play::Svarteper(deal)) = self.play() {
            let mut pairs = (0..self.cards.len())
                .flat_map(|second| (0..second).map(move |first| (first, second)));
            if let Some((first, second)) =
                pairs.find(|&(a, b)| kind(self.cards[a]) == kind(self.cards[b]))
            {
                let ((one, holder), (other, _)) =
                    (self.cards.remove(second), self.cards.remove(first));
                self.declare(
                    json!({"type": "pair", "player": self.name(holder), "cards": [one, other]}),
                );
            } else {
                let draw = deal.due_draw().unwrap();
                self.rng.shuffle(&mut self.cards);
                let drawn = self.find(|_, holder| holder == draw.offerer);
                self.cards[drawn].1 = draw.drawer;
                self.declare(json!({"type": "draw"}));
            }
        }
    }
}
