//! Sentences that are put together from several facts.

#[allow(dead_code, reason = "other tests use the rest")]
mod scenes;

use jiff::Timestamp;
use kortbord_core::api::Problem;
use kortbord_core::state::{Submission, TableGame, Usage};
use kortbord_core::text::Language::{self, English, Norwegian, Swedish};
use kortbord_core::text::problem;
use kortbord_core::view::{self, News};
use serde_json::{Value, json};

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

fn request(events: Value) -> Submission {
    Submission::of(serde_json::from_value(events).unwrap()).unwrap()
}

/// Anna, Bo and Cia's game of Komet after these requests.
fn after(requests: impl IntoIterator<Item = Value>) -> TableGame {
    let record = |game, events| scenes::after(&game, &request(events)).unwrap().0;
    requests.into_iter().fold(scenes::game("komet Anna,Bo,Cia"), record)
}

fn refusal(game: &TableGame, events: Value, language: Language) -> Problem {
    problem(&game.record(&request(events), NOW, Usage::EMPTY).unwrap_err(), language)
}

#[test]
fn a_refusal_names_all_that_an_overrule_would_pass_over() {
    let record = json!([
        {"type": "deal"}, {"type": "claim", "player": "Cia", "card": "AD"}, {"type": "comet_played"}
    ]);
    let tally = json!({
        "type": "tally", "winner": "Bo", "cards_left": {"Anna": 20, "Cia": 21},
        "comet_holder": "Anna", "stakes": {"AD": "Bo", "KD": "Bo"}
    });
    let alone = refusal(&after([record.clone()]), json!([tally]), English);
    assert_eq!(
        alone.detail,
        "Anna can hold at most 17 cards. Cia can hold at most 16 cards. Count again. \
         The comet was played in this deal, so nobody holds it. Leave the holder out. \
         Cia has already taken the stake on the ace of diamonds. \
         The comet has fallen, so the stake on the king of diamonds stays. \
         If that card came first, undo and enter them in order. If you are sure, enter it anyway."
    );
    assert_eq!((&*alone.code, alone.player.as_deref()), ("impossible_count", Some("Anna")));
    assert!(alone.can_overrule && alone.card.is_none());

    let batch = json!([record[0], record[1], record[2], tally]);
    let in_batch = refusal(&after([]), batch, English);
    assert_eq!((in_batch.detail, in_batch.index), (alone.detail, Some(3)));
}

#[test]
fn a_wrong_winner_is_one_cause_and_too_many_stakes_another() {
    let out = after([json!([
        {"type": "deal", "hands": {"Anna": 25, "Bo": 1, "Cia": 26}},
        {"type": "play", "player": "Bo", "card": "2H"}
    ])]);
    let tally = json!([{
        "type": "tally", "winner": "Cia", "cards_left": {"Anna": 25, "Bo": 1},
        "stakes": {"AD": "Anna", "KD": "Anna"}
    }]);
    assert_eq!(
        refusal(&out, tally, English).detail,
        "By the cards entered, it was Bo who went out. \
         The comet was never played, so someone holds it. Say who. \
         Anna has played no more cards, too few for those stakes. Check the count and the takers. \
         If you are sure, enter it anyway."
    );
}

#[test]
fn a_tally_that_no_overrule_can_save_has_one_cause() {
    let tally = json!({"type": "tally", "winner": "Bo", "cards_left": {"Anna": 30, "Cia": 30}});
    let refused = refusal(&after([json!([{"type": "deal"}])]), json!([tally]), English);
    assert_eq!(refused.detail, "Anna can hold at most 17 cards. Count again.");
}

#[test]
fn an_undo_names_the_entry_and_not_the_deal_that_was_opened_for_it() {
    let deal = |last: Value| json!([{"type": "deal"}, last]);
    let whole = deal(json!({"type": "tally", "winner": "Cia", "cards_left": {"Anna": 1, "Bo": 2}}));
    let text = |game: &TableGame, language| view::game(game, language).undo.unwrap().text;
    let two = after([whole.clone(), whole.clone()]);
    assert_eq!(text(&two, English), "the result of deal 2");
    assert_eq!(text(&two, Swedish), "resultatet av giv 2");
    let open = after([whole.clone(), deal(json!({"type": "comet_played"}))]);
    assert_eq!(text(&open, Norwegian), "kometen falt");
    let claim = json!({"type": "claim", "player": "Bo", "card": "QD"});
    let taken = after([deal(claim.clone())]);
    assert_eq!(text(&taken, English), "Bo took the queen");
    assert_eq!(text(&taken, Swedish), "Bo tog damen");
    assert_eq!(
        text(&after([deal(claim.clone()), json!([whole[1]])]), English),
        "the result of deal 1"
    );
    assert_eq!(
        text(&after([json!([whole[0], claim, whole[1]])]), English),
        "Cia went out, and 1 more"
    );
    let void = after([whole, deal(json!({"type": "void"}))]);
    assert_eq!(text(&void, English), "the misdeal");

    let undone = two.record(&request(json!([{"type": "undo"}])), NOW, Usage::EMPTY).unwrap();
    let calls = view::calls(&undone.game, &News::Recorded(undone.calls), English);
    assert_eq!(calls[0].text, "Taken back: the result of deal 2.");
    assert_eq!(view::game(&undone.game, English).redo.unwrap().text, "the result of deal 2");
}

#[test]
fn a_number_out_of_range_goes_by_its_label() {
    let game = after([]);
    let laps = refusal(&game, json!([{"type": "extend", "laps": 0}]), Norwegian);
    assert_eq!(laps.detail, "«Omganger» må være mellom 1 og 1000.");
    let chips = json!([{"type": "transfer", "from": "Bo", "to": "Cia", "chips": 0}]);
    let chips = refusal(&game, chips, Swedish);
    assert_eq!(chips.detail, "”Marker” ska vara mellan 1 och 1000000.");
    assert_eq!(chips.field.as_deref(), Some("chips"));
}
