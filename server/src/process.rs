//! What the process asks of the system: its limits, its files' modes, and the signals that stop it.

use crate::limits;

/// From now on, only its own user can read the files that it makes.
pub fn keep_files_private() {
    // SAFETY: it only sets a number, and cannot fail.
    #[cfg(unix)]
    unsafe {
        libc::umask(0o077)
    };
}

pub fn prepare_to_serve() {
    // Every stream is an open file. Where this fails, fewer fit.
    let _ = rlimit::increase_nofile_limit(4 * limits::MAX_STREAMS as u64);
    // SAFETY: ignoring a signal runs no code. A file size limit then fails a write, as a full disk does.
    #[cfg(unix)]
    unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN)
    };
}

#[cfg(unix)]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! { _ = terminate.recv() => {}, _ = interrupt.recv() => {} }
    })
}

#[cfg(not(unix))]
pub fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
