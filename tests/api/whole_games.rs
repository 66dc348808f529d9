//! A game of each kind from start to finish, with the server killed in the middle of a deal.

use super::*;

#[test]
fn komet_told_in_all_three_ways() {
    let (mut server, table, game) = sit_down("komet", THREE, json!({"laps": 1}));
    let dealt = game.enter("deal");
    assert_eq!(dealt["game"]["hands"], json!({"Anna": 17, "Bo": 18, "Cia": 17}));
    let ended = game.enter("tally Bo Anna=3 Cia=4 comet_holder:Cia AD:Cia");
    assert_has(call(&ended, "deal_over"), json!({"deal": 1, "player": "Bo"}));

    let claimed = game.enter("deal; claim Anna K");
    assert_has(call(&claimed, "stake_taken"), json!({"player": "Anna", "card": "KD", "chips": 8}));
    assert_has(&claimed["game"], json!({"hands": null, "dealer": "Bo", "phase": "playing"}));
    assert_eq!(scores(&game.get("/standings").ok()), "Cia 97, Bo 96, Anna 90");
    game.enter("comet_played; tally Anna Bo=2 Cia=5");

    let mid_deal = game.enter("deal Anna=3 Bo=25 Cia=24; play Anna KD")["game"].take();
    assert_has(
        &mid_deal["komet"],
        json!({"due": "AD", "leader": null, "comet_played": false, "on_table": ["KD"],
               "stakes_taken": {"KD": "Anna"}}),
    );
    server.restart();
    assert_eq!(game.now(), mid_deal);
    assert_eq!(table.all("games").len(), 1);
    let ace = game.enter("play Bo");
    assert_has(call(&ace, "stop"), json!({"player": "Bo", "card": "AD"}));
    assert_has(&ace["game"]["komet"], json!({"due": null, "leader": "Bo"}));
    assert_eq!(game.enter("play Bo 4H; play Anna; play Anna")["game"]["phase"], "settling");
    let over = game.enter("comet_held Cia");
    assert_eq!(call(&over, "game_over")["winners"], json!(["Anna"]));
    assert_has(
        &over["game"],
        json!({"phase": "finished", "dealer": null, "hands": null, "winners": ["Anna"],
               "seq": 13, "deals_done": 3, "laps_done": 1}),
    );

    for (deal, expected, on_star) in [
        (0, "Anna 100, Bo 100, Cia 100", [0; 5]),
        (1, "Bo 111, Cia 97, Anna 82", [0, 4, 3, 2, 1]),
        (2, "Anna 97, Bo 94, Cia 92", [5, 0, 6, 4, 2]),
        (3, "Anna 172, Bo 81, Cia 29", [0, 0, 9, 6, 3]),
    ] {
        let then = game.get(&format!("/standings?after_deal={deal}")).ok();
        assert_eq!((&*scores(&then), star(&then["stakes"])), (expected, on_star));
    }
    game.get("/standings?after_deal=4").refused(422, "unknown_deal");
}

#[test]
fn svarteper_refereed_and_then_by_its_loser_alone() {
    let (mut server, _, game) = sit_down("svarteper", &["Ola", "Kari"], json!({"laps": 1}));
    assert_eq!(game.enter("deal")["game"]["hands"], json!({"Ola": 25, "Kari": 26}));
    for rank in "2 3 4 5 6 7 8 9 10 Q K A".split(' ') {
        game.enter(&format!("pair Ola {rank}S {rank}C; pair Kari {rank}H {rank}D"));
    }
    let mid_deal = game.now();
    assert_has(
        &mid_deal["svarteper"],
        json!({"pairs_left": 1, "drawer": "Ola", "offerer": "Kari", "odd_cards": ["JS"]}),
    );
    assert_eq!(list(&mid_deal["svarteper"]["on_table"]).len(), 48);
    server.restart();
    assert_eq!(game.now(), mid_deal);
    assert_eq!(game.enter("draw")["game"]["hands"], json!({"Ola": 2, "Kari": 1}));
    let ended = game.enter("pair Ola JH JD");
    assert_eq!(call(&ended, "player_out")["player"], "Ola");
    assert_eq!(call(&ended, "deal_over")["player"], "Kari");
    assert_has(&ended["game"], json!({"ended_by_itself": true, "dealer": "Kari"}));
    let over = game.enter("deal + loser Kari")["game"].take();
    assert_has(&over, json!({"phase": "finished", "winners": ["Ola"], "ended_by_itself": false}));
    assert_eq!(scores(&over), "Ola 0, Kari 2");
}
