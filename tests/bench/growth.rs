//! Memory, start-up, history and a purge as the store grows to a million entries.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::games::Script;
use crate::http::{Connection, Table};
use crate::process::{Process, folder};
use crate::speed::{Work, turn};
use crate::{median, ms, report, timed};

const TABLES: usize = 50;
const SIZES: [usize; 2] = [100_000, 1_000_000];

struct Figures {
    start_ms: f64,
    /// Of one table.
    games: usize,
    first_page_ms: f64,
    all_time_ms: f64,
}

async fn get_ms(connection: &mut Connection, path: &str) -> f64 {
    median(timed(51, async || _ = connection.get(path).await).await)
}

/// Reads every game and every page of its log, and counts the entries.
async fn read_all(table: &mut Table) -> usize {
    let list = table.connection.json("GET", &format!("{}/games?limit=1000", table.path), "").await;
    let mut entries = 0;
    for game in list["games"].as_array().unwrap() {
        let path = format!("/v1/games/{}", game["id"].as_str().unwrap());
        table.connection.get(&path).await;
        for after in (0..game["seq"].as_u64().unwrap()).step_by(1000) {
            let page = table
                .connection
                .json("GET", &format!("{path}/events?limit=1000&after={after}"), "")
                .await;
            entries += page["events"].as_array().unwrap().len();
        }
    }
    entries
}

/// Deletes a new table, and gives how long another's entry waits once the purge has begun.
async fn purge_pause(server: &Process, data: &Path, games: &Arc<[Script]>) -> Duration {
    let is_scratch = |it: std::fs::DirEntry| it.file_name().to_string_lossy().contains("scratch");
    let mut neighbour = Table::sit_down(&server.address, games, 0).await;
    let Table { connection, path, .. } = Table::sit_down(&server.address, games, 0).await;
    connection.discard("DELETE", &format!("{path}?forever=true"), "").await;
    let began = async {
        while !data.read_dir().unwrap().flatten().any(is_scratch) {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(300), began).await.expect("no purge began");
    let started = Instant::now();
    neighbour.reconnect(&server.address).await;
    neighbour.enter().await;
    started.elapsed()
}

pub async fn measure(games: &Arc<[Script]>) {
    let data = folder();
    let mut server = Process::kortbord(data.path());
    let mut tables = Table::many(&server.address, games, TABLES).await;
    report("Memory, idle", format!("{:.0} MB", server.megabytes("VmRSS")));

    let (mut stored, mut figures, mut writing_peak) = (0, Vec::new(), 0.0);
    let mut small_pause = Duration::ZERO;
    for size in SIZES {
        turn(&mut tables, Work::Enter, Duration::MAX, (size - stored) / TABLES).await;
        (stored, writing_peak) = (size, server.megabytes("VmHWM"));
        drop(server);
        let started = Instant::now();
        server = Process::kortbord(data.path());
        Connection::open(&server.address, "").await.get("/health").await;
        let start_ms = ms(started.elapsed());
        for table in &mut tables {
            table.reconnect(&server.address).await;
        }
        let Table { connection, path, .. } = &mut tables[0];
        let list = connection.json("GET", &format!("{path}/games?limit=1000"), "").await;
        figures.push(Figures {
            start_ms,
            games: list["games"].as_array().unwrap().len(),
            first_page_ms: get_ms(connection, &format!("{path}/games?limit=5")).await,
            all_time_ms: get_ms(connection, &format!("{path}/standings")).await,
        });
        if size == SIZES[0] {
            small_pause = purge_pause(&server, data.path(), games).await;
            for table in &mut tables {
                table.reconnect(&server.address).await;
            }
        }
    }
    let mut read = 0;
    for table in &mut tables {
        // The server hangs up on a new connection that says nothing for some seconds.
        table.reconnect(&server.address).await;
        read += read_all(table).await;
    }
    assert_eq!(read, stored);
    let peak = server.megabytes("VmHWM");
    let result = format!("{peak:.0} MB; {writing_peak:.0} MB while writing them");
    report("Peak memory, a million entries all read once", result);

    let [small, large] = &figures[..] else { unreachable!() };
    let result = format!("{:.0} ms; {:.0} ms", small.start_ms, large.start_ms);
    report("Start-up after a kill, at 100,000 and 1,000,000 entries", result);
    let result = format!("{:.2} ms; {:.2} ms", small.first_page_ms, large.first_page_ms);
    report("Listing 5 games, at the same sizes", result);
    let all_time = |at: &Figures| format!("{:.2} ms for {} games", at.all_time_ms, at.games);
    let result = format!("{}; {}", all_time(small), all_time(large));
    report("All-time standings, at the same sizes", result);
    let megabytes = |file| std::fs::metadata(data.path().join(file)).unwrap().len() as f64 / 1e6;
    let (sled, journal) = (megabytes("sled/db"), megabytes("journal"));
    let large_pause = purge_pause(&server, data.path(), games).await;
    let [small, large] = [small_pause, large_pause].map(|it| it.as_secs_f64());
    let result = format!("{small:.2} s; {large:.1} s, in {:.0} MB", server.megabytes("VmHWM"));
    report("The pause for a purge, at the same sizes", result);
    println!("\nA million entries take {sled:.0} MB in sled, and {journal:.0} MB in the journal.");
}
