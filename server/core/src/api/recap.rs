//! A finished game, looked back on.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How a finished game went, as amended and mended.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Recap {
    /// The deals after which `lines` are read. 0 is the start, and the last is the final result.
    /// A game of more than 30 deals has 30 of them here, evenly spread.
    #[schema(max_items = 31)]
    pub deals: Vec<u32>,
    /// One for each player, in the order of the standings.
    pub lines: Vec<RecapLine>,
    /// How often one player was alone in the lead after another had been. It counts every deal.
    pub lead_changes: u32,
    /// That in a sentence, such as "The lead changed hands 3 times." Left out if it never did.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// At most two, the most remarkable first. There is none for a feat that two players share, or in a
    /// game of fewer than three deals.
    #[schema(max_items = 2)]
    pub highlights: Vec<Highlight>,
}

/// One player's way through a game.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct RecapLine {
    pub player: String,
    /// One for each of the recap's `deals`. A latecomer has the starting score until then.
    pub scores: Vec<i64>,
    /// Those of the recap's `deals` after which this player was one of the `leaders`.
    pub led: Vec<u32>,
}

/// Something remarkable that one player did.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Highlight {
    /// What the player did. More may come: show the text of one that you do not know.
    ///
    /// - `comeback`: won alone, and was alone in last place of three or more after deal 2 or later.
    /// - `late_lead`: won alone, and had not led or shared the lead before the last deal.
    /// - `led_throughout`: was alone in the lead after every deal.
    /// - `lost_lead`: was alone in the lead after more than half of the deals, and did not win.
    /// - `narrow_win`: won by one chip, or by one point where someone has 20 or −20.
    /// - `biggest_deal`: gained the most chips or points in one deal.
    /// - `winning_run`, `caught`: in Komet, went out the most deals in a row, or was left with the comet
    ///   most often, and at least three times.
    /// - `losing_run`, `escapes`: in Svarteper, lost the most deals in a row, at least three, or got
    ///   through the most, at least five.
    pub code: String,
    pub player: String,
    /// Such as "Bo was last after deal 2, and still won."
    pub text: String,
}
