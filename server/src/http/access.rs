//! Who may call a route. A handler takes one of these extractors, so its signature tells.
//!
//! Each looks at the key first, then at the path, and last at the query `Q`. The default takes none.

use std::future::{Ready, ready};
use std::marker::PhantomData;
use std::sync::Arc;

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest, web};
use futures_util::future::LocalBoxFuture;
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::text::Language;
use serde::de::DeserializeOwned;

use super::context::Context;
use super::headers;
use super::problems::HttpFailure;
use super::query::{self, NoQuery};
use crate::keys::{Hash, hash, watch_key};
use crate::service::{CachedGame, Job, Length};
use crate::store::records::KeyRecord;

/// What a key must allow.
pub trait Need: 'static {
    const IS_WRITE: bool;
}

/// A play key.
pub struct Play;
/// Either key.
pub struct Watch;

impl Need for Play {
    const IS_WRITE: bool = true;
}

impl Need for Watch {
    const IS_WRITE: bool = false;
}

/// Needs no key.
pub struct Anyone<Q = NoQuery>(pub Q);

/// May make a table.
pub struct Admitted;

/// Has a key to some table.
pub struct KeyHolder {
    pub http: HttpRequest,
    key: Hash,
    record: KeyRecord,
}

/// Has a key to the table in the path.
pub struct AtTable<N, Q = NoQuery> {
    pub caller: KeyHolder,
    pub query: Q,
    need: PhantomData<N>,
}

/// Has a key to the table of the game in the path.
pub struct AtGame<N, Q = NoQuery> {
    pub caller: KeyHolder,
    pub game: Arc<CachedGame>,
    pub query: Q,
    need: PhantomData<N>,
}

impl KeyHolder {
    async fn with(http: HttpRequest, key: Hash) -> Result<KeyHolder, Failure> {
        let record = Context::of(&http).service.key(key).await?;
        Ok(KeyHolder { http, key, record })
    }

    async fn of(http: HttpRequest) -> Result<KeyHolder, Failure> {
        let key = hash(headers::bearer(&http)?);
        KeyHolder::with(http, key).await
    }

    /// Runs a job at the key's table; see [`Service::run`](crate::service::Service::run).
    pub async fn run<T: Send + 'static>(&self, job: impl Job<T>) -> Result<T, Failure> {
        self.run_of(Length::Any, job).await
    }

    pub async fn run_of<T: Send + 'static>(
        &self,
        length: Length,
        job: impl Job<T>,
    ) -> Result<T, Failure> {
        self.context().service.run(self.table(), Some(self.key), length, job).await
    }

    pub fn table(&self) -> Id {
        self.record.table
    }

    pub fn context(&self) -> &web::Data<Context> {
        Context::of(&self.http)
    }

    pub fn language(&self) -> Language {
        headers::language(&self.http)
    }

    /// The request's key, if it is a play key.
    pub fn play_key(&self) -> Option<&str> {
        headers::bearer(&self.http).ok().filter(|_| self.record.may_write)
    }

    /// Of the table, whichever key was sent.
    pub fn watch_key(&self) -> Result<String, Failure> {
        Ok(self.play_key().map_or(headers::bearer(&self.http)?.to_owned(), watch_key))
    }

    fn id_in_path(&self, name: &str) -> Result<Id, Failure> {
        self.http.match_info().get(name).and_then(Id::parse).ok_or(Failure::NotFound)
    }

    fn query_if_allowed<N: Need, Q: DeserializeOwned>(&self) -> Result<Q, Failure> {
        if N::IS_WRITE && !self.record.may_write {
            return Err(Failure::WatchOnly);
        }
        query::read(&self.http)
    }
}

impl<N: Need, Q: DeserializeOwned> AtTable<N, Q> {
    /// As if the request had come with `key`.
    pub async fn with_key(http: HttpRequest, key: &str) -> Result<Self, Failure> {
        AtTable::of(KeyHolder::with(http, hash(key)).await?)
    }

    fn of(caller: KeyHolder) -> Result<Self, Failure> {
        if caller.id_in_path("table")? != caller.table() {
            return Err(Failure::NotFound);
        }
        Ok(AtTable { query: caller.query_if_allowed::<N, Q>()?, caller, need: PhantomData })
    }
}

type Extracted<T> = LocalBoxFuture<'static, Result<T, HttpFailure>>;

impl<Q: DeserializeOwned> FromRequest for Anyone<Q> {
    type Error = HttpFailure;
    type Future = Ready<Result<Self, HttpFailure>>;

    fn from_request(http: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(query::read(http).map(Anyone).map_err(HttpFailure::from))
    }
}

impl FromRequest for Admitted {
    type Error = HttpFailure;
    type Future = Ready<Result<Self, HttpFailure>>;

    fn from_request(http: &HttpRequest, _: &mut Payload) -> Self::Future {
        let admitted = Context::of(http).admission.admit(http).and_then(|()| query::read(http));
        ready(admitted.map(|NoQuery {}| Admitted).map_err(HttpFailure::from))
    }
}

impl FromRequest for KeyHolder {
    type Error = HttpFailure;
    type Future = Extracted<Self>;

    fn from_request(http: &HttpRequest, _: &mut Payload) -> Self::Future {
        let caller = KeyHolder::of(http.clone());
        Box::pin(async {
            let caller = caller.await?;
            caller.query_if_allowed::<Watch, NoQuery>()?;
            Ok(caller)
        })
    }
}

impl<N: Need, Q: DeserializeOwned> FromRequest for AtTable<N, Q> {
    type Error = HttpFailure;
    type Future = Extracted<Self>;

    fn from_request(http: &HttpRequest, _: &mut Payload) -> Self::Future {
        let caller = KeyHolder::of(http.clone());
        Box::pin(async { Ok(AtTable::of(caller.await?)?) })
    }
}

impl<N: Need, Q: DeserializeOwned> FromRequest for AtGame<N, Q> {
    type Error = HttpFailure;
    type Future = Extracted<Self>;

    fn from_request(http: &HttpRequest, _: &mut Payload) -> Self::Future {
        let caller = KeyHolder::of(http.clone());
        Box::pin(async {
            let caller = caller.await?;
            let id = caller.id_in_path("game")?;
            let game = caller.context().service.game(caller.table(), id).await?;
            let query = caller.query_if_allowed::<N, Q>()?;
            Ok(AtGame { caller, game, query, need: PhantomData })
        })
    }
}
