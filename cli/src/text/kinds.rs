//! What the games call themselves.

use std::sync::LazyLock;

use kortbord_core::api::{Kind, KindDescription, KindList};
use kortbord_core::view::kinds;

use super::language;

/// The game as it describes itself.
pub fn described(kind: Kind) -> &'static KindDescription {
    static KINDS: LazyLock<KindList> = LazyLock::new(|| kinds(language()));
    &KINDS.kinds[kind as usize]
}

/// What the table calls a game.
pub fn name_of(kind: Kind, title: &Option<String>) -> &str {
    title.as_deref().unwrap_or(&described(kind).name)
}
