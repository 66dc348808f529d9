//! House rules, for New game and the Rules screen.

use kortbord_core::api::Kind;
use kortbord_core::view::{self, RulesForm, RulesInForce, Wishes};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bridge::{Reply, language, read, write};

#[wasm_bindgen(typescript_custom_section)]
const WISHES: &str = "export type Wishes = Record<string, string>;";

#[derive(Deserialize, Tsify)]
pub struct Wished {
    kind: Kind,
    wishes: Wishes,
}

#[derive(Serialize, Tsify)]
pub struct ShownForm(RulesForm);

#[wasm_bindgen(js_name = rulesForm)]
pub fn rules_form(question: Ts<Wished>) -> Reply<ShownForm> {
    let Wished { kind, wishes } = read(question)?;
    Ok(write(&ShownForm(view::rules_form(kind, &wishes, language()))))
}

#[derive(Deserialize, Tsify)]
pub struct Ruled {
    kind: Kind,
    #[tsify(type = "Rules")]
    rules: Value,
}

#[derive(Serialize, Tsify)]
pub struct ShownRules(RulesInForce);

#[wasm_bindgen(js_name = rulesInForce)]
pub fn rules_in_force(question: Ts<Ruled>) -> Reply<ShownRules> {
    let Ruled { kind, rules } = read(question)?;
    Ok(write(&ShownRules(view::rules_in_force(kind, &rules, language()))))
}
