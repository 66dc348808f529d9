//! The game that a statement is read against, and the events that a command stands for in it.

use kortbord_rules::Recorded;

use super::grammar::{Guess, HasNotation, Misreading, Names, Read, is_count, sum};
use super::statements::{self, Form};
use super::{bare_names, commands, mends, phrasebook};
use crate::api::{Event, Forms, Game, Phase};
use crate::state::TableGame;
use crate::text::{Language, Words};
use crate::view;

pub struct Scene {
    pub table_game: TableGame,
    pub game: Game,
    pub language: Language,
    pub forms: Forms,
}

impl Scene {
    pub fn new(table_game: TableGame, language: Language) -> Scene {
        Scene { game: view::game(&table_game, language), table_game, language, forms: Forms::All }
    }

    /// What the referee makes of `events`, unless it refuses them.
    pub fn tried(&self, events: &[Event]) -> Option<Recorded> {
        self.table_game.refereed.record_silently(events).ok()
    }

    pub fn after(&self, recorded: Recorded) -> Scene {
        let mut game = self.table_game.clone();
        game.refereed = recorded.game;
        Scene { forms: self.forms, ..Scene::new(game, self.language) }
    }

    pub fn words(&self) -> Words<'_> {
        self.table_game.words(self.language)
    }

    pub fn names<'a>(&'a self, chosen: &'a [Guess]) -> Names<'a> {
        Names::new(&self.game.players, &self.game, chosen)
    }

    /// The events as they are stated, with no deal opened for them.
    pub fn events(&self, form: &Form, chosen: &[Guess]) -> Read<Vec<Event>> {
        match form {
            Form::Command(given) if mends::is_bare_put_back(given) => {
                Ok(vec![mends::put_back(given, &self.names(chosen), &self.table_game.refereed)?])
            }
            Form::Command(given) => {
                let row = given.deal().and_then(|deal| {
                    view::finished_deal(&self.table_game, deal.into(), self.language)
                });
                let seated = row.as_ref().map_or(&self.game.players, |row| &row.players);
                let names = Names::new(seated, &self.game, chosen);
                match (given.command.event)(given, &names, row.as_ref()) {
                    // Advice on how to write it would only lead to the referee's refusal.
                    Err(_) if commands::is_foreign(given.command, self.game.kind) => {
                        Err(Misreading::at("say-other-game", given.command.name))
                    }
                    event => Ok(vec![event?]),
                }
            }
            // Each may change what the next would take for granted, so none takes anything from the game.
            Form::Together(forms) => {
                let Game { kind, ref rules, .. } = self.game;
                let blank = Game { kind, rules: rules.clone(), ..Game::default() };
                let names = Names::new(&[], &blank, &[]);
                let parts = forms.iter().map(|form| match form {
                    Form::Command(given) => Ok(vec![(given.command.event)(given, &names, None)?]),
                    _ => Err(Misreading::at("say-and-joins-entries", statements::AND)),
                });
                Ok(parts.collect::<Read<Vec<_>>>()?.concat())
            }
            Form::Words(words) => match self.command_in(words)? {
                Some(form) => self.events(&form, chosen),
                None => bare_names::events(words, &self.names(chosen)),
            },
        }
    }

    /// A command in Swedish or Norwegian, or counts by name. A player's name comes before both.
    pub fn command_in(&self, words: &[String]) -> Read<Option<Form>> {
        let first = &words[0];
        if !matches!(self.names(&[]).find_loosely(first), Ok(None)) {
            return Ok(None);
        }
        let (number, kind) = (first.rsplit_once('=').map_or(&**first, |it| it.1), self.game.kind);
        if is_count(number) || sum(number).is_some() {
            return statements::counts(words, kind).map(Some);
        }
        let Some(command) = phrasebook::in_english(first) else { return Ok(None) };
        phrasebook::refuse_talk(&words[1..], &self.game)?;
        match statements::form(&[&[command.to_owned()], &words[1..]].concat(), kind) {
            Ok(Form::Words(_)) => Err(Misreading::at("say-no-entry", first)),
            Err(why) if why.id == "say-no-entry" => Err(Misreading::at(why.id, first)),
            form => form.map(Some),
        }
    }

    /// Sends the `deal` along with a deal's first entry.
    pub fn with_deal(&self, mut events: Vec<Event>) -> Read<Vec<Event>> {
        let Game { phase, ended_by_itself, ref last_deal, deals_done, kind, .. } = self.game;
        if phase != Phase::BetweenDeals || !events[0].opens_deal() {
            return Ok(events);
        }
        // Straight after a deal that ended by itself, a result is likely that deal's over again.
        let is_new = |last| (kind.notation().is_new_result)(&events[0], last);
        let is_own_result = events[0].is_result() && events[0].kind() == Some(kind);
        if ended_by_itself && is_own_result && !last_deal.as_deref().is_some_and(is_new) {
            return Err(Misreading::new("say-already-counted").with("deal", deals_done));
        }
        events.insert(0, Event::Deal { dealer: None, hands: None });
        Ok(events)
    }
}
