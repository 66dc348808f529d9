//! Compresses the page's module, two thirds of its weight, harder than a request could wait for.

use std::fs;
use std::num::NonZeroU64;
use std::path::PathBuf;

const MODULE: &str = "server/web/referee.wasm";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={MODULE}");
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").expect("Cargo sets it"));
    // One round gives nearly all of the gain.
    let options = zopfli::Options { iteration_count: NonZeroU64::MIN, ..Default::default() };
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, &fs::read(MODULE)?[..], &mut packed)?;
    fs::write(folder.join("referee.wasm.gz"), packed)
}
