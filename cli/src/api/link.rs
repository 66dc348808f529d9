//! The links that open a table.

use kortbord_core::api::Link;

use super::ServerUrl;

pub struct TableLink {
    /// A key alone names none.
    pub server: Option<ServerUrl>,
    pub key: String,
    pub game: Option<String>,
}

impl TableLink {
    /// Reads a link as it may come out of a chat.
    pub fn parse(link: &str) -> Option<TableLink> {
        let link = link.trim().trim_matches(['<', '>', '"', '\'', '“', '”', '(', ')', '.', ',']);
        let (server, key, game) = match link.split_once('#') {
            Some((server, rest)) => {
                let part = |name| rest.split('&').find_map(|part| part.strip_prefix(name));
                (Some(ServerUrl::parse(server)?), part("key=")?, part("game="))
            }
            None => (None, link, None),
        };
        let is_key =
            !key.is_empty() && key.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        is_key.then(|| TableLink { server, key: key.to_owned(), game: game.map(str::to_owned) })
    }
}

impl ServerUrl {
    pub fn link(&self, key: &str) -> String {
        format!("{self}/#key={key}")
    }
}

/// The page that a television opens, on the server of `link`.
pub fn television_url(link: &Link) -> Option<String> {
    link.url.split_once('#').map(|(origin, _)| format!("{origin}tv"))
}
