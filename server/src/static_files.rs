//! What needs no key and is not the API: the phone page, the API's description and its browser.

use std::collections::HashMap;
use std::io::{Read, Write};
use std::sync::{Arc, LazyLock};

use actix_web::http::header::{self, AcceptEncoding, ContentEncoding, Encoding, Header};
use actix_web::web::{self, Bytes};
use actix_web::{HttpRequest, HttpResponse, guard};
use kortbord_core::failure::Failure;
use parking_lot::Mutex;
use utoipa_swagger_ui::Config;

use crate::keys::{Hash, hash};
use crate::routes::{self, Reply};

const PAGE_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
    connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// Swagger UI styles its elements inline.
const DOCS_POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
    frame-ancestors 'none'";

#[derive(rust_embed::Embed)]
#[folder = "server/web"]
struct Page;

pub fn configure(app: &mut web::ServiceConfig) {
    let get = || web::route().guard(guard::Any(guard::Get()).or(guard::Head()));
    app.service(web::resource(["/", "/web/{file:.+}"]).route(get().to(page)))
        .service(web::resource("/health").guard(guard::Head()).to(routes::health))
        .service(web::resource("/openapi.json").route(get().to(description)))
        .service(web::resource(["/docs", "/docs/", "/docs/{file:.+}"]).route(get().to(docs)));
}

async fn page(request: HttpRequest) -> Reply {
    let file = Page::get(request.match_info().get("file").unwrap_or("index.html"))
        .ok_or(Failure::NotFound)?;
    Ok(send(&request, &file.data, file.metadata.mimetype(), PAGE_POLICY))
}

async fn description(request: HttpRequest) -> HttpResponse {
    static DESCRIPTION: LazyLock<String> = LazyLock::new(crate::openapi::description);
    send(&request, DESCRIPTION.as_bytes(), "application/json", DOCS_POLICY)
}

async fn docs(request: HttpRequest) -> Reply {
    let name = request.match_info().get("file").unwrap_or("index.html");
    // The validator would be fetched from the internet.
    let config = Arc::new(Config::from("/openapi.json").validator_url("none").use_base_layout());
    let file = utoipa_swagger_ui::serve(name, config).ok().flatten().ok_or(Failure::NotFound)?;
    let mut bytes = Vec::new();
    if !file.gzpipped {
        bytes = file.bytes.into_owned();
    } else if flate2::read::GzDecoder::new(&file.bytes[..]).read_to_end(&mut bytes).is_err() {
        return Err(Failure::NotFound.into());
    }
    if name == "index.html" {
        // Its links are relative, and must also hold at /docs with no slash after it.
        bytes = String::from_utf8_lossy(&bytes)
            .replacen("<head>", "<head><base href=\"/docs/\">", 1)
            .into();
    }
    Ok(send(&request, &bytes, &file.content_type, DOCS_POLICY))
}

/// Compressed if the client takes that, and not at all if it has this very file.
fn send(request: &HttpRequest, bytes: &[u8], mime: &str, policy: &'static str) -> HttpResponse {
    let hash: Hash = hash(bytes);
    let tag = format!("W/\"{hash}\"");
    let known = request.headers().get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag);
    let mut reply = if known { HttpResponse::NotModified() } else { HttpResponse::Ok() };
    reply.insert_header((header::ETAG, tag)).insert_header((header::CACHE_CONTROL, "no-cache"));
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
    static COMPRESSED: LazyLock<Mutex<HashMap<Hash, Bytes>>> = LazyLock::new(Mutex::default);
    let compressed = COMPRESSED.lock().entry(hash).or_insert_with(|| gzip(bytes)).clone();
    reply.insert_header(ContentEncoding::Gzip).body(compressed)
}

fn gzip(bytes: &[u8]) -> Bytes {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder
        .write_all(bytes)
        .and_then(|()| encoder.finish())
        .expect("writing to memory cannot fail")
        .into()
}
