//! Kortbord's service, and the few pieces that it shares with the `kort` client.

mod address;
mod cache;
mod database;
mod idempotency;
mod keys;
mod limits;
mod log;
mod openapi;
mod operator;
mod panics;
pub mod qr;
mod replies;
mod routes;
mod serve;
mod settings;
mod static_files;
mod store;
mod watchers;
mod writer;

use std::process::ExitCode;

use clap::Parser;
pub use kortbord_core::{api, language, text_file};

/// The `kortbord` program.
pub fn main() -> ExitCode {
    let settings = settings::Settings::parse();
    let outcome = settings.data_folder().and_then(|folder| match &settings.command {
        None => serve::serve(&settings, &folder),
        Some(command) => operator::run(command, &folder),
    });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("kortbord: {error:#}");
            ExitCode::FAILURE
        }
    }
}
