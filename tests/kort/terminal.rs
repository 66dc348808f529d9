//! What only happens on a terminal: the prompt, questions and colour.

use std::fs::File;
use std::io::Write;
use std::os::fd::FromRawFd;
use std::process::Command;
use std::ptr::null_mut;

use serde_json::json;

use super::running::Running;
use super::{MONDAY, guest};
use crate::harness::Kort;
use crate::harness::api::list;

struct Terminal {
    screen: Running,
    keyboard: File,
}

impl Terminal {
    /// Waits for `asked`, types `keys` and Enter, and waits for `shown`.
    #[track_caller]
    fn answer(&mut self, asked: &str, keys: &str, shown: &str) {
        self.screen.until(asked);
        self.type_line(keys);
        self.screen.until(shown);
    }

    fn type_line(&mut self, keys: &str) {
        self.keyboard.write_all(format!("{keys}\r").as_bytes()).unwrap();
    }
}

fn on_terminal(mut command: Command) -> Terminal {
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
    Terminal { screen: Running::start(command, keyboard.try_clone().unwrap()), keyboard }
}

#[test]
fn the_prompt_shows_what_is_due_completes_and_remembers() {
    let (_server, kort) = Kort::after("");
    let mut prompt = on_terminal(kort.command("record"));
    prompt.answer("kort> ", "new komet Anna Bo Cia", "Anna deals");
    prompt.answer("Anna Bo Cia> ", "pl\t B\t 4h", "Bo played");
    prompt.answer("♥5> ", "nonsense", "is not a player");
    prompt.answer("♥5> ", "c", "Cia played");
    prompt.answer("♥6> ", "quit", "\n");

    on_terminal(kort.command("record")).answer("♥6> ", "\x1b[A", "♥7> ");
    assert_eq!(kort.json("status")["hands"]["Cia"], 15);
}

#[test]
fn the_swedish_prompt_takes_swedish_and_its_help_lists_the_commands() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia");
    let mut prompt = on_terminal(kort.command("record --lang sv"));
    prompt.answer("> ", "hjälp", "ångra, undo");
    for shown in ["ställning, standings", "3 0 4k", "rätta giv 2"] {
        prompt.screen.until(shown);
    }
    prompt.answer("> ", "Cia tog esset", "Cia tar 5");
    prompt.answer("> ", "Ställning", "105");
    prompt.answer("> ", "ångra", "Anna ger");
}

#[test]
fn avsluta_asks_whether_to_leave_or_to_finish_the_game() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia");
    for (answer, phase) in [("1", "between_deals"), ("2", "finished")] {
        let mut prompt = on_terminal(kort.command("record --lang sv"));
        for (answer, shown) in [("va", "Inget ändrades"), (answer, "\n")] {
            prompt.answer("> ", "avsluta", "avsluta partiet (2)");
            prompt.answer("?", answer, shown);
        }
        if phase == "finished" {
            prompt.answer("Partiet är slut", "", "> ");
            prompt.answer("> ", "avsluta", "\n");
        }
        assert_eq!(prompt.screen.exit_code(), 0);
        assert_eq!(kort.json("status")["phase"], phase);
    }
}

#[test]
fn the_prompt_looks_settles_answers_and_offers() {
    let (_server, kort) = Kort::after("new svarteper Ola Kari; new komet Anna Bo Cia");
    let mut prompt = on_terminal(kort.command("record"));
    for (asked, typed, shown) in [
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
    ] {
        prompt.answer(asked, typed, shown);
    }
    let game = kort.json("status");
    assert_eq!((&game["number"], &game["deals_done"]), (&json!(2), &json!(1)));
}

#[test]
fn a_long_import_shows_its_progress_on_a_terminal_only() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia");
    kort.save("table.json", kort.ok("export -").out + &" ".repeat(300_000));
    let mut import = on_terminal(kort.command("import table.json"));
    import.screen.until("%");
    import.screen.until("table.json");
    assert_eq!(kort.ok("import table.json").err, "");
}

#[test]
fn a_deal_entered_on_a_phone_meanwhile_is_not_counted_again() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia");
    let mut prompt = on_terminal(kort.command("record"));
    for (meanwhile, typed, shown, field, value) in [
        ("tally 3 0 4k", "3 0 4k", "Bo deals", "deals_done", 1),
        ("new komet", "0 2 5", "was not recorded", "seq", 0),
    ] {
        prompt.screen.until("Anna Bo Cia> ");
        guest(&kort, "play").ok(meanwhile);
        prompt.type_line(typed);
        prompt.screen.until(shown);
        assert_eq!(kort.json("status")[field], value);
    }
}

