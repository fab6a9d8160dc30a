//! The commands of the binary.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};

use super::settings::{self, Flags, Settings};
use super::{create_admin, engine, export, gomocup, import, print_stats, serve, verify};
use crate::base::cores;

/// An online game service. Without a command, it serves.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Migrate the database, and serve the API, the matches and the web client
    Serve,
    /// Look after the site; these work beside a running server
    #[command(subcommand)]
    Admin(AdminCommand),
    /// Write the whole site to a file, as it is at one moment; works beside a running server
    Export {
        /// The file to write, compressed if it ends in .gz, or - for standard output
        file: PathBuf,
    },
    /// Fill an empty database, of either kind, from an export
    Import {
        /// The export, or - for standard input
        file: PathBuf,
    },
    /// Answer position queries, one JSON object a line; needs no database
    Engine,
    /// Play Gomoku by the Gomocup protocol, as the binary also does when its name starts with pbrain-
    Gomocup,
    /// Check a downloaded replay's deal, entries and result; needs no database
    Verify {
        /// The replay's JSON, or - for standard input
        file: PathBuf,
        /// The `seed_hash` that the match showed while it was live
        #[arg(long, value_name = "HEX")]
        seed_hash: Option<String>,
    },
}

#[derive(Subcommand)]
enum AdminCommand {
    /// Create an administrator, with a password from a prompt or from one line of piped input
    Create { nickname: String },
    /// Print the headline figures, as a table or as JSON
    Stats(print_stats::Options),
}

pub fn main() -> ExitCode {
    let is_engine = gomocup::is_named_as_an_engine();
    match if is_engine { gomocup::run() } else { run() } {
        Ok(()) => ExitCode::SUCCESS,
        Err(complaint) => {
            eprintln!("ambush: {}", complaint.replace('\n', " "));
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<(), String> {
    let given = settings::add_to(Cli::command()).get_matches();
    let cli = Cli::from_arg_matches(&given).unwrap_or_else(|error| error.exit());
    match cli.command.unwrap_or(Command::Serve) {
        Command::Serve => with_settings(&given, serve::run),
        Command::Admin(AdminCommand::Create { nickname }) => with_settings(&given, async |it| {
            create_admin::create_administrator(&it, &nickname).await
        }),
        Command::Admin(AdminCommand::Stats(options)) => {
            with_settings(&given, async |it| print_stats::run(&it, &options).await)
        }
        Command::Export { file } => {
            with_settings(&given, async |it| export::run(&it.database, &file).await)
        }
        Command::Import { file } => {
            with_settings(&given, async |it| import::run(&it.database, &file).await)
        }
        Command::Engine => engine::run(),
        Command::Gomocup => gomocup::run(),
        Command::Verify { file, seed_hash } => verify::run(&file, seed_hash.as_deref()),
    }
}

fn with_settings(
    given: &ArgMatches,
    command: impl AsyncFnOnce(Settings) -> Result<(), String>,
) -> Result<(), String> {
    let settings = Settings::try_from(Flags::from_matches(given)?)?;
    start_logging(&settings);
    let runtime = cores::runtime().map_err(|error| error.to_string())?;
    let result = runtime.block_on(command(settings));
    // Everything worth keeping is stored by now, and a bot may still be thinking.
    runtime.shutdown_background();
    result
}

fn start_logging(settings: &Settings) {
    let logs = tracing_subscriber::fmt()
        .with_env_filter(settings.log_filter.as_str())
        .with_writer(std::io::stderr)
        // A line that cannot be written, as on a full disk, would make whoever logged it panic.
        .log_internal_errors(false)
        .with_ansi(std::io::stderr().is_terminal());
    if settings.json_logs {
        logs.json().flatten_event(true).init();
    } else {
        logs.init();
    }
}
