//! The commands for a bonus or a penalty, and for putting the rules right.

use crate::api::{Event, Game, RuleChange, SheetRow, Wins};
use crate::notation::grammar::Operand::{OneOf, Word};
use crate::notation::grammar::{
    Argument, Clause, Command, CommandLine, Given, Misreading, Names, PLAYER, Read, escape,
    not_a_number, sum, unescape,
};
use crate::notation::reasons::{self, REASON};

const NONE: &str = "none";

pub const ADJUST: Command = Command {
    name: "adjust",
    aliases: &[],
    arguments: &[PLAYER, Argument::needed("extra_points", "POINTS", Word), REASON],
    event: adjust,
};

pub const CHANGE_RULES: Command = Command {
    name: "change-rules",
    aliases: &[],
    arguments: &[
        Argument::option("new_title", &["title"], "TEXT", Word),
        Argument::option("new_wins", &["wins"], "CHOICE", OneOf(&["highest", "lowest"])),
        Argument::option("new_end", &["ends-at"], "N", Word),
    ],
    event: change_rules,
};

fn adjust(given: &Given, names: &Names, _: Option<&SheetRow>) -> Read<Event> {
    let (typed, reason) = (given.the("extra_points"), reasons::read(given, "extra_points")?);
    let points = sum(typed).ok_or_else(|| not_a_number(typed, "say-not-points"))?;
    Ok(Event::Adjust { player: names.anyone(given.the(PLAYER.id))?, points, reason })
}

fn change_rules(given: &Given, _: &Names, _: Option<&SheetRow>) -> Read<Event> {
    let wins = |word: &str| match word.eq_ignore_ascii_case(Wins::Lowest.into()) {
        true => Wins::Lowest,
        false => Wins::Highest,
    };
    let ends_at = given.word("new_end").map(|word| match word.eq_ignore_ascii_case(NONE) {
        true => Ok(None),
        false => word.parse().map(Some).map_err(|_| Misreading::at("say-not-an-end", word)),
    });
    let title = given.word("new_title").map(|it| Some(unescape(it)).filter(|it| !it.is_empty()));
    let (wins, ends_at) = (given.word("new_wins").map(wins), ends_at.transpose()?);
    Ok(Event::ChangeRules { rules: RuleChange { title, wins, ends_at } })
}

pub fn write(event: &Event) -> Option<CommandLine> {
    Some(match event {
        Event::Adjust { player, points, reason } => CommandLine::of(ADJUST.name)
            .names([player])
            .and([points])
            .and(reason.as_deref().map(reasons::written)),
        Event::ChangeRules { rules: RuleChange { title, wins, ends_at } } => {
            CommandLine::of(CHANGE_RULES.name)
                .option("--title", title.iter().map(|it| escape(it.as_deref().unwrap_or_default())))
                .option("--wins", wins.map(<&str>::from))
                .option("--ends-at", ends_at.map(|it| it.map_or(NONE.into(), |it| it.to_string())))
        }
        _ => return None,
    })
}

/// Any clause but a bonus or a penalty is a command already.
pub fn command(mut clause: Clause, game: &Game) -> Clause {
    let bonus = game.points.as_ref().map_or(1, |it| it.bonus);
    let way = match &*clause[0] {
        "bonus" => bonus,
        "penalty" => -bonus,
        _ => return clause,
    };
    clause[0] = ADJUST.name.to_owned();
    clause[2].insert(0, if way < 0 { '-' } else { '+' });
    clause
}