#[test]
fn a_pasted_sheet_is_asked_about_and_shown_before_it_is_saved() {
    let (_server, kort) = Kort::after("new komet Anna Bo");
    for (answer, said, games) in [("no", "Nothing was changed", 1), ("ja", "game 2", 2)] {
        let mut import = on_terminal(kort.command("import -"));
        import.screen.until("Ctrl-D");
        import.keyboard.write_all(b"Anna\tBo\n12\t3\n20\t9\n\x04").unwrap();
        import.answer("Type 1", "2", "Anna 20, Bo 9");
        import.answer("(yes/no)", answer, said);
        assert_eq!(kort.count("games"), games);
    }
}

#[test]
fn deleting_asks_and_takes_only_yes_for_an_answer() {
    let (_server, kort) = Kort::after("new komet Anna Bo");
    for (answer, said, games) in [("", "Nothing was changed", 1), ("ja", "Deleted game 1", 0)] {
        on_terminal(kort.command("delete game")).answer("(yes/no)", answer, said);
        assert_eq!(kort.count("games"), games);
    }
}

#[test]
fn a_settlement_is_recorded_after_a_yes_and_only_as_it_was_shown() {
    let (_server, kort) = Kort::after(MONDAY);
    for (meanwhile, answer, said, recorded) in [
        ("", "no", "Nothing was changed", 0),
        ("tally --amend 1 Anna=5", "yes", "see the new figures", 0),
        ("", "yes", "Recorded as settlement 1", 1),
    ] {
        let mut settle = on_terminal(kort.command("settle --record"));
        assert!(settle.screen.until("(yes/no)").contains("Anna pays Bo"));
        kort.all(meanwhile);
        settle.type_line(answer);
        settle.screen.until(said);
        assert_eq!(list(&kort.json("settle list")["settlements"]).len(), recorded);
    }
}

#[test]
fn a_repeated_tally_is_saved_only_after_a_yes_but_a_file_is_never_asked() {
    let (_server, kort) = Kort::after("new komet Anna Bo Cia; tally 3 0 4k");
    let mut prompt = on_terminal(kort.command("record"));
    for (answer, said, deals) in [("", "Nothing was changed", 1), ("y", "Cia deals", 2)] {
        prompt.answer("Anna Bo Cia> ", "3 0 4k", "same result");
        prompt.answer("all the same?", answer, said);
        assert_eq!(kort.json("status")["deals_done"], deals);
    }
    kort.save("again.txt", "3 0 4k\nstrike 1");
    on_terminal(kort.command("record again.txt")).screen.until("Carried out 2 commands");
}

/// Runs a command that asks `question`, and gives its exit code after `answer`.
fn answered(kort: &Kort, line: &str, question: &str, answer: &str) -> i32 {
    let mut terminal = on_terminal(kort.command(line));
    terminal.screen.until(question);
    terminal.type_line(answer);
    terminal.screen.exit_code()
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
    assert_eq!(on_terminal(kort.command("loser Bo")).screen.exit_code(), 0);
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
        ("what", "Nothing was changed", kort.events().pop().unwrap()),
        ("keep", "deals", json!({"type": "strike", "deal": 2, "dealers": "keep"})),
        ("", "deals", json!({"type": "strike", "deal": 1, "dealers": "rotate"})),
    ] {
        let deal = last["deal"].as_u64().unwrap_or(2);
        let mut strike = on_terminal(kort.command(&format!("strike {deal}")));
        assert!(strike.screen.until("else cancels").contains("keep:   Per"));
        strike.type_line(answer);
        strike.screen.until(said);
        assert_eq!(kort.events().pop(), Some(last));
    }
}

#[test]
fn colour_is_for_terminals_without_no_color() {
    let (_server, kort) = Kort::after("new komet Anna Bo");
    for (no_color, coloured) in [("", true), ("1", false)] {
        let mut command = kort.command("status");
        command.env("NO_COLOR", no_color);
        assert_eq!(on_terminal(command).screen.until("Anna deals").contains('\u{1b}'), coloured);
    }
    for line in ["status", "link", "--help", "play Anna"] {
        let ran = kort.run_with("TERM", "xterm", line);
        assert!(!(ran.out + &ran.err).contains('\u{1b}'), "{line}");
    }
}
