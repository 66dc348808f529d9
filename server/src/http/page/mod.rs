//! What needs no key and is not the API: the phone page, the API's description and its browser.

mod files;
mod site;

use std::sync::{Arc, LazyLock};

use actix_web::http::header::{self, AcceptEncoding, ContentEncoding, Encoding, Header};
use actix_web::web::{self, Bytes};
use actix_web::{HttpRequest, HttpResponse, Route};
use files::{File, Keeper, read_all};
use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use indexmap::IndexMap;
use kortbord_core::failure::Failure;
use quick_cache::sync::Cache;
pub use site::write_site;
use utoipa_swagger_ui::Config;

use super::problems::Reply;
use super::tags::is_known;
use crate::keys::hash;

/// Swagger UI styles its elements inline.
const DOCS_POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
    frame-ancestors 'none'";

/// How long a browser may use a file without asking.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Caching {
    Never,
    /// On plain http there is no service worker, and this is what opens the page with the server
    /// away. The page looks for a new release by itself.
    Long,
    /// Its address changes with its contents.
    ForGood,
}

pub fn configure(app: &mut web::ServiceConfig) {
    let root =
        ["/", "/boot.js", "/sw.js", "/release.json", "/apple-touch-icon.png", "/licences.txt"];
    // A television's keyboard may begin in capitals.
    for spelling in ["/tv", "/tv/", "/Tv", "/TV"] {
        app.service(web::redirect(spelling, "/#tv"));
    }
    app.service(web::resource(root).route(route(page)))
        .service(web::resource("/web/{file:.+}").route(route(page)))
        .service(web::resource(["/docs", "/docs/", "/docs/{file:.+}"]).route(route(docs)));
}

pub fn api_description(app: &mut web::ServiceConfig) {
    app.service(web::resource("/openapi.json").route(route(description)));
}

fn route(load: Load) -> Route {
    web::get().to(move |request| send(request, load))
}

/// Gives the file at a request's path.
type Load = fn(&str) -> Option<Asset>;

fn page(path: &str) -> Option<Asset> {
    static FILES: LazyLock<IndexMap<String, File>> = LazyLock::new(|| files::files(Keeper::Server));
    let (path, caching) = match path.strip_prefix('/')? {
        "" => ("index.html", Caching::Long),
        path @ "boot.js" => (path, Caching::Long),
        path if path.starts_with("web/") => (path, Caching::ForGood),
        path => (path, Caching::Never),
    };
    let policy = format!("{}; frame-ancestors 'none'", files::POLICY);
    Asset::new(FILES.get(path)?.clone(), &policy, caching)
}

fn description(_: &str) -> Option<Asset> {
    let file = File::new(super::openapi::description().into(), "application/json");
    Asset::new(file, DOCS_POLICY, Caching::Never)
}

fn docs(path: &str) -> Option<Asset> {
    let name = path.strip_prefix("/docs/").filter(|it| !it.is_empty()).unwrap_or("index.html");
    // The validator would be fetched from the internet.
    let config = Arc::new(Config::from("/openapi.json").validator_url("none").use_base_layout());
    let file = utoipa_swagger_ui::serve(name, config).ok()??;
    let mut bytes = Bytes::from(file.bytes.into_owned());
    if file.gzpipped {
        bytes = read_all(GzDecoder::new(&bytes[..]))?;
    }
    if name == "index.html" {
        // Its links are relative, and must also hold at /docs with no slash after it.
        bytes = String::from_utf8_lossy(&bytes)
            .replacen("<head>", "<head><base href=\"/docs/\">", 1)
            .into();
    }
    Asset::new(File::new(bytes, &file.content_type), DOCS_POLICY, Caching::Never)
}

/// A file is made ready when it is first asked for, on a thread where it holds up no entry.
async fn send(request: HttpRequest, load: Load) -> Reply {
    static READY: LazyLock<Cache<String, Arc<Asset>>> = LazyLock::new(|| Cache::new(4096));
    let make = async {
        let path = request.path().to_owned();
        let asset = web::block(move || load(&path)).await.map_err(|_| Failure::Panicked)?;
        asset.map(Arc::new).ok_or(Failure::NotFound)
    };
    Ok(READY.get_or_insert_async(request.path(), make).await?.reply(&request))
}

/// A file as it is sent.
struct Asset {
    file: File,
    gzipped: Bytes,
    tag: String,
    policy: String,
    caching: Caching,
}

impl Asset {
    fn new(file: File, policy: &str, caching: Caching) -> Option<Asset> {
        let pack = || read_all(GzEncoder::new(&file.bytes[..], Compression::default()));
        let gzipped = file.gzipped.clone().or_else(pack)?;
        let tag = hash::<16>(&file.bytes).to_string();
        Some(Asset { file, gzipped, tag, policy: policy.to_owned(), caching })
    }

    /// Compressed if the client takes that, and not at all if it has this very file.
    fn reply(&self, request: &HttpRequest) -> HttpResponse {
        let Asset { file: File { bytes, mime, .. }, gzipped, tag, policy, caching } = self;
        let known = is_known(request, tag);
        let mut reply = if known { HttpResponse::NotModified() } else { HttpResponse::Ok() };
        let control = match caching {
            Caching::Never => "no-cache",
            // A proxy must not keep it, since the page could not make it let go.
            Caching::Long => "private, max-age=31536000",
            Caching::ForGood => "max-age=31536000, immutable",
        };
        reply.insert_header((header::CACHE_CONTROL, control));
        if *caching != Caching::ForGood {
            reply.insert_header((header::ETAG, format!("W/\"{tag}\"")));
        }
        reply.insert_header((header::VARY, "accept-encoding"));
        if known {
            return reply.finish();
        }
        let charset = if mime.starts_with("text/") { "; charset=utf-8" } else { "" };
        reply.content_type(format!("{mime}{charset}"));
        if mime == "text/html" || mime == "image/svg+xml" {
            reply.insert_header((header::CONTENT_SECURITY_POLICY, policy.as_str()));
            reply.insert_header((header::REFERRER_POLICY, "no-referrer"));
        }
        let offered = [Encoding::gzip(), Encoding::identity()];
        let wanted =
            AcceptEncoding::parse(request).ok().and_then(|it| it.negotiate(offered.iter()));
        if wanted == Some(Encoding::gzip()) {
            reply.insert_header(ContentEncoding::Gzip).body(gzipped.clone())
        } else {
            reply.body(bytes.clone())
        }
    }
}
