//! Kortbord's server, and the QR codes that `kort` prints too.
//!
//! A request goes one way: from `http` to `service`, which has the core decide and `store` keep.
//! `serve` starts those, and `operator` has the commands on a data folder.

mod address;
mod clock;
mod http;
mod json;
mod keys;
mod limits;
mod log;
mod operator;
mod panics;
mod process;
pub mod qr;
mod serve;
mod service;
mod settings;
mod store;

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
        Some(Command::Site { dir }) => http::write_site(dir).and_then(report),
        Some(Command::Operator(command)) => {
            let done = settings.data_folder().and_then(|it| operator::run(command, &it));
            if command.writes_to_stdout() {
                done.map(|text| eprintln!("{text}"))
            } else {
                done.and_then(report)
            }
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
