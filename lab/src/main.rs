//! Measures the server, and measures and tunes the bots. Run it with `--release`, on an idle machine.

mod adam;
mod arena;
mod beginners;
mod big_site;
mod client;
mod crowd;
mod dou_dizhu;
mod fantasy_kill;
mod forest_ambush;
mod game_flags;
mod gomoku;
mod ladder;
mod load;
mod pairing;
mod player;
mod puzzles;
mod score;
mod server;

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use game_core::Seed;
use indicatif::{ProgressBar, ProgressStyle};

/// The load driver shares the cores with the server that it measures, so it should take little.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Parser)]
enum Command {
    /// Play two bots against each other, each deal once in every seating
    Arena(arena::Options),
    /// Play each rung against the one below, and the beginners against the first
    Ladder(ladder::Options),
    /// Start the server, and play many matches against its bots at once
    Crowd(crowd::Options),
    /// Play Gomoku matches on a running server, at a fixed rate
    Load(load::fixed_rate::Options),
    /// Measure the server beside a Colyseus room or another build; needs Linux, Node 22 and npm
    Compare(load::compare::Options),
    /// Measure a move that one node forwards to another, and a takeover; needs MySQL and Redis
    Cluster(load::cluster::Options),
    /// Start the server, and follow its memory while matches start and end
    Soak(load::soak::Options),
    /// Start the server on many waiting games by the day, and measure what they cost it
    SlowGames(load::slow_games::Options),
    /// Start the server, and time moves while visitors use every open route up to the limits
    Visitors(load::visitors::Options),
    /// Time the pairing of large tournaments
    Pairing(pairing::Options),
    /// Make up a site with a long history, as a file for `ambush import`
    GenerateSite(big_site::generate::Options),
    /// Start the server on a generated site, and time its heaviest pages
    TimeSite(big_site::measure::Options),
    /// Tune Forest Ambush's evaluation by self-play, and print the new weights.rs
    TuneForestAmbush(forest_ambush::tune::Options),
    /// Have Gomoku's engine play itself, and keep the games to train on
    PlayGomoku(gomoku::self_play::Options),
    /// Fit Gomoku's network or its tables to such games
    TrainGomoku(gomoku::train::Options),
    /// Find the even openings that Gomoku's bots offer under Swap2
    GomokuBook(gomoku::book::Options),
    /// Train Dou Dizhu's networks by self-play
    TrainDouDizhu(dou_dizhu::train::Options),
    /// Time Fantasy Kill's solver, and hold the `hard` bot to its results
    AuditFantasyKill(fantasy_kill::audit::Options),
    /// Score each of Fantasy Kill's cards among its own tier
    WeighCards(fantasy_kill::weigh::Options),
    /// Find puzzles in self-play, and rewrite their files
    GeneratePuzzles(puzzles::generate::Options),
    /// Prove every puzzle by a plain search
    ProvePuzzles(puzzles::prove::Options),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Arena(options) => arena::run(&options).map(|report| report.to_string()),
        Command::Ladder(options) => ladder::run(&options),
        Command::Crowd(options) => crowd::run(&options),
        Command::Load(options) => load::fixed_rate::run(&options),
        Command::Compare(options) => load::compare::run(&options),
        Command::Cluster(options) => load::cluster::run(&options),
        Command::Soak(options) => load::soak::run(&options),
        Command::SlowGames(options) => load::slow_games::run(&options),
        Command::Visitors(options) => load::visitors::run(&options),
        Command::Pairing(options) => pairing::run(&options),
        Command::GenerateSite(options) => big_site::generate::run(&options),
        Command::TimeSite(options) => big_site::measure::run(&options),
        Command::TuneForestAmbush(options) => forest_ambush::tune::run(&options),
        Command::PlayGomoku(options) => gomoku::self_play::run(&options),
        Command::TrainGomoku(options) => gomoku::train::run(&options),
        Command::GomokuBook(options) => gomoku::book::run(&options),
        Command::TrainDouDizhu(options) => dou_dizhu::train::run(&options),
        Command::AuditFantasyKill(options) => fantasy_kill::audit::run(&options),
        Command::WeighCards(options) => fantasy_kill::weigh::run(&options),
        Command::GeneratePuzzles(options) => puzzles::generate::run(&options),
        Command::ProvePuzzles(options) => puzzles::prove::run(&options),
    };
    match outcome.and_then(|report| Ok(writeln!(std::io::stdout(), "{}", report.trim_end())?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("lab: {error}");
            ExitCode::FAILURE
        }
    }
}

fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {eta} to go {msg}");
    ProgressBar::new(steps).with_style(style.expect("the template is valid"))
}

/// The random numbers of one trial. They depend on no thread's timing.
fn trial_rng(seed: u64, trial: u64) -> fastrand::Rng {
    fastrand::Rng::with_seed(fastrand::Rng::with_seed(seed).u64(..) ^ trial).fork()
}

fn random_seed(rng: &mut fastrand::Rng) -> Seed {
    Seed::from_bytes(std::array::from_fn(|_| rng.u8(..)))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn every_command_is_well_formed() {
        super::Command::command().debug_assert();
    }
}
