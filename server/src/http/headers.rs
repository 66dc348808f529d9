//! The request headers that routes go by.

use actix_web::HttpRequest;
use actix_web::http::header::{self, AcceptLanguage, Header, Quality};
use kortbord_core::failure::{Failure, Fault};
use kortbord_core::id::{Digest, Idempotency};
use kortbord_core::limits::MAX_IDEMPOTENCY_KEY_BYTES;
use kortbord_core::table::Bookmark;
use kortbord_core::text::Language;
use serde::Serialize;

use crate::keys::hash;
use crate::limits::SHORTEST_KEY_SECRET;

/// The best of our languages that the request accepts, else English.
pub fn language(request: &HttpRequest) -> Language {
    let header = request.headers().get(header::ACCEPT_LANGUAGE);
    // The page and `kort` send one tag, which needs no ranking.
    match header.and_then(|header| header.to_str().ok()) {
        Some(wishes) if wishes.contains([',', ';']) => {}
        tag => return tag.and_then(Language::from_tag).unwrap_or_default(),
    }
    let mut wishes = AcceptLanguage::parse(request).map(|header| header.0).unwrap_or_default();
    wishes.retain(|wish| wish.quality > Quality::ZERO);
    wishes.sort_by_key(|wish| std::cmp::Reverse(wish.quality));
    wishes
        .iter()
        .find_map(|wish| Language::from_tag(wish.item.item()?.as_str()))
        .unwrap_or_default()
}

pub fn bearer(request: &HttpRequest) -> Result<&str, Failure> {
    let header = request.headers().get(header::AUTHORIZATION);
    match header.and_then(|header| header.to_str().ok()?.split_once(' ')) {
        Some((scheme, key)) if scheme.eq_ignore_ascii_case("bearer") => Ok(key.trim()),
        _ => Err(Failure::Unauthorized),
    }
}

pub fn idempotency_key(request: &HttpRequest) -> Result<Option<Digest>, Failure> {
    let Some(key) = request.headers().get("idempotency-key") else { return Ok(None) };
    if !(1..=MAX_IDEMPOTENCY_KEY_BYTES).contains(&key.len()) {
        return Err(Failure::in_field("Idempotency-Key", Fault::IdempotencyKey));
    }
    Ok(Some(hash(key)))
}

/// `key` with what `request` means, rather than how it was written. These digests are stored.
pub fn idempotency(key: Option<Digest>, request: &impl Serialize) -> Option<Idempotency> {
    key.map(|key| {
        let mut request = serde_json::to_value(request).expect("requests are plain data");
        request.sort_all_objects();
        Idempotency { key, request: hash(request.to_string()) }
    })
}

/// An `Idempotency-Key` that keys may be made from. A short one could be guessed.
pub fn key_secret(request: &HttpRequest) -> Option<Vec<u8>> {
    let secret = request.headers().get("idempotency-key");
    secret.filter(|it| it.len() >= SHORTEST_KEY_SECRET).map(|it| it.as_bytes().to_vec())
}

/// One that is none of ours counts as none, since a browser would send it again for ever.
pub fn last_event(request: &HttpRequest) -> Option<Bookmark> {
    Bookmark::parse(request.headers().get("last-event-id")?.to_str().ok()?)
}
