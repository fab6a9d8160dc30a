//! Rounds of self-play and fitting, from a first guess at the tables to a trained network.

use std::path::{Path, PathBuf};

use game_core::gomoku_engine::evaluator::Evaluator;
use game_core::gomoku_engine::network::Network;
use game_core::gomoku_engine::tables::Tables;
use rayon::prelude::*;

use super::fit::{Model, fit, measure};
use super::network::NetworkModel;
use super::self_play::{self, Example};
use super::tables::TableModel;
use crate::{Result, progress_bar, trial_rng};

/// The examples that the network is shown in a round, for each new one. The tables need only one.
const PASSES: usize = 6;
/// The last round's network is the one that is kept, so it is fitted for longer.
const LAST_PASSES: usize = 24;
const EXAMPLES_TO_MEASURE: usize = 20_000;

#[derive(clap::Args)]
pub struct Options {
    /// The folder that gets tables.bin and network.bin, anew after each round
    folder: PathBuf,
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u64).range(1..))]
    rounds: u64,
    /// The games of the first round. Each round has this many more, since its games are better
    #[arg(long, default_value_t = 1_100, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Nodes for a move
    #[arg(long, default_value_t = 1_800)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<String> {
    let folder = &options.folder;
    std::fs::create_dir_all(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut rng = trial_rng(options.seed, 0);
    let mut tables = TableModel::untuned();
    let mut network = NetworkModel::random(&mut rng);
    let mut examples: Vec<Example> = Vec::new();
    for round in 1..=options.rounds {
        let fresh = match round {
            1 => play_round(&Tables::new(&tables.numbers()), options, round),
            _ => play_round(&Network::new(&network.numbers()), options, round),
        };
        let (count, unseen) = (fresh.len(), &fresh[..fresh.len().min(EXAMPLES_TO_MEASURE)]);
        if count == 0 {
            return Err("the games gave no positions to learn from; play more of them".into());
        }
        let losses = (measure(&network, unseen), measure(&tables, unseen));
        eprintln!("round {round}: {count} positions; network: {}; tables: {}", losses.0, losses.1);

        examples.extend(fresh);
        // The oldest examples are a much weaker player's.
        let recent = &examples[examples.len() / 6..];
        let passes = if round == options.rounds { LAST_PASSES } else { PASSES };
        fit(&mut tables, recent, count, 0.02, &mut rng);
        fit(&mut network, recent, passes * count, 0.004, &mut rng);
        save(&tables, &folder.join("tables.bin"))?;
        save(&network, &folder.join("network.bin"))?;
    }
    Ok(format!("learnt from {} positions; the weights are in {}", examples.len(), folder.display()))
}

fn play_round(evaluator: &impl Evaluator, options: &Options, round: u64) -> Vec<Example> {
    let games = round * options.games;
    let progress = progress_bar(games);
    let play = |game: u64| {
        let mut rng = trial_rng(options.seed, round << 32 | game);
        let examples = self_play::play(evaluator, options.nodes, &mut rng);
        progress.inc(1);
        examples
    };
    let examples = (0..games).into_par_iter().flat_map_iter(play).collect();
    progress.finish_and_clear();
    examples
}

fn save(model: &impl Model, path: &Path) -> Result<()> {
    let bytes: Vec<u8> = model.numbers().into_iter().flat_map(i16::to_le_bytes).collect();
    Ok(std::fs::write(path, bytes).map_err(|error| format!("{}: {error}", path.display()))?)
}
