//! Removing for good what has lain its time in a bin.

use std::time::Duration;

use kortbord_core::failure::Failure;
use kortbord_core::id::Id;

use super::{Length, Service, blocking};
use crate::clock::now;
use crate::store::slots;

const BETWEEN_ROUNDS: Duration = Duration::from_secs(3600);

impl Service {
    /// It never ends. What fails is tried again in the next round.
    pub async fn keep_emptying_bins(self) {
        loop {
            for table in self.tables_with_bins().await.unwrap_or_default() {
                drop(self.run(table, None, Length::Any, |table| table.empty_bin(now())).await);
            }
            tokio::time::sleep(BETWEEN_ROUNDS).await;
        }
    }

    async fn tables_with_bins(&self) -> Result<Vec<Id>, Failure> {
        let store = self.shared.sound_store().await?;
        blocking(move || {
            let mut found = Vec::new();
            for table in store.scan(&slots::tables()) {
                let table = table?;
                let has_bin = table.deleted_at.is_some() || store.has_binned(table.id)?;
                found.extend(has_bin.then_some(table.id));
            }
            Ok(found)
        })
        .await
    }
}
