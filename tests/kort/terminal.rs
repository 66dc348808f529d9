//! What only happens on a terminal: the prompt, questions and colour.

use std::fs::File;
use std::io::Write;
use std::os::fd::FromRawFd;
use std::process::Command;
use std::ptr::null_mut;

use serde_json::json;

use super::running::Running;
use super::settling::MONDAY;
use super::tables::guest;
use crate::harness::{Kort, Ran};

/// Starts `command` on a new terminal, and gives its screen and keyboard.
fn on_terminal(mut command: Command) -> (Running, File) {
    let (mut keyboard, mut terminal) = (0, 0);
    // SAFETY: openpty fills in two new descriptors, which nothing else owns.
    let (keyboard, terminal) = unsafe {
        assert_eq!(
            libc::openpty(&mut keyboard, &mut terminal, null_mut(), null_mut(), null_mut()),
            0
        );
        for descriptor in [keyboard, terminal] {
            libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC);
        }
        (File::from_raw_fd(keyboard), File::from_raw_fd(terminal))
    };
    let end = || terminal.try_clone().unwrap();
    command.env("TERM", "xterm").stdin(end()).stdout(end()).stderr(end());
    (Running::start(command, keyboard.try_clone().unwrap()), keyboard)
}

#[test]
fn the_prompt_shows_what_is_due_completes_and_remembers() {
    let (_server, kort) = Kort::after("");
    let (mut screen, mut keys) = on_terminal(kort.command("record"));
    for (prompt, typed) in [
        ("kort> ", "new komet Anna Bo Cia\r"),
        ("Anna Bo Cia> ", "pl\t B\t 4h\r"),
        ("♥5> ", "nonsense\r"),
        ("is not a player", ""),
        ("♥5> ", "c\r"),
        ("♥6> ", "quit\r"),
    ] {
        screen.until(prompt);
        keys.write_all(typed.as_bytes()).unwrap();
    }
    screen.until("\n");

    let (mut screen, mut keys) = on_terminal(kort.command("record"));
    screen.until("♥6> ");
    keys.write_all(b"\x1b[A\r").unwrap();
    screen.until("♥7> ");
    assert_eq!(kort.json("status")["hands"]["Cia"], 15);
}

#[test]
fn the_swedish_prompt_takes_swedish_and_its_help_lists_the_commands() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia");
    let (mut screen, mut keys) = on_terminal(kort.command("record --lang sv"));
    for (typed, shown) in [
        ("hjälp\r", &["ångra, undo", "ställning, standings", "3 0 4k", "rätta giv 2"][..]),
        ("Cia tog esset\r", &["Cia tar 5"]),
        ("Ställning\r", &["105"]),
        ("ångra\r", &["Anna ger"]),
    ] {
        screen.until("> ");
        keys.write_all(typed.as_bytes()).unwrap();
        shown.iter().for_each(|text| _ = screen.until(text));
    }
}

/// Types each line at the prompt, or as an answer, and waits for what it leads to.
fn converse(screen: &mut Running, keys: &mut File, turns: &[(&str, &str, &str)]) {
    for (asked, typed, shown) in turns {
        screen.until(asked);
        keys.write_all(format!("{typed}\r").as_bytes()).unwrap();
        screen.until(shown);
    }
}

#[test]
fn avsluta_asks_whether_to_leave_or_to_finish_the_game() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia");
    for (answer, phase) in [("1", "between_deals"), ("2", "finished")] {
        let (mut screen, mut keys) = on_terminal(kort.command("record --lang sv"));
        let asks = ("> ", "avsluta", "avsluta partiet (2)");
        converse(
            &mut screen,
            &mut keys,
            &[asks, ("?", "va", "Inget ändrades"), asks, ("?", answer, "\n")],
        );
        if phase == "finished" {
            converse(
                &mut screen,
                &mut keys,
                &[("Partiet är slut", "", "> "), ("> ", "avsluta", "\n")],
            );
        }
        assert_eq!(screen.exit_code(), 0);
        assert_eq!(kort.json("status")["phase"], phase);
    }
}

#[test]
fn the_prompt_looks_settles_answers_and_offers() {
    let (_server, kort) = Kort::after("new svarteper Ola Kari; new komet Anna Bo Cia");
    let (mut screen, mut keys) = on_terminal(kort.command("record"));
    let turns = [
        ("> ", "bo gick ut anna 3 sia 4", "Did you mean “Bo went out"),
        ("(yes/no)", "no", "Nothing was changed"),
        ("> ", "bo gick ut anna 3 sia 4", "Did you mean"),
        ("(yes/no)", "yes", "Deal 1 is over"),
        ("> ", "who leads", "Bo is ahead with 107 chips."),
        ("> ", "game 1", "Svarteper: Ola, Kari"),
        ("> ", "players", "Last played"),
        ("> ", "spelare Anna", "Net chips"),
        ("> ", "rules svarte petter", "Svarteper"),
        ("> ", "settle --nonsense", "--nonsense"),
        ("> ", "game over", "The game is over"),
        ("> ", "settle --chip-value 50 öre --record", "Anna pays Bo"),
        ("(yes/no)", "yes", "settle paid"),
        ("> ", "settle paid Anna Bo", "Bo"),
        ("> ", "settle list", "[x] Anna pays Bo"),
    ];
    converse(&mut screen, &mut keys, &turns);
    let game = kort.json("status");
    assert_eq!((&game["number"], &game["deals_done"]), (&json!(2), &json!(1)));
}

