//! `lab prove-puzzles`.

use rayon::prelude::*;

use super::proof::prove;
use crate::puzzles::files::Files;
use crate::{Result, progress_bar};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    files: Files,
}

pub fn run(options: &Options) -> Result<String> {
    let mut report = String::new();
    for game in options.files.games() {
        let puzzles = options.files.read(game)?;
        let progress = progress_bar(puzzles.len() as u64);
        let proofs = puzzles.par_iter().map(|puzzle| {
            progress.inc(1);
            prove(game, puzzle).map_err(|flaw| format!("{game} {}: {flaw}", puzzle.id))
        });
        let nodes: u64 = proofs.sum::<std::result::Result<_, _>>()?;
        progress.finish_and_clear();
        report += &format!("{game}: all {} proved, in {nodes} nodes\n", puzzles.len());
    }
    Ok(report)
}
