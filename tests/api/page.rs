//! The page's files: from the server, and as `kortbord site` writes them.

use std::fs;
use std::io::Read;
use std::path::Path;

use super::*;
use crate::harness::kortbord;

/// Whether it succeeded, and what it said.
fn site(folder: &Path) -> (bool, String) {
    let output = kortbord().arg("site").arg(folder).env_remove("HOME").output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_release_is_kept_for_good_and_no_other_is_served_in_its_name() {
    let server = Server::start();
    let get = |path: &str| send(server.request("GET", &format!("/{path}")));
    let kept = |path: &str| get(path).headers["cache-control"].to_str().unwrap().to_owned();
    let release = text(&get("release.json").ok()["release"]);
    assert!(get("").text.contains(&format!("boot.js?{release}")));
    assert!(get("sw.js").text.contains(&release));
    assert_eq!(
        [kept(""), kept("sw.js"), kept("release.json")],
        ["private, max-age=31536000", "no-cache", "no-cache"]
    );
    for file in list(&get(&format!("web/{release}/files.json")).ok()) {
        assert_eq!(kept(&format!("web/{release}/{}", text(file))), "max-age=31536000, immutable");
    }
    assert_eq!(get(&format!("web/{release}/kinds/en.json")).ok(), get("v1/kinds").ok());
    let lessons = send(server.request("GET", "/v1/lessons").header("accept-language", "sv"));
    assert_eq!(get(&format!("web/{release}/lessons/sv.json")).ok(), lessons.ok()["lessons"]);
    assert!(get(&format!("web/{release}/files.json")).text.contains("lessons/nb.json"));
    let template = format!("{release}/root/index.html");
    for path in ["0123456789ab/main.js", "main.js", "root/index.html", &template] {
        get(&format!("web/{path}")).refused(404, "not_found");
    }
}

#[test]
fn a_file_is_sent_gzipped_or_plain_and_not_at_all_to_who_has_it() {
    let server = Server::start();
    let get = |path: &str| server.request("GET", &format!("/{path}"));
    let release = send(get("release.json"));
    let known = get("release.json").header("if-none-match", &release.headers["etag"]);
    assert_eq!(known.send().unwrap().status(), 304);

    let path = format!("web/{}/referee.wasm", text(&release.json["release"]));
    let sent =
        |encoding| get(&path).header("accept-encoding", encoding).send().unwrap().bytes().unwrap();
    let mut unpacked = Vec::new();
    flate2::read::GzDecoder::new(&sent("gzip")[..]).read_to_end(&mut unpacked).unwrap();
    let module =
        fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/server/web/generated/page/referee.wasm.gz"))
            .unwrap();
    assert!(
        sent("gzip") == module && sent("identity") == unpacked && unpacked.starts_with(b"\0asm")
    );
}

#[test]
fn the_site_is_whole_and_can_be_written_again() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("new/kort");
    assert!(site(&folder).0);
    fs::write(folder.join("CNAME"), "kort.example.org").unwrap();
    fs::write(folder.join("sw.js"), "// of an earlier release").unwrap();
    assert!(site(&folder).0);

    let read = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    let json = |name: &str| read(name).parse::<Value>().unwrap();
    let release = text(&json("release.json")["release"]);
    assert!(read("sw.js").contains(&release) && read("CNAME") == "kort.example.org");
    assert!(read("licences.txt").contains("preact"));
    let (index, files) = (read("index.html"), json(&format!("web/{release}/files.json")));
    let links =
        index.split("href=\"").skip(1).map(|rest| rest.split('"').next().unwrap().to_owned());
    let released = list(&files).iter().map(|file| format!("web/{release}/{}", text(file)));
    let icons: Vec<_> =
        list(&json("manifest.json")["icons"]).iter().map(|it| text(&it["src"])).collect();
    for path in links.filter(|link| !link.starts_with("data:")).chain(released).chain(icons) {
        assert!(!path.starts_with('/') && folder.join(&path).is_file(), "{path}");
    }
}

#[test]
fn the_site_is_not_written_over_someone_elses_files() {
    let folder = tempfile::tempdir().unwrap();
    let index = folder.path().join("index.html");
    fs::write(&index, "My own page").unwrap();
    let (done, said) = site(folder.path());
    assert!(!done && said.contains("index.html is not Kortbord's"), "{said}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    let (done, said) = site(&index);
    assert!(!done && said.contains("Cannot write"), "{said}");
    assert_eq!(fs::read_to_string(index).unwrap(), "My own page");
}
