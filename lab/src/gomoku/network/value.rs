//! The sums that a value comes from, forward and back.

use game_core::gomoku_engine::Point;
use game_core::gomoku_engine::network::value::{
    AREA_BLOCKS, AREAS, BLOCKS, CLIP, FEATURES, INPUTS, LEAST_SQUARES, LOCAL, LOCAL_POOLING,
    POOLING, SCALE, block_of,
};

use super::vectors::{add, add_products, add_scaled, drop_clipped, set_to_clipped_sum};

const LARGEST_FEATURE: f32 = CLIP as f32 / SCALE;

pub type Features = [f32; FEATURES];

/// What the latest position gave.
#[derive(Default)]
pub struct ValuePass {
    /// In the order of the cells.
    features: Vec<Features>,
    areas: [[f32; LOCAL]; AREAS.len()],
    /// The root of the sum of the areas' squares.
    concentrations: [f32; LOCAL],
}

#[inline(always)]
fn local(features: &mut Features) -> &mut [f32; LOCAL] {
    features.first_chunk_mut().expect("the local features are among all")
}

impl ValuePass {
    /// A head's inputs. `cells` are the empty points, with their windows.
    #[inline(always)]
    pub fn forward(&mut self, rows: &[Features], cells: &[(Point, [usize; 4])]) -> [f32; INPUTS] {
        let (mut board, mut blocks) = ([0.0; FEATURES], [[0.0; LOCAL]; BLOCKS]);
        self.features.resize(cells.len(), [0.0; FEATURES]);
        for (features, &(point, [a, b, c, d])) in self.features.iter_mut().zip(cells) {
            set_to_clipped_sum(features, [&rows[a], &rows[b], &rows[c], &rows[d]], LARGEST_FEATURE);
            add_scaled(&mut board, features, POOLING);
            add(&mut blocks[block_of(point)], local(features));
        }
        let mut squares = [LEAST_SQUARES; LOCAL];
        for (area, first) in self.areas.iter_mut().zip(AREAS) {
            *area = [0.0; LOCAL];
            AREA_BLOCKS.iter().for_each(|block| add(area, &blocks[first + block]));
            add_products(&mut squares, area, area);
        }
        self.concentrations = squares.map(f32::sqrt);
        let mut inputs = [0.0; INPUTS];
        inputs[..FEATURES].copy_from_slice(&board);
        inputs[FEATURES..].copy_from_slice(&self.concentrations.map(|it| it * LOCAL_POOLING));
        inputs
    }

    /// Adds to the rows' `slopes`, given those at a head's inputs.
    #[inline(always)]
    pub fn back(
        &self,
        slopes: &mut [Features],
        cells: &[(Point, [usize; 4])],
        at_inputs: &[f32; INPUTS],
    ) {
        let at_board: Features = std::array::from_fn(|at| at_inputs[at] * POOLING);
        let per_unit_of_area: [f32; LOCAL] = std::array::from_fn(|at| {
            at_inputs[FEATURES + at] * LOCAL_POOLING / self.concentrations[at]
        });
        let mut at_blocks = [at_board; BLOCKS];
        for (area, first) in self.areas.iter().zip(AREAS) {
            for block in AREA_BLOCKS {
                add_products(local(&mut at_blocks[first + block]), area, &per_unit_of_area);
            }
        }
        for (features, (point, windows)) in self.features.iter().zip(cells) {
            let mut at_features = at_blocks[block_of(*point)];
            drop_clipped(&mut at_features, features, LARGEST_FEATURE);
            for &window in windows {
                add(&mut slopes[window], &at_features);
            }
        }
    }
}