#[test]
fn a_long_import_shows_its_progress_on_a_terminal_only() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia");
    kort.save("table.json", kort.ok("export -").out + &" ".repeat(300_000));
    let (mut screen, _keys) = on_terminal(kort.command("import table.json"));
    screen.until("%");
    screen.until("table.json");
    assert_eq!(kort.ok("import table.json").err, "");
}

#[test]
fn a_deal_entered_on_a_phone_meanwhile_is_not_counted_again() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia");
    let (mut screen, mut keys) = on_terminal(kort.command("record"));
    screen.until("Anna Bo Cia> ");
    guest(&kort, "play").ok("tally 3 0 4k");
    keys.write_all(b"3 0 4k\r").unwrap();
    screen.until("Bo deals");
    assert_eq!(kort.json("status")["deals_done"], 1);

    screen.until("Anna Bo Cia> ");
    guest(&kort, "play").ok("new komet");
    keys.write_all(b"0 2 5\r").unwrap();
    screen.until("was not recorded");
    assert_eq!(kort.json("status")["seq"], 0);
}

#[test]
fn a_pasted_sheet_is_asked_about_and_shown_before_it_is_saved() {
    let (_server, kort) = Kort::after("new komet Anna Bo");
    for (answer, said, games) in [("no\n", "Nothing was changed", 1), ("ja\n", "game 2", 2)] {
        let (mut screen, mut keys) = on_terminal(kort.command("import -"));
        for (shown, typed) in [
            ("Ctrl-D", "Anna\tBo\n12\t3\n20\t9\n\x04"),
            ("Type 1", "2\n"),
            ("Anna 20, Bo 9", ""),
            ("(yes/no)", answer),
        ] {
            screen.until(shown);
            keys.write_all(typed.as_bytes()).unwrap();
        }
        screen.until(said);
        assert_eq!(kort.json("games")["games"].as_array().unwrap().len(), games);
    }
}

#[test]
fn deleting_asks_and_takes_only_yes_for_an_answer() {
    let (_server, kort) = Kort::after("new komet Anna Bo");
    for (answer, said, games) in [("\n", "Nothing was changed", 1), ("ja\n", "Deleted game 1", 0)] {
        let (mut screen, mut keys) = on_terminal(kort.command("delete game"));
        screen.until("(yes/no)");
        keys.write_all(answer.as_bytes()).unwrap();
        screen.until(said);
        assert_eq!(kort.json("games")["games"].as_array().unwrap().len(), games);
    }
}

#[test]
fn a_settlement_is_recorded_after_a_yes_and_only_as_it_was_shown() {
    let (_server, kort) = Kort::after(MONDAY);
    for (meanwhile, answer, said, recorded) in [
        ("", "no\n", "Nothing was changed", 0),
        ("tally --amend 1 Anna=5", "yes\n", "see the new figures", 0),
        ("", "yes\n", "Recorded as settlement 1", 1),
    ] {
        let (mut screen, mut keys) = on_terminal(kort.command("settle --record"));
        assert!(screen.until("(yes/no)").contains("Anna pays Bo"));
        kort.all(meanwhile);
        keys.write_all(answer.as_bytes()).unwrap();
        screen.until(said);
        assert_eq!(kort.json("settle list")["settlements"].as_array().unwrap().len(), recorded);
    }
}

#[test]
fn a_repeated_tally_is_saved_only_after_a_yes_but_a_file_is_never_asked() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia; tally 3 0 4k");
    let (mut screen, mut keys) = on_terminal(kort.command("record"));
    for (answer, said, deals) in [("\n", "Nothing was changed", 1), ("y\n", "Cia deals", 2)] {
        screen.until("Anna Bo Cia> ");
        keys.write_all(b"3 0 4k\r").unwrap();
        screen.until("all the same?");
        keys.write_all(answer.as_bytes()).unwrap();
        screen.until(said);
        assert_eq!(kort.json("status")["deals_done"], deals);
    }
    kort.save("again.txt", "3 0 4k\nstrike 1");
    on_terminal(kort.command("record again.txt")).0.until("Carried out 2 commands");
}

