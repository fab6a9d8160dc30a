//! Back-propagation through one network, and Adam's steps on it.

use game_core::dou_dizhu_bots::features::Features;
use game_core::dou_dizhu_bots::network::{Block, NARROW, Network, WIDE, Wide};
use multiversion::multiversion;

use crate::adam::{Adam, StepSize};

const ADAM: Adam = Adam { square_share: 0.002, epsilon: 1e-4, decay: 0.02 };

/// Both hidden layers for one set of inputs.
pub struct Layers {
    wide: Wide,
    pub narrow: Block,
}

impl Layers {
    pub fn of(network: &Network, start: &Wide, inputs: &Features) -> Self {
        let wide = network.wide(start, inputs.on());
        Self { narrow: network.narrow(&wide), wide }
    }
}

pub struct Gradient {
    /// The slope of the summed loss at each weight.
    slopes: Network,
    /// The second layer's weights by narrow unit, which is the quick way round for going back.
    second_turned: Vec<Wide>,
}

impl Gradient {
    /// To call before adding slopes, whenever the weights have changed.
    pub fn begin(&mut self, network: &Network) {
        for (wide_unit, weights) in network.second[..WIDE].iter().enumerate() {
            for (turned, &weight) in self.second_turned.iter_mut().zip(&weights.0) {
                turned[wide_unit / NARROW].0[wide_unit % NARROW] = weight;
            }
        }
    }

    /// Takes the slopes at the outputs back to the wide layer, and gives them there.
    pub fn add_upper_layers(&mut self, network: &Network, layers: &Layers, slopes: &[f32]) -> Wide {
        back_to_wide(self, network, layers, slopes)
    }

    pub fn add_inputs(&mut self, inputs: &Features, wide_slopes: &Wide) {
        back_to_inputs(&mut self.slopes.first, inputs.on(), wide_slopes);
    }
}

#[multiversion(targets("x86_64+avx2+bmi1"))]
fn back_to_wide(
    gradient: &mut Gradient,
    network: &Network,
    layers: &Layers,
    slopes: &[f32],
) -> Wide {
    let mut narrow_slopes = Block::default();
    for (output, &slope) in slopes.iter().enumerate() {
        gradient.slopes.last[output].add(&layers.narrow, slope);
        narrow_slopes.add(&network.last[output], slope);
    }
    let narrow_slopes = where_active(narrow_slopes, &layers.narrow);
    gradient.slopes.second[WIDE].add(&narrow_slopes, 1.0);
    for (block, rows) in layers.wide.iter().zip(gradient.slopes.second.as_chunks_mut::<NARROW>().0)
    {
        for unit in block.active() {
            rows[unit].add(&narrow_slopes, block.0[unit]);
        }
    }

    let mut wide_slopes = Wide::default();
    for unit in layers.narrow.active() {
        for (sum, weights) in wide_slopes.iter_mut().zip(&gradient.second_turned[unit]) {
            sum.add(weights, narrow_slopes.0[unit]);
        }
    }
    for (slopes, units) in wide_slopes.iter_mut().zip(&layers.wide) {
        *slopes = where_active(*slopes, units);
    }
    wide_slopes
}

#[inline(always)]
fn where_active(mut slopes: Block, units: &Block) -> Block {
    for (slope, &unit) in slopes.0.iter_mut().zip(&units.0) {
        *slope = if unit > 0.0 { *slope } else { 0.0 };
    }
    slopes
}

#[multiversion(targets("x86_64+avx2"))]
fn back_to_inputs(first: &mut [Wide], on: &[u16], wide_slopes: &Wide) {
    for &input in on {
        for (sum, slopes) in first[usize::from(input)].iter_mut().zip(wide_slopes) {
            sum.add(slopes, 1.0);
        }
    }
}

/// What Adam keeps for one network.
pub struct Optimiser {
    pub gradient: Gradient,
    pub means: Network,
    pub squares: Network,
}

impl Optimiser {
    pub fn new(network: &Network) -> Self {
        let zeroed = || Network::zeroed(network.first.len(), network.last.len());
        let gradient = Gradient { slopes: zeroed(), second_turned: vec![Wide::default(); NARROW] };
        Self { gradient, means: zeroed(), squares: zeroed() }
    }

    /// Takes the `number`th step, counted from 1, and clears the gradient.
    pub fn step(&mut self, network: &mut Network, number: u64, rate: f32) {
        step(self, network, ADAM.step_size(number, rate));
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn step(optimiser: &mut Optimiser, network: &mut Network, step_size: StepSize) {
    let Optimiser { gradient, means, squares } = optimiser;
    let averages = means.blocks_mut().zip(squares.blocks_mut());
    for ((weights, slopes), (means, squares)) in
        network.blocks_mut().zip(gradient.slopes.blocks_mut()).zip(averages)
    {
        let (mut weight, mut mean, mut square) = (weights.0, means.0, squares.0);
        for (at, slope) in std::mem::take(slopes).0.into_iter().enumerate() {
            ADAM.update([&mut weight[at], &mut mean[at], &mut square[at]], slope, step_size);
        }
        (weights.0, means.0, squares.0) = (weight, mean, square);
    }
}

/// Draws small weights, scaled so that each layer starts out with sums near 1.
pub fn randomise(network: &mut Network, rng: &mut fastrand::Rng) {
    let Network { first, second, last } = network;
    for (blocks, reach) in [(first.as_flattened_mut(), 0.1), (second, 0.15), (last, 0.05)] {
        for weight in blocks.iter_mut().flat_map(|block| &mut block.0) {
            *weight = reach * (2.0 * rng.f32() - 1.0);
        }
    }
}
