//! From a sentence's clauses to its events.
//!
//! Besides commands and their options, every game's phrasebook has these clauses:
//! - `heading DEAL` says which deal the rest is about;
//! - a remark, whose name starts with `@`, enters nothing. `@wrong` says that something was entered wrongly,
//!   so with a heading it amends that deal. `@with NAME…` may only be said along with a clause of one of those names;
//! - `sorry` has the next clause take an earlier one's place, and `instead NAME` another player.

use super::meanings::is_remark;
use crate::api::Event;
use crate::notation::commands::find;
use crate::notation::grammar::{Clause, HasNotation, Misreading, Read, STAND_IN, sum};
use crate::notation::scene::Scene;
use crate::notation::statements;

pub const AMEND: &str = "--amend";
const HEADING: &str = "heading";
/// The deal that was finished last, where a deal's number could stand.
const LAST: &str = "last";

/// A sentence's clauses, by what they do.
struct Sorted {
    entries: Vec<Clause>,
    options: Vec<Clause>,
    /// A deal that it speaks of, and that is neither being played nor amended.
    other_deal: Option<String>,
}

fn sorted(mut clauses: Vec<Clause>, scene: &Scene) -> Read<Sorted> {
    let mut remarks = Vec::from_iter(clauses.extract_if(.., |it| is_remark(it)));
    let is_wrong = remarks.iter().any(|it| it[0] == "@wrong");
    let mut entries = put_right(with_names(clauses, scene)?, scene)?;
    let done = scene.game.deals_done;
    for clause in
        entries.iter_mut().filter(|it| [HEADING, AMEND].contains(&&*it[0]) && it[1] == LAST)
    {
        clause[1] = done.to_string();
    }
    let mut options = Vec::from_iter(entries.extract_if(.., |it| is_option(&it[0])));
    let mut deals =
        Vec::from_iter(taken(&mut entries, HEADING).into_iter().map(|it| it[1].clone()));
    deals.retain(|deal| {
        *deal != (done + 1).to_string() && !options.iter().any(|it| it.contains(deal))
    });
    if is_wrong && deals.len() == 1 {
        options.push(vec![AMEND.to_owned(), deals.remove(0)]);
    }
    let mut needs = taken(&mut remarks, "@with");
    needs.extend(is_wrong.then(|| ["@with", AMEND, "undo", "void"].map(str::to_owned).into()));
    let is_said =
        |name: &String| entries.iter().chain(&options).chain(&remarks).any(|it| it[0] == *name);
    if needs.iter().any(|need| !need[1..].iter().any(is_said)) {
        return Err(Misreading::new("say-too-little"));
    }
    // "New deal, Bo deals" and "Misdeal, deal again" say one thing each.
    entries.reverse();
    entries.dedup_by(|earlier, later| {
        ["deal", "void", "finish"].contains(&&*later[0]) && earlier[..] == later[..1]
    });
    entries.reverse();
    Ok(Sorted { entries, options, other_deal: deals.pop() })
}

pub fn events(clauses: Vec<Clause>, scene: &Scene) -> Read<Vec<Event>> {
    let Sorted { entries: clauses, options, other_deal } = sorted(clauses, scene)?;
    let amends = options.iter().any(|it| it[0] == AMEND) && !clauses.is_empty();
    let mut commands = (scene.game.kind.notation().compose)(clauses, amends, &scene.game)?;
    if amends && commands.len() > 1 {
        return Err(Misreading::new("say-one-at-a-time"));
    }
    add_options(&mut commands, options)?;
    let forms = commands.iter().map(|words| statements::form(words, scene.game.kind));
    let events = forms.map(|form| scene.events(&form?, &[]));
    let events = events.collect::<Read<Vec<_>>>()?.concat();
    let is_last = |event: &Event| {
        event.is_result() || event.retells() || matches!(event, Event::Void {} | Event::Finish {})
    };
    let (_, before) = events.split_last().ok_or_else(|| Misreading::new("say-too-little"))?;
    if !before.is_empty() && (events.iter().any(Event::stands_alone) || before.iter().any(is_last))
    {
        return Err(Misreading::new("say-one-at-a-time"));
    }
    if let Some(other) = other_deal {
        return Err(
            Misreading::at("say-other-deal", &other).with("deal", scene.game.deals_done + 1)
        );
    }
    scene.with_deal(events)
}

