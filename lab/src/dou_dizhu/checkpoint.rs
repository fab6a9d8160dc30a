//! The whole state of a training run, and its file.

use std::path::Path;

use game_core::dou_dizhu_bots::network::Network;
use game_core::dou_dizhu_bots::networks::Networks;

use super::optimiser::{Optimiser, randomise};
use crate::Result;

pub struct Checkpoint {
    /// The seed and the length of the run, which only the same run may resume with.
    plan: [u64; 2],
    pub steps_done: u64,
    pub networks: Networks,
    /// In the order of [`Networks::iter`].
    pub optimisers: Vec<Optimiser>,
}

impl Checkpoint {
    pub fn fresh(seed: u64, steps: u64) -> Self {
        let mut networks = Networks::zeroed();
        let mut rng = fastrand::Rng::with_seed(seed);
        networks.iter_mut().for_each(|network| randomise(network, &mut rng));
        let optimisers = networks.iter().map(Optimiser::new).collect();
        Self { plan: [seed, steps], steps_done: 0, networks, optimisers }
    }

    fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let averages = self.optimisers.iter_mut().flat_map(|it| [&mut it.means, &mut it.squares]);
        let networks = self.networks.iter_mut().chain(averages);
        networks.flat_map(Network::blocks_mut).flat_map(|block| &mut block.0)
    }

    pub fn save(&mut self) -> Vec<u8> {
        let header = [self.plan[0], self.plan[1], self.steps_done].map(u64::to_le_bytes).concat();
        header.into_iter().chain(self.numbers().flat_map(|it| it.to_le_bytes())).collect()
    }

    /// Takes up the run that `bytes` were saved from.
    pub fn resume(&mut self, bytes: &[u8]) -> Result<()> {
        let damaged = "it is damaged, or from other networks";
        let (header, numbers) = bytes.split_first_chunk::<24>().ok_or(damaged)?;
        if numbers.len() != self.numbers().count() * size_of::<f32>() {
            return Err(damaged.into());
        }
        let [seed, steps, done] =
            std::array::from_fn(|at| u64::from_le_bytes(header.as_chunks().0[at]));
        if [seed, steps] != self.plan {
            return Err(format!("it is from a run with --seed {seed} --steps {steps}").into());
        }
        self.steps_done = done;
        for (number, bytes) in self.numbers().zip(numbers.as_chunks().0) {
            *number = f32::from_le_bytes(*bytes);
        }
        Ok(())
    }
}

/// Writes beside `path` first, so that a run that is stopped leaves the last file whole.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    let written = std::fs::write(&partial, bytes).and_then(|()| std::fs::rename(&partial, path));
    Ok(written.map_err(|error| format!("{}: {error}", path.display()))?)
}
