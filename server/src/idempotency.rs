//! Idempotency keys, and those that a game has used.

use std::collections::HashMap;
use std::sync::Arc;

use kortbord_core::failure::Failure;
use kortbord_core::id::Digest;
use kortbord_core::records::Idempotency;
use parking_lot::Mutex;
use serde::Serialize;

use crate::keys::hash;

/// `key` with what `request` means, rather than how it was written.
pub fn of(key: Option<Digest>, request: &impl Serialize) -> Option<Idempotency> {
    key.map(|key| {
        let mut request = serde_json::to_value(request).expect("requests are plain data");
        request.sort_all_objects();
        Idempotency { key, request: hash(request.to_string()) }
    })
}

/// The request that each key came with. Clones share them.
#[derive(Clone, Debug, Default)]
pub struct UsedKeys(Arc<Mutex<HashMap<Digest, Digest>>>);

impl UsedKeys {
    pub fn add(&self, used: impl IntoIterator<Item = Idempotency>) {
        self.0.lock().extend(used.into_iter().map(|used| (used.key, used.request)));
    }

    /// Whether this very request has landed before.
    pub fn has_landed(&self, sent: Idempotency) -> Result<bool, Failure> {
        match self.0.lock().get(&sent.key) {
            Some(&earlier) if earlier != sent.request => Err(Failure::KeyReused),
            earlier => Ok(earlier.is_some()),
        }
    }
}
