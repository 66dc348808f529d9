//! The one way that anything is done at a table.

use std::sync::Arc;

use actix_web::{rt, web};
use kortbord_core::failure::Failure;
use kortbord_core::id::Id;

use super::open_table::{Kept, OpenTable};
use super::shared::Shared;
use crate::keys::Hash;
use crate::panics::catch_panic;

/// Reads a table, may [keep](OpenTable::keep) one outcome, and gives a reply. The runner sees the commit
/// through, so the job words its reply while the journal is synced.
pub trait Job<T>: FnMut(&OpenTable) -> Result<T, Failure> + Send + 'static {}

impl<T, F: FnMut(&OpenTable) -> Result<T, Failure> + Send + 'static> Job<T> for F {}

/// How long a job may take.
#[derive(Clone, Copy)]
pub enum Length {
    Any,
    /// Microseconds, if this game is in memory.
    BriefAt(Id),
}

/// Does work that may be long on a thread that serves no request. It is done even if nobody waits for it.
pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    web::block(work).await.unwrap_or(Err(Failure::Panicked))
}

/// Brief work stays on the request's thread, since moving it would cost as much as doing it.
async fn work<T: Send + 'static>(
    is_brief: bool,
    work: impl FnOnce() -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    if is_brief { work() } else { blocking(work).await }
}

/// Runs `job` once the table's earlier jobs have ended, so it sees the table at one moment and holds up
/// no other. `key` is looked at again then, since it may have been replaced meanwhile.
pub async fn run<T: Send + 'static>(
    shared: Arc<Shared>,
    (table, key): (Id, Option<Hash>),
    length: Length,
    mut job: impl Job<T>,
) -> Result<T, Failure> {
    let turn = shared.locks.wait_for(table).await;
    let to_the_end = async move {
        let (_turn, mut is_last_try) = (turn, false);
        loop {
            let open = OpenTable::new(table, shared.sound_store().await?, shared.clone());
            let is_brief = matches!(length, Length::BriefAt(game) if open.has_in_memory(game));
            let tried = work(is_brief, move || Ok((attempt(&mut job, &open, key), job, open)));
            let (reply, same_job, open) = tried.await?;
            if let Some(kept) = open.take_kept() {
                finish(open, kept, is_brief).await?;
                return reply.unwrap_or(Err(Failure::Panicked));
            }
            match reply.unwrap_or(Err(Failure::RefereePanicked)) {
                // The next try waits until the damage that this one met is mended.
                Err(Failure::Storage) if !is_last_try => (job, is_last_try) = (same_job, true),
                reply => return reply,
            }
        }
    };
    // As a task of its own, it goes on if the client leaves.
    rt::spawn(to_the_end).await.unwrap_or(Err(Failure::Panicked))
}

/// `None` if it panicked.
fn attempt<T>(
    job: &mut impl Job<T>,
    table: &OpenTable,
    key: Option<Hash>,
) -> Option<Result<T, Failure>> {
    catch_panic(|| key.map_or(Ok(()), |key| table.check_key(key)).and_then(|()| job(table)))
}

/// The journal comes first, and only then sled, the cache and the watchers.
async fn finish(table: OpenTable, kept: Kept, is_brief: bool) -> Result<(), Failure> {
    let synced = kept.syncing.await;
    work(is_brief, move || {
        table.store().apply_synced(synced)?;
        (kept.publish)(&table)
    })
    .await
}
