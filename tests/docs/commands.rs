//! docs/developing/testing.md says how a page's examples are written.

use std::path::Path;
use std::process::Command;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TextMergeStream};
use regex_lite::Regex;

use super::{SHOWN_SERVER, files, read, root};
use crate::harness::{Kort, Server, kortbord};

/// Stands on both sides of each command's exit code.
const SEPARATOR: char = '\x1e';

struct Example {
    command: String,
    /// None in a block that shows no output.
    output: Option<String>,
}

/// Its commands. The files that it shows are saved where they run.
fn examples(page: &str, kort: &Kort) -> Vec<Example> {
    let mut examples = Vec::new();
    let mut events = TextMergeStream::new(Parser::new(page));
    while let Some(event) = events.next() {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) = event else { continue };
        let Some(Event::Text(block)) = events.next() else { continue };
        match kind.split(' ').collect::<Vec<_>>()[..] {
            ["text", name] => kort.save(name, block.as_bytes()),
            ["sh"] => examples
                .extend(block.lines().map(|line| Example { command: line.into(), output: None })),
            ["console"] => examples.extend(format!("\n{block}").split("\n$ ").skip(1).map(|it| {
                let (command, output) = it.split_once('\n').unwrap_or((it, ""));
                Example { command: command.into(), output: Some(output.trim_end().into()) }
            })),
            _ => {}
        }
    }
    examples
}

/// Runs the page's commands in one shell, and gives those that did not do as shown.
fn surprises(page: &str) -> Vec<String> {
    let server = Server::start();
    let kort = Kort::at(&server.url);
    let examples = examples(page, &kort);
    let step = |it: &Example| format!("{}\nprintf '{SEPARATOR}%s{SEPARATOR}' $?\n", it.command);
    let script: String = examples.iter().map(step).collect();

    let (client, service) = (kort.command(""), kortbord());
    let folders = [&service, &client].map(|it| Path::new(it.get_program()).with_file_name(""));
    let path = std::env::var("PATH").unwrap();
    let ran = Command::new("sh")
        .args(["-c", &format!("exec 2>&1\n{}", script.replace(SHOWN_SERVER, &server.url))])
        .current_dir(kort.path(""))
        .env_clear()
        .envs(client.get_envs().filter_map(|(name, value)| Some((name, value?))))
        .env("PATH", format!("{}:{}:{path}", folders[0].display(), folders[1].display()))
        .env("KORTBORD_DATA", server.data())
        .output()
        .unwrap();
    let printed = String::from_utf8(ran.stdout).unwrap().replace(&server.url, SHOWN_SERVER);

    let mut pieces = printed.split(SEPARATOR);
    let surprise = |Example { command, output: shown }: Example| {
        let (output, code) = (pieces.next().unwrap_or(""), pieces.next().unwrap_or("nothing"));
        let promised = command.split_once("# exits with ").map_or("0", |(_, code)| code);
        let as_shown = code == promised && shown.is_none_or(|it| fits(&it, output.trim_end()));
        (!as_shown).then(|| format!("$ {command}\n{output}(exits with {code})"))
    };
    examples.into_iter().filter_map(surprise).collect()
}

fn fits(shown: &str, output: &str) -> bool {
    let pattern = regex_lite::escape(shown).replace('…', ".*");
    Regex::new(&format!("(?s)^{pattern}$")).unwrap().is_match(output)
}

#[track_caller]
fn check_pages(with_curl: bool) {
    let pages = files(&["md"]).into_iter().map(|page| read(&page));
    let chosen: Vec<_> = pages
        .filter(|page| page.contains("```console") || page.contains("```sh"))
        .filter(|page| page.contains("$ curl") == with_curl)
        .collect();
    assert!(!chosen.is_empty());
    let surprises: Vec<_> = chosen.iter().flat_map(|page| surprises(page)).collect();
    assert!(surprises.is_empty(), "{}", surprises.join("\n\n"));
}

#[test]
fn the_commands_do_what_the_pages_show() {
    check_pages(false);
}

#[test]
#[ignore = "needs curl and jq"]
fn the_calls_with_curl_do_what_the_pages_show() {
    check_pages(true);
}

#[test]
fn a_wrong_example_is_found() {
    let readme = read(&root().join("README.md"));
    for (right, wrong) in [("pays Bo 3,", "pays Bo 4,"), ("Cia=4 --comet", "Cia=40 --comet")] {
        assert_eq!(surprises(&readme.replace(right, wrong)).len(), 1, "{wrong}");
    }
    assert_eq!(surprises("```sh\nkort undo\n```").len(), 1);
}

#[test]
fn every_command_and_option_in_a_sentence_exists() {
    let (_server, kort) = Kort::after("");
    // The changelog also names what is gone.
    for page in files(&["md"]).iter().filter(|page| !page.ends_with("CHANGELOG.md")) {
        for event in Parser::new_ext(&read(page), Options::ENABLE_TABLES) {
            let Event::Code(code) = event else { continue };
            let mut command = match code.split_once(' ') {
                Some(("kort", _)) => kort.command(""),
                Some(("kortbord", _)) => kortbord(),
                _ => continue,
            };
            let helped = command.args(code.split(' ').skip(1)).arg("--help").output().unwrap();
            assert!(helped.status.success(), "{}: {code}", page.display());
        }
    }
}
