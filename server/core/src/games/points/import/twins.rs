//! Whether the table has a sheet's game already. A sheet has no id, so it is known by its numbers.

use std::collections::BTreeMap;

use kortbord_rules::{Game, SheetLine, name};

use crate::api::Kind;
use crate::failure::Failure;
use crate::records::{EntryRecord, ListedGame};
use crate::state::{LoggedGame, TableGame};
use crate::table::TableState;

/// So many scores do not come up twice, so they are the same game's even if players have been renamed.
const TELLING_SCORES: usize = 6;

/// A game that came from the same sheet, whatever has been entered since, or one that has its deals now.
pub fn find(table: &dyn TableState, new: &LoggedGame) -> Result<Option<TableGame>, Failure> {
    let (refereed, deals) = (&new.game.refereed, deals_of(&new.game.refereed));
    let (names, scores) = (refereed.roster().all(), deals.iter().map(BTreeMap::len).sum::<usize>());
    let total: i64 = refereed.state().standings().places.iter().map(|it| it.score).sum();
    for game in table.games() {
        let ListedGame { summary, record, .. } = game?;
        let in_place =
            names.iter().zip(record.roster.all()).filter(|(a, b)| name::same(a, b)).count();
        let begins_with = |log: &[EntryRecord]| -> Result<bool, Failure> {
            let own = table.entries(record.number, 1..log.len() as u32 + 1)?;
            Ok(own.iter().map(|it| &it.entry).eq(log.iter().map(|it| &it.entry)))
        };
        let is_like = record.setup.rules.kind() == Kind::Points
            && (in_place == names.len() || in_place > 0 && scores >= TELLING_SCORES);
        // The first deal tells most games apart, and spares reading their logs.
        if is_like && begins_with(&new.log[..3])? && begins_with(&new.log)? {
            return table.game(summary.game).map(Some);
        }
        let has_totals = summary.deals_done as usize == deals.len()
            && summary.places.iter().map(|it| it.score).sum::<i64>() == total;
        let game = has_totals.then(|| table.game(summary.game)).transpose()?;
        if let Some(game) = game.filter(|it| deals_of(&it.refereed) == deals) {
            return Ok(Some(game));
        }
    }
    Ok(None)
}

/// Each deal's points, by the key of the player's name.
fn deals_of(game: &Game) -> Vec<BTreeMap<String, i64>> {
    let deals = game.state().sheet_rows().filter(|row| matches!(row.line, SheetLine::Deal(_)));
    let keyed = |(player, points)| (name::key(game.roster().name(player)), points);
    deals.map(|row| row.changes.into_iter().map(keyed).collect()).collect()
}
