//! The standings over many games, for each kind of game and each title.

use indexmap::IndexMap;
use kortbord_rules::Kind;

use super::order::best_first;
use super::people::{Appearance, People};
use super::ranking::{HasRanking, Total};
use super::selection::{Counted, Games, Selection};
use super::star::{ChipGame, carry_stars, parts_of};
use super::titles::{ByTitle, KindAndTitle};
use crate::api::{AllTime, Leftover, Order};
use crate::failure::Failure;
use crate::spreadsheet::{self, Separator, text};
use crate::text::{Language, Words};

pub struct Season {
    language: Language,
    /// With no records yet.
    heading: AllTime,
    /// Each best first.
    totals: Vec<(KindAndTitle, Vec<Total>)>,
}

impl Season {
    /// `guests` get no place, unless they are asked for.
    pub(crate) fn of(
        games: Games<'_>,
        selection: &Selection,
        order: Order,
        (guests, with_guests): (&[String], bool),
        language: Language,
    ) -> Result<Season, Failure> {
        let (mut people, mut counted) = (People::default(), Counted::default());
        let mut sums: ByTitle<IndexMap<usize, Total>> = ByTitle::default();
        let mut for_chips = Vec::new();
        selection.go_through(games, &mut |game, is_chosen| {
            for_chips.extend(ChipGame::of(game, is_chosen, Leftover::Split));
            let parts = people.parts(game);
            // A game counts once it has a finished deal.
            if game.summary.deals_done == 0 {
                return;
            }
            if !is_chosen {
                return counted.pass_over(game, selection);
            }
            counted.add(game.record.played_on());
            let rules = game.rules();
            let totals = sums.of(rules);
            for Appearance { person, won_game, place } in parts {
                let total = totals.entry(person).or_default();
                total.games += u32::from(place.deals > 0);
                total.wins += u32::from(won_game);
                total.deals += place.deals;
                total.won += place.won;
                total.caught += place.caught;
                total.net += place.score;
                total.merit += rules.merit(place.score);
            }
        })?;

        let words = Words::without_players(language);
        let with_star = settled(for_chips, &mut people);
        let is_guest = people.among(guests);
        let is_shown = |person: usize| with_guests || !is_guest[person];
        let totals = sums.in_order(words).into_iter().map(|(played, totals)| {
            let shown = totals.into_iter().filter(|(person, _)| is_shown(*person));
            let named = shown.map(|(person, total)| Total {
                player: people.name(person),
                with_star: with_star[person],
                ..total
            });
            let ranked = ranked(named.collect(), played.kind, order);
            (played, ranked)
        });
        let names = |wanted: &dyn Fn(usize) -> bool| {
            (0..people.count()).filter(|&it| wanted(it)).map(|it| people.name(it)).collect()
        };
        let heading = AllTime {
            players: names(&is_shown),
            guests: names(&|person| is_guest[person]),
            games: counted.games,
            summary: counted.summary(selection, "no-games", words),
            ..AllTime::default()
        };
        Ok(Season { language, heading, totals: totals.collect() })
    }

    pub fn shown(self) -> AllTime {
        let mut all = self.heading;
        for (played, totals) in self.totals {
            (played.kind.ranking().show)(&mut all, played, totals);
        }
        all
    }

    /// A line for each player in each kind of game and title. Another kind's columns are left empty.
    pub fn csv(&self, separator: Separator) -> Vec<u8> {
        let words = Words::without_players(self.language);
        let shared = ["csv-game", "csv-place", "csv-player", "csv-games", "csv-wins", "csv-deals"];
        let own = Kind::ALL.iter().flat_map(|&kind| kind.ranking().columns).map(|it| it.0);
        let mut lines =
            vec![Vec::from_iter(shared.into_iter().chain(own).map(|id| say!(words, id)))];
        for (played @ KindAndTitle { kind, .. }, totals) in &self.totals {
            for total in totals {
                let name = text(&played.heading(words));
                let mut line = vec![name, total.rank.to_string(), text(&total.player)];
                line.extend([total.games, total.wins, total.deals].map(|it| it.to_string()));
                for other in Kind::ALL {
                    line.extend(other.ranking().columns.iter().map(|(_, figure)| {
                        if other == kind { figure(total).to_string() } else { String::new() }
                    }));
                }
                lines.push(line);
            }
        }
        spreadsheet::write(&mut lines.into_iter(), separator)
    }
}

/// Each person's chips in the chosen ones of `games`.
fn settled(mut games: Vec<ChipGame>, people: &mut People) -> Vec<i64> {
    carry_stars(&mut games);
    let (chosen, mut chips) =
        ((0..games.len()).filter(|&at| games[at].is_counted), vec![0; people.count()]);
    for (name, net, share) in chosen.flat_map(|at| parts_of(&games, at)) {
        chips[people.number(name)] += net + share;
    }
    chips
}

/// Those who are equal share a place: 1, 1, 3.
fn ranked(totals: Vec<Total>, kind: Kind, order: Order) -> Vec<Total> {
    let merit = |total: &Total| (kind.ranking().merit)(total, order);
    let mut ranked = best_first(totals, &merit);
    for at in 0..ranked.len() {
        let is_tied = at > 0 && merit(&ranked[at]) == merit(&ranked[at - 1]);
        ranked[at].rank = if is_tied { ranked[at - 1].rank } else { at as u32 + 1 };
    }
    ranked
}
