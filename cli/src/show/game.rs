//! A game as it stands, and what the referee calls.

use kortbord_core::api::{Call, Game, GameSummary, Kind, Phase, Rules};
use kortbord_core::season::{DealerLists, left_on_star};

use super::terminal::{self, BOLD, DIM, Text, YELLOW};
use super::{games, local_time, standings};
use crate::text::{Message, described, name_of};

const MOST_DEALERS_SHOWN: usize = 12;

/// Such as "game 3 (Komet: Anna, Bo)", to stand inside a sentence.
pub fn title(game: &GameSummary) -> Message {
    title_of(game.number, game.kind, &game.rules, &game.players)
}

fn title_of(number: u32, kind: Kind, rules: &Rules, players: &[String]) -> Message {
    Message::new("game-title")
        .with("number", number)
        .with("kind", name_of(kind, &rules.title))
        .with("players", players.join(", "))
}

fn recap(game: &Game) {
    let Some(recap) = &game.recap else { return };
    let highlights = recap.highlights.iter().map(|highlight| &highlight.text);
    terminal::print_all(recap.text.iter().chain(highlights).map(Text::from));
}

pub fn calls(calls: &[Call]) {
    terminal::print_all(calls.iter().map(|call| match call.code.as_str() {
        "payment" => Text::from("  ") + &call.text,
        "late_pair" | "missed_pair" | "dealt_twice" | "uneven_finish" | "overruled"
        | "stake_closed" | "stake_returned" | "same_as_last_deal" => Text::new(YELLOW, &call.text),
        _ => Text::from(&call.text),
    }));
}

/// What an entry led to: the calls, the standings after a result, and what comes next.
pub fn update(game: &Game, made: &[Call], can_settle: bool) {
    let called = |codes: &[&str]| made.iter().any(|call| codes.contains(&call.code.as_str()));
    let dealing = made.iter().take_while(|call| call.code.starts_with("dealt")).count();
    let (dealing, mut rest) = made.split_at(dealing);
    calls(dealing);
    if let Some(undo) =
        game.undo.as_ref().filter(|_| !called(&["undone", "redone", "renamed", "described"]))
    {
        terminal::print_all((games::of(game.kind).echo)(&undo.event).map(Text::from));
    }
    // "Stop! Cia leads." needs no "Cia leads." after it.
    let mut last_word = &game.prompt;
    if let Some((last, before)) =
        rest.split_last().filter(|(last, _)| last.text.ends_with(last_word))
    {
        (last_word, rest) = (&last.text, before);
    }
    calls(rest);
    if called(&[
        "deal_over",
        "amended",
        "game_over",
        "transferred",
        "struck",
        "inserted",
        "restated",
    ]) {
        standings(game);
        recap(game);
    }
    if called(&["undone"]) && game.redo.is_some() {
        terminal::print(Text::new(DIM, Message::new("redo-hint")));
    }
    if let Some(chips) = left_on_star(game).filter(|_| called(&["game_over"])) {
        terminal::print(Text::new(DIM, Message::new("star-is-left").counting(chips)));
    }
    if called(&["game_over"]) && can_settle && game.counts && described(game.kind).has_chips {
        terminal::print(Text::new(DIM, Message::new("settle-hint").with("number", game.number)));
    }
    terminal::print(Text::new(BOLD, last_word));
}

/// Who dealt the deals after a mend, in each of the two ways.
pub fn dealer_lists(DealerLists { first_deal, rotated, kept }: DealerLists) {
    terminal::note(Message::new("who-dealt").with("deal", first_deal));
    for (way, mut names) in
        [(Message::new("dealers-rotate"), rotated), (Message::new("dealers-keep"), kept)]
    {
        if names.len() > MOST_DEALERS_SHOWN {
            names.splice(MOST_DEALERS_SHOWN.., ["…".to_owned()]);
        }
        terminal::note(Text::from("  ") + way.with("players", names.join(", ")));
    }
}

pub fn what_comes_next(game: &Game) {
    terminal::print(Text::new(BOLD, &game.prompt));
}

fn heading(game: &Game) {
    let deal = game.deals_done + 1;
    let progress = match (game.phase, game.deals_total) {
        (Phase::Finished, _) => Message::new("finished-after").counting(game.deals_done),
        (_, Some(total)) => Message::new("deal-of").with("deal", deal).with("total", total),
        (_, None) => Message::new("deal-number").with("deal", deal),
    };
    let heading = Message::new("game-heading")
        .with("number", game.number)
        .with("kind", name_of(game.kind, &game.rules.title));
    terminal::print(Text::new(BOLD, heading.with("progress", progress)));
    terminal::print(Message::new("seats").with("players", game.players.join(", ")));
    if game.played_on != local_time(&game.created_at, "%Y-%m-%d") {
        terminal::print(Message::new("played-on").with("day", &game.played_on));
    }
    note_and_counting(game);
}

fn note_and_counting(game: &Game) {
    terminal::print_all(game.note.iter().map(|it| Message::new("noted").with("note", it).into()));
    terminal::print_all((!game.counts).then(|| Text::new(YELLOW, Message::new("does-not-count"))));
}

pub fn details(game: &Game) {
    terminal::print(Text::new(BOLD, title_of(game.number, game.kind, &game.rules, &game.players)));
    terminal::print(Message::new("played-on").with("day", &game.played_on));
    note_and_counting(game);
}

pub fn new_game(game: &Game) {
    heading(game);
    reminder(game);
    what_comes_next(game);
}

fn reminder(game: &Game) {
    terminal::print_all((games::of(game.kind).reminder)(game).map(Text::from));
}

/// What is due, in a few characters.
pub fn due(game: &Game) -> Option<String> {
    (games::of(game.kind).due)(game)
}

pub fn status(game: &Game) {
    heading(game);
    standings(game);
    recap(game);
    reminder(game);
    if matches!(game.phase, Phase::Playing | Phase::Settling) {
        terminal::print_all(open_deal(game).into_iter().map(Text::from));
    }
    if let Some(undo) = &game.undo {
        terminal::print(Text::new(DIM, Message::new("undo-takes").with("entry", &undo.text)));
    }
    if let Some(redo) = &game.redo {
        terminal::print(Text::new(DIM, Message::new("redo-brings").with("entry", &redo.text)));
    }
    what_comes_next(game);
}

fn open_deal(game: &Game) -> Vec<Message> {
    let mut facts = Vec::new();
    facts.extend(game.dealer.iter().map(|dealer| Message::new("dealt-by").with("player", dealer)));
    if let Some(hands) = &game.hands {
        let hands = hands.iter().map(|(player, cards)| format!("{player} {cards}"));
        facts.push(Message::new("hands").with("hands", Vec::from_iter(hands).join(", ")));
    }
    facts.extend((games::of(game.kind).open_deal)(game));
    facts
}

/// For `kort` alone: commands that would do now.
pub fn next_commands(game: &Game, plays: bool) {
    let again = format!("new {}", game.kind.code());
    let settle = described(game.kind).has_chips.then(|| "settle".to_owned());
    let commands = match game.phase {
        _ if !plays => ["watch", "sheet"].map(str::to_owned).into(),
        Phase::Finished => settle.into_iter().chain([again]).collect(),
        _ => [(games::of(game.kind).next)(game), vec!["record".to_owned()]].concat(),
    };
    terminal::print("");
    terminal::print(Text::new(DIM, Message::new("type-next")));
    let commands = commands.into_iter().chain(["--help".to_owned()]);
    terminal::print_all(commands.map(|it| Text::from(format!("  kort {it}"))));
}
