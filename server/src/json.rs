//! A reply as bytes, which many may share.

use actix_web::web::Bytes;

pub fn json(reply: &impl serde::Serialize) -> Bytes {
    let mut json = Vec::with_capacity(2048);
    serde_json::to_writer(&mut json, reply).expect("replies are plain data");
    json.into()
}
