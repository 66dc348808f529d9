//! Taking a join back: finding it, and telling whose the entries are that were made since.

use std::cell::RefCell;

use crate::retelling::struck_deal_of;
use crate::{Change, Entry, Event, OpenDeal, Player, Refusal, Roster, State, game_move, name};

/// The join that is meant. `joins` are those that stand, newest first. `to` may have been joined to
/// a third name since, and go by that.
pub(crate) fn decide(
    joins: &[[Player; 2]],
    roster: &Roster,
    from: &str,
    to: &str,
) -> Result<[Player; 2], Refusal> {
    let find = |alike: fn(&str, &str) -> bool| {
        let mut earlier_names = Vec::new();
        joins.iter().position(|&[one, other]| {
            let became_to = alike(roster.name(other), to) || earlier_names.contains(&other);
            earlier_names.extend(became_to.then_some(one));
            became_to && alike(roster.name(one), from)
        })
    };
    // A stored game may have several names that look the same.
    let at = find(name::spelled_alike).or_else(|| find(name::same)).ok_or(Refusal::NotJoined)?;
    match joins[..at].iter().find(|later| later.contains(&joins[at][0])) {
        Some(&later) => Err(Refusal::JoinedSince(later)),
        None => Ok(joins[at]),
    }
}

/// Spells each of `names` as the joins among a log's `events` leave it, but for those taken back.
pub fn follow_joins<'a>(names: &mut [String], events: impl IntoIterator<Item = &'a Event>) {
    let mut joins = Vec::new();
    for event in events {
        match event {
            Event::Join { from, to } => joins.push((from, to)),
            Event::Unjoin { from, to } => {
                if let Some(at) = joins.iter().rposition(|join| *join == (from, to)) {
                    joins.remove(at);
                }
            }
            _ => {}
        }
    }
    for (from, to) in joins {
        names.iter_mut().filter(|name| *name == from).for_each(|name| name.clone_from(to));
    }
}

/// Applies `entry` to the state that it was made in, and keeps the state with the two `apart` in
/// step. Gives the entry that does so.
pub(crate) fn apply_to_both(
    entry: &Entry,
    joined: &mut State,
    apart: &mut State,
    from: Player,
) -> Entry {
    let (told, before) = (told_apart(entry, joined, apart, from), apart.clone());
    joined.apply(entry, &mut Vec::new());
    apart.apply(&told, &mut Vec::new());
    // Whether a deal goes with its last move depends on who was due, which the join may have changed.
    let instead = match (joined.open_deal(), apart.open_deal(), before.open_deal()) {
        (None, Some(_), _) => Entry::Void,
        (Some(_), None, Some(OpenDeal { dealing, .. })) => {
            Entry::Deal { dealer: dealing.dealer, hands: dealing.hands.clone() }
        }
        _ => return told,
    };
    *apart = before;
    apart.apply(&instead, &mut Vec::new());
    instead
}

/// `entry`, which was made in the state `joined`, for the same moment with the two `apart`. The two
/// states have the same deals and seats, so a name means whoever has its place in the other.
fn told_apart(entry: &Entry, joined: &State, apart: &State, from: Player) -> Entry {
    let [then, now] = [joined, apart].map(|state| in_deal_of(entry, joined, state));
    let mut places = Vec::from_iter(then.into_iter().zip(now.iter().copied()));
    places.extend(joined.seated().iter().copied().zip(apart.seated().iter().copied()));
    if let Entry::Transfer(_) | Entry::Adjust(_) = entry {
        // Chips or points cannot go to a name that has never been at the table.
        let strangers =
            joined.rotation.known.iter().filter(|it| !apart.rotation.known.contains(it));
        places.extend(strangers.map(|&stranger| (stranger, from)));
    }
    let named = RefCell::new(Vec::new());
    let recast = |player| {
        let meant = places.iter().find(|place| place.0 == player).map_or(player, |place| place.1);
        named.borrow_mut().push((player, meant));
        meant
    };
    let told = entry.recast(&recast, &now);
    // An entry that names both has told them apart itself.
    let named = named.into_inner();
    let names_both = named.iter().any(|a| named.iter().any(|b| a.0 != b.0 && a.1 == b.1));
    if names_both { entry.clone() } else { told }
}

/// Who sits, in `state`, in the deal that `entry` is about. A forgotten deal goes by the next one.
fn in_deal_of(entry: &Entry, joined: &State, state: &State) -> Vec<Player> {
    let deal = match entry {
        Entry::Result { amends: Some(deal), .. } => state.finished_deal(u32::from(*deal)),
        Entry::Mend(mend) => match struck_deal_of(&joined.ledger, mend) {
            Some(nth) => state.struck().get(nth).map(|it| it.1),
            None => state.finished_deal(mend.deal.into()),
        },
        _ => None,
    };
    deal.map_or_else(|| state.seated().to_vec(), |deal| deal.dealing.players())
}

impl Entry {
    /// With each player as `recast` has them. `seats` are those of the deal that it gives a result.
    fn recast(&self, recast: &dyn Fn(Player) -> Player, seats: &[Player]) -> Entry {
        let mut entry = self.clone();
        let each = |players: &mut [Player], dealer: &mut Player| {
            players.iter_mut().chain([dealer]).for_each(|player| *player = recast(*player));
        };
        match &mut entry {
            Entry::Deal { dealer, hands } => {
                (*dealer, *hands) = (recast(*dealer), hands.recast(recast));
            }
            game_move!() => return self.as_move().map_or(entry, |it| it.recast(recast)),
            Entry::Result { outcome, .. } => *outcome = outcome.recast(recast, seats),
            Entry::Transfer(it) => (it.from, it.to) = (recast(it.from), recast(it.to)),
            Entry::Recount(hands) => *hands = hands.recast(recast),
            Entry::Adjust(it) => it.player = recast(it.player),
            Entry::Seating { players, dealer, starts } => {
                each(players, dealer);
                starts.iter_mut().for_each(|start| start.0 = recast(start.0));
            }
            Entry::Mend(mend) => {
                let (dealer, players, result) = match &mut mend.change {
                    Change::Strike => return entry,
                    Change::Insert { dealer, players, result, .. } => {
                        (dealer, players, Some(result))
                    }
                    Change::Restate { dealer, players, result } => {
                        (dealer, players, result.as_mut())
                    }
                };
                each(players, dealer);
                result.into_iter().for_each(|it| it.outcome = it.outcome.recast(recast, players));
            }
            // A later join is about the names, whoever sits where.
            Entry::Join { .. } | Entry::Unjoin { .. } => {}
            Entry::Rules(_) => {}
            Entry::Extend { .. } | Entry::Void | Entry::Finish | Entry::Undo | Entry::Redo => {}
        }
        entry
    }
}
