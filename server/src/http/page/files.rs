//! The page's files, as the server sends them and as `kortbord site` writes them.
//!
//! Nearly all lie in a folder that is named after their contents, so a browser can keep them for
//! good and never mixes two releases.

use std::io::Read;
use std::sync::LazyLock;

use actix_web::web::Bytes;
use flate2::read::GzDecoder;
use indexmap::IndexMap;
use kortbord_core::id::Token;
use kortbord_core::text::Language;
use kortbord_core::view;
use serde_json::json;

use crate::http::lessons;
use crate::json::json;
use crate::keys::hash;

/// Without `frame-ancestors`, which only a header can give.
pub const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; font-src 'self'; \
    img-src 'self' data:; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'";

const PACKED_MODULE: &str = "referee.wasm.gz";

static RELEASE: LazyLock<Release> = LazyLock::new(Release::new);

#[derive(rust_embed::Embed)]
#[folder = "server/web/generated/page"]
struct Embedded;

/// Where the page keeps its tables.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keeper {
    Server,
    Phone,
}

#[derive(Clone)]
pub struct File {
    pub bytes: Bytes,
    pub mime: String,
    /// If it was packed when it was built.
    pub gzipped: Option<Bytes>,
}

impl File {
    pub fn new(bytes: Bytes, mime: &str) -> File {
        File { bytes, mime: mime.to_owned(), gzipped: None }
    }

    fn json(value: &impl serde::Serialize) -> File {
        File::new(json(value), "application/json")
    }

    fn embedded(name: &str) -> Option<File> {
        let file = Embedded::get(name)?;
        let mime = file.metadata.mimetype().to_owned();
        let bytes = Bytes::from_owner(file.data);
        if name != PACKED_MODULE {
            return Some(File::new(bytes, &mime));
        }
        let module = read_all(GzDecoder::new(&bytes[..]))?;
        Some(File { gzipped: Some(bytes), ..File::new(module, "application/wasm") })
    }
}

/// One build of the page.
struct Release {
    name: String,
    /// What lies in `web/NAME/`. An installed phone looks there for `files.json` and `referee.wasm`.
    folder: IndexMap<String, File>,
    /// What has a fixed address, with the release's name still to be filled in.
    root: IndexMap<String, File>,
}

impl Release {
    fn new() -> Release {
        let (mut folder, mut root) = (IndexMap::new(), IndexMap::new());
        for name in Embedded::iter() {
            let Some(file) = File::embedded(&name) else { continue };
            match name.strip_prefix("root/") {
                Some(name) => root.insert(name.to_owned(), file),
                None => folder.insert(name.trim_end_matches(".gz").to_owned(), file),
            };
        }
        for language in Language::ALL {
            let (tag, lessons) = (language.tag(), &lessons::all(language).lessons);
            folder.insert(format!("kinds/{tag}.json"), File::json(&view::kinds(language)));
            folder.insert(format!("lessons/{tag}.json"), File::json(lessons));
        }
        // What a phone needs to open with no network.
        folder.insert("files.json".to_owned(), File::json(&Vec::from_iter(folder.keys())));

        let hashes = folder.values().chain(root.values()).flat_map(|it| hash::<16>(&it.bytes).0);
        let name: Token<6> = hash(Vec::from_iter(hashes.chain(POLICY.bytes())));
        root.insert("release.json".to_owned(), File::json(&json!({ "release": name.to_string() })));
        Release { name: name.to_string(), folder, root }
    }
}

pub fn read_all(mut reader: impl Read) -> Option<Bytes> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).ok().map(|_| bytes.into())
}

/// Names this build of the page.
pub fn release() -> &'static str {
    &RELEASE.name
}

/// Every file of a site by its path, in an order in which none comes before what it needs.
pub fn files(keeper: Keeper) -> IndexMap<String, File> {
    let Release { name, folder, root } = &*RELEASE;
    let mut root = root.clone();
    let head = if keeper == Keeper::Phone { site_head() } else { String::new() };
    for template in ["index.html", "sw.js"] {
        let text = String::from_utf8_lossy(&root[template].bytes).replace("{release}", name);
        root[template].bytes = text.replace("<!-- site -->", &head).into();
    }
    let last = ["index.html", "sw.js", "release.json"];
    root.sort_by_key(|path, _| last.iter().position(|it| it == path));
    let folder = folder.iter().map(|(path, file)| (format!("web/{name}/{path}"), file.clone()));
    folder.chain(root).collect()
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
