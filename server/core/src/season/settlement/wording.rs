//! A settlement as it is shown.

use indexmap::IndexMap;
use kortbord_rules::name;

use super::balances::{is_due, sums};
use super::money::{amount, worth};
use super::owed::Owed;
use crate::api::{
    Balance, Debt, EarlierPayment, KeptDeduction, KeptGame, KeptPayment, KeptSettlement, KeptStars,
    Leftover, Notice, RecordedSettlement, SettledFor, Settlement,
};
use crate::id::fingerprint;
use crate::season::selection::{Counted, Selection, about_games};
use crate::text::{Language, Words};

const CHANGES: [(SettledFor, &str); 6] = [
    (SettledFor::Amended, "amended"),
    (SettledFor::PlayedOn, "played_on"),
    (SettledFor::LeftOut, "left_out"),
    (SettledFor::Deleted, "deleted"),
    (SettledFor::CountsAgain, "counts_again"),
    (SettledFor::Star, "star"),
];

impl Owed {
    pub fn tag(&self) -> String {
        tag(&self.draft)
    }

    pub fn shown(&self, selection: &Selection, language: Language) -> Settlement {
        let words = Words::without_players(language);
        let none = match self.has_settled_games {
            true => say!(words, "all-settled", scope = selection.scope()),
            false => self.passed_over.summary(selection, "nothing-to-settle", words),
        };
        let mut shown = Wording { kept: &self.draft, words, is_recorded: false }.all(none);
        if !self.elsewhere.is_empty() {
            let text = about_games("changed-elsewhere", &self.elsewhere, words);
            shown.notices.push(notice("elsewhere", text));
        }
        if let Some(number) = self.doubtful_kronor {
            shown.notices.push(notice("bare_value", say!(words, "bare-value", number = number)));
        }
        shown
    }
}

pub fn recorded(number: u32, kept: &KeptSettlement, language: Language) -> RecordedSettlement {
    let words = Words::without_players(language);
    RecordedSettlement {
        id: number.to_string(),
        recorded_at: kept.recorded_at.to_string(),
        settlement: Wording { kept, words, is_recorded: true }.all(String::new()),
    }
}

/// Of what is agreed on, and not of what happens to it afterwards.
fn tag(kept: &KeptSettlement) -> String {
    let KeptSettlement { ore_per_chip, people, games, deducted, .. } = kept;
    fingerprint(&serde_json::to_vec(&(ore_per_chip, people, games, deducted)).expect("plain data"))
}

fn notice(code: &str, text: String) -> Notice {
    Notice { code: code.to_owned(), text }
}

struct Wording<'a> {
    kept: &'a KeptSettlement,
    words: Words<'static>,
    is_recorded: bool,
}

