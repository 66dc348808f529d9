//! What each person's chips in a settlement come to, and who then pays whom.

use indexmap::IndexMap;
use kortbord_rules::name;

use super::payments::payments;
use crate::api::{KeptPayment, KeptSettlement};
use crate::season::order::best_first;
use crate::season::people::People;

#[derive(Clone, Copy)]
pub struct Sum {
    pub person: u32,
    pub net: i64,
    pub share: i64,
    pub paid: i64,
}

impl Sum {
    pub fn chips(&self) -> i64 {
        self.net + self.share + self.paid
    }
}

/// Most chips first. Two people who have been joined since are one.
pub fn sums(kept: &KeptSettlement) -> Vec<Sum> {
    let mut people = People::default();
    let same = Vec::from_iter(kept.people.iter().map(|it| people.number(&it.name)));
    let mut sums = vec![None; people.count()];
    let mut add = |person: u32, net, share, paid| {
        let nothing = Sum { person, net: 0, share: 0, paid: 0 };
        let sum = sums[same[person as usize]].get_or_insert(nothing);
        (sum.net, sum.share, sum.paid) = (sum.net + net, sum.share + share, sum.paid + paid);
    };
    for part in kept.games.iter().flat_map(|game| &game.parts) {
        add(part.person, part.net, part.share, 0);
    }
    for paid in &kept.deducted {
        add(paid.from, 0, 0, paid.chips);
        add(paid.to, 0, 0, -paid.chips);
    }
    best_first(sums.into_iter().flatten().collect(), &|sum| (sum.chips(), 0))
}

/// Between households. Each payer's payments stand together.
pub fn fewest_payments(kept: &KeptSettlement) -> Vec<KeptPayment> {
    let mut payers = IndexMap::<u32, i64>::new();
    for sum in sums(kept) {
        let payer = kept.people[sum.person as usize].household.unwrap_or(sum.person);
        *payers.entry(payer).or_default() += sum.chips();
    }
    let payers = best_first(payers.into_iter().collect(), &|it| (it.1, 0));
    let found = payments(&Vec::from_iter(payers.iter().map(|it| it.1)));
    let found = best_first(found, &|&(from, _, chips)| (from as i64, chips)).into_iter();
    let payment = |(from, to, chips): (usize, usize, i64)| KeptPayment {
        from: payers[from].0,
        to: payers[to].0,
        chips,
        paid: false,
        ticked_at: None,
    };
    found.map(payment).collect()
}

/// Nobody pays themselves, as two who have been joined since would.
pub fn is_due(kept: &KeptSettlement, payment: &KeptPayment) -> bool {
    let [from, to] = [payment.from, payment.to].map(|it| &kept.people[it as usize].name);
    !payment.paid && !name::same(from, to)
}
