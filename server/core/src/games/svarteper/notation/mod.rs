//! How Svarteper is typed and spoken.
//!
//! Besides commands, its phrasebooks have `left-with NAME CARD`, where the card may be a rank alone.

use kortbord_rules::{Card, Rank, Suit};

use crate::api::{Event, Game, Phase, SheetRow, Variant, card_code};
use crate::notation::grammar::Operand::{Word, Words as Many};
use crate::notation::grammar::{
    AMEND, Argument, Clause, Command, CommandLine, Example, Given, Mentioned, Misreading, Names,
    Notation, OVERRULE, PLAYER, Read, Spellings, escape, fold, known_name, two_cards, unescape,
};
use crate::text::Words;

pub(super) const NOTATION: Notation = Notation {
    spellings: Spellings {
        aliases: &["sorteper", "svarte petter", "svarte per", "sorte per"],
        options: &[],
    },
    commands: COMMANDS,
    write,
    result_command: "loser",
    result_is_numbers: false,
    result,
    // One name is too little to tell the next deal from a correction of this one.
    is_new_result: |_, _| false,
    turn,
    card_comes_first: |_| false,
    may_name_queen: |command, game| {
        let is_down = game.svarteper.iter().any(|it| it.on_table.iter().any(|card| card == "QC"));
        let fits = match command {
            Some("pair") | None => !is_down,
            Some("move-pair") => is_down,
            Some(_) => false,
        };
        fits && !has_pictures(game)
    },
    phrasebook: |language| file_in!(language, ".txt"),
    shorthand: &[],
    compose,
    examples,
    amount: "answer-svarteper",
    answer: |_, _, _| None,
};

const COMMANDS: &[Command] = &[
    Command {
        name: "pair",
        aliases: &[],
        arguments: &[PLAYER, Argument::optional("cards", "CARDS", Many)],
        event: |given, names, _| {
            Ok(pair(names.full(given.the("player"))?, given.words("cards"), names.game))
        },
    },
    Command {
        name: "draw",
        aliases: &[],
        arguments: &[
            Argument::optional("drawer", "DRAWER", Word),
            Argument::option("offerer", &["from"], "NAME", Word),
            OVERRULE,
        ],
        event: |given, names, _| {
            Ok(Event::Draw {
                player: names.full_if_given(given.word("drawer"))?,
                from: names.full_if_given(given.word("offerer"))?,
                overrule: given.has("overrule"),
            })
        },
    },
    Command {
        name: "move-pair",
        aliases: &["move_pair"],
        arguments: &[
            PLAYER,
            Argument::optional("paired", "CARD", Many),
            Argument::option("layer", &["from"], "NAME", Word),
        ],
        event: |given, names, _| {
            let card = Some(unescape(&given.words("paired").join(" "))).filter(|it| !it.is_empty());
            Ok(Event::MovePair {
                player: names.full(given.the("player"))?,
                card: card.map(|card| spelt(card, names.game)),
                from: names.full_if_given(given.word("layer"))?,
            })
        },
    },
    Command {
        name: "loser",
        aliases: &[],
        arguments: &[PLAYER, AMEND, OVERRULE],
        event: |given, names, _| {
            let (amends, overrule) = (given.deal(), given.has("overrule"));
            Ok(Event::Loser { player: names.full(given.the("player"))?, amends, overrule })
        },
    },
];

fn write(event: &Event, _: bool) -> Option<CommandLine> {
    Some(match event {
        Event::Pair { player, cards } => CommandLine::of("pair")
            .names([player])
            .and(cards.iter().flatten().map(|card| escape(card))),
        Event::Draw { player, from, overrule } => CommandLine::of("draw")
            .names(player)
            .option("--from", from.iter().map(known_name))
            .overruling(*overrule),
        Event::MovePair { player, card, from } => CommandLine::of("move-pair")
            .names([player])
            .and(card.iter().map(|card| escape(card)))
            .option("--from", from.iter().map(known_name)),
        Event::Loser { player, amends, overrule } => {
            CommandLine::of("loser").names([player]).amending(*amends).overruling(*overrule)
        }
        _ => return None,
    })
}

fn has_pictures(game: &Game) -> bool {
    game.rules.variant == Some(Variant::Pictures)
}