impl Wording<'_> {
    /// `none` is the summary if there is nothing in it.
    fn all(&self, none: String) -> Settlement {
        let Wording { kept, words, .. } = *self;
        let mut counted = Counted::default();
        kept.games.iter().for_each(|game| counted.add(game.played_on));
        let only_paid = || (!kept.deducted.is_empty()).then(|| say!(words, "only-paid"));
        let players = self.balances();
        let already_paid = Vec::from_iter(kept.deducted.iter().map(|it| self.earlier_payment(it)));
        let mut shown = Settlement {
            games: self.numbers(&|_| true),
            leftover: players.iter().map(|it| it.share).sum(),
            payments: kept.payments.iter().map(|it| self.debt(it)).collect(),
            chip_value: amount(1, kept.ore_per_chip),
            summary: counted.in_words(words).or_else(only_paid).unwrap_or(none),
            notices: self.notices(&already_paid),
            remarks: self.remarks(&players),
            text: String::new(),
            tag: tag(kept),
            players,
            already_paid,
        };
        shown.text = as_text(&shown, words);
        shown.remarks.extend(shown.notices.iter().map(|it| it.text.clone()));
        shown
    }

    fn name(&self, person: u32) -> String {
        self.kept.people[person as usize].name.clone()
    }

    fn numbers(&self, is_wanted: &dyn Fn(&KeptGame) -> bool) -> Vec<u32> {
        let games = self.kept.games.iter().filter(|it| it.number > 0 && is_wanted(it));
        games.map(|it| it.number).collect()
    }

    fn balances(&self) -> Vec<Balance> {
        let balances = sums(self.kept).into_iter().map(|sum| {
            let player = self.name(sum.person);
            let head = self.kept.people[sum.person as usize].household.map(|it| self.name(it));
            Balance {
                chips: sum.chips(),
                net: sum.net,
                share: sum.share,
                paid: Some(sum.paid).filter(|&chips| chips != 0),
                household: head.filter(|head| !name::same(head, &player)),
                amount: amount(sum.chips(), self.kept.ore_per_chip),
                player,
            }
        });
        balances.collect()
    }

    fn debt(&self, payment: &KeptPayment) -> Debt {
        let Wording { kept, words, is_recorded } = *self;
        let (from, to, chips) = (self.name(payment.from), self.name(payment.to), payment.chips);
        let what = worth(chips, kept.ore_per_chip, words);
        Debt {
            text: match name::same(&from, &to) {
                true => say!(words, "pays-self", player = &from, what = what),
                false => say!(words, "pays", from = &from, to = &to, what = what),
            },
            amount: amount(chips, kept.ore_per_chip),
            paid: is_recorded.then(|| !is_due(kept, payment)),
            from,
            to,
            chips,
        }
    }

    fn earlier_payment(&self, paid: &KeptDeduction) -> EarlierPayment {
        let &KeptDeduction { settlement, payment, from, to, chips, ore_per_chip } = paid;
        let (from, to, words) = (self.name(from), self.name(to), self.words);
        let what = worth(chips, ore_per_chip, words);
        let text = match ore_per_chip == self.kept.ore_per_chip {
            true => say!(words, "already-paid", from = &from, to = &to, what = what),
            false => {
                let now = worth(chips, self.kept.ore_per_chip, words);
                say!(words, "already-paid-as", from = &from, to = &to, what = what, now = now)
            }
        };
        let (settlement, amount) = (settlement.to_string(), amount(chips, ore_per_chip));
        EarlierPayment { settlement, payment, from, to, chips, amount, text }
    }

    fn notices(&self, already_paid: &[EarlierPayment]) -> Vec<Notice> {
        let (words, mut notices) = (self.words, Vec::new());
        let unfinished = self.numbers(&|it| it.unfinished);
        if !unfinished.is_empty() {
            notices.push(notice("unfinished", about_games("not-finished", &unfinished, words)));
        }
        for (reason, code) in CHANGES {
            if self.kept.games.iter().any(|it| it.reason == reason) {
                let numbers = self.numbers(&|it| it.reason == reason);
                let games = about_games("some-games", &numbers, words);
                let text = say!(words, "settled-before", games = games, why = code);
                notices.push(notice(code, text));
            }
        }
        notices.extend(already_paid.iter().map(|it| notice("already_paid", it.text.clone())));
        notices
    }

    fn remarks(&self, players: &[Balance]) -> Vec<String> {
        let Wording { kept, words, .. } = *self;
        let KeptStars { left, opening, returned } = kept.stars;
        let chips = |chips| (chips != 0).then(|| worth(chips, None, words));
        let rule = if kept.leftover == Leftover::Split { "split" } else { "winner" };
        let value = kept.ore_per_chip.map(|it| worth(1, Some(it), words));
        let mut remarks = Vec::new();
        if players.is_empty() {
            return remarks;
        }
        remarks.extend(kept.payments.is_empty().then(|| say!(words, "all-even")));
        remarks.extend(value.map(|what| say!(words, "chip-is-worth", what = what)));
        remarks
            .extend(chips(left).map(|it| say!(words, "leftover-shared", chips = it, rule = rule)));
        remarks.extend(chips(opening).map(|it| say!(words, "opening-borne", chips = it)));
        remarks.extend(chips(returned).map(|it| say!(words, "opening-returned", chips = it)));
        let mut households = IndexMap::<String, Vec<String>>::new();
        for Balance { player, household, .. } in players {
            if let Some(head) = household {
                households.entry(head.clone()).or_default().push(player.clone());
            }
        }
        for (head, members) in households {
            remarks.push(say!(words, "settles-for", head = head, members = words.list(members)));
        }
        remarks
    }
}

fn as_text(settlement: &Settlement, words: Words<'_>) -> String {
    let Settlement { players, payments, summary, notices, remarks, .. } = settlement;
    if players.is_empty() {
        return summary.clone();
    }
    let each = |figure: fn(&Balance) -> i64| {
        let signed = |it: &Balance| {
            format!("{} {}{}", it.player, if figure(it) > 0 { "+" } else { "" }, figure(it))
        };
        Vec::from_iter(players.iter().map(signed)).join(", ")
    };
    let payment = |debt: &Debt| match debt.paid {
        Some(true) => say!(words, "is-paid", payment = &debt.text),
        _ => debt.text.clone(),
    };
    let mut last = remarks.clone();
    let has_shares = players.iter().any(|it| it.share != 0);
    last.extend(has_shares.then(|| say!(words, "net-chips-each", chips = each(|it| it.net))));
    last.push(say!(words, "chips-in-all", chips = each(|it| it.chips)));
    let paragraphs = [
        vec![say!(words, "settling-up", games = summary)],
        notices.iter().map(|it| it.text.clone()).collect(),
        payments.iter().map(payment).collect(),
        last,
    ];
    Vec::from_iter(paragraphs.iter().filter(|it| !it.is_empty()).map(|it| it.join("\n")))
        .join("\n\n")
}
