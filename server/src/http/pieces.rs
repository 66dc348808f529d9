//! A reply that may be too long to hold in memory.

use std::sync::Arc;

use actix_web::HttpResponseBuilder;
use actix_web::web::Bytes;
use futures_util::{StreamExt, stream};
use kortbord_core::failure::Failure;
use parking_lot::Mutex;

use super::access::KeyHolder;
use super::problems::{HttpFailure, Reply};
use crate::service::{Job, OpenTable};

/// Gives the next piece, if there is one.
pub type Pieces = Box<dyn FnMut(&OpenTable) -> Result<Option<Vec<u8>>, Failure> + Send>;

/// For pieces that need nothing more of the table.
pub fn of(mut pieces: impl Iterator<Item = Vec<u8>> + Send + 'static) -> Pieces {
    Box::new(move |_| Ok(pieces.next()))
}

/// Each piece is a job, run once the one before has been taken, so a slow client holds little. A
/// reply of one piece is sent with its length.
pub async fn reply(
    mut reply: HttpResponseBuilder,
    caller: KeyHolder,
    mut begin: impl Job<Pieces>,
) -> Reply {
    let begun = caller.run(move |table| {
        let mut next = begin(table)?;
        Ok((next(table)?.unwrap_or_default(), next(table)?, next))
    });
    let (first, second, next) = begun.await?;
    let Some(second) = second else { return Ok(reply.body(first)) };
    let rest = stream::try_unfold((caller, Arc::new(Mutex::new(next))), async |(caller, next)| {
        let in_job = next.clone();
        let piece = caller.run(move |table| in_job.lock()(table)).await?;
        Ok::<_, HttpFailure>(piece.map(|piece| (piece, (caller, next))))
    });
    let all = stream::iter([Ok(first), Ok(second)]).chain(rest);
    Ok(reply.streaming(all.map(|piece| piece.map(Bytes::from).map_err(actix_web::Error::from))))
}
