//! No slip is final: deletions and joins can be taken back.

use super::*;

fn restore(it: &Resource) -> Reply {
    send(it.request("POST", "/restore"))
}

#[test]
fn a_deleted_game_comes_back_whole_with_its_number_and_links() {
    let (mut server, table, game) = komet();
    let entry = || send(game.entry(DEAL).header("idempotency-key", "first")).ok();
    entry();
    let ([link, _], now) = (table.links_to(&game), game.now());
    table.start("points", THREE, json!({}));
    let (before, mut stream) = (everything(&table), table.watch().skip(1));
    assert_eq!(game.delete("").status, 204);
    assert_eq!(stream.next().unwrap().0, "game_deleted");
    for _ in ["at once", "after a restart"] {
        for at in [&game, &game.through(&link)] {
            at.get("").refused(404, "not_found");
            send(at.entry("deal")).refused(404, "not_found");
        }
        game.delete("").refused(404, "not_found");
        assert_eq!(
            (table.all("games").len(), &table.get("/standings").ok()["games"]),
            (1, &json!(0))
        );
        assert_eq!(list(&table.get("/export").ok()["games"]).len(), 1);
        server.restart();
    }
    let binned = table.get("/bin").ok()["games"][0].take();
    assert_has(&binned, json!({"id": game.id(), "number": 1, "standings": now["standings"]}));
    let [deleted, goes] =
        ["deleted_at", "goes_at"].map(|it| text(&binned[it]).parse::<jiff::Timestamp>().unwrap());
    assert_eq!(goes.duration_since(deleted).as_hours(), 30 * 24);

    let mut stream = table.watch().skip(1);
    assert_eq!([restore(&game).ok(), restore(&game).ok()], [now.clone(), now.clone()]);
    assert_eq!(stream.next().unwrap().1["game"], now);
    assert_eq!((entry()["replayed"].take(), game.through(&link).now()), (json!(true), now));
    assert_eq!(
        (everything(&table), table.get("/bin").ok()),
        (before, json!({"games": [], "joins": []}))
    );
}

#[test]
fn a_deleted_table_leaves_its_neighbour_alone_and_comes_back_whole_with_its_links() {
    let (mut server, table, game) = komet();
    game.enter(DEAL);
    let (before, watcher, [link, _]) =
        (everything(&table), table.as_watcher(), table.links_to(&game));
    let neighbour = server.table();
    neighbour.start("komet", THREE, json!({})).enter("deal");
    let (neighbours, streams) = (everything(&neighbour), [table.watch(), watcher.watch()]);
    assert_eq!(table.delete("").status, 204);
    assert_eq!(streams.map(Iterator::count), [1, 1]);
    for _ in ["at once", "after a restart"] {
        game.get("").refused(401, "unauthorized");
        watcher.get("/games").refused(401, "unauthorized");
        assert_eq!(everything(&neighbour), neighbours);
        server.restart();
    }
    refused_in_three(table.request("GET", "/games"), 401, "unauthorized");
    restore(&neighbour.through(&table)).refused(404, "not_found");
    assert_eq!(
        [restore(&table).ok(), restore(&table).ok()],
        [table.current().ok(), table.current().ok()]
    );
    assert_eq!(everything(&watcher), before);
    game.through(&link).enter("deal");
}

#[test]
fn what_is_deleted_for_good_does_not_come_back() {
    for is_binned_first in [false, true] {
        let (_server, table, game) = komet();
        for (it, status, code) in [(&game, 404, "not_found"), (&table, 401, "unauthorized")] {
            if is_binned_first {
                it.delete("").ok();
            }
            assert_eq!(it.delete("?forever=true").status, 204);
            assert_eq!(restore(it).refused(status, code).get("binned_table"), None);
        }
    }
}

