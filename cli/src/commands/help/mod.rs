//! `--help` in the user's language. It is put together only when it is asked for.

mod groups;

use clap::builder::StyledStr;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, Command, CommandFactory, Subcommand};
use clap_complete::Shell;
use kortbord_core::api::{HouseRule, Kind};
use kortbord_core::notation::in_english;
use kortbord_core::text::{Catalogue, Language};

use crate::args::house_rules::written;
use crate::args::{Arguments, Look, RuleOption, Step, explain, rule_options};
use crate::error::{Error, Result};
use crate::show::terminal::{self, BOLD, Text};
use crate::text::{self, Message, catalogue};

/// Stands for the help of `kort` itself, which clap cannot put in groups.
const OVERVIEW: &str = "overview";

fn text(catalogue: &Catalogue, id: &str) -> String {
    catalogue.text(id, [])
}

/// The whole command line, with its help.
fn described(language: Language) -> Command {
    let catalogue = catalogue::help(language);
    let flag = |name: &'static str, short: char| Arg::new(name).long(name).short(short);
    let command = Arguments::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h').action(ArgAction::Help).global(true))
        .arg(flag("version", 'V').action(ArgAction::Version));
    describe(command, "kort", &catalogue).help_template(OVERVIEW)
}

/// Gives `command` the message `id`. Its first line is the summary, and the rest goes last.
fn describe(command: Command, id: &str, catalogue: &Catalogue) -> Command {
    let heading = |id: &str| format!("{BOLD}{}{BOLD:#}", text(catalogue, id));
    let about = text(catalogue, id);
    let (summary, more) = about.split_once('\n').unwrap_or((&about, ""));
    let examples = command.get_after_help().map(StyledStr::to_string).unwrap_or_default();
    let examples =
        format!("{more}\n\n{}\n  {}", heading("examples"), examples.replace('\n', "\n  "));

    let mut template = format!("{{about}}\n\n{} {{usage}}\n\n", heading("usage"));
    if command.has_subcommands() {
        template += &format!("{}\n{{subcommands}}\n\n", heading("commands"));
    }
    if command.get_positionals().next().is_some() {
        template += &format!("{}\n{{positionals}}\n\n", heading("arguments"));
    }
    template += &format!("{}\n{{options}}{{after-help}}", heading("options"));

    command
        .about(summary.to_owned())
        .long_about(None)
        .after_help(examples.trim_start().to_owned())
        .help_template(template)
        .mut_args(|arg| {
            let rule = rule_options().iter().find(|option| *arg.get_id() == option.id);
            let values = arg.get_possible_values();
            let has_choices = !values.is_empty() && arg.get_action().takes_values();
            let names: Vec<&str> = values.iter().map(|value| value.get_name()).collect();
            let choices =
                if has_choices { format!(" [{}]", names.join(", ")) } else { String::new() };
            let help = match rule {
                Some(option) => rule_help(option, &choices, catalogue),
                None => text(catalogue, &format!("arg-{}", arg.get_id())) + &choices,
            };
            // A command's own options come before those that all commands share.
            let order = arg.get_display_order() + if arg.is_global_set() { 100 } else { 0 };
            arg.help(help).hide_possible_values(has_choices).display_order(order)
        })
        .mut_subcommands(|inner| {
            let id = format!("{id}-{}", inner.get_name());
            describe(inner, &id, catalogue)
        })
}

/// A house rule's label, range and default, as its games describe them.
fn rule_help(option: &RuleOption, choices: &str, catalogue: &Catalogue) -> String {
    let games = option.kinds.iter().map(|&kind| text::described(kind));
    let rules: Vec<_> = games
        .flat_map(|game| game.house_rules.iter().map(|rule| (game.name.as_str(), rule)))
        .filter(|(_, rule)| rule.name == option.rule.name)
        .collect();
    let (rule, names) = (rules[0].1, Vec::from_iter(rules.iter().map(|it| it.0)));
    let defaults = match &rule.defaults {
        Some(defaults) => {
            defaults.iter().map(|(choice, it)| format!("{} ({choice})", written(it))).collect()
        }
        None if rules.len() == 1 => vec![default_of(rule)],
        None => rules.iter().map(|(game, rule)| format!("{} ({game})", default_of(rule))).collect(),
    };
    let range = rule.least.zip(rule.most).map(|(least, most)| format!(", {least}–{most}"));
    let label = rule.label.clone() + &range.unwrap_or_default() + choices;
    let args = [("label", label.into()), ("default", defaults.join(", ").into())];
    let help = match option.sets {
        Some(false) => catalogue.text("rule-off", args),
        Some(true) => rule.label.clone(),
        None => catalogue.text("rule-with-default", args),
    };
    if names.len() == Kind::ALL.len() { help } else { format!("{}: {help}", names.join(", ")) }
}

