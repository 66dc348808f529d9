//! Phones that keep entering while the server is mistreated, and the check that nothing was lost.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Mutex, RwLock};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use super::resources::{at, transfer};
use crate::harness::api::{Resource, text, try_send};
use crate::harness::{Server, wait_until};

const WRITERS: usize = 8;
const GAMES: usize = 4;

pub struct Writers {
    url: RwLock<String>,
    games: Vec<Resource>,
    /// Each writer's count of acknowledged requests.
    done: [AtomicUsize; WRITERS],
    /// Requests that had landed although their reply was lost.
    pub replayed: AtomicUsize,
    stop: AtomicBool,
    fault: Mutex<Option<String>>,
}

/// Every fourth request is a batch, which must land whole or not at all.
fn reasons(writer: usize, request: usize) -> Vec<String> {
    let events = if request % 4 == 3 { 5 } else { 1 };
    (0..events).map(|event| format!("{writer}/{request}/{event}")).collect()
}

impl Writers {
    pub fn new(server: &Server) -> Writers {
        let game = |_| server.table().start("komet", &["Anna", "Bo"], json!({"starting_chips": 0}));
        Writers {
            url: RwLock::new(server.url.clone()),
            games: (0..GAMES).map(game).collect(),
            done: Default::default(),
            replayed: Default::default(),
            stop: Default::default(),
            fault: Default::default(),
        }
    }

    /// Writes for as long as `mistreat` runs, and then until every request has been acknowledged.
    pub fn during(&self, mistreat: impl FnOnce()) {
        thread::scope(|scope| {
            (0..WRITERS).for_each(|writer| _ = scope.spawn(move || self.write(writer)));
            let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(mistreat));
            self.stop.store(true, SeqCst);
            if let Err(panic) = outcome {
                *self.fault.lock().unwrap() = Some("the test failed".to_owned());
                std::panic::resume_unwind(panic);
            }
        });
    }

    pub fn move_to(&self, server: &Server) {
        *self.url.write().unwrap() = server.url.clone();
    }

    fn game(&self, number: usize) -> Resource {
        Resource { server: self.url.read().unwrap().clone(), ..self.games[number % GAMES].clone() }
    }

    fn write(&self, writer: usize) {
        while !self.stop.load(SeqCst) {
            let request = self.done[writer].load(SeqCst);
            let events = Vec::from_iter(reasons(writer, request).iter().map(|it| transfer(it)));
            let batch = json!({"events": events});
            let reply = loop {
                if self.fault.lock().unwrap().is_some() {
                    return;
                }
                let post = self.game(writer).request("POST", "/events/batch").json(&batch);
                match try_send(post.header("idempotency-key", format!("{writer}/{request}"))) {
                    Ok(reply) if reply.status == 200 => break reply.json,
                    Ok(reply) if reply.status != 503 => {
                        *self.fault.lock().unwrap() = Some(reply.text)
                    }
                    _ => thread::sleep(Duration::from_millis(5)),
                }
            };
            self.replayed.fetch_add(usize::from(reply["replayed"] == true), SeqCst);
            self.done[writer].fetch_add(1, SeqCst);
        }
    }

    pub fn acknowledged(&self) -> usize {
        self.done.iter().map(|done| done.load(SeqCst)).sum()
    }

    pub fn wait_for(&self, more: usize) {
        let goal = self.acknowledged() + more;
        wait_until("the writers go on", || {
            assert_eq!(self.fault.lock().unwrap().clone(), None);
            self.acknowledged() >= goal
        });
    }

    /// How many requests a copy of the server holds. Each must be whole, with none missing before it.
    pub fn whole_requests_at(&self, copy: &Server) -> usize {
        let held = |writer: usize| {
            let game = at(copy, &self.game(writer));
            let all = game.all("events").into_iter().map(|entry| text(&entry["event"]["reason"]));
            let mut own = all.filter(|reason| reason.starts_with(&format!("{writer}/"))).peekable();
            let mut requests = 0;
            while own.peek().is_some() {
                let sent = reasons(writer, requests);
                assert_eq!(Vec::from_iter(own.by_ref().take(sent.len())), sent);
                requests += 1;
            }
            requests
        };
        (0..WRITERS).map(held).sum()
    }

    /// Each writer's entries must be in the log once each and in order, and the scores must agree.
    pub fn assert_none_lost_or_doubled(&self) {
        assert_eq!(self.fault.lock().unwrap().clone(), None);
        for number in 0..GAMES {
            let log = self.game(number).all("events");
            let logged: Vec<String> =
                log.iter().map(|entry| text(&entry["event"]["reason"])).collect();
            for writer in (number..WRITERS).step_by(GAMES) {
                let sent = (0..self.done[writer].load(SeqCst))
                    .flat_map(|request| reasons(writer, request));
                let found =
                    logged.iter().filter(|reason| reason.starts_with(&format!("{writer}/")));
                assert!(
                    found.cloned().eq(sent),
                    "writer {writer}: an entry is lost, doubled or out of order"
                );
            }
            let game = self.game(number).get("").ok();
            assert_eq!(game["standings"][0]["score"], log.len());
            let table = Resource {
                path: format!("/v1/tables/{}", text(&game["table"])),
                ..self.game(number)
            };
            let listed: &Value = &table.all("games")[0];
            assert_eq!((&listed["seq"], &listed["standings"]), (&game["seq"], &game["standings"]));
        }
    }
}
