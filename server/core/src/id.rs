//! Ids, and other short runs of bytes. Whoever uses the core makes them.

use std::fmt;
use std::hash::{DefaultHasher, Hasher};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A few bytes, written as hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Token<const N: usize>(pub [u8; N]);

/// Names a table or a game. It is no secret, and opens nothing.
pub type Id = Token<10>;
/// Tells one game's requests and idempotency keys apart. It guards no secret.
pub type Digest = Token<8>;

/// An idempotency key, and the request that used it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Idempotency {
    pub key: Digest,
    pub request: Digest,
}

/// Tells whether something has changed. Another release may give another, so it is not for keeping.
pub(crate) fn fingerprint(bytes: &[u8]) -> String {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    Token(hasher.finish().to_be_bytes()).to_string()
}

impl<const N: usize> Token<N> {
    pub fn parse(text: &str) -> Option<Self> {
        let mut bytes = [0; N];
        hex::decode_to_slice(text, &mut bytes).ok().map(|()| Token(bytes))
    }
}

impl<const N: usize> AsRef<[u8]> for Token<N> {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl<const N: usize> fmt::Display for Token<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self))
    }
}

impl<const N: usize> Serialize for Token<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        hex::serialize(self, serializer)
    }
}

impl<'de, const N: usize> Deserialize<'de> for Token<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let token = Token::parse(<&str>::deserialize(deserializer)?);
        token.ok_or_else(|| serde::de::Error::custom(format_args!("expected {N} bytes in hex")))
    }
}
