//! A wire between `kort` and a real server, which can break just as an entry is answered.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicIsize};
use std::thread;

use crate::harness::{Kort, Server};

#[derive(Default)]
struct Plan {
    /// The writes that are still to be answered before a reply is lost. Below zero: all of them.
    writes_left: AtomicIsize,
    stays_broken: AtomicBool,
    broken: AtomicBool,
    ended: AtomicBool,
}

pub struct Relay {
    pub url: String,
    plan: Arc<Plan>,
}

/// A server, a relay to it, and a `kort` that has run `commands` through that.
pub fn relayed(commands: &str) -> (Server, Relay, Kort) {
    let server = Server::start();
    let relay = Relay::to(&server);
    let kort = Kort::at(&relay.url);
    kort.all(commands);
    (server, relay, kort)
}

impl Relay {
    pub fn to(server: &Server) -> Relay {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let relay = Relay {
            url: format!("http://{}", listener.local_addr().unwrap()),
            plan: Arc::default(),
        };
        relay.mend();
        let (plan, target) = (relay.plan.clone(), server.url.replace("http://", ""));
        thread::spawn(move || {
            for client in listener.incoming().flatten().take_while(|_| !plan.ended.load(SeqCst)) {
                if let (false, Ok(server)) = (plan.broken.load(SeqCst), TcpStream::connect(&target))
                {
                    join(client, server, plan.clone());
                }
            }
        });
        relay
    }

    /// Lets `writes` be answered, and loses the reply to the next.
    pub fn lose_reply_after(&self, writes: isize) {
        self.plan.writes_left.store(writes, SeqCst);
    }

    /// The same, and lets nothing through after it.
    pub fn break_after(&self, writes: isize) {
        self.lose_reply_after(writes);
        self.plan.stays_broken.store(true, SeqCst);
    }

    pub fn mend(&self) {
        self.lose_reply_after(-1);
        self.plan.broken.store(false, SeqCst);
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.plan.ended.store(true, SeqCst);
        _ = TcpStream::connect(self.url.replace("http://", ""));
    }
}

fn join(client: TcpStream, server: TcpStream, plan: Arc<Plan>) {
    let doomed = Arc::new(AtomicBool::new(false));
    let (seen, planned) = (doomed.clone(), plan.clone());
    pump(&client, &server, move |bytes| {
        if bytes.starts_with(b"POST") && planned.writes_left.fetch_sub(1, SeqCst) == 0 {
            seen.store(true, SeqCst);
        }
        true
    });
    pump(&server, &client, move |_| {
        let lost = doomed.load(SeqCst);
        plan.broken.fetch_or(lost && plan.stays_broken.load(SeqCst), SeqCst);
        !lost
    });
}

/// Copies bytes for as long as `passes` lets them.
fn pump(from: &TcpStream, to: &TcpStream, passes: impl Fn(&[u8]) -> bool + Send + 'static) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    thread::spawn(move || {
        let mut buffer = [0; 16384];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            if !passes(&buffer[..length]) || to.write_all(&buffer[..length]).is_err() {
                break;
            }
        }
        _ = to.shutdown(Shutdown::Both);
    });
}
