//! Choosing and describing games.

use kortbord_core::api::GameChange;

use super::clock;
use super::session::Session;
use crate::args::DetailArgs;
use crate::error::{Error, Result};
use crate::show;
use crate::text::Message;

/// Stays on one game, or with none named makes the newest `kort`'s own.
pub fn choose(session: &mut Session, typed: Option<&str>) -> Result {
    let connection = &mut session.connection;
    let game = match typed {
        Some(typed) => connection.find_game(typed)?,
        None => connection.newest_game()?.ok_or_else(|| Error::other(Message::new("no-game")))?,
    };
    connection.remember(|table| {
        table.chosen_game = typed.map(|_| game.id.clone());
        table.go_on_to(&game.id);
    })?;
    session.leave_game();
    let message =
        if typed.is_some() { Message::new("game-chosen") } else { Message::new("now-on-newest") };
    session.out.tell(message.with("game", show::title(&game)));
    let reply = session.read_game()?;
    session.out.print(&reply, show::what_comes_next);
    session.game = Some(reply.value);
    Ok(())
}

/// With nothing to change, it only shows what is set.
pub fn describe(
    session: &mut Session,
    typed: Option<String>,
    details: &DetailArgs,
    count: bool,
) -> Result {
    let change = clock::dated(details.change())?;
    let change = GameChange { counts: change.counts.or(count.then_some(true)), ..change };
    session.named_game = typed.or(session.named_game.take());
    let game = session.game_id()?;
    let reply = if count || *details != DetailArgs::default() {
        session.client().change_game(&game, &change)?
    } else {
        session.client().game(&game)?
    };
    session.out.print(&reply, show::details);
    Ok(())
}
