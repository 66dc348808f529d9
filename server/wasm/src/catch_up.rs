//! What a log from the server means for the phone's copy. These need no game to be held.

use kortbord_core::table::catch_up::{self, CatchUp, CaughtUp, Overlap};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Refused, Reply, read, write};

#[derive(Deserialize, Tsify)]
pub struct Overlaps {
    own: Overlap,
    server: Overlap,
}

/// Whether a tail that starts with the phone's last request can be added to the phone's log.
#[wasm_bindgen(js_name = followsOn)]
pub fn follows_on(question: Ts<Overlaps>) -> Result<bool, Refused> {
    let Overlaps { own, server } = read(question)?;
    Ok(catch_up::follows_on(&own, &server))
}

#[derive(Deserialize, Tsify)]
pub struct CatchUpQuestion(CatchUp);

#[derive(Serialize, Tsify)]
pub struct CatchUpReply(CaughtUp);

/// What waits once the phone has the server's log.
#[wasm_bindgen(js_name = catchUp)]
pub fn catch_up(question: Ts<CatchUpQuestion>) -> Reply<CatchUpReply> {
    Ok(write(&CatchUpReply(catch_up::catch_up(read(question)?.0)?)))
}
