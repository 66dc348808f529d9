//! A table's settlements, households and joins. They may be longer than a record should be, so the JSON
//! of each is kept as pieces of text, numbered from 0.

use kortbord_core::id::Id;
use kortbord_core::records::{Details, Papers};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::records::decode;
use super::{Changes, StoreError, Stored, Tree, slots};

/// As a JSON string, a piece takes at most twice this.
const PIECE_BYTES: usize = 3000;

impl Tree {
    pub fn papers(&self, table: Id) -> Stored<Papers> {
        Ok(Papers {
            settlements: self.pieced(&slots::settlements_of(table))?,
            households: self.pieced(&slots::households_of(table))?,
            joins: self.pieced(&slots::joins_of(table))?,
        })
    }

    /// Whether a game or a join lies in the table's bin. It reads no game.
    pub fn has_binned(&self, table: Id) -> Stored<bool> {
        let details = self.scan(&slots::all_details(table)).collect::<Stored<Vec<_>>>()?;
        let has_joins = self.under(&slots::joins_of(table)).next().is_some();
        Ok(has_joins || details.iter().any(Details::is_binned))
    }

    /// The values whose pieces lie under `prefix`, one after the other.
    pub(super) fn pieced<T: DeserializeOwned>(&self, prefix: &[u8]) -> Stored<Vec<T>> {
        let pieces =
            self.under(prefix).map(|it| it.and_then(|(key, it)| decode::<String>(&key, &it)));
        let text: String = pieces.collect::<Stored<_>>()?;
        let values = serde_json::Deserializer::from_str(&text).into_iter();
        values.collect::<Result<_, _>>().map_err(|why| {
            StoreError::Unreadable(format!(
                "cannot read the records {}: {why}",
                hex::encode(prefix)
            ))
        })
    }

    /// In the place of what lies under `prefix`.
    pub(super) fn put_pieced<T: Serialize>(
        &self,
        prefix: &[u8],
        values: &[T],
        changes: &mut Changes,
    ) -> Stored<()> {
        let json =
            values.iter().map(|it| serde_json::to_string(it).expect("records are plain data"));
        let (text, mut pieces) = (String::from_iter(json), 0);
        let mut rest = &text[..];
        while !rest.is_empty() {
            let piece;
            (piece, rest) = rest.split_at(rest.floor_char_boundary(PIECE_BYTES));
            changes.put_at(&[prefix, &u32::to_be_bytes(pieces)].concat(), piece);
            pieces += 1;
        }
        let mut surplus = self.under(prefix).skip(pieces as usize);
        surplus.try_for_each(|item| item.map(|(key, _)| changes.remove_raw(&key)))
    }
}
