//! Bringing a file's settlements and households into a table.

use kortbord_rules::name;

use super::spellings::Spellings;
use crate::api::KeptSettlement;
use crate::failure::Failure;
use crate::records::Papers;
use crate::table::settlement_files::{check, merge, renumbered};
use crate::table::{Write, households};

pub struct Added {
    /// The table's, afterwards.
    pub papers: Papers,
    pub writes: Vec<Write>,
    /// How many were added or changed.
    pub settlements: usize,
}

/// `numbers` are the table's for the file's games. A household comes only with a newcomer, so that one
/// which the table has dissolved stays so.
pub fn added(
    own: &Papers,
    (of_file, numbers): (Papers, &[u32]),
    spellings: &Spellings,
    is_newcomer: &dyn Fn(&str) -> bool,
) -> Result<Added, Failure> {
    let as_here = |mut kept: KeptSettlement| {
        kept.people.iter_mut().for_each(|it| it.name = spellings.of(&it.name));
        renumbered(kept, &|place| numbers.get(place.checked_sub(1)? as usize).copied())
    };
    let mut papers = own.clone();
    merge(&mut papers.settlements, of_file.settlements.into_iter().map(as_here).collect());
    check(&papers.settlements, u32::MAX)?;
    let changed = papers.settlements.iter().enumerate();
    let changed = changed.filter(|&(at, it)| own.settlements.get(at) != Some(it));
    let mut writes = Vec::from_iter(
        changed.map(|(at, it)| Write::Settlement(at as u32 + 1, Box::new(it.clone()))),
    );
    let settlements = writes.len();

    for household in of_file.households {
        let mut members = Vec::<String>::new();
        for member in household.iter().map(|it| spellings.of(it)) {
            let mut housed = papers.households.iter().flatten().chain(&members);
            members.extend((!housed.any(|it| name::same(it, &member))).then_some(member));
        }
        if members.len() == household.len() && members.iter().any(|it| is_newcomer(it)) {
            papers.households.push(members);
        }
    }
    if papers.households != own.households {
        writes.push(Write::Households(households::checked(papers.households.clone())?));
    }
    Ok(Added { papers, writes, settlements })
}
