//! The API as a plain HTTP client sees it. Replies stay JSON, so a renamed field fails a test.

use std::sync::LazyLock;

use reqwest::blocking::{Client, RequestBuilder};
use reqwest::header::HeaderMap;
use serde_json::{Value, json};

use super::Server;

pub static HTTP: LazyLock<Client> = LazyLock::new(|| {
    #[allow(deprecated, reason = "Cargo.toml says why it is ring")]
    rustls::crypto::ring::default_provider().install_default().unwrap();
    // With no pool, a restarted server never meets a connection to the old one.
    Client::builder().no_proxy().tls_certs_only([]).pool_max_idle_per_host(0).build().unwrap()
});

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    /// Null if the text is not JSON.
    pub json: Value,
}

impl Reply {
    /// The JSON of a reply that must have succeeded.
    #[track_caller]
    pub fn ok(self) -> Value {
        assert!((200..300).contains(&self.status), "{}: {}", self.status, self.text);
        self.json
    }

    /// The problem of a reply that must have failed so.
    #[track_caller]
    pub fn refused(self, status: u16, code: &str) -> Value {
        assert_eq!(
            (self.status, self.json["code"].as_str()),
            (status, Some(code)),
            "{}",
            self.text
        );
        assert_eq!(self.headers["content-type"], "application/problem+json");
        self.json
    }
}

pub fn try_send(request: RequestBuilder) -> reqwest::Result<Reply> {
    let reply = request.send()?;
    let (status, headers) = (reply.status().as_u16(), reply.headers().clone());
    let text = String::from_utf8_lossy(&reply.bytes()?).into_owned();
    Ok(Reply { status, headers, json: serde_json::from_str(&text).unwrap_or_default(), text })
}

#[track_caller]
pub fn send(request: RequestBuilder) -> Reply {
    try_send(request).unwrap()
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text")).to_owned()
}

#[track_caller]
pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap_or_else(|| panic!("{value} is no list"))
}

/// One field of each item.
pub fn column(items: &[Value], field: &str) -> Value {
    items.iter().map(|item| item[field].clone()).collect()
}

/// `Bo 111, Cia 97, Anna 82`, of anything that has standings.
pub fn scores(of: &Value) -> String {
    let place = |it: &Value| format!("{} {}", text(&it["player"]), it["score"]);
    list(&of["standings"]).iter().map(place).collect::<Vec<_>>().join(", ")
}

/// A table or a game, and a key to use it with.
#[derive(Clone, Debug)]
pub struct Resource {
    pub server: String,
    /// `/v1/tables/ID` or `/v1/games/ID`
    pub path: String,
    pub key: String,
}

impl Server {
    /// A request with no key.
    pub fn request(&self, method: &str, path: &str) -> RequestBuilder {
        HTTP.request(method.parse().unwrap(), format!("{}{path}", self.url))
    }

    pub fn table(&self) -> Resource {
        self.table_of(&send(self.request("POST", "/v1/tables")).ok())
    }

    /// The table in a reply that gives its keys, with its play key.
    pub fn table_of(&self, made: &Value) -> Resource {
        let path = format!("/v1/tables/{}", text(&made["id"]));
        Resource { server: self.url.clone(), path, key: text(&made["keys"]["play"]) }
    }

    pub fn import(&self, file: impl Into<Vec<u8>>) -> Reply {
        send(self.request("POST", "/v1/tables/import").body(file.into()))
    }
}

impl Resource {
    /// A request to `more` under this resource's path.
    pub fn request(&self, method: &str, more: &str) -> RequestBuilder {
        let url = format!("{}{}{more}", self.server, self.path);
        HTTP.request(method.parse().unwrap(), url).bearer_auth(&self.key)
    }

    pub fn get(&self, more: &str) -> Reply {
        send(self.request("GET", more))
    }

    pub fn post(&self, more: &str, body: Value) -> Reply {
        send(self.request("POST", more).json(&body))
    }

    /// Starts a game at this table.
    pub fn start(&self, kind: &str, players: &[&str], rules: Value) -> Resource {
        self.game_of(
            &self.post("/games", json!({"kind": kind, "players": players, "rules": rules})).ok(),
        )
    }

    /// The game in a reply, with this table's key.
    pub fn game_of(&self, game: &Value) -> Resource {
        Resource { path: format!("/v1/games/{}", text(&game["id"])), ..self.clone() }
    }

    /// Records an event in this game.
    pub fn record(&self, event: Value) -> Reply {
        self.post("/events", event)
    }

    pub fn delete(&self, more: &str) -> Reply {
        send(self.request("DELETE", more))
    }

    pub fn id(&self) -> &str {
        self.path.rsplit('/').next().unwrap()
    }

    /// Every item of a paged list, such as `events` or `games`.
    pub fn all(&self, name: &str) -> Vec<Value> {
        let (mut items, mut after) = (Vec::new(), String::new());
        loop {
            let page = self.get(&format!("/{name}?limit=1000{after}")).ok();
            items.extend_from_slice(list(&page[name]));
            match &page["next"] {
                Value::Null => return items,
                next => after = format!("&after={next}"),
            }
        }
    }
}
