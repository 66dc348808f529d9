//! A reply that may be too long to hold in memory.

use actix_web::web::{Bytes, Data};
use actix_web::{HttpResponse, HttpResponseBuilder};
use futures_util::{StreamExt, stream};
use kortbord_core::failure::Failure;

use super::{HttpFailure, Reply, Service};

/// Each piece is made in the background once the one before has been taken. A reply of one piece
/// is sent with its length.
pub async fn reply<P: Iterator<Item = Vec<u8>> + Send + 'static>(
    mut reply: HttpResponseBuilder,
    service: Data<Service>,
    pieces: impl FnOnce() -> P + Send + 'static,
) -> Reply {
    let begin = move || {
        let mut pieces = pieces();
        Ok((pieces.next().unwrap_or_default(), pieces.next(), pieces))
    };
    let (first, second, pieces) = service.in_background(begin).await?;
    let Some(second) = second else { return Ok::<HttpResponse, _>(reply.body(first)) };
    let rest = stream::try_unfold(pieces, move |mut pieces| {
        let service = service.clone();
        async move {
            let next = move || Ok(pieces.next().map(|piece| (piece, pieces)));
            service.in_background(next).await
        }
    });
    let all = stream::iter([Ok(first), Ok(second)]).chain(rest);
    let as_bytes =
        |piece: Result<Vec<u8>, Failure>| piece.map(Bytes::from).map_err(HttpFailure::from);
    Ok(reply.streaming(all.map(as_bytes).map(|piece| piece.map_err(actix_web::Error::from))))
}
