//! Svarteper, as a table reads it.

mod lesson;
mod notation;
mod view;
mod wording;

use super::parts::Parts;

pub(super) const PARTS: Parts = Parts {
    catalogue: |language| file_in!(language, ".ftl"),
    brief: wording::brief,
    notation: notation::NOTATION,
    ranking: view::RANKING,
};
