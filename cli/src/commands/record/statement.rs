//! One command of a recording: what it means, and carrying it out.

use kortbord_core::api::Game;
use kortbord_core::notation::{OTHER_COMMANDS, Statement, fold, in_english};

use crate::args::RecordedCommand;
use crate::commands::session::Session;
use crate::commands::step;
use crate::error::{Error, Result};

/// `kort`'s own commands may be in any language, unless a player's name starts that way.
pub fn meaning(session: &Session, statement: &Statement) -> Result<RecordedCommand> {
    let (first, mut statement) = (fold(&statement.words[0]), statement.clone());
    if let Some(command) = in_english(&first).filter(|it| OTHER_COMMANDS.contains(it))
        && !starts_a_name(&first, session.game.as_ref())
    {
        statement.rename(command);
    }
    RecordedCommand::of(&statement).map_err(Error::usage)
}

/// Whether a player's name starts with `word`, which is folded.
pub fn starts_a_name(word: &str, game: Option<&Game>) -> bool {
    game.iter().flat_map(|it| &it.standings).any(|it| fold(&it.player).starts_with(word))
}

pub fn carry_out(session: &mut Session, statement: &Statement) -> Result {
    if in_english(&statement.words[0]).is_some() {
        // For the players' names. With no game there are none.
        _ = session.game();
    }
    let line = meaning(session, statement)?;
    if !line.dry_run || session.dry_run {
        return step::run(session, &line.step).map_err(|error| session.connection.advise(error));
    }
    // A dry run of this line alone leaves no trace in the next.
    let before = session.game.clone();
    session.dry_run = true;
    let result = step::run(session, &line.step);
    (session.dry_run, session.game) = (false, before);
    session.rehearsed = Default::default();
    result
}
