//! Teaching a game, with no table and no server.

use kortbord_core::api::Kind;
use kortbord_core::lesson::lesson;
use serde_json::json;

use crate::api::Reply;
use crate::error::Result;
use crate::show::{self, Output};
use crate::text;

/// The lesson of one game, or of all.
pub fn teach(kind: Option<Kind>, out: Output) -> Result {
    let kinds = kind.as_ref().map_or(Kind::ALL, std::slice::from_ref);
    let lessons: Vec<_> = kinds.iter().map(|&kind| lesson(kind, text::language())).collect();
    out.print(&Reply::of(json!({ "lessons": lessons })), |_| show::lessons(&lessons));
    Ok(())
}
