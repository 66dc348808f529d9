//! Ids, keys, and the hashes that stand in for keys on disk.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::api::Keys;

fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system gives random bytes");
    bytes
}

fn write_hex(bytes: &[u8], f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str(&hex::encode(bytes))
}

/// Names a table or a game. It is no secret, and opens nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Id(#[serde(with = "hex")] [u8; 10]);

impl Id {
    pub fn random() -> Id {
        Id(random())
    }

    pub fn parse(text: &str) -> Option<Id> {
        hex::FromHex::from_hex(text).ok().map(Id)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_hex(&self.0, f)
    }
}

/// The first 128 bits of a SHA-256. Keys are random, so a slow hash would add nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hash(#[serde(with = "hex")] [u8; 16]);

impl Hash {
    pub fn of(bytes: impl AsRef<[u8]>) -> Hash {
        let mut first = [0; 16];
        first.copy_from_slice(&Sha256::digest(bytes)[..16]);
        Hash(first)
    }
}

impl fmt::Display for Hash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_hex(&self.0, f)
    }
}

/// A play key of 128 random bits, and its watch key.
pub fn new_keys() -> Keys {
    let play = hex::encode(random::<16>());
    Keys { watch: watch_key(&play), play }
}

/// Derived one way from the play key, so it can be shown again although only its hash is stored.
pub fn watch_key(play_key: &str) -> String {
    Hash::of(format!("kortbord watch key\n{play_key}")).to_string()
}
