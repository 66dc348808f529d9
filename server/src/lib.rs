//! Kortbord's service, and the few pieces that it shares with the `kort` client.

#[macro_use]
mod wording;

mod address;
pub mod api;
mod desk;
mod failure;
mod keys;
pub mod language;
mod limits;
mod openapi;
mod operator;
pub mod qr;
mod routes;
mod serve;
mod settings;
mod store;
pub mod text_file;
mod view;

use std::process::ExitCode;

use clap::Parser;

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
