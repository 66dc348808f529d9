//! What `kort` remembers between runs. The shapes of these files are a released format.

mod fingerprints;
pub mod finished;
mod folder;
mod keyring;
mod migration;
mod outbox;
mod progress;

pub use fingerprints::Fingerprints;
pub use folder::{Home, replace_file};
pub use keyring::{Company, Keyring, KnownTable};
pub use outbox::{Intent, Outbox};
pub use progress::{Earlier, PIPE, Position, Progress};
