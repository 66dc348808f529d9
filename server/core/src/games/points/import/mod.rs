//! An old score sheet, brought in from a spreadsheet as a game of points.
//!
//! `layout` finds the players and the rows among the cells, and `readings` what the rows' numbers mean.
//! Kortbord's `own` sheet needs neither. Both give a `paper`, which the referee then hears.

mod cells;
mod layout;
mod own;
mod paper;
mod pasted;
mod readings;
mod rows;
mod twins;

use jiff::civil::Date;
use kortbord_rules::name;
use paper::Paper;
pub use pasted::is_pasted;

use crate::api::{AddedGames, SheetScores, SheetTerms};
use crate::failure::{Failure, Misreading};
use crate::records::TableInfo;
use crate::spreadsheet;
use crate::state::{LoggedGame, Origin, TableGame, Usage};
use crate::table::{Announcement, Outcome, Start, TableState, Write};
use crate::text::{Language, MOST_NAMED, Words, echo, figure};
use crate::view::{self, News};

/// Adds the sheet as a finished game, unless the table has it.
pub fn add(
    table: &dyn TableState,
    (file, terms): (&[u8], &SheetTerms),
    start: Start,
    language: Language,
) -> Result<Outcome<AddedGames>, Failure> {
    let (info, words) = (table.info()?, Words::without_players(language));
    let number = info.games_started + 1;
    let origin = Origin { table: table.id(), id: start.id, number, created_at: start.at };
    let papers = read(file, &known_names(table)?, terms.scores, start.today)?;
    let hear = |paper: &Paper| paper.heard(origin, terms, start.today);
    let mut games = papers.iter().map(hear).collect::<Result<Vec<_>, _>>()?;
    for game in &games {
        if let Some(twin) = twins::find(table, game)? {
            let reply = reply(&twin, "sheet-already", Vec::new(), words);
            return Ok(Outcome::of(AddedGames { already: vec![twin.origin.number], ..reply }));
        }
    }
    if let [per_deal, totals] = &games[..] {
        let doubt = Misreading::new("sheet-ambiguous").with("deals", scores(&per_deal.game));
        return Err(doubt.with("totals", scores(&totals.game)).into());
    }
    let LoggedGame { game, log } = games.remove(0);
    let usage: Usage = table.usage()?.with_game(game.weight()).checked()?;
    let reply = reply(&game, "sheet-game", remarks(&papers[0], terms, words), words);
    let info = Write::Info(TableInfo { games_started: number, ..info });
    Ok(Outcome {
        writes: Write::game_with(&game, log).chain([info]).collect(),
        usage: Some(usage),
        announcements: vec![Announcement::Newest(News::Nothing)],
        reply: AddedGames { added: vec![number], ..reply },
    })
}

/// What the file can mean: one thing, or each deal's points and then running totals.
fn read(
    file: &[u8],
    known: &[String],
    scores: Option<SheetScores>,
    today: Date,
) -> Result<Vec<Paper>, Failure> {
    let grid = spreadsheet::read(file)?;
    match own::read(&grid) {
        Some(paper) => Ok(vec![paper?]),
        None => readings::of(&layout::find(&grid, known, today)?, scores),
    }
}

/// The keys of the names in the table's latest games.
fn known_names(table: &dyn TableState) -> Result<Vec<String>, Failure> {
    let games = table.games().take(50).collect::<Result<Vec<_>, _>>()?;
    Ok(games.iter().flat_map(|it| it.record.roster.all()).map(|it| name::key(it)).collect())
}

/// "Anna 45, Bo −3", the best first.
fn scores(game: &TableGame) -> String {
    let (roster, places) = (game.refereed.roster(), game.refereed.state().standings().places);
    let scores = places.iter().map(|it| format!("{} {}", roster.name(it.player), figure(it.score)));
    Vec::from_iter(scores).join(", ")
}

fn remarks(paper: &Paper, terms: &SheetTerms, words: Words<'_>) -> Vec<String> {
    let unread = paper.unread.iter().take(MOST_NAMED);
    let unread = unread.map(|it| say!(words, "sheet-left-out", word = echo(&it.text, 40)));
    let is_undated = paper.played_on.is_none() && terms.played_on.is_none();
    let day = is_undated.then(|| say!(words, "sheet-undated"));
    let checked = paper.is_checked.then(|| say!(words, "sheet-checked"));
    checked.into_iter().chain(unread).chain(day).collect()
}

fn reply(game: &TableGame, id: &str, remarks: Vec<String>, words: Words<'_>) -> AddedGames {
    let (number, deals) = (game.origin.number.to_string(), game.refereed.state().deals_done());
    let what = say!(words, id, game = number, count = deals, scores = scores(game));
    AddedGames {
        text: Vec::from_iter([what].into_iter().chain(remarks)).join(" "),
        game: Some(view::game(game, words.language)),
        sheet: Some(view::sheet(game, words.language)),
        ..AddedGames::default()
    }
}
