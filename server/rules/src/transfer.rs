//! Chips that change hands outside the rules, such as a table's own fine.

use serde::{Deserialize, Serialize};

use crate::limits::{MAX_CHIPS, MAX_REASON_LENGTH, within};
use crate::roster::Seats;
use crate::{Player, Refusal, name};

/// This shape is stored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transfer {
    pub from: Player,
    pub to: Player,
    pub chips: u32,
    pub reason: Option<String>,
}

impl Transfer {
    pub(crate) fn decide(
        seats: &Seats<'_>,
        from: &str,
        to: &str,
        chips: u32,
        reason: &Option<String>,
    ) -> Result<Transfer, Refusal> {
        let chips = within("chips", chips, 1..=MAX_CHIPS)?;
        let reason = read_reason(reason)?;
        match (seats.find(from)?, seats.find(to)?) {
            (from, to) if from == to => Err(Refusal::TransferToSelf(from)),
            (from, to) => Ok(Transfer { from, to, chips, reason }),
        }
    }
}

/// A blank one is none.
pub(crate) fn read_reason(text: &Option<String>) -> Result<Option<String>, Refusal> {
    let text = text.as_deref().unwrap_or_default();
    if !name::is_short_line(text, MAX_REASON_LENGTH) {
        return Err(Refusal::BadReason);
    }
    Ok(Some(text.trim().to_owned()).filter(|reason| !reason.is_empty()))
}
