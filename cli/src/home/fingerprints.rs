//! What tells that a record file, or a part of one, has been seen before.

use kortbord_core::notation::{Statement, fold};
use sha2::{Digest, Sha256};

/// Fingerprints of every start and end of a file. Comments, spacing and capitals do not count.
pub struct Fingerprints {
    /// Of the first `n` commands, at `n`.
    pub heads: Vec<Fingerprint>,
    /// Of the commands from `n` on, at `n`.
    pub tails: Vec<Fingerprint>,
}

impl Fingerprints {
    pub fn of(statements: &[Statement]) -> Fingerprints {
        let mut tails = chain(statements.iter().rev());
        tails.reverse();
        Fingerprints { heads: chain(statements.iter()), tails }
    }
}

#[derive(Clone, Default)]
pub struct Fingerprint {
    pub current: String,
    /// As a home of format 1 may hold it, where a command's words were kept apart.
    format_1: String,
}

impl Fingerprint {
    pub(super) fn is(&self, kept: &str) -> bool {
        self.current == kept || self.format_1 == kept
    }

    fn followed_by(&self, Statement { words, .. }: &Statement) -> Fingerprint {
        let link = |before: &str, command: String| {
            hex::encode(&Sha256::digest(format!("{before}\n{command}"))[..16])
        };
        let apart = Vec::from_iter(words.iter().map(|word| fold(word))).join("\n");
        Fingerprint {
            current: link(&self.current, fold(&words.join(" "))),
            format_1: link(&self.format_1, apart),
        }
    }
}

fn chain<'a>(statements: impl Iterator<Item = &'a Statement>) -> Vec<Fingerprint> {
    let mut prints = vec![Fingerprint::default()];
    for statement in statements {
        prints.push(prints[prints.len() - 1].followed_by(statement));
    }
    prints
}
