//! How the store fails.

use std::{fmt, io};

use kortbord_core::failure::Failure;

#[derive(Clone, Debug)]
pub enum StoreError {
    /// The disk is full, or does not let us write.
    Disk(String),
    /// sled's files are not what was written.
    Damage(String),
    /// Sound bytes that are no record of ours. Mending would not help.
    Unreadable(String),
}

pub type Stored<T> = Result<T, StoreError>;

impl StoreError {
    pub fn of_disk(error: io::Error) -> StoreError {
        StoreError::Disk(error.to_string())
    }
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (StoreError::Disk(why) | StoreError::Damage(why) | StoreError::Unreadable(why)) = self;
        f.write_str(why)
    }
}

impl std::error::Error for StoreError {}

impl From<sled::Error> for StoreError {
    fn from(error: sled::Error) -> StoreError {
        match error {
            sled::Error::Io(error) => error.into(),
            sled::Error::Corruption { .. } => StoreError::Damage("a page fails its check".into()),
            error => StoreError::Damage(error.to_string().replace('\n', " ")),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> StoreError {
        use io::ErrorKind::*;
        let out_of_files = cfg!(unix) && error.raw_os_error() == Some(libc::EMFILE);
        match error.kind() {
            StorageFull | QuotaExceeded | FileTooLarge => StoreError::of_disk(error),
            PermissionDenied | ReadOnlyFilesystem => StoreError::of_disk(error),
            _ if out_of_files => StoreError::of_disk(error),
            _ => StoreError::Damage(error.to_string()),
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
