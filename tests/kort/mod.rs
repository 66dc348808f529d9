//! `kort` as its users meet it: the real program against a real server.

mod again;
mod bin;
mod corrections;
mod game_links;
mod games;
mod lost_replies;
mod mends;
mod points;
mod record_files;
mod relay;
mod replay;
mod rules;
mod running;
mod say;
mod season;
mod settling;
mod shell;
mod short_forms;
#[cfg(unix)]
mod strangers;
mod table_cases;
mod tables;
#[cfg(unix)]
mod terminal;
mod unasked;
#[cfg(unix)]
mod watch;
mod words;

use crate::harness::Kort;
use crate::harness::api::text;

/// Anna pays Bo 12 chips and Cia 1.
const MONDAY: &str = "new komet Anna Bo Cia; tally 3 0 4; finish";

/// The command that joins through the `play` or `watch` link of those that `link` shows.
fn join(host: &Kort, link: &str, access: &str) -> String {
    format!("join {}", text(&host.json(link)[access]["url"]))
}

/// Another computer, which has joined through the `play` or `watch` link.
fn guest(host: &Kort, access: &str) -> Kort {
    let guest = Kort::at("");
    guest.ok(&join(host, "link", access));
    guest
}
