//! Who sits where, who deals, and how many laps are left.

use crate::{Player, Setup};

#[derive(Clone, Debug)]
pub(crate) struct Rotation {
    pub seated: Vec<Player>,
    /// All who have been seated, leavers too.
    pub known: Vec<Player>,
    /// Who deals next.
    pub due: Player,
    /// Who has dealt in this lap.
    dealt: Vec<Player>,
    pub laps_done: u32,
    /// The ledger's length when the last full lap ended. Each step that can end one is told it, as `at`.
    pub lap_ended_at: Option<usize>,
    /// The game's length, if it has one.
    pub laps: Option<u32>,
    /// The same in deals. With both, the shorter counts.
    deals: Option<u32>,
    deals_done: u32,
    /// The table said `finish`.
    called_off: bool,
}

impl Rotation {
    pub fn new(setup: &Setup) -> Rotation {
        Rotation {
            seated: setup.players.clone(),
            known: setup.players.clone(),
            due: setup.dealer,
            dealt: Vec::new(),
            laps_done: 0,
            lap_ended_at: None,
            laps: setup.laps,
            deals: setup.rules.ruleset().deals(),
            deals_done: 0,
            called_off: false,
        }
    }

    pub fn finished(&self) -> bool {
        self.called_off
            || self.laps.is_some_and(|laps| self.laps_done >= laps)
            || self.deals.is_some_and(|deals| self.deals_done >= deals)
    }

    pub fn has_dealt(&self, player: Player) -> bool {
        self.dealt.contains(&player)
    }

    pub fn in_mid_lap(&self) -> bool {
        !self.dealt.is_empty()
    }

    /// The deals still to finish, if `dealer` deals now and then each deals when due.
    pub fn deals_left(&self, dealer: Player) -> Option<u32> {
        let waiting = self.seated.iter().filter(|&&p| p != dealer && !self.has_dealt(p)).count();
        let by_laps = self.laps.map(|laps| {
            let later_laps = laps.saturating_sub(self.laps_done + 1);
            1 + waiting as u32 + later_laps * self.seated.len() as u32
        });
        let by_deals = self.deals.map(|deals| deals.saturating_sub(self.deals_done).max(1));
        by_laps.into_iter().chain(by_deals).min()
    }

    pub fn deal_done(&mut self, dealer: Player, at: usize) {
        self.deals_done += 1;
        if !self.has_dealt(dealer) {
            self.dealt.push(dealer);
        }
        self.end_lap_if_all_have_dealt(at);
        let left = self.seated.iter().position(|&p| p == dealer).map_or(0, |seat| seat + 1);
        let mut round = self.seated[left..].iter().chain(&self.seated[..left]).copied();
        self.due = round.find(|&player| !self.has_dealt(player)).unwrap_or(dealer);
    }

    /// Who deals after a change to `seated`, when the table names nobody.
    pub fn dealer_among(&self, seated: &[Player]) -> Player {
        let waiting = seated.iter().find(|&&player| !self.has_dealt(player));
        match waiting.or(seated.first()) {
            Some(&first) if !seated.contains(&self.due) => first,
            _ => self.due,
        }
    }

    pub fn reseat(&mut self, seated: &[Player], dealer: Player, at: usize) {
        let newcomers: Vec<Player> =
            seated.iter().copied().filter(|player| !self.known.contains(player)).collect();
        self.known.extend(newcomers);
        self.seated = seated.to_vec();
        self.due = dealer;
        self.end_lap_if_all_have_dealt(at);
    }

    /// The game's length with `more` laps.
    pub fn extended_by(&self, more: u32) -> u32 {
        // Inserted deals can take a game past its length.
        let laps = self.laps.filter(|_| !self.called_off).unwrap_or(0);
        laps.max(self.laps_done).saturating_add(more)
    }

    /// A length in deals grows by a deal for each seat and lap.
    pub fn extend(&mut self, more: u32) {
        if self.laps.is_some() || self.deals.is_none() {
            self.laps = Some(self.extended_by(more));
        }
        if let Some(deals) = &mut self.deals {
            let so_far = if self.called_off { 0 } else { *deals }.max(self.deals_done);
            *deals = so_far.saturating_add(more * self.seated.len() as u32);
        }
        self.called_off = false;
    }

    pub fn finish(&mut self) {
        self.called_off = true;
    }

    fn end_lap_if_all_have_dealt(&mut self, at: usize) {
        if self.seated.iter().all(|&player| self.has_dealt(player)) {
            self.laps_done += 1;
            self.lap_ended_at = Some(at);
            self.dealt.clear();
        }
    }
}
