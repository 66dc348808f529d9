//! Short ways with the tables and games of these tests.

use serde_json::{Value, json};

use crate::harness::Server;
use crate::harness::api::Resource;

/// The same table or game on another server, such as a restored one.
pub fn at(server: &Server, resource: &Resource) -> Resource {
    Resource { server: server.url.clone(), ..resource.clone() }
}

#[track_caller]
pub fn delete_for_good(resource: &Resource) {
    resource.delete("?forever=true").ok();
}

/// A game for [`transfer`].
pub fn start_komet(table: &Resource) -> Resource {
    table.start("komet", &["Anna", "Bo"], json!({}))
}

pub fn transfer(reason: &str) -> Value {
    json!({"type": "transfer", "from": "Anna", "to": "Bo", "chips": 1, "reason": reason})
}
