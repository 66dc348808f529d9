//! Record files as editors save them, and what happens when one fails half-way.

use crate::harness::{Kort, Server};

const CLEAN: &str = "new komet Åsa \"Bo Ek\" O'Brien --laps 2\nplay \"Bo Ek\" \"klöver kung\"\nplay O'Brien\n\
    tally \"Bo Ek\" Åsa=3 O'Brien=4 --comet O'Brien\n";

#[test]
fn a_file_means_the_same_however_it_was_saved() {
    let (_server, kort) = Kort::after("");
    kort.record(CLEAN).exits(0);
    let expected = kort.events();

    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{CLEAN}").encode_utf16().flat_map(bytes).collect()
    };
    let curly = CLEAN.replace(" \"", " “").replace('"', "”").replace('\'', "’").replace("--", "–");
    let (first, rest) = CLEAN.split_once('\n').unwrap();
    let forms: [Vec<u8>; 12] = [
        format!("\u{feff}{CLEAN}").into(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(&curly).0.into(),
        curly.clone().into(),
        CLEAN.replace('"', "'").into(),
        format!("New Komet{}\n{}", &first[9..], rest.to_uppercase()).into(),
        format!("# Fredag; Åsa's\n\n{}", CLEAN.replace('\n', "  # \"\n \t\n")).into(),
        CLEAN.replace("Å", "A\u{30a}").replace(' ', "\u{a0}").replace('=', " = ").into(),
        format!("kort {}", CLEAN.trim_end().replace('\n', "; kort ").replace("Åsa ", "Åsa, "))
            .into(),
    ];
    for (number, form) in forms.iter().enumerate() {
        kort.save("evening.txt", form);
        kort.ok("record evening.txt");
        assert_eq!(kort.json("status")["number"], number + 2);
        assert_eq!(kort.events(), expected, "form {number}");
    }
}

#[test]
fn a_line_that_cannot_be_read_stops_the_file_before_it_starts() {
    let (_server, kort) = Kort::after("new svarteper Ola Kari");
    let faults: [(&[u8], &str); 5] = [
        (b"\x1b[32mloser Ola\x1b[0m", "control code"),
        (b"pair Ola \"spar sju", "quotation mark"),
        (b"loser Ola --amnd 1", "--amend"),
        (b"loser", "a player’s name"),
        (b"loser \0", "not plain text"),
    ];
    for (line, why) in faults {
        kort.save("evening.txt", ["loser Ola # på hytta\r\n\r\n".as_bytes(), line].concat());
        kort.run("record evening.txt")
            .exits(2)
            .says("line 3 of evening.txt")
            .says(why)
            .says("Nothing");
    }
    assert_eq!(kort.json("status")["seq"], 0);
    kort.run("record missing.txt").exits(3).says("missing.txt");
}

const FAULTY: &str = "new svarteper Ola Kari\nloser Ola\nloser Kari; loser Per\nloser Ola\n";

fn stopped_half_way() -> (Server, Kort) {
    let (server, kort) = Kort::after("");
    kort.save("evening.txt", FAULTY);
    let ran = kort.run("record evening.txt").exits(1).says("line 3 of evening.txt: loser Per");
    ran.says("Everything before command 2 on line 3 is recorded").says("--from 3.2");
    assert_eq!(kort.scores(), "Ola 1, Kari 1");
    (server, kort)
}

#[test]
fn the_next_try_counts_nothing_twice() {
    let mended = FAULTY.replace("Per", "Ola");
    let with_comment = format!("# mended\n{mended}");
    for (name, content) in [
        ("evening.txt", &with_comment[..]),
        ("copy.txt", &mended),
        ("evening.txt", "loser Ola\nloser Ola\n"),
    ] {
        let (_server, kort) = stopped_half_way();
        kort.run("record evening.txt").exits(1).says("Going on from");
        kort.save(name, content);
        kort.ok(&format!("record {name}"));
        assert_eq!(kort.scores(), "Kari 1, Ola 3", "{content}");
        assert_eq!(kort.json("status")["number"], 1);
    }
}

#[test]
fn a_pipe_goes_on_from_where_it_stopped_too() {
    let (_server, kort) = Kort::after("");
    kort.record(FAULTY).exits(1);
    kort.record(FAULTY.replace("Per", "Ola")).exits(0);
    assert_eq!(kort.scores(), "Kari 1, Ola 3");
    assert_eq!(kort.json("status")["number"], 1);
}

#[test]
fn it_asks_where_to_go_on_when_the_file_or_the_game_has_changed() {
    let (_server, kort) = stopped_half_way();
    kort.save("evening.txt", FAULTY.replace("Per", "Ola").replacen("loser Ola", "loser Kari", 1));
    kort.run("record evening.txt").exits(2).says("have been changed").says("--from 3.2");

    kort.ok("loser Ola");
    kort.save("evening.txt", FAULTY.replace("Per", "Ola"));
    kort.run("record evening.txt").exits(2).says("the game has changed");
    kort.run("record evening.txt --from 9").exits(2);
    kort.ok("record evening.txt --from 4");
    assert_eq!(kort.scores(), "Kari 1, Ola 3");
}

#[test]
fn it_asks_when_cut_lines_cannot_be_told_from_recorded_ones() {
    let (_server, kort) = Kort::after("new svarteper Ola Kari");
    kort.record("loser Ola\nloser Olo\nloser Kari").exits(1);
    kort.record("loser Ola\nloser Kari").exits(2).says("--from 1");
    assert_eq!(kort.scores(), "Kari 0, Ola 1");
}

#[test]
fn a_name_with_a_phones_apostrophe_is_not_seated_as_a_newcomer() {
    let (_server, kort) = Kort::after("new svarteper Ola O’Brien; loser o'b");
    kort.record("seating O’Brien Ola").exits(0);
    assert_eq!(kort.scores(), "Ola 0, O’Brien 1");
}
