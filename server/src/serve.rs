//! Starting and stopping the service.

use std::fmt::Write as _;
use std::io::Write as _;
use std::path::Path;
use std::time::Duration;

use actix_web::guard::fn_guard;
use actix_web::middleware::from_fn;
use actix_web::{App, HttpServer, web};
use anyhow::ensure;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::address::{self, Address};
use crate::database::Database;
use crate::routes::{self, Admission, Service};
use crate::settings::Settings;
use crate::store::Folder;
use crate::{limits, qr, static_files};

pub fn serve(settings: &Settings, folder: &Path) -> anyhow::Result<()> {
    let sendable =
        |key: &String| !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_graphic());
    ensure!(
        settings.operator_key.as_ref().is_none_or(sendable),
        "The operator's key goes in a header, so make it of ASCII letters, digits and signs, with no spaces."
    );
    let claimed = Folder::claim(folder)?;
    let listener = address::listen(&settings.listen, settings.lan)?;
    prepare_process();
    let database = Database::open(claimed)?;
    let address =
        Address { listening: listener.local_addr()?, public_url: settings.public_url.clone() };
    let greeting = greeting(&address, folder);
    let service = web::Data::new(Service::new(database.clone(), address, Admission::new(settings)));

    actix_web::rt::System::new().block_on(async move {
        let app = move || {
            // The page's many small files are spared the headers for other origins.
            let api = web::scope("")
                .guard(fn_guard(|request| routes::is_api(request.head().uri.path())))
                .wrap(from_fn(routes::panics_as_problems))
                .wrap(routes::cors())
                .configure(|app| routes::api(&mut ServiceConfig::new(app)))
                .configure(static_files::api_description);
            App::new()
                .app_data(service.clone())
                .wrap(from_fn(routes::errors_as_problems))
                .service(api)
                .configure(static_files::configure)
        };
        let (stop, streams) = (stop_signal()?, database.clone());
        let server = HttpServer::new(app)
            .keep_alive(Duration::from_secs(75))
            .tcp_nodelay(true)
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
        server.await?;
        database.settle();
        Ok(())
    })
}

fn prepare_process() {
    // Every stream is an open file. Where this fails, fewer fit.
    let _ = rlimit::increase_nofile_limit(4 * limits::MAX_STREAMS as u64);
    // SAFETY: ignoring a signal runs no code. A file size limit then fails a write, as a full disk does.
    #[cfg(unix)]
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN)
    };
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! { _ = terminate.recv() => {}, _ = interrupt.recv() => {} }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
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
