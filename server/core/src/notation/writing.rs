//! The other way: events as the commands that make them, whatever is recorded already.

use std::fmt::Display;

use indexmap::IndexMap;
use kortbord_rules::Game;
use kortbord_rules::komet::STAR_CARDS;

use super::mends::dealers_word;
use super::sentences::{goes_on_counting, is_conjunction};
use super::statements::AND;
use crate::api::{Dealers, Event, RequestPage};
use crate::notation::grammar::{escape, escape_char, in_quotes, quote};

/// A game as the lines of a record file. `rules` are the options for its house rules.
pub fn replay(game: &RequestPage, rules: &[String]) -> Vec<String> {
    let mut kept = Game::restart(game.kind, &game.players, &game.rules).ok();
    let requests = game.requests.iter().map(|logged| {
        let (before, mut events) = (kept.take(), logged.events.clone());
        let heard = before.as_ref().and_then(|it| it.rehear(&events).ok());
        // The log's mends make up skipped turns unless they say otherwise, and a new one does not.
        let anew = before.filter(|_| events.iter().any(Event::retells));
        let anew = anew.and_then(|it| it.record_silently(&events).ok());
        if anew.zip(heard.as_ref()).is_some_and(|(anew, heard)| anew.entries != heard.entries) {
            events.iter_mut().for_each(make_up_turns);
        }
        kept = heard.map(|it| it.game);
        request(&events)
    });
    [start(game, rules)].into_iter().chain(requests).collect()
}

fn make_up_turns(event: &mut Event) {
    if let Event::Strike { make_up_turns, .. }
    | Event::Insert { make_up_turns, .. }
    | Event::Restate { make_up_turns, .. } = event
    {
        make_up_turns.get_or_insert(true);
    }
}

fn start(game: &RequestPage, rules: &[String]) -> String {
    let RequestPage { kind, players, created_at, played_on, note, counts, .. } = game;
    let words = Words::of("new").and([kind.code()]).and(players.iter().map(newcomer));
    let words = words
        .and(rules)
        .option("--date", (!created_at.starts_with(played_on)).then_some(played_on))
        .option("--note", note.as_deref().map(escape))
        .flag("--leave-out", !counts);
    words.0.join(" ")
}

/// The line that makes `events` as one request.
pub fn request(events: &[Event]) -> String {
    Vec::from_iter(events.iter().map(command)).join(&format!(" {AND} "))
}

pub fn command(event: &Event) -> String {
    words(event, event.amends().is_some()).0.join(" ")
}

struct Words(Vec<String>);

impl Words {
    fn of(command: &str) -> Words {
        Words(vec![command.to_owned()])
    }

    fn and(mut self, words: impl IntoIterator<Item = impl ToString>) -> Words {
        // A shell should read it as a record file does.
        let typed = |word: String| {
            let steers_a_shell = word.contains(|c| "'&|<>()*?[]~".contains(c));
            if steers_a_shell { in_quotes(&word) } else { quote(&word) }
        };
        self.0.extend(words.into_iter().map(|word| typed(word.to_string())));
        self
    }

    fn names<'a>(self, names: impl IntoIterator<Item = &'a String>) -> Words {
        self.and(names.into_iter().map(known))
    }

    fn option(self, name: &str, values: impl IntoIterator<Item = impl ToString>) -> Words {
        values.into_iter().fold(self, |words, value| words.and([name]).and([value]))
    }

    fn flag(self, name: &str, is_set: bool) -> Words {
        self.and(is_set.then_some(name))
    }

    fn dealer(self, dealer: &Option<String>) -> Words {
        self.option("--dealer", dealer.iter().map(known))
    }

    fn players(self, players: &Option<Vec<String>>) -> Words {
        let listed = |name: &String| escape(name).replace(',', &escape_char(','));
        let list = players.iter().map(|all| Vec::from_iter(all.iter().map(listed)).join(","));
        self.option("--players", list)
    }

    fn dealers(self, dealers: &Option<Dealers>, make_up_turns: &Option<bool>) -> Words {
        let words = self.option("--dealers", dealers.map(dealers_word));
        words.flag("--make-up-turns", *make_up_turns == Some(true))
    }

    fn result(mut self, result: Option<&Event>, replaces: bool) -> Words {
        self.0.extend(result.into_iter().flat_map(|result| words(result, replaces).0));
        self
    }
}

/// A player who is in the game already, where either apostrophe will do.
fn known(name: impl AsRef<str>) -> String {
    escape(&name.as_ref().replace('’', "'"))
}

