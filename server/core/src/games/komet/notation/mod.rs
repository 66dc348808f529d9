//! How Komet is typed and spoken.

mod replies;
mod sentences;
mod tally;
mod writing;

use crate::api::{Event, Game, Phase, SheetRow, card_code, star_card_code};
use crate::notation::grammar::Operand::{Nothing, Word, Words};
use crate::notation::grammar::{
    AMEND, Argument, COMET, Command, Misreading, NO_COMET, Notation, OVERRULE, PLAYER, Read,
    Spellings, TAKERS, unescape,
};

pub(super) const NOTATION: Notation = Notation {
    spellings: Spellings {
        aliases: &["comet", "kometen"],
        options: &[("starting_chips", "starting-chips", "chips"), ("stakes", "stake", "stakes")],
    },
    commands: COMMANDS,
    write: writing::write,
    result_command: "tally",
    result_is_numbers: true,
    result: tally::of_mend,
    is_new_result: has_other_winner,
    turn,
    card_comes_first: |game| game.komet.as_ref().is_some_and(|komet| komet.due.is_none()),
    may_name_queen,
    phrasebook: |language| file_in!(language, ".txt"),
    shorthand: &["counts", "likewise"],
    compose: sentences::compose,
    examples: replies::examples,
    amount: replies::AMOUNT,
    answer: replies::answer,
};

const COMMANDS: &[Command] = &[
    Command {
        name: "play",
        aliases: &[],
        arguments: &[PLAYER, Argument::optional("card", "CARD", Words)],
        event: |given, names, _| Ok(play(names.full(given.the("player"))?, given.words("card"))),
    },
    Command {
        name: "stop",
        aliases: &[],
        arguments: &[OVERRULE],
        event: |given, _, _| Ok(Event::Stop { overrule: given.has("overrule") }),
    },
    Command {
        name: "claim",
        aliases: &[],
        arguments: &[
            PLAYER,
            Argument::needed("star_card", "STAR_CARD", Words),
            Argument::option("before_comet", &["before-comet"], "", Nothing),
        ],
        event: |given, names, _| {
            let card = spelt(given.words("star_card"), star_card_code);
            let (player, before_comet) =
                (names.full(given.the("player"))?, given.has("before_comet"));
            Ok(Event::Claim { player, card, before_comet })
        },
    },
    Command {
        name: "withdraw",
        aliases: &[],
        arguments: &[Argument::needed("withdrawn", "CARD", Words)],
        event: |given, _, _| {
            Ok(Event::Withdraw { card: spelt(given.words("withdrawn"), star_card_code) })
        },
    },
    Command {
        name: "comet-played",
        aliases: &["comet", "comet_played", "komet"],
        arguments: &[],
        event: |_, _, _| Ok(Event::CometPlayed {}),
    },
    Command {
        name: "comet-held",
        aliases: &["held", "comet_held"],
        arguments: &[PLAYER],
        event: |given, names, _| Ok(Event::CometHeld { player: names.full(given.the("player"))? }),
    },
    Command {
        name: "reassign",
        aliases: &[],
        arguments: &[Argument::needed("credited", "CARD", Word), PLAYER],
        event: |given, names, _| {
            let card = spelt(given.words("credited"), card_code);
            Ok(Event::Reassign { card, player: names.full(given.the("player"))? })
        },
    },
    Command {
        name: "replace",
        aliases: &[],
        arguments: &[
            Argument::needed("entered", "CARD", Word),
            Argument::needed("really", "RIGHT_CARD", Words),
        ],
        event: |given, _, _| {
            let [card, really] = ["entered", "really"].map(|it| spelt(given.words(it), card_code));
            Ok(Event::Replace { card, really })
        },
    },
    Command {
        name: "tally",
        aliases: &[],
        arguments: &[
            Argument::optional("result", "RESULT", Words),
            COMET,
            NO_COMET,
            TAKERS,
            AMEND,
            OVERRULE,
        ],
        event: tally::event,
    },
];

/// The card's code. Words that are no card are passed on, for the referee to refuse.
fn spelt(words: &[String], code: fn(&str) -> Option<String>) -> String {
    let text = unescape(&words.join(" "));
    code(&text).unwrap_or(text)
}

fn play(player: String, card: &[String]) -> Event {
    Event::Play { player, card: (!card.is_empty()).then(|| spelt(card, card_code)) }
}

fn has_other_winner(event: &Event, last: &SheetRow) -> bool {
    matches!(event, Event::Tally { winner, .. } if last.winner.as_ref() != Some(winner))
}

fn turn(player: String, card: &[String], game: &Game) -> Read<Event> {
    match card.first() {
        None if game.phase == Phase::Settling => Ok(Event::CometHeld { player }),
        Some(word) if card_code(&card.join(" ")).is_none() => {
            Err(Misreading::at("say-unknown", word))
        }
        _ => Ok(play(player, card)),
    }
}

fn may_name_queen(command: Option<&str>, game: &Game) -> bool {
    let Some(komet) = &game.komet else { return false };
    let is_down = komet.on_table.iter().any(|card| card == "QC");
    match command {
        Some("reassign" | "withdraw") => is_down,
        Some("replace") => true,
        Some("play") | None => !is_down && komet.due.as_deref() != Some("KD"),
        Some(_) => false,
    }
}