fn default_of(rule: &HouseRule) -> String {
    rule.unset_label.as_ref().map_or_else(|| written(&rule.default), |unset| unset.to_lowercase())
}

/// Prints the help or version that `words` ask for, or says what is wrong with them.
pub fn answer(words: impl IntoIterator<Item = impl Into<std::ffi::OsString> + Clone>) -> Result {
    let Err(error) = described(text::language()).try_get_matches_from(words) else {
        return Ok(());
    };
    let shown = || terminal::print_own(&error.render().ansi().to_string());
    match error.kind() {
        ErrorKind::DisplayHelp if error.render().to_string().trim() == OVERVIEW => {
            overview();
            Ok(())
        }
        ErrorKind::DisplayHelp | ErrorKind::DisplayVersion => {
            shown();
            Ok(())
        }
        ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            shown();
            Err(Error::usage(Message::new("usage-incomplete")))
        }
        _ => Err(Error::usage(explain(&error)).then(Message::new("see-help"))),
    }
}

fn overview() {
    let catalogue = catalogue::help(text::language());
    terminal::print_all(text(&catalogue, "kort").lines().take(1).map(Text::from));
    terminal::print("");
    groups::in_short(&catalogue);
    terminal::print("");
    terminal::print_all(text(&catalogue, "more-help").lines().map(Text::from));
}

fn everything() {
    let catalogue = catalogue::help(text::language());
    groups::all(&catalogue);
    let options =
        format!("{BOLD}{}{BOLD:#}\n{{options}}{{after-help}}", text(&catalogue, "options"));
    let mut command = described(text::language()).help_template(options);
    terminal::print_own(&command.render_help().ansi().to_string());
}

/// Prints the help of the command that `topic` names.
pub fn on(topic: &[String]) -> Result {
    if topic == ["all"] {
        everything();
        return Ok(());
    }
    let topic = topic.iter().map(|word| in_english(word).unwrap_or(word));
    answer(["kort"].into_iter().chain(topic).chain(["--help"]))
}

/// The prompt's own help: what a line may be, and the commands in the user's language.
pub fn at_prompt() {
    let catalogue = catalogue::help(text::language());
    let works =
        |name: &str| Step::has_subcommand(name) || Look::has_subcommand(name) || name == "join";
    groups::at_prompt(works, &catalogue);
    let forms = text(&catalogue, "kort-record");
    terminal::print_all(
        forms.lines().skip(1).chain(text(&catalogue, "prompt").lines()).map(Text::from),
    );
}

pub fn completions(shell: Shell) {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut described(text::language()), "kort", &mut script);
    terminal::print_own(&String::from_utf8_lossy(&script));
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;
    use crate::args::with_minus_hidden;

    #[test]
    fn every_command_and_option_has_help_in_every_language() {
        for language in Language::ALL {
            described(language).debug_assert();
        }
    }

    fn check_examples(command: &Command) {
        let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
        assert!(examples.contains("kort "), "{} has no example", command.get_name());
        for example in examples.lines().filter(|line| line.starts_with("kort ")) {
            let example = example.split(['>', '|']).next().unwrap().trim_end_matches("--help");
            let words = kortbord_core::notation::statements(example).remove(0).words;
            let words = with_minus_hidden([vec!["kort".to_owned()], words].concat());
            let parsed = Arguments::try_parse_from(words);
            assert!(parsed.is_ok(), "{example}");
        }
        command.get_subcommands().for_each(check_examples);
    }

    #[test]
    fn every_command_has_examples_that_parse() {
        check_examples(&Arguments::command());
    }
}
