//! Starting and stopping the service.

use std::collections::BTreeSet;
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
use crate::limits::{FEWEST_SIGNS_IN_OPERATOR_KEY, SHORTEST_OPERATOR_KEY};
use crate::routes::{self, Admission, Service};
use crate::settings::Settings;
use crate::store::Folder;
use crate::{process, qr, static_files};

pub fn serve(settings: &Settings, folder: &Path) -> anyhow::Result<()> {
    settings.operator_key.as_deref().map(check_operator_key).transpose()?;
    let claimed = Folder::claim(folder)?;
    let listener = address::listen(&settings.listen, settings.lan)?;
    process::prepare_to_serve();
    let database = Database::open(claimed)?;
    let address =
        Address { listening: listener.local_addr()?, public_url: settings.public_url.clone() };
    let greeting = greeting(&address, folder);
    let service =
        web::Data::new(Service::new(database.clone(), address, Admission::new(settings), folder));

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
        let (stop, streams) = (process::stop_signal()?, database.clone());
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
        database.settle().await;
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
