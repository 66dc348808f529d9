//! Reading all of a journal, to learn whether it is whole.

use std::io::Read;
use std::path::Path;

use super::super::bad_sectors::PastBadSectors;
use super::super::changes::{Change, Changes, Effect};
use super::super::slots;
use super::{Commits, Frames, GROWTH, Head, Mark, PADDING, Position};

/// What a journal holds that a new one would not.
#[derive(Clone, Copy, Debug, Default)]
pub struct Waste {
    /// A game or a table was deleted.
    pub deleted: bool,
    /// About the bytes of records that have been written over.
    pub replaced: u64,
}

impl Waste {
    pub fn add(&mut self, change: Change<'_>) {
        match (change.effect, change.value) {
            (Effect::Replace, Some(value)) => self.replaced += value.len() as u64,
            (Effect::Remove, _) => self.deleted |= slots::table_of(change.key).is_some(),
            _ => {}
        }
    }
}

#[derive(Debug, Default)]
pub struct Survey {
    /// Of the frames that follow on each other from the start. What lies beyond was never
    /// acknowledged, if the journal is whole.
    pub end: Position,
    /// The frames up to `end` reach the head, or without a head, end as a journal does.
    pub is_whole: bool,
    /// The end of the frame up to which the head says that sled holds everything.
    pub settled_offset: u64,
    /// Of any intact frame, beyond `end` too.
    pub latest: Mark,
    /// The last intact frame is the last that was written.
    pub has_its_end: bool,
    /// Nothing shows that `end` is where it was damaged. It may be an older journal, or a copy
    /// that was made while it grew.
    pub stops_cleanly: bool,
    pub waste: Waste,
}

impl Survey {
    pub fn of(path: &Path, head: Option<Head>) -> Survey {
        let Ok(file) = PastBadSectors::open(path, 0) else { return Survey::default() };
        let survey = Survey::read(file, head);
        let zeros_at = |offset, bytes| {
            let mut read = vec![1; bytes];
            drop(PastBadSectors::open(path, offset).and_then(|mut it| it.read_exact(&mut read)));
            read.iter().all(|&byte| byte == 0)
        };
        // `tar` copies no more than the length that it first saw, which may by then be within a frame.
        let length = path.metadata().map_or(0, |it| it.len());
        let was_outgrown = length.is_multiple_of(GROWTH)
            && survey.latest == survey.end.mark
            && !zeros_at(length.saturating_sub(PADDING as u64), PADDING);
        let stops_cleanly =
            survey.end.offset > 0 && (zeros_at(survey.end.offset, 4) || was_outgrown);
        Survey { stops_cleanly, ..survey }
    }

    pub fn read(source: impl Read, head: Option<Head>) -> Survey {
        let (mut frames, mut commits) = (Frames::new(source), Commits::default());
        let (mut survey, mut unbroken) = (Survey::default(), true);
        while let Some((frame, follows)) = frames.next() {
            if frame.mark.number > survey.latest.number {
                survey.latest = frame.mark;
            }
            let changes = commits.add(&frame);
            changes.iter().flat_map(Changes::iter).for_each(|change| survey.waste.add(change));
            let before = match survey.end.offset {
                0 => Mark::start_of(frame.mark.generation()),
                _ => survey.end.mark,
            };
            unbroken &= follows && frame.mark.number == before.number + 1;
            if !unbroken {
                continue;
            }
            survey.end = survey.end.after(&frame);
            survey.is_whole |= head.is_some_and(|head| head.synced == frame.mark);
            if head.is_some_and(|head| head.settled == frame.mark.number) {
                survey.settled_offset = survey.end.offset;
            }
        }
        survey.has_its_end = frames.ended_in_padding() && survey.latest.number > 0;
        survey.is_whole |= head.is_none() && unbroken && survey.has_its_end;
        survey
    }
}
