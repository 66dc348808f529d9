//! A game's log, with each event as the command that would enter it.

use indexmap::IndexMap;
use kortbord::api::{Event, LogEntry};

use super::columns::Align::{Left, Right};
use super::columns::Columns;
use super::local_time;
use crate::notation::{Message, quote};
use crate::terminal::{DIM, Text};

pub fn log(entries: &[LogEntry]) {
    let mut list = Columns::new([
        (Right, Message::new("place")),
        (Left, Message::new("time")),
        (Left, Message::new("entry")),
    ]);
    for entry in entries {
        let command = command(&entry.event);
        let text = if entry.undone {
            Text::new(DIM, Message::new("undone").with("entry", command))
        } else {
            command.into()
        };
        list.row([entry.seq.into(), local_time(&entry.at, "%H:%M:%S").into(), text]);
    }
    list.print();
}

struct Words(Vec<String>);

impl Words {
    fn of(command: &str) -> Words {
        Words(vec![command.to_owned()])
    }

    fn and(mut self, words: impl IntoIterator<Item = impl ToString>) -> Words {
        self.0.extend(words.into_iter().map(|word| quote(&word.to_string())));
        self
    }

    fn option(self, name: &str, values: impl IntoIterator<Item = impl ToString>) -> Words {
        values.into_iter().fold(self, |words, value| words.and([name]).and([value]))
    }

    fn overrule(self, overrule: bool) -> Words {
        self.and(overrule.then_some("--overrule"))
    }
}

fn pairs(map: &IndexMap<String, impl std::fmt::Display>) -> Vec<String> {
    map.iter().map(|(key, value)| format!("{key}={value}")).collect()
}

fn command(event: &Event) -> String {
    let words = match event {
        Event::Deal { dealer, hands } => {
            Words::of("deal").and(hands.iter().flat_map(pairs)).option("--dealer", dealer)
        }
        Event::Play { player, card } => Words::of("play").and([player]).and(card),
        Event::Stop { overrule } => Words::of("stop").overrule(*overrule),
        Event::Claim { player, card } => Words::of("claim").and([player, card]),
        Event::CometPlayed {} => Words::of("comet-played"),
        Event::CometHeld { player } => Words::of("comet-held").and([player]),
        Event::Tally { winner, cards_left, comet_holder, stakes, amends, overrule } => {
            Words::of("tally")
                .and([winner])
                .and(pairs(cards_left))
                .option("--comet", comet_holder)
                .option("--stake", stakes.iter().flat_map(pairs))
                .option("--amend", amends)
                .overrule(*overrule)
        }
        Event::Transfer { from, to, chips, reason } => {
            Words::of("transfer").and([from, to]).and([chips]).and(reason)
        }
        Event::Pair { player, cards } => {
            Words::of("pair").and([player]).and(cards.iter().flatten())
        }
        Event::Draw { player, from, overrule } => {
            Words::of("draw").and(player).option("--from", from).overrule(*overrule)
        }
        Event::Loser { player, amends, overrule } => {
            Words::of("loser").and([player]).option("--amend", amends).overrule(*overrule)
        }
        Event::Undo {} => Words::of("undo"),
        Event::Void {} => Words::of("void"),
        Event::Finish {} => Words::of("finish"),
        Event::Extend { laps } => Words::of("extend").and([laps]),
        Event::Recount { hands } => Words::of("recount").and(pairs(hands)),
        Event::Seating { players, dealer } => {
            Words::of("seating").and(players).option("--dealer", dealer)
        }
    };
    words.0.join(" ")
}
