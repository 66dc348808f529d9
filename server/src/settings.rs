//! The command line of `kortbord`.

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::builder::BoolishValueParser;
use clap::{Parser, Subcommand};
use url::Url;

/// A referee and scorekeeper for Komet and Svarteper: the service, the phone page and the API docs.
#[derive(Debug, Parser)]
#[command(name = "kortbord", version)]
pub struct Settings {
    /// The address to listen on; port 0 picks a free one
    #[arg(long, env = "KORTBORD_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080")]
    pub listen: String,

    /// Listen on every interface, so that phones on the same network can join
    #[arg(long, env = "KORTBORD_LAN", value_parser = BoolishValueParser::new())]
    pub lan: bool,

    /// The folder that holds the tables [default: the platform's data folder]
    #[arg(long, env = "KORTBORD_DATA", value_name = "DIR", global = true)]
    data: Option<PathBuf>,

    /// The address to put in links, such as https://kort.example.org behind a proxy
    #[arg(long, env = "KORTBORD_PUBLIC_URL", value_name = "URL", value_parser = origin)]
    pub public_url: Option<String>,

    /// Ask for this key, of 16 characters or more, to make or import a table; set it in the environment, where others cannot see it
    #[arg(long, env = "KORTBORD_OPERATOR_KEY", value_name = "KEY", hide_env_values = true)]
    pub operator_key: Option<String>,

    /// Let pages at this origin make and import tables, such as https://scores.example.org; can be repeated
    #[arg(long, env = "KORTBORD_ALLOW_ORIGIN", value_name = "ORIGIN", value_parser = origin, value_delimiter = ',')]
    pub allow_origin: Vec<String>,

    /// How many tables one address may make or import in a minute; 0 for no limit
    #[arg(long, env = "KORTBORD_NEW_TABLES_PER_MINUTE", value_name = "N", default_value_t = 60)]
    pub new_tables_per_minute: u32,

    /// Take a client's address from X-Forwarded-For; only for a server that nothing but its proxy can reach
    #[arg(long, env = "KORTBORD_BEHIND_PROXY", value_parser = BoolishValueParser::new())]
    pub behind_proxy: bool,

    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Write the page as static files, for phones that keep their own tables with no server
    Site {
        /// A new folder, or one that this command has written before
        dir: PathBuf,
    },
    #[command(flatten)]
    Operator(OperatorCommand),
}

#[derive(Clone, Debug, Subcommand)]
pub enum OperatorCommand {
    /// Write all tables, with their keys' hashes, to a file; the server may be running
    Backup {
        /// A new file, or an earlier backup to replace; - is standard output
        file: PathBuf,
    },
    /// Fill an empty data folder from a backup, or bring back one table (stop the server first)
    Restore {
        /// A file that `kortbord backup` or `kortbord salvage` wrote; - is standard input
        file: PathBuf,
        /// Only this table, into a folder that may have others; if it is there already, the games that it lacks go to its bin
        #[arg(long, value_name = "ID_OR_NAME")]
        table: Option<String>,
    },
    /// Save all that can still be read from a damaged data folder as a backup, and list what is lost
    Salvage {
        /// A new file; - is standard output
        file: PathBuf,
    },
    /// List the tables
    Tables,
    /// Give a table new keys when the old ones are lost (stop the server first)
    NewKeys {
        /// The table's id, as `kortbord tables` lists it
        table: String,
    },
}

/// Whether the name stands for standard input or output.
pub fn is_piped(file: &Path) -> bool {
    file == "-"
}

impl OperatorCommand {
    pub fn writes_to_stdout(&self) -> bool {
        matches!(self, Self::Backup { file } | Self::Salvage { file } if is_piped(file))
    }
}

impl Settings {
    pub fn data_folder(&self) -> anyhow::Result<PathBuf> {
        let platform = || Some(directories::BaseDirs::new()?.data_local_dir().join("kortbord"));
        let folder = self.data.clone().or_else(platform);
        folder.context("This user has no home folder, so name a data folder with --data DIR.")
    }
}

fn origin(text: &str) -> Result<String, &'static str> {
    match Url::parse(text) {
        Ok(url) if matches!(url.scheme(), "http" | "https") && url.path() == "/" => {
            Ok(url.origin().ascii_serialization())
        }
        _ => Err("give a scheme and a host with no path, such as https://kort.example.org"),
    }
}
