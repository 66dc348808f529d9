//! Reading a request's body, within a size and a time. actix would wait for it for ever.

use std::future::{Ready, ready};
use std::time::Duration;

use actix_web::dev::Payload;
use actix_web::http::header::{ContentLength, Header};
use actix_web::{FromRequest, HttpRequest};
use futures_util::StreamExt;
use kortbord_core::failure::{Failure, Fault, Limit};
use kortbord_core::json;
use kortbord_core::limits::MAX_BODY_BYTES;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, timeout_at};

use crate::limits::{BODY_PAUSE, PAUSE_IN_REFUSED_BODY, SLOWEST_BODY};
use crate::service::blocking;

/// Reading this many bytes holds up no other request.
const SHORT_BODY: usize = 8 << 10;

/// The body of a route that takes none.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoFields {}

/// A body that is yet to be read, so that the key is checked first.
pub struct Body {
    length: Option<ContentLength>,
    payload: Payload,
}

impl FromRequest for Body {
    type Error = std::convert::Infallible;
    type Future = Ready<Result<Body, Self::Error>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        ready(Ok(Body { length: ContentLength::parse(request).ok(), payload: payload.take() }))
    }
}

impl Body {
    /// Whatever its `Content-Type` says: curl's `-d` calls it a form.
    pub async fn json<T: DeserializeOwned + Send + 'static>(self) -> Result<T, Failure> {
        self.read(json::read_body).await
    }

    /// What `read` makes of it.
    pub async fn read<T: Send + 'static>(
        self,
        read: impl FnOnce(&[u8]) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Failure> {
        let mut reader = self.reader(MAX_BODY_BYTES, Limit::Body)?;
        reader.read_past(usize::MAX).await?;
        let bytes = reader.bytes;
        if bytes.len() <= SHORT_BODY { read(&bytes) } else { blocking(move || read(&bytes)).await }
    }

    /// More than `most` bytes pass `limit`.
    pub fn reader(self, most: usize, limit: Limit) -> Result<Reader, Failure> {
        if self.length.is_some_and(|length| length > most) {
            return Err(Failure::TooLarge(limit));
        }
        let (started, payload) = (Instant::now(), self.payload);
        Ok(Reader { bytes: Vec::new(), received: 0, started, payload, most, limit })
    }
}

pub struct Reader {
    /// What has been read, and not taken away.
    pub bytes: Vec<u8>,
    received: usize,
    started: Instant,
    payload: Payload,
    most: usize,
    limit: Limit,
}

/// For the next chunk, when so many bytes have come.
fn deadline(started: Instant, bytes: usize, pause: Duration) -> Instant {
    Instant::now().min(started + Duration::from_secs((bytes / SLOWEST_BODY) as u64)) + pause
}

impl Reader {
    /// Reads until the body ends or `bytes` has more than `size`, and tells whether it has.
    pub async fn read_past(&mut self, size: usize) -> Result<bool, Failure> {
        while self.bytes.len() <= size {
            let deadline = deadline(self.started, self.received, BODY_PAUSE);
            let chunk = timeout_at(deadline, self.payload.next()).await;
            let Some(chunk) = chunk.map_err(|_| Failure::BodyStalled)? else { return Ok(false) };
            let chunk = chunk.map_err(|_| Fault::CutShort)?;
            self.received += chunk.len();
            if self.received > self.most {
                return Err(Failure::TooLarge(self.limit));
            }
            self.bytes.extend_from_slice(&chunk);
        }
        Ok(true)
    }

    /// Lets a body that is still coming come to its end. Firefox and WebKit read no reply until they
    /// have sent it all, and take a connection that closes before then for a lost network.
    pub async fn discard(mut self) {
        let (started, mut bytes) = (Instant::now(), 0);
        while bytes <= self.most {
            let deadline = deadline(started, bytes, PAUSE_IN_REFUSED_BODY);
            let Ok(Some(Ok(chunk))) = timeout_at(deadline, self.payload.next()).await else {
                return;
            };
            bytes += chunk.len();
        }
    }
}
