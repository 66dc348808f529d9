//! A lean HTTP client. It shares two cores with the server, and a costly one would hide the gap to
//! the floors.

use std::io::Write;
use std::sync::Arc;

use serde_json::Value;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use crate::games::Script;

pub struct Connection {
    pub socket: TcpStream,
    buffer: Vec<u8>,
    key: String,
}

impl Connection {
    pub async fn open(address: &str, key: &str) -> Connection {
        let socket = TcpStream::connect(address).await.unwrap();
        socket.set_nodelay(true).unwrap();
        Connection { socket, buffer: Vec::with_capacity(8192), key: key.to_owned() }
    }

    /// Each of `headers` ends in CRLF.
    pub async fn send(&mut self, method: &str, path: &str, headers: &str, body: &str) {
        self.buffer.clear();
        let (key, length) = (&self.key, body.len());
        write!(
            self.buffer,
            "{method} {path} HTTP/1.1\r\nhost: bench\r\nauthorization: Bearer {key}\r\n"
        )
        .unwrap();
        write!(self.buffer, "{headers}content-length: {length}\r\n\r\n{body}").unwrap();
        self.socket.write_all(&self.buffer).await.unwrap();
    }

    /// The body of the reply, which must be a success.
    pub async fn ask(&mut self, method: &str, path: &str, headers: &str, body: &str) -> &[u8] {
        self.send(method, path, headers, body).await;
        self.buffer.clear();
        loop {
            assert!(
                self.socket.read_buf(&mut self.buffer).await.unwrap() > 0,
                "the server hung up"
            );
            let mut headers = [httparse::EMPTY_HEADER; 16];
            let mut reply = httparse::Response::new(&mut headers);
            let httparse::Status::Complete(start) = reply.parse(&self.buffer).unwrap() else {
                continue;
            };
            let length =
                reply.headers.iter().find(|header| header.name == "content-length").unwrap();
            if self.buffer.len()
                >= start + str::from_utf8(length.value).unwrap().parse::<usize>().unwrap()
            {
                assert!(
                    reply.code < Some(300),
                    "{path} {body}: {}",
                    String::from_utf8_lossy(&self.buffer)
                );
                return &self.buffer[start..];
            }
        }
    }

    /// For a reply of any length, which must be a success. It is the connection's last.
    pub async fn discard(mut self, method: &str, path: &str, body: &str) {
        self.send(method, path, "connection: close\r\n", body).await;
        let mut status = [0; 10];
        self.socket.read_exact(&mut status).await.unwrap();
        assert_eq!(&status, b"HTTP/1.1 2", "{path}");
        tokio::io::copy(&mut self.socket, &mut tokio::io::sink()).await.unwrap();
    }

    pub async fn get(&mut self, path: &str) -> &[u8] {
        self.ask("GET", path, "", "").await
    }

    pub async fn json(&mut self, method: &str, path: &str, body: &str) -> Value {
        serde_json::from_slice(self.ask(method, path, "", body).await).unwrap_or_default()
    }
}

/// A table that plays its scripts one after another, for ever.
pub struct Table {
    pub connection: Connection,
    pub key: String,
    /// `/v1/tables/ID`
    pub path: String,
    /// `/v1/games/ID`
    pub game: String,
    scripts: Arc<[Script]>,
    script: usize,
    seq: usize,
}

/// A floor gives no ids and keys, so it gets text of the same length.
fn text_or(value: &Value, length: usize) -> String {
    value.as_str().map_or_else(|| "0".repeat(length), str::to_owned)
}

impl Table {
    pub async fn sit_down(address: &str, scripts: &Arc<[Script]>, first_script: usize) -> Table {
        let mut connection = Connection::open(address, "").await;
        let made = connection.json("POST", "/v1/tables", "{}").await;
        let (key, path) = (
            text_or(&made["keys"]["play"], 32),
            format!("/v1/tables/{}", text_or(&made["id"], 20)),
        );
        connection.key = key.clone();
        let (scripts, script) = (scripts.clone(), first_script % scripts.len());
        let mut table =
            Table { connection, key, path, game: String::new(), scripts, script, seq: 0 };
        table.start_game().await;
        table
    }

    pub async fn many(address: &str, scripts: &Arc<[Script]>, count: usize) -> Vec<Table> {
        futures_util::future::join_all((0..count).map(|n| Table::sit_down(address, scripts, n)))
            .await
    }

    pub async fn reconnect(&mut self, address: &str) {
        self.connection = Connection::open(address, &self.key).await;
    }

    async fn start_game(&mut self) {
        let path = format!("{}/games", self.path);
        let game = self.connection.json("POST", &path, &self.scripts[self.script].new_game).await;
        (self.game, self.seq) = (format!("/v1/games/{}", text_or(&game["id"], 20)), 0);
    }

    pub fn game_is_over(&self) -> bool {
        self.seq == self.scripts[self.script].events.len()
    }

    /// Makes the next entry as the page does, with both guards. Gives the size of the reply.
    pub async fn enter(&mut self) -> usize {
        if self.game_is_over() {
            self.script = (self.script + 1) % self.scripts.len();
            self.start_game().await;
        }
        let (seq, path) = (self.seq, format!("{}/events", self.game));
        let headers =
            format!("idempotency-key: {seq:032}\r\nif-match: \"{seq}\"\r\naccept-language: sv\r\n");
        self.seq += 1;
        self.connection
            .ask("POST", &path, &headers, &self.scripts[self.script].events[seq])
            .await
            .len()
    }
}
