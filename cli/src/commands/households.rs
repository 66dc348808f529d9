//! The players who settle up as one.

use kortbord_core::notation::fold;

use super::connection::Connection;
use crate::args::names;
use crate::error::{Error, Result};
use crate::show::{self, Output};
use crate::text::Message;

/// Changes the household of the first who is named, and leaves the others.
pub fn run(connection: &Connection, out: Output, typed: &[String], clear: bool) -> Result {
    let members = names(typed).map_err(Error::usage)?;
    if members.len() == 1 && !clear {
        return Err(Error::usage(Message::new("household-of-one")));
    }
    let (client, table) = (&connection.client, &connection.table()?.id);
    let mut reply = client.households(table)?;
    if clear || !members.is_empty() {
        let all = &mut reply.value.households;
        let has =
            |household: &[String], name: &str| household.iter().any(|it| fold(it) == fold(name));
        if clear
            && let Some(stray) = members.iter().find(|name| !all.iter().any(|it| has(it, name)))
        {
            return Err(Error::usage(Message::new("in-no-household").with("word", stray)));
        }
        match &members[..] {
            [] => all.clear(),
            _ if clear => all.retain(|it| !members.iter().any(|name| has(it, name))),
            [first, ..] => {
                all.retain(|it| !has(it, first));
                all.push(members.clone());
            }
        }
        reply = client.set_households(table, &reply.value)?;
    }
    out.print(&reply, show::households);
    Ok(())
}
