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
mod strangers;
mod table_cases;
mod tables;
#[cfg(unix)]
mod terminal;
mod unasked;
#[cfg(unix)]
mod watch;
mod words;
