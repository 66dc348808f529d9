//! Pages on other origins. Any of them may use a key that it has, since no cookie vouches for a request.

use actix_web::http::Method;
use actix_web::http::header::{self, HeaderMap, HeaderValue};
use actix_web::{HttpRequest, HttpResponse};

/// A screen's code needs no key, and is only for Kortbord's own page to show.
pub fn is_shared(path: &str) -> bool {
    path.starts_with("/v1/") && path != "/v1/screens"
        || path == "/health"
        || path == "/openapi.json"
}

pub fn share(headers: &mut HeaderMap, is_shared: bool) {
    const EXPOSED: &str = "ETag, Location, Retry-After, Content-Disposition";
    if is_shared {
        headers.insert(header::ACCESS_CONTROL_ALLOW_ORIGIN, HeaderValue::from_static("*"));
        headers.insert(header::ACCESS_CONTROL_EXPOSE_HEADERS, HeaderValue::from_static(EXPOSED));
    }
}

/// The reply, if the request is a browser's preflight.
pub fn preflight(request: &HttpRequest) -> Option<HttpResponse> {
    // Only these, so that a page cannot pass for a proxy with X-Forwarded-For or X-Forwarded-Host.
    const TAKEN: &str = "Authorization, Content-Type, Accept-Language, Idempotency-Key, If-Match, \
        If-None-Match, Cache-Control, Last-Event-ID";
    let asks = request.method() == Method::OPTIONS
        && request.headers().contains_key(header::ACCESS_CONTROL_REQUEST_METHOD);
    asks.then(|| {
        HttpResponse::NoContent()
            .insert_header((header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"))
            .insert_header((header::ACCESS_CONTROL_ALLOW_METHODS, "GET, HEAD, POST, PATCH, DELETE"))
            .insert_header((header::ACCESS_CONTROL_ALLOW_HEADERS, TAKEN))
            .insert_header(("access-control-allow-private-network", "true"))
            .insert_header((header::ACCESS_CONTROL_MAX_AGE, 7200))
            .finish()
    })
}

/// The origin of the page that sent the request, unless it is the server's own or among `trusted`.
pub fn foreign(request: &HttpRequest, trusted: &[String]) -> Option<String> {
    let text =
        |name: &str| request.headers().get(name).map(|it| String::from_utf8_lossy(it.as_bytes()));
    let origin = text("origin")?;
    // The browser's own word, which it gives over https, whatever a proxy does to Host.
    let is_own = text("sec-fetch-site").is_some_and(|site| site == "same-origin");
    let is_at = |host: &str| {
        let Some((scheme, own)) = origin.split_once("://") else { return false };
        let host = host.split(',').next().unwrap_or(host).trim();
        let usual_port = if scheme == "https" { ":443" } else { ":80" };
        host.strip_suffix(usual_port).unwrap_or(host).eq_ignore_ascii_case(own)
    };
    let is_asked =
        ["host", "x-forwarded-host"].into_iter().filter_map(text).any(|host| is_at(&host));
    (!is_own && !is_asked && !trusted.iter().any(|it| *it == origin)).then(|| origin.into_owned())
}
