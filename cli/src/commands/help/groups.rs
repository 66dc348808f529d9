//! The lists of commands: what an evening needs first, and then the others in groups.

use kortbord_core::api::Kind;
use kortbord_core::notation::{command_words, commands_of};
use kortbord_core::text::Catalogue;

use crate::show::terminal::{self, BOLD, Text};
use crate::text;

/// A heading and its commands.
type Group = (String, Vec<&'static str>);

fn groups(catalogue: &Catalogue) -> Vec<Group> {
    let group =
        |id: &str, names: &'static str| (catalogue.text(id, []), Vec::from_iter(names.split(' ')));
    let mut evening = group("group-evening", "new say record undo standings sheet settle");
    evening.1.splice(3..3, Kind::ALL.iter().map(|&kind| commands_of(kind).0));
    let games =
        Kind::ALL.iter().map(|&kind| (text::described(kind).name.clone(), commands_of(kind).1));
    let others = [
        group("group-game", "deal void recount transfer seating extend finish game use"),
        group("group-mend", "redo strike insert restate rename join unjoin"),
        group("group-look", "status log check games player players watch rules help"),
        group("group-table", "link tv guest tables table delete bin export import completions"),
    ];
    [evening].into_iter().chain(games).chain(others).collect()
}

fn summary(name: &str, catalogue: &Catalogue) -> String {
    let about = catalogue.text(&format!("kort-{name}"), []);
    about.lines().next().unwrap_or_default().to_owned()
}

/// For one screen, where only the first group has its summaries.
pub fn in_short(catalogue: &Catalogue) {
    let all = groups(catalogue);
    let width = all[1..].iter().map(|it| it.0.chars().count()).max().unwrap_or_default();
    in_full(&all[..1], 11, |name| Some(name.to_owned()), catalogue);
    for (heading, names) in &all[1..] {
        terminal::print(Text::new(BOLD, format!("{heading:<width$}")) + "  " + names.join(" "));
    }
}

pub fn all(catalogue: &Catalogue) {
    in_full(&groups(catalogue), 14, |name| Some(name.to_owned()), catalogue);
}

/// Those that `works`, each with its name in the user's language too.
pub fn at_prompt(works: impl Fn(&str) -> bool, catalogue: &Catalogue) {
    let called = |name: &str| {
        let own = command_words(text::language()).iter().find(|it| it.1 == name && it.0 != name);
        works(name).then(|| own.map_or(name.to_owned(), |own| format!("{}, {name}", own.0)))
    };
    in_full(&groups(catalogue), 23, called, catalogue);
}

fn in_full(
    groups: &[Group],
    width: usize,
    called: impl Fn(&str) -> Option<String>,
    catalogue: &Catalogue,
) {
    for (heading, names) in groups {
        terminal::print(Text::new(BOLD, heading));
        let line =
            |name: &&str| Some(format!("  {:<width$}{}", called(name)?, summary(name, catalogue)));
        terminal::print_all(names.iter().filter_map(line).map(Text::from));
        terminal::print("");
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::args::Arguments;

    #[test]
    fn every_command_is_in_one_group() {
        let mut listed = Vec::from_iter(
            groups(&text::catalogue::help(text::language())).into_iter().flat_map(|it| it.1),
        );
        let grammar = Arguments::command();
        let mut all = Vec::from_iter(grammar.get_subcommands().map(|it| it.get_name()));
        listed.sort_unstable();
        all.sort_unstable();
        assert_eq!(listed, all);
    }
}
