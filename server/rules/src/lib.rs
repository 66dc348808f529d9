//! The referee of Kortbord. It has no I/O, clock, randomness or wording.
//!
//! The table declares an [`Event`]. The referee *decides*: it refuses the event, or resolves it to
//! an [`Entry`]. An entry is then *applied*, which cannot fail, so a [`Game`] is the fold of its log.
//!
//! ```
//! use kortbord_rules::{Event, Game, Kind, Rules};
//!
//! let players = ["Anna", "Bo", "Cia"].map(String::from);
//! let start = Game::start(Kind::Komet, &players, &Rules::default()).unwrap();
//! let ace_to = |name: &str| Event::Claim { player: name.into(), card: "AD".into(), before_comet: false };
//!
//! // Anna deals and pays 15 chips onto the star. Cia plays the ace of diamonds, and takes its 5.
//! let recorded = start.record(&[Event::Deal { dealer: None, hands: None }, ace_to("Cia")]).unwrap();
//! let best = recorded.game.state().standings().places[0];
//! assert_eq!((recorded.game.roster().name(best.player), best.score), ("Cia", 105));
//!
//! // Bo cannot have played it too.
//! let refused = recorded.game.record(&[ace_to("Bo")]).unwrap_err();
//! assert_eq!(refused.refusal.code(), "card_on_table");
//!
//! // The entries are all that need be stored.
//! let mut restored = start.clone();
//! restored.replay(&recorded.entries);
//! assert_eq!(restored.state().standings(), recorded.game.state().standings());
//! ```

// A game, from a request to its calls.
mod announcing;
mod game;
mod hearing;
mod history;
mod mend_checks;
mod referee;
mod retelling;
mod rotation;
mod setup;
mod state;
mod unjoining;

// What is said and stored.
mod call;
mod entry;
mod event;
mod mend;
mod refusal;

// The score.
mod aside;
mod books;
mod ledger;
mod payment;
mod totals;
mod transfer;

// What is at the table.
mod card;
mod deal;
mod hands;
pub mod limits;
pub mod name;
mod roster;
mod title;

// The kinds of game, and what each must tell the rest.
mod games;
mod house_rules;
mod ruleset;

pub use aside::{Adjustment, Seating};
pub use books::{Record, Row, Standing, Standings};
pub use call::Call;
pub use card::{Card, Rank, Suit};
pub use deal::{Dealing, FinishedDeal, OpenDeal};
pub use game::{Game, Recorded, Refused};
pub use games::*;
pub use hands::{CardCount, Counts, Hands};
pub use house_rules::{Dependence, HouseRule, Takes};
pub use ledger::SheetLine;
pub use mend::{Change, Dealers, Ending, Marks, Mend};
pub use payment::Payment;
pub use refusal::Refusal;
pub use roster::{Player, Roster};
pub use setup::Setup;
pub use state::{Phase, State};
pub use title::Title;
pub use transfer::Transfer;
pub use unjoining::follow_joins;
