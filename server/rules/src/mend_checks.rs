//! Deciding whether a mend or a join can be true.

use crate::hearing::Hearing;
use crate::retelling::{Walk, mended, place_before, same_players};
use crate::ruleset::Objection;
use crate::{
    Change, Dealers, Dealing, Ending, Entry, Event, FinishedDeal, Hands, Mend, Outcome, Player,
    Refusal, Roster, State, name,
};

/// Who dealt a deal and who sat in it, where the table says so.
pub(crate) struct NamedSeats<'a> {
    pub dealer: &'a Option<String>,
    pub players: &'a Option<Vec<String>>,
    pub hearing: Hearing,
}

impl NamedSeats<'_> {
    fn players(&self, state: &State, roster: &mut Roster) -> Result<Option<Vec<Player>>, Refusal> {
        let Some(names) = self.players else { return Ok(None) };
        let players = roster.enrol(names, &state.recognised(self.hearing), self.hearing)?;
        state.rules.check_room_for(players.len())?;
        Ok(Some(players))
    }
}

pub(crate) fn finished(state: &State, deal: u16) -> Result<&FinishedDeal, Refusal> {
    let deal = u32::from(deal);
    state.ledger.deal(deal).ok_or(Refusal::UnknownDeal { deal, done: state.deals_done() })
}

/// A result that comes after its deal is checked as if only the dealing had been recorded.
pub(crate) fn late_result(
    state: &State,
    roster: &Roster,
    dealing: &Dealing,
    result: &Event,
    replaces: Option<&Outcome>,
    object: Objection<'_>,
) -> Result<Outcome, Refusal> {
    let (play, seats) = (state.rules.ruleset().begin(dealing), roster.among(&dealing.players()));
    play.playing().decide_result(&seats, result, replaces, object)
}

pub(crate) fn mend(
    state: &State,
    deal: u16,
    change: Change,
    dealers: Dealers,
    make_up_turns: bool,
) -> Mend {
    let passes_skipped = dealers == Dealers::Rotate && !make_up_turns;
    let mut mend = Mend { deal, change, dealers, passes_skipped };
    mend.passes_skipped =
        passes_skipped && mended(&state.ledger, &mend).is_some_and(|it| it.passed_skipped);
    mend
}

pub(crate) fn insert(
    state: &State,
    roster: &mut Roster,
    before: u16,
    seats: NamedSeats<'_>,
    result: &Event,
    object: Objection<'_>,
) -> Result<Change, Refusal> {
    let (ledger, number) = (&state.ledger, u32::from(before));
    let players = match (seats.players(state, roster)?, ledger.deal(number)) {
        (Some(players), _) => players,
        (None, Some(next)) => next.dealing.players(),
        (None, None) => state.seated().to_vec(),
    };
    let nowhere = Refusal::NoPlaceBefore { deal: number, done: state.deals_done() };
    let at = place_before(ledger, number, &players).ok_or(nowhere)?;
    let named = roster.among(&players).find_if_named(seats.dealer)?;
    let dealer = named.unwrap_or_else(|| Walk::up_to(ledger, at).dealer_among(&players));
    let hands = Hands::dealt(&players, dealer, state.rules.deck_size());
    let dealing = Dealing { number, dealer, hands };
    let outcome = late_result(state, roster, &dealing, result, None, object)?;
    let result = Ending { outcome, overrule: result.overrules() };
    Ok(Change::Insert { dealer, players, result, put_back: false })
}

/// The result only says which deal is meant. It stood once, so it is not checked again.
pub(crate) fn put_back(
    state: &State,
    roster: &Roster,
    before: u16,
    seats: NamedSeats<'_>,
    result: &Event,
) -> Result<Change, Refusal> {
    let is_meant = |FinishedDeal { dealing, outcome, .. }: &&FinishedDeal| {
        let sat = roster.among(&dealing.players());
        let is = |name: &String, player| sat.find(name) == Ok(player);
        let all_sat = |names: &Vec<String>| {
            names.len() == sat.players.len()
                && sat.players.iter().all(|&player| names.iter().any(|name| is(name, player)))
        };
        seats.dealer.iter().all(|name| is(name, dealing.dealer))
            && seats.players.iter().all(all_sat)
            && late_result(state, roster, dealing, result, None, &mut |_| Ok(())).as_ref()
                == Ok(outcome)
    };
    let deal = u32::from(before);
    let there = Vec::from_iter(state.struck().into_iter().filter(|it| it.0 == deal).map(|it| it.1));
    let Some(FinishedDeal { dealing, outcome, .. }) =
        there.iter().copied().filter(|it| it.dealing.twice_seated().is_none()).find(is_meant)
    else {
        let twice = there.iter().find_map(|it| it.dealing.twice_seated());
        return Err(twice.map_or(Refusal::NotStruck { deal }, Refusal::StruckWithBoth));
    };
    let result = Ending { outcome: outcome.clone(), overrule: false };
    Ok(Change::Insert {
        dealer: dealing.dealer,
        players: dealing.players(),
        result,
        put_back: true,
    })
}

pub(crate) fn restate(
    state: &State,
    roster: &mut Roster,
    deal: u16,
    seats: NamedSeats<'_>,
    result: Option<&Event>,
    object: Objection<'_>,
) -> Result<Change, Refusal> {
    let FinishedDeal { dealing: before, outcome, .. } = finished(state, deal)?;
    let players = seats.players(state, roster)?.unwrap_or_else(|| before.players());
    let named = roster.among(&players).find_if_named(seats.dealer)?;
    let dealer = named.or(players.contains(&before.dealer).then_some(before.dealer));
    let dealer = dealer.unwrap_or_else(|| {
        let at = state.ledger.len_after_deal(before.number).map_or(0, |len| len - 1);
        Walk::up_to(&state.ledger, at).dealer_among(&players)
    });
    let dealing = before.redealt(&players, dealer, state.rules.deck_size());
    let result = match result {
        Some(result) => Some(Ending {
            outcome: late_result(state, roster, &dealing, result, Some(outcome), object)?,
            overrule: result.overrules(),
        }),
        None if same_players(&players, &before.players()) => {
            // What the table has already overruled or recounted is not held against it again.
            let stands = outcome.declared(roster, None, false);
            let fits = |dealing| late_result(state, roster, dealing, &stands, None, &mut Err);
            if fits(before).is_ok() {
                fits(&dealing)?;
            }
            None
        }
        None => return Err(Refusal::ResultNeeded { deal: before.number }),
    };
    Ok(Change::Restate { dealer, players, result })
}

pub(crate) fn join(
    state: &State,
    roster: &mut Roster,
    from: &str,
    to: &str,
    hearing: Hearing,
) -> Result<Entry, Refusal> {
    let from = roster.among(&state.rotation.known).find(from)?;
    if name::spelled_alike(roster.name(from), to) {
        return Err(Refusal::NameTwice(roster.name(from).to_owned()));
    }
    let mut others = state.recognised(hearing);
    others.retain(|&other| other != from);
    let to = roster.admit(to, &others, hearing)?;
    if state.sat_together(from, to) {
        return Err(Refusal::SatTogether([from, to]));
    }
    Ok(Entry::Join { from, to })
}
