//! How people talk: what is passed over and what never is, corrections, offers and questions.

mod scenes;

use fastrand::Rng;
use kortbord_core::api::Forms;
use kortbord_core::notation::answer;
use kortbord_core::text::Language::{English, Norwegian, Swedish};
use scenes::{assert_reads, game, meant, recorded, recorded_as};

const KOMET: &str = "komet Anna,Bo,Cia";
const ONE_DEAL: &str = "komet Anna,Bo,Cia | 3 0 4";
const SVARTEPER: &str = "svarteper Ola,Kari,Per";
const POINTS: &str = "points Anna,Bo,Cia";
const REFUSED: &str = "";

#[test]
fn speech_is_read_as_it_is_meant_or_not_at_all() {
    for (setting, line, meaning) in [
        (KOMET, "Eh, okej så Cia tog ju esset då", "claim Cia A"),
        (KOMET, "Bo blev av med alla, Anna satt kvar med tre och Cia med fyra", "3 0 4"),
        (KOMET, "Bo ut, Anna 3 st, resten 2", "3 0 2"),
        (KOMET, "Bo ut, Anna 3st, Cia 2st, Cia tog 10:an", "3 0 2 10=Cia"),
        (KOMET, "Bo gikk ut, de andre har to hver", "2 0 2"),
        (KOMET, "Bo ut, de andra tre har två var", REFUSED),
        (KOMET, "Bo gick ut, Anna har tre, nej fyra, Cia två", "4 0 2"),
        (KOMET, "Bo's out, Anna 3, Cia 4, sorry, Anna 5", "5 0 4"),
        (KOMET, "Cia tog esset, nej Bo", "claim Bo A"),
        (KOMET, "Cia tog esset, nej", REFUSED),
        (KOMET, "Nej, Cia tog esset", REFUSED),
        (KOMET, "Cia tog esset, Bo tog kungen, nej Cia tog damen", REFUSED),
        (KOMET, "Cia took the ace, no king", REFUSED),
        (KOMET, "Cia took the ace right", REFUSED),
        (KOMET, "Bo ut, Anna 3, Cia 4, han tog esset", REFUSED),
        // "här" is passed over, and "har" is not it without its dots.
        (KOMET, "Cia här tog esset", "claim Cia A"),
        (KOMET, "Cia har esset", REFUSED),
        ("komet Ju,Bo,Cia", "Cia tog ju esset", REFUSED),
        (ONE_DEAL, "I förra given hade Cia två, inte fyra", "tally --amend 1 Cia=2"),
        (ONE_DEAL, "I förra given hade Cia två", REFUSED),
        (SVARTEPER, "Kari satt igjen med spar knekt", "loser Kari"),
        (SVARTEPER, "Kari fikk svarteper", "loser Kari"),
        (SVARTEPER, "Kari satt igjen med spar dame", REFUSED),
        (SVARTEPER, "Kari har spar knekt", REFUSED),
        (SVARTEPER, "er Kari Svarteper", REFUSED),
        (POINTS, "Anna 12p, resten 2", "12 2 2"),
        (POINTS, "Anna has 6 this deal, Bo has 14 and Cia has 3", "6 14 3"),
        // These may be totals.
        (POINTS, "Anna has 6, Bo has 14 and Cia has 3", REFUSED),
        // The dealer may say so of the cards.
        (POINTS, "Sju var den här gången", REFUSED),
        (POINTS, "Give everyone five", REFUSED),
        (ONE_DEAL, "Oh, forget it", REFUSED),
        (ONE_DEAL, "Ta bort den", REFUSED),
        (ONE_DEAL, "Det blev fel, ta bort det", "undo"),
        (POINTS, "same for Anna, Bo 4, Cia 5", REFUSED),
    ] {
        let game = game(setting);
        let wanted = (meaning != REFUSED).then(|| meant(&game, meaning));
        assert_eq!(recorded_as(&game, line, Forms::Sentences, English).ok(), wanted, "{line}");
    }
    assert_reads(&game("pictures Ola,Kari"), "Ola torskade", "loser Ola");
}

#[test]
fn a_negation_a_doubt_a_question_a_name_or_a_number_is_never_passed_over() {
    let files =
        [include_str!("lines/sv.txt"), include_str!("lines/nb.txt"), include_str!("lines/en.txt")];
    let talk = "inte ikke not ? om hvis if kanske kanskje maybe nog visst probably vem aldri never";
    let (mut rng, mut scene, mut tried) = (Rng::with_seed(3), None, 0);
    for line in files.iter().flat_map(|file| file.lines()) {
        if let Some(setting) = line.strip_prefix("@ ") {
            scene = Some((game(setting), setting.split([' ', ',']).nth(1).unwrap()));
        }
        let (Some((game, player)), Some((text, _))) = (&scene, line.split_once(" => ")) else {
            continue;
        };
        let Ok(before) = recorded_as(game, text, Forms::Sentences, English) else { continue };
        // A correction may take back any number of names and numbers.
        let corrects = ["no", "ne", "nä", "sorry", "mean", "förlåt", "vänta", "vent"]
            .iter()
            .any(|it| text.contains(&format!(" {it}")));
        let word = match rng.u8(if corrects { 2..4 } else { 0..4 }) {
            0 => "17",
            1 if !text.to_lowercase().contains(&player.to_lowercase()) => player,
            _ => rng.choice(Vec::from_iter(talk.split(' '))).unwrap(),
        };
        let mut words = Vec::from_iter(text.split(' '));
        words.insert(rng.usize(..=words.len()), word);
        let after = recorded(game, &words.join(" "), English).ok();
        let may_be_read = word == "17" || word == *player;
        assert!(after.is_none_or(|it| may_be_read && it != before), "{words:?}");
        tried += 1;
    }
    assert!(tried > 1000, "{tried}");
}

