//! What only a game of points prints.

use kortbord_core::api::{AllTime, Game, Kind, PointsRecord};

use super::{Printing, Records, by_name, seats};
use crate::show::columns::score;
use crate::show::terminal::Text;
use crate::text::{Message, described};

pub const PRINTING: Printing = Printing {
    stakes: |_| None,
    echo: |_| None,
    reminder,
    open_deal: |_| Vec::new(),
    due: |game| Some(seats(game)),
    next: |game| vec![format!("points {}", by_name(&game.players, [12, 5, 0]))],
    all_time,
};

fn reminder(game: &Game) -> Option<Message> {
    Some(Message::new("points-goal").with("goal", &game.points.as_ref()?.goal))
}

fn all_time(all: &AllTime) -> Vec<Records> {
    let row = |record: &PointsRecord| {
        let counts = [record.games, record.wins, record.deals].map(Text::from);
        let who = [record.rank.into(), Text::from(&record.player)];
        who.into_iter().chain(counts).chain([score(record.points)]).collect()
    };
    let of_title = |records: &[PointsRecord]| Records {
        title: records[0].label.clone().or_else(|| records[0].title.clone()),
        headings: vec![described(Kind::Points).score_label.clone()],
        rows: records.iter().map(row).collect(),
    };
    all.points
        .chunk_by(|one, other| (&one.title, &one.label) == (&other.title, &other.label))
        .map(of_title)
        .collect()
}
