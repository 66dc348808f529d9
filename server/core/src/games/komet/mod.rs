//! Komet, as a table reads it.

mod lesson;
mod notation;
mod recap;
mod view;
mod wording;

use super::parts::Parts;

pub(super) const PARTS: Parts = Parts {
    catalogues: &[
        |language| file_in!(language, ".ftl"),
        |language| file_in!(language, "recap/", ".ftl"),
    ],
    brief: wording::brief,
    notation: notation::NOTATION,
    ranking: view::RANKING,
};
