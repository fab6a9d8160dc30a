//! Tuning the evaluation from nothing: play, fit, and play again with the new weights.

use std::fmt::Write;

use game_core::forest_ambush_bots::board_from_view;
use game_core::forest_ambush_bots::evaluation::{STAGES, Weights};
use game_core::forest_ambush_bots::features::{FEATURES, GROUPS};
use game_core::{GameId, Seed, Setup, Viewer};
use rayon::prelude::*;
use serde_json::json;

use super::fit::fit;
use super::self_play::{self, Example};
use crate::{Result, progress_bar, trial_rng};

/// Each fit uses the games of this many rounds.
const ROUNDS_REMEMBERED: usize = 3;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 10)]
    rounds: u64,
    /// Games a round, for each rule set
    #[arg(long, default_value_t = 2500, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Nodes a move in the last round; earlier rounds have fewer
    #[arg(long, default_value_t = 2500)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<String> {
    let Options { rounds, games, nodes, seed } = options;
    let mut source = format!(
        "//! The evaluation's weights, a row for each feature and a column for each stage. Written by\n\
         //! `lab tune-forest-ambush --rounds {rounds} --games {games} --nodes {nodes} --seed {seed}`.\n\n\
         use super::evaluation::Weights;\n"
    );
    for rules in ["classic", "dusk"] {
        write_weights(&mut source, rules, &tune(rules, options)?)?;
    }
    Ok(source)
}

fn tune(rules: &str, options: &Options) -> Result<Weights> {
    let setup = Setup::new(GameId::ForestAmbush, &json!({"rules": rules}))?;
    let view = setup.deal(&Seed::from_bytes([0; 32]), &[])?.view(Viewer::Spectator);
    let start = board_from_view(setup.options(), &view.get().parse()?, 0)?;

    let mut weights = [[0; STAGES]; FEATURES];
    let (mut examples, mut round_sizes): (Vec<Example>, Vec<usize>) = Default::default();
    let progress = progress_bar(options.rounds * options.games).with_message(rules.to_owned());
    for round in 0..options.rounds {
        let nodes = options.nodes * (round + 1) / options.rounds;
        let play = |game: u64| {
            progress.inc(1);
            let mut rng = trial_rng(options.seed, round * options.games + game);
            self_play::play(start, &weights, nodes, &mut rng)
        };
        let fresh: Vec<Example> = (0..options.games).into_par_iter().flat_map_iter(play).collect();
        round_sizes.push(fresh.len());
        examples.extend(fresh);
        if round_sizes.len() > ROUNDS_REMEMBERED {
            examples.drain(..round_sizes.remove(0));
        }
        let error;
        (weights, error) = fit(&weights, &examples, &mut trial_rng(!options.seed, round));
        progress.suspend(|| {
            eprintln!("{rules} {round}: {} positions, error {error:.3}", examples.len())
        });
    }
    progress.finish_and_clear();
    Ok(weights)
}

fn write_weights(source: &mut String, rules: &str, weights: &Weights) -> std::fmt::Result {
    writeln!(source, "\n#[rustfmt::skip]\npub static {}: Weights = [", rules.to_uppercase())?;
    let mut rest = &weights[..];
    for (name, size) in GROUPS {
        writeln!(source, "    // {name}")?;
        for line in rest[..*size].chunks(3) {
            let cells = line.iter().map(|[a, b, c, d]| format!("[{a:5}, {b:5}, {c:5}, {d:5}],"));
            writeln!(source, "    {}", cells.collect::<Vec<_>>().join(" "))?;
        }
        rest = &rest[*size..];
    }
    writeln!(source, "];")
}
