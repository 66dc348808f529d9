//! The page's files, as the server sends them and as `kortbord site` writes them.
//!
//! Nearly all lie in a folder that is named after their contents, so a browser can keep them for
//! good and never mixes two releases.

use std::borrow::Cow;
use std::sync::LazyLock;

use kortbord_core::id::Token;
use kortbord_core::language::Language;
use kortbord_core::view;
use serde_json::json;

use crate::keys::hash;
use crate::replies::json;
use crate::{compact, lessons};

/// Without `frame-ancestors`, which only a header can give.
pub const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

/// Names this build of the page.
pub static RELEASE: LazyLock<String> = LazyLock::new(|| {
    let root = Embedded::iter().filter(|name| name.starts_with("root/")).map(Cow::into_owned);
    let files = released().chain(root).filter_map(|name| in_release(&name));
    let contents: Vec<u8> = files.flat_map(|file| hash::<16>(file.bytes).0).collect();
    let release: Token<6> = hash([&contents, POLICY.as_bytes()].concat());
    release.to_string()
});

#[derive(rust_embed::Embed)]
#[folder = "server/web"]
struct Embedded;

/// Where the page keeps its tables.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keeper {
    Server,
    Phone,
}

pub struct File {
    pub bytes: Cow<'static, [u8]>,
    pub mime: String,
}

impl File {
    fn json(value: &impl serde::Serialize) -> File {
        File { bytes: json(value).to_vec().into(), mime: "application/json".to_owned() }
    }
}

/// What a phone needs of the release's folder to open with no network.
fn released() -> impl Iterator<Item = String> {
    let embedded = Embedded::iter().filter(|name| !name.starts_with("root/"));
    let worded = |folder| Language::ALL.map(|it| format!("{folder}/{}.json", it.tag()));
    embedded.map(Cow::into_owned).chain(worded("kinds")).chain(worded("lessons"))
}

/// Every file of a site, in an order in which none comes before what it needs.
pub fn paths() -> Vec<String> {
    let released = released().chain(["files.json".to_owned()]);
    let root = Embedded::iter().filter_map(|name| Some(name.strip_prefix("root/")?.to_owned()));
    let mut root: Vec<String> = root.chain(["release.json".to_owned()]).collect();
    root.sort_by_key(|name| {
        ["index.html", "sw.js", "release.json"].iter().position(|it| it == name)
    });
    released.map(|name| format!("web/{}/{name}", *RELEASE)).chain(root).collect()
}

pub fn file(path: &str, keeper: Keeper) -> Option<File> {
    if let Some(name) = path.strip_prefix("web/") {
        let name = name.strip_prefix(&*RELEASE).and_then(|it| it.strip_prefix('/')).unwrap_or(name);
        return in_release(name);
    }
    if path == "release.json" {
        return Some(File::json(&json!({ "release": *RELEASE })));
    }
    let mut file = embedded(&format!("root/{path}"))?;
    if let "index.html" | "sw.js" = path {
        let head = if keeper == Keeper::Phone { site_head() } else { String::new() };
        let text = String::from_utf8_lossy(&file.bytes).replace("{release}", &RELEASE);
        file.bytes = text.replace("<!-- site -->", &head).into_bytes().into();
    }
    Some(file)
}

fn in_release(name: &str) -> Option<File> {
    if name == "files.json" {
        return Some(File::json(&released().collect::<Vec<_>>()));
    }
    worded(name).or_else(|| embedded(name))
}

/// What the core says in one language, such as `kinds/sv.json`.
fn worded(name: &str) -> Option<File> {
    let (folder, tag) = name.strip_suffix(".json")?.split_once('/')?;
    let language = Language::ALL.into_iter().find(|it| it.tag() == tag)?;
    match folder {
        "kinds" => Some(File::json(&view::kinds(language))),
        "lessons" => Some(File::json(&lessons::all(language).lessons)),
        _ => None,
    }
}

fn embedded(name: &str) -> Option<File> {
    let file = Embedded::get(name)?;
    let compacted = match name.rsplit('.').next() {
        Some("js") => str::from_utf8(&file.data).ok().and_then(compact::script),
        Some("css") => str::from_utf8(&file.data).ok().and_then(compact::style),
        _ => None,
    };
    let mime = file.metadata.mimetype().to_owned();
    Some(File { mime, bytes: compacted.map_or(file.data, |text| text.into_bytes().into()) })
}

/// A server's page has no manifest: its start address would leave out the table's key.
fn site_head() -> String {
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">
    <meta name=\"referrer\" content=\"no-referrer\">
    <meta name=\"kortbord-tables\" content=\"phone\">
    <link rel=\"manifest\" href=\"manifest.json\">"
    )
}
