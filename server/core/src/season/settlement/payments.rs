//! The fewest payments that make everyone even.
//!
//! A group whose balances add up to zero can settle among itself in one payment less than it has
//! people. So the fewest payments come from splitting everyone into as many such groups as possible.

use crate::season::order::best_first;

/// The search doubles with each person more.
const MOST_SEARCHED: usize = 12;

/// From and to by place in `balances`, which must add up to zero. Only those who owe pay.
pub fn payments(balances: &[i64]) -> Vec<(usize, usize, i64)> {
    let uneven = Vec::from_iter((0..balances.len()).filter(|&person| balances[person] != 0));
    let groups =
        if uneven.len() > MOST_SEARCHED { vec![uneven] } else { groups(&uneven, balances) };
    groups.iter().flat_map(|group| within(group, balances)).collect()
}

fn groups(people: &[usize], balances: &[i64]) -> Vec<Vec<usize>> {
    let members = |set: usize| (0..people.len()).filter(move |member| set & 1 << member != 0);
    let is_even = |set: usize| members(set).map(|it| balances[people[it]]).sum::<i64>() == 0;
    // For each set: how often those who are left can be even, as they go one at a time.
    let everyone = (1 << people.len()) - 1;
    let mut most = vec![0; everyone + 1];
    let best_to_go = |set, most: &[u8]| members(set).max_by_key(|member| most[set ^ 1 << member]);
    for set in 1..=everyone {
        let rest = best_to_go(set, &most).map_or(0, |member| most[set ^ 1 << member]);
        most[set] = rest + u8::from(is_even(set));
    }
    let (mut groups, mut group, mut set) = (Vec::new(), Vec::new(), everyone);
    while let Some(member) = best_to_go(set, &most) {
        group.push(people[member]);
        set ^= 1 << member;
        if is_even(set) {
            groups.push(std::mem::take(&mut group));
        }
    }
    groups
}

/// Whoever owes most pays whoever is owed most. Each payment leaves at least one of them even.
fn within(group: &[usize], balances: &[i64]) -> Vec<(usize, usize, i64)> {
    let left = group.iter().map(|&person| (balances[person], person)).collect();
    let mut left = best_first(left, &|&(balance, person)| (-balance, -(person as i64)));
    let (mut payments, mut left) = (Vec::new(), &mut left[..]);
    while let [(debt, from), .., (credit, to)] = left {
        let chips = (-*debt).min(*credit);
        payments.push((*from, *to, chips));
        (*debt, *credit) = (*debt + chips, *credit - chips);
        let (has_paid, is_paid) = (usize::from(*debt == 0), usize::from(*credit == 0));
        let end = left.len() - is_paid;
        left = &mut left[has_paid..end];
    }
    payments
}
