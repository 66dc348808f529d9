//! The parts that lines of text are made of. Each game builds its own forms from them, and
//! `notation` reads whole lines.

mod cards;
mod command;
mod command_line;
mod counts;
mod escapes;
mod game_notation;
mod names;
mod splitting;

pub use crate::failure::Misreading;
pub(crate) use crate::failure::{Guess, Read};
pub use cards::two_cards;
pub(crate) use command::{AMEND, COMET, DRY_RUN, NO_COMET, OVERRULE, PLAYER, TAKERS};
pub use command::{Argument, Command, Given, Operand};
pub(crate) use command_line::{CommandLine, known_name};
pub use counts::sum;
pub(crate) use counts::*;
pub(crate) use escapes::escape_char;
pub use escapes::{escape, unescape};
pub use game_notation::Spellings;
pub(crate) use game_notation::{
    Clause, Example, HasNotation, Mentioned, Notation, STAND_IN, players_of,
};
pub use names::fold;
pub(crate) use names::{Names, loose_key, loose_keys};
pub(crate) use splitting::{DASHES, GROUPING, Segment, split};
pub use splitting::{quote, verbatim};
