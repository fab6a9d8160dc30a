//! A small network: sparse inputs, a wide layer, a narrow layer and a few outputs.
//!
//! Products and sums are rounded one by one and in a fixed order, so every processor gets the same
//! answer whatever its vector width.

use multiversion::multiversion;

/// The narrow layer's units, and so the numbers in a [`Block`].
pub const NARROW: usize = 32;
/// The wide layer's units, in blocks.
pub const WIDE_BLOCKS: usize = 6;
pub const WIDE: usize = WIDE_BLOCKS * NARROW;
/// As many blocks as AVX2's registers can sum at once.
const STRIDE: usize = WIDE_BLOCKS / 2;

/// The unit of all arithmetic here, aligned so that no load straddles two cache lines.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub struct Block(pub [f32; NARROW]);

impl Block {
    #[inline(always)]
    pub fn add(&mut self, other: &Self, times: f32) {
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            *own += other * times;
        }
    }

    /// The places of the numbers above zero. Most units are off, and skipping them saves the most.
    #[inline(always)]
    pub fn active(&self) -> impl Iterator<Item = usize> {
        let mut bits = 0_u32;
        for (at, &number) in self.0.iter().enumerate() {
            bits |= u32::from(number > 0.0) << at;
        }
        std::iter::from_fn(move || {
            let at = (bits != 0).then(|| bits.trailing_zeros() as usize % NARROW)?;
            bits &= bits - 1;
            Some(at)
        })
    }
}

/// The wide layer's sums, before the negative ones are dropped.
pub type Wide = [Block; WIDE_BLOCKS];

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    /// For each input, what it adds to the wide layer. Some are always on, so no bias is needed.
    pub first: Vec<Wide>,
    /// For each wide unit, what it adds to the narrow layer; then that layer's bias.
    pub second: Vec<Block>,
    /// For each output, the weight of each narrow unit.
    pub last: Vec<Block>,
}

impl Network {
    pub fn zeroed(inputs: usize, outputs: usize) -> Self {
        Self {
            first: vec![Wide::default(); inputs],
            second: vec![Block::default(); WIDE + 1],
            last: vec![Block::default(); outputs],
        }
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.first.iter().flatten().chain(&self.second).chain(&self.last)
    }

    pub fn blocks_mut(&mut self) -> impl Iterator<Item = &mut Block> {
        self.first.iter_mut().flatten().chain(&mut self.second).chain(&mut self.last)
    }

    /// `start` plus what the inputs that are `on` add. Moves share most inputs, and so a `start`.
    pub fn wide(&self, start: &Wide, on: &[u16]) -> Wide {
        sum_inputs(&self.first, start, on)
    }

    pub fn narrow(&self, wide: &Wide) -> Block {
        sum_active_units(&self.second, wide)
    }

    /// The narrow layer for inputs that share nothing.
    pub fn run(&self, on: &[u16]) -> Block {
        self.narrow(&self.wide(&Wide::default(), on))
    }

    pub fn output(&self, narrow: &Block, output: usize) -> f32 {
        let products: [f32; NARROW] =
            std::array::from_fn(|at| self.last[output].0[at] * narrow.0[at]);
        // Summed in columns, so that no addition waits for the one before.
        let column =
            |at: usize| (products[at] + products[at + 8]) + (products[at + 16] + products[at + 24]);
        (0..8).map(column).sum()
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn sum_inputs(first: &[Wide], start: &Wide, on: &[u16]) -> Wide {
    let mut wide = *start;
    for (half, blocks) in wide.as_chunks_mut::<STRIDE>().0.iter_mut().enumerate() {
        let mut sums = *blocks;
        for &input in on {
            let row = &first[usize::from(input)].as_chunks::<STRIDE>().0[half];
            for (sum, block) in sums.iter_mut().zip(row) {
                sum.add(block, 1.0);
            }
        }
        *blocks = sums;
    }
    wide
}

#[multiversion(targets("x86_64+avx2+bmi1"))]
fn sum_active_units(second: &[Block], wide: &Wide) -> Block {
    let mut narrow = second[WIDE];
    for (block, rows) in wide.iter().zip(second.as_chunks::<NARROW>().0) {
        for unit in block.active() {
            narrow.add(&rows[unit], block.0[unit]);
        }
    }
    Block(narrow.0.map(|sum| if sum > 0.0 { sum } else { 0.0 }))
}
