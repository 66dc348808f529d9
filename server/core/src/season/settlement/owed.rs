//! What is still owed for some games, as the settlement that would be recorded.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use jiff::civil::Date;
use kortbord_rules::{Phase, name};

use super::balances::fewest_payments;
use super::covered::{Covered, covered};
use super::money::{doubtful_kronor, ore_in};
use crate::api::{
    KeptDeduction, KeptGame, KeptPart, KeptPerson, KeptSettlement, Leftover, SettledFor,
};
use crate::failure::Failure;
use crate::records::Papers;
use crate::season::people::People;
use crate::season::selection::{Counted, Games, Selection};
use crate::season::star::{ChipGame, Part, carry_stars, parts_of};

/// How to settle, as it was typed.
#[derive(Clone, Debug, Default)]
pub struct Terms {
    pub leftover: Leftover,
    /// An amount, or `last`.
    pub chip_value: Option<String>,
}

pub struct Owed {
    pub draft: KeptSettlement,
    /// Knows the latest evening that was not chosen.
    pub(super) passed_over: Counted,
    /// Settled games that have changed, and are not chosen.
    pub(super) elsewhere: Vec<u32>,
    pub(super) has_settled_games: bool,
    pub(super) doubtful_kronor: Option<u32>,
}

/// A game that has chips in it, or has been settled.
struct Seen {
    /// With no parts. The reason is set if it no longer counts.
    game: KeptGame,
    is_chosen: bool,
    /// Its place among the games for chips.
    place: Option<usize>,
}

impl Owed {
    /// Guests are in it too, or it would not add up.
    pub fn of(
        games: Games<'_>,
        papers: &Papers,
        selection: &Selection,
        terms: &Terms,
    ) -> Result<Owed, Failure> {
        let covered = covered(&papers.settlements);
        let mut owed = Owed::nothing_yet(terms, papers)?;
        let (seen, played) = owed.look_through(games, &covered, selection)?;
        let mut people = People::default();
        let is_new = |number| covered.get(number).is_none_or(|it| it.rule.is_none());
        let new_places = seen.iter().filter(|it| it.1.is_chosen && is_new(it.0));
        let new_places = Vec::from_iter(new_places.filter_map(|it| it.1.place));

        for (number, Seen { game, is_chosen, place }) in seen.iter().rev() {
            let (before, is_new) = (covered.get(number), is_new(number) && place.is_some());
            if is_new && !is_chosen {
                continue;
            }
            let now = place.map(|at| parts_of(&played, at)).unwrap_or_default();
            let mut parts = difference(&now, before.map_or(&[], |it| &it.parts));
            parts.retain(|it| is_new || (it.1, it.2) != (0, 0));
            if parts.is_empty() {
                owed.has_settled_games |= is_chosen;
            } else if !is_chosen {
                owed.elsewhere.insert(0, *number);
            } else {
                let reason = match before {
                    Some(before) if place.is_some() && !is_new => {
                        why_changed(game, before.latest, &parts)
                    }
                    _ => game.reason,
                };
                let part = |(name, net, share)| KeptPart { person: people.place(name), net, share };
                let parts = parts.into_iter().map(part).collect();
                owed.draft.games.push(KeptGame { reason, parts, ..*game });
            }
        }
        owed.draft.games.reverse();
        owed.add_up_stars(&played, &new_places);
        let is_chosen = |it: &KeptGame| match seen.get(&it.number) {
            Some(seen) => seen.is_chosen,
            None => selection.takes_day(it.number, it.played_on),
        };
        owed.draft.deducted = deductions(&papers.settlements, &is_chosen, &mut people);
        owed.draft.people = in_households(people, &papers.households);
        owed.draft.payments = fewest_payments(&owed.draft);
        Ok(owed)
    }

    pub fn is_nothing(&self) -> bool {
        self.draft.games.is_empty() && self.draft.deducted.is_empty()
    }

    fn nothing_yet(terms: &Terms, papers: &Papers) -> Result<Owed, Failure> {
        let typed = terms.chip_value.as_deref();
        let ore_per_chip = match typed {
            Some("last") => papers.settlements.last().and_then(|it| it.ore_per_chip),
            typed => typed.map(ore_in).transpose()?,
        };
        Ok(Owed {
            draft: KeptSettlement { ore_per_chip, leftover: terms.leftover, ..Default::default() },
            passed_over: Counted::default(),
            elsewhere: Vec::new(),
            has_settled_games: false,
            doubtful_kronor: typed.and_then(doubtful_kronor),
        })
    }

