//! How the store fails.

use std::{fmt, io};

use kortbord_core::failure::Failure;

#[derive(Clone, Debug)]
pub enum StoreError {
    /// The system refuses: the disk is full, say, or cannot sync. The files may well be sound.
    Disk(String),
    /// This file has gone, or is no longer the one that the store has open.
    Replaced(&'static str),
    /// sled's files are not what was written.
    Damage(String),
    /// Sound bytes that are no record of ours. Mending would not help.
    Unreadable(String),
}

pub type Stored<T> = Result<T, StoreError>;

pub fn damage<T>(why: &str) -> Stored<T> {
    Err(StoreError::Damage(why.into()))
}

/// For a copy that the other may make up for. A full disk must not pass for lost games.
pub fn unless_damaged<T>(result: Stored<T>) -> Stored<Option<T>> {
    match result {
        Err(refused @ StoreError::Disk(_)) => Err(refused),
        result => Ok(result.ok()),
    }
}

impl StoreError {
    pub fn of_disk(error: impl fmt::Display) -> StoreError {
        StoreError::Disk(error.to_string())
    }
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Disk(why) | Self::Damage(why) | Self::Unreadable(why) => f.write_str(why),
            Self::Replaced(name) => write!(f, "`{name}` was removed or replaced while in use"),
        }
    }
}

impl std::error::Error for StoreError {}

impl From<sled::Error> for StoreError {
    fn from(error: sled::Error) -> StoreError {
        match error {
            sled::Error::Io(error) if !is_from_wrong_bytes(&error) => StoreError::of_disk(error),
            sled::Error::Io(error) => StoreError::Damage(error.to_string()),
            sled::Error::Corruption { .. } => StoreError::Damage("a page fails its check".into()),
            error => StoreError::Damage(error.to_string().replace('\n', " ")),
        }
    }
}

/// sled reports what it cannot parse, a read that this leads astray, and a bad sector as I/O errors.
fn is_from_wrong_bytes(error: &io::Error) -> bool {
    use io::ErrorKind::*;
    match error.kind() {
        Other => !error.to_string().contains("could not acquire lock"),
        UnexpectedEof | InvalidData | InvalidInput | NotFound | IsADirectory => true,
        _ => cfg!(unix) && error.raw_os_error() == Some(libc::EIO),
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> StoreError {
        match error.kind() {
            io::ErrorKind::NotFound => StoreError::Damage(error.to_string()),
            _ => StoreError::of_disk(error),
        }
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Failure {
        // The others are logged once, by whoever mends them.
        if let StoreError::Unreadable(why) = error {
            crate::log::log(format_args!("{why}"));
        }
        Failure::Storage
    }
}
