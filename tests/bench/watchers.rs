//! From the moment an entry is sent until each watcher has it.

use std::sync::Arc;
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};

use crate::games::Script;
use crate::http::{Connection, Table};
use crate::process::{Process, folder};
use crate::{ms, quantile, report};

/// Of a table's watchers.
const LANGUAGES: [&str; 4] = ["sv", "nb", "en", "sv"];
/// Fewer than the entries of the shortest game.
const SECONDS: u32 = 20;

/// Reads up to the end of the next `game` event.
async fn next_game(stream: &mut BufReader<TcpStream>) {
    let mut line = Vec::new();
    while !line.starts_with(b"data: {\"game\"") {
        line.clear();
        let read = timeout(Duration::from_secs(60), stream.read_until(b'\n', &mut line)).await;
        assert!(read.unwrap().unwrap() > 0, "a stream ended");
    }
}

pub async fn measure(games: &Arc<[Script]>, count: usize) {
    let data = folder();
    let mut server = Process::kortbord(data.path());
    let mut tables = Vec::new();
    for table in Table::many(&server.address, games, count).await {
        let mut streams = Vec::new();
        for language in LANGUAGES {
            let mut watcher = Connection::open(&server.address, &table.key).await;
            let language = format!("accept-language: {language}\r\n");
            watcher.send("GET", &format!("{}/live", table.path), &language, "").await;
            streams.push(BufReader::new(watcher.socket));
            next_game(streams.last_mut().unwrap()).await;
        }
        tables.push((table, streams));
    }

    // Delays count from when an entry was due, so a server that falls behind cannot hide it.
    let (start, mut rng) = (Instant::now() + Duration::from_secs(1), fastrand::Rng::with_seed(1));
    let mut watching = Vec::new();
    let mut playing = Vec::new();
    for (mut table, streams) in tables {
        let first = start + Duration::from_millis(rng.u64(0..1000));
        let due =
            move || (0..SECONDS).map(move |second| first + Duration::from_secs(second.into()));
        playing.push(tokio::spawn(async move {
            for at in due() {
                sleep_until(at).await;
                assert!(!table.game_is_over());
                table.enter().await;
            }
            table
        }));
        watching.extend(streams.into_iter().map(|mut stream| {
            tokio::spawn(async move {
                let mut delays = Vec::new();
                for at in due() {
                    next_game(&mut stream).await;
                    delays.push(ms(at.elapsed()));
                }
                (delays, stream)
            })
        }));
    }
    let _still_connected = futures_util::future::try_join_all(playing).await.unwrap();
    let watched = futures_util::future::try_join_all(watching).await.unwrap();
    let delays: Vec<f64> = watched.iter().flat_map(|(delays, _)| delays).copied().collect();
    let (p50, p99) = (quantile(delays.clone(), 0.5), quantile(delays, 0.99));
    let result =
        format!("p50 {p50:.1} ms, p99 {p99:.1} ms, in {:.0} MB", server.megabytes("VmRSS"));
    report(&format!("Entry to watcher, {count} tables with {} each", LANGUAGES.len()), result);

    let asked = Instant::now();
    server.terminate();
    report("SIGTERM, with those watchers connected", format!("{:.0} ms", ms(asked.elapsed())));
}
