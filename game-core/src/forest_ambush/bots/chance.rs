//! Chance nodes: the mean over every piece that a flip may turn up.
//!
//! This is Ballard's Star1, which stops once the outcomes not yet searched cannot bring the mean
//! back into the window. Star1 supposes that they may be anything from a loss to a win, and so
//! seldom stops. Here each is probed first, and taken to lie within a margin of its probe.

use super::board::{Board, Move, RANKS};
use super::evaluation::{MAX_ESTIMATE, WIN};
use super::search::Search;
use super::transposition::Window;

/// How far, on average, a deeper search is taken to move an outcome from its probe.
const PROBE_MARGIN: i32 = 1500;

/// Values crowd together near a win or a loss, so margins shrink there.
pub fn scaled(margin: i32, value: i32) -> i32 {
    let lead = (value.abs() as f32 / MAX_ESTIMATE as f32).min(1.0);
    (margin as f32 * (1.1 - lead * lead)) as i32
}

impl Search<'_> {
    pub(super) fn chance(&mut self, board: &Board, square: u8, window: Window) -> i32 {
        let hash = board.hash_of_flip(square);
        // A flip restarts the count of quiet turns, so its value does not depend on that count.
        if let Some(value) = self.table.get(hash).and_then(|entry| entry.cutoff_value(0, window)) {
            return value;
        }
        let mut probes = [0; 2 * RANKS];
        let count = board.hidden.count_ones() as usize;
        for (probe, next) in probes.iter_mut().zip(board.after_each_flip(square)) {
            let known = (window.depth > 0).then(|| self.table.get(next.hash)?.exact()).flatten();
            *probe = -known.unwrap_or_else(|| self.quiesce(&next, -WIN - 1, WIN + 1));
        }
        let (value, window) = if window.depth == 0 {
            let mean = probes.iter().sum::<i32>().div_euclid(count as i32);
            (mean, Window { depth: 0, alpha: -WIN - 1, beta: WIN + 1 })
        } else {
            (self.star1(board, square, &probes[..count], window), window)
        };
        if !self.stopped {
            self.table.store(hash, 0, window, value, Move::PASS);
        }
        value
    }

    fn star1(&mut self, board: &Board, square: u8, probes: &[i32], window: Window) -> i32 {
        let count = probes.len() as i32;
        let selective = self.selective;
        let range = |probe: i32| {
            let margin = if selective { scaled(PROBE_MARGIN, probe) } else { 2 * WIN };
            ((probe - margin).max(-WIN), (probe + margin).min(WIN))
        };
        // The mean is rounded down, so these totals are the last to fail low and the first to fail high.
        let (fails_low, fails_high) = (window.alpha * count + count - 1, window.beta * count);
        // The least and the most that all outcomes may add up to, the searched ones being exact.
        let mut least: i32 = probes.iter().map(|&probe| range(probe).0).sum();
        let mut most: i32 = probes.iter().map(|&probe| range(probe).1).sum();

        for (&probe, next) in probes.iter().zip(board.after_each_flip(square)) {
            if most <= fails_low || least >= fails_high || self.stopped {
                break;
            }
            least -= range(probe).0;
            most -= range(probe).1;
            let (alpha, beta) =
                ((fails_low - most).max(-WIN - 1), (fails_high - least).min(WIN + 1));
            let value =
                -self.node(&next, Window { depth: window.depth, alpha: -beta, beta: -alpha });
            least += value;
            most += value;
        }
        if most <= fails_low { most } else { least }.div_euclid(count)
    }
}
