use serde_json::json;

use super::writers::Writers;
use crate::harness::api::{HTTP, send};
use crate::harness::{Server, wait_until};

fn health(server: &Server) -> u16 {
    send(HTTP.get(format!("{}/health", server.url))).status
}

/// Fills and frees the disk three times under writers.
pub fn survives(server: &mut Server, fill: impl Fn(&Server), free: impl Fn(&Server)) {
    let writers = Writers::new(server);
    let game = server.table().start("svarteper", &["Ola", "Kari"], json!({}));
    writers.during(|| {
        for deal in 1..=3 {
            writers.wait_for(50);
            fill(server);
            wait_until("the service notices the full disk", || health(server) == 503);
            let batch = json!({"events": [{"type": "deal"}, {"type": "loser", "player": "Kari"}]});
            let enter = || {
                send(
                    game.request("POST", "/events/batch")
                        .header("idempotency-key", deal)
                        .json(&batch),
                )
            };
            // The second try must not be taken for a replay of something stored.
            enter().refused(503, "storage_failed");
            enter().refused(503, "storage_failed");
            send(HTTP.post(format!("{}/v1/tables", server.url))).refused(503, "storage_failed");
            assert_eq!(game.get("").ok()["deals_done"], deal - 1, "the game can still be read");

            free(server);
            wait_until("the service comes back", || health(server) == 200);
            assert_eq!(enter().ok()["game"]["deals_done"], deal);
        }
    });
    writers.assert_none_lost_or_doubled();
    server.restart();
    writers.assert_none_lost_or_doubled();
}

fn limit_file_size(server: &Server, bytes: u64) {
    let limit = Some((bytes, rlimit::INFINITY));
    rlimit::prlimit(server.pid() as i32, rlimit::Resource::FSIZE, limit, None).unwrap();
}

#[test]
fn writes_that_fail_give_503_and_the_service_comes_back_whole() {
    let (fill, free) =
        (|it: &Server| limit_file_size(it, 1), |it: &Server| limit_file_size(it, rlimit::INFINITY));
    survives(&mut Server::start(), fill, free);
}
