//! The model-written lines in `lines/`: what is meant is recorded, and table chatter is not.

mod scenes;

use kortbord_core::text::Language;
use scenes::{game, meant, recorded};

const FILES: [(Language, &str); 3] = [
    (Language::Swedish, include_str!("lines/sv.txt")),
    (Language::Norwegian, include_str!("lines/nb.txt")),
    (Language::English, include_str!("lines/en.txt")),
];

#[test]
fn no_line_is_misread() {
    let (mut faults, mut understood, mut refused, mut passed_over) = (Vec::new(), 0, 0, 0);
    for (language, file) in FILES {
        let mut scene = None;
        for line in file.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if let Some(setting) = line.strip_prefix("@ ") {
                scene = Some(game(setting));
                continue;
            }
            let (game, (text, meaning)) =
                (scene.as_ref().unwrap(), line.split_once(" => ").unwrap());
            // A tilde marks a meaning that the phrasebook does not reach.
            let is_out_of_reach = meaning.starts_with('~');
            let wanted = (meaning != "-").then(|| meant(game, meaning.trim_start_matches('~')));
            match (recorded(game, text, language), wanted) {
                (Ok(got), Some(wanted)) if got == wanted && !is_out_of_reach => understood += 1,
                (Err(_), None) => refused += 1,
                (Err(_), Some(_)) if is_out_of_reach => passed_over += 1,
                (Err(problem), Some(_)) => {
                    faults.push(format!("MISSED  {line}: {}", problem.detail))
                }
                (Ok(got), _) => faults.push(format!("MISREAD {line}: {got:?}")),
            }
        }
    }
    println!(
        "{understood} understood, {passed_over} meant but refused, {refused} of chatter refused"
    );
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert!(understood > 200 && refused > 150 && passed_over < 15);
}
