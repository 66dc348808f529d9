//! A count of the cases that a seeded test came across, so that it cannot pass by missing them.

use std::collections::BTreeMap;

#[derive(Default)]
pub struct Seen(BTreeMap<String, u32>);

impl Seen {
    pub fn note(&mut self, case: &str) {
        *self.0.entry(case.to_owned()).or_default() += 1;
    }

    pub fn note_if(&mut self, happened: bool, case: &str) {
        if happened {
            self.note(case);
        }
    }

    /// `cases` has commas between them.
    #[track_caller]
    pub fn at_least(&self, times: u32, cases: &str) {
        for case in cases.split(',').map(str::trim) {
            let seen = self.0.get(case).copied().unwrap_or(0);
            assert!(seen >= times, "`{case}` came {seen} times, not {times}: {:#?}", self.0);
        }
    }
}
