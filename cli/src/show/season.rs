//! What a table's games add up to: the standings, and one player's record.

use kortbord_core::api::{AllTime, Kind, KindRecord, PlayerRecord};

use super::columns::{Columns, LEFT, RIGHT, score};
use super::games::{self, Records};
use super::terminal::{self, BOLD, DIM, Text};
use crate::text::{Message, described, name_of};

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const WIDEST_CHART: usize = 60;

pub fn all_time(all: &AllTime) {
    let mut is_first = true;
    let of_kind =
        |&kind: &Kind| (games::of(kind).all_time)(all).into_iter().map(move |it| (kind, it));
    for (kind, Records { title, headings, rows }) in Kind::ALL.iter().flat_map(of_kind) {
        if rows.is_empty() {
            continue;
        }
        let shared = [Message::new("games"), Message::new("wins"), Message::new("deals")];
        let numbers = shared.iter().map(Message::to_string).chain(headings).map(|it| (RIGHT, it));
        let first =
            [(RIGHT, Message::new("place").to_string()), (LEFT, name_of(kind, &title).to_owned())];
        let mut list = Columns::new(first.into_iter().chain(numbers));
        rows.into_iter().for_each(|row| list.row(row));
        if !std::mem::take(&mut is_first) {
            terminal::print("");
        }
        list.print();
    }
    terminal::print(if all.games == 0 {
        Text::from(&all.summary)
    } else {
        Text::new(DIM, &all.summary)
    });
    let hidden = Vec::from_iter(all.guests.iter().filter(|it| !all.players.contains(it)).cloned());
    if !hidden.is_empty() {
        terminal::print(Text::new(
            DIM,
            Message::new("guests-hidden").with("players", hidden.join(", ")),
        ));
    }
}

pub fn player(PlayerRecord { player, guest, summary, kinds }: &PlayerRecord) {
    terminal::print(Text::new(BOLD, player) + "  " + summary);
    terminal::print_all(guest.then(|| Text::new(DIM, Message::new("is-guest"))));
    for record in kinds {
        let game = described(record.kind);
        let wins = match record.win_rate {
            Some(rate) => Message::new("win-rate")
                .with("wins", record.wins)
                .with("rate", rate)
                .counting(record.finished),
            None => Message::new("none-finished"),
        };
        terminal::print("");
        let heading = record.label.as_deref().unwrap_or(name_of(record.kind, &record.title));
        terminal::print(Text::new(BOLD, heading) + "  " + wins);
        if let Some(last) = record.games.last().filter(|_| game.has_chips) {
            terminal::print(
                Text::from(Message::new("net-chips"))
                    + "  "
                    + chart(record)
                    + "  "
                    + score(last.total),
            );
        }
        let headings = [Message::new("ahead"), Message::new("level"), Message::new("behind")];
        let headings =
            [(LEFT, Message::new("against"))].into_iter().chain(headings.map(|it| (RIGHT, it)));
        let mut list = Columns::new(headings);
        for rival in &record.rivals {
            let counts = [rival.ahead, rival.level, rival.behind].map(Text::from);
            list.row([Text::from(&rival.player)].into_iter().chain(counts));
        }
        if !record.rivals.is_empty() {
            list.print();
        }
    }
}

/// The total from nothing and after each game, or after every few if there are many.
fn chart(record: &KindRecord) -> String {
    let steps = record.games.chunks(record.games.len().div_ceil(WIDEST_CHART).max(1));
    let totals =
        Vec::from_iter([0].into_iter().chain(steps.filter_map(|it| Some(it.last()?.total))));
    let (low, high) = totals.iter().fold((0, 0), |(low, high), &it| (it.min(low), it.max(high)));
    let bar = |total: &i64| {
        BARS[((total - low) * (BARS.len() as i64 - 1) / (high - low).max(1)) as usize]
    };
    totals.iter().map(bar).collect()
}
