//! Pages on other origins. Any of them may use a key that it has, since no cookie vouches for a request.

use actix_cors::Cors;
use actix_web::HttpRequest;

pub fn cors() -> Cors {
    Cors::default()
        // A screen's code needs no key, and is only for Kortbord's own page to show.
        .allowed_origin_fn(|_, request| request.uri.path() != "/v1/screens")
        .allowed_methods(["GET", "HEAD", "POST", "PATCH", "DELETE"])
        // Only these, so that a page cannot pass for a proxy with X-Forwarded-For or X-Forwarded-Host.
        .allowed_headers([
            "Authorization",
            "Content-Type",
            "Accept-Language",
            "Idempotency-Key",
            "If-Match",
            "If-None-Match",
            "Cache-Control",
            "Last-Event-ID",
        ])
        .expose_headers(["ETag", "Location", "Retry-After", "Content-Disposition"])
        .allow_private_network_access()
        .max_age(7200)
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
