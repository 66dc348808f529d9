use std::collections::BTreeSet;
use std::path::Path;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use regex_lite::Regex;

use super::{SHOWN_SERVER, files, read, root};
use crate::harness::Server;
use crate::harness::api::send;

/// Where its links and pictures lead.
fn links(page: &str) -> Vec<String> {
    let picture = Regex::new(r#"src="(.*?)""#).unwrap();
    let in_event = |event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            vec![dest_url.to_string()]
        }
        Event::Html(html) | Event::InlineHtml(html) => {
            picture.captures_iter(&html).map(|found| found[1].to_owned()).collect()
        }
        _ => Vec::new(),
    };
    Parser::new_ext(page, Options::ENABLE_TABLES).flat_map(in_event).collect()
}

/// Its headings, as GitHub names them in a link.
fn anchors(page: &str) -> Vec<String> {
    let (mut anchors, mut text) = (Vec::new(), String::new());
    for event in Parser::new(page) {
        match event {
            Event::Start(Tag::Heading { .. }) => text.clear(),
            Event::Text(words) | Event::Code(words) => text += &words,
            Event::End(TagEnd::Heading(_)) => {
                text.retain(|c| c.is_alphanumeric() || " -_".contains(c));
                anchors.push(text.to_lowercase().replace(' ', "-"));
            }
            _ => {}
        }
    }
    anchors
}

fn leads_somewhere(page: &Path, link: &str, server: &Server) -> bool {
    if let Some(route) = link.strip_prefix(SHOWN_SERVER) {
        return send(server.request("GET", route)).status == 200;
    }
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let target = if file.is_empty() { page.to_owned() } else { page.with_file_name(file) };
    target.exists() && (anchor.is_empty() || anchors(&read(&target)).iter().any(|it| it == anchor))
}

#[test]
fn every_link_leads_somewhere() {
    let server = Server::start();
    let mut broken = Vec::new();
    for page in files(&["md"]) {
        let bad = links(&read(&page)).into_iter().filter(|it| !leads_somewhere(&page, it, &server));
        broken.extend(bad.map(|link| format!("{}: {link}", page.display())));
    }
    assert_eq!(broken, [""; 0]);
}

#[test]
fn a_broken_link_is_found() {
    let (server, readme) = (Server::start(), root().join("README.md"));
    let page =
        "[a](#limits) [b](#no-such) [c](no.md) <http://127.0.0.1:8080/no>\n\n<img src=\"no.png\">";
    let found = links(page).into_iter().map(|link| leads_somewhere(&readme, &link, &server));
    assert_eq!(found.collect::<Vec<_>>(), [true, false, false, false, false]);
}

#[test]
fn the_readme_leads_to_every_page() {
    let linked: BTreeSet<_> =
        links(&read(&root().join("README.md"))).iter().map(|link| root().join(link)).collect();
    for page in files(&["md"]).iter().filter(|page| page.starts_with(root().join("docs"))) {
        assert!(linked.contains(page), "{}", page.display());
    }
}

#[test]
fn every_page_that_a_comment_names_is_there() {
    let named = Regex::new(r"docs/[a-z/-]+\.md").unwrap();
    for source in files(&["rs", "ts", "tsx", "js", "py", "toml"]) {
        for page in named.find_iter(&read(&source)).map(|page| page.as_str()) {
            assert!(root().join(page).exists(), "{} names {page}", source.display());
        }
    }
}
