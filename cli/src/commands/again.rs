//! What a new game takes over from the games before it.

use kortbord_core::api::{self, Game, GameSummary, Rules};
use kortbord_rules::name;

use super::consent::yes_or_no;
use super::questions::can_ask;
use crate::arguments::{NewGame, house_rules};
use crate::failure::{Failure, Outcome};
use crate::message::Message;
use crate::session::Session;
use crate::show;
use crate::terminal::{self, Text, YELLOW};

/// The game to start, and what to say of it once it has started.
pub fn plan(session: &Session, new: &NewGame) -> Outcome<(api::NewGame, Vec<Message>)> {
    let mut rules = new.rules().map_err(Failure::usage)?;
    let (mut players, mut remarks) = (new.players().map_err(Failure::usage)?, Vec::new());
    let is_again = new.is_again();
    let looks_back = session.table.is_some() && (is_again || new.carry_star || !new.default_rules);
    let own = if looks_back { session.own_game()? } else { None };
    // Plump's rules say nothing of Chicago's.
    let is_alike = |game: &GameSummary| {
        let is_its = |title: &String| game.rules.title.iter().any(|it| name::same(it, title));
        game.kind == new.kind && rules.title.as_ref().is_none_or(is_its)
    };
    let last = match &own {
        Some(own) if is_alike(own) => Some(own.id.clone()),
        Some(_) => session.games()?.into_iter().find(is_alike).map(|game| game.id),
        None => None,
    };
    let last = last.map(|id| read(session, &id)).transpose()?;
    if is_again {
        players = own.ok_or_else(|| Failure::usage(Message::new("no-players")))?.players;
        players.rotate_left(new.next_dealer.into());
    }

    if let Some(last) = last.as_ref().filter(|_| !new.default_rules) {
        let earlier = Rules { laps: last.starting_laps, opening_star: None, ..last.rules.clone() };
        let (kept, all) = house_rules::keeping(new.kind, &earlier, &rules);
        let options = house_rules::as_options(new.kind, &kept).join(" ");
        let about =
            |message: Message| message.with("number", last.number).with("options", &options);
        let keeps = if options.is_empty() {
            false
        } else if is_again {
            true
        } else if can_ask(session) {
            yes_or_no(about(Message::new("rules-were")), Message::new("keep-rules"))?
        } else {
            terminal::note(Text::new(YELLOW, about(Message::new("rules-not-kept"))));
            false
        };
        if keeps {
            rules = all;
            remarks.push(about(Message::new("rules-kept")));
        }
    }

    match last.as_ref().and_then(|last| Some((last, &last.komet.as_ref()?.stakes))) {
        Some((last, star)) if new.carry_star => {
            // More than a rule can hold is for the referee to refuse.
            let chips = |chips: i64| u32::try_from(chips).unwrap_or(u32::MAX);
            rules.opening_star = Some(star.iter().map(|(it, n)| (it.clone(), chips(*n))).collect());
            let remark = Message::new("star-carried").with("number", last.number);
            remarks.push(remark.counting(star.values().sum::<i64>()));
        }
        None if new.carry_star => return Err(Failure::usage(Message::new("no-star-to-carry"))),
        Some((last, _)) if is_again && rules.opening_star.is_none() => {
            let remark = Message::new("star-not-carried").with("number", last.number);
            remarks.extend(show::left_on_star(last).map(|chips| remark.counting(chips)));
        }
        _ => {}
    }
    Ok((api::NewGame { kind: new.kind, players, rules: Some(rules) }, remarks))
}

fn read(session: &Session, id: &str) -> Outcome<Game> {
    Ok(session.client.get(&format!("/v1/games/{id}"))?.value)
}
