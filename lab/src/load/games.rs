//! The games that the driver plays. They are worked out beforehand, so that playing costs it little.

use std::fmt;
use std::sync::LazyLock;

use game_core::{GameId, Setup};
use serde::Deserialize;
use serde_json::Value;

const SIDE: u8 = 15;
const KINDS: u64 = 512;

/// Counted row by row from a1.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "&str")]
pub struct Point(pub u8);

impl Point {
    pub const COUNT: usize = SIDE as usize * SIDE as usize;
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.0 % SIDE), self.0 / SIDE + 1)
    }
}

impl TryFrom<&str> for Point {
    type Error = String;

    fn try_from(name: &str) -> Result<Self, String> {
        let parse = || {
            let column = name.bytes().next()?.checked_sub(b'a')?;
            let row = name.get(1..)?.parse::<u8>().ok()?.checked_sub(1)?;
            (column < SIDE && row < SIDE).then(|| Self(row * SIDE + column))
        };
        parse().ok_or_else(|| format!("{name} is no point"))
    }
}

pub fn pick(rng: &mut fastrand::Rng) -> &'static [Point] {
    static GAMES: LazyLock<Vec<Vec<Point>>> = LazyLock::new(|| (0..KINDS).map(play).collect());
    &GAMES[rng.usize(..GAMES.len())]
}

/// Random stones, until the rules end the game.
fn play(number: u64) -> Vec<Point> {
    let mut rng = crate::trial_rng(0, number);
    let setup = Setup::new(GameId::Gomoku, &Value::Null).expect("the defaults are valid");
    let mut table = setup.deal(&crate::random_seed(&mut rng), &[]).expect("nothing is brought");
    let mut points: Vec<Point> = (0..SIDE * SIDE).map(Point).collect();
    rng.shuffle(&mut points);
    points.into_iter().take_while(|point| table.play(&point.to_string()).is_ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_games_last_about_110_moves() {
        let moves: usize = (0..100).map(|number| play(number).len()).sum();
        assert!((100..120).contains(&(moves / 100)), "{moves}");
        assert_eq!([0, 14, 15, 224].map(|it| Point(it).to_string()), ["a1", "o1", "a2", "o15"]);
    }
}
