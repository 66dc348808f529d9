//! Teaching a game, with no table and no server.

use kortbord_core::api::Kind;
use kortbord_core::lesson::lesson;
use serde_json::json;

use crate::{show, terminal, wording};

/// The lesson of one game, or of all.
pub fn teach(kind: Option<Kind>, as_json: bool) {
    let kinds = kind.as_ref().map_or(Kind::ALL, std::slice::from_ref);
    let lessons: Vec<_> = kinds.iter().map(|&kind| lesson(kind, wording::language())).collect();
    if as_json {
        terminal::print_json(&json!({ "lessons": lessons }).to_string());
    } else {
        show::lessons(&lessons);
    }
}
