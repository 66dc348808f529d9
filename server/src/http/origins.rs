//! Pages on other origins. Any of them may use a key that it has, since no cookie vouches for a request.

use actix_cors::Cors;
use actix_web::HttpRequest;
use url::{Host, Url};

pub fn cors() -> Cors {
    Cors::default()
        // A screen's code needs no key, and is only for Kortbord's own page to show.
        .allowed_origin_fn(|_, request| request.uri.path() != "/v1/screens")
        .allowed_methods(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"])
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

/// Endings that are never sold, so no website has such a name.
const HOME_ENDINGS: [&str; 8] =
    ["localhost", "local", "localdomain", "lan", "home", "home.arpa", "internal", "intranet"];

/// Where the page that sent a request stands.
#[derive(PartialEq)]
pub enum Sender {
    /// The server's own page, one that the operator has named, or no page at all.
    Trusted,
    /// It is at the name that the server was asked by, but a website may point its own name here.
    UnknownName(String),
    Foreign(String),
}

pub fn sender(request: &HttpRequest, trusted: &[String]) -> Sender {
    let text =
        |name: &str| request.headers().get(name).map(|it| String::from_utf8_lossy(it.as_bytes()));
    let Some(origin) = text("origin").filter(|origin| !trusted.iter().any(|it| it == origin))
    else {
        return Sender::Trusted;
    };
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
    let is_ours = |host: Host| {
        is_at_home(&host) || trusted.iter().any(|it| host_of(it).as_ref() == Some(&host))
    };
    match is_own || is_asked {
        true if host_of(&origin).is_some_and(is_ours) => Sender::Trusted,
        true => Sender::UnknownName(origin.into_owned()),
        false => Sender::Foreign(origin.into_owned()),
    }
}

fn host_of(origin: &str) -> Option<Host> {
    Some(Url::parse(origin).ok()?.host()?.to_owned())
}

/// An address, or a name that exists only on a home network.
fn is_at_home(host: &Host) -> bool {
    let Host::Domain(name) = host else { return true };
    let name = name.trim_end_matches('.');
    let ends_in = |ending: &&str| name.strip_suffix(ending).is_some_and(|it| it.ends_with('.'));
    !name.contains('.') || HOME_ENDINGS.iter().any(ends_in)
}