#[test]
fn a_game_in_the_bin_follows_a_rename_and_stops_none() {
    let (_server, table, game) = komet();
    let mistake = table.start("komet", &["Bo", "Bosse"], json!({}));
    let kept = table.start("komet", &["Bo", "Dag"], json!({}));
    game.delete("").ok();
    mistake.delete("").ok();
    let renamed = table.rename("Bo", "Bosse").ok();
    assert_eq!(renamed, json!({"from": "Bo", "to": "Bosse", "games": 1}));
    assert_eq!(kept.now()["players"], json!(["Bosse", "Dag"]));
    assert_eq!(restore(&game).ok()["players"], json!(["Anna", "Bosse", "Cia"]));
    assert_eq!(restore(&mistake).ok()["players"], json!(["Bo", "Bosse"]));
}

#[test]
fn a_game_that_a_file_has_brought_back_meanwhile_counts_once() {
    let (_server, table, game) = komet();
    game.enter(DEAL);
    let (file, standings) = (table.get("/export").text, table.get("/standings").ok());
    game.delete("").ok();
    send(table.request("POST", "/import").body(file)).ok();
    assert_eq!(restore(&game).ok()["counts"], false);
    assert_eq!(table.get("/standings").ok(), standings);
}

#[test]
fn a_join_is_taken_back_in_games_settlements_households_and_guests() {
    let (mut server, table, both) = komet();
    both.enter(&format!("{DEAL}; seating Anna Bo Sia; deal + tally Sia Anna=1 Bo=1"));
    table.start("komet", &["Sia", "Dag"], json!({})).enter("deal + tally Sia Dag=2");
    table.set_guest("Sia", true).ok();
    send(table.request("PUT", "/households").json(&json!({"households": [["Dag", "Sia"]]}))).ok();
    send(table.request("POST", "/settlements")).ok();
    let figures = || {
        ["/standings", "/settlement", "/settlements", "/households"].map(|it| table.get(it).ok())
    };
    let before = figures();

    let join = text(&table.join("Sia", "Cia").ok()["join"]);
    assert!(!json!(figures()).to_string().contains("Sia"));
    server.restart();
    assert_has(
        &table.get("/bin").ok()["joins"][0],
        json!({"id": join, "from": "Sia", "to": "Cia"}),
    );
    let stream = table.watch();
    assert_eq!(
        table.delete(&format!("/joins/{join}")).ok(),
        json!({"from": "Cia", "to": "Sia", "games": 2})
    );
    assert_eq!((stream.count(), figures()), (1, before));
    table.delete(&format!("/joins/{join}")).refused(404, "not_found");
    assert_eq!(everything(&copy_of(&server, &table)), everything(&table));
}

#[test]
fn joins_are_taken_back_in_any_order() {
    for order in [[0, 1], [1, 0]] {
        let server = Server::start();
        let table = server.table();
        let games =
            ["Ola", "Olav", "Ole"].map(|it| table.start("points", &[it, "Kari"], json!({})));
        let joins = [table.join("Ola", "Olav").ok(), table.join("Olav", "Ole").ok()];
        for at in order {
            table.delete(&format!("/joins/{}", text(&joins[at]["join"]))).ok();
        }
        assert_eq!(games.map(|it| it.now()["players"][0].take()), ["Ola", "Olav", "Ole"]);
    }
}

#[test]
fn a_join_is_not_taken_back_into_a_name_that_has_sat_down_since() {
    let (_server, table, game) = sit_down("points", &["Ola", "Kari"], json!({}));
    table.start("points", &["Olav", "Kari"], json!({}));
    let path = format!("/joins/{}", text(&table.join("Ola", "Olav").ok()["join"]));
    game.enter("seating Olav Kari Ola");
    refused_in_three(table.request("DELETE", &path), 422, "bad_setup");
    table.join("Ola", "Lille Ola").ok();
    table.delete(&path).ok();
    assert_eq!(game.now()["players"], json!(["Ola", "Kari", "Lille Ola"]));
}
