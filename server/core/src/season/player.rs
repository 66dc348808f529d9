//! One player over many games: wins, the running total, and the record against each of the others.

use kortbord_rules::Phase;

use super::order::best_first;
use super::people::People;
use super::selection::{Counted, Games, Selection};
use super::titles::{ByTitle, KindAndTitle};
use crate::api::{GameResult, KindRecord, PlayerRecord, Rival};
use crate::failure::Failure;
use crate::text::{Language, Words};

/// The games so far of one kind and title.
#[derive(Default)]
struct Sum {
    record: KindRecord,
    /// Each with its day, as a number to sort by.
    results: Vec<(i64, GameResult)>,
    /// By person.
    rivals: Vec<Rival>,
}

pub fn player_record(
    games: Games<'_>,
    selection: &Selection,
    player: &str,
    guests: &[String],
    language: Language,
) -> Result<PlayerRecord, Failure> {
    let (mut people, mut counted, mut own) = (People::default(), Counted::default(), None);
    let mut sums = ByTitle::<Sum>::default();
    selection.go_through(games, &mut |game, is_chosen| {
        let parts = people.parts(game);
        own = own.or_else(|| people.find(player));
        let part = parts.iter().find(|part| Some(part.person) == own);
        let took_part = part.filter(|it| it.place.deals > 0 || it.place.score != 0);
        let Some(part) = took_part.filter(|_| game.summary.deals_done > 0) else {
            return;
        };
        if !is_chosen {
            return counted.pass_over(game, selection);
        }
        let day = game.record.played_on();
        counted.add(day);
        let Sum { record, results, rivals } = sums.of(game.rules());
        let (number, net) = (game.record.number, part.place.score);
        let result = GameResult { number, played_on: day.to_string(), net, total: 0 };
        results.push((i64::from(day.year()) * 1000 + i64::from(day.day_of_year()), result));
        if game.summary.phase != Phase::Finished || part.place.deals == 0 {
            return;
        }
        record.finished += 1;
        record.wins += u32::from(part.won_game);
        rivals.resize(people.count(), Rival::default());
        for other in parts.iter().filter(|it| it.person != part.person && it.place.deals > 0) {
            let rival = &mut rivals[other.person];
            rival.ahead += u32::from(part.place.rank < other.place.rank);
            rival.level += u32::from(part.place.rank == other.place.rank);
            rival.behind += u32::from(part.place.rank > other.place.rank);
        }
    })?;

    let own = own.ok_or_else(|| Failure::Stranger(player.to_owned()))?;
    let is_guest = people.among(guests);
    let words = Words::without_players(language);
    let sums = sums.in_order(words).into_iter();
    Ok(PlayerRecord {
        player: people.name(own),
        guest: is_guest[own],
        summary: counted.summary(selection, "no-games", words),
        kinds: sums.map(|(played, sum)| sum.finish(played, &people, &is_guest)).collect(),
    })
}

impl Sum {
    fn finish(
        self,
        KindAndTitle { kind, title, label }: KindAndTitle,
        people: &People,
        is_guest: &[bool],
    ) -> KindRecord {
        let Sum { record, results, rivals } = self;
        let mut total = 0;
        let results = best_first(results, &|(day, it)| (-day, -i64::from(it.number)));
        let games = results.into_iter().map(|(_, result)| {
            total += result.net;
            GameResult { total, ..result }
        });
        let met = |rival: &Rival| i64::from(rival.ahead + rival.level + rival.behind);
        let rivals =
            rivals.into_iter().enumerate().filter(|(at, it)| met(it) > 0 && !is_guest[*at]);
        let rivals = rivals.map(|(person, rival)| Rival { player: people.name(person), ..rival });
        KindRecord {
            kind,
            title,
            label,
            win_rate: (100 * record.wins + record.finished / 2).checked_div(record.finished),
            games: games.collect(),
            rivals: best_first(rivals.collect(), &|rival| (met(rival), 0)),
            ..record
        }
    }
}