/// A name in a list of players, where "and" and a comma would part names.
fn newcomer(name: impl AsRef<str>) -> String {
    let name = name.as_ref();
    if is_conjunction(name) {
        return name.chars().map(escape_char).collect();
    }
    escape(name).replace(',', &escape_char(','))
}

/// A transfer's reason, which must not be taken for the rest of its number.
fn reason_for(reason: &str) -> String {
    let mut letters = reason.chars();
    match letters.next().filter(|_| goes_on_counting(reason)) {
        Some(first) => escape_char(first) + &escape(letters.as_str()),
        None => escape(reason),
    }
}

fn counts(counts: &IndexMap<String, impl Display>) -> Vec<String> {
    counts.iter().map(|(name, count)| format!("{}={count}", known(name))).collect()
}

/// Who took each stake, and with `replaces` also which ones nobody took.
fn takers(stakes: &IndexMap<String, String>, replaces: bool) -> Vec<String> {
    let left = STAR_CARDS.iter().map(|card| card.code()).filter(|card| !stakes.contains_key(card));
    let left = Vec::from_iter(left).join(",");
    let taken = stakes.iter().map(|(card, taker)| format!("{card}={}", known(taker)));
    taken.chain((replaces && !left.is_empty()).then(|| left + "=-")).collect()
}

/// A result that `replaces` another is read on top of it, so it must say what is not so, too.
fn words(event: &Event, replaces: bool) -> Words {
    let overruling = |words: Words, overrule: &bool| words.flag("--overrule", *overrule);
    match event {
        Event::Deal { dealer, hands } => {
            Words::of("deal").and(hands.iter().flat_map(counts)).dealer(dealer)
        }
        Event::Play { player, card } => Words::of("play").names([player]).and(card),
        Event::Stop { overrule } => overruling(Words::of("stop"), overrule),
        Event::Claim { player, card, before_comet } => {
            Words::of("claim").names([player]).and([card]).flag("--before-comet", *before_comet)
        }
        Event::Withdraw { card } => Words::of("withdraw").and([card]),
        Event::CometPlayed {} => Words::of("comet-played"),
        Event::CometHeld { player } => Words::of("comet-held").names([player]),
        Event::Reassign { card, player } => Words::of("reassign").and([card]).names([player]),
        Event::Tally { winner, cards_left, comet_holder, stakes, amends, overrule } => {
            let words = Words::of("tally")
                .names([winner])
                .and(counts(cards_left))
                .option("--comet", comet_holder.iter().map(known))
                .flag("--no-comet", replaces && comet_holder.is_none())
                .option("--stake", stakes.iter().flat_map(|it| takers(it, replaces || *overrule)));
            overruling(words.option("--amend", amends), overrule)
        }
        Event::Transfer { from, to, chips, reason } => Words::of("transfer")
            .names([from, to])
            .and([chips])
            .and(reason.as_deref().map(reason_for)),
        Event::Pair { player, cards } => {
            Words::of("pair").names([player]).and(cards.iter().flatten().map(|card| escape(card)))
        }
        Event::Draw { player, from, overrule } => {
            let words = Words::of("draw").names(player).option("--from", from.iter().map(known));
            overruling(words, overrule)
        }
        Event::Loser { player, amends, overrule } => {
            overruling(Words::of("loser").names([player]).option("--amend", amends), overrule)
        }
        Event::Points { points, amends } => {
            Words::of("points").and(counts(points)).option("--amend", amends)
        }
        Event::Undo {} => Words::of("undo"),
        Event::Redo {} => Words::of("redo"),
        Event::Void {} => Words::of("void"),
        Event::Finish {} => Words::of("finish"),
        Event::Extend { laps } => Words::of("extend").and([laps]),
        Event::Recount { hands } => Words::of("recount").and(counts(hands)),
        Event::Seating { players, dealer } => {
            Words::of("seating").and(players.iter().map(newcomer)).dealer(dealer)
        }
        Event::Join { from, to } => Words::of("join").names([from]).and([escape(to)]),
        Event::Strike { deal, dealers, make_up_turns } => {
            Words::of("strike").and([deal]).dealers(dealers, make_up_turns)
        }
        Event::Insert { before, result, dealer, players, dealers, make_up_turns } => {
            let words = Words::of("insert").and([before]).result(Some(result), false);
            words.dealer(dealer).players(players).dealers(dealers, make_up_turns)
        }
        Event::Restate { deal, dealer, players, result, dealers, make_up_turns } => {
            let words = Words::of("restate").and([deal]).result(result.as_deref(), true);
            words.dealer(dealer).players(players).dealers(dealers, make_up_turns)
        }
    }
}
