//! Fits the network, or the tables, to files of self-play games.

use std::path::PathBuf;

use super::fit::{Model, fit, measure};
use super::games::{self, Example};
use super::network::{NetworkModel, read_weights};
use super::tables::TableModel;
use crate::{Result, trial_rng};

/// The model is not fitted to the last positions, so that its loss on them is a fair one. They are
/// at most a tenth of all.
const POSITIONS_TO_MEASURE: usize = 60_000;
/// Larger steps would undo what earlier games have taught.
const RATE_TO_GO_ON: f32 = 0.003;

#[derive(clap::Args)]
pub struct Options {
    /// The file that gets the weights
    out: PathBuf,
    /// Files that `play-gomoku` wrote, the newest last
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// How often the model is shown each position
    #[arg(long, default_value_t = 8)]
    passes: usize,
    /// The weights to go on from, in place of random ones
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Fit the tables, and not the network
    #[arg(long, conflicts_with = "from")]
    tables: bool,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<String> {
    let mut examples = Vec::new();
    for path in &options.games {
        examples.extend(games::read_examples(path)?);
    }
    let mut rng = trial_rng(options.seed, 0);
    match &options.from {
        Some(path) => {
            let model = NetworkModel::from_numbers(&read_weights(path)?);
            train(model, RATE_TO_GO_ON, &examples, options, &mut rng)
        }
        None if options.tables => train(TableModel::untuned(), 0.02, &examples, options, &mut rng),
        None => train(NetworkModel::random(&mut rng), 0.01, &examples, options, &mut rng),
    }
}

fn train(
    mut model: impl Model,
    rate: f32,
    examples: &[Example],
    options: &Options,
    rng: &mut fastrand::Rng,
) -> Result<String> {
    let kept_back = POSITIONS_TO_MEASURE.min(examples.len() / 10);
    if kept_back == 0 {
        return Err("the games have too few positions to learn from".into());
    }
    let (seen, unseen) = examples.split_at(examples.len() - kept_back);
    fit(&mut model, seen, options.passes, rate, rng);
    let bytes: Vec<u8> = model.numbers().into_iter().flat_map(i16::to_le_bytes).collect();
    let out = options.out.display();
    std::fs::write(&options.out, bytes).map_err(|error| format!("{out}: {error}"))?;
    let loss = measure(&model, unseen);
    Ok(format!("{out} is fitted to {} positions; on {kept_back} others, {loss}", seen.len()))
}