    /// Gives what there is to see by number, and the games for chips, newest first.
    fn look_through(
        &mut self,
        games: Games<'_>,
        covered: &BTreeMap<u32, Covered<'_>>,
        selection: &Selection,
    ) -> Result<(BTreeMap<u32, Seen>, Vec<ChipGame>), Failure> {
        let (mut seen, mut played) = (BTreeMap::new(), Vec::new());
        selection.go_through(games, &mut |game, _| {
            let (record, summary) = (&game.record, &game.summary);
            let (before, is_chosen) = (covered.get(&record.number), selection.spans(record));
            let rule = before.and_then(|it| it.rule);
            let chips = ChipGame::of(
                game,
                is_chosen || rule.is_some(),
                rule.unwrap_or(self.draft.leftover),
            );
            let reason = match (&chips, before) {
                (None, None) => return,
                (Some(_), _) => SettledFor::New,
                (None, _) if record.details.left_out => SettledFor::LeftOut,
                (None, _) => SettledFor::Amended,
            };
            if !is_chosen && before.is_none() {
                self.passed_over.pass_over(game, selection);
            }
            let kept = KeptGame {
                deals: summary.deals_done,
                unfinished: chips.is_some() && summary.phase != Phase::Finished,
                ..without_parts(record.number, record.played_on(), reason)
            };
            let place = chips.is_some().then_some(played.len());
            seen.insert(record.number, Seen { game: kept, is_chosen, place });
            played.extend(chips);
        })?;
        for (&number, Covered { latest, .. }) in covered {
            seen.entry(number).or_insert_with(|| Seen {
                game: without_parts(number, latest.played_on, SettledFor::Deleted),
                is_chosen: selection.takes_day(number, latest.played_on),
                place: None,
            });
        }
        carry_stars(&mut played);
        Ok((seen, played))
    }

    /// `new` are the places of the games that are settled for the first time, highest first.
    fn add_up_stars(&mut self, played: &[ChipGame], new: &[usize]) {
        let stars = &mut self.draft.stars;
        for game in new.iter().map(|&at| &played[at]) {
            stars.left += game.left;
            match game.source {
                Some(source) if new.binary_search_by(|at| source.cmp(at)).is_ok() => {
                    stars.left -= game.opening
                }
                Some(_) => stars.returned += game.opening,
                None => stars.opening += game.opening,
            }
        }
    }
}

fn without_parts(number: u32, played_on: Date, reason: SettledFor) -> KeptGame {
    KeptGame { number, played_on, reason, deals: 0, unfinished: false, parts: Vec::new() }
}

/// One part for each person.
fn difference<'a>(now: &[Part<'a>], before: &[Part<'a>]) -> Vec<Part<'a>> {
    let mut sums = IndexMap::<String, Part<'a>>::new();
    let taken = before.iter().map(|&(name, net, share)| (name, -net, -share));
    for (name, net, share) in now.iter().copied().chain(taken) {
        let sum = sums.entry(name::key(name)).or_insert((name, 0, 0));
        (sum.1, sum.2) = (sum.1 + net, sum.2 + share);
    }
    sums.into_values().collect()
}

/// Why a game that counts differs from how it was last settled.
fn why_changed(now: &KeptGame, before: &KeptGame, difference: &[Part<'_>]) -> SettledFor {
    if matches!(before.reason, SettledFor::LeftOut | SettledFor::Deleted) {
        SettledFor::CountsAgain
    } else if now.deals > before.deals {
        SettledFor::PlayedOn
    } else if now.deals == before.deals && difference.iter().all(|it| it.1 == 0) {
        SettledFor::Star
    } else {
        SettledFor::Amended
    }
}

/// What was paid for chosen games before their settlement was reopened, unless another has deducted it.
fn deductions(
    settlements: &[KeptSettlement],
    is_chosen: &dyn Fn(&KeptGame) -> bool,
    people: &mut People,
) -> Vec<KeptDeduction> {
    let mut found = Vec::new();
    for (settlement, old) in (1..).zip(settlements).filter(|it| it.1.reopened) {
        if !old.games.is_empty() && !old.games.iter().any(is_chosen) {
            continue;
        }
        for (payment, paid) in (0..).zip(&old.payments).filter(|it| it.1.paid) {
            let [from, to] = [paid.from, paid.to].map(|it| &old.people[it as usize].name);
            if !name::same(from, to) && !Papers::deducts(settlements, settlement, payment) {
                let (from, to, ore_per_chip) =
                    (people.place(from), people.place(to), old.ore_per_chip);
                let chips = paid.chips;
                found.push(KeptDeduction { settlement, payment, from, to, chips, ore_per_chip });
            }
        }
    }
    found
}

/// Whoever pays for one of `people` is in it too, even if they have not played.
fn in_households(mut people: People, households: &[Vec<String>]) -> Vec<KeptPerson> {
    let mut heads = BTreeMap::new();
    for (head, members) in households.iter().filter_map(|it| it.split_first()) {
        for member in Vec::from_iter(members.iter().filter_map(|it| people.find(it))) {
            heads.insert(member as u32, people.place(head));
        }
    }
    let person = |at: usize| KeptPerson {
        name: people.name(at),
        household: heads.get(&(at as u32)).copied(),
    };
    (0..people.count()).map(person).collect()
}
