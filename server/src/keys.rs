//! Ids, keys, and the hashes that stand in for keys on disk.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use sha2::Sha256;

use crate::api::Keys;

/// A few bytes, written as hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Token<const N: usize>([u8; N]);

/// Names a table or a game. It is no secret, and opens nothing.
pub type Id = Token<10>;
/// Stands in for a key. Keys are random, so a slow hash would add nothing.
pub type Hash = Token<16>;
/// Tells one game's requests and idempotency keys apart. It guards no secret.
pub type Digest = Token<8>;

impl<const N: usize> Token<N> {
    pub fn random() -> Self {
        let mut bytes = [0; N];
        getrandom::fill(&mut bytes).expect("the system gives random bytes");
        Token(bytes)
    }

    /// The start of the SHA-256 of `bytes`.
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        let hash = <Sha256 as sha2::Digest>::digest(bytes);
        Token(std::array::from_fn(|at| hash[at]))
    }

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

/// A play key of 128 random bits, and its watch key.
pub fn new_keys() -> Keys {
    let play = Token::<16>::random().to_string();
    Keys { watch: watch_key(&play), play }
}

/// Derived one way from the play key, so it can be shown again although only its hash is stored.
pub fn watch_key(play_key: &str) -> String {
    Hash::of(format!("kortbord watch key\n{play_key}")).to_string()
}
