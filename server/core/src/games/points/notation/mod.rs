//! How a deal's points are typed and spoken.
//!
//! Its phrasebooks have these clauses, which together make one `points` command:
//! - `got NAME… POINTS`, for one player or several, or for `{^rest}`. `same` is the points before;
//! - `in-order POINTS…`, clockwise;
//! - `@lead-in`, a word that says that points follow, and `@this-deal`, which says that they are no totals.
//!
//! `bonus` and `penalty`, each with `NAME POINTS [REASON]`, become an `adjust` in the right direction.

mod asides;

use indexmap::IndexMap;

use crate::api::{Event, Game, SheetRow};
use crate::notation::grammar::Operand::Words as Many;
use crate::notation::grammar::{
    AMEND, Argument, Clause, Command, CommandLine, Example, Mentioned, Misreading, Names, Notation,
    Read, Spellings, by_player, not_a_number, players_of, sum,
};
use crate::text::Words;

const POINTS: &str = "points";

pub(super) const NOTATION: Notation = Notation {
    spellings: Spellings {
        aliases: &["poäng", "poängspel", "poeng", "poengspill"], options: &[]
    },
    commands: &[
        Command {
            name: POINTS,
            aliases: &[],
            arguments: &[Argument::needed("scores", "POINTS", Many), AMEND],
            event: |given, names, amended| {
                let recorded = amended.and_then(|row| row.points.clone()).unwrap_or_default();
                let points = laid_over(given.words("scores"), recorded, names)?;
                Ok(Event::Points { points, amends: given.deal() })
            },
        },
        asides::ADJUST,
        asides::CHANGE_RULES,
    ],
    write,
    result_command: POINTS,
    result_is_numbers: true,
    result: |words, _, SheetRow { players, points, .. }, names| {
        let mut recorded = points.unwrap_or_default();
        recorded.retain(|player, _| players.contains(player));
        Ok(Event::Points { points: laid_over(words, recorded, names)?, amends: None })
    },
    // The cards never end a deal here, so no result is ever counted already.
    is_new_result: |_, _| true,
    turn: |player, words, _| match words.first() {
        Some(word) => Err(Misreading::at("say-not-points", word)),
        None => Err(Misreading::at("say-points-for", &player)),
    },
    card_comes_first: |_| false,
    may_name_queen: |_, _| false,
    phrasebook: |language| file_in!(language, ".txt"),
    shorthand: &["in-order"],
    compose,
    examples,
    amount: "answer-points",
    answer: |_, _, _| None,
};

fn write(event: &Event, _: bool) -> Option<CommandLine> {
    let Event::Points { points, amends } = event else { return asides::write(event) };
    Some(CommandLine::of(POINTS).counts(points).amending(*amends))
}

/// `recorded`, changed by words such as `Anna=12+5` or `Anna 12`, or by a number for each seat.
fn laid_over(
    words: &[String],
    mut recorded: IndexMap<String, i64>,
    names: &Names,
) -> Read<IndexMap<String, i64>> {
    let (mut joined, mut words) =
        (Vec::new(), words.iter().map(|it| it.strip_suffix(',').unwrap_or(it)).peekable());
    while let Some(word) = words.next() {
        let is_name =
            !word.contains('=') && word.contains(char::is_alphabetic) && sum(word).is_none();
        joined.push(match words.next_if(|next| is_name && sum(next).is_some()) {
            Some(number) => format!("{word}={number}"),
            None => word.to_owned(),
        });
    }
    let (words, seats) = (Vec::from_iter(&joined), Vec::from_iter(names.seated));
    if let Some(word) = words.iter().find(|it| !it.contains('=') && sum(it).is_none()) {
        return Err(not_a_number(word, "say-not-points"));
    }
    recorded.extend(by_player(&words, &seats, names, sum, "say-not-points")?);
    Ok(recorded)
}

fn compose(clauses: Vec<Clause>, amends: bool, game: &Game) -> Read<Vec<Clause>> {
    let (mut commands, mut said, mut in_order) = (Vec::new(), Vec::new(), Vec::new());
    for clause in clauses {
        let has_points = !said.is_empty() || !in_order.is_empty();
        match &clause[..] {
            [verb, players @ .., points] if verb == "got" => {
                let before =
                    said.last().filter(|_| points == "same").map(|it: &(String, String)| &it.1);
                let points = before.unwrap_or(points).clone();
                said.extend(players.iter().map(|player| (player.clone(), points.clone())));
            }
            [verb, points @ ..] if verb == "in-order" && in_order.is_empty() => {
                in_order = points.to_vec()
            }
            [verb, ..] if verb == "in-order" => return Err(Misreading::new("say-points-one-way")),
            _ if has_points => return Err(Misreading::new("say-one-at-a-time")),
            _ => commands.push(asides::command(clause, game)),
        }
    }
    let (mut named, by_name) = (Vec::new(), Vec::from_iter(said.iter().map(|it| it.0.as_str())));
    for (player, points) in &said {
        let players = players_of(player, &by_name, amends, game)?;
        named.extend(players.into_iter().map(|player| (player, points)));
    }
    if !named.is_empty() && !in_order.is_empty() {
        return Err(Misreading::new("say-points-one-way"));
    }
    let named = named.iter().map(|(player, points)| format!("{player}={points}"));
    let command = Vec::from_iter([POINTS.to_owned()].into_iter().chain(named).chain(in_order));
    commands.extend(Some(command).filter(|command| command.len() > 1));
    Ok(commands)
}

fn examples(game: &Game, said: &Mentioned, _: Words<'_>) -> Vec<Example> {
    let players =
        if said.players.len() == game.players.len() { &said.players } else { &game.players };
    let scores = players.iter().zip(said.numbers_for(players.len(), &["12", "-3", "0", "5"]));
    let scores = Vec::from_iter(scores.map(|(player, points)| format!("{player} {points}")));
    vec![("got @lead-in points", scores.join(", "))]
}
