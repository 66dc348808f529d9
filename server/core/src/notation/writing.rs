//! The other way: events as the commands that make them, whatever is recorded already.

use kortbord_rules::Game;

use super::grammar::{CommandLine, HasNotation, escape, escape_char, known_name};
use super::mends::dealers_word;
use super::phrasebook::is_conjunction;
use super::reasons;
use super::statements::AND;
use crate::api::{Dealers, Event, RequestPage};

/// A game as the lines of a record file. `rules` are the options for its house rules.
pub fn replay(game: &RequestPage, rules: &[String]) -> Vec<String> {
    let mut kept = Game::restart(game.kind, &game.players, &game.rules).ok();
    let requests = game.requests.iter().map(|logged| {
        let Some(before) = kept.take() else { return request(&logged.events) };
        kept = before.rehear(&logged.events).ok().map(|it| it.game);
        request(&before.spelled_out(&logged.events))
    });
    [start(game, rules)].into_iter().chain(requests).collect()
}

fn start(game: &RequestPage, rules: &[String]) -> String {
    let RequestPage { kind, players, created_at, played_on, note, counts, .. } = game;
    let line = CommandLine::of("new").and([kind.code()]).and(players.iter().map(newcomer));
    let line = line
        .and(rules)
        .option("--date", (!created_at.starts_with(played_on)).then_some(played_on))
        .option("--note", note.as_deref().map(escape))
        .flag("--leave-out", !counts);
    line.0.join(" ")
}

/// The line that makes `events` as one request.
pub fn request(events: &[Event]) -> String {
    Vec::from_iter(events.iter().map(command)).join(&format!(" {AND} "))
}

pub fn command(event: &Event) -> String {
    written(event, event.amends().is_some()).0.join(" ")
}

impl CommandLine {
    fn dealer(self, dealer: &Option<String>) -> CommandLine {
        self.option("--dealer", dealer.iter().map(known_name))
    }

    fn players(self, players: &Option<Vec<String>>) -> CommandLine {
        let list = |all: &Vec<String>| Vec::from_iter(all.iter().map(|it| listed(it))).join(",");
        self.option("--players", players.iter().map(list))
    }

    fn dealers(self, dealers: &Option<Dealers>, make_up_turns: &Option<bool>) -> CommandLine {
        let line = self.option("--dealers", dealers.map(dealers_word));
        line.flag("--make-up-turns", *make_up_turns == Some(true))
    }

    fn result(mut self, result: Option<&Event>, replaces: bool) -> CommandLine {
        self.0.extend(result.into_iter().flat_map(|result| written(result, replaces).0));
        self
    }
}

/// A name in a list that commas part.
fn listed(name: &str) -> String {
    escape(name).replace(',', &escape_char(','))
}

/// A name in a list that "and" parts too.
fn newcomer(name: impl AsRef<str>) -> String {
    let name = name.as_ref();
    if is_conjunction(name) { name.chars().map(escape_char).collect() } else { listed(name) }
}

/// A result that `replaces` another is read on top of it, so it must say what is not so, too.
fn written(event: &Event, replaces: bool) -> CommandLine {
    match event {
        Event::Deal { dealer, hands } => {
            hands.iter().fold(CommandLine::of("deal"), CommandLine::counts).dealer(dealer)
        }
        Event::Transfer { from, to, chips, reason } => CommandLine::of("transfer")
            .names([from, to])
            .and([chips])
            .and(reason.as_deref().map(reasons::written)),
        Event::Undo {} => CommandLine::of("undo"),
        Event::Redo {} => CommandLine::of("redo"),
        Event::Void {} => CommandLine::of("void"),
        Event::Finish {} => CommandLine::of("finish"),
        Event::Extend { laps } => CommandLine::of("extend").and([laps]),
        Event::Recount { hands } => CommandLine::of("recount").counts(hands),
        Event::Seating { players, dealer, starts } => {
            let starts = starts.iter().flatten().map(|(name, n)| format!("{}={n}", escape(name)));
            let line = CommandLine::of("seating").and(players.iter().map(newcomer));
            line.dealer(dealer).option("--start", starts)
        }
        Event::Join { from, to } => CommandLine::of("join").names([from]).and([escape(to)]),
        Event::Unjoin { from, to } => CommandLine::of("unjoin").and([escape(from), escape(to)]),
        Event::Strike { deal, dealers, make_up_turns } => {
            CommandLine::of("strike").and([deal]).dealers(dealers, make_up_turns)
        }
        Event::Insert { before, result, dealer, players, dealers, make_up_turns, put_back } => {
            let line = CommandLine::of("insert").and([before]).result(Some(result), false);
            let line = line.flag("--put-back", *put_back);
            line.dealer(dealer).players(players).dealers(dealers, make_up_turns)
        }
        Event::Restate { deal, dealer, players, result, dealers, make_up_turns } => {
            let line = CommandLine::of("restate").and([deal]).result(result.as_deref(), true);
            line.dealer(dealer).players(players).dealers(dealers, make_up_turns)
        }
        own => {
            own.kind().and_then(|kind| (kind.notation().write)(own, replaces)).unwrap_or_default()
        }
    }
}
