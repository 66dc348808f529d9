//! Answers to what the table asks the scorekeeper.

use super::grammar::{Clause, HasNotation, unescape};
use super::scene::Scene;
use super::sentences;
use crate::api::{Game, Phase, Standing};

/// None unless `text` is a question that the game can answer.
pub(super) fn to(text: &str, scene: &Scene) -> Option<String> {
    let answers = sentences::questions(text, scene)?.into_iter().map(|it| answer(&it, scene));
    Some(answers.collect::<Option<Vec<_>>>()?.join(" "))
}

fn answer(question: &Clause, scene: &Scene) -> Option<String> {
    let (game, words, notation) = (&scene.game, scene.words(), scene.game.kind.notation());
    let Game { leaders, standings, deals_done, .. } = game;
    let deal = deals_done + 1;
    let standing = |player: &str| standings.iter().find(|it| it.player == player);
    let amount = |it: &Standing| say!(words, notation.amount, count = it.score);
    Some(match (&*question[0], &game.dealer) {
        ("score", _) => {
            let it = standing(&unescape(&question[1]))?;
            say!(words, "answer-score", player = &it.player, amount = amount(it), place = it.rank)
        }
        ("leader" | "dealer" | "deals-left", _) if game.phase == Phase::Finished => {
            game.prompt.clone()
        }
        ("leader", _) => match leaders.first().and_then(|it| standing(it)) {
            Some(first) => {
                let (count, players) = (leaders.len(), words.list(leaders.clone()));
                let amount = amount(first);
                say!(words, "answer-leader", count = count, players = players, amount = amount)
            }
            None => say!(words, "answer-no-leader"),
        },
        ("dealer", Some(dealer)) => say!(words, "answer-dealer", player = dealer, deal = deal),
        ("deals-left", _) => match game.deals_total {
            Some(total) => {
                let count = total.saturating_sub(*deals_done);
                say!(words, "answer-deals-left", count = count, total = total, deal = deal)
            }
            None => say!(words, "answer-no-length", deal = deal),
        },
        _ => (notation.answer)(question, game, words)?,
    })
}
