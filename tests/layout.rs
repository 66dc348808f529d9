//! No two modules of a crate import each other, directly or through others.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

type Imports = BTreeMap<String, BTreeSet<String>>;

/// The code under `path`, without comments and unit tests.
fn code(path: &Path) -> String {
    if let Ok(folder) = path.read_dir() {
        return folder.map(|file| code(&file.unwrap().path())).collect();
    }
    let text = std::fs::read_to_string(path).unwrap();
    let lines = text.lines().take_while(|line| !line.starts_with("#[cfg(test)]"));
    lines.flat_map(|line| line.split("//").next()).map(|line| format!("{line}\n")).collect()
}

/// The first word of each path after `crate::`.
fn named(code: &str) -> BTreeSet<String> {
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    let first =
        |path: &str| path.trim().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect();
    paths.map(first).collect()
}

/// Peels off each module that imports none of those left. Only cycles, and what needs them, remain.
fn tangled(mut imports: Imports) -> Vec<String> {
    loop {
        let left: BTreeSet<String> = imports.keys().cloned().collect();
        imports.retain(|module, used| used.intersection(&left).any(|other| other != module));
        if imports.len() == left.len() {
            return left.into_iter().collect();
        }
    }
}

#[test]
fn no_crate_has_an_import_cycle() {
    for source in ["server/rules/src", "server/core/src", "server/src", "cli/src"] {
        let modules = Path::new(env!("CARGO_MANIFEST_DIR")).join(source).read_dir().unwrap();
        let imports = modules.map(|module| module.unwrap().path()).map(|path| {
            (path.file_stem().unwrap().to_str().unwrap().to_owned(), named(&code(&path)))
        });
        assert_eq!(tangled(imports.collect()), [""; 0], "{source}");
    }
}

#[test]
fn a_cycle_is_found() {
    let modules =
        [("a", "use crate::{b::B, d};"), ("b", "crate::c::f()"), ("c", "use crate::a;"), ("d", "")];
    let imports = modules.map(|(module, code)| (module.to_owned(), named(code)));
    assert_eq!(tangled(imports.into()), ["a", "b", "c"]);
}
