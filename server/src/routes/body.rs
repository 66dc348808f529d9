//! Reading a request's body, within a size and a time. actix would wait for it for ever.

use std::time::Duration;

use actix_web::HttpRequest;
use actix_web::dev::Payload;
use actix_web::http::header::{ContentLength, Header};
use futures_util::StreamExt;
use kortbord_core::failure::{Failure, Fault, Limit};
use tokio::time::{Instant, timeout_at};

use crate::limits::{BODY_PAUSE, PAUSE_IN_REFUSED_BODY, SLOWEST_BODY};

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
    pub fn new(
        request: &HttpRequest,
        payload: &mut Payload,
        most: usize,
        limit: Limit,
    ) -> Result<Reader, Failure> {
        if ContentLength::parse(request).is_ok_and(|length| length > most) {
            return Err(Failure::TooLarge(limit));
        }
        Ok(Reader {
            bytes: Vec::new(),
            received: 0,
            started: Instant::now(),
            payload: payload.take(),
            most,
            limit,
        })
    }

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
