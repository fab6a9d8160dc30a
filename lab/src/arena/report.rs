//! What a run of the arena found.

use std::fmt;
use std::time::Duration;

use crate::score::{Points, Score, percentile};

pub struct Report {
    pub names: [String; 2],
    pub setting: String,
    pub score: Score,
    pub points: Option<Points>,
    pub costs: [MoveCosts; 2],
}

/// What one bot spent on its moves.
#[derive(Default)]
pub struct MoveCosts {
    /// The nodes and time of each.
    pub moves: Vec<(u64, Duration)>,
    /// The moves that overran their time at all.
    pub late_moves: usize,
    pub losses_on_time: usize,
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = &self.names;
        writeln!(f, "{first} against {second} in {}: {}", self.setting, self.score)?;
        self.points.iter().try_for_each(|points| writeln!(f, "{first}: {points}"))?;
        self.names.iter().zip(&self.costs).try_for_each(|(name, it)| writeln!(f, "{name}: {it}"))
    }
}

impl fmt::Display for MoveCosts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut nodes, mut times): (Vec<u64>, Vec<Duration>) = self.moves.iter().copied().unzip();
        let mean = times.iter().sum::<Duration>() / times.len().max(1) as u32;
        let [median, slowest] = [50, 100].map(|percent| percentile(&mut times, percent));
        write!(f, "{} moves, median {} nodes; ", nodes.len(), percentile(&mut nodes, 50))?;
        write!(f, "mean {mean:.1?}, median {median:.1?}, slowest {slowest:.1?}; ")?;
        write!(f, "{} late, {} lost on time", self.late_moves, self.losses_on_time)
    }
}
