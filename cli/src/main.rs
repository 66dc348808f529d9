//! `kort`: Kortbord from the shell. It sends what the table declares, and shows what the service says.
//!
//! [`args`] reads the command line, and [`commands`] carries it out: it asks the server through
//! [`api`], remembers in [`home`], and prints with [`show`], in the language of [`text`].

mod api;
mod args;
mod commands;
mod error;
mod home;
mod show;
mod text;

use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use crate::args::Arguments;
use crate::error::Error;
use crate::show::{Output, terminal};

fn main() -> ExitCode {
    let words = args::words();
    let (result, out) = match Arguments::try_parse_from(&words) {
        Ok(Arguments { command, options }) => {
            text::choose(options.lang);
            let out = Output { json: options.json };
            (commands::run(command, options, out), out)
        }
        Err(_) => {
            text::choose(args::language_among_words());
            (commands::help::answer(words), Output::PLAIN)
        }
    };
    let unwritten = terminal::fault().map(|why| Error::writing(Path::new("stdout"), why));
    match result.err().or(unwritten) {
        Some(error) => {
            out.report(&error);
            ExitCode::from(error.exit as u8)
        }
        None => ExitCode::SUCCESS,
    }
}
