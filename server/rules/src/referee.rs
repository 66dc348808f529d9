//! Deciding whether an event can be true. The order is game, phase, players, cards, and the rule.

use std::sync::Arc;

use crate::games::game_event;
use crate::limits::{LAPS, within};
use crate::ruleset::Objection;
use crate::{
    Counts, Entry, Event, GameRules, Hands, OpenDeal, Outcome, Phase, Refusal, Roster, State,
    Transfer,
};

/// Resolves `event` in `state`. A seating adds its newcomers to the roster.
pub(crate) fn decide(
    state: &State,
    roster: &mut Arc<Roster>,
    event: &Event,
) -> Result<Entry, Refusal> {
    check_game(&state.rules, event)?;
    let seats = roster.among(state.seated());
    match event {
        Event::Deal { dealer, hands } => deal(state, roster, dealer, hands),
        Event::Transfer { from, to, chips, reason } => {
            Transfer::decide(&seats, from, to, *chips, reason).map(Entry::Transfer)
        }
        Event::Recount { hands } => {
            open_deal(state)?.play.playing().decide_recount(&seats, hands).map(Entry::Recount)
        }
        Event::Seating { players, dealer } => {
            seating(state, Arc::make_mut(roster), players, dealer)
        }
        Event::Extend { laps } => {
            let laps = within("laps", *laps, LAPS)?;
            let fits = LAPS.contains(&state.rotation.extended_by(laps));
            fits.then_some(Entry::Extend { laps }).ok_or(Refusal::TooManyLaps)
        }
        Event::Void {} => open_deal(state).map(|_| Entry::Void),
        Event::Finish {} => between_deals(state).map(|()| Entry::Finish),
        // An undo that comes alone is the log's business, and never gets here.
        Event::Undo {} => Err(Refusal::UndoInBatch),
        game_event!() if event.is_result() => {
            let mut object = |cause| if event.overrules() { Ok(()) } else { Err(cause) };
            let outcome = result(state, roster, event, &mut object)?;
            Ok(Entry::Result { outcome, amends: event.amends(), overrule: event.overrules() })
        }
        game_event!() => open_deal(state)?.play.playing().decide_move(&seats, event),
    }
}

/// All that an overrule of a result would pass over. A move has one such cause at most: its refusal.
pub(crate) fn objections(state: &State, roster: &Roster, event: &Event) -> Vec<Refusal> {
    let mut causes = Vec::new();
    let mut note = |cause| {
        causes.push(cause);
        Ok(())
    };
    let passes = event.is_result() && result(state, roster, event, &mut note).is_ok();
    if passes { causes } else { Vec::new() }
}

fn check_game(rules: &GameRules, event: &Event) -> Result<(), Refusal> {
    if event.kind().is_some_and(|kind| kind != rules.kind()) {
        return Err(Refusal::WrongGame(rules.kind()));
    }
    rules.ruleset().admit(event)
}

fn open_deal(state: &State) -> Result<&OpenDeal, Refusal> {
    let finished = state.phase() == Phase::Finished;
    state.open_deal().ok_or(if finished { Refusal::GameOver } else { Refusal::NoDealOpen })
}

fn between_deals(state: &State) -> Result<(), Refusal> {
    match state.phase() {
        Phase::BetweenDeals => Ok(()),
        Phase::Playing | Phase::Settling => Err(Refusal::DealOpen),
        Phase::Finished => Err(Refusal::GameOver),
    }
}

fn deal(
    state: &State,
    roster: &Roster,
    dealer: &Option<String>,
    hands: &Option<Counts>,
) -> Result<Entry, Refusal> {
    between_deals(state)?;
    let seats = roster.among(state.seated());
    let dealer = seats.find_if_named(dealer)?.unwrap_or(state.rotation.due);
    let deck = state.rules.deck_size();
    let hands = match hands {
        Some(counts) => Hands::counted(&seats, counts, 1, deck)?,
        None => Hands::dealt(&seats.players, dealer, deck),
    };
    Ok(Entry::Deal { dealer, hands })
}

/// An amendment is checked among its deal's players, as if only the dealing had been recorded.
fn result(
    state: &State,
    roster: &Roster,
    event: &Event,
    object: Objection<'_>,
) -> Result<Outcome, Refusal> {
    let Some(deal) = event.amends().map(u32::from) else {
        let seats = roster.among(state.seated());
        return open_deal(state)?.play.playing().decide_result(&seats, event, None, object);
    };
    let unknown = Refusal::UnknownDeal { deal, done: state.deals_done() };
    let finished = state.ledger.deal(deal).ok_or(unknown)?;
    let seats = roster.among(&finished.dealing.hands.players().collect::<Vec<_>>());
    let play = state.rules.ruleset().begin(&finished.dealing);
    play.playing().decide_result(&seats, event, Some(&finished.outcome), object)
}

fn seating(
    state: &State,
    roster: &mut Roster,
    names: &[String],
    dealer: &Option<String>,
) -> Result<Entry, Refusal> {
    between_deals(state)?;
    let players = roster.enrol(names, &state.rotation.known)?;
    state.rules.check_room_for(players.len())?;
    let named = roster.among(&players).find_if_named(dealer)?;
    let dealer = named.unwrap_or_else(|| state.rotation.dealer_among(&players));
    Ok(Entry::Seating { players, dealer })
}
