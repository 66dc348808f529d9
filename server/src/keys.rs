//! Keys, the hashes that stand in for them on disk, and new ids.

use kortbord_core::api::Keys;
use kortbord_core::id::{Id, Token};
use sha2::{Digest, Sha256};

/// Stands in for a key. Keys are random, so a slow hash would add nothing.
pub type Hash = Token<16>;

pub fn random<const N: usize>() -> Token<N> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system gives random bytes");
    Token(bytes)
}

/// The start of the SHA-256 of `bytes`.
pub fn hash<const N: usize>(bytes: impl AsRef<[u8]>) -> Token<N> {
    let hash = Sha256::digest(bytes);
    Token(std::array::from_fn(|at| hash[at]))
}

/// A play key of 128 random bits, and its watch key.
pub fn new_keys() -> Keys {
    with_watch_key(random())
}

/// The keys that follow `play_key` for whoever knows `secret`. Asking again gives the same ones,
/// although only their hashes are stored.
pub fn next_keys(play_key: &str, secret: &[u8]) -> Keys {
    with_watch_key(hash([b"kortbord next key\n", play_key.as_bytes(), b"\n", secret].concat()))
}

/// The id and keys of a table to make. Whoever knows `secret` gets the same id again, and with the
/// same `request` the same keys.
pub fn new_table(secret: Option<&[u8]>, request: Hash) -> (Id, Keys) {
    let Some(secret) = secret else { return (random(), new_keys()) };
    let play = hash([b"kortbord first key\n", request.as_ref(), secret].concat());
    (hash([b"kortbord table id\n", secret].concat()), with_watch_key(play))
}

fn with_watch_key(play: Token<16>) -> Keys {
    let play = play.to_string();
    Keys { watch: watch_key(&play), play }
}

/// Derived one way from the play key, so it can be shown again although only its hash is stored.
pub fn watch_key(play_key: &str) -> String {
    hash::<16>(format!("kortbord watch key\n{play_key}")).to_string()
}

/// The key to one game that goes with a table's play or watch key. It too is derived one way.
pub fn game_key(table_key: &str, game: Id) -> String {
    hash::<16>(format!("kortbord game key\n{table_key}\n{game}")).to_string()
}
