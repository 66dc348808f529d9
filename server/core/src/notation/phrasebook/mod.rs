//! The words and clauses that each language has, and what can be told of a single word from them.
//!
//! They are data: `LANGUAGE.txt` here for all games, and a file of that name in each game's `notation`.
//!
//! ```text
//! took = tog | tar | har tagit               a class, used further down as <took>
//! claim $1 $2: {player} <took> [hem] {card}  a clause, and the command that it stands for
//! standings is called ställning              a command's name in this language
//! ```
//!
//! | In a pattern | Matches |
//! |---|---|
//! | `(a \| b)`, `[a \| b]`, `a*` | One of them; one or none; up to 12. A word may lack its accents, unless it is then another word. Capitals count only in a word that starts with one. |
//! | `plocka/r/de` | The stem with each ending. An empty ending gives the stem itself. |
//! | `{player}`, `{owner}`, `{card}`, `{number}`, `{numbers}`, `{quoted}` | A value, which is `$1`, `$2` and so on. `$*` is all of them, `$+` all but the first, and `&` parts two clauses. |
//! | `{sum}`, `{signed-numbers}` | One number or several, each of which may be a sum, and have a sign or a word of the classes `minus` and `plus`. |
//! | `{rank}`, `{ranks}`, `{value}`, `{ordinal}` | A word of the class of that name, which has its value by its place there. |
//! | `{=0}` | Nothing, and gives that value. |
//! | `{^same}`, `{^he}`, `{^rest}` | Nothing. They give the player of the clause before, the only one who has been named, and those who have no number. |
//! | `{^instead}` | Nothing. It takes back the value before it. |
//! | `~`, `.`, `!` | No punctuation here; the end, a pause or an *and* here; no number straight after. |
//!
//! A class that is written twice has both lines. A clause with no command only joins others, one that is
//! an option goes to the last command that can take it, and `ask` is a question. `sentences/clauses.rs`
//! and each game's `notation` explain the other clauses.
//!
//! | Class | Its words |
//! |---|---|
//! | `aside`, `filler` | Are passed over: up to five asides anywhere, and fillers between clauses. Put no negation, doubt or number there. |
//! | `negation`, `question`, `condition` | Choose the refusal's wording, and keep a line from being offered. |
//! | `fronted` | Turn *nu tog Cia* into *nu Cia tog*, across `after-verb` and unless the verb is `no-verb`. |
//! | `ending`, `scale` | Belong to the number before them, as in `12p` and *två hundra*. |
//! | `exclamation` | Are never the start of a name. |

mod book;
mod lookup;
mod tokens;

pub use book::{Item, Pattern, Phrasebook, command_words};
pub use lookup::*;
pub use tokens::{SENTENCE_ENDS, Token, tokens};
