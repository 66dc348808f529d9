//! `kort watch`.

use super::guest;
use super::running::Running;
use crate::harness::Kort;

#[test]
fn watch_follows_the_table_across_a_restart_until_the_keys_change() {
    let (mut server, kort) = Kort::after("new komet Anna Bo Cia");
    let watcher = guest(&kort, "watch");
    let mut watch = Running::watch(&watcher);
    watch.until("Game 1: Komet");

    kort.all("deal; play Bo 4H");
    watch.until("Bo played the ♥4");
    server.kill();
    watch.until("Trying again");
    watch.signal(libc::SIGSTOP);
    server.restart();
    kort.all("play Cia; play Anna");
    watch.signal(libc::SIGCONT);
    watch.until("Connected again");
    watch.until("Cia played the ♥5");
    watch.until("Anna played the ♥6");
    kort.ok("tally 3 0 4k");
    watch.until("4 × 2 = 8");
    kort.ok("new svarteper");
    watch.until("Game 2: Svarteper");

    kort.ok("table new-keys --yes");
    watch.until("new keys");
    assert_eq!(watch.exit_code(), 3);
}
