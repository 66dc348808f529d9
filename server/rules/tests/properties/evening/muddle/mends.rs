//! The table changes its mind about a finished deal.

use serde_json::{Value, json};

use super::{Deal, Happening, Muddle};

impl Muddle {
    /// Its number, its place among the happenings, and itself.
    fn any_deal(&mut self) -> Option<(usize, usize, Deal)> {
        let (number, (at, deal)) =
            self.rng.choice(Vec::from_iter((1..).zip(self.evening.deals())))?;
        Some((number, at, deal.clone()))
    }

    pub(super) fn amend(&mut self) -> Option<Value> {
        let (number, at, deal) = self.any_deal()?;
        let mut result = self.result(&deal.players, &[]);
        self.evening.happenings[at] = Happening::Deal(Deal { result: result.clone(), ..deal });
        result["amends"] = json!(number);
        self.note_if(true, "amends");
        Some(result)
    }

    pub(super) fn strike(&mut self) -> Option<Value> {
        let (number, at, _) = self.any_deal()?;
        self.evening.happenings.remove(at);
        Some(self.with_later_dealers(json!({"type": "strike", "deal": number}), at, "rotate"))
    }

    pub(super) fn insert(&mut self) -> Value {
        let (evening, deals) = (self.evening.clone(), self.evening.deals().len());
        let number = self.rng.usize(1..=deals + 1);
        let next = evening.deals().get(number - 1).copied();
        let first = number.checked_sub(2).map_or(0, |before| evening.deals()[before].0 + 1);
        let last = next.map_or(evening.happenings.len(), |(at, _)| at);
        let seated_at = |at| evening.turns_before(at).seated;
        let named = match self.rng.u8(..4) {
            0 => Some(self.company()),
            1 => Some(seated_at(self.rng.usize(first..=last))),
            _ => None,
        };
        let usual = next.map_or(seated_at(last), |(_, deal)| deal.players.clone());
        let players = named.clone().unwrap_or(usual);
        let sat = |&at: &usize| is_same_company(&seated_at(at), &players);
        let at = (first..=last).rev().find(sat).unwrap_or(last);
        self.note_if(at < last, "insert before a seating");
        self.note_if(!sat(&at), "insert with other players");
        let (dealer, result) = (self.seldom_one_of(&players), self.result(&players, &[]));
        let event = json!({"type": "insert", "before": number, "result": result, "players": named, "dealer": dealer});
        let dealer = dealer.unwrap_or_else(|| evening.turns_before(at).due_among(&players));
        self.evening.happenings.insert(at, Happening::Deal(Deal { dealer, players, result }));
        self.with_later_dealers(event, at + 1, "rotate")
    }

    pub(super) fn restate(&mut self) -> Option<Value> {
        let (number, at, mut deal) = self.any_deal()?;
        let (mut event, before) =
            (json!({"type": "restate", "deal": number}), deal.players.clone());
        match self.rng.u8(..4) {
            0 => deal.players = self.company(),
            1 => self.rng.shuffle(&mut deal.players),
            _ => {}
        }
        event["players"] = json!((deal.players != before).then_some(&deal.players));
        if !is_same_company(&deal.players, &before) || self.rng.u8(..4) == 0 {
            deal.result = self.result(&deal.players, &[]);
            event["result"] = deal.result.clone();
        }
        if self.rng.bool() {
            deal.dealer = self.one_of(&deal.players);
            event["dealer"] = json!(deal.dealer);
        } else if !deal.players.contains(&deal.dealer) {
            deal.dealer = self.evening.turns_before(at).due_among(&deal.players);
        }
        for field in ["dealer", "players", "result"] {
            self.note_if(!event[field].is_null(), &format!("restate {field}"));
        }
        self.evening.happenings[at] = Happening::Deal(deal);
        Some(self.with_later_dealers(event, at + 1, "keep"))
    }

    /// Says who dealt from the happening `from` on.
    fn with_later_dealers(&mut self, mut mend: Value, from: usize, usual: &str) -> Value {
        let dealers = self.rng.choice([None, Some("rotate"), Some("keep")]).unwrap();
        mend["dealers"] = json!(dealers);
        let (dealers, mut rotated) = (dealers.unwrap_or(usual), self.evening.clone());
        rotated.rotate(from);
        let matters = rotated.expected() != self.evening.expected();
        self.note_if(matters, &format!("{} {dealers}", mend["type"].as_str().unwrap()));
        if dealers == "rotate" {
            self.evening = rotated;
        }
        mend
    }
}

fn is_same_company(some: &[String], others: &[String]) -> bool {
    some.len() == others.len() && some.iter().all(|player| others.contains(player))
}
