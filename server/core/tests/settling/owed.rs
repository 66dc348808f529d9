//! Any week settles to zero, in the fewest payments. What is owed is worked out here from each
//! game's sheet, and the fewest payments by trying every way.

use kortbord_core::api::{Leftover, RowType, Settlement};
use kortbord_core::season::{Selection, Terms};
use kortbord_core::text::Language::English;
use kortbord_core::{table, view};
use serde_json::json;

use crate::week::{Chips, Week};

impl Week {
    /// Each player's chips with the stars dealt out one chip at a time, and all that was on them.
    fn by_the_sheets(&self) -> (Chips, i64) {
        let (mut chips, mut all_left) = (Chips::new(), 0);
        for logged in &self.table.games {
            let sheet = view::sheet(&logged.game, English);
            let rows =
                Vec::from_iter(sheet.rows.iter().filter(|it| it.row_type != RowType::OpenDeal));
            let net =
                |player: &String| rows.iter().filter_map(|it| it.changes.get(player)).sum::<i64>();
            let opening = view::game(&logged.game, English).rules.opening_star.unwrap_or_default();
            let opening = opening.values().map(|&it| i64::from(it)).sum::<i64>();
            let at_end =
                rows.last().map_or(opening, |row| row.stakes.as_ref().unwrap().values().sum());
            let is_carried_into = |number: u32| {
                let game = self.table.games.get(number as usize - 1);
                self.carried.contains(&number)
                    && game.unwrap().game.refereed.state().deals_done() > 0
            };
            let number = logged.game.origin.number;
            let mut left = at_end * i64::from(!is_carried_into(number + 1))
                - opening * i64::from(!is_carried_into(number));
            all_left += left;
            for player in &sheet.players {
                *chips.entry(player.clone()).or_default() += net(player);
            }
            let deals = || rows.iter().filter(|row| row.row_type == RowType::Deal);
            let played = |player: &&String| deals().any(|deal| deal.players.contains(player));
            let mut sharers = Vec::from_iter(sheet.players.iter().filter(played));
            // Between equals, by the standings as they are now, and then by who sat down first.
            let now = |player: &String| sheet.standings.iter().position(|it| it.player == *player);
            sharers.sort_by_key(|player| (net(player), now(player)));
            if left < 0 {
                sharers.reverse();
            }
            for player in sharers.into_iter().cycle().take(left.unsigned_abs() as usize) {
                *chips.get_mut(player).unwrap() += left.signum();
                left -= left.signum();
            }
            assert_eq!(left, 0);
        }
        chips.retain(|_, chips| *chips != 0);
        (chips, all_left)
    }
}

/// The first who is not even hands all of their balance to each of the others in turn.
fn fewest(balances: &mut [i64]) -> usize {
    let Some((&mut first, rest)) = balances.split_first_mut() else { return 0 };
    if first == 0 {
        return fewest(rest);
    }
    let others = 0..rest.len();
    let with = |other: usize| {
        (rest[other] * first < 0).then(|| {
            rest[other] += first;
            let count = 1 + fewest(rest);
            rest[other] -= first;
            count
        })
    };
    others.filter_map(with).min().unwrap()
}

/// Gives how many people were not even.
#[track_caller]
fn check_payments(Settlement { players, payments, .. }: &Settlement) -> usize {
    let mut owed = Chips::from_iter(players.iter().map(|it| (it.player.clone(), it.chips)));
    let uneven = owed.values().filter(|chips| **chips != 0).count();
    if uneven <= 12 {
        assert_eq!(payments.len(), fewest(&mut Vec::from_iter(owed.values().copied())), "{owed:?}");
    }
    assert!(payments.len() < uneven.max(1));
    for debt in payments {
        assert!(debt.chips > 0 && owed[&debt.from] < 0 && owed[&debt.to] > 0, "{debt:?}");
        *owed.get_mut(&debt.from).unwrap() += debt.chips;
        *owed.get_mut(&debt.to).unwrap() -= debt.chips;
        assert_eq!(debt.amount.as_ref().unwrap().replace('.', "").parse(), Ok(35 * debt.chips));
    }
    assert!(owed.values().all(|chips| *chips == 0), "{owed:?}");
    uneven
}

#[test]
fn any_week_settles_to_zero_in_the_fewest_payments() {
    let (mut seen, mut shortfalls) = (Vec::new(), 0);
    for seed in 0..150 {
        let mut week = Week::new(seed, 3 + seed as usize % 7);
        (0..=seed % 6).for_each(|_| week.play_game());
        let (split, to_winner) = (week.settle(Leftover::Split), week.settle(Leftover::Winner));
        let uneven = split.players.iter().filter(|it| it.chips != 0);
        let chips = Chips::from_iter(uneven.map(|it| (it.player.clone(), it.chips)));
        assert_eq!((chips, split.leftover), week.by_the_sheets(), "seed {seed}");
        assert_eq!(to_winner.leftover, split.leftover);
        check_payments(&split);
        check_payments(&to_winner);
        shortfalls += usize::from(split.players.iter().any(|it| it.share < 0));
        seen.extend(week.carried.iter().map(|_| "carry".to_owned()).chain(week.seen));
    }
    for kind in ["tally", "seating", "transfer", "amend", "strike", "claim", "finish", "carry"] {
        assert!(seen.iter().filter(|it| *it == kind).count() > 50, "{kind}");
    }
    assert!(shortfalls > 0, "no star from outside was won");
}

/// Small debts often cancel within a group, which is where paying the largest first goes wrong.
#[test]
fn small_debts_among_many_take_the_fewest_payments() {
    let (mut sizes, mut saved) = (Vec::new(), 0);
    for seed in 0..120 {
        let mut week = Week::new(seed, if seed % 20 == 0 { 30 } else { 12 });
        for _ in 0..week.people.len() * (1 + usize::from(seed % 10 == 0)) * 3 / 4 {
            let players = week.some_people();
            week.start(&players, json!({}));
            let chips = week.rng.u8(1..6);
            week.enter(
                json!({"type": "transfer", "from": players[0], "to": players[1], "chips": chips}),
            );
        }
        let settlement = week.settle(Leftover::Split);
        sizes.push(check_payments(&settlement));
        saved += usize::from(settlement.payments.len() + 2 < sizes[seed as usize]);
    }
    assert!(sizes.contains(&12) && sizes.iter().any(|&size| size > 20) && saved > 30, "{sizes:?}");
}

#[test]
fn a_chips_value_is_read_exactly_or_not_at_all() {
    let read = |text: &str| {
        let terms = Terms { chip_value: Some(text.to_owned()), ..Terms::default() };
        let owed =
            table::settlement(&Week::new(0, 2).table, &Selection::default(), &terms, English);
        owed.ok().map(|it| it.chip_value.unwrap())
    };
    for text in
        "0,50|,5| 0.5 |00,50 kr|0,50KR|50 öre|50øre|50 ÖRE|50 ore|kr 0,50|0.50 kr.".split('|')
    {
        assert_eq!(read(text).as_deref(), Some("0.50"), "{text}");
    }
    for text in "2|2:-|2,-|2 kronor|2 kroner|200 öre|2 SEK".split('|') {
        assert_eq!(read(text).as_deref(), Some("2.00"), "{text}");
    }
    let wrong = "|0|-1|+1|1,000|0.125|1e2|NaN|1 000|1.2.3|10000.01|kr|,|٥|99999999999999999999|0,50 öre|öre|kr 50 öre|2 euro";
    for text in wrong.split('|') {
        assert_eq!(read(text), None, "{text}");
    }
}
