//! Both sides of a game whose log has moved on, for the screen that compares them.

use kortbord_core::api::{Event, Game, Problem};
use kortbord_core::id::Id;
use kortbord_core::state::LoggedGame;
use kortbord_core::table::merge::{self, Choice, Fit, OwnRequest, Placed, TheirRequest, Twin};
use kortbord_core::{text, view};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Refused, Reply, language, read, write};
use crate::held::games;

#[derive(Deserialize, Tsify)]
pub struct Sides {
    /// The game where the two sides parted.
    game: Id,
    theirs: Vec<TheirRequest>,
    own: Vec<OwnRequest>,
    /// One of `own` that is being rewritten. The game just before it is then kept as `game`.
    #[serde(default)]
    rewriting: Option<usize>,
}

#[derive(Serialize, Tsify)]
pub struct Plan {
    theirs: Vec<(u32, Event)>,
    undone: Vec<(u32, Event)>,
    own: Vec<PlacedEntry>,
    game: Game,
    /// As the phone has them.
    own_scores: Vec<(String, i64)>,
    is_agreed: bool,
}

/// An entry's place in the game as it now stands, as a [`Placed`].
#[derive(Serialize, Tsify)]
pub struct PlacedEntry {
    index: usize,
    deal: u32,
    shown: Vec<Event>,
    is_undo: bool,
    fit: Fit,
    known: bool,
    gains: Vec<(String, i64)>,
    twin: Option<Twin>,
    choice: Choice,
    events: Vec<Event>,
    problem: Option<Problem>,
    remedy: Option<Vec<Event>>,
    can_rewrite: bool,
}

impl PlacedEntry {
    fn of(placed: Placed) -> PlacedEntry {
        let problem = placed.request.as_ref().err().map(|why| text::problem(why, language()));
        PlacedEntry {
            index: placed.index,
            deal: placed.deal,
            shown: placed.shown,
            is_undo: placed.is_undo,
            fit: placed.fit,
            known: placed.known,
            gains: placed.gains,
            twin: placed.twin,
            choice: placed.choice,
            events: placed.request.unwrap_or_default(),
            problem,
            remedy: placed.remedy,
            can_rewrite: placed.before.is_some(),
        }
    }
}

#[wasm_bindgen(js_name = planMerge)]
pub fn plan(sides: Ts<Sides>) -> Reply<Plan> {
    let (sides, mut games, language) = (read(sides)?, games(), language());
    let mut shown = games.get(sides.game)?.game.clone();
    let plan = merge::plan(&shown.refereed, &sides.theirs, &sides.own);
    shown.refereed = plan.copy;
    let own_standings = view::game(&shown, language).standings;
    let own_scores = own_standings.into_iter().map(|it| (it.player, it.score)).collect();
    let rewritten = plan.own.iter().find(|placed| Some(placed.index) == sides.rewriting);
    shown.refereed = rewritten.and_then(|placed| placed.before.clone()).unwrap_or(plan.game);
    let own = plan.own.into_iter().map(PlacedEntry::of).collect();
    let game = view::game(&shown, language);
    games.hold(LoggedGame { game: shown, log: Vec::new() });
    let (theirs, undone, is_agreed) = (plan.theirs, plan.undone, plan.is_agreed);
    Ok(write(&Plan { theirs, undone, own, game, own_scores, is_agreed }))
}

#[derive(Deserialize, Tsify)]
pub struct AnyEvent(Event);

/// An event in a few words, accepted or not. With `says_amends`, an amendment is marked as one.
#[wasm_bindgen]
pub fn describe(event: Ts<AnyEvent>, says_amends: bool) -> Result<String, Refused> {
    Ok(text::brief(&read(event)?.0, says_amends, language()))
}
