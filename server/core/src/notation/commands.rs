//! The commands that make entries, and those that all games share.

use super::grammar::Operand::{Number, Word, Words};
use super::grammar::{
    Argument, Command, Given, HasNotation, Misreading, Names, Read, by_player, hands, is_count, sum,
};
use super::mends;
use super::name_list::{ListedNames, listed_names};
use super::phrasebook::refuse_talk;
use super::reasons::{self, REASON};
use crate::api::{Event, Kind, SheetRow};

/// What `kort record` takes besides entries. A line that starts with one of them names no player.
pub const OTHER_COMMANDS: [&str; 10] =
    ["new", "status", "standings", "sheet", "log", "check", "games", "link", "use", "rename"];

const DEALER: Argument = Argument::option("dealer", &["dealer"], "NAME", Word);

const fn bare(
    name: &'static str,
    event: fn(&Given, &Names, Option<&SheetRow>) -> Read<Event>,
) -> Command {
    Command { name, aliases: &[], arguments: &[], event }
}

const DEAL: Command = Command {
    arguments: &[Argument::optional("hands", "HANDS", Words), DEALER],
    ..bare("deal", deal)
};

const SHARED: &[Command] = &[
    bare("undo", |_, _, _| Ok(Event::Undo {})),
    bare("redo", |_, _, _| Ok(Event::Redo {})),
    Command { arguments: mends::STRIKE, ..bare("strike", mends::strike) },
    Command { arguments: mends::INSERT, ..bare("insert", mends::insert) },
    Command { arguments: mends::RESTATE, ..bare("restate", mends::restate) },
    bare("void", |_, _, _| Ok(Event::Void {})),
    Command {
        arguments: &[Argument::needed("hands", "HANDS", Words)],
        ..bare("recount", |given, names, _| {
            Ok(Event::Recount { hands: hands(given.words("hands"), names)? })
        })
    },
    Command {
        arguments: &[
            Argument::needed("payer", "PAYER", Word),
            Argument::needed("receiver", "RECEIVER", Word),
            Argument::needed("chips", "CHIPS", Number),
            REASON,
        ],
        ..bare("transfer", transfer)
    },
    Command {
        arguments: &[
            Argument::needed("players", "PLAYERS", Words),
            DEALER,
            Argument::option("starts", &["start"], "NAME=N", Words),
        ],
        ..bare("seating", seating)
    },
    Command {
        arguments: &[Argument::optional("more_laps", "LAPS", Number)],
        ..bare("extend", |given, _, _| {
            Ok(Event::Extend { laps: given.number("more_laps").unwrap_or(1) })
        })
    },
    bare("finish", |_, _, _| Ok(Event::Finish {})),
    Command {
        arguments: &[
            Argument::needed("link", "FROM", Word),
            Argument::optional("joined_to", "TO", Word),
        ],
        ..bare("join", |given, names, _| {
            let to =
                given.word("joined_to").ok_or_else(|| Misreading::new("say-join-needs-two"))?;
            Ok(Event::Join { from: names.whole(given.the("link")), to: names.whole(to) })
        })
    },
    Command {
        arguments: &[
            Argument::needed("was_called", "FROM", Word),
            Argument::needed("is_called", "TO", Word),
        ],
        ..bare("unjoin", |given, names, _| {
            let [from, to] = ["was_called", "is_called"].map(|id| names.whole(given.the(id)));
            Ok(Event::Unjoin { from, to })
        })
    },
];

/// Of every game, since the referee has the best words for another game's entry.
pub fn commands() -> impl Iterator<Item = &'static Command> {
    let own = Kind::ALL.iter().flat_map(|&kind| kind.notation().commands);
    [&DEAL].into_iter().chain(own).chain(SHARED)
}

/// One game's own: the command that ends a deal, and the others.
pub fn commands_of(kind: Kind) -> (&'static str, Vec<&'static str>) {
    let (all, result) = (kind.notation().commands.iter(), kind.notation().result_command);
    (result, all.map(|it| it.name).filter(|it| *it != result).collect())
}

/// Whether it is another game's than `kind`'s.
pub(super) fn is_foreign(command: &Command, kind: Kind) -> bool {
    let others = Kind::ALL.iter().filter(|&&other| other != kind);
    others.flat_map(|&other| other.notation().commands).any(|it| it.name == command.name)
}

pub(super) fn find(word: &str) -> Option<&'static Command> {
    let word = word.to_lowercase();
    commands().find(|command| command.is_called(&word))
}

fn deal(given: &Given, names: &Names, _: Option<&SheetRow>) -> Read<Event> {
    Ok(match (given.words("hands"), given.word("dealer")) {
        ([name], None) if !name.contains('=') && !is_count(name) => {
            Event::Deal { dealer: Some(names.full(name)?), hands: None }
        }
        (sizes, dealer) => Event::Deal {
            dealer: names.full_if_given(dealer)?,
            hands: Some(hands(sizes, names)?).filter(|hands| !hands.is_empty()),
        },
    })
}

fn transfer(given: &Given, names: &Names, _: Option<&SheetRow>) -> Read<Event> {
    let reason = reasons::read(given, "chips")?;
    Ok(Event::Transfer {
        from: names.anyone(given.the("payer"))?,
        to: names.anyone(given.the("receiver"))?,
        chips: given.number("chips").unwrap_or_default(),
        reason,
    })
}

fn seating(given: &Given, names: &Names, _: Option<&SheetRow>) -> Read<Event> {
    const LIST: &str = ",";
    let typed = match listed_names(given.words("players"), &|word| names.exact(word).is_some()) {
        ListedNames::Clear(typed) => typed,
        ListedNames::Either { grouped, apart } => match names.settled(LIST) {
            Some(Some(_)) => grouped,
            Some(None) => apart,
            None => {
                let mut doubt = Misreading::new("say-two-ways");
                doubt.choices = [Some(String::new()), None].map(|it| (LIST.to_owned(), it)).into();
                return Err(doubt);
            }
        },
    };
    // "Seating is bad" seats nobody.
    if typed.iter().all(|word| names.exact(word).is_none()) && !names.seated.is_empty() {
        refuse_talk(&typed, names.game)?;
    }
    let players = Vec::from_iter(typed.iter().map(|typed| names.whole(typed)));
    let (names, starts) = (names.among(&players), Vec::from_iter(given.words("starts")));
    let starts = by_player(&starts, &[], &names, sum, "say-not-points")?;
    let dealer = names.full_if_given(given.word("dealer"))?;
    Ok(Event::Seating { dealer, players, starts: Some(starts).filter(|it| !it.is_empty()) })
}
