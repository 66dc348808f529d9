//! Starting and stopping the service.

use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::io::Write as _;
use std::path::Path;
use std::time::Duration;

use actix_web::{HttpServer, web};
use anyhow::ensure;

use crate::address::{self, Address};
use crate::http::{self, Context};
use crate::limits::{FEWEST_SIGNS_IN_OPERATOR_KEY, JOB_THREADS_PER_CORE, SHORTEST_OPERATOR_KEY};
use crate::service::Service;
use crate::settings::Settings;
use crate::store::Folder;
use crate::{process, qr};

pub fn serve(settings: &Settings, folder: &Path) -> anyhow::Result<()> {
    settings.operator_key.as_deref().map(check_operator_key).transpose()?;
    let claimed = Folder::claim(folder)?;
    let listener = address::listen(&settings.listen, settings.lan)?;
    process::prepare_to_serve();
    let service = Service::start(claimed)?;
    let address =
        Address { listening: listener.local_addr()?, public_url: settings.public_url.clone() };
    let greeting = greeting(&address, folder);
    let context = web::Data::new(Context::new(service.clone(), address, settings, folder));

    actix_web::rt::System::new().block_on(async move {
        let (stop, streams) = (process::stop_signal()?, service.clone());
        let server = HttpServer::new(move || http::app(context.clone()))
            .keep_alive(Duration::from_secs(75))
            .tcp_nodelay(true)
            .worker_max_blocking_threads(JOB_THREADS_PER_CORE)
            // So that a watcher who has left is noticed at once.
            .h1_allow_half_closed(false)
            .shutdown_timeout(1)
            .shutdown_signal(async move {
                stop.await;
                streams.end_streams();
            })
            .listen(listener)?
            .run();
        // Whoever started us may have stopped listening, which is no reason to stop.
        let _ = anstream::stdout().write_all(greeting.as_bytes());
        actix_web::rt::spawn(service.clone().keep_emptying_bins());
        server.await?;
        service.settle().await;
        Ok(())
    })
}

fn check_operator_key(key: &str) -> anyhow::Result<()> {
    ensure!(
        key.bytes().all(|byte| byte.is_ascii_graphic()),
        "The operator's key goes in a header, so make it of ASCII letters, digits and signs, with no spaces."
    );
    ensure!(
        key.len() >= SHORTEST_OPERATOR_KEY
            && BTreeSet::from_iter(key.bytes()).len() >= FEWEST_SIGNS_IN_OPERATOR_KEY,
        "The operator's key could be guessed. Give it at least {SHORTEST_OPERATOR_KEY} characters, {FEWEST_SIGNS_IN_OPERATOR_KEY} of them different, as `openssl rand -hex 16` does."
    );
    Ok(())
}

/// Programs read the address from its first line.
fn greeting(address: &Address, folder: &Path) -> String {
    let mut text = format!("Kortbord is ready at {}\n", address.local());
    let _ = writeln!(text, "It keeps its tables in {}", folder.display());
    let _ = match &address.for_phones()[..] {
        [] if address.listening.ip().is_loopback() => {
            writeln!(text, "To let phones on your network in, start it with --lan.")
        }
        [] => writeln!(text, "This machine is on no network, so phones cannot reach it yet."),
        [first, others @ ..] => {
            let code = qr::for_terminal(first);
            let _ = write!(text, "On a phone, scan this code or open {first}\n\n{code}");
            others.iter().try_for_each(|other| writeln!(text, "If that fails, try {other}"))
        }
    };
    text
}
