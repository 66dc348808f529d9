//! How the lead changed in a game, and the feats that come of it.

use std::collections::HashMap;

use kortbord_rules::{Player, Standings};

use super::highlights::Feat;
use crate::text::Words;

/// It is told the standings after each deal in turn.
#[derive(Default)]
pub(super) struct Lead {
    pub changes: u32,
    deals: u32,
    holder: Option<Player>,
    players: HashMap<Player, Course>,
}

#[derive(Clone, Copy, Default)]
struct Course {
    deals_led: u32,
    deals_led_alone: u32,
    /// The latest deal after which the player was alone in last place, behind two or more.
    was_last: u32,
}

impl Lead {
    pub fn follow(&mut self, standings: &Standings) {
        self.deals += 1;
        let leaders = standings.leaders();
        leaders.iter().for_each(|&it| self.players.entry(it).or_default().deals_led += 1);
        if let [leader] = leaders[..] {
            self.players.entry(leader).or_default().deals_led_alone += 1;
            self.changes += u32::from(self.holder.replace(leader).is_some_and(|it| it != leader));
        }
        if let [_, .., above, last] = Vec::from_iter(standings.in_play())[..]
            && above.rank < last.rank
        {
            self.players.entry(last.player).or_default().was_last = self.deals;
        }
    }

    pub fn feats(&self, winners: &[Player], words: Words<'_>) -> Vec<Feat> {
        let way_to_win =
            if let [winner] = *winners { self.way_to_win(winner, words) } else { None };
        way_to_win.into_iter().chain(self.lost_lead(winners, words)).collect()
    }

    fn way_to_win(&self, player: Player, words: Words<'_>) -> Option<Feat> {
        let (course, name) = (self.players.get(&player)?, words.name(player));
        let (weight, code, text) = if course.deals_led_alone == self.deals {
            let weight = 50 + 3 * self.deals.min(12);
            (weight, "led_throughout", say!(words, "recap-led-throughout", player = name))
        } else if course.was_last > 1 {
            let text = say!(words, "recap-comeback", player = name, deal = course.was_last);
            (60 + 40 * course.was_last / self.deals, "comeback", text)
        } else if course.deals_led == 1 {
            (70, "late_lead", say!(words, "recap-late-lead", player = name))
        } else {
            return None;
        };
        Some(Feat { weight, code, player, text })
    }

    fn lost_lead(&self, winners: &[Player], words: Words<'_>) -> Option<Feat> {
        let (&player, course) = self.players.iter().find(|(player, course)| {
            2 * course.deals_led_alone > self.deals && !winners.contains(player)
        })?;
        let (name, led) = (words.name(player), course.deals_led_alone);
        let text = say!(words, "recap-lost-lead", player = name, led = led, deals = self.deals);
        Some(Feat { weight: 20 + 40 * led / self.deals, code: "lost_lead", player, text })
    }
}
