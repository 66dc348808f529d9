//! A scratch folder for an operator's command. It holds the tables' data, so it must not be left behind.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, bail};

use super::files::{self, LOCK};
use super::tree;
use crate::process::stop_signal;

/// Gives `work` a folder inside `place`, which goes when the work ends or is interrupted.
/// Once `finish` has the work's result, it is too late to interrupt. So it alone may write outside the folder.
pub fn with_workspace<Made: Send + 'static, T>(
    place: &Path,
    work: impl FnOnce(&Path) -> anyhow::Result<Made> + Send + 'static,
    finish: impl FnOnce(Made) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    // What `kill -9` or a power cut has left. One that is in use is locked.
    let is_left = |it: &Path| File::open(it.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok());
    let left = files::listing(place).into_iter().filter(|it| files::is_scratch(it) && is_left(it));
    left.for_each(|it| drop(files::remove(&it)));

    actix_web::rt::System::new().block_on(async {
        let stop = stop_signal()?;
        let cannot = || format!("Cannot write in {}", place.display());
        let folder = files::scratch(place).with_context(cannot)?;
        let lock = File::create(folder.path().join(LOCK)).with_context(cannot)?;
        // Some volumes have no locks, and then none can be taken for free either.
        drop(lock.try_lock());
        let (path, (sender, done)) = (folder.path().to_owned(), tokio::sync::oneshot::channel());
        std::thread::spawn(move || drop(sender.send(work(&path))));
        tokio::select! {
            done = done => finish(done??),
            () = stop => {
                // The work goes on until the process ends, and may make a file meanwhile.
                tree::open_no_more();
                (0..100).find(|_| files::remove(folder.path()).is_ok());
                bail!("Stopped before it was done.")
            }
        }
    })
}
