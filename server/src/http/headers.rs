//! The request headers that routes go by.

use actix_web::HttpRequest;
use actix_web::http::header::{self, AcceptLanguage, Header, Quality};
use kortbord_core::failure::{Failure, Fault};
use kortbord_core::id::{Digest, Idempotency};
use kortbord_core::limits::MAX_IDEMPOTENCY_KEY_BYTES;
use kortbord_core::text::Language;
use serde::Serialize;

use crate::keys::hash;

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

/// The tags that `If-Match` allows, unless it allows any.
pub fn if_tag(request: &HttpRequest) -> Option<Vec<String>> {
    let header = request.headers().get(header::IF_MATCH).filter(|tags| *tags != "*")?;
    // A proxy that compresses makes the tag weak or adds such as `-gzip`, and shells eat its quotes.
    let bare = |tag: &str| {
        let tag = tag.trim().trim_start_matches("W/").trim_matches('"');
        let coded = tag.split_once('-').filter(|it| it.1.starts_with(char::is_alphabetic));
        coded.map_or(tag, |it| it.0).to_owned()
    };
    Some(String::from_utf8_lossy(header.as_bytes()).split(',').map(bare).collect())
}

/// The same for a game, whose tag is its seq.
pub fn if_seq(request: &HttpRequest) -> Result<Option<Vec<u32>>, Failure> {
    let seqs =
        if_tag(request).map(|tags| tags.iter().map(|tag| tag.parse()).collect::<Result<_, _>>());
    seqs.transpose().map_err(|_| Failure::in_field("If-Match", Fault::IfMatch))
}
