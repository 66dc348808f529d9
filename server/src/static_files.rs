//! What needs no key and is not the API: the phone page, the API's description and its browser.

use std::collections::HashMap;
use std::io::{Read, Write};
use std::sync::{Arc, LazyLock};

use actix_web::http::header::{self, AcceptEncoding, ContentEncoding, Encoding, Header};
use actix_web::web::{self, Bytes};
use actix_web::{HttpRequest, HttpResponse};
use kortbord_core::failure::Failure;
use parking_lot::Mutex;
use utoipa_swagger_ui::Config;

use crate::keys::{Hash, hash};
use crate::page::{self, Keeper, RELEASE};
use crate::routes::Reply;

/// Swagger UI styles its elements inline.
const DOCS_POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
    frame-ancestors 'none'";

/// How long a browser may use a file without asking.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Keep {
    Never,
    /// On plain http there is no service worker, and this is what opens the page with the server
    /// away. The page looks for a new release by itself.
    Long,
    /// Its address changes with its contents.
    ForGood,
}

pub fn configure(app: &mut web::ServiceConfig) {
    let root = ["/", "/boot.js", "/sw.js", "/release.json", "/apple-touch-icon.png"];
    // A television's keyboard may begin in capitals.
    for spelling in ["/tv", "/tv/", "/Tv", "/TV"] {
        app.service(web::redirect(spelling, "/#tv"));
    }
    app.service(web::resource(root).route(web::get().to(page)))
        .service(web::redirect("/web/index.html", "/"))
        .service(web::resource("/web/{file:.+}").route(web::get().to(page)))
        .service(web::resource("/openapi.json").route(web::get().to(description)))
        .service(web::resource(["/docs", "/docs/", "/docs/{file:.+}"]).route(web::get().to(docs)));
}

async fn page(request: HttpRequest) -> Reply {
    let (path, keep) = match request.path().trim_start_matches('/') {
        "" => ("index.html", Keep::Long),
        path @ "boot.js" => (path, Keep::Long),
        path if path.starts_with(&format!("web/{}/", *RELEASE)) => (path, Keep::ForGood),
        path => (path, Keep::Never),
    };
    let file = page::file(path, Keeper::Server).ok_or(Failure::NotFound)?;
    let policy = format!("{}; frame-ancestors 'none'", page::POLICY);
    Ok(send(&request, &file.bytes, &file.mime, &policy, keep))
}

async fn description(request: HttpRequest) -> HttpResponse {
    static DESCRIPTION: LazyLock<String> = LazyLock::new(crate::openapi::description);
    send(&request, DESCRIPTION.as_bytes(), "application/json", DOCS_POLICY, Keep::Never)
}

async fn docs(request: HttpRequest) -> Reply {
    let name = request.match_info().get("file").unwrap_or("index.html");
    // The validator would be fetched from the internet.
    let config = Arc::new(Config::from("/openapi.json").validator_url("none").use_base_layout());
    let file = utoipa_swagger_ui::serve(name, config).ok().flatten().ok_or(Failure::NotFound)?;
    let bytes = if file.gzpipped { gunzip(&file.bytes) } else { Some(file.bytes.into_owned()) };
    let mut bytes = bytes.ok_or(Failure::NotFound)?;
    if name == "index.html" {
        // Its links are relative, and must also hold at /docs with no slash after it.
        bytes = String::from_utf8_lossy(&bytes)
            .replacen("<head>", "<head><base href=\"/docs/\">", 1)
            .into();
    }
    Ok(send(&request, &bytes, &file.content_type, DOCS_POLICY, Keep::Never))
}

/// Compressed if the client takes that, and not at all if it has this very file.
fn send(request: &HttpRequest, bytes: &[u8], mime: &str, policy: &str, keep: Keep) -> HttpResponse {
    let hash: Hash = hash(bytes);
    let tag = format!("W/\"{hash}\"");
    let known = request.headers().get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag);
    let mut reply = if known { HttpResponse::NotModified() } else { HttpResponse::Ok() };
    let control = match keep {
        Keep::Never => "no-cache",
        // A proxy must not keep it, since the page could not make it let go.
        Keep::Long => "private, max-age=31536000",
        Keep::ForGood => "max-age=31536000, immutable",
    };
    reply.insert_header((header::CACHE_CONTROL, control));
    if keep != Keep::ForGood {
        reply.insert_header((header::ETAG, tag));
    }
    reply.insert_header((header::VARY, "accept-encoding"));
    if known {
        return reply.finish();
    }
    reply.content_type(if mime.starts_with("text/") {
        format!("{mime}; charset=utf-8")
    } else {
        mime.to_owned()
    });
    if mime == "text/html" || mime == "image/svg+xml" {
        reply.insert_header((header::CONTENT_SECURITY_POLICY, policy));
        reply.insert_header((header::REFERRER_POLICY, "no-referrer"));
    }
    let offered = [Encoding::gzip(), Encoding::identity()];
    let wanted =
        AcceptEncoding::parse(request).ok().and_then(|accepted| accepted.negotiate(offered.iter()));
    if wanted != Some(Encoding::gzip()) {
        return reply.body(bytes.to_vec());
    }
    let compressed = COMPRESSED.lock().entry(hash).or_insert_with(|| gzip(bytes)).clone();
    reply.insert_header(ContentEncoding::Gzip).body(compressed)
}

/// By the hash of what each holds. The page's module comes ready from `server/build.rs`.
static COMPRESSED: LazyLock<Mutex<HashMap<Hash, Bytes>>> = LazyLock::new(|| {
    let packed = include_bytes!(concat!(env!("OUT_DIR"), "/referee.wasm.gz"));
    let module = gunzip(packed).map(|module| (hash(module), Bytes::from_static(packed)));
    Mutex::new(module.into_iter().collect())
});

fn gunzip(packed: &[u8]) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    flate2::read::GzDecoder::new(packed).read_to_end(&mut bytes).ok().map(|_| bytes)
}

fn gzip(bytes: &[u8]) -> Bytes {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder
        .write_all(bytes)
        .and_then(|()| encoder.finish())
        .expect("writing to memory cannot fail")
        .into()
}
