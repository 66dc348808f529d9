//! The requests that many tests make.

use super::*;

impl Server {
    /// The table that a file makes.
    #[track_caller]
    pub fn imported(&self, file: &Value) -> Resource {
        self.table_of(&self.import(file.to_string()).ok())
    }
}

/// The table that this one's export makes.
#[track_caller]
pub fn copy_of(server: &Server, table: &Resource) -> Resource {
    server.table_of(&server.import(table.get("/export").text).ok())
}

impl Resource {
    /// Starts a game that was played on `day`.
    pub fn start_on(&self, day: &str, kind: &str, players: &[&str]) -> Resource {
        let new = json!({"kind": kind, "players": players, "played_on": day});
        self.game_of(&self.post("/games", new).ok())
    }

    pub fn say(&self, text: &str) -> Reply {
        self.post("/say", json!({ "text": text }))
    }

    pub fn change(&self, change: Value) -> Reply {
        send(self.request("PATCH", "").json(&change))
    }

    pub fn batch(&self, events: &[Value]) -> Reply {
        self.post("/events/batch", json!({"events": events}))
    }

    /// This game as it stands.
    #[track_caller]
    pub fn now(&self) -> Value {
        self.get("").ok()
    }

    pub fn with_key(&self, key: &Value) -> Resource {
        Resource { key: text(key), ..self.clone() }
    }

    /// This table with the play key and with the watch key of `game`'s links.
    pub fn links_to(&self, game: &Resource) -> [Resource; 2] {
        let links = self.get(&format!("/links?game={}", game.id())).ok();
        ["play", "watch"].map(|access| {
            let url = text(&links[access]["url"]);
            self.with_key(&json!(url.split(['=', '&']).nth(1)))
        })
    }

    /// This table or game, with the key that `other` has.
    pub fn through(&self, other: &Resource) -> Resource {
        Resource { key: other.key.clone(), ..self.clone() }
    }

    /// This table or game, with the watch key.
    pub fn as_watcher(&self) -> Resource {
        self.with_key(&self.current().ok()["watch_key"])
    }

    /// The table that this key opens.
    pub fn current(&self) -> Reply {
        Resource { path: "/v1/tables/current".into(), ..self.clone() }.get("")
    }

    pub fn rename(&self, from: &str, to: &str) -> Reply {
        self.post("/players/rename", json!({"from": from, "to": to}))
    }

    pub fn join(&self, from: &str, to: &str) -> Reply {
        self.post("/players/rename", json!({"from": from, "to": to, "join": true}))
    }

    pub fn set_guest(&self, player: &str, guest: bool) -> Reply {
        self.post("/players/guest", json!({"player": player, "guest": guest}))
    }
}
