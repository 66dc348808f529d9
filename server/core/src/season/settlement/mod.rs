//! Settling up. What is owed is what the games come to now, less what recorded settlements have covered,
//! so no change to a game has to know that it was settled.

mod balances;
mod covered;
mod money;
mod owed;
mod payments;
mod wording;

pub use balances::is_due;
pub use money::is_chip_value;
pub use owed::{Owed, Terms};
pub use wording::recorded;