#[test]
fn a_near_miss_is_offered_and_not_recorded() {
    for (setting, line, offer) in [
        (
            KOMET,
            "bo gick ut anna 3 kort sia 4 kort",
            Some("Bo gick ut, Anna 3, Cia 4, kometen föll"),
        ),
        (KOMET, "Cia snattade esset", Some("Cia tog ruter ess")),
        (SVARTEPER, "carrie tapte", Some("Kari blev Svarte Petter")),
        (KOMET, "Cia tog inte esset", None),
        (KOMET, "Cia tog kanske esset", None),
        (KOMET, "Cia tog 1,5 esset", None),
    ] {
        let problem = recorded(&game(setting), line, Swedish).expect_err(line);
        let offers = Vec::from_iter(problem.readings.iter().map(|it| &*it.line));
        assert_eq!((&*problem.code, offers), ("not_understood", Vec::from_iter(offer)), "{line}");
    }
}

#[test]
fn the_example_is_the_nearest_line_that_works_and_has_no_syntax() {
    for (setting, line, example) in [
        (ONE_DEAL, "Anna tog kanske damen", "Anna took the queen of diamonds"),
        (
            ONE_DEAL,
            "Cia went out and Anna has some left",
            "Cia went out, Anna 3, Bo 2 with the comet",
        ),
        (ONE_DEAL, "Cia betalar Bo", "Cia gave Bo 2"),
        (KOMET, "Cia tog tio", "Cia took the 10 of diamonds"),
        (KOMET, "Bo spelar", "Bo played the 4 of hearts"),
        (ONE_DEAL, "stryk", "cross out deal 1"),
        (ONE_DEAL, "strike x", "cross out deal 1"),
        (ONE_DEAL, "rätta giv", "Amend deal 1: Cia went out, Anna 3, Bo 2 with the comet"),
        (ONE_DEAL, "ångra allt", "undo"),
        (ONE_DEAL, "platser", "seating Anna Bo Cia"),
        (SVARTEPER, "Ola la ned kongene", "Ola laid down the 7 of hearts and the 7 of diamonds"),
        (POINTS, "Cia 5 typ, Anna 7, Bo 9", "Anna +7, Bo +9, Cia +5"),
    ] {
        let problem = recorded(&game(setting), line, English).expect_err(line);
        assert_eq!(problem.example.as_deref(), Some(example), "{line}");
        assert!(!problem.detail.contains('<'), "{}", problem.detail);
    }
}

#[test]
fn the_tables_questions_are_answered() {
    let (finished, taken) = (format!("{ONE_DEAL}; finish"), format!("{ONE_DEAL}; claim Cia A"));
    for (setting, question, language, said) in [
        (KOMET, "who leads", English, "Nobody is ahead yet."),
        (ONE_DEAL, "Vem leder?", Swedish, "Bo leder med 107 marker."),
        (
            "points Anna,Bo,Cia | -1 -1 -5",
            "hvem leder",
            English,
            "Anna and Bo are ahead with −1 point.",
        ),
        (&finished, "who's winning", English, "The game is over: Bo wins."),
        (ONE_DEAL, "Hvem gir?", Norwegian, "Bo er giver i runde 2."),
        (ONE_DEAL, "vad har anna", English, "Anna has 82 chips, and is in place 3."),
        (
            "svarteper Ola,Kari | loser Ola",
            "What has Ola got?",
            English,
            "Ola has 1 loss, and is in place 2.",
        ),
        (&taken, "Vad ligger på kungen?", Swedish, "Det ligger 8 marker på ruter kung."),
        (&taken, "What's on the ace?", English, "Cia has taken the stake on the ace of diamonds."),
        (
            ONE_DEAL,
            "how much is on the ten",
            English,
            "The stake on the 10 of diamonds is 2 chips once Bo has dealt, and 1 until then.",
        ),
        (ONE_DEAL, "Hur många givar är kvar?", English, "5 deals of 6 are left, counting deal 2."),
        (
            POINTS,
            "how many rounds are left",
            English,
            "The game has no set number of deals. This is deal 1.",
        ),
    ] {
        assert_eq!(answer(question, &game(setting), language).as_deref(), Some(said), "{question}");
    }
    for other in ["Hur många kort har Anna?", "Vad ligger på femman?", "Vem leder, Cia tog esset"]
    {
        assert_eq!(answer(other, &game(ONE_DEAL), Swedish), None, "{other}");
        assert!(recorded(&game(ONE_DEAL), other, Swedish).is_err(), "{other}");
    }
}

#[test]
fn a_full_table_is_within_what_a_reading_may_take() {
    let names = "Anna,Bo,Cia,Dag,Eva,Fia,Gus,Hugo,Ida,Jon,Kaj,Lo";
    let game = game(&format!("points {names}"));
    let each =
        names.split(',').map(|name| format!("och så eh {name} då fick ju tre, nej fyra poäng"));
    let all = names.replace(",Lo", " och Lo").replace(',', ", ") + " fick fyra var";
    for line in [Vec::from_iter(each).join(", "), all] {
        assert_reads(&game, &line, &"4 ".repeat(12));
    }
    let komet = scenes::game("komet Anna,Bo,Cia,Dag,Eva,Fia,Gus,Hugo");
    let each =
        komet.refereed.roster().all()[1..].iter().map(|it| format!("{it} har tre kort kvar"));
    let line = format!("Anna gick ut, {}", Vec::from_iter(each).join(" "));
    assert_reads(&komet, &line, "0 3 3 3 3 3 3 3");
}
