//! The ratings of moves, forward and back.

use game_core::gomoku_engine::network::policy::{
    CHANNELS, LARGEST_MESSAGE, LARGEST_TOTAL, PLACES, REACH, STEPS, place_of,
};
use game_core::gomoku_engine::{Board, Point};

use super::vectors::{add, add_products, add_scaled, clip, dot, drop_clipped, set_to_clipped_sum};

/// Most moves have next to no slope. Theirs are gathered, and given to one move in lumps of this
/// size, which saves most of the way back.
const LEAST_SLOPE: f32 = 0.005;

type Channels = [f32; CHANNELS];

#[derive(Clone, Copy, Default)]
pub struct PolicyRow {
    pub message: Channels,
    pub gate: Channels,
    pub bias: Channels,
}

/// What the latest position gave.
pub struct PolicyPass {
    /// By place.
    messages: Vec<Channels>,
    at_messages: Vec<Channels>,
    /// Each move's place, windows and clipped total.
    moves: Vec<(usize, [usize; 4], Channels)>,
    ratings: Vec<f32>,
}

impl Default for PolicyPass {
    fn default() -> Self {
        let zeros = vec![[0.0; CHANNELS]; PLACES];
        Self { messages: zeros.clone(), at_messages: zeros, moves: Vec::new(), ratings: Vec::new() }
    }
}

impl PolicyPass {
    /// The ratings of the board's candidates. The caller replaces each with the loss's slope there.
    #[inline(always)]
    pub fn forward(
        &mut self,
        rows: &[PolicyRow],
        cells: &[(Point, [usize; 4])],
        board: &Board,
        query: &Channels,
    ) -> &mut [f32] {
        for stone in Point::all().filter(|&point| !board.empty_points().contains(point)) {
            self.messages[place_of(stone)] = [0.0; CHANNELS];
        }
        for &(point, [a, b, c, d]) in cells {
            let parts = [&rows[a].message, &rows[b].message, &rows[c].message, &rows[d].message];
            set_to_clipped_sum(&mut self.messages[place_of(point)], parts, LARGEST_MESSAGE);
        }
        self.moves.clear();
        self.ratings.clear();
        let candidates = board.candidates();
        for &(point, windows) in cells.iter().filter(|(point, _)| candidates.contains(*point)) {
            let (place, mut total) = (place_of(point), [0.0; CHANNELS]);
            for (window, step) in windows.into_iter().zip(STEPS) {
                add_products(&mut total, &self.heard(place, step), &rows[window].gate);
                add(&mut total, &rows[window].bias);
            }
            clip(&mut total, LARGEST_TOTAL);
            self.ratings.push(dot(&total, query));
            self.moves.push((place, windows, total));
        }
        &mut self.ratings
    }

    /// The sum of the messages along one line.
    #[inline(always)]
    fn heard(&self, place: usize, step: usize) -> Channels {
        let mut heard = [0.0; CHANNELS];
        for steps in 1..REACH + 1 {
            add(&mut heard, &self.messages[place + steps * step]);
            add(&mut heard, &self.messages[place - steps * step]);
        }
        heard
    }

    /// Adds to the rows' `slopes`, and returns those at the query.
    #[inline(always)]
    pub fn back(
        &mut self,
        rows: &[PolicyRow],
        slopes: &mut [PolicyRow],
        cells: &[(Point, [usize; 4])],
        query: &Channels,
    ) -> Channels {
        gather_small_slopes(&mut self.ratings);
        self.at_messages.fill([0.0; CHANNELS]);
        let mut at_query = [0.0; CHANNELS];
        for ((place, windows, total), &slope) in self.moves.iter().zip(&self.ratings) {
            if slope == 0.0 {
                continue;
            }
            add_scaled(&mut at_query, total, slope);
            let mut at_total = [0.0; CHANNELS];
            add_scaled(&mut at_total, query, slope);
            drop_clipped(&mut at_total, total, LARGEST_TOTAL);
            for (&window, step) in windows.iter().zip(STEPS) {
                add(&mut slopes[window].bias, &at_total);
                add_products(&mut slopes[window].gate, &at_total, &self.heard(*place, step));
                for steps in 1..REACH + 1 {
                    for other in [place + steps * step, place - steps * step] {
                        add_products(&mut self.at_messages[other], &at_total, &rows[window].gate);
                    }
                }
            }
        }
        for (point, windows) in cells {
            let at_message = &mut self.at_messages[place_of(*point)];
            drop_clipped(at_message, &self.messages[place_of(*point)], LARGEST_MESSAGE);
            for &window in windows {
                add(&mut slopes[window].message, at_message);
            }
        }
        at_query
    }
}

fn gather_small_slopes(slopes: &mut [f32]) {
    let mut gathered = LEAST_SLOPE / 2.0;
    for slope in slopes.iter_mut().filter(|slope| (0.0..LEAST_SLOPE).contains(*slope)) {
        gathered += *slope;
        *slope = if gathered >= LEAST_SLOPE { LEAST_SLOPE } else { 0.0 };
        gathered -= *slope;
    }
}
