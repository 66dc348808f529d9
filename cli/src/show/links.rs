//! A table's links.

use kortbord::qr;
use kortbord_core::api::{GameSummary, Link, Links};

use super::terminal::{self, BOLD, Text, YELLOW};
use crate::api::television_url;
use crate::text::Message;

/// Both links, and the QR code of one: side by side, a camera could take the wrong one.
pub fn links(Links { play, watch, reachable }: &Links, game: Option<&GameSummary>) {
    let line =
        |label: Message, link: &Link| terminal::print(Text::new(BOLD, label) + " " + &link.url);
    terminal::print_own(&qr::for_terminal(&play.as_ref().unwrap_or(watch).url));
    if let Some(play) = play {
        line(Message::new("link-play"), play);
    }
    line(Message::new("link-watch"), watch);
    if play.is_some() {
        terminal::print(Message::new("code-is-play"));
    }
    terminal::print(match game {
        Some(game) => Message::new("links-open-game").with("game", super::title(game)),
        None => Message::new("links-open-table"),
    });
    if let Some(url) = television_url(watch).filter(|_| game.is_none()) {
        terminal::print(Message::new("television-how").with("address", url));
    }
    if !reachable {
        terminal::print(Text::new(YELLOW, Message::new("needs-lan")));
    }
}
