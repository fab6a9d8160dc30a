//! Ambush: accounts, authoritative matches, bots and a web client in one binary.

#[path = "api/routes/accounts/mod.rs"]
mod accounts;
#[path = "api/routes/admin/mod.rs"]
mod admin;
#[path = "api/state.rs"]
mod app;
#[path = "store/archive/mod.rs"]
mod archive;
#[path = "store/audit.rs"]
mod audit;
#[path = "platform/bots/runner.rs"]
mod bots;
#[path = "store/cards/mod.rs"]
mod cards;
#[path = "platform/cluster/node.rs"]
mod cluster;
#[path = "base/cores.rs"]
mod cores;
#[path = "platform/db/pool.rs"]
mod db;
#[path = "api/routes/feedback.rs"]
mod feedback;
#[path = "api/routes/games.rs"]
mod games;
#[path = "api/router.rs"]
mod http;
#[path = "live/hub/interface.rs"]
mod hub;
#[path = "base/json.rs"]
mod json;
#[path = "base/lazy_timer.rs"]
mod lazy_timer;
#[path = "platform/limits/limiter.rs"]
mod limits;
#[path = "platform/mail.rs"]
mod mail;
#[path = "api/routes/matches/mod.rs"]
mod matches;
#[path = "platform/monitoring.rs"]
mod monitoring;
#[path = "api/routes/players/mod.rs"]
mod players;
#[path = "base/problem.rs"]
mod problem;
#[path = "services/jobs/mod.rs"]
mod queue;
#[path = "base/random.rs"]
mod random;
#[path = "store/ratings/mod.rs"]
mod ratings;
#[path = "store/records.rs"]
mod records;
#[path = "platform/secrets.rs"]
mod secrets;
#[path = "cli/serve.rs"]
mod serve;
#[path = "cli/settings/checked.rs"]
mod settings;
#[path = "api/socket/connection.rs"]
mod socket;
#[path = "store/stats/mod.rs"]
mod stats;
#[cfg(test)]
#[path = "platform/db/test_database.rs"]
mod test_database;
#[path = "base/text.rs"]
mod text;
#[path = "../match-core/src/time.rs"]
mod timestamp;

use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::settings::{Flags, Settings};

/// An online game service. Without a command, it serves.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    flags: Flags,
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
    Stats(stats::PrintOptions),
}

fn main() -> ExitCode {
    let is_brain = bots::gomocup::is_named_as_a_brain();
    match if is_brain { bots::gomocup::run() } else { run(Cli::parse()) } {
        Ok(()) => ExitCode::SUCCESS,
        Err(complaint) => {
            eprintln!("ambush: {}", complaint.replace('\n', " "));
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Result<(), String> {
    match cli.command.unwrap_or(Command::Serve) {
        Command::Serve => with_settings(cli.flags, serve::run),
        Command::Admin(AdminCommand::Create { nickname }) => {
            with_settings(cli.flags, async |it| admin::create_administrator(&it, &nickname).await)
        }
        Command::Admin(AdminCommand::Stats(options)) => {
            with_settings(cli.flags, async |it| stats::print(&it, &options).await)
        }
        Command::Export { file } => {
            with_settings(cli.flags, async |it| archive::export(&it.database, &file).await)
        }
        Command::Import { file } => {
            with_settings(cli.flags, async |it| archive::import(&it.database, &file).await)
        }
        Command::Engine => bots::engine::run(),
        Command::Gomocup => bots::gomocup::run(),
        Command::Verify { file, seed_hash } => matches::verify(&file, seed_hash.as_deref()),
    }
}

fn with_settings(
    flags: Flags,
    command: impl AsyncFnOnce(Settings) -> Result<(), String>,
) -> Result<(), String> {
    let settings = Settings::try_from(flags)?;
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
