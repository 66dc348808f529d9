//! The commands that work both in the shell and in a record file.
//!
//! Their help is in `cli/locales`, by command and field name. `after_help` holds the examples.

use clap::{Parser, Subcommand};

use super::games::GameEntry;
use super::mends::Mend;
use super::{ChosenGames, NewGame, Ranking};

#[derive(Clone, Debug, Parser)]
#[command(name = "kort", no_binary_name = true, disable_help_subcommand = true)]
pub struct Line {
    #[command(subcommand)]
    pub step: Step,
    #[arg(long, global = true)]
    pub dry_run: bool,
}

#[derive(Clone, Debug, Subcommand)]
pub enum Step {
    #[command(after_help = "kort new komet Anna Bo Cia --laps 2\n\
        kort new komet Anna Bo --starting-chips 50 --stake AD=10\n\
        kort new svarteper Ola Kari --variant joker\nkort new komet --carry-star --next-dealer\n\
        kort new komet Anna Bo Cia --date \"12 july\" --note \"From paper\"")]
    New(NewGame),
    #[command(flatten)]
    Entry(Entry),
    #[command(flatten)]
    View(View),
    #[command(after_help = "kort use 2\nkort use")]
    Use {
        #[arg(value_name = "GAME")]
        chosen: Option<String>,
    },
    #[command(after_help = "kort rename Ana Anna")]
    Rename { old_name: String, new_name: String },
}

impl Step {
    /// The same for two commands that ask for the same thing. `kort`'s home keeps it with a request
    /// that got no answer, so it must be the same in every release.
    pub fn identity(&self) -> String {
        match self {
            Step::Entry(Entry::Game(entry)) => format!("Entry({:?})", entry.own()),
            step => format!("{step:?}"),
        }
        .to_lowercase()
    }
}

#[derive(Clone, Debug, Subcommand)]
pub enum Entry {
    #[command(after_help = "kort deal\nkort deal --dealer Bo\nkort deal Anna=18 Bo=17 Cia=17")]
    Deal {
        hands: Vec<String>,
        #[arg(long, value_name = "NAME")]
        dealer: Option<String>,
    },
    #[command(flatten)]
    Game(GameEntry),
    #[command(after_help = "kort undo")]
    Undo,
    #[command(after_help = "kort redo")]
    Redo,
    #[command(flatten)]
    Mend(Mend),
    #[command(after_help = "kort void")]
    Void,
    #[command(after_help = "kort recount Anna=9 Bo=11 Cia=10\nkort recount 9 11 10")]
    Recount {
        #[arg(required = true)]
        hands: Vec<String>,
    },
    #[command(after_help = "kort transfer Bo Cia 2 \"forgot to say komet\"")]
    Transfer { payer: String, receiver: String, chips: u32, reason: Vec<String> },
    #[command(after_help = "kort seating Anna Dag Bo\nkort seating Anna Dag Bo --dealer Dag")]
    Seating {
        #[arg(required = true)]
        players: Vec<String>,
        #[arg(long, value_name = "NAME")]
        dealer: Option<String>,
    },
    #[command(after_help = "kort extend\nkort extend 2")]
    Extend {
        #[arg(value_name = "LAPS")]
        more_laps: Option<u32>,
    },
    #[command(after_help = "kort finish")]
    Finish,
    // With one word it is the shell's way to a table, which is no entry.
    #[command(after_help = "kort join 'http://192.168.1.5:8080/#key=…'\nkort join Sia Cia")]
    Join {
        #[arg(value_name = "LINK|FROM")]
        link: String,
        #[arg(value_name = "TO")]
        joined_to: Option<String>,
    },
    // Entries with `--and` between them.
    #[command(skip)]
    Together(Vec<Entry>),
    // Names with no command before them.
    #[command(skip)]
    Run(Vec<String>),
}

#[derive(Clone, Debug, Subcommand)]
pub enum View {
    #[command(after_help = "kort status")]
    Status,
    #[command(
        after_help = "kort standings\nkort standings --after-deal 2\nkort standings --tonight\n\
        kort standings --since 2026-07-12 --until 2026-07-18 --order net-chips\n\
        kort standings --year --semicolon > season.csv"
    )]
    Standings {
        #[arg(long, alias = "after", value_name = "DEAL", conflicts_with_all = ["chosen_games", "ranking"])]
        after_deal: Option<u32>,
        #[command(flatten)]
        chosen: ChosenGames,
        #[command(flatten)]
        ranking: Ranking,
    },
    #[command(
        after_help = "kort sheet\nkort sheet --csv > sheet.csv\nkort sheet --semicolon > sheet.csv"
    )]
    Sheet {
        #[arg(long)]
        csv: bool,
        #[arg(long)]
        semicolon: bool,
    },
    #[command(after_help = "kort log\nkort log --replay > game.txt")]
    Log {
        #[arg(long)]
        replay: bool,
    },
    #[command(after_help = "kort check 7S 7H")]
    Check {
        #[arg(required = true, num_args = 2.., value_name = "CARDS")]
        two_cards: Vec<String>,
    },
    #[command(after_help = "kort games")]
    Games,
    #[command(after_help = "kort link\nkort link --watch\nkort link --game 3")]
    Link {
        #[arg(long = "watch")]
        watch_link: bool,
    },
}

#[cfg(test)]
mod tests {
    use super::super::statements;

    #[test]
    fn a_command_has_the_identity_that_format_1_kept() {
        for (line, identity) in [
            ("claim Cia Q", r#"entry(claim { player: "cia", star_card: ["q"] })"#),
            ("loser Kari", r#"entry(loser { player: "kari", amend: none, overrule: false })"#),
            ("void", "entry(void)"),
            (
                "new sorteper Ola --variant old-maid --removed kd --stake A=9 --laps 1 --no-track-draws",
                "new(newgame { kind: svarteper, first_players: [\"ola\"], laps: some(1), \
                 starting_chips: none, stakes: [\"a=9\"], comet_after_stop: false, \
                 variant: some(oldmaid), removed: some(\"kd\"), pairing: none, picture_pairs: none, \
                 first_offer: none, after_out: none, no_track_draws: true })",
            ),
        ] {
            assert_eq!(statements(line).remove(0).meaning.unwrap().step.identity(), identity);
        }
    }
}
