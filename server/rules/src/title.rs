//! A table's own name for a game.

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

use crate::limits::MAX_NAME_BYTES;
use crate::{Refusal, name};

/// It has a name's limits, and is held in place because [`GameRules`](crate::GameRules) is `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Title(ArrayString<MAX_NAME_BYTES>);

impl Title {
    /// Blank text is no title.
    pub fn read(text: &str) -> Result<Option<Title>, Refusal> {
        if text.trim().is_empty() {
            return Ok(None);
        }
        let title = name::clean(text).and_then(|it| ArrayString::from(&it).ok());
        title.map(|it| Some(Title(it))).ok_or_else(|| Refusal::BadTitle(text.to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
