//! What `tests/fuzz/run` hands to libFuzzer. As a test, it tries the inputs in `inputs/`: the seeds,
//! and all that a run has found.

#![cfg_attr(fuzzing, no_main)]
#![allow(dead_code, unused_imports, reason = "only the readers of these modules are used")]

#[path = "../../server/src/keys.rs"]
mod keys;
#[path = "../../server/src/log.rs"]
mod log;
#[path = "../../server/src/store"]
mod store {
    mod bad_sectors;
    mod changes;
    mod error;
    mod files;
    mod in_place;
    pub mod journal;
    mod records;
    mod slots;
    use error::{StoreError, Stored};
}
mod targets;

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    static TARGET: std::sync::LazyLock<targets::Target> =
        std::sync::LazyLock::new(|| targets::named(&std::env::var("FUZZ_TARGET").unwrap()));
    TARGET(input);
});

#[cfg(not(fuzzing))]
fn main() {
    eprintln!("Start it with tests/fuzz/run.");
}

#[test]
fn every_kept_input_passes() {
    let inputs = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fuzz/inputs");
    for (name, target) in targets::ALL {
        let files = inputs.join(name).read_dir().unwrap().map(|file| file.unwrap().path());
        let accepted = files.filter(|file| target(&std::fs::read(file).unwrap())).count();
        assert!(accepted > 0, "no input of {name} is accepted, so a run would start from nothing");
    }
}
