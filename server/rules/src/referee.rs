//! Deciding whether an event can be true. The order is game, phase, players, cards, and the rule.

use std::sync::Arc;

use indexmap::IndexMap;

use crate::hearing::Hearing;
use crate::limits::{LAPS, within};
use crate::mend_checks::{self, NamedSeats};
use crate::ruleset::Objection;
use crate::{
    Change, Counts, Dealers, Entry, Event, GameRules, Hands, OpenDeal, Outcome, Phase, Refusal,
    Roster, State, Transfer,
};

/// Resolves `event` in `state`. Newcomers that it names are added to the roster.
pub(crate) fn decide(
    state: &State,
    roster: &mut Arc<Roster>,
    event: &Event,
    hearing: Hearing,
) -> Result<Entry, Refusal> {
    let mut object = |cause| if event.overrules() { Ok(()) } else { Err(cause) };
    judge(state, roster, event, hearing, &mut object)
}

/// All that an overrule of a result would pass over. A move has one such cause at most: its refusal.
pub(crate) fn objections(state: &State, roster: &Arc<Roster>, event: &Event) -> Vec<Refusal> {
    let mut causes = Vec::new();
    let mut note = |cause| {
        causes.push(cause);
        Ok(())
    };
    let passes = judge(state, &mut roster.clone(), event, Hearing::New, &mut note).is_ok();
    if passes { causes } else { Vec::new() }
}

fn judge(
    state: &State,
    roster: &mut Arc<Roster>,
    event: &Event,
    hearing: Hearing,
    object: Objection<'_>,
) -> Result<Entry, Refusal> {
    check_game(&state.rules, event)?;
    let seats = roster.among(state.seated());
    let mend = |deal: &u16, change, dealers, make_up_turns: &Option<bool>| {
        // A log that was accepted once says so wherever a skipped turn was not made up.
        let make_up_turns = make_up_turns.unwrap_or(hearing == Hearing::Again);
        Entry::Mend(Box::new(mend_checks::mend(state, *deal, change, dealers, make_up_turns)))
    };
    match event {
        Event::Deal { dealer, hands } => deal(state, roster, dealer, hands),
        Event::Transfer { from, to, chips, reason } => {
            let known = roster.among(&state.rotation.known);
            Transfer::decide(&known, from, to, *chips, reason).map(Entry::Transfer)
        }
        Event::Recount { hands } => {
            open_deal(state)?.play.playing().decide_recount(&seats, hands).map(Entry::Recount)
        }
        Event::Seating { players, dealer, starts } => {
            let starts = starts.clone().unwrap_or_default();
            seating(state, Arc::make_mut(roster), players, dealer, &starts, hearing)
        }
        Event::Extend { laps } => {
            let laps = within("laps", *laps, LAPS)?;
            let mut rotation = state.rotation.clone();
            if state.ledger.has_reached_end_score() {
                rotation.finish();
            }
            let fits = LAPS.contains(&rotation.extended_by(laps));
            fits.then_some(Entry::Extend { laps }).ok_or(Refusal::TooManyLaps)
        }
        Event::Void {} => open_deal(state).map(|_| Entry::Void),
        Event::Finish {} => between_deals(state).map(|()| Entry::Finish),
        Event::Strike { .. } | Event::Insert { .. } | Event::Restate { .. }
            if state.open_deal().is_some() =>
        {
            Err(Refusal::DealOpen)
        }
        Event::Strike { deal, dealers, make_up_turns } => {
            mend_checks::finished(state, *deal)?;
            Ok(mend(deal, Change::Strike, dealers.unwrap_or(Dealers::Rotate), make_up_turns))
        }
        Event::Insert { before, result, dealer, players, dealers, make_up_turns, put_back } => {
            let (roster, named) = (Arc::make_mut(roster), NamedSeats { dealer, players, hearing });
            let change = if *put_back {
                mend_checks::put_back(state, roster, *before, named, result)?
            } else {
                mend_checks::insert(state, roster, *before, named, result, object)?
            };
            Ok(mend(before, change, dealers.unwrap_or(Dealers::Rotate), make_up_turns))
        }
        Event::Restate { deal, dealer, players, result, dealers, make_up_turns } => {
            let (roster, named) = (Arc::make_mut(roster), NamedSeats { dealer, players, hearing });
            let change =
                mend_checks::restate(state, roster, *deal, named, result.as_deref(), object)?;
            Ok(mend(deal, change, dealers.unwrap_or(Dealers::Keep), make_up_turns))
        }
        Event::Join { from, to } => {
            mend_checks::join(state, Arc::make_mut(roster), from, to, hearing)
        }
        // One that comes alone is the log's business, and never gets here.
        Event::Undo {} | Event::Redo {} | Event::Unjoin { .. } => Err(Refusal::MustStandAlone),
        // The rest are the game's own.
        _ if !event.is_in_deal() && !event.is_result() => {
            state.rules.ruleset().decide_aside(&roster.among(&state.rotation.known), event)
        }
        _ if event.is_result() => {
            let outcome = result(state, roster, event, object)?;
            Ok(Entry::Result { outcome, amends: event.amends(), overrule: event.overrules() })
        }
        _ => open_deal(state)?.play.playing().decide_move(&seats, event),
    }
}

fn check_game(rules: &GameRules, event: &Event) -> Result<(), Refusal> {
    if event.kind().is_some_and(|kind| kind != rules.kind()) {
        return Err(Refusal::WrongGame(rules.kind()));
    }
    match event.mended_result() {
        Some(result) if result.is_result() && result.amends().is_none() => {
            check_game(rules, result)
        }
        Some(_) => Err(Refusal::NotAResult),
        None => rules.ruleset().admit(event),
    }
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

fn result(
    state: &State,
    roster: &Roster,
    event: &Event,
    object: Objection<'_>,
) -> Result<Outcome, Refusal> {
    let Some(deal) = event.amends() else {
        let seats = roster.among(state.seated());
        return open_deal(state)?.play.playing().decide_result(&seats, event, None, object);
    };
    let deal = mend_checks::finished(state, deal)?;
    mend_checks::late_result(state, roster, &deal.dealing, event, Some(&deal.outcome), object)
}

fn seating(
    state: &State,
    roster: &mut Roster,
    names: &[String],
    dealer: &Option<String>,
    starts: &IndexMap<String, i64>,
    hearing: Hearing,
) -> Result<Entry, Refusal> {
    between_deals(state)?;
    let players = roster.enrol(names, &state.recognised(hearing), hearing)?;
    state.rules.check_room_for(players.len())?;
    let seats = roster.among(&players);
    let dealer = seats.find_if_named(dealer)?.unwrap_or_else(|| state.dealer_among(&players));
    let starts = state.rules.ruleset().decide_starts(state, &seats, starts, hearing)?;
    Ok(Entry::Seating { players, dealer, starts })
}
