//! What the notation asks of a game. `games` implements it for each kind.

use super::{Command, CommandLine, Given, Misreading, Names, Read, escape};
use crate::api::{Event, Game, SheetRow};
use crate::text::{Language, Words};

/// A command with its arguments, or a clause of a sentence in the same form.
pub(crate) type Clause = Vec<String>;

/// Starts a word in a clause that stands for someone or something else. No name can hold it.
pub(crate) const STAND_IN: char = '\0';

/// The players that `word` stands for. `{^rest}` is those who are seated and not `named`, and with
/// `{^rest2}` they must be two. A deal that is amended may have had others, so it has no rest.
pub(crate) fn players_of(
    word: &str,
    named: &[&str],
    amends: bool,
    game: &Game,
) -> Read<Vec<String>> {
    let Some(count) = word.strip_prefix(STAND_IN).and_then(|it| it.strip_prefix("rest")) else {
        return Ok(vec![word.to_owned()]);
    };
    let seated = game.players.iter().map(|player| escape(player));
    let rest = Vec::from_iter(seated.filter(|player| !named.contains(&player.as_str())));
    let fits = count.parse().map_or(!rest.is_empty(), |count: usize| count == rest.len());
    if fits && !amends { Ok(rest) } else { Err(Misreading::new("say-who-are-the-rest")) }
}

/// The names of the clauses that a line is an example of, with spaces between, and the line.
pub(crate) type Example = (&'static str, String);

/// What a line that cannot be read has in it, for an example to use.
#[derive(Default)]
pub(crate) struct Mentioned {
    pub players: Vec<String>,
    pub numbers: Vec<String>,
    /// A code, or a rank's letter.
    pub cards: Vec<String>,
}

impl Mentioned {
    /// One for each of `count` players: those that were said if they are as many, and else `made_up`.
    pub fn numbers_for<'a>(&'a self, count: usize, made_up: &[&'a str]) -> Vec<&'a str> {
        match self.numbers.len() == count {
            true => self.numbers.iter().map(String::as_str).collect(),
            false => made_up.iter().copied().cycle().take(count).collect(),
        }
    }
}

pub(crate) trait HasNotation {
    fn notation(self) -> &'static Notation;
}

/// How `new` spells a game and its house rules.
pub struct Spellings {
    /// Other names for the game.
    pub aliases: &'static [&'static str],
    /// Options that do not go by their rule's name alone: the rule, the option, its alias.
    pub options: &'static [(&'static str, &'static str, &'static str)],
}

/// How a game is typed and spoken.
pub(crate) struct Notation {
    pub spellings: Spellings,
    pub commands: &'static [Command],
    /// The command for one of the game's own events, given whether it replaces a result. Such a one
    /// is read on top of the other, so it must say what is not so, too.
    pub write: fn(&Event, bool) -> Option<CommandLine>,
    /// The command that ends a deal.
    pub result_command: &'static str,
    /// Whether a line that starts with a number is that command's.
    pub result_is_numbers: bool,
    /// The result of a deal that is inserted or restated: these words and the mend's options, laid
    /// over what its row holds.
    pub result: fn(&[String], &Given, SheetRow, &Names) -> Read<Event>,
    /// Whether a result cannot be this deal's over again.
    pub is_new_result: fn(&Event, &SheetRow) -> bool,
    /// What a name means on a line of bare names, with the cards after it.
    pub turn: fn(String, &[String], &Game) -> Read<Event>,
    /// Whether such a line must name a card straight after its first name.
    pub card_comes_first: fn(&Game) -> bool,
    /// Whether the queen of clubs could be named by this command, or by a line that has none.
    pub may_name_queen: fn(Option<&str>, &Game) -> bool,
    /// Its words and clauses. The module `phrasebook` has their format.
    pub phrasebook: fn(Language) -> &'static str,
    /// The clauses that are only shorthand when a line has no others.
    pub shorthand: &'static [&'static str],
    /// The commands that a sentence's clauses come to, given whether it amends a deal.
    pub compose: fn(Vec<Clause>, bool, &Game) -> Read<Vec<Clause>>,
    /// Sentences that may well work now, the likeliest first.
    pub examples: fn(&Game, &Mentioned, Words<'_>) -> Vec<Example>,
    /// The message for a score with its unit, such as "12 chips".
    pub amount: &'static str,
    /// The answer to a question that only this game's phrasebooks have.
    pub answer: fn(&[String], &Game, Words<'_>) -> Option<String>,
}
