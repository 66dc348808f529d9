//! Kortbord's service, and the QR codes that `kort` prints too.

mod address;
mod cache;
mod clock;
mod compact;
mod database;
mod idempotency;
mod keys;
mod lessons;
mod limits;
mod log;
mod openapi;
mod operator;
mod page;
mod panics;
mod process;
pub mod qr;
mod rate_limit;
mod replies;
mod routes;
mod screens;
mod serve;
mod settings;
mod site;
mod static_files;
mod store;
mod upkeep;
mod watchers;
mod writer;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use settings::Command;

/// The `kortbord` program.
pub fn main() -> ExitCode {
    let settings = settings::Settings::parse();
    if !matches!(settings.command, Some(Command::Site { .. })) {
        process::keep_files_private();
    }
    let outcome = match &settings.command {
        None => settings.data_folder().and_then(|folder| serve::serve(&settings, &folder)),
        Some(Command::Site { dir }) => site::write(dir).and_then(report),
        Some(Command::Operator(command)) => {
            settings.data_folder().and_then(|it| operator::run(command, &it)).and_then(report)
        }
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("kortbord: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn report(text: String) -> anyhow::Result<()> {
    match writeln!(std::io::stdout(), "{text}") {
        Err(why) if why.kind() != std::io::ErrorKind::BrokenPipe => Err(why.into()),
        _ => Ok(()),
    }
}
