//! Records to write or remove together, as the bytes that the journal holds.

use std::iter::from_fn;

/// What a change does to the store. It is known once the change has been [measured](Changes::measure).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Add,
    Replace,
    Remove,
    /// The removal of what is not there.
    Nothing,
}

const EFFECTS: [Effect; 4] = [Effect::Add, Effect::Replace, Effect::Remove, Effect::Nothing];
/// The effect, the delta that it adds to the sum of all records' [checksums](checksum), and the
/// lengths of the key and of the value.
const HEADER_BYTES: usize = 1 + 4 + 4 + 4;

#[derive(Clone, Copy, Debug)]
pub struct Change<'a> {
    pub effect: Effect,
    pub key: &'a [u8],
    /// `None` removes the record.
    pub value: Option<&'a [u8]>,
}

/// All or none. No key may come twice.
#[derive(Debug, Default)]
pub struct Changes(pub(super) Vec<u8>);

/// Sums of these tell whether the store holds what it should, in whatever order it was written.
pub fn checksum(key: &[u8], value: &[u8]) -> u32 {
    let mut crc = crc32fast::Hasher::new();
    crc.update(key);
    crc.update(value);
    crc.finalize()
}

impl Changes {
    pub fn bytes(&self) -> usize {
        self.0.len()
    }

    /// `write` appends the value.
    pub(super) fn put_with(&mut self, key: &[u8], write: impl FnOnce(&mut Vec<u8>)) {
        self.push(Effect::Add, key, write);
    }

    pub(super) fn put_raw(&mut self, key: &[u8], value: &[u8]) {
        self.put_with(key, |bytes| bytes.extend_from_slice(value));
    }

    pub(super) fn remove_raw(&mut self, key: &[u8]) {
        self.push(Effect::Remove, key, |_| {});
    }

    fn push(&mut self, effect: Effect, key: &[u8], write: impl FnOnce(&mut Vec<u8>)) {
        let start = self.0.len();
        self.0.reserve(256);
        self.0.extend([effect as u8, 0, 0, 0, 0]);
        self.0.extend((key.len() as u32).to_le_bytes());
        self.0.extend([0; 4]);
        self.0.extend_from_slice(key);
        let value_start = self.0.len();
        write(&mut self.0);
        let length = (self.0.len() - value_start) as u32;
        self.0[start + 9..start + HEADER_BYTES].copy_from_slice(&length.to_le_bytes());
    }

    /// In the order given. It ends where the bytes make no sense.
    pub(super) fn iter(&self) -> impl Iterator<Item = Change<'_>> {
        let mut rest = &self.0[..];
        from_fn(move || split_change(&mut rest))
    }

    /// Notes what each change does, and gives the sum of the deltas. `stored` gives the checksum of
    /// the record that a key has now.
    pub(super) fn measure<E>(
        &mut self,
        stored: impl Fn(&[u8]) -> Result<Option<u32>, E>,
    ) -> Result<u32, E> {
        let (mut at, mut sum) = (0, 0u32);
        while let Some(Change { key, value, .. }) = split_change(&mut &self.0[at..]) {
            let (old, new) = (stored(key)?, value.map(|value| checksum(key, value)));
            let effect = match (old, new) {
                (None, Some(_)) => Effect::Add,
                (Some(_), Some(_)) => Effect::Replace,
                (Some(_), None) => Effect::Remove,
                (None, None) => Effect::Nothing,
            };
            let delta = new.unwrap_or(0).wrapping_sub(old.unwrap_or(0));
            let length = HEADER_BYTES + key.len() + value.map_or(0, <[u8]>::len);
            self.0[at] = effect as u8;
            self.0[at + 1..at + 5].copy_from_slice(&delta.to_le_bytes());
            (at, sum) = (at + length, sum.wrapping_add(delta));
        }
        Ok(sum)
    }
}

fn split_change<'a>(bytes: &mut &'a [u8]) -> Option<Change<'a>> {
    let effect = *EFFECTS.get(usize::from(*bytes.split_off_first()?))?;
    let mut number = || Some(u32::from_le_bytes(bytes.split_off(..4)?.try_into().ok()?));
    let (_delta, key, value) = (number()?, number()? as usize, number()? as usize);
    let (key, value) = (bytes.split_off(..key)?, bytes.split_off(..value)?);
    let value = matches!(effect, Effect::Add | Effect::Replace).then_some(value);
    Some(Change { effect, key, value })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_deltas_lead_from_the_old_sum_to_the_new() {
        let mut changes = Changes::default();
        changes.put_raw(b"new", b"1");
        changes.put_raw(b"old", b"2");
        changes.remove_raw(b"older");
        changes.remove_raw(b"never");
        let stored = |key: &[u8]| key.starts_with(b"old").then(|| checksum(key, b"0"));
        let delta = changes.measure(|key| Ok::<_, ()>(stored(key))).unwrap();

        let before = checksum(b"old", b"0").wrapping_add(checksum(b"older", b"0"));
        let after = checksum(b"new", b"1").wrapping_add(checksum(b"old", b"2"));
        assert_eq!(before.wrapping_add(delta), after);
        assert_eq!(Vec::from_iter(changes.iter().map(|change| change.effect)), EFFECTS);
    }
}
