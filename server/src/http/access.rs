//! Who may call a route. A handler takes one of these extractors, so its signature tells.
//!
//! Each looks at the key first, then at the path, and last at the query `Q`. The default takes none.

use std::future::{Ready, ready};
use std::marker::PhantomData;
use std::str::FromStr;
use std::sync::Arc;

use actix_web::dev::Payload;
use actix_web::{FromRequest, HttpRequest, web};
use futures_util::future::LocalBoxFuture;
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;
use kortbord_core::table::TableState;
use kortbord_core::text::Language;
use serde::de::DeserializeOwned;

use super::context::Context;
use super::headers;
use super::problems::HttpFailure;
use super::query::{self, NoQuery};
use crate::keys::{Hash, hash, watch_key};
use crate::service::{CachedGame, Job, Length, OpenTable};
use crate::store::records::KeyRecord;

/// What a key must allow.
pub trait Need: 'static {
    const IS_WRITE: bool;
    /// On a route about a table.
    const TAKES_GAME_KEY: bool = false;
}

/// A play key.
pub struct Play;
/// Either key.
pub struct Watch;
/// A game's key too. The handler must keep it to [its games](KeyHolder::first_game).
pub struct OrOfGame<N>(PhantomData<N>);

impl<N: Need> Need for OrOfGame<N> {
    const IS_WRITE: bool = N::IS_WRITE;
    const TAKES_GAME_KEY: bool = true;
}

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

/// Has the play key of the table in the path, which may lie in the bin.
pub struct AtKeptTable<Q = NoQuery>(pub AtTable<Play, Q>);

/// Has the play key of the table of the game in the path, which may lie in the bin.
pub struct AtKeptGame<Q = NoQuery> {
    pub caller: KeyHolder,
    pub game: Id,
    pub query: Q,
}

/// Has a key to the game in the path, or to its table.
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

    /// For a game's key: the game that it opens, with those that follow from it.
    pub fn first_game(&self) -> Option<Id> {
        self.record.game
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

    /// The request's key, if it may write.
    pub fn play_key(&self) -> Option<&str> {
        headers::bearer(&self.http).ok().filter(|_| self.record.may_write)
    }

    /// Of the table, whichever key was sent.
    pub fn watch_key(&self) -> Result<String, Failure> {
        Ok(self.play_key().map_or(headers::bearer(&self.http)?.to_owned(), watch_key))
    }

    pub fn number_in_path<T: FromStr>(&self, name: &str) -> Result<T, Failure> {
        self.http.match_info().get(name).and_then(|it| it.parse().ok()).ok_or(Failure::NotFound)
    }

    fn id_in_path(&self, name: &str) -> Result<Id, Failure> {
        self.http.match_info().get(name).and_then(Id::parse).ok_or(Failure::NotFound)
    }

    /// The game in the path, if the key reaches it.
    async fn game_in_path(&self) -> Result<Id, Failure> {
        let (id, first) = (self.id_in_path("game")?, self.first_game());
        if first.is_some_and(|first| first != id) {
            self.run(move |table| table.check_reach(first, id)).await?;
        }
        Ok(id)
    }

    fn check_whole_table(&self) -> Result<(), Failure> {
        self.first_game().map_or(Ok(()), |_| Err(Failure::GameOnly))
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
        if !N::TAKES_GAME_KEY {
            caller.check_whole_table()?;
        }
        Ok(AtTable { query: caller.query_if_allowed::<N, Q>()?, caller, need: PhantomData })
    }
}

impl<Q> AtKeptTable<Q> {
    /// As [`KeyHolder::run`], in the bin too.
    pub async fn run<T: Send + 'static>(&self, mut job: impl Job<T>) -> Result<T, Failure> {
        let (caller, key) = (&self.0.caller, self.0.caller.key);
        let checked = move |table: &OpenTable| match table.check_key(key) {
            Ok(()) | Err(Failure::TableInBin(..)) => job(table),
            Err(refusal) => Err(refusal),
        };
        caller.context().service.run(caller.table(), None, Length::Any, checked).await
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
            let id = caller.game_in_path().await?;
            let game = caller.context().service.game(caller.table(), id).await?;
            let query = caller.query_if_allowed::<N, Q>()?;
            Ok(AtGame { caller, game, query, need: PhantomData })
        })
    }
}

impl<Q: DeserializeOwned> FromRequest for AtKeptTable<Q> {
    type Error = HttpFailure;
    type Future = Extracted<Self>;

    fn from_request(http: &HttpRequest, _: &mut Payload) -> Self::Future {
        let http = http.clone();
        Box::pin(async move {
            let key = hash(headers::bearer(&http)?);
            let record = match Context::of(&http).service.key(key).await {
                Err(Failure::TableInBin(table, _)) => {
                    KeyRecord { table, may_write: true, game: None }
                }
                found => found?,
            };
            Ok(AtKeptTable(AtTable::of(KeyHolder { http, key, record })?))
        })
    }
}

impl<Q: DeserializeOwned> FromRequest for AtKeptGame<Q> {
    type Error = HttpFailure;
    type Future = Extracted<Self>;

    fn from_request(http: &HttpRequest, _: &mut Payload) -> Self::Future {
        let caller = KeyHolder::of(http.clone());
        Box::pin(async {
            let caller = caller.await?;
            let game = caller.game_in_path().await?;
            caller.run(move |table| table.kept(game)?.ok_or(Failure::NotFound)).await?;
            caller.check_whole_table()?;
            Ok(AtKeptGame { query: caller.query_if_allowed::<Play, Q>()?, caller, game })
        })
    }
}
