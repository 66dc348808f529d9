//! `cargo bench`: plays real games against the real server on loopback, beside two floors, and
//! prints the table in docs/developing/performance.md. Name parts to run only those: `cargo bench -- entries`.

mod floors;
mod games;
mod growth;
mod http;
mod lines;
mod mends;
mod neighbours;
mod process;
mod season;
mod shell;
mod speed;
mod watchers;

use std::time::{Duration, Instant};

/// The floors get the server's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    if let [floor, reply_bytes, folder] = &args[..]
        && floor.starts_with("--floor-")
    {
        return floors::serve(
            floor == "--floor-file",
            reply_bytes.parse().unwrap(),
            folder.as_ref(),
        );
    }
    rlimit::increase_nofile_limit(20_000).unwrap();
    let wanted = |part: &str| args.is_empty() || args.iter().any(|arg| arg == part);
    let games = games::mixed();
    println!("| Measure | Result |\n|---|---|");
    // One thread makes all the load, so that the server gets the rest of the machine.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(async {
        if wanted("one-table") {
            speed::entries(&games, 1).await;
        }
        if wanted("entries") {
            speed::entries(&games, 64).await;
        }
        if wanted("reads") {
            speed::reads(&games).await;
        }
        if wanted("long-game") {
            speed::long_game().await;
        }
        if wanted("mends") {
            mends::measure(&games).await;
        }
        if wanted("lines") {
            lines::measure().await;
        }
        if wanted("season") {
            season::measure().await;
        }
        if wanted("neighbours") {
            neighbours::measure(&games).await;
        }
        if wanted("watchers") {
            watchers::measure(&games, 1000).await;
        }
        if wanted("full-house") {
            // As many streams as the server allows.
            watchers::measure(&games, 2500).await;
        }
        if wanted("shell") {
            shell::measure();
        }
        if wanted("growth") {
            growth::measure(&games).await;
        }
    });
}

fn report(measure: &str, result: String) {
    println!("| {measure} | {result} |");
}

/// How many milliseconds each of `runs` takes.
async fn timed(runs: usize, mut work: impl AsyncFnMut()) -> Vec<f64> {
    let mut times = Vec::new();
    for _ in 0..runs {
        let started = Instant::now();
        work().await;
        times.push(ms(started.elapsed()));
    }
    times
}

/// The value that `share` of the samples do not exceed.
fn quantile(mut samples: Vec<f64>, share: f64) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[((samples.len() - 1) as f64 * share).round() as usize]
}

fn median(samples: Vec<f64>) -> f64 {
    quantile(samples, 0.5)
}

fn ms(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}
