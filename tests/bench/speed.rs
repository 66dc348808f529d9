//! Entries and reads. Ours and the floor take turns, so both meet the same machine, and each figure
//! is the median of the turns.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::games::{self, Script};
use crate::http::Table;
use crate::process::{Process, folder};
use crate::{median, ms, report};

const TURNS: usize = 7;
const TURN: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub enum Work {
    Enter,
    Read,
}

/// Keeps every table busy for a turn, or until each has made `most` requests. Gives requests a second.
pub async fn turn(tables: &mut Vec<Table>, work: Work, length: Duration, most: usize) -> f64 {
    let started = Instant::now();
    let keep_busy = |mut table: Table| async move {
        let mut requests = 0;
        while requests < most && started.elapsed() < length {
            match work {
                Work::Enter => _ = table.enter().await,
                Work::Read => _ = table.connection.get(&table.game).await,
            }
            requests += 1;
        }
        (table, requests)
    };
    let mut total = 0;
    for task in tables.drain(..).map(keep_busy).map(tokio::spawn).collect::<Vec<_>>() {
        let (table, requests) = task.await.unwrap();
        tables.push(table);
        total += requests;
    }
    total as f64 / started.elapsed().as_secs_f64()
}

/// Our rate, the floor's, and the one as a share of the other.
async fn race(ours: &mut Vec<Table>, floor: &mut Vec<Table>, work: Work) -> [f64; 3] {
    let mut turns = [Vec::new(), Vec::new(), Vec::new()];
    for _ in 0..TURNS {
        let ours = turn(ours, work, TURN, usize::MAX).await;
        let floor = turn(floor, work, TURN, usize::MAX).await;
        turns.iter_mut().zip([ours, floor, ours / floor]).for_each(|(all, one)| all.push(one));
    }
    turns.map(median)
}

pub async fn entries(games: &Arc<[Script]>, tables: usize) {
    let data = [folder(), folder()];
    let server = Process::kortbord(data[0].path());
    let mut table = Table::sit_down(&server.address, games, 0).await;
    let (entries, mut bytes) = (games.iter().map(|game| game.events.len()).sum::<usize>(), 0);
    for _ in 0..entries {
        bytes += table.enter().await;
    }
    let floor = Process::floor("file", bytes / entries, data[1].path());

    let mut ours = Table::many(&server.address, games, tables).await;
    let mut floors = Table::many(&floor.address, games, tables).await;
    let [ours, floor, share] = race(&mut ours, &mut floors, Work::Enter).await;
    if tables == 1 {
        let result =
            format!("{:.2} ms; floor {:.2} ms; {:.2} times", 1e3 / ours, 1e3 / floor, 1.0 / share);
        report("One durable entry, one table", result);
    } else {
        let result = format!("{ours:.0}; floor {floor:.0}; {share:.2} of it");
        report(&format!("Durable entries a second, {tables} tables"), result);
    }
}

pub async fn reads(games: &Arc<[Script]>) {
    let data = [folder(), folder()];
    let server = Process::kortbord(data[0].path());
    let mut ours = Table::many(&server.address, games, 64).await;
    turn(&mut ours, Work::Enter, Duration::MAX, 100).await;
    let mut bytes = 0;
    for table in &mut ours {
        bytes += table.connection.get(&table.game).await.len();
    }
    let floor = Process::floor("fixed", bytes / 64, data[1].path());
    let [ours, floor, share] =
        race(&mut ours, &mut Table::many(&floor.address, games, 64).await, Work::Read).await;
    let result = format!("{ours:.0}; floor {floor:.0}; {share:.2} of it");
    report("Reads of a game a second, 64 connections", result);
}

pub async fn long_game() {
    let data = folder();
    let server = Process::kortbord(data.path());
    // The same seed deals the same cards, so this is where deal 160 of the long game ends.
    let first_160_deals = games::komet(1, 8, 20).events.len();
    let mut long = Table::sit_down(&server.address, &[games::komet(1, 8, 30)].into(), 0).await;
    let mut new = Table::sit_down(&server.address, &[games::komet(1, 8, 1)].into(), 0).await;
    for _ in 0..first_160_deals {
        long.enter().await;
    }
    let mut times = [Vec::new(), Vec::new()];
    while !long.game_is_over() {
        for (table, times) in [&mut long, &mut new].into_iter().zip(&mut times) {
            let started = Instant::now();
            table.enter().await;
            times.push(ms(started.elapsed()));
        }
    }
    let [long, new] = times.map(median);
    let result = format!("{long:.2} ms; {new:.2} ms in a new game; {:.2} times", long / new);
    report("An entry after 160 deals of 8 players", result);
}
