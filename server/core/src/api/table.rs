//! Tables, their keys and their links.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A table's name, when it is made or renamed.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TableName {
    /// Left out or empty: the table has no name. No control characters.
    #[schema(max_length = 80)]
    pub name: Option<String>,
}

/// A table with its keys. This is the only time that the play key is shown.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct TableWithKeys {
    pub id: String,
    #[schema(required)]
    pub name: Option<String>,
    pub keys: Keys,
}

/// A table's two keys.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Keys {
    /// Reads and writes.
    pub play: String,
    /// Only reads.
    pub watch: String,
}

/// What a key allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    Play,
    Watch,
}

/// The table that a key opens.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Table {
    pub id: String,
    #[schema(required)]
    pub name: Option<String>,
    pub access: Access,
    /// For a game's key: the game that it opens, with those that are started from it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
    /// For the table's play key: the key to share with those who only watch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub watch_key: Option<String>,
}

/// The links that open a table on a phone.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Links {
    /// False when the address works only on the server's own machine: start it with `--lan`.
    pub reachable: bool,
    /// Null for a watch key.
    #[schema(required)]
    pub play: Option<Link>,
    pub watch: Link,
}

/// A link, and its QR code.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Link {
    /// `http://HOST:PORT/#key=KEY`, and `&game=ID` after it for one game.
    pub url: String,
    /// The code's rows, with `1` for dark and `0` for light. Draw a light margin around it.
    pub qr: Vec<String>,
}

/// The service is up and can store entries.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Health {
    /// Always `ok`.
    pub status: String,
    pub version: String,
    /// Names the data folder, so that a client knows this server again at another address. No secret.
    pub id: String,
}