/// Runs a command that asks `question`, and gives its exit code after `answer`.
fn answered(kort: &Kort, line: &str, question: &str, answer: &str) -> i32 {
    let (mut screen, mut keys) = on_terminal(kort.command(line));
    screen.until(question);
    keys.write_all(format!("{answer}\n").as_bytes()).unwrap();
    screen.exit_code()
}

#[test]
fn the_tables_house_rules_are_asked_about_but_a_script_keeps_its_meaning() {
    let (_server, kort) = Kort::after("new komet Anna Bo --refill top-up");
    for (answer, code, games, refill) in
        [("", 3, 1, "top_up"), ("ja", 0, 2, "top_up"), ("no", 0, 3, "add")]
    {
        assert_eq!(
            answered(&kort, "new komet Anna Dag", "house rules: --refill top_up", answer),
            code
        );
        let game = kort.json("status");
        assert_eq!((&game["number"], &game["rules"]["refill"]), (&json!(games), &json!(refill)));
    }
    kort.ok("new komet Anna Bo --laps 5");
    kort.ok("new komet Anna Dag").says("Not kept from game 4: --laps 5");
    assert_eq!(kort.json("status")["rules"]["laps"], 2);
}

#[test]
fn what_may_be_entered_already_is_asked_about() {
    let (_server, kort) = Kort::after("");
    kort.save("evening.txt", "new points Anna Bo\n1 2\n");
    kort.ok("record evening.txt");
    assert_eq!(answered(&kort, "record evening.txt", "recorded at this table before", "no"), 3);
    kort.save("longer.txt", "# Friday\nNEW points Anna Bo\n1 2\n3 4");
    assert_eq!(answered(&kort, "record longer.txt", "--from 4 records only the rest", ""), 3);
    assert_eq!(answered(&kort, "points 1 2", "same result as deal 1", "no"), 3);
    assert_eq!(
        (kort.json("status")["number"].clone(), kort.scores()),
        (json!(1), "Bo 2, Anna 1".into())
    );
    assert_eq!(answered(&kort, "record evening.txt", "all the same?", "yes"), 0);

    kort.ok("new svarteper Anna Bo");
    guest(&kort, "play").ok("loser Bo");
    assert_eq!(answered(&kort, "loser Bo", "has just entered the same result", "yes"), 0);
    assert_eq!(on_terminal(kort.command("loser Bo")).0.exit_code(), 0);
    assert_eq!(kort.scores(), "Anna 0, Bo 3");
}

#[test]
fn a_join_a_guessed_game_and_a_card_with_two_readings_are_asked_about() {
    let (_server, kort) = Kort::after("new svarteper Ola Kari; new komet Anna Bo");
    assert_eq!(answered(&kort, "play Bo KD --lang sv", "Bo spelade ruter kung.", "nej"), 3);
    assert_eq!(answered(&guest(&kort, "play"), "claim Bo A", "Record that?", "no"), 3);
    assert_eq!(kort.json("status")["seq"], 0);
    assert_eq!(answered(&kort, "rename Ola Anna", "one player", "yes"), 0);
    assert_eq!(kort.json("status --game 1")["players"], json!(["Anna", "Kari"]));
}

#[test]
fn a_mend_asks_who_dealt_the_later_deals() {
    let (_server, kort) =
        Kort::after("new komet Ola Kari Per; tally 0 1 2; tally 1 0 2; tally 1 2 0");
    for (answer, said, last) in [
        ("what\n", "Nothing was changed", kort.events().pop().unwrap()),
        ("keep\n", "deals", json!({"type": "strike", "deal": 2, "dealers": "keep"})),
        ("\n", "deals", json!({"type": "strike", "deal": 1, "dealers": "rotate"})),
    ] {
        let deal = last["deal"].as_u64().unwrap_or(2);
        let (mut screen, mut keys) = on_terminal(kort.command(&format!("strike {deal}")));
        assert!(screen.until("else cancels").contains("keep:   Per"));
        keys.write_all(answer.as_bytes()).unwrap();
        screen.until(said);
        assert_eq!(kort.events().pop(), Some(last));
    }
}

#[test]
fn colour_is_for_terminals_without_no_color() {
    let (_server, kort) = Kort::after("new komet Anna Bo");
    for (no_color, coloured) in [("", true), ("1", false)] {
        let mut command = kort.command("status");
        command.env("NO_COLOR", no_color);
        assert_eq!(on_terminal(command).0.until("Anna deals").contains('\u{1b}'), coloured);
    }
    for line in ["status", "link", "--help", "play Anna"] {
        let ran = Ran::from(kort.command(line).env("TERM", "xterm").output().unwrap());
        assert!(!(ran.out + &ran.err).contains('\u{1b}'), "{line}");
    }
}
