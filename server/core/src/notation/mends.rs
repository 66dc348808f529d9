//! Striking, inserting, putting back and restating a finished deal.

use kortbord_rules::limits::MAX_NAMES;
use kortbord_rules::{Entry, Game};

use super::grammar::Operand::{Deal, Nothing, OneOf, Word, Words};
use super::grammar::{
    Argument, COMET, Given, HasNotation, Misreading, NO_COMET, Names, OVERRULE, Read, TAKERS,
};
use crate::api::{Dealers, Event, SheetRow};

const DEALERS: Argument =
    Argument::option("dealers", &["dealers"], "CHOICE", OneOf(&["rotate", "keep"]));
const MAKE_UP: Argument = Argument::option("make_up_turns", &["make-up-turns"], "", Nothing);
const PUT_BACK: Argument = Argument::option("put_back", &["put-back"], "", Nothing);
const DEAL: Argument = Argument::needed("deal", "DEAL", Deal);
const BEFORE: Argument = Argument { id: "before", ..DEAL };
const DEALER: Argument = Argument::option("its_dealer", &["dealer"], "NAME", Word);
const PLAYERS: Argument = Argument::option("its_players", &["players"], "NAME,NAME", Words);
const RESULT: Argument = Argument::optional("its_result", "RESULT", Words);
/// A game takes those of them that its own result has.
const RESULT_OPTIONS: [Argument; 4] = [COMET, NO_COMET, TAKERS, OVERRULE];

pub const STRIKE: &[Argument] = &[DEAL, DEALERS, MAKE_UP];
pub const INSERT: &[Argument] = &[
    BEFORE, DEALER, PLAYERS, DEALERS, MAKE_UP, RESULT, COMET, NO_COMET, TAKERS, OVERRULE, PUT_BACK,
];
pub const RESTATE: &[Argument] =
    &[DEAL, DEALER, PLAYERS, DEALERS, MAKE_UP, RESULT, COMET, NO_COMET, TAKERS, OVERRULE];

pub fn dealers_word(dealers: Dealers) -> &'static str {
    match dealers {
        Dealers::Rotate => "rotate",
        Dealers::Keep => "keep",
    }
}

fn dealers(given: &Given) -> Option<Dealers> {
    let typed = given.word(DEALERS.id)?;
    [Dealers::Rotate, Dealers::Keep]
        .into_iter()
        .find(|it| dealers_word(*it).eq_ignore_ascii_case(typed))
}

fn make_up(given: &Given) -> Option<bool> {
    given.has(MAKE_UP.id).then_some(true)
}

pub fn strike(given: &Given, _: &Names, _: Option<&SheetRow>) -> Read<Event> {
    Ok(Event::Strike {
        deal: given.deal().unwrap_or_default(),
        dealers: dealers(given),
        make_up_turns: make_up(given),
    })
}

pub fn insert(given: &Given, names: &Names, _: Option<&SheetRow>) -> Read<Event> {
    let (dealer, players, result) = facts(given, names, SheetRow::default())?;
    let result = result.ok_or_else(|| Misreading::new("say-insert-what"))?;
    Ok(inserting(given, dealer, players, result))
}

/// Whether it leaves it to the sheet to say how the deal that it puts back ended.
pub fn is_bare_put_back(given: &Given) -> bool {
    given.has(PUT_BACK.id) && !has_result(given)
}

pub fn put_back(given: &Given, names: &Names, game: &Game) -> Read<Event> {
    let deal = u32::from(given.deal().unwrap_or_default());
    let struck = game.state().struck();
    let mut there = struck.iter().filter(|it| it.0 == deal).map(|it| it.1);
    let first = there.next().ok_or_else(|| Misreading::new("no-not-struck").with("deal", deal))?;
    if there.any(|other| other.outcome != first.outcome) {
        return Err(Misreading::new("say-put-back-which"));
    }
    let sat = game.roster().names(&first.dealing.players());
    let (dealer, players, _) = facts(given, &names.among(&sat), SheetRow::default())?;
    let result = Entry::Result { outcome: first.outcome.clone(), amends: None, overrule: false };
    Ok(inserting(given, dealer, players, Box::new(result.declared(game.roster()))))
}

fn inserting(
    given: &Given,
    dealer: Option<String>,
    players: Option<Vec<String>>,
    result: Box<Event>,
) -> Event {
    Event::Insert {
        before: given.deal().unwrap_or_default(),
        result,
        dealer,
        players,
        dealers: dealers(given),
        make_up_turns: make_up(given),
        put_back: given.has(PUT_BACK.id),
    }
}

fn has_result(given: &Given) -> bool {
    given.has(RESULT.id) || RESULT_OPTIONS.iter().any(|it| given.has(it.id))
}

pub fn restate(given: &Given, names: &Names, row: Option<&SheetRow>) -> Read<Event> {
    let (dealers, is_unknown) = (dealers(given), row.is_none());
    // The referee's refusal is then about the deal, whatever is said of it.
    let (dealer, players, result) = if is_unknown && !names.seated.is_empty() {
        (None, None, None)
    } else {
        facts(given, names, row.cloned().unwrap_or_default())?
    };
    if !is_unknown && matches!((&dealer, &players, &result, dealers), (None, None, None, None)) {
        return Err(Misreading::new("say-restate-what"));
    }
    Ok(Event::Restate {
        deal: given.deal().unwrap_or_default(),
        dealer,
        players,
        result,
        dealers,
        make_up_turns: make_up(given),
    })
}

type Facts = (Option<String>, Option<Vec<String>>, Option<Box<Event>>);

/// The dealer, players and result that are given. The result starts from `recorded`.
fn facts(given: &Given, names: &Names, recorded: SheetRow) -> Read<Facts> {
    let typed = given.words(PLAYERS.id).iter().flat_map(|list| list.split(','));
    // The referee refuses far fewer, and each name costs a search for every word after it.
    let typed = typed.take(MAX_NAMES);
    let players = match Vec::from_iter(typed.map(|typed| names.whole(typed))) {
        players if players.len() == 1 => return Err(Misreading::new("say-players-with-commas")),
        players => Some(players).filter(|players| !players.is_empty()),
    };
    let seated = players.as_deref().unwrap_or(names.seated);
    let (names, notation) = (names.among(seated), names.game.kind.notation());
    let mut words = given.words(RESULT.id);
    if let [first, _, ..] = words
        && first.eq_ignore_ascii_case(notation.result_command)
        && (first == notation.result_command || names.exact(first).is_none())
    {
        words = &words[1..];
    }
    let recorded = SheetRow { players: seated.to_vec(), ..recorded };
    let own = notation.commands.iter().filter(|it| it.name == notation.result_command);
    let is_own = |id| own.clone().flat_map(|it| it.arguments).any(|it| it.id == id);
    if let Some(foreign) = RESULT_OPTIONS.iter().find(|it| given.has(it.id) && !is_own(it.id)) {
        return Err(Misreading::at("say-out-of-place", &format!("--{}", foreign.long[0])));
    }
    let result =
        has_result(given).then(|| (notation.result)(words, given, recorded, &names).map(Box::new));
    Ok((names.full_if_given(given.word(DEALER.id))?, players.clone(), result.transpose()?))
}