fn result(words: &[String], given: &Given, recorded: SheetRow, names: &Names) -> Read<Event> {
    let [loser] = words else { return Err(Misreading::new("say-loser-only")) };
    let player = names.among(&recorded.players).full(loser)?;
    Ok(Event::Loser { player, amends: None, overrule: given.has("overrule") })
}

/// The card's code. A picture's name, and words that are no card, are passed on.
fn spelt(card: String, game: &Game) -> String {
    card_code(&card).filter(|_| !has_pictures(game)).unwrap_or(card)
}

fn pair(player: String, words: &[String], game: &Game) -> Event {
    let words: Vec<String> = words.iter().map(|word| unescape(word)).collect();
    let cards = match &words[..] {
        [] => None,
        [picture] if has_pictures(game) => Some(vec![picture.clone(); 2]),
        _ => Some(two_cards(&words).into_iter().map(|card| spelt(card, game)).collect()),
    };
    Event::Pair { player, cards }
}

fn turn(player: String, cards: &[String], game: &Game) -> Read<Event> {
    if let Some(first) = cards.first() {
        let is_pair = match cards {
            [_] if has_pictures(game) => true,
            [one, other] if has_pictures(game) => fold(one) == fold(other),
            _ => !has_pictures(game) && two_cards(cards).iter().all(|it| card_code(it).is_some()),
        };
        if is_pair {
            Ok(pair(player, cards, game))
        } else {
            Err(Misreading::at("say-unknown", first))
        }
    } else if game.phase == Phase::Settling {
        Ok(Event::Loser { player, amends: None, overrule: false })
    } else if game.svarteper.as_ref().is_some_and(|part| part.drawer.is_some()) {
        Ok(Event::Draw { player: Some(player), from: None, overrule: false })
    } else {
        Err(Misreading::at("say-no-draw-due", &player))
    }
}

/// Whoever is left with the odd card has lost, and that may be said in more ways than one.
fn compose(mut clauses: Vec<Clause>, _: bool, game: &Game) -> Read<Vec<Clause>> {
    let odd_cards = game.svarteper.iter().flat_map(|it| &it.odd_cards);
    for clause in clauses.iter_mut().filter(|it| it[0] == "left-with") {
        let card = clause.remove(2);
        if !odd_cards.clone().any(|odd| *odd == card || odd[..odd.len() - 1] == card) {
            return Err(Misreading::new("say-not-the-odd-card"));
        }
        "loser".clone_into(&mut clause[0]);
    }
    // "Ola har ett par, de röda sjuorna" is one pair.
    let is_whole = |it: &Clause| it.len() > 2 || has_pictures(game);
    clauses.dedup_by(|later, earlier| {
        let is_same = later[..2.min(later.len())] == earlier[..2.min(earlier.len())];
        let is_one = is_same
            && (later[0] == "loser" || later[0] == "pair" && is_whole(earlier) != is_whole(later));
        if is_one && is_whole(later) {
            std::mem::swap(later, earlier);
        }
        is_one
    });
    Ok(clauses)
}

fn examples(game: &Game, said: &Mentioned, words: Words<'_>) -> Vec<Example> {
    let Some(part) = &game.svarteper else { return Vec::new() };
    let holds = |player: &&String| game.hands.as_ref().is_none_or(|hands| hands[*player] > 0);
    let named = said.players.iter().find(|it| game.players.contains(it));
    let player = named.or(game.players.iter().rfind(holds)).unwrap_or(&game.players[0]);
    let red = |rank| [Suit::Hearts, Suit::Diamonds].map(|suit| Card::Of(rank, suit));
    let is_named = |rank: &Rank| said.cards.iter().any(|it| it.starts_with(rank.letter()));
    let mut pairs = Rank::all().filter(is_named).chain(Rank::all().skip(5)).map(red);
    let pair = match pairs.find(|it| it.iter().all(|card| !part.on_table.contains(&card.code()))) {
        Some(cards) if !has_pictures(game) => words.list(cards.map(|it| words.card(it)).into()),
        _ => say!(words, "any-pair"),
    };
    let draw = part.drawer.as_ref().zip(part.offerer.as_ref());
    let draw = draw.map(|(player, from)| say!(words, "did-draw", player = player, from = from));
    let lines = [
        ("loser left-with", say!(words, "did-lose", player = player)),
        ("pair", say!(words, "did-pair", player = player, pair = pair)),
    ];
    lines.into_iter().chain(draw.map(|line| ("draw", line))).collect()
}
