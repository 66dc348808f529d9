//! A game's date, its note and whether it counts, where two copies disagree.

use crate::api::Keep;
use crate::records::{Details, GameRecord, utc_day};

/// The table's details with what has been changed on the file's copy, and whether something has been
/// changed on both that `keep` does not decide.
pub fn merged(own: &GameRecord, in_file: &GameRecord, keep: Option<Keep>) -> (Details, bool) {
    let played_on = Some(in_file.played_on()).filter(|&day| day != utc_day(own.created_at));
    let (here, theirs) = (&own.details, Details { played_on, ..in_file.details.said() });
    let base = here.copies.brought.as_deref().cloned().unwrap_or_default();
    let is_base_sure = here.copies.brought.is_some() || !here.copies.is_reverted;
    let mut merge = Merge { keep, is_base_sure, is_undecided: false };
    let mut details = Details {
        played_on: merge.pick(&base.played_on, &here.played_on, &theirs.played_on),
        note: merge.pick(&base.note, &here.note, &theirs.note),
        left_out: merge.pick(&base.left_out, &here.left_out, &theirs.left_out),
        ..here.clone()
    };
    // Until it is decided, the same file must find the same disagreement.
    if !merge.is_undecided && theirs != base {
        details.copies.brought = Some(Box::new(theirs));
    }
    (details, merge.is_undecided)
}

struct Merge {
    keep: Option<Keep>,
    is_base_sure: bool,
    is_undecided: bool,
}

impl Merge {
    fn pick<T: Clone + PartialEq>(&mut self, base: &T, here: &T, theirs: &T) -> T {
        if theirs == base || theirs == here {
            return here.clone();
        }
        let keep = if here == base && self.is_base_sure { Some(Keep::File) } else { self.keep };
        self.is_undecided |= keep.is_none();
        if keep == Some(Keep::File) { theirs } else { here }.clone()
    }
}
