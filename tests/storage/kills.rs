use std::sync::atomic::Ordering::SeqCst;

use super::writers::Writers;
use crate::harness::Server;

/// Gives how many requests had landed without their reply.
fn kill_under_writers(kills: usize) -> usize {
    let (mut server, mut rng) = (Server::start(), fastrand::Rng::with_seed(5));
    let writers = Writers::new(&server);
    writers.during(|| {
        for _ in 0..kills {
            writers.wait_for(rng.usize(1..100));
            server.restart();
            assert_eq!(server.log(), "", "a kill is no damage");
        }
    });
    server.restart();
    writers.assert_none_lost_or_doubled();
    let replayed = writers.replayed.load(SeqCst);
    println!(
        "{kills} kills, {} requests acknowledged, {replayed} of them on a retry that found them stored",
        writers.acknowledged()
    );
    replayed
}

#[test]
fn ten_kills_lose_and_double_nothing() {
    kill_under_writers(10);
}

#[test]
#[ignore = "slow"]
fn two_hundred_kills_lose_and_double_nothing() {
    assert!(kill_under_writers(200) > 0, "no kill came between a write and its reply");
}
