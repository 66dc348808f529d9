//! `kort` as a citizen of the shell: exit codes, JSON, pipes, languages and help.

use std::io::ErrorKind;
use std::net::TcpListener;

use serde_json::Value;

use crate::harness::{Kort, Ran};

#[test]
fn exit_codes_tell_a_refusal_from_wrong_usage() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia; deal");
    let refused = kort.run("play Cia 4H").exits(1).says("Bo");
    assert_eq!(refused.out, "");
    for line in
        ["plya", "play", "extend many", "extend 0", "new poker A B", "status --server ftp://"]
    {
        kort.run(line).exits(2);
    }
    kort.run("plya").says("play");
}

#[test]
fn json_is_the_reply_of_the_api_for_refusals_too() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia");
    assert_eq!(kort.json("play Bo 4H")["game"]["komet"]["due"], "5H");
    let refused = kort.run("play Cia 9S --json").exits(1);
    assert_eq!(serde_json::from_str::<Value>(&refused.out).unwrap()["code"], "must_follow");

    kort.save("two.txt", "Cia\nAnna\n");
    let lines = kort.ok("record two.txt --json").out;
    let due = |line| serde_json::from_str::<Value>(line).unwrap()["game"]["komet"]["due"].clone();
    assert_eq!(lines.lines().map(due).collect::<Vec<_>>(), ["6H", "7H"]);
}

#[test]
fn with_no_server_it_says_how_to_start_one() {
    // Bound but not listening, so the port is ours and refuses.
    let reserved = tokio::net::TcpSocket::new_v4().unwrap();
    reserved.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let kort = Kort::at(&format!("http://{}", reserved.local_addr().unwrap()));
    for line in ["new komet Anna Bo", "status", "deal", "watch"] {
        kort.run(line).exits(3).says(&kort.server).says("Start one with “kortbord”");
    }
}

#[test]
fn a_proxy_never_sees_a_local_request() {
    let (_server, kort) = Kort::after("new komet Anna Bo");
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", proxy.local_addr().unwrap());
    let mut command = kort.command("status");
    command.envs(["http_proxy", "HTTP_PROXY", "ALL_PROXY"].map(|name| (name, &url)));
    Ran::from(command.output().unwrap()).exits(0);
    proxy.set_nonblocking(true).unwrap();
    assert_eq!(proxy.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn a_closed_pipe_ends_quietly_and_loses_no_entry() {
    let (_server, kort) = Kort::after("new svarteper Ola Kari");
    kort.save("evening.txt", "loser Ola\nloser Ola\n");
    for line in ["record evening.txt", "sheet", "export", "--help", "completions bash"] {
        let (_, writer) = std::io::pipe().unwrap();
        let ran = Ran::from(kort.command(line).stdout(writer).output().unwrap()).exits(0);
        assert_eq!(ran.err, "", "{line}");
    }
    assert_eq!(kort.scores(), "Kari 0, Ola 2");
}

#[cfg(target_os = "linux")]
#[test]
fn an_export_to_a_full_disk_is_a_failure() {
    let (_server, kort) = Kort::after("new svarteper Ola Kari");
    let full = std::fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
    Ran::from(kort.command("export").stdout(full).output().unwrap()).exits(3).says("Cannot write");
}

#[test]
fn it_speaks_the_locale_unless_told_otherwise() {
    let (_server, kort) = Kort::after("new komet Anna Bo; deal");
    let in_locale = |locale: &str, line: &str| kort.run_with("LANG", locale, line);
    in_locale("sv_SE.UTF-8", "standings").says("Stjärna");
    in_locale("nn_NO.UTF-8", "standings").says("Sjetonger");
    in_locale("de_DE.UTF-8", "standings").says("Chips");
    in_locale("nb_NO.UTF-8", "play Bo 4H --lang sv").says("hjärter");
    kort.ok("tally --help --lang sv").says("Exempel:").says("kort tally 3 0 4k");
    kort.run("--lang=nb play").exits(2).says("mangler");
}

#[test]
fn help_and_completions_need_no_server() {
    let kort = Kort::at("not an address");
    for language in ["en", "sv", "nb"] {
        let help = kort.ok(&format!("--help --lang {language}")).out;
        assert!(
            help.lines().count() <= 24 && help.lines().all(|it| it.chars().count() <= 80),
            "{help}"
        );
    }
    assert_eq!(kort.ok("help").says("For an evening\n  new ").out, kort.ok("-h").out);
    kort.ok("help all").says("Komet: a player plays").says("--server").says("Exit codes");
    kort.ok("help table use").says("kort table use 2");
    kort.ok("--version").says(env!("CARGO_PKG_VERSION"));
    for shell in ["bash", "zsh", "fish"] {
        kort.ok(&format!("completions {shell}")).says("after-deal");
    }
}

#[test]
fn kort_alone_shows_the_game_and_commands_that_work_next() {
    let (_server, kort) = Kort::after("");
    kort.ok("").says("kort new komet");
    for kind in ["komet", "svarteper", "points"] {
        kort.ok(&format!(r#"new {kind} "Bo Ek" Cia"#));
        let shown = kort.ok("").says("Bo Ek deals").out;
        let entries = shown
            .lines()
            .filter_map(|it| it.strip_prefix("  kort "))
            .take_while(|it| *it != "record");
        kort.all(&Vec::from_iter(entries).join(";"));
        assert_eq!(kort.json("")["deals_done"], 1);
    }
    kort.ok("finish");
    kort.ok("").says("won").says("kort new points");
}

#[test]
fn wide_and_combining_letters_line_up() {
    let (_server, kort) = Kort::after("new svarteper 山田太郎 A\u{30a}sa");
    assert_eq!(
        kort.ok("standings").out,
        "#  Player    Losses\n1  山田太郎       0  dealer\n1  A\u{30a}sa            0\n"
    );
}

#[test]
fn what_users_type_never_comes_back_as_control_codes() {
    let (_server, kort) = Kort::after("new komet Anna Bo");
    let text = "x\u{1b}[2J\u{9b}31m\u{7}\u{202e}";
    kort.save("evening.txt", format!("play {text}"));
    let lines = [
        "TEXT",
        "play TEXT",
        "play Bo TEXT --json",
        "use TEXT",
        "record TEXT",
        "record evening.txt",
        "transfer Anna Bo 1 TEXT",
        "sheet",
        "log --json",
        "table rename TEXT",
        "tables",
    ];
    for line in lines {
        let Ran { out, err, .. } = kort.run(&line.replace("TEXT", text));
        let all = out + &err;
        assert!(
            !all.is_empty() && !all.contains(['\u{1b}', '\u{9b}', '\u{7}', '\u{202e}']),
            "{line}: {all:?}"
        );
    }
}
