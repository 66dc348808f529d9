//! A game as it stands.

use actix_web::web::Bytes;
use kortbord_rules::Roster;

use super::{hands, json, komet, sheet, svarteper};
use crate::api::{Call, Game, Standing, Standings, Undoable};
use crate::desk::{Change, KeptGame, Outcome};
use crate::language::Language;
use crate::wording::Words;

pub fn standings(standings: &kortbord_rules::Standings, roster: &Roster) -> Standings {
    let places = standings.places.iter().map(|place| Standing {
        player: roster.name(place.player).to_owned(),
        rank: place.rank,
        score: place.score,
        seated: place.seated,
    });
    Standings { standings: places.collect(), stakes: standings.star.map(komet::stakes) }
}

fn game_but_last_deal(kept: &KeptGame, language: Language) -> Game {
    let (state, roster) = (kept.game.state(), kept.game.roster());
    let words = Words::new(language, roster);
    let now = state.standings();
    let undo = kept.game.last_request().and_then(|request| {
        let event = request.last()?.declared(roster);
        Some(Undoable { count: request.len() as u32, event, text: words.request(request) })
    });
    let next = state.next_deal();
    Game {
        id: kept.id.to_string(),
        table: kept.table.to_string(),
        number: kept.number,
        created_at: kept.created_at.to_string(),
        kind: state.rules().kind(),
        rules: state.rules().declared(state.laps()),
        starting_laps: kept.game.setup().laps,
        seq: kept.game.seq(),
        phase: state.phase(),
        players: roster.names(state.seated()),
        deals_done: state.deals_done(),
        laps_done: state.laps_done(),
        deals_total: state.deals_total(),
        dealer: state.dealer().map(|dealer| words.name(dealer).to_owned()),
        hands: state.open_deal().and_then(|deal| deal.play.hands()).map(|it| hands(it, roster)),
        standings: standings(&now, roster).standings,
        winners: roster.names(&state.winners()),
        prompt: words.prompt(state),
        undo,
        ended_by_itself: state.ended_by_itself(),
        komet: komet::state(state, &now, next.as_ref(), roster),
        svarteper: svarteper::state(state, roster),
        last_deal: None,
    }
}

/// A [`Game`], made once for each state and language.
pub fn game_json(kept: &KeptGame, language: Language) -> &Bytes {
    kept.json.get_or_init(language, || {
        let last_deal = kept.last_deal_json.get_or_init(language, || {
            let words = Words::new(language, kept.game.roster());
            json(&kept.game.state().last_deal().map(|row| sheet::row(row, words)))
        });
        let game = json(&game_but_last_deal(kept, language));
        let start = game.strip_suffix(b"null}").expect("`last_deal` is a game's last field");
        [start, last_deal, b"}"].concat().into()
    })
}

/// An [`Update`](crate::api::Update), made once for each change and language.
pub fn update_json(change: &Change, language: Language) -> &Bytes {
    change.json.get_or_init(language, || {
        let words = Words::new(language, change.game.game.roster());
        let calls: Vec<Call> = match &change.outcome {
            Outcome::Recorded(calls) => calls.iter().map(|call| words.call(call)).collect(),
            Outcome::Renamed { from, to } => vec![words.renamed(from, to)],
            Outcome::Shown | Outcome::Replayed => Vec::new(),
        };
        let end =
            if matches!(change.outcome, Outcome::Replayed) { r#","replayed":true}"# } else { "}" };
        let game = game_json(&change.game, language);
        [br#"{"game":"#, &game[..], br#","calls":"#, &json(&calls), end.as_bytes()].concat().into()
    })
}
