//! Mending an evening. Everyone starts with no chips, so the scores are what was won and lost.

use super::*;

fn from_nothing() -> (Server, Resource, Resource) {
    sit_down("komet", &["A", "B", "C"], json!({"starting_chips": 0}))
}

/// B goes out each time, and the others have one card. In the second deal A takes the ace's 10,
/// and in the fourth C takes its 10.
const FOUR_DEALS: &str = "deal + tally B A=1 C=1; deal + tally B A=1 C=1 AD:A; \
    deal + tally B A=1 C=1; deal + tally B A=1 C=1 AD:C";

fn rows(game: &Resource) -> Vec<Value> {
    list(&game.get("/sheet").ok()["rows"]).to_vec()
}

#[test]
fn amending_an_old_deal_works_out_every_later_stake_again_and_undos_go_back() {
    let (_server, _, game) = from_nothing();
    assert_eq!(scores(&game.enter(FOUR_DEALS)["game"]), "B -7, C -9, A -24");
    assert_eq!(column(&rows(&game), "dealer"), json!(["A", "B", "C", "A"]));
    let amended = game.enter("tally B A=1 C=1 stakes:{} amends:2");
    assert_has(call(&amended, "amended"), json!({"deal": 2, "changes": {"A": -10, "C": 10}}));
    assert_eq!(scores(&amended["game"]), "C 1, B -7, A -34");
    assert_eq!(scores(&game.get("/standings?after_deal=2").ok()), "C -2, B -11, A -17");
    let rows = rows(&game);
    assert_eq!(column(&rows, "amended"), json!([false, true, false, false]));
    assert_has(&rows[3]["payments"][1], json!({"reason": "stake", "to": "C", "chips": 20}));
    assert_eq!(scores(&game.enter("undo")["game"]), "B -7, C -9, A -24");
    assert_has(&game.enter("undo")["game"], json!({"dealer": "A", "deals_done": 3}));
}

#[test]
fn people_come_and_go_and_earlier_deals_stay_as_they_were() {
    let (_server, _, game) = from_nothing();
    game.enter("deal + tally B A=1 C=1; deal + tally B A=1 C=1");
    let earlier = rows(&game);
    assert_eq!(game.enter("seating A D B C")["game"]["dealer"], "C");
    assert_eq!(game.enter("deal + tally B A=1 C=1 D=1")["game"]["dealer"], "D");
    let left = game.enter("deal + tally B A=1 C=1 D=1; seating A D B")["game"].take();
    assert_has(&left, json!({"dealer": "B", "laps_done": 1, "players": ["A", "D", "B"]}));
    assert_eq!(scores(&left), "B -5, D -17, A -19, C -19");
    assert_eq!(column(list(&left["standings"]), "rank"), json!([1, 2, 3, 3]));
    assert_eq!(left["standings"][3]["seated"], false);
    assert_eq!(rows(&game)[..2], earlier);
}

#[test]
fn a_misdeal_leaves_only_the_transfer_and_a_finished_game_can_go_on() {
    let (_server, table, game) = from_nothing();
    let voided = game.enter("deal; claim B AD; transfer C B 2; void")["game"].take();
    assert_eq!(scores(&voided), "B 2, A 0, C -2");
    assert_has(&voided, json!({"dealer": "A", "deals_done": 0}));
    let recounted = game.enter("deal; recount A=20 B=20 C=12")["game"].take();
    assert_eq!(recounted["hands"], json!({"A": 20, "B": 20, "C": 12}));
    game.enter("tally B A=1 C=13 overrule; finish");
    assert_eq!(column(&rows(&game), "overruled"), json!([false, true]));
    assert_has(&table.all("games")[0], json!({"phase": "finished", "winners": ["B"]}));
    game.enter("extend 3");
    let listed = &table.all("games")[0];
    assert_has(listed, json!({"phase": "between_deals", "winners": []}));
    assert_eq!(listed["rules"]["laps"], 3);
}
