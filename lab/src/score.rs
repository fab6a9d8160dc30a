//! The statistics of a run: a score, in which a draw counts half, its 95% interval, and percentiles.

use std::fmt;

const Z_95: f64 = 1.96;

/// The smallest of `values` that `percent` of them do not exceed.
pub fn percentile<T: Ord + Copy + Default>(values: &mut [T], percent: usize) -> T {
    values.sort_unstable();
    let rank = (values.len() * percent).div_ceil(100);
    values.get(rank.saturating_sub(1)).copied().unwrap_or_default()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won,
    Drawn,
    Lost,
}

/// The first bot's results. The games of one deal are not independent, so a deal is one sample.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub deals: Vec<Vec<GameResult>>,
}

impl Score {
    pub fn count(&self, result: GameResult) -> usize {
        self.deals.iter().flatten().filter(|&&it| it == result).count()
    }

    pub fn mean(&self) -> f64 {
        self.samples().sum::<f64>() / self.deals.len() as f64
    }

    /// Wilson's interval, with the number of coin tosses that would have the deals' variance.
    /// Unlike mean ± 2σ it stays within 0 to 1, and does not shrink to a point when all is won.
    pub fn interval(&self) -> (f64, f64) {
        let (mean, deals) = (self.mean(), self.deals.len() as f64);
        let squares: f64 = self.samples().map(|sample| (sample - mean).powi(2)).sum();
        let variance_of_mean = squares / (deals - 1.0) / deals;
        let tosses = if squares > 0.0 { mean * (1.0 - mean) / variance_of_mean } else { deals };
        let pull = Z_95 * Z_95 / tosses;
        let centre = (mean + pull / 2.0) / (1.0 + pull);
        let reach = (pull * (mean * (1.0 - mean) + pull / 4.0)).sqrt() / (1.0 + pull);
        (centre - reach, centre + reach)
    }

    fn samples(&self) -> impl Iterator<Item = f64> {
        let points = |result: &GameResult| match result {
            GameResult::Won => 1.0,
            GameResult::Drawn => 0.5,
            GameResult::Lost => 0.0,
        };
        self.deals
            .iter()
            .map(move |games| games.iter().map(points).sum::<f64>() / games.len() as f64)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (low, high) = self.interval();
        let [mean, low, high] = [self.mean(), low, high].map(|share| share * 100.0);
        let [won, drawn, lost] =
            [GameResult::Won, GameResult::Drawn, GameResult::Lost].map(|it| self.count(it));
        write!(f, "{mean:.1}% (95%: {low:.1} to {high:.1}); {won} won, {drawn} drawn, {lost} lost")
    }
}

/// The first bot's points in each game of each deal.
pub struct Points {
    pub deals: Vec<Vec<i64>>,
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let samples = self.deals.iter().map(|it| it.iter().sum::<i64>() as f64 / it.len() as f64);
        let deals = self.deals.len() as f64;
        let mean = samples.clone().sum::<f64>() / deals;
        let squares: f64 = samples.map(|sample| (sample - mean).powi(2)).sum();
        let reach = Z_95 * (squares / (deals - 1.0) / deals).sqrt();
        write!(f, "{mean:+.2} ± {reach:.2} points a game")
    }
}

#[cfg(test)]
mod tests {
    use super::GameResult::{Drawn, Lost, Won};
    use super::*;

    #[test]
    fn percentiles_are_nearest_ranks() {
        let mut values: Vec<u32> = (1..=200).rev().collect();
        assert_eq!([50, 99, 100].map(|percent| percentile(&mut values, percent)), [100, 198, 200]);
    }

    #[test]
    fn a_clean_sweep_gets_the_textbook_wilson_interval() {
        let score = Score { deals: vec![vec![Won, Won]; 100] };
        assert_eq!(score.to_string(), "100.0% (95%: 96.3 to 100.0); 200 won, 0 drawn, 0 lost");
    }

    #[test]
    fn the_interval_holds_the_true_score_about_95_times_in_100() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut covers = || {
            // Half of the deals decide both games, one each way. The true score is 0.65.
            let mut game = || [Won, Won, Won, Drawn, Drawn][rng.usize(0..5)];
            let deals: Vec<Vec<GameResult>> = (0..100).map(|_| vec![game(), game()]).collect();
            let deals = deals.into_iter().map(|it| if rng.bool() { vec![Won, Lost] } else { it });
            let (low, high) = Score { deals: deals.collect() }.interval();
            (low..high).contains(&0.65)
        };
        let covered = (0..2000).filter(|_| covers()).count();
        assert!((1860..1940).contains(&covered), "{covered}");
    }
}
