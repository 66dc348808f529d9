//! A request's events as a file's reader holds them.

use std::fmt;

use serde::de::{SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{Event, MAX_BATCH};

/// Checked, and then kept as JSON until their turn comes. Parsed, the largest file's would take 350 MB.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct PackedEvents(Box<RawValue>);

impl PackedEvents {
    pub fn of(events: &[Event]) -> PackedEvents {
        PackedEvents(to_raw_value(events).expect("events are plain data"))
    }

    pub fn unpack(&self) -> Vec<Event> {
        serde_json::from_str(self.0.get()).expect("events read as they are written")
    }
}

impl<'de> Deserialize<'de> for PackedEvents {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<PackedEvents, D::Error> {
        deserializer.deserialize_seq(Packer)
    }
}

struct Packer;

impl<'de> Visitor<'de> for Packer {
    type Value = PackedEvents;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a sequence")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut events: A) -> Result<PackedEvents, A::Error> {
        let mut kept = Vec::new();
        while let Some(event) = events.next_element()? {
            // One too many is enough to be refused.
            if kept.len() <= MAX_BATCH {
                kept.push(event);
            }
        }
        Ok(PackedEvents::of(&kept))
    }
}
