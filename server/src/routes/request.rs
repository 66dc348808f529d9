//! One request: who sends it, what they may do, and what they ask for.

use std::future::{Ready, ready};
use std::sync::Arc;

use actix_web::dev::Payload;
use actix_web::http::header::{self, AcceptLanguage, Header, Quality};
use actix_web::{FromRequest, HttpRequest, web};
use kortbord_core::api::Access;
use kortbord_core::failure::{Failure, Fault, Limit};
use kortbord_core::id::{Digest, Id};
use kortbord_core::json;
use kortbord_core::limits::{MAX_BODY_BYTES, MAX_IDEMPOTENCY_KEY_BYTES};
use kortbord_core::text::Language;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{HttpFailure, Service, body};
use crate::cache::CachedGame;
use crate::database::in_place_if;
use crate::keys::{Hash, hash, watch_key};
use crate::store::records::KeyRecord;
use crate::writer::Writer;

/// Reading this many bytes holds up no other request.
const SHORT_BODY: usize = 8 << 10;

/// The body of a route that takes none.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoFields {}

/// A route gets its table or game only through [`ApiRequest::table`] or [`ApiRequest::game`], which check the
/// key before anything else and refuse a query that the route does not take.
pub struct ApiRequest {
    pub service: web::Data<Service>,
    pub http: HttpRequest,
    pub payload: Payload,
}

impl FromRequest for ApiRequest {
    type Error = HttpFailure;
    type Future = Ready<Result<ApiRequest, HttpFailure>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let service = request.app_data::<web::Data<Service>>().expect("set at start-up").clone();
        ready(Ok(ApiRequest { service, http: request.clone(), payload: payload.take() }))
    }
}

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

impl ApiRequest {
    pub fn language(&self) -> Language {
        language(&self.http)
    }

    pub fn bearer(&self) -> Result<&str, Failure> {
        let header = self.http.headers().get(header::AUTHORIZATION);
        match header.and_then(|header| header.to_str().ok()?.split_once(' ')) {
            Some((scheme, key)) if scheme.eq_ignore_ascii_case("bearer") => Ok(key.trim()),
            _ => Err(Failure::Unauthorized),
        }
    }

    pub fn key_hash(&self) -> Result<Hash, Failure> {
        self.bearer().map(hash)
    }

    pub async fn key(&self) -> Result<KeyRecord, Failure> {
        self.service.database.key(self.key_hash()?).await
    }

    /// The request's key, if it is a play key.
    pub async fn play_key(&self) -> Result<Option<&str>, Failure> {
        self.key().await?.may_write.then(|| self.bearer()).transpose()
    }

    /// The watch key of the table that the request's key opens.
    pub async fn watch_key(&self) -> Result<String, Failure> {
        Ok(self.play_key().await?.map_or(self.bearer()?.to_owned(), watch_key))
    }

    /// The table in the path, if the key gives `access` to it.
    pub async fn table<Q: DeserializeOwned>(&self, access: Access) -> Result<(Id, Q), Failure> {
        self.table_of(self.key().await?, access)
    }

    /// The table in the path, if `key` gives `access` to it.
    pub fn table_of<Q: DeserializeOwned>(
        &self,
        key: KeyRecord,
        access: Access,
    ) -> Result<(Id, Q), Failure> {
        if self.id("table")? != key.table {
            return Err(Failure::NotFound);
        }
        Ok((key.table, self.query_with(key, access)?))
    }

    /// The game in the path, if the key gives `access` to its table.
    pub async fn game<Q: DeserializeOwned>(
        &self,
        access: Access,
    ) -> Result<(Arc<CachedGame>, Q), Failure> {
        let key = self.key().await?;
        let game = self.service.database.game(key.table, self.id("game")?).await?;
        Ok((game, self.query_with(key, access)?))
    }

    /// The table's turn, unless the key was replaced while the body came or the request waited.
    pub async fn writer(&self, table: Id) -> Result<Writer, Failure> {
        let writer = self.service.database.writer(table).await?;
        writer.check_key(self.key_hash()?).map(|()| writer)
    }

    /// Does a job in that turn, on a thread of its own.
    pub async fn write<T: Send + 'static>(
        &self,
        table: Id,
        job: impl AsyncFnOnce(&Writer) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        in_place_if(false, self.writer(table).await?, job).await
    }

    fn id(&self, name: &str) -> Result<Id, Failure> {
        self.http.match_info().get(name).and_then(Id::parse).ok_or(Failure::NotFound)
    }

    fn query_with<Q: DeserializeOwned>(
        &self,
        key: KeyRecord,
        access: Access,
    ) -> Result<Q, Failure> {
        if access == Access::Play && !key.may_write {
            Err(Failure::WatchOnly)
        } else {
            self.query()
        }
    }

    pub fn query<Q: DeserializeOwned>(&self) -> Result<Q, Failure> {
        let pairs = url::form_urlencoded::parse(self.http.query_string().as_bytes());
        serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs))
            .map_err(|error| json::shape_failure(error.path(), &error.inner().to_string()))
    }

    async fn body(&mut self) -> Result<Vec<u8>, Failure> {
        let mut reader =
            body::Reader::new(&self.http, &mut self.payload, MAX_BODY_BYTES, Limit::Body)?;
        reader.read_past(usize::MAX).await?;
        Ok(reader.bytes)
    }

    /// The body as JSON, whatever its `Content-Type` says: curl's `-d` calls it a form.
    pub async fn json<T: DeserializeOwned + Send + 'static>(&mut self) -> Result<T, Failure> {
        self.read(json::read_body).await
    }

    /// What `read` makes of the body. A long one is read on another thread.
    pub async fn read<T: Send + 'static>(
        &mut self,
        read: impl FnOnce(&[u8]) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let body = self.body().await?;
        if body.len() <= SHORT_BODY {
            return read(&body);
        }
        web::block(move || read(&body)).await.unwrap_or(Err(Failure::Panicked))
    }

    pub fn idempotency_key(&self) -> Result<Option<Digest>, Failure> {
        let Some(key) = self.http.headers().get("idempotency-key") else { return Ok(None) };
        if !(1..=MAX_IDEMPOTENCY_KEY_BYTES).contains(&key.len()) {
            return Err(Failure::in_field("Idempotency-Key", Fault::IdempotencyKey));
        }
        Ok(Some(hash(key)))
    }

    /// The seqs that `If-Match` allows, unless it allows any.
    pub fn if_seq(&self) -> Result<Option<Vec<u32>>, Failure> {
        let header = self.http.headers().get(header::IF_MATCH).filter(|tags| *tags != "*");
        // A proxy that compresses makes the tag weak or adds such as `-gzip`, and shells eat its quotes.
        let seq = |tag: &str| {
            let tag = tag.trim().trim_start_matches("W/").trim_matches('"');
            let coded = tag.split_once('-').filter(|it| it.1.starts_with(char::is_alphabetic));
            coded.map_or(tag, |it| it.0).parse().ok()
        };
        let seqs =
            header.map(|tags| tags.to_str().ok()?.split(',').map(seq).collect::<Option<_>>());
        seqs.map(|seqs| seqs.ok_or(Failure::in_field("If-Match", Fault::IfMatch))).transpose()
    }
}
