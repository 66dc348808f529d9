//! The core for the page. It keeps the games that the page has told it of, and answers questions.
//!
//! The page writes a question into [`room`], calls [`answer`], and reads the reply at [`reply`]. A
//! question is three lines: its name, a language, and the rest as JSON or as a file's bytes. A reply
//! is a line that says `ok` or `problem`, and then what the server would have sent.

mod games;
mod merge;
mod season;
mod tables;

use std::cell::RefCell;

use games::Games;
use kortbord_core::failure::{Failure, Fault};
use kortbord_core::language::Language;
use kortbord_core::wording;
use serde::{Deserialize, Serialize};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static GAMES: RefCell<Games> = RefCell::default();
}

type Reply = Result<Vec<u8>, Failure>;

/// Where to write a question of `length` bytes.
#[unsafe(no_mangle)]
pub extern "C" fn room(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    reply()
}

/// Answers the question, and gives the reply's length.
#[unsafe(no_mangle)]
pub extern "C" fn answer() -> usize {
    let question = BUFFER.take();
    let mut lines = question.splitn(3, |&byte| byte == b'\n');
    let mut word = || lines.next().and_then(|line| str::from_utf8(line).ok()).unwrap_or_default();
    let (name, language) = (word(), Language::from_tag(word()).unwrap_or_default());
    let body = lines.next().unwrap_or_default();
    let reply = match GAMES.with_borrow_mut(|games| route(games, name, language, body)) {
        Ok(reply) => [b"ok\n", &*reply].concat(),
        Err(failure) => [b"problem\n", &*bytes(&wording::problem(&failure, language))].concat(),
    };
    let length = reply.len();
    BUFFER.set(reply);
    length
}

/// Where the reply is.
#[unsafe(no_mangle)]
pub extern "C" fn reply() -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| buffer.as_mut_ptr())
}

fn route(games: &mut Games, name: &str, language: Language, body: &[u8]) -> Reply {
    match name {
        "start" => games.start(read(body)?),
        "hear" => games.hear(read(body)?, language),
        "try" => games.try_event(read(body)?, language),
        "say" => games.say(read(body)?, language),
        "show" => games.show(read(body)?, language),
        "merge" => merge::plan(games, read(body)?, language),
        "respell" => tables::respell(games, read(body)?),
        "rename" => tables::rename(games, read(body)?),
        "history" => tables::history(games, read(body)?),
        "standings" | "settlement" | "players/record" => {
            season::answer(games, name, read(body)?, language)
        }
        "guest" => tables::guest(read(body)?),
        "add" => tables::add(games, body, language),
        "export" => tables::export(games, read(body)?),
        "import" => tables::import(body),
        "table_name" => tables::name(read(body)?),
        "name_keys" => tables::name_keys(read(body)?),
        _ => Err(Failure::NotFound),
    }
}

/// From text, as the core reads a file, so that the reading of an event is compiled only once.
fn read<'a, T: Deserialize<'a>>(body: &'a [u8]) -> Result<T, Failure> {
    let text = str::from_utf8(body).map_err(|_| Fault::Unreadable)?;
    serde_json::from_str(text).map_err(|why| Fault::Shape(why.to_string()).into())
}

fn bytes(reply: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(reply).expect("replies are plain data")
}

fn json(reply: &impl Serialize) -> Reply {
    Ok(bytes(reply))
}