fn taken(clauses: &mut Vec<Clause>, name: &str) -> Vec<Clause> {
    clauses.extract_if(.., |it| it[0] == name).collect()
}

pub fn is_option(meaning: &str) -> bool {
    meaning.starts_with("--")
}

/// `{^same}` is the player of the clause before, and `{^he}` the only one who has been named.
fn with_names(mut clauses: Vec<Clause>, scene: &Scene) -> Read<Vec<Clause>> {
    let names = scene.names(&[]);
    let is_name = |word: &&String| names.exact(word).is_some();
    for at in 0..clauses.len() {
        for place in 1..clauses[at].len() {
            let mut earlier = clauses[..at].iter();
            let player = match clauses[at][place].strip_prefix(STAND_IN) {
                Some("same") => earlier.next_back().and_then(|it| it.get(1)).filter(is_name),
                Some("he") => {
                    let mut named = earlier.flat_map(|it| &it[1..]).filter(is_name);
                    named.next().filter(|first| named.all(|it| it == *first))
                }
                _ => continue,
            };
            clauses[at][place] = player.ok_or_else(|| Misreading::new("say-by-whom"))?.clone();
        }
    }
    Ok(clauses)
}

/// Carries out what the speaker corrects, where it is plain what that is.
fn put_right(said: Vec<Clause>, scene: &Scene) -> Read<Vec<Clause>> {
    let (mut clauses, mut said) = (Vec::<Clause>::new(), said.into_iter());
    let unclear = || Misreading::new("say-corrects-what");
    while let Some(clause) = said.next() {
        match (&*clause[0], &mut clauses[..]) {
            ("instead", [only]) => {
                let names = scene.names(&[]);
                let mut named = only[1..].iter_mut().filter(|it| names.exact(it).is_some());
                let (Some(player), None) = (named.next(), named.next()) else {
                    return Err(unclear());
                };
                player.clone_from(&clause[1]);
            }
            ("instead", _) => return Err(unclear()),
            ("sorry", earlier) => {
                let (meant, last) = (said.next().ok_or_else(unclear)?, earlier.len());
                // Only a number can be put right from further off.
                let mut fitting = (1..).zip(earlier).filter(|(place, clause)| {
                    let changes =
                        Vec::from_iter(clause.iter().zip(&meant).filter(|it| it.0 != it.1));
                    let is_alike = clause.len() == meant.len() && clause[0] == meant[0];
                    let is_near = |new: &str| *place == last || sum(new).is_some();
                    is_alike && matches!(changes[..], [(_, new)] if is_near(new))
                });
                let (Some((_, wrong)), None) = (fitting.next(), fitting.next()) else {
                    return Err(unclear());
                };
                *wrong = meant;
            }
            _ => clauses.push(clause),
        }
    }
    Ok(clauses)
}

/// Each goes to the last command that can take it.
fn add_options(commands: &mut [Clause], options: Vec<Clause>) -> Read<()> {
    for option in options {
        let takes_it = |words: &&mut Clause| {
            let mut arguments = find(&words[0]).into_iter().flat_map(|it| it.arguments);
            arguments.any(|it| it.long.contains(&&option[0][2..]))
        };
        let lack = if option[0] == AMEND { "say-amend-what" } else { "say-overrule-what" };
        commands.iter_mut().rfind(takes_it).ok_or_else(|| Misreading::new(lack))?.extend(option);
    }
    Ok(())
}
