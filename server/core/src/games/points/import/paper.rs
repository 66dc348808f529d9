//! A sheet that has been read, and the game that the referee makes of it.

use jiff::civil::Date;
use kortbord_rules::limits::{MAX_NAMES, PLAYERS};
use kortbord_rules::points::MAX_POINTS;
use kortbord_rules::{Refusal, name};

use crate::api::{
    Event, ExportedRequest, GameChange, Kind, NewGame, PackedEvents, RuleChange, Rules, SheetTerms,
};
use crate::failure::{Failure, Misreading};
use crate::spreadsheet::Cell;
use crate::state::{LoggedGame, Origin, TableGame, Usage};

#[derive(Clone, Debug, Default)]
pub struct Paper {
    pub players: Vec<Cell>,
    pub start: i64,
    pub lines: Vec<Line>,
    /// Whoever is missing from its last deal has left. In any other sheet they may only have sat out.
    pub tells_who_left: bool,
    /// It has totals, and they are right.
    pub is_checked: bool,
    pub note: String,
    pub played_on: Option<Date>,
    /// The headings of columns that were left out.
    pub unread: Vec<Cell>,
}

#[derive(Clone, Debug)]
pub struct Line {
    /// For each player.
    pub points: Vec<(Cell, Option<i64>)>,
    pub dealer: Option<String>,
    /// It is no deal, but bonuses and penalties.
    pub reason: Option<String>,
}

impl Line {
    pub fn sitting(&self) -> Vec<usize> {
        (0..self.points.len()).filter(|&player| self.points[player].1.is_some()).collect()
    }
}

impl Paper {
    pub fn of<'a>(names: impl Iterator<Item = &'a Cell>) -> Result<Paper, Failure> {
        let mut players = Vec::<Cell>::new();
        for cell in names {
            let refusal = match cell.text.to_string() {
                _ if players.len() == MAX_NAMES => Refusal::TooManyNames,
                text if name::clean(&text).is_none() => Refusal::BadName(text),
                text if players.iter().any(|it| name::same(&it.text, &text)) => {
                    Refusal::NameTwice(text)
                }
                _ => {
                    players.push(cell.clone());
                    continue;
                }
            };
            return Err(cell.fails(refusal));
        }
        Ok(Paper { players, ..Paper::default() })
    }

    pub fn deals(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.lines.iter().filter(|line| line.reason.is_none())
    }

    pub fn has_points_of(&self, other: &Paper) -> bool {
        let points =
            |it: &Paper| Vec::from_iter(it.lines.iter().flat_map(|it| &it.points).map(|it| it.1));
        points(self) == points(other)
    }

    fn names(&self, players: &[usize]) -> Vec<String> {
        players.iter().map(|&player| self.players[player].text.to_string()).collect()
    }

    /// With a request for each line, so that `undo` takes back one at a time.
    pub fn heard(
        &self,
        origin: Origin,
        terms: &SheetTerms,
        today: Date,
    ) -> Result<LoggedGame, Failure> {
        let last = self.deals().next_back().ok_or_else(|| Misreading::new("sheet-no-deals"))?;
        let everyone = Vec::from_iter(0..self.players.len());
        let mut seated = Vec::from_iter(everyone.iter().copied().take(*PLAYERS.end()));
        let mut logged = self.begun(origin, self.names(&seated), terms, today)?;
        let mut hear = |events: Vec<Event>| {
            let (at, events) = (origin.created_at.to_string(), PackedEvents::of(&events));
            logged.hear(&ExportedRequest { at, events }, Usage::EMPTY).map(drop)
        };
        let mut seat = |players: Vec<usize>| {
            let seating =
                Event::Seating { players: self.names(&players), dealer: None, starts: None };
            (std::mem::replace(&mut seated, players) != seated).then_some(seating)
        };
        if self.start > 0 {
            // The sheet goes on for as long as it does, whoever gets to 0.
            hear(vec![Event::ChangeRules {
                rules: RuleChange { ends_at: Some(None), ..RuleChange::default() },
            }])?;
        }
        // All must have been seated before they can get a bonus, and there may be more than seats.
        for &player in everyone.iter().skip(*PLAYERS.end()) {
            hear(Vec::from_iter(seat(vec![0, player])))?;
        }
        for line in &self.lines {
            let is_large = |it: &&(Cell, Option<i64>)| it.1.is_some_and(|it| it.abs() > MAX_POINTS);
            let at = &line.points.iter().find(is_large).unwrap_or(&line.points[0]).0;
            let seating = line.reason.is_none().then(|| seat(line.sitting())).flatten();
            let events = Vec::from_iter(seating.into_iter().chain(self.events(line)));
            if !events.is_empty() {
                hear(events).map_err(|why| at.fails(why))?;
            }
        }
        let stays = |&player: &usize| {
            let sits = |deal: &Line| deal.points[player].1.is_some();
            !self.tells_who_left || sits(last) || !self.deals().any(sits)
        };
        let staying = Vec::from_iter(everyone.into_iter().filter(stays));
        let seating = PLAYERS.contains(&staying.len()).then(|| seat(staying)).flatten();
        hear(seating.into_iter().chain([Event::Finish {}]).collect())?;
        Ok(logged)
    }

    fn begun(
        &self,
        origin: Origin,
        players: Vec<String>,
        terms: &SheetTerms,
        today: Date,
    ) -> Result<LoggedGame, Failure> {
        let starts_at = (self.start != 0).then(|| u32::try_from(self.start).unwrap_or(u32::MAX));
        let rules =
            Rules { title: terms.title.clone(), wins: terms.wins, starts_at, ..Rules::default() };
        let new = NewGame { kind: Kind::Points, players, rules: Some(rules) };
        let (game, usage) = TableGame::start(origin, &new, Usage::EMPTY)?;
        let played_on =
            terms.played_on.clone().or(Some(self.played_on.unwrap_or(today).to_string()));
        let details =
            GameChange { played_on, note: Some(self.note.clone()), ..GameChange::default() };
        Ok(LoggedGame { game: game.changed(&details, today, usage)?.0, log: Vec::new() })
    }

    fn events(&self, line: &Line) -> Vec<Event> {
        let named = self.players.iter().zip(&line.points);
        let points = named.filter_map(|(name, points)| Some((name.text.to_string(), points.1?)));
        if line.reason.is_some() {
            let adjust =
                |(player, points)| Event::Adjust { player, points, reason: line.reason.clone() };
            return points.filter(|it| it.1 != 0).map(adjust).collect();
        }
        let dealer =
            line.dealer.clone().filter(|it| points.clone().any(|(own, _)| name::same(&own, it)));
        vec![
            Event::Deal { dealer, hands: None },
            Event::Points { points: points.collect(), amends: None },
        ]
    }
}
